//! A set of cells on a board of up to 32 by 32, or on one long row or column.
//!
//! A cell is a pair (x, y): its column from the left and its row from the top, both from 0.

mod notation;
mod regions;
mod size;
mod symmetry;

pub use notation::{GridNotation, cell_name, column_name};
pub use size::{GridSize, LARGEST_SIDE, fits, too_large};
use smallvec::SmallVec;

use crate::figure::Spot;

/// The cells that one word holds.
const WORD: u32 = u32::BITS;

/// The words of a grid. Boards small enough to be searched need no allocation.
type RowWords = SmallVec<[u32; 8]>;

/// A set of cells on a board: the free cells in a game of dominoes, or one player's stones.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    pub width: u32,
    /// Bit x of word y is set where the cell (x, y) is in the set. A single row that is too long
    /// for one word goes on in the next.
    pub rows: RowWords,
}

impl Grid {
    /// Every cell of a board.
    pub fn whole(size: GridSize) -> Self {
        Self::from_fn(size, |_, _| true)
    }

    /// The cells (x, y) of a board for which `contains` holds.
    pub fn from_fn(size: GridSize, contains: impl Fn(u32, u32) -> bool) -> Self {
        let GridSize { height, width } = size;
        let word = |start: u32, y: u32| {
            let mut word: u32 = 0;
            for x in start..width.min(start + WORD) {
                word |= u32::from(contains(x, y)) << (x - start);
            }
            word
        };
        let rows: RowWords = if width > WORD {
            let starts = (0..width).step_by(WORD as usize);
            starts.map(|start| word(start, 0)).collect()
        } else {
            (0..height).map(|y| word(0, y)).collect()
        };
        Self { width, rows }
    }

    /// Whether the board is a row of several words. Whatever works on whole words transposes such
    /// a row first, since a column has a word to each cell.
    fn is_long_row(&self) -> bool {
        self.width > WORD
    }

    pub fn height(&self) -> u32 {
        if self.is_long_row() {
            1
        } else {
            self.rows.len() as u32
        }
    }

    pub fn size(&self) -> GridSize {
        GridSize {
            height: self.height(),
            width: self.width,
        }
    }

    /// Whether the cell is in the set. One that is off the board is not.
    pub fn contains(&self, x: u32, y: u32) -> bool {
        self.size().contains(x, y) && (self.rows[word_index(x, y)] >> (x % WORD)) & 1 == 1
    }

    /// Adds or removes a cell, which must be on the board.
    pub fn toggle(&mut self, x: u32, y: u32) {
        self.rows[word_index(x, y)] ^= 1 << (x % WORD);
    }

    /// How many cells are in the set.
    pub fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The cells of the set, in reading order.
    pub fn spots(&self) -> Vec<Spot> {
        self.size()
            .cells()
            .filter(|&(x, y)| self.contains(x, y))
            .map(|(x, y)| Spot::Cell(x, y))
            .collect()
    }

    /// The same set on a board of another size. Any new cells are in it.
    pub fn resized(&self, size: GridSize) -> Self {
        let old_size = self.size();
        Self::from_fn(size, |x, y| !old_size.contains(x, y) || self.contains(x, y))
    }
}

/// Where the cell is in `Grid::rows`. One term is always 0, since a long row is the only row.
fn word_index(x: u32, y: u32) -> usize {
    (y + x / WORD) as usize
}
