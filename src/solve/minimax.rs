//! Who wins a whole sum, by a search that remembers its results. Misère and partizan outcomes do
//! not add, so this is their way.
//!
//! The mover wins if some option is lost for the opponent, so the search leaves a position at the
//! first such option. It keeps its own stack, since a long game would overflow the thread's.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Solver;
use super::method::{Decision, Method};
use super::pieces::{PieceId, PieceOptions};
use crate::math::{Outcome, Player};
use crate::rules::{Convention, Part, Position};
use crate::work::Halt;

/// The bytes of an entry of the table with the room that its doubling needs, or of a frame.
pub const ENTRY_BYTES: usize = 160;
/// Copying and sorting this many pieces costs about as much as examining a move.
const PIECES_PER_UNIT_OF_WORK: u64 = 8;

/// A sum with a player to move, in the standard form under which it is remembered.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SearchKey {
    /// Sorted.
    pieces: Box<[PieceId]>,
    /// In normal play, one Nim heap stands for all the impartial parts.
    heap: u32,
    /// Left, wherever it makes no difference.
    player: Player,
    convention: Convention,
}

impl SearchKey {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.pieces)
    }
}

/// A sum whose options are being gone through: those of each piece, then those of the Nim heap.
pub struct OptionCursor {
    key: SearchKey,
    /// The index in `key.pieces` of the piece being moved in; past the end, the heap is.
    piece: usize,
    piece_options: Option<Arc<PieceOptions>>,
    /// The index of that piece's next option, or the next size of the heap.
    next: usize,
    has_moved_a_piece: bool,
}

impl OptionCursor {
    pub fn new(key: SearchKey) -> Self {
        Self {
            key,
            piece: 0,
            piece_options: None,
            next: 0,
            has_moved_a_piece: false,
        }
    }
}

/// Whether the part can be replaced by its Nim heap.
fn joins_the_heap(position: &Position, part: &Part) -> bool {
    !position.is_misere() && part.is_impartial() && !part.is_loopy()
}

/// The size from which all Nim heaps give the same outcome beside the partizan parts, if that is
/// known. No subposition of those is so large a star, since play in them is not that long.
pub fn remote_star(position: &Position) -> Option<u32> {
    let mut size: u32 = 1;
    for part in &position.parts {
        if !part.is_impartial() || part.is_loopy() {
            size = size.checked_add(part.abilities().partizan?.longest_play()?)?;
        }
    }
    Some(size)
}

