//! A set of cells in one machine word, for the searches that must be quick.

use std::iter;

use super::grid::Grid;

/// A set of cells in rows of `WIDTH`, which is 8, 16 or 32. The cell (x, y) is the bit
/// `y * WIDTH + x`, so the lowest bit is the top left cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bits<const WIDTH: u32>(pub u64);

impl<const WIDTH: u32> Bits<WIDTH> {
    const HEIGHT: u32 = u64::BITS / WIDTH;
    /// Multiplied by one full row, this fills the word.
    const FIRST_COLUMN: u64 = u64::MAX / ((1 << WIDTH) - 1);

    /// `None` if the grid's board is too wide or too high.
    pub fn of(grid: &Grid) -> Option<Self> {
        if grid.width > WIDTH || grid.height() > Self::HEIGHT {
            return None;
        }
        let mut bits: u64 = 0;
        for &row in grid.rows.iter().rev() {
            bits = (bits << WIDTH) | u64::from(row);
        }
        Some(Self(bits))
    }

    /// The cells moved one step left. In each direction, those that pass the edge are lost.
    #[inline]
    pub fn moved_left(self) -> u64 {
        (self.0 & !Self::FIRST_COLUMN) >> 1
    }

    #[inline]
    fn moved_right(self) -> u64 {
        (self.0 << 1) & !Self::FIRST_COLUMN
    }

    #[inline]
    pub fn moved_up(self) -> u64 {
        self.0 >> WIDTH
    }

    #[inline]
    fn moved_down(self) -> u64 {
        self.0 << WIDTH
    }

    /// The cells that share a side with one of these.
    #[inline]
    pub fn neighbours(self) -> u64 {
        self.moved_right() | self.moved_left() | self.moved_down() | self.moved_up()
    }

    /// Each cell in reading order, as a word with one bit.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = u64> {
        let mut rest = self.0;
        iter::from_fn(move || {
            let lowest = rest & rest.wrapping_neg();
            rest ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }

    /// The connected regions of two or more cells.
    #[inline]
    pub fn regions(self) -> impl Iterator<Item = Self> {
        // A cell with no neighbour is in no such region.
        let mut rest = self.0 & self.neighbours();
        iter::from_fn(move || {
            let mut region: u64 = 0;
            let mut grown = Self(rest).cells().next()?;
            while grown != region {
                region = grown;
                grown |= Self(region).neighbours() & rest;
            }
            rest ^= region;
            Some(Self(region))
        })
    }

    /// The right shift that brings the cells against the top and left edges.
    #[inline]
    pub fn margin(self) -> u32 {
        // Folding the word in halves lays every row over the first.
        let mut columns = self.0 | (self.0 >> 32);
        if WIDTH <= 16 {
            columns |= columns >> 16;
        }
        if WIDTH == 8 {
            columns |= columns >> 8;
        }
        let empty_rows = self.0.trailing_zeros() / WIDTH;
        let empty_columns = columns.trailing_zeros();
        // The remainder keeps the shift in range for the empty set.
        (empty_rows * WIDTH + empty_columns) % u64::BITS
    }

    /// With the order of the word's rows reversed.
    #[inline]
    fn flipped(self) -> Self {
        const EVEN_ROWS_OF_16: u64 = 0x0000_ffff_0000_ffff;

        let halves_swapped = self.0.rotate_left(32);
        match WIDTH {
            8 => Self(self.0.swap_bytes()),
            16 => {
                let even_rows = halves_swapped & EVEN_ROWS_OF_16;
                let odd_rows = (halves_swapped >> 16) & EVEN_ROWS_OF_16;
                Self((even_rows << 16) | odd_rows)
            }
            _ => Self(halves_swapped),
        }
    }

    /// The set, its two mirror images and its half turn, each within the whole word.
    #[inline]
    pub fn reflections(self) -> [Self; 4] {
        let half_turned = Self(self.0.reverse_bits());
        [self, self.flipped(), half_turned, half_turned.flipped()]
    }

    /// With rows and columns exchanged. `None` unless the word is square, as no other has room.
    #[inline]
    pub fn transposed(self) -> Option<Self> {
        if WIDTH != Self::HEIGHT {
            return None;
        }
        // A block is transposed by transposing its quarters, and exchanging the two that are off
        // the diagonal. That is done for the blocks of side 2, then 4, then 8.
        let twos = exchange_bits(self.0, 0x00aa_00aa_00aa_00aa, 7);
        let fours = exchange_bits(twos, 0x0000_cccc_0000_cccc, 14);
        let whole = exchange_bits(fours, 0x0000_0000_f0f0_f0f0, 28);
        Some(Self(whole))
    }
}

/// Exchanges each bit that `mask` selects with the one `distance` places above it.
#[inline]
fn exchange_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ (bits >> distance)) & mask;
    bits ^ differing ^ (differing << distance)
}
