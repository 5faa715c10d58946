//! What is written around the vertices of a graph: their names, and their values or outcomes.

use emath::{Pos2, Rect, Vec2, vec2};

use super::Graph;
use crate::figure::network::LabelRoom;
use crate::figure::{Figure, Ink, Layer, Manner, Shape, Spot, pieces, text_width};
use crate::games::common::drawing::MOST_DRAWN;
use crate::math::{Outcome, label_backwards};
use crate::rules::Appearance;
use crate::text::ToMsg;

/// Outcomes are worked out for each picture, so a graph with more arrows than this goes without.
const MOST_ARROWS_FOR_OUTCOMES: usize = 4 * MOST_DRAWN;

const NAME_SIZE: f32 = 0.32;
const WIDEST_NAME: f32 = 1.4;
/// What a name's box has more than its text, across and down.
const NAME_PADDING: Vec2 = vec2(0.08, 0.04);
/// Half the side of the square about a vertex's centre that names keep out of.
const VERTEX_KEPT_CLEAR: f32 = 0.38;
/// From a vertex's centre to the nearest point of its name's box, best first.
const NAME_OFFSETS: [Vec2; 8] = [
    vec2(0.0, 0.5),
    vec2(0.0, -0.5),
    vec2(-0.4, 0.4),
    vec2(0.4, 0.4),
    vec2(-0.52, 0.0),
    vec2(0.52, 0.0),
    vec2(-0.4, -0.4),
    vec2(0.4, -0.4),
];

const BADGE_RADIUS: f32 = 0.23;
/// From a vertex's centre to that of its badge, best first.
const BADGE_OFFSETS: [Vec2; 8] = [
    vec2(0.42, -0.42),
    vec2(-0.42, -0.42),
    vec2(0.0, -0.59),
    vec2(0.42, 0.42),
    vec2(-0.42, 0.42),
    vec2(0.59, 0.0),
    vec2(-0.59, 0.0),
    vec2(0.0, 0.59),
];

/// What is shown on the rim of a vertex.
#[derive(Clone, Copy)]
pub enum Badge {
    Grundy(u64),
    Outcome(Outcome),
}

impl Badge {
    fn shapes(self, at: Pos2) -> [Shape; 2] {
        let shapes = match self {
            Self::Grundy(grundy) => {
                let disc = Shape::circle(at, BADGE_RADIUS).fill(Ink::Paper);
                let number = Shape::text(at, 0.3, grundy, Ink::Text);
                [disc.stroke(0.025, Ink::Text), number.bold().fit(0.36)]
            }
            Self::Outcome(outcome) => pieces::badge(at, BADGE_RADIUS, outcome),
        };
        shapes.map(|shape| shape.on(Layer::Over).moving(Manner::Grow))
    }
}

impl Graph {
    /// Writes each name and badge on the side of its vertex that the fewest of `lines` cross. The
    /// names go first, so that they stay where they are when the badges appear. For the same
    /// reason, room is kept for a badge that is still missing.
    pub(super) fn draw_labels(
        &self,
        figure: &mut Figure,
        lines: &[Vec<Pos2>],
        sheet: Rect,
        badges: &[Option<Badge>],
    ) {
        let names = self.draw_names(figure, lines, sheet);
        let mut room = LabelRoom::among(lines);
        for name in names {
            room.reserve(name);
        }
        for (vertex, badge) in self.digraph.drawn_vertices().zip(badges) {
            let centre = self.places.of(vertex);
            let box_at = |offset: Vec2| Rect::from_pos(centre + offset).expand(BADGE_RADIUS);
            if let Some(rect) = room.claim(BADGE_OFFSETS.map(box_at), None)
                && let Some(badge) = badge
            {
                figure.add_piece(Spot::Vertex(vertex), badge.shapes(rect.center()));
            }
        }
    }

    /// Returns the names' boxes. A vertex that others hem in on every side goes without a name.
    fn draw_names(&self, figure: &mut Figure, lines: &[Vec<Pos2>], sheet: Rect) -> Vec<Rect> {
        let mut room = LabelRoom::among(lines);
        for vertex in self.digraph.drawn_vertices() {
            room.reserve(Rect::from_pos(self.places.of(vertex)).expand(VERTEX_KEPT_CLEAR));
        }

        let mut names = Vec::new();
        for vertex in self.digraph.drawn_vertices() {
            let name = self.short_name(vertex).to_msg();
            let width = (text_width(&name) * NAME_SIZE).min(WIDEST_NAME);
            let size = vec2(width, NAME_SIZE) + NAME_PADDING;
            let centre = self.places.of(vertex);
            let boxes = NAME_OFFSETS.map(|offset| box_beyond(centre, offset, size));
            let on_sheet = boxes.into_iter().filter(|&rect| sheet.contains_rect(rect));
            let Some(rect) = room.claim(on_sheet, None) else {
                continue;
            };
            if room.may_be_crossed(rect) {
                figure.add(Shape::rect(rect, 0.06).fill(Ink::Paper));
            }
            figure.add(Shape::text(rect.center(), NAME_SIZE, name, Ink::Text).fit(WIDEST_NAME));
            names.push(rect);
        }
        names
    }

    /// Outcomes are enough to explain one token, but several need Grundy values.
    pub(super) fn badges(&self, appearance: &Appearance) -> Vec<Option<Badge>> {
        let wants_grundy = appearance.values || (appearance.groups && self.tokens.len() > 1);
        if wants_grundy
            && !appearance.convention.is_misere()
            && let Some(of_vertex) = &self.digraph.grundy
        {
            let drawn = of_vertex.iter().take(MOST_DRAWN);
            return drawn.map(|&grundy| Some(Badge::Grundy(grundy))).collect();
        }
        if appearance.groups && self.digraph.arrows.len() <= MOST_ARROWS_FOR_OUTCOMES {
            let terminal = appearance.convention.terminal_outcome();
            let labels = label_backwards(&self.digraph.options, terminal);
            let outcomes = labels.into_iter().map(|(outcome, _)| outcome);
            return outcomes.map(Badge::Outcome).map(Some).collect();
        }
        Vec::new()
    }
}

/// The box of `size` whose nearest point to `centre` is at `offset` from it.
fn box_beyond(centre: Pos2, offset: Vec2, size: Vec2) -> Rect {
    let sign = |length: f32| if length == 0.0 { 0.0 } else { length.signum() };
    let outwards = vec2(sign(offset.x), sign(offset.y));
    Rect::from_center_size(centre + offset + outwards * size / 2.0, size)
}
