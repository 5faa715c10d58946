//! A set of cells in one machine word, for the searches that must be quick.

use super::grid::Grid;

/// Rows of `WIDTH` cells, which is 8, 16 or 32. The lowest bit is the top left cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits<const WIDTH: u32>(pub u64);

impl<const WIDTH: u32> Bits<WIDTH> {
    const FIRST_COLUMN: u64 = u64::MAX / ((1 << WIDTH) - 1);

    pub fn of(grid: &Grid) -> Option<Self> {
        let fits = grid.width <= WIDTH && grid.height() <= 64 / WIDTH;
        fits.then(|| {
            Self(
                grid.rows
                    .iter()
                    .rev()
                    .fold(0, |bits, &row| bits << WIDTH | u64::from(row)),
            )
        })
    }

    /// The cells moved one step right, left, down and up.
    #[inline]
    pub fn steps(self) -> [u64; 4] {
        [
            self.0 << 1 & !Self::FIRST_COLUMN,
            (self.0 & !Self::FIRST_COLUMN) >> 1,
            self.0 << WIDTH,
            self.0 >> WIDTH,
        ]
    }

    #[inline]
    pub fn neighbours(self) -> u64 {
        self.steps().into_iter().fold(0, |all, step| all | step)
    }

    /// Each cell, as a word with one bit.
    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = u64> {
        std::iter::from_fn(move || {
            let cell = self.0 & self.0.wrapping_neg();
            self.0 ^= cell;
            (cell != 0).then_some(cell)
        })
    }

    /// The connected regions of two or more cells.
    #[inline]
    pub fn regions(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0 & self.neighbours();
        std::iter::from_fn(move || {
            let (mut region, mut grown) = (0, Self(rest).cells().next()?);
            while grown != region {
                (region, grown) = (grown, grown | Self(grown).neighbours() & rest);
            }
            rest ^= region;
            Some(Self(region))
        })
    }

    /// The shift that brings the cells to the top left corner.
    #[inline]
    pub fn margin(self) -> u32 {
        let mut columns = self.0 | self.0 >> 32;
        columns |= if WIDTH <= 16 { columns >> 16 } else { 0 };
        columns |= if WIDTH == 8 { columns >> 8 } else { 0 };
        (self.0.trailing_zeros() / WIDTH * WIDTH + columns.trailing_zeros()) % 64
    }

    #[inline]
    fn flipped(self) -> Self {
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
        let halves = self.0.rotate_left(32);
        Self(match WIDTH {
            8 => self.0.swap_bytes(),
            16 => (halves & EVEN_ROWS) << 16 | halves >> 16 & EVEN_ROWS,
            _ => halves,
        })
    }

    #[inline]
    pub fn reflections(self) -> [Self; 4] {
        let turned = Self(self.0.reverse_bits());
        [self, self.flipped(), turned, turned.flipped()]
    }

    /// Only a square word has room for it.
    #[inline]
    pub fn transposed(self) -> Option<Self> {
        // Exchanges the corners off the diagonal in blocks of 2, 4 and 8.
        let swaps = [
            (7, 0x00aa_00aa_00aa_00aa),
            (14, 0x0000_cccc_0000_cccc),
            (28, 0xf0f0_f0f0),
        ];
        let swap = |bits: u64, (shift, mask): (u32, u64)| {
            let differing = (bits ^ bits >> shift) & mask;
            bits ^ differing ^ differing << shift
        };
        (WIDTH == 8).then(|| Self(swaps.into_iter().fold(self.0, swap)))
    }
}
