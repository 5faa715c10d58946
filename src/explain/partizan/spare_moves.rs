//! A sum of numbers, explained by counting each player's spare moves.

use super::summands::Summand;
use super::values::conclusion;
use crate::explain::explainer::Explainer;
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::explanation::{Concept, Explanation, Reason, Strategy};
use crate::text::msg;

impl Explainer<'_, '_> {
    /// `None` unless every summand is a number, and some is not 0. It has no steps, and its idea
    /// names no move yet.
    pub(super) fn explain_by_spare_moves(
        &mut self,
        summands: &[Summand],
        outcome: Outcome,
    ) -> Option<Explanation> {
        if !self.is_sum_of(summands) {
            return None;
        }
        let mut left = Dyadic::ZERO;
        let mut right = Dyadic::ZERO;
        let mut has_fractions = false;
        for summand in summands {
            let number = self.solver.store().number(summand.value)?;
            has_fractions |= number.exponent() > 0;
            if *number > Dyadic::ZERO {
                left = &left + number;
            } else {
                right = &right - number;
            }
        }
        let only = |player: Player, number: &Dyadic| msg!("why-spare-for-one", player, number);
        let mut count = match (left.is_zero(), right.is_zero()) {
            (true, true) => return None,
            (false, true) => only(Player::Left, &left),
            (true, false) => only(Player::Right, &right),
            (false, false) => msg!("why-spare-for-both", left, right),
        };
        if has_fractions {
            count = count.then(msg!("why-spare-fractions"));
        }

        let gist = count.then(conclusion(outcome));
        let mut idea = Reason::new(self.is(outcome), gist.clone())
            .and(self.is_decided_by(Strategy::Value))
            .using(Concept::Value);
        for summand in summands {
            idea = idea.and(self.claim_of_summand(summand));
        }
        Some(Explanation {
            idea: idea.marking(self.whole_position()),
            gist,
            hint: msg!("aim-spare-moves"),
            steps: Vec::new(),
        })
    }
}
