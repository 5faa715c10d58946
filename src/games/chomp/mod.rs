//! Chomp: eat a square and all below and right of it, but never the top left one.
//!
//! The mover wins on any rectangle but the single square, though the proof names no move. Bars of
//! two rows, and those that can be left with equal arms, have simple rules. No formula is known for
//! other bars, whose Grundy values are swept or searched for.

mod board;
mod explain;
mod sweep;
mod theory;

use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use num_traits::ToPrimitive;
use smallvec::SmallVec;
use sweep::Sweep;

use super::common::drawing::Cosmetic;
use super::common::grid::{self, GridSize};
use super::{Game, Sizes};
use crate::math::Player;
use crate::notation::{ErrorCode, NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static CHOMP: Game = Game {
    id: "chomp",
    names: &["chomp", "吃巧克力", "巧克力"],
    read,
    example: "chomp 3x5",
    sizes: Some(Sizes::Rectangle),
    exercise,
    #[cfg(test)]
    small: &[
        "chomp [1-4]x[1-4]",
        "chomp [45] [2-4] [0-2]",
        "chomp [3-5] 1 1 [01]",
        "chomp 2 2 [12] 1 [01]",
        "chomp 6 [56] [3-5] [1-3]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let height = 2 + level / 2;
    let longest = 5 + level / 3;
    let mut lengths: Vec<u32> = (0..height).map(|_| random.u32(2..=longest)).collect();
    lengths.sort_unstable();
    let rows: Vec<String> = lengths.iter().rev().map(u32::to_string).collect();
    format!("chomp {}", rows.join(" "))
}

/// The square that cannot be eaten.
const POISON: (u32, u32) = (0, 0);

/// The lengths of a bar's rows, from the top.
type RowLengths = SmallVec<[u16; 12]>;

/// What is left of a bar of chocolate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Chomp {
    /// There is at least one row. None is empty, or longer than the one above.
    rows: RowLengths,
    /// The Grundy values, once they are swept. A bar shares them with all that it leads to.
    sweep: Cosmetic<Arc<OnceLock<Sweep>>>,
}

/// Reads a rectangle such as `3x5`, or the lengths of the rows.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut ahead = reader.clone();
    let is_rectangle = ahead.machine_number().is_ok() && (ahead.eat('x') || ahead.eat('*'));
    let bar = if is_rectangle {
        Chomp::rectangle(GridSize::read(reader)?)
    } else {
        Chomp::new(read_row_lengths(reader)?)
    };
    Ok(vec![Part::new(bar)])
}

/// Empty rows may be written at the end, and are dropped.
fn read_row_lengths(reader: &mut Reader) -> Parsed<RowLengths> {
    let mut rows = RowLengths::new();
    for (at, number) in reader.numbers(NumberSize::Machine)? {
        let Some(length) = number.to_u16() else {
            return Err(grid::too_large(reader, at));
        };
        let height = rows.len() as u64 + 1;
        let width = length.max(rows.first().copied().unwrap_or(0));
        if length > 0 && !grid::fits(height, width.into()) {
            return Err(grid::too_large(reader, at));
        }
        let can_follow = match rows.last() {
            Some(&above) => length <= above,
            None => length > 0,
        };
        if !can_follow {
            return Err(reader.error(at, ErrorCode::BadGrid, msg!("chomp-rows")));
        }
        rows.push(length);
    }
    rows.retain(|length| *length > 0);
    Ok(rows)
}

impl Chomp {
    /// A bar that shares its Grundy values with no other yet.
    fn new(rows: RowLengths) -> Self {
        Self {
            rows,
            sweep: Cosmetic::default(),
        }
    }

    fn rectangle(size: GridSize) -> Self {
        let rows = RowLengths::from_elem(size.width as u16, size.height as usize);
        Self::new(rows)
    }

    /// The smallest rectangle that holds the bar.
    fn size(&self) -> GridSize {
        GridSize {
            height: self.rows.len() as u32,
            width: self.rows[0].into(),
        }
    }

    /// The bar's squares, in reading order.
    fn cells(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        self.rows
            .iter()
            .enumerate()
            .flat_map(|(y, &length)| (0..u32::from(length)).map(move |x| (x, y as u32)))
    }

    fn contains(&self, x: u32, y: u32) -> bool {
        let row = self.rows.get(y as usize);
        row.is_some_and(|&length| x < u32::from(length))
    }

    fn can_bite(&self, x: u32, y: u32) -> bool {
        self.contains(x, y) && (x, y) != POISON
    }

    /// The bar without the square (x, y) and all below and right of it.
    fn bitten(&self, x: u32, y: u32) -> Self {
        let length_after = |(row, &length): (u32, &u16)| {
            if row < y {
                length
            } else {
                length.min(x as u16)
            }
        };
        let lengths = (0..).zip(&self.rows).map(length_after);
        Self {
            rows: lengths.filter(|&length| length > 0).collect(),
            sweep: self.sweep.clone(),
        }
    }
}

impl Rules for Chomp {
    fn head(&self) -> String {
        "chomp".to_owned()
    }

    fn body(&self) -> String {
        let lengths: Vec<String> = self.rows.iter().map(u16::to_string).collect();
        lengths.join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-chomp")
    }

    fn rule(&self) -> Msg {
        msg!("rule-chomp")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        self.cells()
            .rev()
            .filter(|&cell| cell != POISON)
            .try_for_each(|(x, y)| visitor.leave(self.bitten(x, y)))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            symmetric: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Resizable for Chomp {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let size = GridSize::from_sizes(sizes)?;
        Ok(Part::new(Self::rectangle(size)))
    }
}
