//! What a table gives away before any search: its periods, and how its runs grow. The grammar takes
//! pieces from these that would otherwise be out of its reach.

use crate::formula::Term;
use crate::math::Outcome;
use crate::script::{Fold, Operator};
use crate::tables::{Line, Sheet};

const MOST_SUGGESTED_NUMBERS: usize = 3;
/// Ratios that differ by less than this share count as one factor.
const GROWTH_TOLERANCE: f64 = 0.12;
const LEAST_GROWTH: f64 = 1.25;
/// How many of the last ratios must agree.
const RATIOS_COMPARED: usize = 3;
/// One ratio alone could be chance, unless it is a whole number of at least this.
const LEAST_LONE_RATIO: f64 = 4.0;

/// The factor by which the distance grows from one run of P-positions to the next, if it is steady.
pub fn growth_of_runs(line: &Line) -> Option<f64> {
    let runs = line.runs();
    // The first run may have been cut short by the table's start.
    let losing = runs.iter().skip(1).filter(|run| run.outcome == Outcome::P);
    let starts: Vec<_> = losing.map(|run| f64::from(*run.numbers.start())).collect();
    let ratios: Vec<_> = starts
        .windows(3)
        .map(|three| (three[2] - three[1]) / (three[1] - three[0]))
        .collect();
    let factor = *ratios.last()?;
    let is_steady = ratios
        .iter()
        .rev()
        .take(RATIOS_COMPARED)
        .all(|ratio| (ratio / factor - 1.0).abs() < GROWTH_TOLERANCE);
    let is_telling = ratios.len() > 1 || (factor >= LEAST_LONE_RATIO && factor.fract() == 0.0);
    (is_steady && is_telling && factor >= LEAST_GROWTH).then_some(factor)
}

/// If the values along an edge of the table repeat: the XOR of those values over all the heaps,
/// which is the answer wherever the heaps are a sum.
pub fn xor_of_periodic_heaps(sheet: &Sheet) -> Option<Term> {
    let family = &sheet.extent.family;
    let line = Line::through(sheet, 0, family.arity - 1);
    let period = line
        .period()
        .filter(|period| period.start == 0 && period.saltus == 0)?;
    let values = line
        .entries
        .iter()
        .take(period.length as usize)
        .map(|entry| entry.value());
    let values: Vec<_> = values.collect::<Option<_>>()?;
    let value_of = |heap: Term| {
        let remainder = heap.with(Operator::Remainder, period.length as i64);
        Term::Lookup(values.clone(), Box::new(remainder))
    };
    if family.names.list.is_some() {
        return Some(Term::Fold(Fold::Xor, Box::new(value_of(Term::Item))));
    }
    let [a, b] = [0, 1].map(|index| value_of(Term::Variable(index)));
    family.is_grid().then(|| a.with(Operator::Xor, b))
}

/// Numbers to divide by: the periods along the table's edges, and the script's constants.
pub fn suggested_numbers(sheet: &Sheet) -> Vec<i64> {
    let family = &sheet.extent.family;
    let mut numbers = Vec::new();
    for axis in 0..family.arity {
        let line = Line::through(sheet, 0, axis);
        let periods = [line.period(), line.period_of_wins()].into_iter().flatten();
        numbers.extend(periods.map(|period| period.length as i64));
    }
    for part in family
        .sample
        .parts
        .iter()
        .take(2)
        .filter(|_| family.is_resized())
    {
        let own: Vec<i64> = match part.abilities().scripted {
            Some(scripted) => scripted
                .program()
                .settable
                .iter()
                .map(|constant| constant.number)
                .collect(),
            // A rule's own number stands in its head, as in `bash(12)`.
            None => part.head().split(['(', ')']).flat_map(str::parse).collect(),
        };
        numbers.extend(
            own.into_iter()
                .flat_map(|number| [number, number.saturating_add(1)]),
        );
    }
    let mut suggested = Vec::new();
    for number in numbers {
        if number > 2 && !suggested.contains(&number) {
            suggested.push(number);
        }
    }
    suggested.truncate(MOST_SUGGESTED_NUMBERS);
    suggested
}
