//! All that the solver can say of one position.
//!
//! Only the outcome may use the whole budget. Values and moves each get an allowance of work, since
//! a theorem may settle a position whose value is out of reach; if that runs out, they are left
//! out and the outcome stands.

use num_bigint::BigUint;

use super::method::Decision;
use super::{Method, NimSum, Solver, Wanted, WinningMoves, nim_sum};
use crate::math::partizan::Canonical;
use crate::math::{Outcome, Player};
use crate::rules::{Move, Position};
use crate::work::Halt;

/// In bytes. A canonical form with a longer notation is not printed.
const LONGEST_NOTATION: usize = 4 << 20;

/// A verdict, with the way that it was found.
pub struct Solution {
    pub outcome: Outcome,
    pub method: Method,
    /// The Grundy value, if the position has one and it was within reach.
    pub grundy: Option<BigUint>,
    /// Each part's Grundy value, if the verdict rests on them or they were within reach; else
    /// empty.
    pub grundy_of_parts: Vec<BigUint>,
    pub winning: WinningMoves,
    /// In a drawn position, the moves that keep the draw.
    pub drawing: Vec<Move>,
}

/// `0`, `*` or `*5`.
pub fn nimber_notation(grundy: &BigUint) -> String {
    match grundy.bits() {
        0 => "0".to_owned(),
        1 => "*".to_owned(),
        _ => format!("*{grundy}"),
    }
}

impl Solver<'_> {
    /// Fails only if the outcome itself could not be found.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, Halt> {
        let decision = self.decide(position)?;
        Ok(self.solve_decided(position, decision))
    }

    /// Adds the value and the moves to an outcome.
    pub fn solve_decided(&mut self, position: &Position, decision: Decision) -> Solution {
        let Decision { outcome, method } = decision;
        let grundy_of_parts = self.grundy_of_parts_in_reach(position, &method);
        let grundy = if !position.has_grundy_value() {
            None
        } else if outcome == Outcome::P {
            Some(BigUint::ZERO)
        } else if grundy_of_parts.is_empty() {
            None
        } else {
            Some(nim_sum(&grundy_of_parts))
        };

        let by_values = self
            .sum_with_more_moves(position, &method, &grundy_of_parts)
            .map(Method::NimSum);
        let method_for_moves = by_values.as_ref().unwrap_or(&method);
        let sides = if method.is_impartial(position) {
            &[Player::Left][..]
        } else {
            &Player::BOTH
        };
        let mut winning = match self.wanted {
            Wanted::Outcome => WinningMoves::first_only(),
            Wanted::Everything => WinningMoves::all_in(position),
        };
        for &player in sides {
            if outcome.wins_moving_first(player) {
                self.find_winning_moves(position, method_for_moves, player, &mut winning);
            }
        }

        let drawing = if outcome == Outcome::D {
            self.drawing_moves(position)
        } else {
            Vec::new()
        };
        Solution {
            outcome,
            method,
            grundy,
            grundy_of_parts,
            winning,
            drawing,
        }
    }

    /// The canonical form of a partizan position that has been solved, if it is within reach. It
    /// is no part of `solve`, because it may take all the time that is left.
    pub fn canonical_of_solved(
        &mut self,
        position: &Position,
        solution: &Solution,
    ) -> Option<Canonical> {
        match solution.method {
            Method::Canonical(value) => Some(value),
            Method::Copying(None) if !position.is_impartial() => self.store.zero().ok(),
            _ if self.wanted == Wanted::Outcome => None,
            _ if position.has_value() && !position.is_impartial() => {
                self.canonical_in_reach(position)
            }
            _ => None,
        }
    }

    /// A canonical form in the notation. `None` if that is too long, or out of reach.
    pub fn notation(&mut self, value: Canonical) -> Option<String> {
        self.store.notation(value, LONGEST_NOTATION).ok().flatten()
    }

    /// The value of `position` in the notation, if it has one within reach.
    pub fn value_notation(&mut self, position: &Position) -> Option<String> {
        let solution = self.solve(position).ok()?;
        if let Some(grundy) = &solution.grundy {
            return Some(nimber_notation(grundy));
        }
        let value = self.canonical_of_solved(position, &solution)?;
        self.budget
            .within_allowance_and_rework(|| self.notation(value))
    }

    fn grundy_of_parts_in_reach(&mut self, position: &Position, method: &Method) -> Vec<BigUint> {
        if let Method::NimSum(sum) = method {
            return sum.values.clone();
        }
        if !position.has_grundy_value() || self.wanted == Wanted::Outcome {
            return Vec::new();
        }
        let budget = self.budget;
        let values = budget.within_allowance(|| self.grundy_of_each(&position.parts));
        // The outcome is known without them, so a halt only leaves them out.
        values.unwrap_or_default()
    }

    /// A theorem may name only some of the winning moves, where the Grundy values give them all.
    fn sum_with_more_moves(
        &mut self,
        position: &Position,
        method: &Method,
        grundy_of_parts: &[BigUint],
    ) -> Option<NimSum> {
        let Method::Theorem(theorem) = method else {
            return None;
        };
        if theorem.has_every_move() || self.wanted == Wanted::Outcome {
            return None;
        }
        if !grundy_of_parts.is_empty() {
            return Some(NimSum::normal(grundy_of_parts.to_vec()));
        }
        // Beside finished partizan parts, an impartial one still goes by its Grundy value.
        let part = &position.parts[theorem.part];
        if !position.has_value() || position.is_impartial() || !part.is_impartial() {
            return None;
        }
        let mut values = vec![BigUint::ZERO; position.parts.len()];
        values[theorem.part] = self.budget.within_allowance(|| self.grundy(part)).ok()?;
        Some(NimSum::normal(values))
    }

    fn drawing_moves(&mut self, position: &Position) -> Vec<Move> {
        let Ok(rated) = self
            .budget
            .within_allowance_and_rework(|| self.rated_moves(position))
        else {
            // The draw is known without them.
            return Vec::new();
        };
        let drawing = rated.into_iter().filter(|rated| rated.leaves == Outcome::D);
        drawing.map(|rated| rated.play).collect()
    }
}
