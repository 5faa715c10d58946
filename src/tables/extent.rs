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
pub struct Entry {
    pub grundy: Option<u32>,
    pub outcome: Outcome,
}

/// The positions of a family whose numbers all lie in a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub family: Family,
    pub numbers: RangeInclusive<u32>,
}

impl Extent {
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

    pub fn side(&self) -> u64 {
        u64::from(self.numbers.end() - self.numbers.start()) + 1
    }

    pub fn count(&self) -> u64 {
        self.side()
            .saturating_pow(self.family.variables().len() as u32)
    }

    /// The second number runs fastest.
    pub fn place(&self, index: u64) -> Place {
        let from = self.numbers.start();
        if self.family.is_square() {
            (
                from + (index / self.side()) as u32,
                from + (index % self.side()) as u32,
            )
        } else {
            (from + index as u32, 0)
        }
    }

    pub fn index(&self, (a, b): Place) -> Option<u64> {
        let offset = |number| {
            self.numbers
                .contains(&number)
                .then(|| u64::from(number - self.numbers.start()))
        };
        if self.family.is_square() {
            Some(offset(a)? * self.side() + offset(b)?)
        } else {
            offset(a)
        }
    }

    /// "n = 7", or "a = 1, b = 2"
    pub fn name(&self, (a, b): Place) -> Msg {
        Msg::between(
            ", ",
            self.family
                .variables()
                .iter()
                .zip([a, b])
                .map(|(name, number)| format!("{name} = {number}")),
        )
    }

    /// Gives `receive` each entry in turn, until it has had `Halt::Enough`.
    pub fn tabulate(&self, budget: &Budget, mut receive: impl FnMut(Place, Entry) -> Flow) -> Flow {
        Tabulator::new(self).run(budget, |place, label| receive(place, Entry::of(label)?))
    }
}

impl Entry {
    fn of(label: CellLabel) -> Result<Self, Halt> {
        Ok(match label {
            CellLabel::Grundy(value) => Self {
                grundy: Some(u32::try_from(value).map_err(|_| Halt::Overflow)?),
                outcome: Outcome::impartial(value > 0),
            },
            CellLabel::Outcome(outcome) => Self {
                grundy: None,
                outcome,
            },
        })
    }
}
