//! A heap as a row of stones, or as a numeral when it is too big to draw.
//!
//! A long row is wrapped over several lines, as text is.

use std::ops::Range;

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Figure, Ink, Layer, Shape, Spot, pieces, text_width};
use crate::math::zeckendorf;
use crate::text::{Msg, ToMsg, msg};

/// A heap with more stones than this is shown as a numeral.
pub const MOST_DRAWN: u32 = 60;
/// The room for the count, left of the stones.
pub const COUNT_WIDTH: f32 = 1.25;

/// The most stones on a line, as a rule.
const SHORT_LINE: u32 = 12;
/// The most stones on a line of a large heap, or of one that shares its board.
const LONG_LINE: u32 = 16;
/// A row with more places than this has long lines.
const MOST_ON_SHORT_LINES: u32 = 40;
/// From the top of the figure to the middle of its first line, and from its last line to its foot.
const HALF_HEIGHT: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.05;
/// Half the side of the square in which a stone lies.
const HALF_PLACE: f32 = 0.5;

/// How the theory of a game sees a heap. Each group is drawn on a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// After `spare` stones, full blocks and a remainder.
    Blocks { size: u32, spare: u32 },
    /// After `spare` stones, Fibonacci numbers, largest first.
    Zeckendorf { spare: u32 },
    /// Powers of two, largest first.
    Binary,
}

impl Grouping {
    /// The indices of the stones in each group of a heap that is drawn. No group is empty.
    fn groups(self, heap: u32) -> Vec<Range<u32>> {
        let mut groups = Vec::new();
        match self {
            Self::Blocks { size, spare } => {
                for block in 0..heap.saturating_sub(spare) / size {
                    let start = spare + block * size;
                    groups.push(start..start + size);
                }
            }
            Self::Zeckendorf { spare } => {
                let mut start = spare;
                for term in zeckendorf(heap.saturating_sub(spare).into()) {
                    let end = start + term as u32;
                    groups.push(start..end);
                    start = end;
                }
            }
            Self::Binary => {
                for bit in 0..=MOST_DRAWN.ilog2() {
                    let power = 1u32 << bit;
                    if heap & power != 0 {
                        // The stones of the lower bits come after this group.
                        let end = heap - heap % power;
                        groups.push(end - power..end);
                    }
                }
            }
        }
        groups
    }
}

/// One heap, and what decides how it is drawn.
pub struct RowOfStones<'a> {
    /// Which of its part's rows this is, as in `Spot::Row`.
    pub row: u32,
    pub size: &'a BigUint,
    /// The size when play began; keeping its room keeps the board still.
    pub start_size: &'a BigUint,
    pub grouping: Option<Grouping>,
    /// Whether other rows share the board, so that long lines suit it better than a block.
    pub crowded: bool,
    /// Whether a click sets the heap's size, rather than making a move.
    pub editing: bool,
}

