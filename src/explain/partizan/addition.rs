//! How the value comes about: each summand's value, one of them worked through, and their sum.

use super::summands::Summand;
use super::values::sum_of_terms;
use crate::explain::explainer::Explainer;
use crate::explain::lists::{MOST_LISTED, note_the_rest};
use crate::math::partizan::{Canonical, WrittenValue};
use crate::rules::MOST_PARTS_DRAWN;
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::text::msg;

impl Explainer<'_, '_> {
    /// The steps up to the summands' values. There are none if the board shows those already.
    pub(super) fn derivation(&mut self, summands: &[Summand]) -> Vec<Reason> {
        if summands.iter().all(|summand| self.shows_its_value(summand)) {
            return Vec::new();
        }
        if let [only] = summands {
            // The moves are listed before it, and they must do if it is unreadable or out of reach.
            let mut steps = self.working(only).unwrap_or_default();
            if let Some(options) = steps.first_mut() {
                options.details.retain(|line| line.option.is_none());
            }
            return steps;
        }
        let mut lines = Vec::new();
        // One summand is worked through: the one with the most to show.
        let mut longest_working = Vec::new();
        for summand in summands.iter().take(MOST_LISTED) {
            lines.push(self.value_of_summand(summand));
            let working = self.named_working(summand);
            if length(&working) > length(&longest_working) {
                longest_working = working;
            }
        }
        let undrawn = self.position.parts.len().saturating_sub(MOST_PARTS_DRAWN);
        let count = summands.len() + undrawn;
        note_the_rest(&mut lines, count, MOST_LISTED);

        let lead = Reason::new(Claim::Background, msg!("why-regions", n = count))
            .marking(summands.iter().flat_map(Summand::marks));
        let mut steps = vec![lead.with_details(lines)];
        steps.extend(longest_working);
        steps
    }

    /// The sum as an equation. `None` unless all its terms can be written out.
    pub(super) fn addition(&mut self, summands: &[Summand], total: Canonical) -> Option<Reason> {
        if !self.is_sum_of(summands) {
            return None;
        }
        let terms: Vec<_> = summands
            .iter()
            .map(|summand| self.quoted(summand.value))
            .collect();
        if !terms.iter().all(WrittenValue::is_whole) {
            return None;
        }
        let text = msg!(
            "why-values-add",
            terms = sum_of_terms(&terms),
            result = self.quoted(total).equated()
        );
        let mut step = Reason::new(
            self.claim_of_value(self.position.parts.clone(), total),
            text,
        );
        for summand in summands {
            step = step
                .and(self.claim_of_summand(summand))
                .marking(summand.marks());
        }
        Some(step.using(Concept::Value))
    }

    fn value_of_summand(&mut self, summand: &Summand) -> Reason {
        let name = summand.name(self.position);
        let value = self.quoted(summand.value);
        let text = if summand.region.part.is_impartial() {
            msg!("why-impartial-worth", name, value)
        } else {
            msg!("why-worth", name, value)
        };
        Reason::new(self.claim_of_summand(summand), text)
            .using(Concept::Value)
            .marking(summand.marks())
    }

    /// The working of one summand among several. It is empty if there is none worth showing.
    fn named_working(&mut self, summand: &Summand) -> Vec<Reason> {
        if summand.region.part.is_impartial() || self.shows_its_value(summand) {
            return Vec::new();
        }
        let Ok(mut steps) = self.working(summand) else {
            return Vec::new();
        };
        if let Some(first) = steps.first_mut() {
            let lead = msg!("why-take", name = summand.name(self.position));
            first.text = lead.then(first.text.clone());
        }
        steps
    }
}

/// How much a working shows: its steps first, and then the lines under them.
fn length(steps: &[Reason]) -> (usize, usize) {
    (
        steps.len(),
        steps.iter().map(|step| step.details.len()).sum(),
    )
}
