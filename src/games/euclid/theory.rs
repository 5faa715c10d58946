//! The Grundy values of Euclid's game, in normal and in misère play.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Euclid;
use crate::rules::explanation::Reason;
use crate::figure::Spot;
use crate::rules::{Convention, ImpartialTheory, MisereTheory, Temper, Visitor};
use crate::text::{Msg, msg};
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

    fn normal_grundy(self) -> u64 {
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

impl ImpartialTheory for Euclid {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.normal_grundy().into()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let grundy = grundy.to_u64().unwrap_or(u64::MAX);
        Some(self.offer_with_grundy(grundy, visitor))
    }

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        let small = self.smaller();
        let large = self.larger();
        if small == 0 {
            return None;
        }
        let q = self.quotient();
        let r = large % small;
        let ratio = if r == 0 {
            msg!("euclid-multiple", large, small)
        } else if self.normal_grundy() == 0 {
            msg!("euclid-close", large, small)
        } else {
            msg!("euclid-far", large, small)
        };
        let text = ratio.then(msg!("value-sentence", value = grundy));

        let below = self.after_subtracting(q).normal_grundy();
        let division = msg!("euclid-chain", large, q, small, r, below);
        let rows = [Spot::Row(0), Spot::Row(1)];
        Some(Reason::at(text, rows).with_details(vec![Reason::at(division, rows)]))
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-euclid"))
    }
}

/// In a tame game a firm position has the same value under both conventions, and a fickle one has
/// 0 under one and 1 under the other.
impl MisereTheory for Euclid {
    fn temper(&self) -> Temper {
        if self.normal_grundy() == self.grundy_under(Convention::Misere) {
            Temper::Firm
        } else {
            Temper::Fickle
        }
    }
}
