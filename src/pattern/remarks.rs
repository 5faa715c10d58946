//! What there is to notice in a table, as hints that lead towards its formulas.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::clues::growth_of_runs;
use super::{Found, Pattern};
use crate::formula::Term;
use crate::math::Outcome;
use crate::script::{Fold, Function, Numbers, Operator};
use crate::tables::{Line, PeriodReport, Sheet};
use crate::text::{Msg, msg};

const LARGEST_MODULUS: i64 = 6;
/// How many numbers a sentence lists.
const MOST_LISTED: usize = 8;
/// Fewer lines with a period longer than 1 are not worth a remark.
const FEWEST_REPEATING_LINES: usize = 3;

/// One number that is made of all the heaps.
type Quantity = fn(&[i64]) -> Option<i64>;

/// The vaguest come first. `pattern` has its formulas already.
pub fn remarks(
    sheet: &Sheet,
    ignores_order: bool,
    period: Option<&PeriodReport>,
    pattern: &Pattern,
) -> Vec<Msg> {
    let mut remarks = Vec::new();
    if ignores_order {
        remarks.push(msg!("remark-order"));
    }
    let mut outcomes = sheet.entries().map(|(_, entry)| entry.outcome);
    let first = outcomes.next();
    if outcomes.all(|outcome| Some(outcome) == first) {
        remarks.extend(first.map(|outcome| msg!("remark-constant", outcome = outcome.letter())));
    } else if sheet.extent.family.is_grid() {
        remarks.extend(on_remainders(sheet).or_else(|| on_one_quantity(sheet)));
        remarks.extend(on_periods_of_lines(sheet));
    } else {
        remarks.extend(on_a_line(sheet, period));
    }
    if let Some(period) = period
        && !period.of_outcomes
    {
        let [found, certainty] = period.words();
        remarks.push(msg!("remark-values-repeat", found).then(certainty));
    }
    let formulas = [&pattern.wins, &pattern.value, &pattern.recurrence];
    for found in formulas.into_iter().flatten() {
        for remark in on_ingredients(found)
            .into_iter()
            .chain(on_exceptions(found, sheet))
        {
            let is_implied =
                remark == msg!("remark-odd-and-even") && remarks.contains(&msg!("remark-parity"));
            if !is_implied && !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
    remarks
}

/// Whether positions with the same key have the same outcome, and enough of them share their key
/// for that to mean something.
fn depends_only_on<K: Hash + Eq>(sheet: &Sheet, key: impl Fn(&[i64]) -> K) -> bool {
    let mut outcomes: FxHashMap<K, Outcome> = FxHashMap::default();
    let mut count = 0;
    for (index, entry) in sheet.entries() {
        let numbers = sheet.extent.signed_numbers(index);
        let first_outcome = *outcomes.entry(key(&numbers)).or_insert(entry.outcome);
        if first_outcome != entry.outcome {
            return false;
        }
        count += 1;
    }
    2 * outcomes.len() <= count
}

fn on_remainders(sheet: &Sheet) -> Option<Msg> {
    let modulus = (2..=LARGEST_MODULUS).find(|modulus| {
        depends_only_on(sheet, |numbers| -> Numbers {
            numbers.iter().map(|number| number % modulus).collect()
        })
    })?;
    Some(if modulus == 2 {
        msg!("remark-parity")
    } else {
        msg!("remark-remainders", modulus)
    })
}

fn on_one_quantity(sheet: &Sheet) -> Option<Msg> {
    let family = &sheet.extent.family;
    let mut columns = family.names.in_sentences().into_iter().enumerate();
    if let Some((_, name)) =
        columns.find(|&(axis, _)| depends_only_on(sheet, |numbers| numbers[axis]))
    {
        return Some(msg!("remark-depends", quantity = name));
    }
    let spread = |heaps: &[i64]| Some(Fold::Max.apply(heaps)? - Fold::Min.apply(heaps)?);
    let quantities: [(Msg, Quantity); 6] = [
        (msg!("quantity-of-largest"), |heaps| Fold::Max.apply(heaps)),
        (msg!("quantity-of-smallest"), |heaps| Fold::Min.apply(heaps)),
        (msg!("quantity-of-sum"), |heaps| Fold::Sum.apply(heaps)),
        (msg!("quantity-of-difference"), spread),
        (msg!("quantity-of-xor"), |heaps| Fold::Xor.apply(heaps)),
        (msg!("quantity-of-gcd"), |heaps| {
            heaps.iter().copied().reduce(num_integer::gcd)
        }),
    ];
    let start = family.names.list.as_ref().map_or(0, |list| list.start);
    let (quantity, _) = quantities
        .into_iter()
        .find(|(_, of)| depends_only_on(sheet, |numbers| of(&numbers[start..])))?;
    Some(msg!("remark-depends", quantity))
}

/// For two numbers: that the first lines along one of them each repeat.
fn on_periods_of_lines(sheet: &Sheet) -> Option<Msg> {
    let extent = &sheet.extent;
    let [first, second] = &extent.family.names.in_sentences()[..] else {
        return None;
    };
    [(1, first, second), (0, second, first)]
        .into_iter()
        .find_map(|(axis, fixed, moving)| {
            let starts = (0..extent.side(1 - axis)).map(|step| step * extent.count_from(2 - axis));
            let lines = starts.map(|index| Line::through(sheet, index, axis));
            let lines = lines
                .enumerate()
                .skip_while(|(_, line)| line.entries.is_empty())
                .take(MOST_LISTED);
            let periods: Vec<_> = lines
                .map_while(|(step, line)| Some((step, line.period_of_wins()?.length)))
                .collect();
            if periods.iter().filter(|(_, length)| *length > 1).count() < FEWEST_REPEATING_LINES {
                return None;
            }
            let start = extent.range(1 - axis).start() + periods[0].0 as u32;
            let periods = Msg::between(", ", periods.iter().map(|(_, length)| length));
            Some(msg!("remark-lines-repeat", fixed, moving, start, periods))
        })
}

/// For a table of one number.
fn on_a_line(sheet: &Sheet, values: Option<&PeriodReport>) -> Vec<Msg> {
    let line = Line::through(sheet, 0, 0);
    let runs = line.runs();
    let mut remarks = Vec::new();
    match line.period_of_wins().filter(|period| period.length > 1) {
        Some(period) if period.length == 2 && period.start == u64::from(line.first) => {
            remarks.push(msg!("remark-parity"))
        }
        Some(period) => {
            remarks.push(msg!("remark-repeats"));
            // The values' own remark would only say it again.
            if values
                .filter(|report| !report.of_outcomes)
                .and_then(|report| report.period)
                != Some(period)
            {
                remarks.push(msg!(
                    "remark-period",
                    length = period.length,
                    start = period.start
                ));
            }
        }
        None if let Some(factor) = growth_of_runs(&line) => {
            remarks.push(msg!("remark-runs-grow"));
            let lengths = Msg::between(
                ", ",
                runs.iter()
                    .take(runs.len() - 1)
                    .take(2 * MOST_LISTED)
                    .map(|run| run.length()),
            );
            let factor = format!("{factor:.2}")
                .trim_end_matches('0')
                .trim_end_matches('.')
                .to_owned();
            remarks.push(msg!("remark-runs-factor", lengths, factor));
        }
        None => {}
    }
    remarks
}

/// What kinds of thing the formula is made of.
fn on_ingredients(found: &Found) -> Vec<Msg> {
    let subterms = found.formula.term.subterms();
    subterms
        .into_iter()
        .rev()
        .filter_map(on_ingredient)
        .collect()
}

fn on_ingredient(term: &Term) -> Option<Msg> {
    Some(match term {
        Term::Floor(slope, _) => msg!("remark-slope", slope = slope.symbols()),
        Term::Operation(Operator::Xor, _) | Term::Fold(Fold::Xor, _) | Term::Columns(_) => {
            msg!("remark-xor")
        }
        Term::Operation(Operator::BitAnd | Operator::BitOr, _)
        | Term::Function(
            Function::CountOnes
            | Function::TrailingZeros
            | Function::TrailingOnes
            | Function::BitLength,
            _,
        ) => msg!("remark-binary"),
        Term::Operation(Operator::Remainder, sides) if sides[1] == Term::Number(2) => {
            msg!("remark-odd-and-even")
        }
        Term::Operation(Operator::Remainder, _) => msg!("remark-division"),
        Term::Function(Function::Abs, _) => {
            msg!("remark-look-at", quantity = msg!("quantity-of-difference"))
        }
        Term::Function(Function::Gcd, _) => {
            msg!("remark-look-at", quantity = msg!("quantity-of-gcd"))
        }
        Term::Fold(Fold::Max, item) if **item == Term::Item => {
            msg!("remark-look-at", quantity = msg!("quantity-of-largest"))
        }
        Term::Fold(Fold::Min, item) if **item == Term::Item => {
            msg!("remark-look-at", quantity = msg!("quantity-of-smallest"))
        }
        Term::Function(Function::PrimeFactors, _) => msg!("remark-primes"),
        Term::Function(Function::FibonacciFloor, _) => msg!("remark-fibonacci"),
        Term::Count(_) | Term::CountOf(_) => msg!("remark-count"),
        Term::ValueAt(_) => msg!("remark-earlier"),
        _ => return None,
    })
}

fn on_exceptions(found: &Found, sheet: &Sheet) -> Option<Msg> {
    let exceptions = &found.formula.exceptions;
    let name = |numbers: &[i64]| {
        let list = Msg::between(", ", numbers);
        if sheet.extent.family.is_grid() {
            Msg::between("", [Msg::Raw("(".into()), list, Msg::Raw(")".into())])
        } else {
            list
        }
    };
    let mut names: Vec<_> = exceptions
        .iter()
        .take(2 * MOST_LISTED)
        .map(|exception| name(&exception.numbers))
        .collect();
    if names.len() < exceptions.len() {
        names.push(Msg::Raw("…".into()));
    }
    let exceptions = (!names.is_empty()).then(|| Msg::between(", ", names))?;
    Some(if found.formula.term.is_condition() {
        msg!("remark-exceptions-wins", exceptions)
    } else {
        msg!("remark-exceptions-value", exceptions)
    })
}