impl Solver<'_> {
    pub(super) fn decide_by_search(&mut self, position: &Position) -> Result<Decision, Halt> {
        let left_wins = self.wins(position, Player::Left)?;
        let right_wins = if position.is_impartial() {
            left_wins
        } else {
            self.wins(position, Player::Right)?
        };
        Ok(Decision {
            outcome: Outcome::partizan(left_wins, right_wins),
            method: Method::Search,
        })
    }

    /// Whether `player` wins by moving first.
    pub(super) fn wins(&mut self, position: &Position, player: Player) -> Result<bool, Halt> {
        if self.prepare_board_search(position) {
            return Ok(self.winning_move_on_board(position, player)?.is_some());
        }
        let heap = self.impartial_heap(position)?;
        self.wins_with_heap(position, &heap, player)
    }

    /// As `wins`, with the impartial parts of a normal-play sum taken to be worth `heap`.
    pub(super) fn wins_with_heap(
        &mut self,
        position: &Position,
        heap: &BigUint,
        player: Player,
    ) -> Result<bool, Halt> {
        let root = self.key_of(position, heap, player)?;
        self.search(root)
    }

    /// The Nim heap that stands for the impartial parts: 0 in misère play, where none can.
    pub(super) fn impartial_heap(&mut self, position: &Position) -> Result<BigUint, Halt> {
        let mut heap = BigUint::ZERO;
        for part in &position.parts {
            if joins_the_heap(position, part) {
                heap ^= self.grundy(part)?;
            }
        }
        Ok(heap)
    }

    pub(super) fn key_of(
        &mut self,
        position: &Position,
        heap: &BigUint,
        player: Player,
    ) -> Result<SearchKey, Halt> {
        let may_simplify = position.is_impartial() && !position.is_loopy();
        let mut pieces = Vec::new();
        for part in &position.parts {
            if joins_the_heap(position, part) {
                continue;
            }
            self.check_script(part)?;
            let simpler = match part.abilities().misere {
                Some(theory) if may_simplify => theory.misere_form(),
                _ => None,
            };
            self.pieces
                .split(simpler.as_ref().unwrap_or(part), &mut pieces, self.budget)?;
        }
        let heap = match (heap.to_u32(), remote_star(position)) {
            (Some(heap), Some(remote)) => heap.min(remote),
            (Some(size), None) | (None, Some(size)) => size,
            (None, None) => return Err(Halt::Overflow),
        };
        Ok(self.key(pieces, heap, player, position.convention))
    }

    fn key(
        &mut self,
        mut pieces: Vec<PieceId>,
        heap: u32,
        player: Player,
        convention: Convention,
    ) -> SearchKey {
        pieces.sort_unstable();
        let is_impartial = pieces
            .iter()
            .all(|&piece| self.pieces.entry(piece).is_impartial);
        SearchKey {
            pieces: pieces.into(),
            heap,
            player: if is_impartial { Player::Left } else { player },
            convention,
        }
    }

    fn search(&mut self, root: SearchKey) -> Result<bool, Halt> {
        let mut stack = Vec::new();
        // Whether the mover wins the sum that was settled last; `None` if one was opened instead.
        let mut settled = self.recall_or_open(root, &mut stack)?;
        while let Some(cursor) = stack.last_mut() {
            let wins = if settled == Some(false) {
                // The option just settled is lost for the opponent.
                true
            } else if let Some(option) = self.next_option(cursor)? {
                settled = self.recall_or_open(option, &mut stack)?;
                continue;
            } else {
                // The heap is left out, since there is one only in normal play.
                !cursor.has_moved_a_piece && cursor.key.convention.stuck_player_wins()
            };
            if let Some(finished) = stack.pop() {
                self.wins.insert(finished.key, wins);
            }
            settled = Some(wins);
        }
        settled.ok_or(Halt::Crashed)
    }

    /// Whether the mover wins, if that is known already. Otherwise the sum goes on the stack.
    fn recall_or_open(
        &mut self,
        key: SearchKey,
        stack: &mut Vec<OptionCursor>,
    ) -> Result<Option<bool>, Halt> {
        if let Some(&wins) = self.wins.get(&key) {
            return Ok(Some(wins));
        }
        self.budget.hold(ENTRY_BYTES + key.bytes())?;
        stack.push(OptionCursor::new(key));
        Ok(None)
    }

    pub(super) fn next_option(
        &mut self,
        cursor: &mut OptionCursor,
    ) -> Result<Option<SearchKey>, Halt> {
        let SearchKey {
            ref pieces,
            heap,
            player,
            convention,
        } = cursor.key;
        self.budget
            .spend(1 + pieces.len() as u64 / PIECES_PER_UNIT_OF_WORK)?;
        while let Some(&piece) = pieces.get(cursor.piece) {
            let options = match &cursor.piece_options {
                Some(options) => options,
                None => cursor.piece_options.insert(self.pieces.ordered_options(
                    piece,
                    player,
                    self.budget,
                )?),
            };
            if let Some(option) = options.get(cursor.next) {
                cursor.next += 1;
                cursor.has_moved_a_piece = true;
                let after = [&pieces[..cursor.piece], option, &pieces[cursor.piece + 1..]].concat();
                return Ok(Some(self.key(after, heap, player.opponent(), convention)));
            }
            // Equal pieces have equal options.
            let later = pieces[cursor.piece..].iter();
            cursor.piece += later.take_while(|&&other| other == piece).count();
            cursor.piece_options = None;
            cursor.next = 0;
        }
        let smaller_heap = cursor.next as u32;
        if smaller_heap >= heap {
            return Ok(None);
        }
        cursor.next += 1;
        Ok(Some(self.key(
            pieces.to_vec(),
            smaller_heap,
            player.opponent(),
            convention,
        )))
    }
}
