//! The one loop that solves a family's positions in turn. Long tables, periods, guesses, and the
//! small tables and plots of lessons all come from it.

use num_traits::ToPrimitive;

use super::{Extent, Place};
use crate::figure::cells::CellLabel;
use crate::rules::Position;
use crate::solve::Solver;
use crate::work::{Budget, Flow, Halt, until_enough};

/// Building a position and passing on its label costs about this many moves.
const WORK_PER_PLACE: u64 = 4;

/// Labels each place of an extent with its Grundy value or, if it has none, with its outcome.
pub struct Tabulator<'a> {
    extent: &'a Extent,
    wants_grundy: bool,
    skips_gaps: bool,
}

impl<'a> Tabulator<'a> {
    pub fn new(extent: &'a Extent) -> Self {
        Self {
            extent,
            wants_grundy: extent.family.has_grundy_values(),
            skips_gaps: false,
        }
    }

    /// Labels with outcomes only, which a theorem may give far more quickly.
    pub fn outcomes_only(self) -> Self {
        Self {
            wants_grundy: false,
            ..self
        }
    }

    /// Passes over places that are no position, as half of `chomp _ _` are, rather than halt there.
    pub fn skipping_gaps(self) -> Self {
        Self {
            skips_gaps: true,
            ..self
        }
    }

    /// Gives `receive` each label in turn, until it has had `Halt::Enough`. One solver serves them
    /// all, so each position is solved from those before it.
    pub fn run(&self, budget: &Budget, mut receive: impl FnMut(Place, CellLabel) -> Flow) -> Flow {
        let mut solver = Solver::new(budget);
        let whole_table = self.whole_table(budget).transpose()?;
        let side = *self.extent.numbers.end() as usize + 1;
        let count = self.extent.count();
        until_enough((0..count).try_for_each(|index| {
            budget.report_progress(index, count);
            budget.spend(WORK_PER_PLACE)?;
            let place = self.extent.place(index);
            if let Some(values) = &whole_table {
                let value = values[place.0 as usize * side + place.1 as usize];
                return receive(place, CellLabel::Grundy(value.into()));
            }
            match self.extent.family.position(place) {
                Ok(position) => receive(place, self.label(&mut solver, &position)?),
                Err(_) if self.skips_gaps => Ok(()),
                Err(cause) => Err(Halt::Rule(Box::new(cause))),
            }
        }))
    }

    fn label(&self, solver: &mut Solver, position: &Position) -> Result<CellLabel, Halt> {
        if !self.wants_grundy {
            return Ok(CellLabel::Outcome(solver.outcome(position)?));
        }
        let value = solver.grundy_of_sum(&position.parts)?;
        Ok(CellLabel::Grundy(value.to_u64().ok_or(Halt::Overflow)?))
    }

    /// All the values at once, if the game has its own way to a square of them.
    fn whole_table(&self, budget: &Budget) -> Option<Result<Vec<u32>, Halt>> {
        let family = &self.extent.family;
        if !self.wants_grundy || family.arity != 2 || !family.is_resized() {
            return None;
        }
        let last = *self.extent.numbers.end();
        let corner = family.position((last, last)).ok()?;
        let [part] = &corner.parts[..] else {
            return None;
        };
        part.abilities().impartial?.grundy_table(budget)
    }
}
