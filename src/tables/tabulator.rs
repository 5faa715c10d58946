//! The one loop that solves a family's positions in turn. Long tables, periods, guesses, and the
//! small tables and plots of lessons all come from it.

use std::sync::Arc;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::{CanonicalText, Extent, Row, TableEntry};
use crate::figure::cells::CellLabel;
use crate::math::Outcome;
use crate::math::partizan::{Canonical, Naming, ValueStyle};
use crate::rules::Position;
use crate::solve::Solver;
use crate::work::{Budget, Flow, Halt, until_enough};

/// Building a position and passing on its label costs about this many moves.
const WORK_PER_PLACE: u64 = 4;
/// A rule that fails only after this much work is slow to fail, as one with an endless loop is.
const WORK_OF_SLOW_FAULT: u64 = 1_000_000;
/// After this many slow faults in a row the table ends, or it could take minutes to say nothing.
const MOST_SLOW_FAULTS: u32 = 3;
/// The square around a longer strip would cost far more than the strip.
const LONGEST_STRIP_IN_WIDTHS: u32 = 4;
const LONGEST_NOTATION: usize = 100_000;
/// In characters.
const LONGEST_SYMBOLS: usize = 16;

/// Finds the Grundy value or, if there is none, the outcome of each position of an extent.
pub struct Tabulator<'a> {
    pub(super) extent: &'a Extent,
    wants_grundy: bool,
    wants_canonical: bool,
}

impl<'a> Tabulator<'a> {
    pub fn new(extent: &'a Extent) -> Self {
        Self {
            extent,
            wants_grundy: extent.family.has_grundy_values(),
            wants_canonical: false,
        }
    }

    /// Labels with outcomes only, which a theorem may give far more quickly.
    pub fn outcomes_only(self) -> Self {
        Self {
            wants_grundy: false,
            ..self
        }
    }

    /// Also finds the values of a partizan game in normal play, if `wanted`.
    pub fn with_canonical(self, wanted: bool) -> Self {
        let wants_canonical = wanted && self.extent.family.has_canonical_values();
        Self {
            wants_canonical,
            ..self
        }
    }

    /// Gives `receive` each row in turn, until it has had `Halt::Enough`. One solver serves them
    /// all, so each position is solved from those before it.
    pub fn rows(&self, budget: &Budget, mut receive: impl FnMut(&[u32], Row) -> Flow) -> Flow {
        let mut solver = Solver::new(budget);
        let mut texts = FxHashMap::default();
        let mut slow_faults = 0;
        let whole_table = self.whole_table(budget).transpose()?;
        self.each_position(budget, |numbers| {
            if let Some(values) = &whole_table {
                let side = self.extent.largest() as usize + 1;
                let value = values[numbers[0] as usize * side + numbers[1] as usize];
                return receive(
                    numbers,
                    Row::Solved(entry_of(CellLabel::Grundy(value.into()))?, None),
                );
            }
            let position = match self.extent.family.member(numbers) {
                Ok(position) => position,
                Err(cause) => return receive(numbers, Row::Gap(cause)),
            };
            let spent_before = budget.spent();
            let mut entry = match self.label(&mut solver, &position) {
                Ok(label) => entry_of(label)?,
                Err(Halt::Rule(cause)) if slow_faults < MOST_SLOW_FAULTS => {
                    slow_faults += u32::from(budget.spent() - spent_before > WORK_OF_SLOW_FAULT);
                    return receive(numbers, Row::Failed(*cause));
                }
                Err(halt) => return Err(halt),
            };
            slow_faults = 0;
            let canonical = self.canonical(&mut solver, &position, &mut texts);
            entry.integer = canonical.as_ref().and_then(|canonical| canonical.integer);
            receive(numbers, Row::Solved(entry, canonical))
        })
    }

    /// As `rows`, but it halts at the first position that has no entry.
    pub fn entries(
        &self,
        budget: &Budget,
        mut receive: impl FnMut(&[u32], TableEntry) -> Flow,
    ) -> Flow {
        self.rows(budget, |numbers, row| {
            receive(
                numbers,
                row.entry().map_err(|cause| Halt::rule(cause.clone()))?,
            )
        })
    }

    /// For a small table, whose values may be large. It passes over numbers that are no position,
    /// as half of `chomp _ _` are, and halts where a rule fails.
    pub fn labels(&self, budget: &Budget, mut receive: impl FnMut(&[u32], CellLabel)) -> Flow {
        let mut solver = Solver::new(budget);
        self.each_position(budget, |numbers| {
            if let Ok(position) = self.extent.family.member(numbers) {
                receive(numbers, self.label(&mut solver, &position)?);
            }
            Ok(())
        })
    }

    fn each_position(&self, budget: &Budget, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        let count = self.extent.count();
        until_enough((0..count).try_for_each(|index| {
            budget.report_progress(index, count);
            budget.spend(WORK_PER_PLACE)?;
            visit(&self.extent.numbers(index))
        }))
    }

    fn label(&self, solver: &mut Solver, position: &Position) -> Result<CellLabel, Halt> {
        if !self.wants_grundy {
            return Ok(CellLabel::Outcome(solver.outcome(position)?));
        }
        let value = solver.grundy_of_sum(&position.parts)?;
        Ok(CellLabel::Grundy(value.to_u64().ok_or(Halt::Overflow)?))
    }

    /// `texts` are those of the values met so far.
    fn canonical(
        &self,
        solver: &mut Solver,
        position: &Position,
        texts: &mut FxHashMap<Canonical, Arc<CanonicalText>>,
    ) -> Option<Arc<CanonicalText>> {
        if !self.wants_canonical {
            return None;
        }
        let value = solver
            .budget()
            .within_allowance(|| solver.canonical_in_reach(position))?;
        let text = texts.entry(value).or_insert_with(|| {
            let store = solver.store();
            let symbols = store.written(value, ValueStyle::Symbols, Naming::Usual, LONGEST_SYMBOLS);
            let notation = store.notation(value, LONGEST_NOTATION).ok().flatten();
            Arc::new(CanonicalText {
                integer: notation.as_ref().and_then(|text| text.parse().ok()),
                notation,
                symbols: symbols.to_string(),
            })
        });
        Some(text.clone())
    }

    /// All the values at once, if the game has its own way to a square of them.
    fn whole_table(&self, budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        let family = &self.extent.family;
        if !self.wants_grundy || family.arity != 2 || !family.is_resized() {
            return None;
        }
        let last = self.extent.largest();
        let mut ends = self.extent.ranges.iter().map(|range| *range.end());
        if ends.any(|end| end < last / LONGEST_STRIP_IN_WIDTHS) {
            return None;
        }
        let corner = family.position((last, last)).ok()?;
        let [part] = &corner.parts[..] else {
            return None;
        };
        part.abilities().impartial?.grundy_table(budget)
    }
}

fn entry_of(label: CellLabel) -> Result<TableEntry, Halt> {
    let (grundy, outcome) = match label {
        CellLabel::Grundy(grundy) => {
            let small = u32::try_from(grundy).map_err(|_| Halt::Overflow)?;
            (Some(small), Outcome::impartial(grundy > 0))
        }
        CellLabel::Outcome(outcome) => (None, outcome),
    };
    Ok(TableEntry {
        grundy,
        integer: None,
        outcome,
    })
}
