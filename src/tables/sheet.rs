//! A table in memory.

use std::sync::Arc;

use super::{CanonicalText, Columns, Extent, Place, Row, TableEntry, Tabulator, delimited_line};
use crate::math::Outcome;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// The most that is kept at once. The command's rows are not kept, and have no limit.
pub const MOST_CELLS: u64 = 4_200_000;
/// The memory that the budget is charged for each cell, with what a picture needs for it.
const BYTES_PER_CELL: usize = 40;

/// What a sheet keeps of a `Row`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Solved(TableEntry),
    Gap,
    Failed,
}

/// The cells of an extent that have been found so far.
pub struct Sheet {
    pub extent: Extent,
    /// In the order of the extent's indices.
    pub cells: Vec<Cell>,
    /// The value of each cell, in a table of partizan values. Otherwise it is empty.
    canonical: Vec<Option<Arc<CanonicalText>>>,
    /// The indices of the P-positions.
    pub p_indices: Vec<u32>,
    /// The largest Grundy value, or 0 if there is none.
    pub largest_grundy: u32,
    /// In characters: the longest of the partizan values.
    pub longest_canonical: usize,
    /// At how many cells the rule fails.
    failures: u32,
    /// Why it fails at the first of them.
    pub first_fault: Option<Msg>,
}

impl Sheet {
    /// A sheet with no cells yet.
    pub fn new(extent: Extent) -> Self {
        Self {
            extent,
            cells: Vec::new(),
            canonical: Vec::new(),
            p_indices: Vec::new(),
            largest_grundy: 0,
            longest_canonical: 0,
            failures: 0,
            first_fault: None,
        }
    }

    /// The sheet with all the rows that `tabulator` finds for its extent.
    pub fn filled(tabulator: &Tabulator, budget: &Budget) -> Result<Self, Halt> {
        let mut sheet = Self::new(tabulator.extent.clone());
        tabulator.rows(budget, |_, row| {
            sheet.push(row);
            budget.hold(BYTES_PER_CELL)
        })?;
        Ok(sheet)
    }

    /// Adds the row of the next position.
    pub fn push(&mut self, row: Row) {
        let index = self.cells.len();
        self.cells.push(match row {
            Row::Solved(entry, canonical) => {
                if entry.outcome == Outcome::P {
                    self.p_indices.push(index as u32);
                }
                self.largest_grundy = self.largest_grundy.max(entry.grundy.unwrap_or(0));
                if let Some(text) = canonical {
                    self.longest_canonical =
                        self.longest_canonical.max(text.symbols.chars().count());
                    self.canonical.resize(index, None);
                    self.canonical.push(Some(text));
                }
                Cell::Solved(entry)
            }
            Row::Gap(_) => Cell::Gap,
            Row::Failed(cause) => {
                self.failures += 1;
                self.first_fault.get_or_insert(cause);
                Cell::Failed
            }
        });
    }

    /// `None` if the sheet has not reached `index`.
    pub fn cell(&self, index: u64) -> Option<Cell> {
        self.cells.get(usize::try_from(index).ok()?).copied()
    }

    /// `None` unless the position at `index` has been solved.
    pub fn entry(&self, index: u64) -> Option<TableEntry> {
        match self.cell(index)? {
            Cell::Solved(entry) => Some(entry),
            Cell::Gap | Cell::Failed => None,
        }
    }

    /// The entry at a place of a layer.
    pub fn entry_in(&self, layer: u64, place: Place) -> Option<TableEntry> {
        self.entry(self.extent.index_in(layer, place)?)
    }

    /// Every position that has been solved, after its index.
    pub fn entries(&self) -> impl Iterator<Item = (u64, TableEntry)> {
        (0..self.cells.len() as u64).filter_map(|index| Some((index, self.entry(index)?)))
    }

    pub fn canonical(&self, index: u64) -> Option<&CanonicalText> {
        self.canonical.get(index as usize)?.as_deref()
    }

    /// What stands in the cell of a solved position: its value or, if it has none, its outcome.
    pub fn label(&self, index: u64, entry: TableEntry) -> String {
        match (entry.grundy, self.canonical(index)) {
            (Some(grundy), _) => grundy.to_string(),
            (None, Some(canonical)) => canonical.symbols.clone(),
            (None, None) => entry.outcome.letter().to_owned(),
        }
    }

    /// At how many cells the rule fails, and why at the first. `None` if it fails at none.
    pub fn failures_in_words(&self) -> Option<Msg> {
        let cause = self.first_fault.clone()?;
        Some(msg!("table-failures", n = self.failures).then(cause))
    }

    /// A line that names the columns, and a line for each cell, with `separator` between fields.
    pub fn delimited(&self, separator: char) -> String {
        let columns = Columns {
            family: &self.extent.family,
            has_canonical: !self.canonical.is_empty(),
        };
        let mut text = delimited_line(&columns.head(), separator) + "\n";
        for index in 0..self.cells.len() as u64 {
            let numbers = self.extent.numbers(index);
            let fields = columns.fields(&numbers, self.entry(index), self.canonical(index));
            text += &delimited_line(&fields, separator);
            text.push('\n');
        }
        text
    }
}
