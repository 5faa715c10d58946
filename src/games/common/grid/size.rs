//! The sizes that a board can have.

use crate::notation::{ErrorCode, NotationError, Parsed, Reader};
use crate::text::{Msg, msg};

/// The most rows or columns of a board that has several of each. A row then fits in a word.
pub const LARGEST_SIDE: u32 = 32;
/// The most cells of a single row or column.
const LONGEST_LINE: u32 = 1024;

/// The dials that change a board's size while editing.
const ROWS_DIAL: u32 = 0;
const COLUMNS_DIAL: u32 = 1;

/// How many rows and columns a board has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GridSize {
    pub height: u32,
    pub width: u32,
}

/// Whether a board of this size is within the limits.
pub fn fits(height: u64, width: u64) -> bool {
    let is_line = height.min(width) == 1;
    let limit = if is_line { LONGEST_LINE } else { LARGEST_SIDE };
    height.max(width) <= u64::from(limit)
}

/// The error for a board that goes past the limits at `at`.
pub fn too_large(reader: &Reader, at: usize) -> NotationError {
    reader.error(at, ErrorCode::Limit, limits())
}

fn limits() -> Msg {
    msg!(
        "grid-too-large",
        most = LARGEST_SIDE,
        longest = LONGEST_LINE
    )
}

impl GridSize {
    /// The height and width in `sizes`, or why no board has them.
    pub fn from_sizes(sizes: &[u32]) -> Result<Self, Msg> {
        let [height @ (1..), width @ (1..)] = *sizes else {
            return Err(msg!("grid-empty"));
        };
        if !fits(height.into(), width.into()) {
            return Err(limits());
        }
        Ok(Self { height, width })
    }

    /// Reads `4x5`: rows, then columns.
    pub fn read(reader: &mut Reader) -> Parsed<Self> {
        let start = reader.at;
        let height = reader.machine_number()?;
        if !reader.eat('*') {
            reader.expect('x')?;
        }
        let width = reader.machine_number()?;
        if height == 0 || width == 0 {
            return Err(reader.error(start, ErrorCode::TooSmall, msg!("grid-empty")));
        }
        if !fits(height, width) {
            return Err(too_large(reader, start));
        }
        Ok(Self {
            height: height as u32,
            width: width as u32,
        })
    }

    pub fn area(self) -> u32 {
        self.height * self.width
    }

    /// Whether the cell is on the board.
    pub fn contains(self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (u32, u32)> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn transposed(self) -> Self {
        Self {
            height: self.width,
            width: self.height,
        }
    }

    /// With a row or a column more or less, as a `Spot::Adjust` asks. `None` if no board has that
    /// size.
    pub fn adjusted(mut self, dial: u32, up: bool) -> Option<Self> {
        let changed = |side: u32| if up { side + 1 } else { side - 1 };
        match dial {
            ROWS_DIAL => self.height = changed(self.height),
            COLUMNS_DIAL => self.width = changed(self.width),
            _ => {}
        }
        Self::from_sizes(&[self.height, self.width]).ok()
    }
}
