//! Sums in which play can go on for ever. A depth-first search would go round in circles, so every
//! position that can be reached is listed, and they are labelled backwards from the ends.

use rustc_hash::FxHashMap;

use super::Solver;
use super::minimax::{ENTRY_BYTES, OptionCursor, SearchKey};
use crate::math::{Outcome, Player, label_backwards};
use crate::rules::{Move, Position};
use crate::work::Halt;

/// The bytes of one arrow between positions, forwards and backwards.
const ARROW_BYTES: usize = 16;

/// The outcome of a position, and how many moves best play lasts from it.
#[derive(Clone, Copy)]
pub struct LoopyLabel {
    pub outcome: Outcome,
    length: u32,
}

/// A move in a loopy position.
pub struct RatedMove {
    pub play: Move,
    /// The outcome of the position that it leaves.
    pub leaves: Outcome,
    /// How many moves best play lasts from there, in the sum that was labelled.
    length: u32,
    /// Whether that sum has the position's own moves. In normal play one Nim heap stands for the
    /// parts without a cycle, which keeps the outcome but not the length.
    is_length_exact: bool,
}

impl RatedMove {
    /// How many moves best play lasts, this one included. `None` for a draw, or if it is not known.
    pub fn moves_to_the_end(&self) -> Option<u32> {
        (self.is_length_exact && self.leaves != Outcome::D).then_some(self.length + 1)
    }

    /// Lower is better: the shortest win, then a draw, then the longest loss. A winner who dawdled
    /// might circle for ever.
    fn rank(&self) -> (u8, u32) {
        match self.leaves {
            Outcome::N => (2, u32::MAX - self.length),
            Outcome::D => (1, self.length),
            _ => (0, self.length),
        }
    }
}

/// The positions that can be reached from one, which is the first.
struct ReachableGraph {
    keys: Vec<SearchKey>,
    /// For each position, the indices of its options.
    options: Vec<Vec<u32>>,
}

impl Solver<'_> {
    pub(super) fn label_loopy(&mut self, position: &Position) -> Result<LoopyLabel, Halt> {
        let heap = self.impartial_heap(position)?;
        let root = self.key_of(position, &heap, Player::Left)?;
        if let Some(&label) = self.loopy_labels.get(&root) {
            return Ok(label);
        }
        let graph = self.reachable_from(root.clone())?;
        let labels = label_backwards(&graph.options, position.convention.terminal_outcome());
        for (key, (outcome, length)) in graph.keys.into_iter().zip(labels) {
            self.loopy_labels
                .insert(key, LoopyLabel { outcome, length });
        }
        Ok(self.loopy_labels[&root])
    }

    fn reachable_from(&mut self, root: SearchKey) -> Result<ReachableGraph, Halt> {
        let mut indices = FxHashMap::from_iter([(root.clone(), 0)]);
        let mut keys = vec![root];
        let mut options = Vec::new();
        while let Some(key) = keys.get(options.len()) {
            // It will be in the list, in the index and among the labels.
            self.budget.hold(3 * (ENTRY_BYTES + key.bytes()))?;
            let mut cursor = OptionCursor::new(key.clone());
            let mut targets = Vec::new();
            while let Some(option) = self.next_option(&mut cursor)? {
                self.budget.hold(ARROW_BYTES)?;
                if let Some(&index) = indices.get(&option) {
                    targets.push(index);
                    continue;
                }
                self.budget.hold(ENTRY_BYTES + 2 * option.bytes())?;
                let index = keys.len() as u32;
                indices.insert(option.clone(), index);
                keys.push(option);
                targets.push(index);
            }
            options.push(targets);
        }
        Ok(ReachableGraph { keys, options })
    }

    /// Every move of a loopy position, the best first.
    pub fn rated_moves(&mut self, position: &Position) -> Result<Vec<RatedMove>, Halt> {
        let is_length_exact =
            position.is_misere() || position.parts.iter().all(|part| part.is_loopy());
        let mut rated = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            part.visit(Player::Left, self.budget, |to| {
                let bytes = to.iter().map(|part| part.footprint() + ENTRY_BYTES).sum();
                self.budget.hold(bytes)?;
                let play = Move {
                    part: index,
                    to: to.to_vec(),
                };
                let label = self.label_loopy(&position.after(&play))?;
                rated.push(RatedMove {
                    play,
                    leaves: label.outcome,
                    length: label.length,
                    is_length_exact,
                });
                Ok(())
            })?;
        }
        rated.sort_by_key(RatedMove::rank);
        Ok(rated)
    }
}
