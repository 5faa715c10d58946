//! Small drawings that several boards share.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::{Figure, Ink, Layer, Shape, Spot, text_width};
use crate::math::Outcome;
use crate::text::{Msg, ToMsg, msg};

/// The radius of a stone.
pub const STONE: f32 = 0.34;

pub fn stone(at: Pos2, radius: f32) -> [Shape; 3] {
    [
        Shape::circle(at + vec2(0.0, 0.11) * radius, radius)
            .fill(Ink::Slate)
            .faded(0.18),
        Shape::circle(at, radius).fill(Ink::Stone),
        Shape::circle(at - vec2(0.32, 0.36) * radius, radius * 0.27).fill(Ink::Shine),
    ]
}

/// P is a ring, and the others are filled, so that they differ without colour.
pub fn badge(at: Pos2, radius: f32, outcome: Outcome) -> [Shape; 2] {
    let (strong, soft) = Ink::of_outcome(outcome);
    let (disc, ink) = match outcome {
        Outcome::P => (
            Shape::circle(at, radius * 0.93)
                .fill(soft)
                .stroke(radius * 0.15, strong),
            strong,
        ),
        _ => (Shape::circle(at, radius).fill(strong), Ink::Paper),
    };
    [
        disc,
        Shape::text(at, radius * 1.15, outcome.letter(), ink).bold(),
    ]
}

/// The shaft, then the head.
pub fn arrow(from: Pos2, to: Pos2, width: f32, ink: Ink) -> Vec<Shape> {
    curved_arrow(vec![from, to], width, ink)
}

pub fn curved_arrow(mut points: Vec<Pos2>, width: f32, ink: Ink) -> Vec<Shape> {
    let Some(tip) = points.pop() else {
        return Vec::new();
    };
    let length = width * 2.2 + 0.1;
    while points.len() > 1
        && points
            .last()
            .is_some_and(|point| point.distance(tip) < length)
    {
        points.pop();
    }
    let along = points
        .last()
        .map_or(Vec2::X, |&before| (tip - before).normalized())
        * length;
    let (base, across) = (tip - along, along.rot90() * 0.48);
    // A straight shaft needs only its ends, which matters in a graph with hundreds.
    if points
        .iter()
        .all(|point| (*point - tip).dot(across).abs() < 1e-4)
    {
        points.truncate(1);
    }
    points.push(base + along * 0.1);
    vec![
        Shape::line(points, width, ink),
        Shape::polygon([tip, base + across, base - across]).fill(ink),
    ]
}

/// Adds a button with its left edge's middle at `at`, and returns its width.
pub fn button(figure: &mut Figure, at: Pos2, text: impl ToMsg, spot: Spot, name: Msg) -> f32 {
    let width = button_width(&text.to_msg());
    let rect = Rect::from_min_size(at - vec2(0.0, 0.36), vec2(width, 0.72));
    figure.add(
        Shape::rect(rect, 0.18)
            .fill(Ink::Wash)
            .stroke(0.02, Ink::Line)
            .on(Layer::Ground),
    );
    figure.add(Shape::text(rect.center(), 0.34, text, Ink::Text));
    figure.target(spot, rect, 0.18, name);
    width
}

/// Adds buttons from `corner`, in lines that end before `right`.
pub fn buttons(
    figure: &mut Figure,
    corner: Pos2,
    right: f32,
    buttons: impl Iterator<Item = (Msg, Spot, Msg)>,
) {
    let mut at = corner;
    figure.size.y = figure.size.y.max(corner.y + 0.5);
    for (text, spot, name) in buttons {
        if at.x + button_width(&text) > right && at.x > corner.x {
            at = pos2(corner.x, at.y + 0.86);
        }
        at.x += button(figure, at, text, spot, name) + 0.12;
        figure.size = figure.size.max(vec2(at.x, at.y + 0.5));
    }
}

pub fn button_width(text: &Msg) -> f32 {
    (text_width(text) * 0.34 + 0.4).max(0.84)
}

/// Adds a row of − and + buttons, a pair for each of the part's numbers.
pub fn dials(figure: &mut Figure, names: &[Msg]) {
    let mut at = pos2(0.2, figure.size.y + 0.45);
    for (dial, name) in (0..).zip(names) {
        figure.add(Shape::text(at, 0.32, name, Ink::Muted).align(Align::Min));
        at.x += text_width(name) * 0.32 + 0.15;
        at.x += button(
            figure,
            at,
            "−",
            Spot::Adjust { dial, up: false },
            msg!("edit-less", name),
        ) + 0.1;
        at.x += button(
            figure,
            at,
            "+",
            Spot::Adjust { dial, up: true },
            msg!("edit-more", name),
        ) + 0.4;
    }
    figure.size = figure.size.max(vec2(at.x - 0.3, at.y + 0.45));
}
