//! The period of a game's values, and whether a theorem proves it.

use super::{Extent, Family, Line, Sheet, TableEntry, Tabulator};
use crate::math::{Outcome, Period};
use crate::rules::PeriodicTheory;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// Where a proof is first tried. Without a theorem, a game is followed this far unasked.
const FIRST_LOOK: u32 = 1000;
/// How far a game is followed unasked, if a theorem could yet prove its period.
const LAST_LOOK: u32 = 128_000;
/// What a term takes while it is kept and searched.
const TERM_BYTES: usize = 12;

/// What a search for a period found.
#[derive(Clone, Debug)]
pub struct PeriodReport {
    /// `None` if the values show no convincing period.
    pub period: Option<Period>,
    /// The theorem that proves it. `None` if it has only been seen.
    pub proof: Option<Msg>,
    /// The largest number that was solved.
    pub checked_to: u64,
    /// The outcomes were looked at, since the game has no values.
    pub of_outcomes: bool,
    /// What ended the search early.
    pub halt: Option<Halt>,
}

/// Follows a family of one number until its period is proved, or as far as `to`. A halt of the
/// budget is no error: the report is then of what was solved in time.
pub fn find_period(family: &Family, to: Option<u32>, budget: &Budget) -> Result<PeriodReport, Msg> {
    if family.is_grid() {
        return Err(msg!("period-one-number"));
    }
    let theory = theory_of(family);
    let unasked = if theory.is_some() {
        LAST_LOOK
    } else {
        FIRST_LOOK
    };
    let extent = Extent::new(family.clone(), &[0], &[to.unwrap_or(unasked)])?;

    let mut terms = Vec::new();
    let mut next_look = FIRST_LOOK;
    let flow = Tabulator::new(&extent).entries(budget, |numbers, entry| {
        budget.hold(TERM_BYTES)?;
        terms.push(term(entry));
        // A try goes through all the terms, so it is made only when their number has doubled.
        if numbers[0] == next_look {
            next_look = next_look.saturating_mul(2);
            if proved_period(theory, &terms).is_some() {
                return Err(Halt::Enough);
            }
        }
        Ok(())
    });
    let halt = match flow {
        Err(Halt::Rule(cause)) => return Err(*cause),
        flow => flow.err(),
    };

    let mut report = PeriodReport::of_terms(&terms, family.first.into(), theory, family);
    report.halt = halt.filter(|_| report.proof.is_none());
    Ok(report)
}

/// The theorem that could prove a period of the family's Grundy values, if it has both.
fn theory_of(family: &Family) -> Option<&dyn PeriodicTheory> {
    // The theorems speak of the heaps 0, 1, 2, … under one rule, which `bash(_) 10` is not.
    if !family.has_grundy_values() || !family.is_resized() {
        return None;
    }
    family.only_part()?.abilities().periodic
}

/// An entry's Grundy value or, if it has none, a number that stands for its outcome.
pub(super) fn term(entry: TableEntry) -> u32 {
    match entry.grundy {
        Some(grundy) => grundy,
        None if entry.outcome == Outcome::P => 0,
        None => 1 + entry.outcome as u32,
    }
}

fn proved_period(theory: Option<&dyn PeriodicTheory>, terms: &[u32]) -> Option<Period> {
    let theory = theory?;
    Period::proved(terms, |period| Some(theory.proof(period)?.values_needed))
}

/// The period that `terms` show, where the first of them belongs to the number `first`.
pub(super) fn observed_period(terms: &[u32], first: u64) -> Option<Period> {
    let period = Period::observed(terms)?;
    Some(Period {
        start: period.start + first,
        ..period
    })
}

impl PeriodReport {
    /// The period of a table of one number, from its cells alone.
    pub fn of_sheet(sheet: &Sheet) -> Self {
        let family = &sheet.extent.family;
        let line = Line::through(sheet, 0, 0);
        let terms: Vec<_> = line.entries.iter().copied().map(term).collect();
        // The theorems count from the heap of 0.
        let theory = theory_of(family).filter(|_| line.first == 0);
        Self::of_terms(&terms, line.first.into(), theory, family)
    }

    /// The first of `terms` belongs to the number `first`.
    fn of_terms(
        terms: &[u32],
        first: u64,
        theory: Option<&dyn PeriodicTheory>,
        family: &Family,
    ) -> Self {
        let proved = proved_period(theory, terms);
        let proof = proved.and_then(|period| theory?.proof(period));
        Self {
            period: proved.or_else(|| observed_period(terms, first)),
            proof: proof.map(|proof| proof.statement),
            checked_to: (first + terms.len() as u64).saturating_sub(1),
            of_outcomes: !family.has_grundy_values(),
            halt: None,
        }
    }

    /// What was found, and how sure that is.
    pub fn words(&self) -> [Msg; 2] {
        let n = self.checked_to;
        let Some(Period {
            length,
            start,
            saltus,
        }) = self.period
        else {
            return [msg!("period-none", n), msg!("period-maybe-later")];
        };
        let found = if self.of_outcomes {
            msg!("period-outcomes", length, start)
        } else if saltus > 0 {
            msg!("period-saltus", length, start, saltus)
        } else {
            msg!("period-found", length, start)
        };
        let certainty = match &self.proof {
            Some(proof) => msg!("period-proved").then(proof.clone()),
            None => msg!("period-seen", n),
        };
        [found, certainty]
    }
}
