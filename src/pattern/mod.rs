//! Finding the pattern of a table: what there is to notice, and the shortest formulas for who wins
//! and for the value. Nothing here knows a particular game, and nothing that it finds is a proof.
//!
//! | file | job |
//! |---|---|
//! | `examples` | the table's answers, divided into those to fit and those to test |
//! | `grammar`, `clues` | what terms are made of, and what each piece costs |
//! | `terms` | every term up to a cost, one for each way of behaving on a sample |
//! | `conditions`, `cover` | the comparisons of those terms, and their combinations |
//! | `values` | a term, or a choice between two, for the value |
//! | `fit`, `growing_sample` | searching on a sample, and adding to it what refutes a candidate |
//! | `periodic` | formulas from a period |
//! | `remarks` | the hints |
//! | `programs` | a formula or a guess as a program |

mod clues;
mod conditions;
mod cover;
mod examples;
mod fit;
mod grammar;
mod growing_sample;
mod periodic;
mod programs;
mod remarks;
mod terms;
#[cfg(test)]
pub mod tests;
mod values;

use std::time::Duration;

use crate::formula::{Formula, Solution, Term, Variables};
use crate::script::Operator;
use crate::tables::{Guess, PeriodReport, Predictor, Sheet};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};
use examples::{Examples, Sought};
use fit::{Fit, FormulaSearch, Goal};
use grammar::{Grammar, JOIN_COST, cost_of_number};
pub use programs::{program_for, solution_from_guess};

/// How long a user is kept waiting. A search that ends by its own bounds takes less.
pub const SEARCH_TIME: Duration = Duration::from_millis(4500);
/// At how many positions a formula is also worked out as a guess.
const POSITIONS_TRIED_AS_GUESS: usize = 300;

/// What has been found out about a table.
pub struct Pattern {
    /// Hints, from the vaguest to the most telling. None gives a formula away.
    pub remarks: Vec<Msg>,
    /// True where the player to move wins.
    pub wins: Option<Found>,
    pub value: Option<Found>,
    /// Where there is no formula for the value: one in terms of an earlier value.
    pub recurrence: Option<Found>,
    /// Whether the table has values, for which a formula could have been found.
    pub has_values: bool,
    /// Whether time or memory ended the search.
    pub was_cut_short: bool,
    variables: Variables,
    is_impartial: bool,
}

/// A formula that holds on the whole table.
pub struct Found {
    pub formula: Formula,
    /// The formula as a guess.
    pub text: String,
    /// At how many positions it was fitted, and at how many others it then held.
    pub fitted: usize,
    pub tested: usize,
}

impl Found {
    pub fn evidence(&self) -> Msg {
        msg!(
            "pattern-evidence",
            fitted = self.fitted,
            tested = self.tested
        )
    }
}

/// A sentence, which leads into a formula if one was found.
pub struct Conclusion<'a> {
    pub lead: Msg,
    pub found: Option<&'a Found>,
}

/// Studies the solved positions of `sheet`. It fails only if it is stopped: when its time or memory
/// runs out, it gives what it has.
pub fn find_pattern(sheet: &Sheet, budget: &Budget) -> Result<Pattern, Halt> {
    let family = &sheet.extent.family;
    let is_impartial = family.sample.is_impartial();
    let period = period_of(sheet);
    let ignores_order = sheet.ignores_order();
    let grammar = Grammar::of(sheet, ignores_order);
    let examples_for = |sought: Sought| {
        let examples = Examples::of(sheet, sought)?;
        Some(if ignores_order {
            examples.in_any_order()
        } else {
            examples
        })
    };
    let values = examples_for(Sought::Value);
    let outcomes = examples_for(Sought::Wins);
    let mut search = FormulaSearch::new(&grammar, budget);

    // Who wins matters most, so its quick search comes first, and its long one before the value's.
    let mut wins = outcomes
        .as_ref()
        .map(|examples| Goal::condition(examples, periodic::for_wins(examples, period.as_ref())));
    let mut value = values
        .as_ref()
        .map(|examples| Goal::value(examples, periodic::for_value(examples, period.as_ref())));
    for effort in fit::EFFORTS {
        for goal in [&mut wins, &mut value].into_iter().flatten() {
            search.improve(goal, effort)?;
        }
        if is_impartial
            && let Some(wins) = &mut wins
            && let Some(fit) = value.as_ref().and_then(|goal| goal.best.as_ref())
        {
            wins.offer(as_condition(fit));
        }
    }
    let value = value.and_then(|goal| goal.best);
    let mut recurrence = None;
    if let Some(examples) = &values
        && value.is_none()
        && family.names.list.is_none()
        && is_impartial
    {
        recurrence = search.recurrence(examples)?;
    }

    let variables = Variables::of(family);
    let found = |fit: Option<Fit>| confirmed(fit?, sheet, &variables, budget);
    let mut pattern = Pattern {
        remarks: Vec::new(),
        wins: found(wins.and_then(|goal| goal.best)),
        value: found(value),
        recurrence: found(recurrence),
        has_values: values.is_some(),
        was_cut_short: search.was_cut_short,
        variables,
        is_impartial,
    };
    pattern.remarks = remarks::remarks(sheet, ignores_order, period.as_ref(), &pattern);
    Ok(pattern)
}

