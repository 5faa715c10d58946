//! The connected regions of a grid. Two cells are connected if they share a side.

use std::iter;

use super::{Grid, RowWords, WORD};

impl Grid {
    /// The lengths of the runs of cells, if the board is a single row or column. Some may be 0.
    pub fn runs(&self) -> Option<Vec<u32>> {
        if self.width != 1 && self.height() != 1 {
            return None;
        }
        let cells = self.size().cells();
        let line: Vec<bool> = cells.map(|(x, y)| self.contains(x, y)).collect();
        let runs = line.split(|&is_in_set| !is_in_set);
        Some(runs.map(|run| run.len() as u32).collect())
    }

    /// The connected regions of two or more cells, each where it lies on the board.
    pub fn regions(&self) -> impl Iterator<Item = Self> + use<> {
        let is_transposed = self.is_long_row();
        let mut rest = if is_transposed {
            self.transposed()
        } else {
            self.clone()
        };
        iter::from_fn(move || rest.take_first_region())
            .filter(|region| region.count() > 1)
            .map(move |region| {
                if is_transposed {
                    region.transposed()
                } else {
                    region
                }
            })
    }

    /// Removes the region that holds the first cell, and returns it. This is not for a long row.
    fn take_first_region(&mut self) -> Option<Self> {
        let top = self.rows.iter().position(|&row| row != 0)?;
        let mut region = RowWords::from_elem(0, self.rows.len());
        region[top] = 1 << self.rows[top].trailing_zeros();
        flood(&mut region[top..], &self.rows[top..]);
        for (row, taken) in self.rows.iter_mut().zip(region.iter()) {
            *row &= !*taken;
        }
        Some(Self {
            width: self.width,
            rows: region,
        })
    }

    /// A region without the empty rows and columns around it.
    pub fn trimmed(&self) -> Self {
        self.cut_to(self)
    }

    /// The set on just the rows and columns that `region` touches. It must lie within `region`.
    pub fn cut_to(&self, region: &Self) -> Self {
        if self.is_long_row() {
            return self.transposed().cut_to(&region.transposed()).transposed();
        }
        // An empty region keeps the first column, so that the width is never 0.
        let columns: u32 = region.rows.iter().fold(0, |all, row| all | row).max(1);
        let left_margin = columns.trailing_zeros();
        let pairs = self.rows.iter().zip(&region.rows);
        let rows = pairs
            .filter(|(_, touched)| **touched != 0)
            .map(|(row, _)| row >> left_margin)
            .collect();
        Self {
            width: WORD - columns.leading_zeros() - left_margin,
            rows,
        }
    }
}

/// Grows `region` to all of `within` that it is connected to. Both have a word to each row.
///
/// A pass lets each row take in the cells that touch the region from above or below, and then
/// those beside them. After a pass that adds nothing, no other cell touches the region.
fn flood(region: &mut [u32], within: &[u32]) {
    loop {
        let mut has_grown = false;
        for (y, &allowed) in within.iter().enumerate() {
            let above = region[y.saturating_sub(1)];
            let below = region.get(y + 1).copied().unwrap_or(0);
            let row = spread_along_row((region[y] | above | below) & allowed, allowed);
            has_grown |= row != region[y];
            region[y] = row;
        }
        if !has_grown {
            return;
        }
    }
}

/// The runs of `within` that hold any of `cells`.
fn spread_along_row(mut cells: u32, within: u32) -> u32 {
    loop {
        let new_cells = ((cells << 1) | (cells >> 1)) & within & !cells;
        if new_cells == 0 {
            return cells;
        }
        cells |= new_cells;
    }
}
