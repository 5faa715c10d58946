//! The strip or grid of a `Label` step: which cells are filled, and why each has its label.

use serde::Deserialize;

use crate::figure::cells::CellLabel;
use crate::math::Outcome;
use crate::rules::MOST_PARTS_DRAWN;
use crate::tables::{Place, SurveyTable};
use crate::text::{Msg, msg};

/// The brushes run from 0 to a Grundy value between these, before any larger ones that are needed.
const LEAST_TOP_BRUSH: u64 = 5;
const GREATEST_TOP_BRUSH: u64 = 31;

/// What the learner writes, as the author names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum LabelMethod {
    /// P or N in each cell.
    #[default]
    Outcomes,
    /// A Grundy value in each cell.
    Values,
    /// Only P. Each P-position marks the cells that can move to it as N.
    Sieve,
}

/// A table that is being filled in. A cell only ever shows its true label.
#[derive(Clone)]
pub struct Labelling {
    pub table: SurveyTable,
    /// For each of the table's cells, whether its label is shown.
    pub filled: Vec<bool>,
    pub method: LabelMethod,
    /// What a click writes.
    pub brush: CellLabel,
}

impl Labelling {
    /// The cells whose numbers are at most `given` are filled in.
    pub fn new(table: SurveyTable, given: Option<u32>, method: LabelMethod) -> Self {
        let brush = match method {
            LabelMethod::Values => CellLabel::Grundy(0),
            LabelMethod::Outcomes | LabelMethod::Sieve => CellLabel::Outcome(Outcome::P),
        };
        let mut labelling = Self {
            filled: vec![false; table.cells.len()],
            table,
            method,
            brush,
        };
        for index in 0..labelling.filled.len() {
            let (x, y) = labelling.table.cells[index].at;
            let is_given = given.is_some_and(|given| x.max(y) <= given);
            if is_given || labelling.escapes_sieve(index) {
                labelling.fill(index);
            }
        }
        labelling
    }

    /// The sieve would never reach a win that has no P-position in the table to move to.
    fn escapes_sieve(&self, index: usize) -> bool {
        let cells = &self.table.cells;
        let options = &cells[index].options;
        self.method == LabelMethod::Sieve
            && !cells[index].loses()
            && !options.iter().any(|&option| cells[option].loses())
    }

    /// The labels to choose from.
    pub fn brushes(&self) -> Vec<CellLabel> {
        match self.method {
            LabelMethod::Sieve => Vec::new(),
            LabelMethod::Outcomes => vec![
                CellLabel::Outcome(Outcome::P),
                CellLabel::Outcome(Outcome::N),
            ],
            LabelMethod::Values => self.grundy_brushes(),
        }
    }

    /// A few more than are needed, so that the list gives nothing away.
    fn grundy_brushes(&self) -> Vec<CellLabel> {
        let mut largest = 0;
        for cell in &self.table.cells {
            if let CellLabel::Grundy(grundy) = cell.label {
                largest = grundy.max(largest);
            }
        }
        let top = u64::clamp(largest + 1, LEAST_TOP_BRUSH, GREATEST_TOP_BRUSH);
        let mut brushes: Vec<_> = (0..=top).map(CellLabel::Grundy).collect();
        for cell in &self.table.cells {
            if !brushes.contains(&cell.label) {
                brushes.push(cell.label);
            }
        }
        brushes
    }

    pub fn is_done(&self) -> bool {
        self.filled.iter().all(|&filled| filled)
    }

    /// Shows a cell's label and, in a sieve, the labels that follow from it.
    pub fn fill(&mut self, index: usize) {
        self.filled[index] = true;
        if self.method == LabelMethod::Sieve && self.table.cells[index].loses() {
            for (cell, filled) in self.table.cells.iter().zip(&mut self.filled) {
                *filled |= cell.options.contains(&index);
            }
        }
    }

    fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.filled.len()).filter(move |&index| !self.filled[index])
    }

    /// A blank cell whose options are all labelled, or else any blank cell.
    pub fn next_ready(&self) -> Option<usize> {
        let is_ready = |index: usize| {
            let options = &self.table.cells[index].options;
            options.iter().all(|&option| self.filled[option])
        };
        self.blanks()
            .find(|&index| is_ready(index))
            .or_else(|| self.blanks().next())
    }

    /// The cell that a presenter fills next. A sieve goes from one P-position to the next.
    pub fn next_to_present(&self) -> Option<usize> {
        if self.method == LabelMethod::Sieve
            && let Some(index) = self.blanks().find(|&index| self.table.cells[index].loses())
        {
            return Some(index);
        }
        self.next_ready()
    }

    /// Writes the brush in a cell that is blank, or says why it does not belong there.
    pub fn label(&mut self, at: Place) -> Result<(), Msg> {
        let Some(index) = self.table.index_of(at) else {
            return Ok(());
        };
        if self.filled[index] {
            return Ok(());
        }
        if self.table.cells[index].label != self.brush {
            return Err(self.reason(index));
        }
        self.fill(index);
        Ok(())
    }

    /// Why a cell has its label, from the labels already shown.
    pub fn reason(&self, index: usize) -> Msg {
        let SurveyTable { survey, cells } = &self.table;
        let cell = &cells[index];
        let name = survey.name(cell.at);
        let known: Vec<_> = cell
            .options
            .iter()
            .filter(|&&option| self.filled[option])
            .map(|&option| &cells[option])
            .collect();

        // One move to a P-position settles an outcome. Any other reason needs every option.
        if matches!(cell.label, CellLabel::Outcome(_))
            && let Some(losing) = known.iter().find(|option| option.loses())
        {
            return msg!("label-has-move", name, option = survey.name(losing.at));
        }
        if known.len() < cell.options.len() {
            return msg!("label-too-early", name);
        }
        if !cell.has_all_options {
            return msg!("label-outside", name);
        }
        match cell.label {
            CellLabel::Outcome(Outcome::P) | CellLabel::Grundy(_) if known.is_empty() => {
                msg!("label-terminal", name)
            }
            CellLabel::Outcome(Outcome::P) => msg!("label-no-move", name),
            // A win with no move to a P-position has no move at all.
            CellLabel::Outcome(_) => msg!("label-terminal-misere", name),
            CellLabel::Grundy(_) => {
                let labels = known.iter().map(|option| option.label.text());
                let values = Msg::list(labels.take(MOST_PARTS_DRAWN));
                msg!("label-mex", name, values)
            }
        }
    }
}
