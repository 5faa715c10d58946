//! A heap as a row of stones, or as a numeral when it is too big to draw.
//!
//! A long row is wrapped over several lines, as text is.

use std::ops::Range;

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

pub use super::grouping::Grouping;
use super::wrapping::{LineRule, Room, Spacing};
use super::{Figure, Ink, Layer, Manner, Shape, Spot, pieces, text_width};
use crate::text::{Msg, ToMsg, msg};

/// A heap with more stones than this is shown as a numeral.
pub const MOST_DRAWN: u32 = 60;
/// The room for the count, left of the stones.
pub const COUNT_WIDTH: f32 = 1.25;

/// A heap of up to this many stones stays on one line.
const SHORT_LINE: u32 = 12;
/// From the top of the figure to the middle of its first line, and from its last line to its foot.
const HALF_HEIGHT: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.05;
/// Half the side of the square in which a stone lies.
const HALF_PLACE: f32 = 0.5;
/// A thumbnail has no counts, so there a wrapped heap keeps this much further from the next.
const THUMBNAIL_GAP: f32 = 0.6;
const SPACING: Spacing = Spacing {
    pitch: vec2(1.0, LINE_HEIGHT),
    margin: vec2(COUNT_WIDTH + 0.1, 0.4),
    longest_unbroken: SHORT_LINE,
};

/// What a row is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A click makes a move.
    Play,
    /// A click sets the heap's size.
    Edit,
    Thumbnail,
}

/// One heap, and what decides how it is drawn.
pub struct RowOfStones<'a> {
    /// Which of its part's rows this is, as in `Spot::Row`.
    pub row: u32,
    pub size: &'a BigUint,
    /// The size when play began; keeping its room keeps the board still.
    pub start_size: &'a BigUint,
    /// How the theory sees the heap. It decides the length of a line even while it is not shown.
    pub grouping: Option<Grouping>,
    pub shows_groups: bool,
    pub room: Room<'a>,
    pub purpose: Purpose,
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
        if self.purpose == Purpose::Play && !self.size.is_zero() {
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
        let layout = self.layout(places);
        let columns = places.clamp(1, layout.hanging + layout.per_line);
        let mut height = layout.centre(places.max(1) - 1).y + HALF_HEIGHT;
        if self.purpose == Purpose::Thumbnail && places > columns {
            height += THUMBNAIL_GAP;
        }
        let mut figure = Figure::sized(vec2(columns as f32 + SPACING.margin.x, height));

        let count = Shape::text(pos2(COUNT_WIDTH - 0.35, HALF_HEIGHT), 0.52, size, Ink::Text);
        figure.add(count.bold().align(Align::Max));
        if self.shows_groups
            && let Some(grouping) = self.grouping
        {
            let mut groups = grouping.groups(size);
            // They form from left to right.
            groups.sort_by_key(|group| group.start);
            for group in groups {
                figure.add_piece(("tray", self.row, group.clone()), layout.trays(group));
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
        if self.purpose == Purpose::Edit {
            (size + LEAST_EMPTY)
                .next_multiple_of(BATCH)
                .clamp(SHORT_LINE, MOST_DRAWN)
        } else {
            size.max(size_if_drawn(self.start_size).unwrap_or(0))
        }
    }

    fn layout(&self, places: u32) -> StoneLayout {
        let rule = self.grouping.map_or(LineRule::Any, Grouping::line_rule);
        let per_line = if self.shows_groups {
            self.room.line_length(places, SPACING, rule)
        } else {
            self.room.line_length_before_grouping(places, SPACING, rule)
        };
        let hanging = match self.grouping {
            Some(Grouping::Blocks { spare, .. }) if self.shows_groups => spare,
            _ => 0,
        };
        StoneLayout { per_line, hanging }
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
            figure.add(match self.purpose {
                Purpose::Play => pieces::empty_place(centre),
                Purpose::Edit => Shape::circle(centre, 0.2).fill(Ink::Line).on(Layer::Ground),
                Purpose::Thumbnail => pieces::faint_place(centre),
            });
        }
        match self.click_name(size, index) {
            Some(name) => figure.add_target(spot, layout.square(index), HALF_PLACE, name),
            None => figure.add_area(spot, layout.square(index), HALF_PLACE),
        }
    }

    /// What a click on the place at `index` does, in words, or `None` if it does nothing.
    fn click_name(&self, size: u32, index: u32) -> Option<Msg> {
        if self.purpose == Purpose::Edit {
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
    /// How many spare stones stand out to the left of the first line, so that blocks stay whole.
    hanging: u32,
}

impl StoneLayout {
    fn line_of(self, index: u32) -> u32 {
        index.saturating_sub(self.hanging) / self.per_line
    }

    fn centre(self, index: u32) -> Pos2 {
        let line = self.line_of(index);
        let column = index - line * self.per_line;
        pos2(
            COUNT_WIDTH + HALF_PLACE + column as f32,
            HALF_HEIGHT + LINE_HEIGHT * line as f32,
        )
    }

    fn square(self, index: u32) -> Rect {
        Rect::from_pos(self.centre(index)).expand(HALF_PLACE)
    }

    /// One tray under a group that fills whole lines, and otherwise one on each line it reaches.
    fn trays(self, group: Range<u32>) -> Vec<Shape> {
        let tray = |first: u32, last: u32| {
            let rect = self.square(first).union(self.square(last)).shrink(0.055);
            let shape = Shape::rect(rect, 0.445).fill(Ink::Wash);
            let shape = shape.stroke(0.025, Ink::Shine).on(Layer::Ground);
            shape.moving(Manner::Grow)
        };
        let starts_line = |index: u32| index == self.hanging + self.line_of(index) * self.per_line;
        if starts_line(group.start) && starts_line(group.end) {
            return vec![tray(group.start, group.end - 1)];
        }
        let indices: Vec<u32> = group.collect();
        indices
            .chunk_by(|&a, &b| self.line_of(a) == self.line_of(b))
            .map(|line| tray(line[0], line[line.len() - 1]))
            .collect()
    }
}

/// The length of a heap's row, for a `Room`. A numeral is as good as a short row.
pub fn row_length(size: &BigUint) -> u32 {
    size_if_drawn(size).unwrap_or(1)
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
