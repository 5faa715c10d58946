//! What each part is told of the scene around it: its past, and the room that it has.

use emath::{Vec2, vec2};

use super::{Aid, Scene};
use crate::figure::stones;
use crate::figure::wrapping::Room;
use crate::rules::{Appearance, MOST_PARTS_DRAWN, Part, Position};

impl<'a> Scene<'a> {
    /// The lengths that the rows began with, if the position is a sum of heaps.
    pub(super) fn rows_at_start(&self) -> Vec<u32> {
        let start = self.comparable_past().first().copied();
        let parts = &start.unwrap_or(self.position).parts;
        let drawn = &parts[..parts.len().min(MOST_PARTS_DRAWN)];
        if drawn.len() < 2 || !drawn.iter().all(|part| part.is_heap()) {
            return Vec::new();
        }
        let length_of = |part: &Part| part.numbers().first().map_or(1, stones::row_length);
        drawn.iter().map(length_of).collect()
    }

    /// Heaps share the frame as `rows`. Any other part of a sum counts on half of it.
    pub(super) fn room<'b>(&self, frame: Vec2, rows: &'b [u32]) -> Room<'b> {
        // Lines that changed their length with every click would be hard to edit.
        if self.editing {
            return Room::default();
        }
        let is_mixed = rows.is_empty() && self.position.parts.len() > 1;
        let share = if is_mixed { 0.5 } else { 1.0 };
        Room {
            frame: Some(vec2(frame.x, frame.y * share)),
            rows,
        }
    }

    pub(super) fn appearance<'b>(&self, past: &'b [Part], room: Room<'b>) -> Appearance<'b> {
        Appearance {
            past,
            groups: self.aids.has(Aid::Groups),
            values: self.aids.has(Aid::Values),
            convention: self.position.convention,
            crowded: self.position.parts.len() > 1,
            editing: self.editing,
            view: self.view,
            player: self.player,
            room,
            thumbnail: false,
        }
    }

    /// The positions since the last split. Before it, the indices meant other parts.
    fn comparable_past(&self) -> &[&'a Position] {
        let count = self.position.parts.len();
        let last_unlike = self
            .past
            .iter()
            .rposition(|earlier| earlier.parts.len() != count);
        &self.past[last_unlike.map_or(0, |index| index + 1)..]
    }

    /// What stood at `index` earlier, oldest first.
    pub(super) fn past_of_part(&self, index: usize) -> Vec<Part> {
        let past = self.comparable_past().iter();
        past.map(|earlier| earlier.parts[index].clone()).collect()
    }
}
