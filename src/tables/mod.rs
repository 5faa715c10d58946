//! The laboratory: long tables of one game, their periods, guesses about them, and game graphs.

mod family;
mod game_graph;
mod guess;
mod pattern;
mod period;
mod rule_form;
mod sheet;
mod survey;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use family::Family;
pub use game_graph::GameGraph;
pub use guess::{Finding, Guess};
use num_traits::ToPrimitive;
pub use pattern::Pattern;
pub use period::{Repeat, find_period};
pub use rule_form::RuleForm;
pub use sheet::{MOST_CELLS, Sheet, csv_head, csv_row, shade};
pub use survey::{Findings, Place, Survey, Table, surveys_around};

use crate::math::Outcome;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: Option<u32>,
    pub outcome: Outcome,
}

impl Entry {
    fn worth(value: u32) -> Self {
        Self {
            value: Some(value),
            outcome: Outcome::impartial(value > 0),
        }
    }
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

    /// Gives `receive` each entry in turn, until it has had `Enough`.
    pub fn tabulate(&self, budget: &Budget, mut receive: impl FnMut(Place, Entry) -> Flow) -> Flow {
        let (family, last, mut solver) = (&self.family, *self.numbers.end(), Solver::new(budget));
        let position = |place| {
            family
                .position(place)
                .map_err(|cause| Halt::Rule(Box::new(cause)))
        };
        let swept = match &position((last, last))?.parts[..] {
            [part] if family.has_values() && family.is_square() => {
                part.value_table(budget).transpose()?
            }
            _ => None,
        };
        let flow = (0..self.count()).try_for_each(|index| {
            budget.report(index, self.count());
            budget.spend(4)?;
            let place @ (a, b) = self.place(index);
            let entry = match &swept {
                Some(values) => Entry::worth(values[a as usize * (last as usize + 1) + b as usize]),
                None if family.has_values() => Entry::worth(
                    solver
                        .value_of_all(&position(place)?.parts)?
                        .to_u32()
                        .ok_or(Halt::Overflow)?,
                ),
                None => Entry {
                    value: None,
                    outcome: solver.outcome(&position(place)?)?,
                },
            };
            receive(place, entry)
        });
        flow.or_else(|halt| {
            if halt == Halt::Enough {
                Ok(())
            } else {
                Err(halt)
            }
        })
    }
}
