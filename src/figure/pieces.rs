//! Small drawings that several boards share: stones, badges, arrows and buttons.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::{Figure, Ink, Layer, Manner, Role, Shape, Spot, text_width};
use crate::math::Outcome;
use crate::text::{Msg, ToMsg, msg};

/// The radius of a stone in a row.
pub const STONE_RADIUS: f32 = 0.34;

const BUTTON_HEIGHT: f32 = 0.72;
/// The radius of a button's corners.
const BUTTON_RADIUS: f32 = 0.18;
const BUTTON_TEXT_SIZE: f32 = 0.34;

/// A stone's shadow, body and shine.
pub fn stone(at: Pos2, radius: f32) -> [Shape; 3] {
    let shadow = Shape::circle(at + vec2(0.0, 0.11) * radius, radius);
    let body = Shape::circle(at, radius);
    let shine = Shape::circle(at - vec2(0.32, 0.36) * radius, radius * 0.27);
    [
        shadow.fill(Ink::Slate).faded(0.18),
        body.fill(Ink::Stone),
        shine.fill(Ink::Shine),
    ]
    .map(|shape| shape.moving(Manner::Taken))
}

/// The dot that is left where a piece was taken.
pub fn empty_place(at: Pos2) -> Shape {
    Shape::circle(at, 0.06).fill(Ink::Line).on(Layer::Ground)
}

/// The same in a thumbnail, where a dot would not show. It is as large as the stone was.
pub fn faint_place(at: Pos2) -> Shape {
    let ring = Shape::circle(at, STONE_RADIUS - 0.02).stroke(0.04, Ink::Muted);
    ring.faded(0.35).on(Layer::Ground)
}

/// A disc, and an outcome's letter on it. P is a ring and the others are filled, so that they
/// differ without colour.
pub fn badge(at: Pos2, radius: f32, outcome: Outcome) -> [Shape; 2] {
    let (strong, soft) = Ink::of_outcome(outcome);
    let letter = |ink: Ink| Shape::text(at, radius * 1.15, outcome.letter(), ink).bold();
    match outcome {
        Outcome::P => {
            let ring = Shape::circle(at, radius * 0.93).stroke(radius * 0.15, strong);
            [ring.fill(soft), letter(strong)]
        }
        _ => [Shape::circle(at, radius).fill(strong), letter(Ink::Paper)],
    }
}

/// A straight arrow: the shaft, then the head.
pub fn arrow(from: Pos2, to: Pos2, width: f32, ink: Ink) -> Vec<Shape> {
    curved_arrow(vec![from, to], width, ink)
}

/// An arrow along `points`, with its tip at the last: the shaft, then the head. With no points
/// there are no shapes.
pub fn curved_arrow(mut points: Vec<Pos2>, width: f32, ink: Ink) -> Vec<Shape> {
    let Some(tip) = points.pop() else {
        return Vec::new();
    };

    // The head takes the place of the end of the line.
    let head_length = width * 2.2 + 0.1;
    let is_under_head = |point: &Pos2| point.distance(tip) < head_length;
    while points.len() > 1 && points.last().is_some_and(is_under_head) {
        points.pop();
    }
    let direction = match points.last() {
        Some(&before) => (tip - before).normalized(),
        None => Vec2::X,
    };
    let along = direction * head_length;
    let across = along.rot90() * 0.48;
    let base = tip - along;

    // A straight shaft needs only its ends, which matters in a graph with hundreds.
    let is_in_line = |point: &Pos2| (*point - tip).dot(across).abs() < 1e-4;
    if points.iter().all(is_in_line) {
        points.truncate(1);
    }
    // The shaft runs a little way into the head, so that no gap shows between them.
    points.push(base + along * 0.1);

    let shaft = Shape::line(points, width, ink);
    let head = Shape::polygon([tip, base + across, base - across]).fill(ink);
    vec![shaft, head]
}

/// Adds a button with the middle of its left edge at `at`, and returns its width. It shows `text`,
/// and a screen reader says `name`.
pub fn add_button(figure: &mut Figure, at: Pos2, text: impl ToMsg, spot: Spot, name: Msg) -> f32 {
    let width = button_width(&text.to_msg());
    let corner = at - vec2(0.0, BUTTON_HEIGHT / 2.0);
    let rect = Rect::from_min_size(corner, vec2(width, BUTTON_HEIGHT));
    let face = Shape::rect(rect, BUTTON_RADIUS)
        .fill(Ink::Wash)
        .stroke(0.02, Ink::Line);
    figure.add(face.on(Layer::Ground).in_role(Role::Control));
    let role = match spot {
        Spot::Take(_) => Role::Offer,
        _ => Role::Control,
    };
    let words = Shape::text(rect.center(), BUTTON_TEXT_SIZE, text, Ink::Text);
    figure.add(words.in_role(role));
    figure.add_target(spot, rect, BUTTON_RADIUS, name);
    width
}

/// Adds buttons, each given as its text, spot and name, in lines that end before `right`. The
/// middle of the first one's left edge is at `start`. The figure grows to hold them.
pub fn add_buttons(
    figure: &mut Figure,
    start: Pos2,
    right: f32,
    entries: impl Iterator<Item = (Msg, Spot, Msg)>,
) {
    const GAP: f32 = 0.12;
    const LINE_HEIGHT: f32 = 0.86;
    /// The room that is kept under the middle of the last line.
    const ROOM_BELOW: f32 = 0.5;

    figure.size.y = figure.size.y.max(start.y + ROOM_BELOW);
    let mut at = start;
    for (text, spot, name) in entries {
        let overflows = at.x + button_width(&text) > right;
        if overflows && at.x > start.x {
            at = pos2(start.x, at.y + LINE_HEIGHT);
        }
        let width = add_button(figure, at, text, spot, name);
        at.x += width + GAP;
        figure.size = figure.size.max(vec2(at.x, at.y + ROOM_BELOW));
    }
}

pub fn button_width(text: &Msg) -> f32 {
    const PADDING: f32 = 0.4;
    const LEAST_WIDTH: f32 = 0.84;
    (text_width(text) * BUTTON_TEXT_SIZE + PADDING).max(LEAST_WIDTH)
}

/// Adds a row of dials under the figure, one for each of the part's numbers. A dial is a name, a −
/// button and a + button.
pub fn add_dials(figure: &mut Figure, names: &[Msg]) {
    const NAME_SIZE: f32 = 0.32;
    const HALF_HEIGHT: f32 = 0.45;

    let mut at = pos2(0.2, figure.size.y + HALF_HEIGHT);
    for (dial, name) in (0..).zip(names) {
        figure.add(Shape::text(at, NAME_SIZE, name, Ink::Muted).align(Align::Min));
        at.x += text_width(name) * NAME_SIZE + 0.15;

        let less = Spot::Adjust { dial, up: false };
        let less_width = add_button(figure, at, "−", less, msg!("edit-less", name));
        at.x += less_width + 0.1;

        let more = Spot::Adjust { dial, up: true };
        let more_width = add_button(figure, at, "+", more, msg!("edit-more", name));
        at.x += more_width + 0.4;
    }
    figure.size = figure.size.max(vec2(at.x - 0.3, at.y + HALF_HEIGHT));
}
