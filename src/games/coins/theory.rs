//! The Grundy value of a row of coins is the XOR of the values that its heads would have alone.
//!
//! Think of a move as removing its rightmost head, and adding a new head at each other place that
//! it turns. Two heads in one place are equal games, which cancel, just as turning a head leaves a
//! tail. So the row plays as the sum of its heads.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{CoinRule, Coins, MOST_COINS_DRAWN, coin_spot, moves};
use crate::rules::explanation::Reason;
use crate::figure::Spot;
use crate::games::common::terms::xor_of;
use crate::rules::{ImpartialTheory, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// An explanation writes out the values of at most this many heads.
const MOST_TERMS: usize = 12;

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

    fn formula_in_words(self) -> Msg {
        match self {
            Self::Turtles => msg!("turtles-worth"),
            Self::MockTurtles => msg!("mock-turtles-worth"),
            Self::Ruler => msg!("ruler-worth"),
        }
    }
}

impl Coins {
    /// The Grundy value of each head, from the left.
    fn head_values(&self) -> impl Iterator<Item = usize> {
        self.head_places().map(|place| self.rule.grundy(place))
    }

    fn nim_sum(&self) -> usize {
        self.head_values().fold(0, |sum, grundy| sum ^ grundy)
    }

    /// The spots of the heads that are drawn.
    fn head_spots(&self) -> impl Iterator<Item = Spot> {
        self.head_places()
            .take_while(|&place| place < MOST_COINS_DRAWN)
            .map(coin_spot)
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

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        if !self.heads.contains(&true) {
            return None;
        }
        let terms = xor_of(self.head_values(), MOST_TERMS);
        let sum = Reason::at(msg!("coins-sum", terms, value = grundy), self.head_spots());
        let each_head = msg!("coins-apart").then(self.rule.formula_in_words());
        Some(sum.with_details(vec![Reason::at(each_head, self.head_spots())]))
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-coins"))
    }
}
