//! A heap as rows of stones, or as a numeral when it is too big to draw.

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::text::{Msg, ToMsg, msg};

pub const MOST_DRAWN: u32 = 60;
/// The room for the count, left of the stones.
pub const MARGIN: f32 = 1.25;

/// How the theory of a game sees a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// After `spare` stones, full blocks and a remainder.
    Blocks { size: u32, spare: u32 },
    /// After `spare` stones, Fibonacci numbers, largest first.
    Zeckendorf { spare: u32 },
    /// Powers of two, largest first.
    Binary,
}

pub struct Stones<'a> {
    pub row: u32,
    pub size: &'a BigUint,
    /// The size when play began; keeping its room keeps the board still.
    pub start: &'a BigUint,
    pub grouping: Option<Grouping>,
    /// Whether other rows share the board, so that long lines suit it better than a block.
    pub crowded: bool,
    pub editing: bool,
}

/// The stones `from..to` of a row; numbers too large to draw resolve to the numeral.
pub fn range(row: u32, from: &BigUint, to: &BigUint) -> Spot {
    let [from, to] = [from, to].map(|bound| bound.to_u32().unwrap_or(u32::MAX));
    Spot::Stones { row, from, to }
}

impl Stones<'_> {
    /// How many stones there are, if they are drawn.
    pub fn drawn(&self) -> Option<u32> {
        self.size.to_u32().filter(|&size| size <= MOST_DRAWN)
    }

    pub fn draw(&self) -> Figure {
        let mut figure = self
            .drawn()
            .map_or_else(|| self.numeral(), |size| self.pile(size));
        figure.place(Spot::Row(self.row), figure.bounds(), 0.25);
        figure
    }

    pub fn numeral(&self) -> Figure {
        let (text, mut figure) = (self.size.to_msg(), Figure::default());
        let width = text_width(&text) * 0.6 + 0.8;
        figure.add(
            Shape::rect(Rect::from_min_size(pos2(0.1, 0.1), vec2(width, 1.0)), 0.5)
                .fill(Ink::Stone),
        );
        figure.add_piece(
            (self.row, self.size),
            [Shape::text(pos2(0.1 + width / 2.0, 0.6), 0.6, text, Ink::Paper).bold()],
        );
        let button = if self.editing || self.size.is_zero() {
            0.0
        } else {
            pieces::button(
                &mut figure,
                pos2(width + 0.35, 0.6),
                msg!("take-amount"),
                Spot::Amount(self.row),
                msg!("take-amount"),
            )
        };
        figure.size = vec2(width + button + 0.5, 1.2);
        figure
    }

    fn per_line(&self, room: u32) -> u32 {
        let longest = if self.crowded || room > 40 { 16 } else { 12 };
        match self.grouping {
            _ if room <= longest => longest,
            Some(Grouping::Blocks { size: block, .. }) if block <= 16 => {
                (longest / block).max(1) * block
            }
            Some(Grouping::Binary) => 16,
            _ => longest / 5 * 5,
        }
    }

    fn groups(&self, size: u32) -> Vec<(u32, u32)> {
        match self.grouping {
            Some(Grouping::Blocks { size: block, spare }) => (0..size.saturating_sub(spare)
                / block)
                .map(|index| (spare + index * block, spare + (index + 1) * block))
                .collect(),
            Some(Grouping::Binary) => (0..6)
                .filter(|bit| size >> bit & 1 == 1)
                .map(|bit| (size >> (bit + 1) << (bit + 1), size >> bit << bit))
                .collect(),
            Some(Grouping::Zeckendorf { mut spare }) => {
                let parts = crate::math::zeckendorf(size.saturating_sub(spare).into());
                let next = |part: u64| {
                    spare += part as u32;
                    (spare - part as u32, spare)
                };
                parts.into_iter().map(next).collect()
            }
            None => Vec::new(),
        }
    }

    fn pile(&self, size: u32) -> Figure {
        let start = self
            .start
            .to_u32()
            .filter(|&start| start <= MOST_DRAWN)
            .unwrap_or(0);
        let room = if self.editing {
            (size + 3).next_multiple_of(4).clamp(12, MOST_DRAWN)
        } else {
            size.max(start)
        };
        let (per_line, row) = (self.per_line(room), self.row);
        let centre = |index: u32| -> Pos2 {
            pos2(
                MARGIN + 0.5 + (index % per_line) as f32,
                0.6 + 1.05 * (index / per_line) as f32,
            )
        };
        let cell = |index| Rect::from_pos(centre(index)).expand(0.5);
        let mut figure = Figure::sized(vec2(
            MARGIN + room.clamp(1, per_line) as f32 + 0.1,
            centre(room.max(1) - 1).y + 0.6,
        ));
        figure.add(
            Shape::text(pos2(MARGIN - 0.35, 0.6), 0.52, size, Ink::Text)
                .bold()
                .align(Align::Max),
        );
        for (from, to) in self.groups(size) {
            for line in from / per_line..=(to - 1) / per_line {
                let ends = [from.max(line * per_line), to.min((line + 1) * per_line) - 1];
                let tray = cell(ends[0]).union(cell(ends[1])).shrink(0.055);
                figure.add(
                    Shape::rect(tray, 0.445)
                        .fill(Ink::Wash)
                        .stroke(0.025, Ink::Shine)
                        .on(Layer::Ground),
                );
            }
        }
        for index in 0..room {
            let spot = Spot::Stone { row, index };
            if index < size {
                figure.add_piece(spot, pieces::stone(centre(index), pieces::STONE));
            } else {
                figure.add(
                    Shape::circle(centre(index), if self.editing { 0.2 } else { 0.06 })
                        .fill(Ink::Line)
                        .on(Layer::Ground),
                );
            }
            let name: Option<Msg> = match () {
                () if self.editing => Some(msg!("edit-size", n = edited(size, index))),
                () => (index < size).then(|| msg!("take", n = size - index)),
            };
            match name {
                Some(name) => figure.target(spot, cell(index), 0.5, name),
                None => figure.place(spot, cell(index), 0.5),
            }
        }
        figure
    }
}

/// The size after a click while editing: a stone goes with all after it, and an empty place fills with all before it.
pub fn edited(size: u32, index: u32) -> u32 {
    if index < size { index } else { index + 1 }
}
