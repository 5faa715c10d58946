//! The idea that always holds: the value, and how it compares with 0.

use super::values::conclusion;
use crate::explain::explainer::Explainer;
use crate::math::Outcome;
use crate::math::partizan::Canonical;
use crate::rules::explanation::{Concept, Explanation, Reason, Strategy};
use crate::text::{Msg, msg};

impl Explainer<'_, '_> {
    /// It has no steps, and its idea names no move yet.
    pub(super) fn explain_by_sign(&mut self, total: Canonical, outcome: Outcome) -> Explanation {
        let gist = self
            .value_against_zero(total, outcome)
            .then(conclusion(outcome));
        let idea = Reason::new(self.is(outcome), gist.clone())
            .and(self.is_decided_by(Strategy::Value))
            .and(self.claim_of_value(self.position.parts.clone(), total))
            .using(Concept::Value);
        Explanation {
            idea: idea.marking(self.whole_position()),
            gist,
            hint: msg!("idea-partizan"),
            steps: Vec::new(),
        }
    }

    fn value_against_zero(&mut self, total: Canonical, outcome: Outcome) -> Msg {
        let relation = match outcome {
            Outcome::P => return msg!("why-value-is-zero"),
            Outcome::L => msg!("why-above-zero"),
            Outcome::R => msg!("why-below-zero"),
            Outcome::N | Outcome::D => msg!("why-confused-with-zero"),
        };
        let value = self.quoted(total);
        let [left, right] = self.solver.store().stops(total);
        if value.is_whole() {
            msg!("why-value-and-sign", value, relation)
        } else if outcome == Outcome::N {
            msg!("why-both-have-openings")
        } else if left == right {
            msg!("why-long-cold-value", number = left, relation)
        } else {
            msg!("why-long-hot-value", left, right, relation)
        }
    }

    /// What an infinitesimal is, since its symbol does not tell a learner.
    pub(super) fn kind_of_infinitesimal(&mut self, total: Canonical) -> Option<Reason> {
        let store = self.solver.store();
        // The course comes to infinitesimals last of all.
        if store.number(total).is_some()
            || store.is_hot(total)
            || !self.known.has(Concept::Temperature)
        {
            return None;
        }
        let text = msg!("why-name", name = store.name(total));
        let step = Reason::new(
            self.claim_of_value(self.position.parts.clone(), total),
            text,
        );
        Some(step.using(Concept::Value).marking(self.whole_position()))
    }
}
