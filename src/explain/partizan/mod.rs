//! The explanation of a partizan position in normal play. Its idea is the simplest that holds:
//! counting spare moves, playing in the hottest part, or else the sign of the value.

mod addition;
mod heat;
mod hot_sums;
mod hottest;
mod moves;
mod safe_moves;
mod sign;
mod spare_moves;
mod summands;
mod summary;
mod trial;
mod values;
mod working;

pub use hottest::{HottestChoice, with_temperatures};
pub use moves::ValuedMove;
pub use safe_moves::MoveTally;
pub use summary::CanonicalSummary;
pub use values::{aim_of, continued, is_given_by_stops};

use super::explainer::Explainer;
use crate::math::Player;
use crate::math::partizan::Canonical;
use crate::rules::explanation::{Claim, Explanation, Reason};
use crate::solve::Solution;
use crate::text::msg;

// The steps here ask the solver only for canonical forms. Asking it who wins could make it drop its
// store, and with it the meaning of every handle.
impl Explainer<'_, '_> {
    /// `total` is the canonical form of the whole position.
    pub fn explain_canonical(&mut self, total: Canonical, solution: &Solution) -> Explanation {
        let outcome = solution.outcome;
        let lists = Player::BOTH.map(|player| self.valued_moves(total, player, solution));
        // The total can be explained without them.
        let summands = self.summands().unwrap_or_default();
        let mut moves = Vec::new();
        for list in &lists {
            moves.extend(self.step_of_valued_moves(list, outcome));
        }
        let derivation = self.derivation(&summands);

        let mut explanation = match self.explain_by_hottest(&summands, total, outcome) {
            Some(mut explanation) => {
                explanation.steps = [derivation, explanation.steps, moves].concat();
                explanation
            }
            None => {
                let mut explanation = self
                    .explain_by_spare_moves(&summands, outcome)
                    .unwrap_or_else(|| self.explain_by_sign(total, outcome));
                for list in &lists {
                    explanation.idea = self.with_valued_opening(explanation.idea, list);
                }
                explanation.steps = if summands.len() == 1 {
                    // The working starts from the values that the moves leave.
                    [moves, derivation].concat()
                } else {
                    let addition = Vec::from_iter(self.addition(&summands, total));
                    [derivation, addition, moves].concat()
                };
                let remarks = [
                    self.where_hottest_loses(total, outcome),
                    self.kind_of_infinitesimal(total),
                    self.thermograph_step(total),
                ];
                explanation.steps.extend(remarks.into_iter().flatten());
                explanation
            }
        };
        if !self.headline_is_whole(total) || explanation.reasons().any(is_given_by_stops) {
            let legend = Reason::new(Claim::Background, msg!("why-given-by-stops"));
            explanation
                .steps
                .push(legend.marking(self.whole_position()));
        }
        explanation
    }
}
