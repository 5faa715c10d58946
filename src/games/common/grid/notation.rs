//! Boards as text: read, printed, and with a name for each cell.

use std::fmt;

use super::{Grid, GridSize, fits, too_large};
use crate::notation::{ErrorCode, NotationError, Parsed, Reader};
use crate::text::{Msg, msg};

const FREE: char = '.';
const BLOCKED: char = '#';
/// Word processors turn three dots into this one character.
const ELLIPSIS: char = '…';

/// How a game spells out its board, a symbol to each cell.
pub struct GridNotation<'a> {
    /// The symbols of the cells, in lower case.
    pub symbols: &'a str,
    /// Symbols that other people use, each with the one of ours that it stands for.
    pub synonyms: &'a [(char, char)],
    /// A position for errors to quote.
    pub example: &'a str,
}

/// A board as it was spelt out. It has at least one row, and its rows are equally long.
pub struct SymbolRows(Vec<Vec<char>>);

impl SymbolRows {
    pub fn size(&self) -> GridSize {
        GridSize {
            height: self.0.len() as u32,
            width: self.0[0].len() as u32,
        }
    }

    /// The symbol of a cell, which must be on the board.
    pub fn at(&self, x: u32, y: u32) -> char {
        self.0[y as usize][x as usize]
    }
}

impl GridNotation<'_> {
    /// Reads rows of symbols, each ended by `/`, `|`, a comma or a new line.
    pub fn read_rows(&self, reader: &mut Reader) -> Parsed<SymbolRows> {
        let mut rows: Vec<Vec<char>> = Vec::new();
        loop {
            let row = self.read_row(reader, &rows)?;
            rows.push(row);
            // An input method types the slash as 、, which is read as a comma.
            let has_row_end =
                reader.eat('/') || reader.eat('|') || reader.eat(',') || reader.eat_line_end();
            if reader.at_part_end() {
                return Ok(SymbolRows(rows));
            }
            if has_row_end {
                continue;
            }
            // Spaces may as well stand between cells as between rows, so neither is guessed.
            if reader.peek().is_some_and(|next| self.is_cell(next)) {
                let cause = msg!("grid-row-end", example = self.example);
                return Err(reader.error(reader.at, ErrorCode::Syntax, cause));
            }
            return Ok(SymbolRows(rows));
        }
    }

    /// Reads one row, which must suit the rows `above` it.
    fn read_row(&self, reader: &mut Reader, above: &[Vec<char>]) -> Parsed<Vec<char>> {
        reader.skip_spaces();
        let start = reader.at;
        let typed = reader.take_while(|next| self.is_cell(next));
        let typed = typed.replace(ELLIPSIS, "...");
        let row: Vec<char> = typed.chars().map(|cell| self.own_symbol(cell)).collect();

        let ends_badly = reader
            .peek()
            .is_some_and(|next| !matches!(next, ' ' | '/' | '|' | ',' | '+'));
        if row.is_empty() || ends_badly {
            return Err(self.unknown_symbol(reader));
        }
        if !fits(above.len() as u64 + 1, row.len() as u64) {
            return Err(too_large(reader, start));
        }
        let wanted = above.first().map_or(row.len(), Vec::len);
        if row.len() != wanted {
            let found = row.len();
            let cause = msg!("grid-ragged", row = above.len() + 1, found, wanted);
            return Err(reader.error(start, ErrorCode::RaggedGrid, cause));
        }
        Ok(row)
    }

    fn is_cell(&self, typed: char) -> bool {
        self.symbols.contains(self.own_symbol(typed)) || typed == ELLIPSIS
    }

    fn own_symbol(&self, typed: char) -> char {
        self.synonyms
            .iter()
            .find(|&&(synonym, _)| synonym == typed)
            .map_or(typed, |&(_, own)| own)
    }

    fn unknown_symbol(&self, reader: &Reader) -> NotationError {
        let capitals = self.symbols.to_uppercase();
        let symbols = Msg::list(capitals.chars().map(|symbol| format!("“{symbol}”")));
        let cause = msg!("grid-symbols", symbols, example = self.example);
        reader.error(reader.at, ErrorCode::BadGrid, cause)
    }
}

impl Grid {
    /// Reads the free cells of a board: `3x4` for all of them, or rows such as `..#/...`.
    pub fn read(reader: &mut Reader, example: &str) -> Parsed<Self> {
        reader.skip_spaces();
        if reader.at_number() {
            return GridSize::read(reader).map(Self::whole);
        }
        let notation = GridNotation {
            symbols: ".#",
            synonyms: &[],
            example,
        };
        let rows = notation.read_rows(reader)?;
        Ok(Self::from_fn(rows.size(), |x, y| rows.at(x, y) == FREE))
    }
}

impl GridSize {
    /// A board of this size spelt out, with `symbol(x, y)` for each cell in reading order.
    pub fn spell(self, mut symbol: impl FnMut(u32, u32) -> char) -> String {
        let mut text = String::new();
        for y in 0..self.height {
            if y > 0 {
                text.push('/');
            }
            text.extend((0..self.width).map(|x| symbol(x, y)));
        }
        text
    }
}

/// It prints as `Grid::read` reads it.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.size();
        if self.count() == size.area() {
            return write!(out, "{}x{}", size.height, size.width);
        }
        let text = size.spell(|x, y| if self.contains(x, y) { FREE } else { BLOCKED });
        out.write_str(&text)
    }
}

/// A name such as "b3": columns are lettered from the left, and rows numbered from the top.
pub fn cell_name(x: u32, y: u32) -> String {
    format!("{}{}", column_name(x), y + 1)
}

/// The letters of a column, as in a spreadsheet: "z" is followed by "aa".
pub fn column_name(x: u32) -> String {
    const LETTERS: u32 = 26;

    let letter = char::from(b'a' + (x % LETTERS) as u8);
    if x < LETTERS {
        letter.into()
    } else {
        format!("{}{letter}", column_name(x / LETTERS - 1))
    }
}
