//! The pieces that a search has met, each under a number, so that it compares and stores integers.

use std::slice;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Tameness;
use crate::math::Player;
use crate::rules::Part;
use crate::work::{Budget, Flow, Halt};

/// A piece's index in its `PieceTable`.
pub type PieceId = u32;

/// The bytes of an entry of the table, with the room that its doubling needs.
const ENTRY_BYTES: usize = 200;

/// Where one option lies in `PieceOptions::pieces`.
#[derive(Clone, Copy)]
struct PieceSpan {
    start: u32,
    end: u32,
}

/// The options of a piece, each as the independent pieces that it leaves.
#[derive(Default)]
pub struct PieceOptions {
    /// Those of all the options, one option after another.
    pub pieces: Vec<PieceId>,
    spans: Vec<PieceSpan>,
}

impl PieceOptions {
    pub fn get(&self, index: usize) -> Option<&[PieceId]> {
        let span = self.spans.get(index)?;
        Some(&self.pieces[span.start as usize..span.end as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = &[PieceId]> {
        (0..).map_while(|index| self.get(index))
    }

    /// The memory that they take, with the room that doubling needs.
    pub fn bytes(&self) -> usize {
        2 * (size_of::<PieceId>() * self.pieces.len() + size_of::<PieceSpan>() * self.spans.len())
    }
}

/// A piece, with what has been found out about it.
pub struct PieceEntry {
    pub part: Part,
    pub grundy: Option<u64>,
    pub tameness: Option<Tameness>,
    pub is_impartial: bool,
    /// By player, once they have been asked for.
    prospects: Option<[i32; 2]>,
    ordered_options: [Option<Arc<PieceOptions>>; 2],
}

impl PieceEntry {
    fn new(part: Part) -> Self {
        Self {
            is_impartial: part.is_impartial(),
            part,
            grundy: None,
            tameness: None,
            prospects: None,
            ordered_options: [None, None],
        }
    }

    fn prospects(&mut self, player: Player) -> i32 {
        let prospects =
            self.prospects
                .get_or_insert_with(|| match self.part.abilities().partizan {
                    Some(theory) => Player::BOTH.map(|player| theory.prospects(player)),
                    None => [0, 0],
                });
        prospects[player as usize]
    }
}

/// Gives equal pieces equal numbers. What it holds is charged to the budget.
#[derive(Default)]
pub struct PieceTable {
    ids: FxHashMap<Part, PieceId>,
    entries: Vec<PieceEntry>,
}

impl PieceTable {
    pub fn entry(&mut self, id: PieceId) -> &mut PieceEntry {
        &mut self.entries[id as usize]
    }

    /// Appends the numbers of the part's pieces to `ids`.
    pub fn split(&mut self, part: &Part, ids: &mut Vec<PieceId>, budget: &Budget) -> Flow {
        let pieces = part.pieces();
        for piece in pieces.as_deref().unwrap_or(slice::from_ref(part)) {
            ids.push(self.id_of(piece, budget)?);
        }
        Ok(())
    }

    fn id_of(&mut self, piece: &Part, budget: &Budget) -> Result<PieceId, Halt> {
        if let Some(&id) = self.ids.get(piece) {
            return Ok(id);
        }
        budget.hold(piece.footprint() + ENTRY_BYTES)?;
        let id = PieceId::try_from(self.entries.len()).map_err(|_| Halt::Overflow)?;
        self.entries.push(PieceEntry::new(piece.clone()));
        self.ids.insert(piece.clone(), id);
        Ok(id)
    }

    /// The options in the game's own order. The caller releases their `bytes` when it drops them.
    pub fn options(
        &mut self,
        id: PieceId,
        player: Player,
        budget: &Budget,
    ) -> Result<PieceOptions, Halt> {
        let part = self.entry(id).part.clone();
        let mut options = PieceOptions::default();
        let flow = part.visit(player, budget, |option| {
            let held = options.bytes();
            let start = options.pieces.len() as u32;
            for part in option {
                self.split(part, &mut options.pieces, budget)?;
            }
            let end = u32::try_from(options.pieces.len()).map_err(|_| Halt::Overflow)?;
            options.spans.push(PieceSpan { start, end });
            budget.hold(options.bytes() - held)
        });
        if let Err(halt) = flow {
            budget.release(options.bytes());
            return Err(halt);
        }
        Ok(options)
    }

    /// The options with the most promising first. They are kept for the next sum with this piece.
    pub fn ordered_options(
        &mut self,
        id: PieceId,
        player: Player,
        budget: &Budget,
    ) -> Result<Arc<PieceOptions>, Halt> {
        // One list serves both players of an impartial piece.
        let side = if self.entry(id).is_impartial {
            Player::Left
        } else {
            player
        };
        if let Some(options) = &self.entry(id).ordered_options[side as usize] {
            return Ok(options.clone());
        }
        let PieceOptions { pieces, mut spans } = self.options(id, player, budget)?;
        spans.sort_by_cached_key(|span| {
            let option = &pieces[span.start as usize..span.end as usize];
            let prospects: i32 = option
                .iter()
                .map(|&piece| self.entry(piece).prospects(side))
                .sum();
            -prospects
        });
        let options = Arc::new(PieceOptions { pieces, spans });
        self.entry(id).ordered_options[side as usize] = Some(options.clone());
        Ok(options)
    }
}
