//! The range of a table, and its entries.

use std::ops::RangeInclusive;

use super::tabulator::Tabulator;
use super::{Family, Place};
use crate::figure::cells::CellLabel;
use crate::math::Outcome;
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// What a long table keeps of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// `None` if the family has no Grundy values.
    pub grundy: Option<u32>,
    pub outcome: Outcome,
}

/// The positions of a family whose numbers all lie in a range, which is not empty. Its places are
/// indexed from 0, and the second number runs fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub family: Family,
    pub numbers: RangeInclusive<u32>,
}

impl Extent {
    /// The extent, or why there is none. `from` is raised to the family's smallest number.
    pub fn new(family: Family, from: u32, to: u32) -> Result<Self, Msg> {
        let from = from.max(family.first);
        if to < from {
            return Err(msg!("table-empty", from));
        }
        family.position((to, to))?;
        Ok(Self {
            family,
            numbers: from..=to,
        })
    }

    /// How many numbers are in the range.
    pub fn side(&self) -> u64 {
        u64::from(self.numbers.end() - self.numbers.start()) + 1
    }

    /// How many places there are.
    pub fn count(&self) -> u64 {
        let dimensions = self.family.variables().len() as u32;
        self.side().saturating_pow(dimensions)
    }

    /// The place at `index`, which must be less than `count`.
    pub fn place(&self, index: u64) -> Place {
        let from = self.numbers.start();
        if !self.family.is_square() {
            return (from + index as u32, 0);
        }
        let row = (index / self.side()) as u32;
        let column = (index % self.side()) as u32;
        (from + row, from + column)
    }

    /// `None` if the place is outside the extent.
    pub fn index(&self, (a, b): Place) -> Option<u64> {
        if self.family.is_square() {
            Some(self.offset(a)? * self.side() + self.offset(b)?)
        } else {
            self.offset(a)
        }
    }

    /// How far `number` is into the range, if it is in it.
    fn offset(&self, number: u32) -> Option<u64> {
        if !self.numbers.contains(&number) {
            return None;
        }
        Some(u64::from(number - self.numbers.start()))
    }

    /// "n = 7", or "a = 1, b = 2".
    pub fn name(&self, (a, b): Place) -> Msg {
        let variables = self.family.variables().iter().zip([a, b]);
        let equations = variables.map(|(name, number)| format!("{name} = {number}"));
        Msg::between(", ", equations)
    }

    /// Gives `receive` each entry in turn, until it has had `Halt::Enough`.
    pub fn tabulate(
        &self,
        budget: &Budget,
        mut receive: impl FnMut(Place, TableEntry) -> Flow,
    ) -> Flow {
        Tabulator::new(self).run(budget, |place, label| {
            receive(place, TableEntry::of(label)?)
        })
    }
}

impl TableEntry {
    fn of(label: CellLabel) -> Result<Self, Halt> {
        Ok(match label {
            CellLabel::Grundy(grundy) => Self {
                grundy: Some(u32::try_from(grundy).map_err(|_| Halt::Overflow)?),
                outcome: Outcome::impartial(grundy > 0),
            },
            CellLabel::Outcome(outcome) => Self {
                grundy: None,
                outcome,
            },
        })
    }
}
