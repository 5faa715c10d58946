//! The Grundy value of a staircase is the XOR of its odd stairs.
//!
//! Every move changes exactly one odd stair, so no option has the same XOR. Moving stones off an
//! odd stair is a move of Nim on those stairs, so some option has each smaller XOR. The XOR is
//! therefore the mex of the options' values.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{MOST_STAIRS_DRAWN, Staircase};
use crate::rules::explanation::Reason;
use crate::figure::Spot;
use crate::games::common::terms::xor_of;
use crate::rules::{ImpartialTheory, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// The indices of the stairs that people call 1 and 2.
const FIRST_ODD_STAIR: usize = 0;
const FIRST_EVEN_STAIR: usize = 1;
/// An explanation writes out at most this many stairs.
const MOST_TERMS: usize = 8;

impl Staircase {
    fn odd_stairs(&self) -> impl ExactSizeIterator<Item = u128> {
        self.stairs.iter().step_by(2).copied()
    }

    fn nim_sum(&self) -> u128 {
        self.odd_stairs().fold(0, |sum, stones| sum ^ stones)
    }

    /// The spots of every other stair that is drawn, from the one at index `first`.
    fn alternate_spots(&self, first: usize) -> impl Iterator<Item = Spot> {
        (first..self.stairs.len().min(MOST_STAIRS_DRAWN))
            .step_by(2)
            .map(|stair| Spot::Row(stair as u32))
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

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        let terms = xor_of(self.odd_stairs(), MOST_TERMS);
        let sum = msg!("staircase-odd", terms, value = grundy);
        let odd = Reason::at(sum, self.alternate_spots(FIRST_ODD_STAIR));
        let even = Reason::at(
            msg!("staircase-even"),
            self.alternate_spots(FIRST_EVEN_STAIR),
        );
        Some(odd.with_details(vec![even]))
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-staircase"))
    }
}
