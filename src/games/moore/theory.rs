//! Moore's theorem. Write the heaps in binary, and call a column balanced if its count of ones is a
//! multiple of k + 1. In normal play the mover loses just when every column is balanced.
//!
//! In the highest column that a move changes it can only remove ones, and it removes from 1 to k of
//! them. So every move from a balanced position unbalances it. From any other position,
//! `balanced_heaps` finds a move that balances it.

use num_bigint::BigUint;

use super::{MOST_COLUMNS_DRAWN, Moore};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

impl Moore {
    /// How many binary columns the heaps have. There is at least one.
    pub(super) fn column_count(&self) -> u32 {
        let used_bits = self.heaps.iter().fold(1u64, |bits, size| bits | size);
        u64::BITS - used_bits.leading_zeros()
    }

    /// How many heaps have a one in the column of `bit`.
    pub(super) fn ones(&self, bit: u32) -> u64 {
        self.heaps.iter().map(|size| (size >> bit) & 1).sum()
    }

    pub(super) fn is_balanced(&self, bit: u32) -> bool {
        self.ones(bit).is_multiple_of(self.k + 1)
    }

    fn highest_unbalanced_bit(&self) -> Option<u32> {
        (0..self.column_count())
            .rev()
            .find(|&bit| !self.is_balanced(bit))
    }

    /// The heaps after a move that balances every column, by Moore's construction.
    ///
    /// It works from the highest column down. A heap that has dropped a high bit is free to take
    /// any lower ones, since it stays smaller than it was. Suppose that the other heaps have r ones
    /// too many in a column. If k + 1 − r heaps are free, they make up the next multiple. If not, r
    /// more heaps can drop their ones, and still no more than k have been changed.
    fn balanced_heaps(&self) -> Vec<u64> {
        let mut sizes = self.heaps.clone();
        let mut free: Vec<usize> = Vec::new();
        for bit in (0..self.column_count()).rev() {
            let mask = 1u64 << bit;
            for &heap in &free {
                sizes[heap] &= !mask;
            }
            let with_one: Vec<usize> = (0..sizes.len())
                .filter(|&heap| sizes[heap] & mask != 0)
                .collect();
            let excess = with_one.len() as u64 % (self.k + 1);
            let shortfall = self.k + 1 - excess;
            if excess > 0 && shortfall <= free.len() as u64 {
                for &heap in &free[..shortfall as usize] {
                    sizes[heap] |= mask;
                }
            } else {
                for &heap in &with_one[..excess as usize] {
                    sizes[heap] &= !mask;
                    free.push(heap);
                }
            }
        }
        sizes
    }

    /// The spots of the columns that are drawn.
    fn column_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.column_count().min(MOST_COLUMNS_DRAWN)).map(Spot::Bit)
    }

    fn explain_counts(&self) -> Reason {
        let highest_first = (0..self.column_count()).rev();
        let counts = Msg::between(", ", highest_first.map(|bit| self.ones(bit)));
        Reason::at(msg!("moore-count", counts), self.column_spots())
    }

    fn explain_balanced(&self) -> Explanation {
        let base = self.k + 1;
        let gist = msg!("moore-balanced", base);
        let steps = vec![
            self.explain_counts(),
            Reason::at(gist.clone(), self.column_spots()),
            Reason::at(msg!("moore-break", k = self.k, base), [Spot::Whole]),
        ];
        let idea = msg!("idea-moore", base);
        Explanation { gist, idea, steps }
    }

    fn explain_unbalanced(&self, bit: u32) -> Explanation {
        let base = self.k + 1;
        let column = 1u64 << bit;
        let gist = msg!("moore-unbalanced", column, ones = self.ones(bit), base);
        let column_if_drawn = self.column_spots().find(|&spot| spot == Spot::Bit(bit));
        let steps = vec![
            self.explain_counts(),
            Reason::at(gist.clone(), column_if_drawn),
            Reason::at(msg!("moore-mend", k = self.k), [Spot::Whole]),
        ];
        let idea = msg!("idea-moore", base);
        Explanation { gist, idea, steps }
    }
}

impl Theorem for Moore {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if convention.is_misere() {
            return None;
        }
        Some(match self.highest_unbalanced_bit() {
            Some(_) => Ruling::won_at_least_by([self.with_heaps(self.balanced_heaps())]),
            None => Ruling::lost(),
        })
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        if convention.is_misere() {
            return None;
        }
        Some(match self.highest_unbalanced_bit() {
            Some(bit) => self.explain_unbalanced(bit),
            None => self.explain_balanced(),
        })
    }
}

impl ImpartialTheory for Moore {
    /// No formula is known; this only refuses a hopeless search at once.
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let mut estimated_positions: u64 = 1;
        for size in &self.heaps {
            estimated_positions = estimated_positions.saturating_mul(size / 2 + 1);
        }
        match budget.afford(estimated_positions) {
            Ok(()) => None,
            Err(halt) => Some(Err(halt)),
        }
    }
}

impl Decomposable for Moore {
    /// Neither the order of the heaps nor an empty heap makes any difference to the game.
    fn pieces(&self) -> Option<Vec<Part>> {
        let mut heaps = self.heaps.clone();
        heaps.retain(|&size| size > 0);
        if heaps.is_empty() {
            return Some(Vec::new());
        }
        heaps.sort_unstable();
        Some(vec![self.with_heaps(heaps)])
    }
}
