//! A set of cells on a board of up to 32 by 32, or on one long row or column.

use std::fmt;

use smallvec::SmallVec;

use crate::notation::ErrorCode;
use crate::notation::{NotationError, Parsed, Reader};
use crate::text::{Msg, msg};

pub const LARGEST: u32 = 32;
/// Of a single row or column.
pub const LONGEST: u32 = 1024;

pub fn fits(height: u64, width: u64) -> bool {
    height.max(width)
        <= if height.min(width) == 1 {
            LONGEST.into()
        } else {
            LARGEST.into()
        }
}

/// The height and width in `sizes`, if a board can have them.
pub fn rectangle(sizes: &[u32]) -> Result<(u32, u32), Msg> {
    match *sizes {
        [height @ (1..), width @ (1..)] if fits(height.into(), width.into()) => Ok((height, width)),
        [(1..), (1..)] => Err(msg!("grid-too-large", most = LARGEST, longest = LONGEST)),
        _ => Err(msg!("grid-empty")),
    }
}

pub fn too_large(reader: &Reader, at: usize) -> NotationError {
    reader.error(
        at,
        ErrorCode::Limit,
        msg!("grid-too-large", most = LARGEST, longest = LONGEST),
    )
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    pub width: u32,
    /// Bit x of row y is set where the cell is free. A row too long for one word goes on in the next.
    pub rows: SmallVec<[u32; 8]>,
}

/// Rows of `symbols`, each ended by `/`, `|` or a new line. `synonyms` pairs other people's symbols with ours.
pub fn read_rows(
    reader: &mut Reader,
    symbols: &str,
    synonyms: &[(char, char)],
    example: &str,
) -> Parsed<Vec<Vec<char>>> {
    let ours = |cell: char| {
        synonyms
            .iter()
            .find(|pair| pair.0 == cell)
            .map_or(cell, |pair| pair.1)
    };
    // Word processors turn three dots into one character.
    let is_cell = |cell: char| symbols.contains(ours(cell)) || cell == '…';
    let mut rows: Vec<Vec<char>> = Vec::new();
    loop {
        reader.skip_spaces();
        let start = reader.at;
        let row: Vec<_> = reader
            .take_while(is_cell)
            .replace('…', "...")
            .chars()
            .map(ours)
            .collect();
        if row.is_empty()
            || reader
                .peek()
                .is_some_and(|next| !matches!(next, ' ' | '/' | '|' | ',' | '+'))
        {
            let symbols = Msg::list(
                symbols
                    .to_uppercase()
                    .chars()
                    .map(|symbol| format!("“{symbol}”")),
            );
            return Err(reader.error(
                reader.at,
                ErrorCode::BadGrid,
                msg!("grid-symbols", symbols, example),
            ));
        }
        if !fits(rows.len() as u64 + 1, row.len() as u64) {
            return Err(too_large(reader, start));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            return Err(reader.error(
                start,
                ErrorCode::RaggedGrid,
                msg!(
                    "grid-ragged",
                    row = rows.len() + 1,
                    found = row.len(),
                    wanted = first.len()
                ),
            ));
        }
        rows.push(row);
        // An input method types the slash as 、.
        let has_ended =
            reader.eat('/') || reader.eat('|') || reader.eat(',') || reader.eat_line_end();
        if reader.at_part_end() {
            return Ok(rows);
        }
        if !has_ended {
            // Spaces may as well stand between cells as between rows.
            let cause = msg!("grid-row-end", example);
            let is_row = reader.peek().is_some_and(is_cell);
            return if is_row {
                Err(reader.error(reader.at, ErrorCode::Syntax, cause))
            } else {
                Ok(rows)
            };
        }
    }
}

/// `4x5`: rows, then columns.
pub fn read_size(reader: &mut Reader) -> Parsed<(u32, u32)> {
    let start = reader.at;
    let height = reader.machine_number()?;
    if !reader.eat('*') {
        reader.expect('x')?;
    }
    match (height, reader.machine_number()?) {
        (0, _) | (_, 0) => Err(reader.error(start, ErrorCode::TooSmall, msg!("grid-empty"))),
        (height, width) if !fits(height, width) => Err(too_large(reader, start)),
        (height, width) => Ok((height as u32, width as u32)),
    }
}

impl Grid {
    pub fn open(height: u32, width: u32) -> Self {
        Self::from_fn(height, width, |_, _| true)
    }

    pub fn from_fn(height: u32, width: u32, free: impl Fn(u32, u32) -> bool) -> Self {
        let word = |from: u32, y| {
            (from..width.min(from + 32))
                .fold(0, |word, x| word | u32::from(free(x, y)) << (x - from))
        };
        let rows = if width > LARGEST {
            (0..width).step_by(32).map(|from| word(from, 0)).collect()
        } else {
            (0..height).map(|y| word(0, y)).collect()
        };
        Self { width, rows }
    }

    /// Such a row is transposed for whatever works on whole words, since a column has a word to each cell.
    fn is_long_row(&self) -> bool {
        self.width > LARGEST
    }

    /// The lengths of the runs of free cells, if the board is a single row or column.
    pub fn runs(&self) -> Option<Vec<u32>> {
        let line = (self.width == 1 || self.height() == 1)
            .then(|| self.cells().map(|(x, y)| self.is_free(x, y)))?;
        Some(
            line.collect::<Vec<_>>()
                .split(|&free| !free)
                .map(|run| run.len() as u32)
                .collect(),
        )
    }

