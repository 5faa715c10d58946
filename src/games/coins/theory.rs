//! The Grundy value of a row of coins is the XOR of the values that its heads would have alone.
//!
//! Think of a move as removing its rightmost head, and adding a new head at each other place that
//! it turns. Two heads in one place are equal games, which cancel, just as turning a head leaves a
//! tail. So the row plays as the sum of its heads.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{CoinRule, Coins, moves};
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{ImpartialTheory, Part, Visitor};
use crate::work::{Budget, Flow, Halt};

impl CoinRule {
    /// The Grundy value of a lone head at `place`, counting from 0.
    pub(super) fn grundy(self, place: usize) -> usize {
        match self {
            // The head can vanish or move to any earlier place, so it is a Nim heap.
            Self::Turtles => place + 1,
            // The values are the odious numbers: those with an odd number of binary ones. The
            // options give 0, each earlier odious number, and XORs of two, which are never odious
            // and fill all the gaps. So the mex is the next odious number.
            Self::MockTurtles => 2 * place + usize::from(place.count_ones().is_multiple_of(2)),
            // This is the largest power of 2 that divides the place as counted from 1. If it is p,
            // the runs of up to p − 1 coins before the head give every XOR below p, as in a Gray
            // code, and no longer run gives p.
            Self::Ruler => 1 << (place + 1).trailing_zeros(),
        }
    }
}

impl Coins {
    /// The Grundy value of each head, from the left.
    pub(super) fn head_values(&self) -> impl Iterator<Item = usize> {
        self.head_places().map(|place| self.rule.grundy(place))
    }

    pub(super) fn nim_sum(&self) -> usize {
        self.head_values().fold(0, |sum, grundy| sum ^ grundy)
    }
}

impl ImpartialTheory for Coins {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum().into()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        Some(match grundy.to_usize() {
            Some(wanted) => moves::offer_with_change(self, wanted ^ self.nim_sum(), visitor),
            None => Ok(()),
        })
    }

    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        self.explain_value(subject)
    }

    fn explain_alone(
        &self,
        subject: Subject,
        _: &BigUint,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        self.explanation(subject, winning)
    }
}
