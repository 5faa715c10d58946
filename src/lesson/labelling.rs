//! A strip or grid that the learner fills in.

use super::LabelMethod;
use crate::figure::cells::CellLabel;
use crate::math::Outcome;
use crate::tables::{Place, SurveyTable};
use crate::text::{Msg, msg};

pub struct Labelling {
    pub table: SurveyTable,
    pub filled: Vec<bool>,
    pub method: LabelMethod,
    /// What a click writes.
    pub brush: CellLabel,
}

impl Labelling {
    pub fn new(table: SurveyTable, given: Option<u32>, method: LabelMethod) -> Self {
        let brush = if method == LabelMethod::Values {
            CellLabel::Grundy(0)
        } else {
            CellLabel::Outcome(Outcome::P)
        };
        let mut labelling = Self {
            filled: vec![false; table.cells.len()],
            table,
            method,
            brush,
        };
        for index in 0..labelling.filled.len() {
            let cell = &labelling.table.cells[index];
            // The sieve would never reach a win that has no P-position in the table to move to.
            let unreachable = method == LabelMethod::Sieve
                && !cell.loses()
                && !cell
                    .options
                    .iter()
                    .any(|&option| labelling.table.cells[option].loses());
            if unreachable || given.is_some_and(|given| cell.at.0.max(cell.at.1) <= given) {
                labelling.fill(index);
            }
        }
        labelling
    }

    /// The labels to choose from: a few more than are needed, so that the list gives nothing away.
    pub fn brushes(&self) -> Vec<CellLabel> {
        let largest = self
            .table
            .cells
            .iter()
            .map(|cell| {
                if let CellLabel::Grundy(value) = cell.label {
                    value
                } else {
                    0
                }
            })
            .max();
        match self.method {
            LabelMethod::Sieve => Vec::new(),
            LabelMethod::Outcomes => vec![
                CellLabel::Outcome(Outcome::P),
                CellLabel::Outcome(Outcome::N),
            ],
            LabelMethod::Values => {
                let mut values: Vec<_> = (0..=(largest.unwrap_or(0) + 1).clamp(5, 31))
                    .map(CellLabel::Grundy)
                    .collect();
                self.table.cells.iter().for_each(|cell| {
                    values.extend((!values.contains(&cell.label)).then_some(cell.label))
                });
                values
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.filled.iter().all(|&filled| filled)
    }

    pub fn fill(&mut self, index: usize) {
        self.filled[index] = true;
        if self.method == LabelMethod::Sieve && self.table.cells[index].loses() {
            for (cell, filled) in self.table.cells.iter().zip(&mut self.filled) {
                *filled |= cell.options.contains(&index);
            }
        }
    }

    /// A blank cell whose options are all labelled.
    pub fn next_ready(&self) -> Option<usize> {
        let blanks = || (0..self.filled.len()).filter(|&index| !self.filled[index]);
        blanks()
            .find(|&index| {
                self.table.cells[index]
                    .options
                    .iter()
                    .all(|&option| self.filled[option])
            })
            .or_else(|| blanks().next())
    }

    /// Writes the brush in a cell, or says why it does not belong there.
    pub fn label(&mut self, at: Place) -> Result<(), Msg> {
        match self.table.index_of(at).filter(|&index| !self.filled[index]) {
            Some(index) if self.table.cells[index].label == self.brush => self.fill(index),
            Some(index) => return Err(self.reason(index)),
            None => {}
        }
        Ok(())
    }

    /// Why a cell has its label, from the labels already shown.
    pub fn reason(&self, index: usize) -> Msg {
        let (cells, name) = (
            &self.table.cells,
            self.table.survey.name(self.table.cells[index].at),
        );
        let cell = &cells[index];
        let known: Vec<_> = cell
            .options
            .iter()
            .filter(|&&option| self.filled[option])
            .map(|&option| &cells[option])
            .collect();
        let losing = known.iter().find(|option| option.loses());
        match (cell.label, losing) {
            (CellLabel::Outcome(_), Some(option)) => {
                msg!(
                    "label-has-move",
                    name,
                    option = self.table.survey.name(option.at)
                )
            }
            _ if known.len() < cell.options.len() => msg!("label-too-early", name),
            _ if !cell.closed => msg!("label-outside", name),
            (CellLabel::Outcome(Outcome::P) | CellLabel::Grundy(_), _) if known.is_empty() => {
                msg!("label-terminal", name)
            }
            (CellLabel::Outcome(Outcome::P), _) => msg!("label-no-move", name),
            (CellLabel::Outcome(_), _) => msg!("label-terminal-misere", name),
            (CellLabel::Grundy(_), _) => {
                msg!(
                    "label-mex",
                    name,
                    values = Msg::list(
                        known
                            .iter()
                            .take(crate::rules::MOST_PARTS_DRAWN)
                            .map(|option| option.label.text())
                    )
                )
            }
        }
    }
}
