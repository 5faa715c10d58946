//! The positions of a table: a family, and a range for each of its numbers.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::{Family, Place};
use crate::script::Numbers;
use crate::text::{Msg, msg};

/// All the numbers of one position of a table.
pub type Coordinates = SmallVec<[u32; 4]>;

/// The positions of a family whose numbers each lie in a range, which is not empty. They are
/// indexed from 0, and the last number runs fastest.
///
/// The first two numbers span a *layer*, and the others choose one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub family: Family,
    /// One for each number.
    pub ranges: Vec<RangeInclusive<u32>>,
}

impl Extent {
    /// The extent, or why there is none. `from` and `to` each have an end for every number, or one
    /// for them all. A start is raised to the family's smallest number.
    pub fn new(family: Family, from: &[u32], to: &[u32]) -> Result<Self, Msg> {
        let from = for_each_number(from, family.arity)?;
        let to = for_each_number(to, family.arity)?;
        let mut ranges = Vec::new();
        for (&from, &to) in from.iter().zip(&to) {
            let from = from.max(family.first);
            if to < from {
                return Err(msg!("table-empty", from));
            }
            ranges.push(from..=to);
        }
        // Where the numbers must differ, the far corner is no position, but one near it is.
        let staggered: Vec<_> = (0..)
            .zip(&to)
            .map(|(index, to)| to.saturating_sub(index))
            .collect();
        family
            .member(&to)
            .or_else(|cause| family.member(&staggered).map_err(|_| cause))?;
        Ok(Self { family, ranges })
    }

    /// The range of the number at `axis`. A family of one number has a second, which is always 0.
    pub fn range(&self, axis: usize) -> RangeInclusive<u32> {
        self.ranges.get(axis).cloned().unwrap_or(0..=0)
    }

    /// How many numbers are in that range.
    pub fn side(&self, axis: usize) -> u64 {
        let range = self.range(axis);
        u64::from(range.end() - range.start()) + 1
    }

    /// The largest number in any range.
    pub fn largest(&self) -> u32 {
        self.ranges
            .iter()
            .map(|range| *range.end())
            .max()
            .unwrap_or(0)
    }

    /// How many positions there are.
    pub fn count(&self) -> u64 {
        self.count_from(0)
    }

    pub fn layers(&self) -> u64 {
        self.count_from(2)
    }

    /// In how many ways the numbers from the one at `axis` on can be chosen.
    pub fn count_from(&self, axis: usize) -> u64 {
        (axis..self.ranges.len())
            .map(|axis| self.side(axis))
            .fold(1, u64::saturating_mul)
    }

    /// The numbers at `index`, which must be less than `count`.
    pub fn numbers(&self, mut index: u64) -> Coordinates {
        let mut numbers: Coordinates = self.ranges.iter().map(|range| *range.start()).collect();
        for (axis, number) in numbers.iter_mut().enumerate().rev() {
            *number += (index % self.side(axis)) as u32;
            index /= self.side(axis);
        }
        numbers
    }

    /// Those numbers as a formula takes them.
    pub fn signed_numbers(&self, index: u64) -> Numbers {
        self.numbers(index).into_iter().map(i64::from).collect()
    }

    /// The first two of them.
    pub fn place(&self, index: u64) -> Place {
        let numbers = self.numbers(index);
        (numbers[0], numbers.get(1).copied().unwrap_or(0))
    }

    /// `None` if the numbers are outside the extent.
    pub fn index(&self, numbers: &[u32]) -> Option<u64> {
        let mut index = 0;
        for (axis, number) in numbers.iter().enumerate() {
            let range = self.range(axis);
            if !range.contains(number) {
                return None;
            }
            index = index * self.side(axis) + u64::from(number - range.start());
        }
        Some(index)
    }

    /// The index of a place in one of the layers, which count from 0.
    pub fn index_in(&self, layer: u64, (a, b): Place) -> Option<u64> {
        Some(self.index(&[a, b])? * self.layers() + layer)
    }

    /// "n = 7", "a = 1, b = 2", or "h = [1, 2, 3]".
    pub fn name(&self, numbers: &[u32]) -> Msg {
        let names = &self.family.names;
        let count = names.list.as_ref().map_or(numbers.len(), |list| list.start);
        let shown = names.in_sentences();
        let named = shown.iter().zip(&numbers[..count]);
        let mut equations: Vec<_> = named
            .map(|(name, number)| format!("{name} = {number}"))
            .collect();
        if names.list.is_some() {
            equations.push(format!("{} = {:?}", super::names::LIST, &numbers[count..]));
        }
        Msg::between(", ", equations)
    }

    /// "a, b from 0 to 20", with a clause for each run of numbers that share their range.
    pub fn ranges_in_words(&self) -> Msg {
        let shown = self.family.names.in_sentences();
        let named: Vec<_> = shown.iter().zip(&self.ranges).collect();
        let runs = named.chunk_by(|(_, range), (_, next)| range == next);
        Msg::list(runs.map(|run| {
            let names = Msg::between(", ", run.iter().map(|(name, _)| name.as_str()));
            msg!(
                "table-range",
                names,
                from = run[0].1.start(),
                to = run[0].1.end()
            )
        }))
    }
}

/// What makes one position of a table smaller than another, as when a counterexample is chosen.
pub fn sum_of_numbers(numbers: &[u32]) -> u64 {
    numbers.iter().copied().map(u64::from).sum()
}

fn for_each_number(ends: &[u32], arity: usize) -> Result<Vec<u32>, Msg> {
    match ends {
        [shared] => Ok(vec![*shared; arity]),
        _ if ends.len() == arity => Ok(ends.to_vec()),
        _ => Err(msg!("table-ends", found = ends.len(), wanted = arity)),
    }
}