    pub fn read(reader: &mut Reader, example: &str) -> Parsed<Self> {
        reader.skip_spaces();
        if reader.at_number() {
            return read_size(reader).map(|(height, width)| Self::open(height, width));
        }
        let rows = read_rows(reader, ".#", &[], example)?;
        Ok(Self::from_fn(
            rows.len() as u32,
            rows[0].len() as u32,
            |x, y| rows[y as usize][x as usize] == '.',
        ))
    }

    pub fn height(&self) -> u32 {
        if self.is_long_row() {
            1
        } else {
            self.rows.len() as u32
        }
    }

    pub fn is_free(&self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height() && self.rows[(y + x / 32) as usize] >> (x % 32) & 1 == 1
    }

    pub fn toggle(&mut self, x: u32, y: u32) {
        self.rows[(y + x / 32) as usize] ^= 1 << (x % 32);
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn cells(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let width = self.width;
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn mirrored(&self) -> Self {
        if self.is_long_row() {
            return self.transposed().flipped().transposed();
        }
        Self {
            width: self.width,
            rows: self
                .rows
                .iter()
                .map(|row| row.reverse_bits() >> (32 - self.width))
                .collect(),
        }
    }

    fn flipped(&self) -> Self {
        if self.is_long_row() {
            return self.clone();
        }
        Self {
            width: self.width,
            rows: self.rows.iter().rev().copied().collect(),
        }
    }

    pub fn half_turned(&self) -> Self {
        self.mirrored().flipped()
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.width, self.height(), |x, y| self.is_free(y, x))
    }

    /// The same one of the four reflections, whichever is given.
    pub fn least_reflection(self) -> Self {
        let mirrored = self.mirrored();
        self.flipped()
            .min(mirrored.flipped())
            .min(mirrored)
            .min(self)
    }

    /// The connected regions of two or more free cells, where they lie.
    pub fn regions(&self) -> impl Iterator<Item = Self> + use<> {
        let is_turned = self.is_long_row();
        let mut rest = if is_turned {
            self.transposed()
        } else {
            self.clone()
        };
        let next = move || {
            let top = rest.rows.iter().position(|&row| row != 0)?;
            let mut region = Self {
                width: rest.width,
                rows: SmallVec::from_elem(0, rest.rows.len()),
            };
            region.rows[top] = rest.rows[top] & rest.rows[top].wrapping_neg();
            let (free, rows, mut grew) = (&mut rest.rows[..], &mut region.rows[..], true);
            while std::mem::take(&mut grew) {
                for y in top..rows.len() {
                    let around = rows[y.saturating_sub(1)] | rows.get(y + 1).unwrap_or(&0);
                    let mut row = (rows[y] | around) & free[y];
                    while (row << 1 | row >> 1) & free[y] & !row != 0 {
                        row |= (row << 1 | row >> 1) & free[y];
                    }
                    grew |= std::mem::replace(&mut rows[y], row) != row;
                }
            }
            free.iter_mut()
                .zip(rows)
                .for_each(|(free, taken)| *free &= !*taken);
            Some(region)
        };
        let regions = std::iter::from_fn(next).filter(|region| region.count() > 1);
        regions.map(move |region| {
            if is_turned {
                region.transposed()
            } else {
                region
            }
        })
    }

    /// A region without the blocked rows and columns around it.
    pub fn trimmed(&self) -> Self {
        self.cut_to(self)
    }

    /// The rows and columns that `region` touches.
    pub fn cut_to(&self, region: &Self) -> Self {
        if self.is_long_row() {
            return self.transposed().cut_to(&region.transposed()).transposed();
        }
        let columns = region.rows.iter().fold(0, |all, row| all | row).max(1);
        let kept = self
            .rows
            .iter()
            .zip(&region.rows)
            .filter(|(_, touched)| **touched != 0);
        let rows = kept
            .map(|(row, _)| row >> columns.trailing_zeros())
            .collect();
        Self {
            width: 32 - columns.leading_zeros() - columns.trailing_zeros(),
            rows,
        }
    }

    pub fn spots(&self) -> Vec<crate::figure::Spot> {
        self.cells()
            .filter(|&(x, y)| self.is_free(x, y))
            .map(|(x, y)| crate::figure::Spot::Cell(x, y))
            .collect()
    }

    /// With a row (dial 0) or a column more or less.
    pub fn resized(&self, dial: u32, up: bool) -> Option<Self> {
        let change = |size: u32, wanted| {
            if dial != wanted {
                size
            } else if up {
                size + 1
            } else {
                size - 1
            }
        };
        let (height, width) = (change(self.height(), 0), change(self.width, 1));
        let free = |x, y| x >= self.width || y >= self.height() || self.is_free(x, y);
        (height.min(width) >= 1 && fits(height.into(), width.into()))
            .then(|| Self::from_fn(height, width, free))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.count() == self.width * self.height() {
            return write!(out, "{}x{}", self.height(), self.width);
        }
        let row = |y| {
            (0..self.width)
                .map(|x| if self.is_free(x, y) { '.' } else { '#' })
                .collect::<String>()
        };
        out.write_str(&(0..self.height()).map(row).collect::<Vec<_>>().join("/"))
    }
}

/// "b3": columns are lettered from the left, and rows numbered from the top.
pub fn cell_name(x: u32, y: u32) -> String {
    format!("{}{}", column_name(x), y + 1)
}

pub fn column_name(x: u32) -> String {
    let letter = char::from(b'a' + (x % 26) as u8);
    if x < 26 {
        letter.into()
    } else {
        format!("{}{letter}", column_name(x / 26 - 1))
    }
}
