//! Formulas from the period of a table of one number. They may be far longer than any that a search
//! could reach, and what comes before the period gives their exceptions.

use super::examples::Examples;
use super::fit::{EXCEPTION_COST, Fit};
use super::grammar::Cost;
use crate::formula::{Exception, Formula, Term};
use crate::math::Period;
use crate::script::Operator;
use crate::tables::{Line, PeriodReport};

/// A longer formula would not fit in a guess.
const LONGEST_PERIOD: u64 = 2000;
const MOST_EXCEPTIONS: usize = 1000;
/// P-positions that merely thin out look like a period of 1 with many exceptions. So more than this
/// many are believed only if the values repeat too.
const MOST_UNSUPPORTED_EXCEPTIONS: usize = 3;

/// A period is the plainest account of a table that has one, so only a very short formula beats it.
const COST_OF_A_PERIOD: Cost = 5;
/// What a formula by remainders costs, besides one for each number that it lists.
const COST_BESIDE_ENTRIES: Cost = 4;

/// `report` is the period of the table's values, or of its outcomes if it has none.
pub fn for_value(examples: &Examples, report: Option<&PeriodReport>) -> Option<Fit> {
    let period = report.filter(|report| !report.of_outcomes)?.period?;
    let mut table = answers_by_remainder(examples, period)?;
    let mut term = Term::Lookup(table.clone(), Box::new(remainder(period)));
    if period.saltus > 0 {
        // Each entry goes back to what it would be in the repeat that starts at 0.
        for (remainder, entry) in (0..).zip(&mut table) {
            *entry -= (period.saltus * (first_with(remainder, period) / period.length)) as i64;
        }
        let repeats = Term::Variable(0).with(Operator::Divide, period.length as i64);
        let rise = repeats.with(Operator::Multiply, period.saltus as i64);
        term = rise.with(
            Operator::Add,
            Term::Lookup(table, Box::new(remainder(period))),
        );
    } else if let [only] = table[..] {
        term = Term::Number(only);
    }
    let cost = period.length as Cost + COST_BESIDE_ENTRIES;
    with_exceptions(term, cost, period, examples).map(preferred)
}

pub fn for_wins(examples: &Examples, report: Option<&PeriodReport>) -> Option<Fit> {
    if examples.sheet.extent.family.is_grid() {
        return None;
    }
    let seen = Line::through(examples.sheet, 0, 0).period_of_wins();
    let period = seen
        .or(report.and_then(|report| report.period))
        .filter(|period| period.saltus == 0)?;
    let table = answers_by_remainder(examples, period)?;
    let losing: Vec<i64> = (0..)
        .zip(table)
        .filter(|&(_, wins)| wins == 0)
        .map(|(remainder, _)| remainder)
        .collect();
    let cost = losing.len() as Cost + COST_BESIDE_ENTRIES;
    let term = match losing[..] {
        _ if period.length == 1 => Term::Truth(losing.is_empty()),
        [only] => remainder(period).with(Operator::Unequal, only),
        _ => Term::Among(Box::new(remainder(period)), losing).negated(),
    };
    let fit = with_exceptions(term, cost, period, examples)?;
    let exceptions = fit.formula.exceptions.len();
    // Otherwise the exceptions may follow a rule of their own, and go on ever more thinly.
    if exceptions == 0 || report.is_some_and(|report| !report.of_outcomes) {
        return Some(preferred(fit));
    }
    (period.length > 1 || exceptions <= MOST_UNSUPPORTED_EXCEPTIONS).then_some(fit)
}

fn preferred(fit: Fit) -> Fit {
    Fit {
        cost: fit.cost.min(COST_OF_A_PERIOD),
        ..fit
    }
}

fn remainder(period: Period) -> Term {
    Term::Variable(0).with(Operator::Remainder, period.length as i64)
}

/// The first number of the periodic part that leaves `remainder`.
fn first_with(remainder: u64, period: Period) -> u64 {
    period.start + (remainder + period.length - period.start % period.length) % period.length
}

fn answers_by_remainder(examples: &Examples, period: Period) -> Option<Vec<i64>> {
    if period.length > LONGEST_PERIOD {
        return None;
    }
    let firsts = (0..period.length).map(|remainder| first_with(remainder, period) as i64);
    firsts.map(|number| examples.answer_at(&[number])).collect()
}

/// `None` if `term` fails within the period, as it may beyond a position without an answer.
fn with_exceptions(term: Term, cost: Cost, period: Period, examples: &Examples) -> Option<Fit> {
    let mut formula = Formula::from(term);
    let mut exceptions = Vec::new();
    let mut fitted = 0;
    for example in 0..examples.count() {
        let numbers = examples.numbers(example);
        let number = numbers[0] as u64;
        fitted += usize::from(number < period.start + period.length);
        if examples.agrees(&formula, example) {
            continue;
        }
        if number >= period.start || exceptions.len() == MOST_EXCEPTIONS {
            return None;
        }
        exceptions.push(Exception {
            numbers: numbers.to_vec(),
            answer: examples.answer(example),
        });
    }
    let cost = cost + EXCEPTION_COST * exceptions.len() as Cost;
    formula.exceptions = exceptions;
    Some(Fit {
        formula,
        cost,
        fitted,
        tested: examples.count() - fitted,
    })
}
