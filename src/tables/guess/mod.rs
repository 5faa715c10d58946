//! Testing a formula against a table.

mod report;

use num_traits::ToPrimitive;

pub use report::{GuessReport, GuessedAnswer, TestedPosition};

use super::family::program_of;
use super::names::{Binding, Source};
use super::{Coordinates, Extent, Family, Row, Tabulator};
use crate::script::{Evaluation, Expression, KnownValues, ScriptFailure, Variable};
use crate::solve::Solver;
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt};

/// A value that a guess has asked for, with the room that its table's doubling needs.
const KNOWN_VALUE_BYTES: usize = 120;
const LONGEST_QUOTED_CALL: usize = 40;

/// A formula in a family's names. It gives a value, or whether the mover wins.
pub struct Guess {
    pub expression: Expression,
}

/// How many counterexamples a test looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Smallest,
    All,
}

impl Guess {
    /// The guess, or why `text` does not compile.
    pub fn read(text: &str, family: &Family) -> Result<Self, Msg> {
        let expression = Expression::compile(text, family.program())?;
        Ok(Self { expression })
    }

    /// Looks through `extent` for counterexamples. It passes over positions that have no entry.
    pub fn test(
        &self,
        extent: &Extent,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<GuessReport, Halt> {
        let mut predictor = Predictor::new(self, extent, budget);
        // Partizan values are slow to find, and a condition has no use for them.
        let first_answer = predictor.predict(&extent.numbers(0));
        let is_condition = matches!(first_answer, Ok(GuessedAnswer::MoverWins(_)));
        let mut report = GuessReport::new(wanted);
        let tabulator = Tabulator::new(extent).with_canonical(!is_condition);
        let flow = tabulator.rows(budget, |numbers, row| {
            if report.is_unaffected_by(numbers) {
                return report.stop_if_none_smaller_follows(numbers);
            }
            match row {
                Row::Solved(entry, canonical) => {
                    let prediction = predictor.predict(numbers)?;
                    let lacks_value = entry.grundy.is_none() && canonical.is_none();
                    if lacks_value && matches!(prediction, GuessedAnswer::Value(_)) {
                        return Err(Halt::Allowance);
                    }
                    let tested = TestedPosition {
                        numbers: numbers.into(),
                        prediction,
                        entry,
                        canonical,
                    };
                    report.record(extent, tested);
                }
                Row::Failed(cause) => {
                    report.fault.get_or_insert(cause);
                }
                Row::Gap(_) => {}
            }
            Ok(())
        });
        report.finish(flow)
    }
}

/// Works out a guess at one position after another.
pub struct Predictor<'a> {
    guess: &'a Guess,
    extent: &'a Extent,
    /// For the guess's calls of `value`.
    solver: Solver<'a>,
    values: KnownValues,
}

impl<'a> Predictor<'a> {
    pub fn new(guess: &'a Guess, extent: &'a Extent, budget: &'a Budget) -> Self {
        Self {
            guess,
            extent,
            solver: Solver::new(budget),
            values: KnownValues::default(),
        }
    }

    /// A guess that cannot be worked out is a `Halt::Guess`.
    pub fn predict(&mut self, numbers: &[u32]) -> Result<GuessedAnswer, Halt> {
        self.evaluate(numbers).map_err(|failure| match failure {
            ScriptFailure::Halt(halt) => halt,
            ScriptFailure::Fault(cause) => Halt::Guess(Box::new(msg!(
                "guess-fails",
                place = self.extent.name(numbers),
                cause
            ))),
        })
    }

    fn evaluate(&mut self, numbers: &[u32]) -> Result<GuessedAnswer, ScriptFailure> {
        let family = &self.extent.family;
        let variables = variables_at(family, numbers);
        // Where a constant is left open, each position has a script of its own.
        let has_own_script = family.program().is_some() && !family.is_resized();
        let member = has_own_script
            .then(|| family.member(numbers).ok())
            .flatten();
        let program = program_of(member.as_ref().unwrap_or(&family.sample));
        let budget = self.solver.budget();
        let expression = &self.guess.expression;
        loop {
            let evaluation = expression.evaluate(&variables, program, &mut self.values, budget)?;
            match evaluation {
                Evaluation::Truth(wins) => return Ok(GuessedAnswer::MoverWins(wins)),
                Evaluation::Number(value) if family.sample.has_value() => {
                    return Ok(GuessedAnswer::Value(value));
                }
                Evaluation::Number(_) => return Err(ScriptFailure::Fault(msg!("guess-no-values"))),
                Evaluation::Other => return Err(ScriptFailure::Fault(msg!("guess-kind"))),
                Evaluation::NeedsValue(other) => {
                    budget
                        .hold(KNOWN_VALUE_BYTES)
                        .map_err(ScriptFailure::Halt)?;
                    let value = self.true_value(&other)?;
                    self.values.insert(other, value);
                }
            }
        }
    }

    /// What `value` gives for these numbers.
    fn true_value(&mut self, numbers: &[i64]) -> Result<i64, ScriptFailure> {
        let fault = |cause: Msg| {
            let texts: Vec<_> = numbers.iter().map(i64::to_string).collect();
            let numbers = abridge(&texts.join(", "), LONGEST_QUOTED_CALL);
            ScriptFailure::Fault(msg!("guess-value-fails", numbers, cause))
        };
        let sizes: Option<Coordinates> = numbers.iter().map(ToPrimitive::to_u32).collect();
        let sizes = sizes.ok_or_else(|| fault(msg!("guess-value-range", most = u32::MAX)))?;
        let position = self.extent.family.member(&sizes).map_err(fault)?;
        if !position.has_value() {
            return Err(fault(msg!("guess-value-none")));
        }
        let value = if position.is_impartial() {
            self.solver
                .grundy_of_sum(&position.parts)
                .map(|grundy| grundy.to_i64())
        } else {
            self.solver.canonical(&position.parts).map(|value| {
                let number = self.solver.store().number(value)?;
                number
                    .numerator()
                    .to_i64()
                    .filter(|_| number.exponent() == 0)
            })
        };
        value
            .map_err(ScriptFailure::Halt)?
            .ok_or_else(|| fault(msg!("guess-value-not-whole")))
    }
}

fn variables_at<'a>(family: &'a Family, numbers: &[u32]) -> Vec<(&'a str, Variable)> {
    let number = |source: &Source| source.at(numbers);
    let mut variables = Vec::new();
    for (name, binding) in &family.names.bindings {
        let variable = match binding {
            Binding::Number(source) => Variable::Number(number(source)),
            Binding::List(sources) => Variable::List(sources.iter().map(number).collect()),
        };
        variables.push((name.as_str(), variable));
    }
    variables
}
