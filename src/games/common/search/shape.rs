//! A rectangle of any width whose cells are the bits of one word.

use std::hash::Hash;

use num_traits::{PrimInt, WrappingAdd};

use crate::games::common::grid::{Grid, GridSize};

/// A machine word of 64 or 128 bits.
pub trait Word: PrimInt + WrappingAdd + Hash + Default + Send + Sync + 'static {
    const BITS: u32;
    /// Every other bit, from the lowest.
    const EVEN_BITS: Self;
}

impl Word for u64 {
    const BITS: u32 = Self::BITS;
    const EVEN_BITS: Self = Self::MAX / 3;
}

impl Word for u128 {
    const BITS: u32 = Self::BITS;
    const EVEN_BITS: Self = Self::MAX / 3;
}

/// How a board lies in a word: the cell (x, y) is the bit `y * width + x`.
#[derive(Clone, Copy)]
pub struct Shape<W> {
    pub size: GridSize,
    /// The cells that have another to their right.
    pub before_last_column: W,
    /// The cells of the first row, the third, and so on.
    pub even_rows: W,
    /// At least the height. Where the compiler knows it, it can unroll a loop over the rows.
    pub most_rows: u32,
    first_row: W,
}

impl<W: Word> Shape<W> {
    /// `None` if the board has too many cells, or is a single line as long as the word.
    pub fn of(size: GridSize) -> Option<Self> {
        if size.area() > W::BITS || size.width.max(size.height) >= W::BITS {
            return None;
        }
        Some(Self {
            size,
            before_last_column: word_of(size, |x, _| x + 1 < size.width),
            even_rows: word_of(size, |_, y| y % 2 == 0),
            most_rows: size.height,
            first_row: word_of(size, |_, y| y == 0),
        })
    }

    /// `None` if the grid has another size.
    pub fn word(&self, grid: &Grid) -> Option<W> {
        (grid.size() == self.size).then(|| word_of(self.size, |x, y| grid.contains(x, y)))
    }

    /// The cells moved one step up. Those that pass the edge are lost.
    #[inline(always)]
    pub fn up(&self, cells: W) -> W {
        cells >> self.size.width as usize
    }

    /// Those that pass the edge may stay in the word, beyond the board.
    #[inline(always)]
    pub fn down(&self, cells: W) -> W {
        cells << self.size.width as usize
    }

    /// `rows` is 1, or less than `most_rows`.
    #[inline(always)]
    pub fn up_by(&self, cells: W, rows: u32) -> W {
        cells >> (rows * self.size.width) as usize
    }

    #[inline(always)]
    pub fn down_by(&self, cells: W, rows: u32) -> W {
        cells << (rows * self.size.width) as usize
    }

    #[inline(always)]
    pub fn left(&self, cells: W) -> W {
        (cells >> 1) & self.before_last_column
    }

    #[inline(always)]
    pub fn right(&self, cells: W) -> W {
        (cells & self.before_last_column) << 1
    }

    #[inline(always)]
    pub fn above_and_below(&self, cells: W) -> W {
        self.up(cells) | self.down(cells)
    }

    /// The cells that share a side with one of these.
    #[inline(always)]
    pub fn neighbours(&self, cells: W) -> W {
        self.above_and_below(cells) | self.left(cells) | self.right(cells)
    }

    /// The set, its two mirror images and its half turn.
    #[inline(always)]
    pub fn reflections(&self, cells: W) -> [W; 4] {
        let mut flipped = W::zero();
        let mut rest = cells;
        for _ in 0..self.size.height {
            flipped = self.down(flipped) | (rest & self.first_row);
            rest = self.up(rest);
        }
        let unused_bits = (W::BITS - self.size.area()) as usize;
        let half_turned = |cells: W| cells.reverse_bits() >> unused_bits;
        [cells, flipped, half_turned(cells), half_turned(flipped)]
    }
}

/// The index of each bit that is set, from the lowest.
#[inline(always)]
pub fn indices<W: Word>(mut cells: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if cells.is_zero() {
            return None;
        }
        let index = cells.trailing_zeros();
        cells = cells & (cells - W::one());
        Some(index as usize)
    })
}

fn word_of<W: Word>(size: GridSize, contains: impl Fn(u32, u32) -> bool) -> W {
    let cells = size.cells().filter(|&(x, y)| contains(x, y));
    cells.fold(W::zero(), |word, (x, y)| {
        word | (W::one() << (y * size.width + x) as usize)
    })
}
