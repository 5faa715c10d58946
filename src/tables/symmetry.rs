//! Whether the order of a table's numbers matters.

use std::ops::Range;

use super::{Coordinates, Sheet};

impl Sheet {
    /// The numbers that might change places: those of the list, or else all.
    fn heap_axes(&self) -> Range<usize> {
        let family = &self.extent.family;
        family.names.list.clone().unwrap_or(0..family.arity)
    }

    /// Whether there are several heaps with one range, and every position that is solved has the
    /// entry of the one with its heaps in ascending order.
    pub fn ignores_order(&self) -> bool {
        let ranges = &self.extent.ranges[self.heap_axes()];
        let has_one_range = ranges.windows(2).all(|pair| pair[0] == pair[1]);
        let has_orders = ranges.len() > 1 && ranges[0].start() < ranges[0].end();
        has_orders
            && has_one_range
            && self.entries().all(|(index, entry)| {
                let sorted = self.extent.index(&self.with_heaps_sorted(index));
                sorted.and_then(|sorted| self.entry(sorted)) == Some(entry)
            })
    }

    /// The indices of the P-positions whose heaps ascend.
    pub fn ascending_p_indices(&self) -> Vec<u32> {
        self.p_indices
            .iter()
            .copied()
            .filter(|&index| self.ascends(index.into()))
            .collect()
    }

    pub fn ascends(&self, index: u64) -> bool {
        self.extent.numbers(index)[self.heap_axes()].is_sorted()
    }

    fn with_heaps_sorted(&self, index: u64) -> Coordinates {
        let mut numbers = self.extent.numbers(index);
        numbers[self.heap_axes()].sort_unstable();
        numbers
    }
}