impl RowOfStones<'_> {
    /// How many stones there are, if they are drawn one by one.
    pub fn drawn_size(&self) -> Option<u32> {
        size_if_drawn(self.size)
    }

    /// The heap as stones, or as a numeral if there are too many.
    pub fn draw(&self) -> Figure {
        let mut figure = match self.drawn_size() {
            Some(size) => self.draw_stones(size),
            None => self.numeral(),
        };
        figure.add_area(Spot::Row(self.row), figure.bounds(), 0.25);
        figure
    }

    /// The heap as its size, with a button that asks how many to take if a move can be made.
    pub fn numeral(&self) -> Figure {
        const TEXT_SIZE: f32 = 0.6;
        const INSET: f32 = 0.1;

        let text = self.size.to_msg();
        let width = text_width(&text) * TEXT_SIZE + 0.8;
        let mut figure = Figure::default();
        let plate = Rect::from_min_size(pos2(INSET, INSET), vec2(width, 1.0));
        figure.add(Shape::rect(plate, 0.5).fill(Ink::Stone));
        let centre = pos2(INSET + width / 2.0, HALF_HEIGHT);
        let digits = Shape::text(centre, TEXT_SIZE, text, Ink::Paper).bold();
        figure.add_piece((self.row, self.size), [digits]);

        let mut button_width = 0.0;
        if !self.editing && !self.size.is_zero() {
            let at = pos2(width + 0.35, HALF_HEIGHT);
            let words = msg!("take-amount");
            let spot = Spot::Amount(self.row);
            button_width = pieces::add_button(&mut figure, at, words.clone(), spot, words);
        }
        figure.size = vec2(width + button_width + 0.5, 2.0 * HALF_HEIGHT);
        figure
    }

    fn draw_stones(&self, size: u32) -> Figure {
        let places = self.places(size);
        let layout = StoneLayout {
            per_line: self.per_line(places),
        };
        let width = COUNT_WIDTH + places.clamp(1, layout.per_line) as f32 + 0.1;
        let height = layout.centre(places.max(1) - 1).y + HALF_HEIGHT;
        let mut figure = Figure::sized(vec2(width, height));

        let count = Shape::text(pos2(COUNT_WIDTH - 0.35, HALF_HEIGHT), 0.52, size, Ink::Text);
        figure.add(count.bold().align(Align::Max));
        if let Some(grouping) = self.grouping {
            for group in grouping.groups(size) {
                layout.add_trays(&mut figure, group);
            }
        }
        for index in 0..places {
            self.add_place(&mut figure, layout, size, index);
        }
        figure
    }

    /// How many places to draw, full or empty. While editing, empty ones let the heap grow.
    fn places(&self, size: u32) -> u32 {
        const LEAST_EMPTY: u32 = 3;
        /// Places come this many at a time, so that not every click moves the board.
        const BATCH: u32 = 4;
        if self.editing {
            (size + LEAST_EMPTY)
                .next_multiple_of(BATCH)
                .clamp(SHORT_LINE, MOST_DRAWN)
        } else {
            size.max(size_if_drawn(self.start_size).unwrap_or(0))
        }
    }

    /// How many places go on a line. If the row must wrap, a line is a whole number of blocks long,
    /// or with no better rule a multiple of five, which is easy to count.
    fn per_line(&self, places: u32) -> u32 {
        let longest = if self.crowded || places > MOST_ON_SHORT_LINES {
            LONG_LINE
        } else {
            SHORT_LINE
        };
        if places <= longest {
            return longest;
        }
        match self.grouping {
            Some(Grouping::Blocks { size, .. }) if size <= LONG_LINE => {
                (longest / size).max(1) * size
            }
            Some(Grouping::Binary) => LONG_LINE,
            _ => longest / 5 * 5,
        }
    }

    /// Adds the stone at `index`, or a dot if that place is empty, and its area.
    fn add_place(&self, figure: &mut Figure, layout: StoneLayout, size: u32, index: u32) {
        let spot = Spot::Stone {
            row: self.row,
            index,
        };
        let centre = layout.centre(index);
        if index < size {
            figure.add_piece(spot, pieces::stone(centre, pieces::STONE_RADIUS));
        } else {
            let radius = if self.editing { 0.2 } else { 0.06 };
            figure.add(
                Shape::circle(centre, radius)
                    .fill(Ink::Line)
                    .on(Layer::Ground),
            );
        }
        match self.click_name(size, index) {
            Some(name) => figure.add_target(spot, layout.square(index), HALF_PLACE, name),
            None => figure.add_area(spot, layout.square(index), HALF_PLACE),
        }
    }

    /// What a click on the place at `index` does, in words, or `None` if it does nothing.
    fn click_name(&self, size: u32, index: u32) -> Option<Msg> {
        if self.editing {
            Some(msg!("edit-size", n = size_after_edit(size, index)))
        } else if index < size {
            Some(msg!("take", n = size - index))
        } else {
            None
        }
    }
}

/// Where the places of a row lie.
#[derive(Clone, Copy)]
struct StoneLayout {
    per_line: u32,
}

impl StoneLayout {
    fn centre(self, index: u32) -> Pos2 {
        let column = index % self.per_line;
        let line = index / self.per_line;
        pos2(
            COUNT_WIDTH + HALF_PLACE + column as f32,
            HALF_HEIGHT + LINE_HEIGHT * line as f32,
        )
    }

    fn square(self, index: u32) -> Rect {
        Rect::from_pos(self.centre(index)).expand(HALF_PLACE)
    }

    /// Adds a tray under a group of stones, on each line that the group reaches.
    fn add_trays(self, figure: &mut Figure, group: Range<u32>) {
        let first_line = group.start / self.per_line;
        let last_line = (group.end - 1) / self.per_line;
        for line in first_line..=last_line {
            let first = group.start.max(line * self.per_line);
            let last = group.end.min((line + 1) * self.per_line) - 1;
            let rect = self.square(first).union(self.square(last)).shrink(0.055);
            let tray = Shape::rect(rect, 0.445)
                .fill(Ink::Wash)
                .stroke(0.025, Ink::Shine);
            figure.add(tray.on(Layer::Ground));
        }
    }
}

fn size_if_drawn(size: &BigUint) -> Option<u32> {
    size.to_u32().filter(|&size| size <= MOST_DRAWN)
}

/// The stones `from..to` of a row; numbers too large to draw resolve to the numeral.
pub fn spot_for_range(row: u32, from: &BigUint, to: &BigUint) -> Spot {
    Spot::Stones {
        row,
        from: from.to_u32().unwrap_or(u32::MAX),
        to: to.to_u32().unwrap_or(u32::MAX),
    }
}

/// The size after a click on the place at `index` while editing: a stone goes with all after it,
/// and an empty place fills with all before it.
pub fn size_after_edit(size: u32, index: u32) -> u32 {
    if index < size { index } else { index + 1 }
}
