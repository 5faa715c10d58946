//! One line through a table, along which only one number changes: its runs and its period.

use std::ops::RangeInclusive;

use super::period::{observed_period, term};
use super::{Sheet, TableEntry};
use crate::math::{Outcome, Period};

/// Neighbouring positions that have one outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub outcome: Outcome,
    pub numbers: RangeInclusive<u32>,
}

impl Run {
    pub fn length(&self) -> u32 {
        self.numbers.end() - self.numbers.start() + 1
    }
}

/// The entries of a line, from its first solved position for as long as they are solved.
pub struct Line {
    /// The number that the first entry belongs to.
    pub first: u32,
    pub entries: Vec<TableEntry>,
}

impl Line {
    /// The line through the position at `index`, along which the number at `axis` changes.
    pub fn through(sheet: &Sheet, index: u64, axis: usize) -> Self {
        let extent = &sheet.extent;
        let stride = extent.count_from(axis + 1);
        let start = index - index / stride % extent.side(axis) * stride;
        let all = (0..extent.side(axis)).map(|step| sheet.entry(start + step * stride));
        let unsolved = all.clone().take_while(Option::is_none).count();
        Self {
            first: extent.range(axis).start().saturating_add(unsolved as u32),
            entries: all.skip(unsolved).map_while(|entry| entry).collect(),
        }
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut start = self.first;
        for run in self
            .entries
            .chunk_by(|entry, next| entry.outcome == next.outcome)
        {
            let end = start + (run.len() as u32 - 1);
            runs.push(Run {
                outcome: run[0].outcome,
                numbers: start..=end,
            });
            start = end.saturating_add(1);
        }
        runs
    }

    /// The period that its Grundy values show or, if it has none, its outcomes.
    pub fn period(&self) -> Option<Period> {
        let terms: Vec<_> = self.entries.iter().copied().map(term).collect();
        observed_period(&terms, self.first.into())
    }

    /// The period of where the player to move wins.
    pub fn period_of_wins(&self) -> Option<Period> {
        let terms: Vec<_> = self
            .entries
            .iter()
            .map(|entry| u32::from(entry.mover_wins()))
            .collect();
        observed_period(&terms, self.first.into())
    }
}
