//! A table in memory, and as comma-separated text.

use super::{Extent, Family, Place, TableEntry};
use crate::math::Outcome;

/// The most that is kept at once. The command's rows are not kept, and have no limit.
pub const MOST_CELLS: u64 = 4_200_000;

/// The entries of an extent that have been found so far.
pub struct Sheet {
    pub extent: Extent,
    /// In the order of the extent's indices.
    pub entries: Vec<TableEntry>,
    /// The indices of the P-positions.
    pub p_indices: Vec<u32>,
    /// The largest Grundy value, or 0 if there is none.
    pub largest_grundy: u32,
}

impl Sheet {
    /// A sheet with no entries yet.
    pub fn new(extent: Extent) -> Self {
        Self {
            extent,
            entries: Vec::new(),
            p_indices: Vec::new(),
            largest_grundy: 0,
        }
    }

    /// Adds the entry of the next place.
    pub fn push(&mut self, entry: TableEntry) {
        if entry.outcome == Outcome::P {
            self.p_indices.push(self.entries.len() as u32);
        }
        self.largest_grundy = self.largest_grundy.max(entry.grundy.unwrap_or(0));
        self.entries.push(entry);
    }

    /// `None` if the place is outside the extent, or has not been reached.
    pub fn get(&self, place: Place) -> Option<TableEntry> {
        let index = usize::try_from(self.extent.index(place)?).ok()?;
        self.entries.get(index).copied()
    }

    /// A line that names the columns, and a line for each entry.
    pub fn csv(&self) -> String {
        let family = &self.extent.family;
        let mut text = csv_head(family) + "\n";
        for (index, &entry) in (0..).zip(&self.entries) {
            text += &csv_row(family, self.extent.place(index), entry);
            text.push('\n');
        }
        text
    }
}

/// The names of the columns, without a line end.
pub fn csv_head(family: &Family) -> String {
    format!("{},value,outcome", family.variables().join(","))
}

/// An entry, without a line end. The value is left blank if there is none.
pub fn csv_row(family: &Family, (a, b): Place, entry: TableEntry) -> String {
    let grundy = match entry.grundy {
        Some(grundy) => grundy.to_string(),
        None => String::new(),
    };
    let letter = entry.outcome.letter();
    if family.is_square() {
        format!("{a},{b},{grundy},{letter}")
    } else {
        format!("{a},{grundy},{letter}")
    }
}
