//! The Grundy values of octal games and of Grundy's game, and the moves that reach a given value.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Octal;
use super::code::LONGEST_CODE;
use crate::games::common::row::{Cut, Row, RowRule};
use crate::games::common::sequence::PeriodicHeap;
use crate::math::Period;
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{Decomposable, ImpartialTheory, Part, PeriodProof, PeriodicTheory, Visitor};
use crate::work::{Budget, Flow, Halt};

impl Row<Octal> {
    /// Offers the options that have this value, in the order of their shorter sides.
    ///
    /// Between the two ends of a long row both sides of a split are in the periodic part, so the
    /// splits' values repeat with the period. One repeat without a find then means that there is
    /// none further on, and the rest of the row is skipped.
    fn offer_with_grundy(&self, grundy: u64, visitor: &mut Visitor) -> Flow {
        let budget = visitor.budget;
        let amounts: Vec<u64> = self.rule.amounts(self.size).collect();
        let can_split = !self.rule.splitting_amounts().is_empty();
        let longest_left = if can_split { self.size / 2 } else { 0 };

        let mut finds_may_recur = false;
        for left in 0..=longest_left {
            budget.spend(1)?;
            // Valuing the sides may prove a period on the way, so it is asked for each time.
            let repeat = self.rule.sequence.period().map(first_repeat);
            if let Some(repeat) = &repeat
                && !finds_may_recur
                && left >= repeat.end
                && self.is_far_longer_than(repeat)
            {
                break;
            }
            for cut in amounts.iter().filter_map(|&amount| self.cut(amount, left)) {
                if cut.left <= cut.right && self.grundy_after(cut, budget)? == grundy {
                    finds_may_recur |= repeat.as_ref().is_none_or(|repeat| left >= repeat.start);
                    visitor.offer(&self.leaving(cut.left, cut.right))?;
                }
            }
        }
        Ok(())
    }

    /// Whether a split whose shorter side is in `repeat` has its other side well past it, whatever
    /// is taken.
    fn is_far_longer_than(&self, repeat: &Range<u64>) -> bool {
        self.size > 4 * repeat.end + 2 * LONGEST_CODE as u64
    }

    fn grundy_after(&self, cut: Cut, budget: &Budget) -> Result<u64, Halt> {
        let sequence = &self.rule.sequence;
        Ok(sequence.grundy(cut.left, budget)? ^ sequence.grundy(cut.right, budget)?)
    }
}

/// The sizes in the period's first repeat. It starts after 0, since an empty side is no split.
fn first_repeat(period: Period) -> Range<u64> {
    let start = period.start.max(1);
    start..start + period.length
}

impl ImpartialTheory for Row<Octal> {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let grundy = self.rule.sequence.grundy(self.size, budget);
        Some(grundy.map(BigUint::from))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let Some(grundy) = grundy.to_u64() else {
            return Some(Ok(()));
        };
        Some(self.offer_with_grundy(grundy, visitor))
    }

    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        PeriodicHeap::new(subject, &self.rule.sequence)?.explain_grundy()
    }

    fn explain_alone(
        &self,
        subject: Subject,
        _: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        PeriodicHeap::new(subject, &self.rule.sequence)?.explain_alone(winning)
    }
}

impl PeriodicTheory for Row<Octal> {
    fn proof(&self, period: Period) -> Option<PeriodProof> {
        self.rule.takes().proof(period)
    }
}

/// A search can leave out a row that has no moves. If an amount can be taken at all, it can be
/// taken from the end or after the first pin.
impl Decomposable for Row<Octal> {
    fn pieces(&self) -> Option<Vec<Part>> {
        let can_take = |amount: u64| self.cut(amount, 0).is_some() || self.cut(amount, 1).is_some();
        let has_move = self.rule.amounts(self.size).any(can_take);
        if has_move { None } else { Some(Vec::new()) }
    }
}
