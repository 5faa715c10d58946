//! A position as a small picture, for a list of moves, a gallery or a cover.

use emath::{Pos2, Vec2};

use super::Scene;
use crate::figure::{self, Figure, Shape, Spot, pieces};
use crate::rules::{Appearance, MOST_PARTS_DRAWN};

/// A part that is taller than this is more than one line of stones.
const ONE_LINE: f32 = 1.2;
/// With no counts to tell them apart, such parts need more room between them than their lines do.
const GAP_UNDER_TALL_PARTS: f32 = 0.7;

impl Scene<'_> {
    /// The pieces alone, trimmed to their ink, to be shown about 100 points wide in a space of the
    /// shape `frame`. It is never empty, and has no keys or areas.
    ///
    /// Of the aids, only `Aid::Groups` counts. The thumbnails of one game share a scale.
    pub fn thumbnail(&self, frame: Vec2) -> Figure {
        let figure = self.pieces_alone(frame);
        // Each part keeps the room that it began with, but a split begins new parts.
        let Some(&start) = self.past.first() else {
            return figure;
        };
        if start.parts.len() == self.position.parts.len() {
            return figure;
        }
        let opening = Scene {
            view: self.view,
            ..Scene::of(start)
        };
        let opening = opening.pieces_alone(frame);
        // A numeral's size says nothing of the scale.
        if opening.shapes.iter().any(Shape::is_text) {
            return figure;
        }
        let mut whole = Figure::sized(figure.size.max(opening.size));
        let corner = (whole.size - figure.size) / 2.0;
        whole.insert(corner.to_pos2(), figure);
        whole
    }

    fn pieces_alone(&self, frame: Vec2) -> Figure {
        let rows = self.rows_at_start();
        let mut parts = Vec::new();
        for (index, part) in self
            .position
            .parts
            .iter()
            .enumerate()
            .take(MOST_PARTS_DRAWN)
        {
            let past = self.past_of_part(index);
            let appearance = Appearance {
                values: false,
                editing: false,
                thumbnail: true,
                ..self.appearance(&past, self.room(frame, &rows))
            };
            let mut figure = part.draw(&appearance);
            if part.style().is_redrawn_by_moves {
                keep_only_root(&mut figure);
            }
            parts.push(or_empty_place(figure.into_bare_pieces()).trimmed());
        }
        if parts.iter().any(|part| part.size.y > ONE_LINE) {
            for part in &mut parts {
                part.size.y += GAP_UNDER_TALL_PARTS;
            }
        }
        or_empty_place(figure::arrange(parts, frame, 0.0)).trimmed()
    }
}

/// A board that each move redraws is a tree of options, whose root names the position. That name
/// is all that a small picture has room for.
fn keep_only_root(figure: &mut Figure) {
    let Some(root) = figure.area(Spot::Row(0).of(0)).map(|area| area.rect) else {
        return;
    };
    let mut name = std::mem::take(&mut figure.shapes);
    name.retain(|shape| shape.is_text() && root.contains(shape.anchor()));
    figure.add_piece("root", name);
}

fn or_empty_place(mut figure: Figure) -> Figure {
    if figure.shapes.is_empty() {
        figure.add(pieces::faint_place(Pos2::ZERO));
    }
    figure
}
