//! The outcomes and Grundy values of Euclid's game, in normal and in misère play.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Euclid;
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{
    Convention, ImpartialTheory, MisereTheory, Part, Ruling, Temper, Theorem, Visitor,
};
use crate::work::{Budget, Flow, Halt};

impl Euclid {
    /// The Grundy value. In misère play it follows the same mex rule, but the end has the value 1.
    ///
    /// The positions between one step of Euclid's algorithm and the next are like Nim heaps: each
    /// can move to all those below it, down to the remainder's. So the quotients 1, 2, 3, … have
    /// the values 0, 1, 2, … in order, except that the remainder's value is skipped.
    fn grundy_under(self, convention: Convention) -> u64 {
        let quotient = self.quotient();
        if quotient == 0 {
            return u64::from(convention.stuck_player_wins());
        }
        let skipped = self.after_subtracting(quotient).grundy_under(convention);
        if quotient <= skipped {
            quotient - 1
        } else {
            quotient
        }
    }

    pub(super) fn is_lost(self, convention: Convention) -> bool {
        self.grundy_under(convention) == 0
    }

    /// The option that wins. It subtracts the most, or stops one short of that.
    pub(super) fn winning_option(self, convention: Convention) -> Option<Self> {
        let candidates = (1..=self.quotient()).rev().take(2);
        candidates
            .map(|times| self.after_subtracting(times))
            .find(|option| option.is_lost(convention))
    }

    pub(super) fn normal_grundy(self) -> u64 {
        self.grundy_under(Convention::Normal)
    }

    /// An option that keeps k multiples of the smaller number has the value k or k − 1, unless it
    /// keeps none. So only three options can have a given value.
    fn offer_with_grundy(self, grundy: u64, visitor: &mut Visitor) -> Flow {
        let quotient = self.quotient();
        for kept in BTreeSet::from([0, grundy, grundy.saturating_add(1)]) {
            if kept >= quotient {
                break;
            }
            let option = self.after_subtracting(quotient - kept);
            if option.normal_grundy() == grundy {
                visitor.leave(option)?;
            }
        }
        Ok(())
    }
}

/// A player with a choice wins, under either convention. Stopping one short of the most leaves a
/// position whose only move is to subtract once more, so exactly one of those two options is lost.
/// Every other option can move to both, and so there is no second winning move.
impl Theorem for Euclid {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        let winning = self.winning_option(convention).map(Part::new);
        (self.quotient() > 0).then(|| Ruling::won_exactly_by(winning))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        (self.quotient() > 0).then(|| self.explanation(subject))
    }
}

impl ImpartialTheory for Euclid {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.normal_grundy().into()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let grundy = grundy.to_u64().unwrap_or(u64::MAX);
        Some(self.offer_with_grundy(grundy, visitor))
    }

    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        self.explain_value(subject)
    }
}

/// In a tame game a firm position has the same value under both conventions, and a fickle one has
/// 0 under one and 1 under the other.
impl MisereTheory for Euclid {
    fn temper(&self) -> Option<Temper> {
        let is_firm = self.normal_grundy() == self.grundy_under(Convention::Misere);
        Some(if is_firm {
            Temper::Firm
        } else {
            Temper::Fickle
        })
    }
}
