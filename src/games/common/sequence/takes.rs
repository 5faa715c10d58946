//! The rule of a take-and-break game, and the theorems that prove its values periodic.

use crate::math::Period;
use crate::rules::PeriodProof;
use crate::text::msg;

/// The amounts that may be taken from a heap, by what they leave of it. Each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TakeAndBreak {
    /// The amounts that may be a whole heap.
    pub to_nothing: Vec<u64>,
    /// The amounts that may leave one heap that is not empty.
    pub to_one: Vec<u64>,
    /// The amounts that may leave two heaps, neither of them empty; 0 is a bare split.
    pub to_two: Vec<u64>,
    /// The two heaps must differ, as in Grundy's game, which no periodicity theorem covers.
    pub unequal: bool,
}

impl TakeAndBreak {
    /// The subtraction game with these amounts, which must be in order.
    pub fn subtraction(amounts: Vec<u64>) -> Self {
        Self {
            to_nothing: amounts.clone(),
            to_one: amounts,
            ..Self::default()
        }
    }

    /// The largest amount, or 0 if there is none.
    pub fn most(&self) -> u64 {
        [&self.to_nothing, &self.to_one, &self.to_two]
            .into_iter()
            .filter_map(|amounts| amounts.last().copied())
            .max()
            .unwrap_or(0)
    }

    /// How many values must bear out `period` for it to hold for ever, and the theorem that says
    /// so. `None` if no theorem applies, or if that is too many values to count.
    pub fn proof(&self, period: Period) -> Option<PeriodProof> {
        let values_needed = self.values_needed(period)?;
        let Period { length, start, .. } = period;
        let most = self.most();
        let last = values_needed - 1;
        let statement = if self.can_split() {
            msg!("proof-octal", most, start, last, length)
        } else {
            msg!("proof-subtraction", most, start, last, length)
        };
        Some(PeriodProof {
            values_needed,
            statement,
        })
    }

    /// Without splits, a value depends only on a window of the `most` before it, so one window that
    /// repeats is enough. With splits, the values must repeat until the larger side of every split
    /// is a period into the periodic part. Taking a period off that side then matches the options
    /// of a heap with those of the heap one period smaller (Guy and Smith).
    pub(super) fn values_needed(&self, period: Period) -> Option<u64> {
        if self.unequal {
            return None;
        }
        let Period { length, start, .. } = period;
        let before_window = if self.can_split() {
            2 * (start.max(1) + length) + 1
        } else if self.to_nothing == self.to_one {
            start + length
        } else {
            // An empty heap is an option only where `to_nothing` says so, so the window must lie
            // past it.
            start.max(1) + length + 1
        };
        self.most().checked_add(before_window)
    }

    pub(super) fn can_split(&self) -> bool {
        !self.to_two.is_empty()
    }

    /// For each amount that can split `heap`, what is left to share between the two sides.
    #[inline(always)]
    pub(super) fn rests_to_split(&self, heap: usize) -> impl Iterator<Item = usize> {
        self.to_two
            .iter()
            .filter(move |&&amount| amount + 2 <= heap as u64)
            .map(move |&amount| heap - amount as usize)
    }

    /// In how many ways `rest` splits. The smaller side runs from 1 to this number.
    #[inline(always)]
    pub(super) fn split_count(&self, rest: usize) -> usize {
        (rest - usize::from(self.unequal)) / 2
    }
}
