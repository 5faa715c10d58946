//! The Grundy value of a staircase is the XOR of its odd stairs.
//!
//! Every move changes exactly one odd stair, so no option has the same XOR. Moving stones off an
//! odd stair is a move of Nim on those stairs, so some option has each smaller XOR. The XOR is
//! therefore the mex of the options' values.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Staircase;
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{ImpartialTheory, Part, Visitor};
use crate::work::{Budget, Flow, Halt};

impl Staircase {
    pub(super) fn nim_sum(&self) -> u128 {
        let odd_stairs = self.stairs.iter().step_by(2);
        odd_stairs.fold(0, |sum, stones| sum ^ stones)
    }

    /// The option that leaves `target` stones on `stair`, in place of another number. Stones either
    /// go down from it or come down to it. `None` if the stair above has too few.
    fn option_with_stair(&self, stair: usize, target: u128) -> Option<Self> {
        let stones = self.stairs[stair];
        if target < stones {
            return Some(self.after_move(stair, stones - target));
        }
        let needed = target - stones;
        let above = *self.stairs.get(stair + 1)?;
        (above >= needed).then(|| self.after_move(stair + 1, needed))
    }

    fn offer_nim_sum(&self, wanted: u128, visitor: &mut Visitor) -> Flow {
        let change = wanted ^ self.nim_sum();
        if change == 0 {
            return Ok(());
        }
        for (stair, &stones) in self.stairs.iter().enumerate().step_by(2) {
            if let Some(option) = self.option_with_stair(stair, stones ^ change) {
                visitor.leave(option)?;
            }
        }
        Ok(())
    }
}

impl ImpartialTheory for Staircase {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum().into()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(match grundy.to_u128() {
            Some(wanted) => self.offer_nim_sum(wanted, visitor),
            None => Ok(()),
        })
    }

    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        Some(self.explain_value(subject))
    }

    fn explain_alone(
        &self,
        subject: Subject,
        _: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        Some(self.explanation(subject, winning))
    }
}
