//! Where the places of a row lie, and the targets of its cuts.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::Cut;
use crate::figure::stones::COUNT_WIDTH;
use crate::figure::wrapping::{LineRule, Room, Spacing};
use crate::figure::{Ink, Layer, Shape};

const TOP_MARGIN: f32 = 0.12;
/// The room under each line, for the brackets of winning moves.
const LINE_GAP: f32 = 0.4;
/// The room right of a row on one line, and of one that goes on to another.
const RIGHT_MARGIN: f32 = 0.1;
const WRAPPED_RIGHT_MARGIN: f32 = 0.4;
const LONGEST_UNBROKEN: u32 = 12;
/// How far a target may reach beyond the end of its line.
const TARGET_OVERHANG: f32 = 0.25;

/// A row's places, each 1 wide, in lines.
#[derive(Clone, Copy)]
pub(super) struct RowLayout {
    places: u32,
    per_line: u32,
    place_height: f32,
}

impl RowLayout {
    pub fn new(places: u32, place_height: f32, room: Room) -> Self {
        let spacing = Spacing {
            pitch: vec2(1.0, place_height + LINE_GAP),
            margin: vec2(COUNT_WIDTH + WRAPPED_RIGHT_MARGIN, 0.4),
            longest_unbroken: LONGEST_UNBROKEN,
        };
        let places = places.max(1);
        Self {
            places,
            per_line: room.line_length(places, spacing, LineRule::Any).min(places),
            place_height,
        }
    }

    pub fn places(self) -> u32 {
        self.places
    }

    pub fn size(self) -> Vec2 {
        let margin = if self.places > self.per_line {
            WRAPPED_RIGHT_MARGIN
        } else {
            RIGHT_MARGIN
        };
        let width = COUNT_WIDTH + self.per_line as f32 + margin;
        vec2(width, self.place(self.places - 1).bottom() + LINE_GAP)
    }

    pub fn place(self, place: u32) -> Rect {
        let column = (place % self.per_line) as f32;
        let centre = self.point(column + 0.5, place / self.per_line);
        Rect::from_center_size(centre, vec2(1.0, self.place_height))
    }

    /// The point that lies `along` the middle of a line.
    fn point(self, along: f32, line: u32) -> Pos2 {
        let top = TOP_MARGIN + (self.place_height + LINE_GAP) * line as f32;
        pos2(COUNT_WIDTH + along, top + self.place_height / 2.0)
    }

    /// A chevron on each side of every break, since the pieces there are still neighbours.
    pub fn continuation_marks(self) -> Vec<Shape> {
        const ARM: Vec2 = vec2(0.12, 0.14);

        let mut shapes = Vec::new();
        for line in 1..self.places.div_ceil(self.per_line) {
            let end = self.point(self.per_line as f32 + 0.28, line - 1);
            for tip in [end, self.point(-0.16, line)] {
                let points = [tip - ARM, tip, tip + vec2(-ARM.x, ARM.y)];
                shapes.push(Shape::line(points, 0.04, Ink::Muted).on(Layer::Ground));
            }
        }
        shapes
    }

    /// The target over the run that `cut` takes, or over the gap of a bare split, in a row that
    /// begins at `first_place`. A run that is broken has its target on the line of its middle.
    pub fn target(self, first_place: u32, cut: Cut, cuts: &[Cut]) -> Rect {
        let twice_middle = 2 * first_place + twice_middle(cut) as u32;
        let line = twice_middle.saturating_sub(1) / 2 / self.per_line;
        let along = twice_middle as f32 / 2.0 - (line * self.per_line) as f32;
        let to_end_of_line = along.min(self.per_line as f32 - along);
        let width = (cut.amount as f32).max(0.5) - 0.06;
        let width = width.min(2.0 * (to_end_of_line + TARGET_OVERHANG));
        let centre = self.point(along, line) + vec2(0.0, self.drop_of(cut, cuts));
        Rect::from_center_size(centre, vec2(width, self.place_height + 0.1))
    }

    /// How far below the middle of its line a cut's target lies. Runs with the same middle share
    /// the line's height, spread evenly above and below.
    fn drop_of(self, cut: Cut, cuts: &[Cut]) -> f32 {
        let sharing: Vec<Cut> = cuts
            .iter()
            .copied()
            .filter(|&other| twice_middle(other) == twice_middle(cut))
            .collect();
        let index = sharing.iter().position(|&other| other == cut).unwrap_or(0);
        let count = sharing.len() as f32;
        let lane_height = self.place_height / count.max(3.0);
        (index as f32 - (count - 1.0) / 2.0) * lane_height
    }
}

fn twice_middle(cut: Cut) -> u64 {
    2 * cut.left + cut.amount
}
