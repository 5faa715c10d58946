//! Who wins a whole sum, by memoised search. Misère and partizan outcomes do not add, so this is their way.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Solver;
use super::tree::{Id, Options};
use crate::math::Player;
use crate::rules::{Part, Position};
use crate::work::Halt;

/// An entry of the table, with the room that its doubling needs, or a frame of the stack.
pub const OVERHEAD: usize = 160;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    /// Sorted.
    pieces: Box<[Id]>,
    /// In normal play, one Nim heap stands for all the impartial parts.
    heap: u32,
    player: Player,
    misere: bool,
}

impl Key {
    pub fn bytes(&self) -> usize {
        4 * self.pieces.len()
    }
}

pub struct Frame {
    key: Key,
    slot: usize,
    options: Option<Arc<Options>>,
    next: usize,
    has_moved: bool,
}

impl Frame {
    pub fn new(key: Key) -> Self {
        Self {
            key,
            slot: 0,
            options: None,
            next: 0,
            has_moved: false,
        }
    }
}

/// Whether the part can be replaced by its Nim heap.
fn adds(position: &Position, part: &Part) -> bool {
    !position.misere && part.is_impartial() && !part.is_loopy()
}

/// The size from which all Nim heaps give the same outcome beside the partizan parts: no subposition of those is so
/// large a star, since play in them is not that long.
pub fn remote_star(position: &Position) -> Option<u32> {
    let mut partizan = position
        .parts
        .iter()
        .filter(|part| !part.is_impartial() || part.is_loopy());
    partizan.try_fold(1u32, |total, part| total.checked_add(part.longest_play()?))
}

impl Solver<'_> {
    pub(super) fn wins(&mut self, position: &Position, player: Player) -> Result<bool, Halt> {
        let heap = self.impartial_heap(position)?;
        self.wins_with_heap(position, &heap, player)
    }

    pub(super) fn impartial_heap(&mut self, position: &Position) -> Result<BigUint, Halt> {
        position
            .parts
            .iter()
            .filter(|part| adds(position, part))
            .try_fold(BigUint::ZERO, |heap, part| Ok(heap ^ self.value(part)?))
    }

    /// As `wins`, with the impartial parts of a normal-play sum taken to be worth `heap`.
    pub(super) fn wins_with_heap(
        &mut self,
        position: &Position,
        heap: &BigUint,
        player: Player,
    ) -> Result<bool, Halt> {
        let key = self.root(position, heap, player)?;
        self.search(key)
    }

    pub(super) fn root(
        &mut self,
        position: &Position,
        heap: &BigUint,
        player: Player,
    ) -> Result<Key, Halt> {
        let (mut pieces, impartial) = (Vec::new(), position.is_impartial() && !position.is_loopy());
        for part in position.parts.iter().filter(|part| !adds(position, part)) {
            // The search below would follow a script's cycle for ever; finding its value finds the cycle.
            if part.script().is_some() {
                self.value(part)?;
            }
            let simpler = part.misere_form().filter(|_| impartial);
            self.tree
                .split(simpler.as_ref().unwrap_or(part), &mut pieces, self.budget)?;
        }
        let heap = heap
            .to_u32()
            .into_iter()
            .chain(remote_star(position))
            .min()
            .ok_or(Halt::Overflow)?;
        Ok(self.key(pieces, heap, player, position.misere))
    }

    fn key(&mut self, mut pieces: Vec<Id>, heap: u32, player: Player, misere: bool) -> Key {
        pieces.sort_unstable();
        let player = if pieces.iter().all(|&piece| self.tree.node(piece).impartial) {
            Player::Left
        } else {
            player
        };
        Key {
            pieces: pieces.into(),
            heap,
            player,
            misere,
        }
    }

    fn search(&mut self, root: Key) -> Result<bool, Halt> {
        let (mut stack, mut asked) = (Vec::<Frame>::new(), Some(root));
        loop {
            let mut wins = match asked.take() {
                Some(key) => match self.decided.get(&key) {
                    Some(&wins) => Some(wins),
                    None => {
                        self.budget.hold(OVERHEAD + key.bytes())?;
                        stack.push(Frame::new(key));
                        None
                    }
                },
                None => stack.pop().map(|frame| {
                    let wins = frame.key.misere && !frame.has_moved;
                    self.decided.insert(frame.key, wins);
                    wins
                }),
            };
            // A move to a lost position wins the one before it.
            if wins == Some(false)
                && let Some(frame) = stack.pop()
            {
                self.decided.insert(frame.key, true);
                wins = Some(true);
            }
            match stack.last_mut() {
                Some(frame) => asked = self.next_option(frame)?,
                None => return Ok(wins == Some(true)),
            }
        }
    }

    pub(super) fn next_option(&mut self, frame: &mut Frame) -> Result<Option<Key>, Halt> {
        let Key {
            ref pieces,
            heap,
            player,
            misere,
        } = frame.key;
        self.budget.spend(1 + pieces.len() as u64 / 8)?;
        while let Some(&piece) = pieces.get(frame.slot) {
            let options = match &frame.options {
                Some(options) => options,
                None => frame
                    .options
                    .insert(self.tree.ordered(piece, player, self.budget)?),
            };
            if let Some(option) = options.get(frame.next) {
                (frame.next, frame.has_moved) = (frame.next + 1, true);
                let after = [&pieces[..frame.slot], option, &pieces[frame.slot + 1..]].concat();
                return Ok(Some(self.key(after, heap, player.opponent(), misere)));
            }
            // Equal pieces have equal options.
            frame.slot += pieces[frame.slot..]
                .iter()
                .take_while(|&&same| same == piece)
                .count();
            (frame.options, frame.next) = (None, 0);
        }
        let smaller = frame.next as u32;
        frame.next += 1;
        Ok((smaller < heap).then(|| self.key(pieces.to_vec(), smaller, player.opponent(), misere)))
    }
}
