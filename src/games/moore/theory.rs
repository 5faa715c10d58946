//! Moore's theorem. Write the heaps in binary, and call a column balanced if its count of ones is a
//! multiple of k + 1. In normal play the mover loses just when every column is balanced.
//!
//! In the highest column that a move changes it can only remove ones, and it removes from 1 to k of
//! them. So every move from a balanced position unbalances it. From any other position,
//! `repair` finds a move that balances it.

use num_bigint::BigUint;

use super::Moore;
use crate::rules::explanation::{Explanation, Subject};
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::work::{Budget, Halt};

/// A move that balances every column, with the way that it was found.
pub(super) struct Repair {
    /// The sizes that it leaves.
    pub heaps: Vec<u64>,
    /// From the highest unbalanced column down.
    pub columns: Vec<ColumnRepair>,
}

/// What is done in one column, after the free heaps have been given a 0 there.
pub(super) struct ColumnRepair {
    pub bit: u32,
    pub change: ColumnChange,
    /// The indices of the heaps whose digit changes. There may be none to remove.
    pub heaps: Vec<usize>,
    /// The count of ones afterwards.
    pub ones: u64,
}

/// The two ways to bring a count of ones to a multiple.
#[derive(Clone, Copy)]
pub(super) enum ColumnChange {
    /// Free heaps are given a one.
    Add,
    /// Other heaps lose their one, and become free.
    Remove,
}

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

    pub(super) fn highest_unbalanced_bit(&self) -> Option<u32> {
        (0..self.column_count())
            .rev()
            .find(|&bit| !self.is_balanced(bit))
    }

    /// A move that balances every column, by Moore's construction.
    ///
    /// It works from the highest column down. A heap that has dropped a high bit is free to take
    /// any lower ones, since it stays smaller than it was. Suppose that the other heaps have r ones
    /// too many in a column. If k + 1 − r heaps are free, they make up the next multiple. If not, r
    /// more heaps can drop their ones, and still no more than k have been changed.
    pub(super) fn repair(&self) -> Repair {
        let mut sizes = self.heaps.clone();
        let mut free: Vec<usize> = Vec::new();
        let mut columns = Vec::new();
        let columns_to_repair = self.highest_unbalanced_bit().map_or(0, |bit| bit + 1);
        for bit in (0..columns_to_repair).rev() {
            let mask = 1u64 << bit;
            for &heap in &free {
                sizes[heap] &= !mask;
            }
            let column = self.repair_column(bit, &sizes, &free);
            for &heap in &column.heaps {
                sizes[heap] ^= mask;
            }
            if matches!(column.change, ColumnChange::Remove) {
                free.extend(&column.heaps);
            }
            columns.push(column);
        }
        Repair {
            heaps: sizes,
            columns,
        }
    }

    /// How to balance a column of `sizes` in which each heap of `free` has a 0.
    fn repair_column(&self, bit: u32, sizes: &[u64], free: &[usize]) -> ColumnRepair {
        let with_one: Vec<usize> = (0..sizes.len())
            .filter(|&heap| (sizes[heap] >> bit) & 1 == 1)
            .collect();
        let ones = with_one.len() as u64;
        let excess = ones % (self.k + 1);
        let shortfall = self.k + 1 - excess;
        if excess > 0 && shortfall <= free.len() as u64 {
            ColumnRepair {
                bit,
                change: ColumnChange::Add,
                heaps: free[..shortfall as usize].to_vec(),
                ones: ones + shortfall,
            }
        } else {
            ColumnRepair {
                bit,
                change: ColumnChange::Remove,
                heaps: with_one[..excess as usize].to_vec(),
                ones: ones - excess,
            }
        }
    }

    fn is_ruled_under(&self, convention: Convention) -> bool {
        !convention.is_misere() && self.heaps.iter().any(|&size| size > 0)
    }
}

impl Theorem for Moore {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if !self.is_ruled_under(convention) {
            return None;
        }
        Some(match self.highest_unbalanced_bit() {
            Some(_) => Ruling::won_at_least_by([self.with_heaps(self.repair().heaps)]),
            None => Ruling::lost(),
        })
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        self.is_ruled_under(subject.convention)
            .then(|| self.explanation(subject))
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
