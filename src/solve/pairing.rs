//! Positions that are won by copying, in normal play.
//!
//! A game beside its negative is lost for whoever starts, since each move in one can be copied in
//! the other. An impartial game is its own negative. The same holds within a symmetric board. A sum
//! of such things is lost too, as the second player answers where the first has moved.

use std::slice;

use rustc_hash::FxHashMap;

use super::Solver;
use super::method::{Decision, Method};
use crate::math::Outcome;
use crate::rules::{MOST_PARTS_DRAWN, Move, Part, Position};
use crate::work::{Budget, Halt};

/// Dividing a part into pieces costs about a unit of work for so many of its bytes.
const BYTES_PER_UNIT_OF_WORK: usize = 16;
/// For a verdict by copying, when another way has run out of work.
const WORK_FOR_PAIRS: u64 = 100_000;

/// How the pieces in which someone can move pair off, by the indices of their parts.
#[derive(Default)]
pub struct Pairing {
    /// Both indices are the same where two pieces of one part make a pair.
    pub pairs: Vec<[usize; 2]>,
    /// The parts with a piece that is its own pair.
    pub symmetric: Vec<usize>,
    /// Whether some pair is of a partizan game and its negative, and not of equal games.
    pub exchanges_roles: bool,
}

impl Pairing {
    /// `None` if some piece is left over.
    pub fn of(parts: &[Part], budget: &Budget) -> Result<Option<Self>, Halt> {
        let mut pairing = Self::default();
        // The parts whose pieces wait for a partner, under the partner that they wait for.
        let mut waiting: FxHashMap<Part, Vec<usize>> = FxHashMap::default();
        for (index, part) in parts.iter().enumerate() {
            budget.spend((part.footprint() / BYTES_PER_UNIT_OF_WORK) as u64)?;
            let pieces = part.pieces();
            for piece in pieces.as_deref().unwrap_or(slice::from_ref(part)) {
                if !piece.is_live(budget)? {
                    continue;
                }
                if allows_copying(piece) {
                    pairing.symmetric.push(index);
                } else if let Some(partner) = waiting.get_mut(piece).and_then(Vec::pop) {
                    pairing.pairs.push([partner, index]);
                    pairing.exchanges_roles |= !piece.is_impartial();
                } else if let Some(negative) = negative_piece(piece) {
                    waiting.entry(negative).or_default().push(index);
                } else {
                    return Ok(None);
                }
            }
        }
        Ok(waiting.values().all(Vec::is_empty).then_some(pairing))
    }

    /// Whether there is nothing to copy, as the game is over.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty() && self.symmetric.is_empty()
    }
}

pub fn allows_copying(part: &Part) -> bool {
    part.abilities()
        .symmetric
        .is_some_and(|board| board.allows_copying())
}

/// The negative of a piece, in the standard form of pieces.
fn negative_piece(piece: &Part) -> Option<Part> {
    let negative = piece.negative()?;
    match negative.pieces().as_deref() {
        None => Some(negative),
        Some([only]) => Some(only.clone()),
        Some(_) => None,
    }
}

/// The moves that the games themselves offer as ways to a pair.
pub fn symmetric_moves(position: &Position) -> impl Iterator<Item = Move> {
    let parts = position.parts.iter().take(MOST_PARTS_DRAWN).enumerate();
    parts.filter_map(|(index, part)| {
        let to = part.abilities().symmetric?.symmetric_option()?;
        Some(Move { part: index, to })
    })
}

impl Solver<'_> {
    /// The verdict where the pieces pair off already.
    pub(super) fn decide_by_pairs(&self, position: &Position) -> Option<Decision> {
        self.pairs_off(position).then_some(Decision {
            outcome: Outcome::P,
            method: Method::Copying(None),
        })
    }

    /// The verdict on an impartial position where they do after one move.
    pub(super) fn decide_by_move_to_pairs(&self, position: &Position) -> Option<Decision> {
        let play = symmetric_moves(position).find(|play| self.pairs_off(&position.after(play)))?;
        Some(Decision {
            outcome: Outcome::N,
            method: Method::Copying(Some(play)),
        })
    }

    /// Copying wins only if play ends, which a script does not promise.
    fn pairs_off(&self, position: &Position) -> bool {
        let budget = self.budget;
        !position.parts.iter().any(Part::is_scripted)
            && budget
                .within(WORK_FOR_PAIRS, || Pairing::of(&position.parts, budget))
                .is_ok_and(|pairing| pairing.is_some())
    }
}