/// For a table of one number: the period as far as it goes.
fn period_of(sheet: &Sheet) -> Option<PeriodReport> {
    if sheet.extent.family.is_grid() {
        return None;
    }
    Some(PeriodReport::of_sheet(sheet)).filter(|report| report.period.is_some())
}

/// The mover wins an impartial game exactly where its value is not 0.
fn as_condition(value: &Fit) -> Fit {
    let mut fit = value.clone();
    fit.formula.term = fit.formula.term.with(Operator::Unequal, 0);
    for exception in &mut fit.formula.exceptions {
        exception.answer = i64::from(exception.answer != 0);
    }
    fit.cost += JOIN_COST + cost_of_number(0);
    fit
}

/// `None` if the formula's text means something else as a guess, as it would under a script that
/// has its own `gcd`.
fn confirmed(fit: Fit, sheet: &Sheet, variables: &Variables, budget: &Budget) -> Option<Found> {
    let text = fit.formula.as_guess(variables);
    let guess = Guess::read(&text, &sheet.extent.family).ok()?;
    // The search may have used up its time.
    let budget = budget.sibling_with_time(SEARCH_TIME);
    let mut predictor = Predictor::new(&guess, &sheet.extent, &budget);
    for (index, entry) in sheet.entries().take(POSITIONS_TRIED_AS_GUESS) {
        let answer = predictor.predict(&sheet.extent.numbers(index)).ok()?;
        if !answer.holds_of(entry) {
            return None;
        }
    }
    Some(Found {
        formula: fit.formula,
        text,
        fitted: fit.fitted,
        tested: fit.tested,
    })
}

impl Pattern {
    /// `None` unless a formula was found that says who wins.
    pub fn solution(&self) -> Option<Solution> {
        let formula = |found: Option<&Found>| found.map(|found| found.formula.clone());
        let solution = Solution {
            variables: self.variables.clone(),
            // That a partizan position is N is not enough to say who wins it.
            wins: formula(self.wins.as_ref()).filter(|_| self.is_impartial),
            value: formula(self.value.as_ref().or(self.recurrence.as_ref())),
            is_impartial: self.is_impartial,
        };
        (solution.wins.is_some() || solution.value.is_some()).then_some(solution)
    }

    /// What follows the hints: for who wins and for the value, the formula or that there is none.
    pub fn conclusions(&self) -> Vec<Conclusion<'_>> {
        let is_never = |found: &Found| found.formula == Term::Truth(false).into();
        let (lead, found) = match &self.wins {
            None => (msg!("pattern-no-wins"), None),
            Some(found) if is_never(found) => (msg!("pattern-never-n"), None),
            Some(found) if self.is_impartial => (msg!("pattern-wins"), Some(found)),
            Some(found) => (msg!("pattern-wins-partizan"), Some(found)),
        };
        let mut conclusions = vec![Conclusion { lead, found }];
        let lead = match (&self.value, &self.recurrence) {
            (Some(_), _) => msg!("pattern-value"),
            (None, Some(_)) => msg!("pattern-recurrence"),
            (None, None) => msg!("pattern-no-value"),
        };
        if self.has_values {
            conclusions.push(Conclusion {
                lead,
                found: self.value.as_ref().or(self.recurrence.as_ref()),
            });
        }
        conclusions
    }

    /// What the conclusions are worth.
    pub fn caveat(&self) -> Msg {
        if self.wins.is_some() || self.solution().is_some() {
            msg!("pattern-not-proof")
        } else if self.was_cut_short {
            msg!("pattern-cut-short")
        } else {
            msg!("pattern-try")
        }
    }
}
