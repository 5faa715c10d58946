//! The outcomes that a claim is tested against.

use super::{Clue, GuessStep};
use crate::math::Outcome;
use crate::rules::{Chart, Position};
use crate::solve::Solver;
use crate::tables::{MOST_VARIABLES, Survey, SurveyTable};
use crate::work::Halt;

/// One position of the family, and whether the player to move loses it.
pub(super) struct Sample {
    pub numbers: Vec<u32>,
    pub position: Position,
    pub loses: bool,
}

/// Every position within the step's range.
pub(super) struct Evidence {
    /// The smallest first: by the sum of their numbers.
    pub samples: Vec<Sample>,
    /// The part that the learner is shown.
    pub table: Option<SurveyTable>,
}

impl Evidence {
    pub fn gather(guess: &GuessStep, solver: &mut Solver) -> Result<Self, Halt> {
        let mut samples = Vec::new();
        for numbers in all_numbers(guess) {
            let mut padded = [0; MOST_VARIABLES];
            padded[..numbers.len()].copy_from_slice(&numbers);
            // Some numbers make no position, as in `chomp 1 2`.
            let Ok(position) = guess.family.member(&padded[..guess.family.arity]) else {
                continue;
            };
            let loses = solver.outcome(&position)? == Outcome::P;
            samples.push(Sample {
                numbers,
                position,
                loses,
            });
        }
        let table = match guess.clue {
            Clue::Table(to) => {
                let survey = Survey {
                    family: guess.family.clone(),
                    chart: Chart::Outcomes,
                    to,
                    slice: 0,
                };
                let mut table = survey.labels(solver.budget())?;
                let is_strip = survey.is_strip();
                let is_claimed = |(a, b)| a >= guess.from && (is_strip || b >= guess.from);
                table.cells.retain(|cell| is_claimed(cell.at));
                Some(table)
            }
            Clue::Card(_) => None,
        };
        Ok(Self { samples, table })
    }

    /// The smallest sample of which `says_loses` is wrong.
    pub fn refute(
        &self,
        mut says_loses: impl FnMut(&[u32]) -> Result<bool, Halt>,
    ) -> Result<Option<&Sample>, Halt> {
        for sample in &self.samples {
            if says_loses(&sample.numbers)? != sample.loses {
                return Ok(Some(sample));
            }
        }
        Ok(None)
    }

    pub fn has_both_outcomes(&self) -> bool {
        let has = |loses| self.samples.iter().any(|sample| sample.loses == loses);
        has(true) && has(false)
    }
}

/// Every list of numbers within the step's range, the smallest first.
fn all_numbers(guess: &GuessStep) -> Vec<Vec<u32>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..guess.family.arity {
        let mut longer = Vec::new();
        for list in &lists {
            for number in guess.from..=guess.up_to {
                longer.push([list, &[number][..]].concat());
            }
        }
        lists = longer;
    }
    lists.sort_by_key(|list| list.iter().sum::<u32>());
    lists
}
