//! Painting figures and their shapes.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::lettering;
use crate::app::context::Cx;
use crate::app::style;
use crate::figure::{Figure, Geometry, Shape};

/// Smaller text is left out.
const SMALLEST_TEXT: f32 = 3.0;
const LARGEST_TEXT: f32 = 400.0;
/// egui keeps the radius of a corner in a byte.
const LARGEST_CORNER_RADIUS: f32 = 255.0;
/// A box whose corners come this near to meeting is a circle.
const CIRCLE_TOLERANCE: f32 = 0.01;
/// The number of straight pieces in a rounded corner of a dashed outline.
const STEPS_IN_CORNER: u8 = 8;
/// The length of a dash in widths of its line, where a gap is one width.
const DASH_IN_WIDTHS: f32 = 1.5;
/// What is added to each dash and each gap, so that they show in a thin line.
const DASH_EXTRA_LENGTH: f32 = 2.5;

/// Paints a figure that is only to be looked at, as large as fits `frame` up to `largest_scale`.
pub fn picture(painter: &Painter, cx: &Cx, mut figure: Figure, frame: Rect, largest_scale: f32) {
    figure.transform(figure.transform_to_fit(frame, largest_scale));
    for one in figure.in_painting_order() {
        shape(painter, cx, one);
    }
}

/// Paints shapes whose lengths are already in points, in the order given.
pub fn shapes(painter: &Painter, cx: &Cx, shapes: impl IntoIterator<Item = Shape>) {
    for one in shapes {
        shape(painter, cx, &one);
    }
}

/// Paints a shape whose lengths are already in points.
pub fn shape(painter: &Painter, cx: &Cx, shape: &Shape) {
    let colour = |ink| cx.colour(ink).gamma_multiply(shape.opacity);
    let fill = shape.fill.map_or(Color32::TRANSPARENT, colour);
    let stroke = match shape.stroke {
        Some((width, ink)) => Stroke::new(width.max(1.0), colour(ink)),
        None => Stroke::NONE,
    };
    match &shape.geometry {
        &Geometry::Box { rect, radius } if shape.dashed => {
            rounded_box(painter, rect, radius, fill, Stroke::NONE);
            dashed_line(painter, &outline(rect, radius), stroke);
        }
        &Geometry::Box { rect, radius } => rounded_box(painter, rect, radius, fill, stroke),
        Geometry::Line(points) if shape.dashed => dashed_line(painter, points, stroke),
        Geometry::Line(points) => {
            painter.line(points.clone(), stroke);
        }
        Geometry::Polygon(points) => {
            painter.add(egui::Shape::convex_polygon(points.clone(), fill, stroke));
        }
        Geometry::Text {
            at,
            size,
            text,
            bold,
            align,
        } if *size >= SMALLEST_TEXT => {
            // Whole sizes keep the glyph atlas small while a window is resized.
            let font = style::bold_if(size.round().min(LARGEST_TEXT), *bold);
            lettering::text(painter, *at, *align, &cx.say(text), font, fill);
        }
        Geometry::Text { .. } => {}
    }
}

fn rounded_box(painter: &Painter, rect: Rect, radius: f32, fill: Color32, stroke: Stroke) {
    let is_circle = (rect.size() / 2.0).max_elem() <= radius + CIRCLE_TOLERANCE;
    if is_circle {
        painter.circle_filled(rect.center(), radius, fill);
        // egui strokes a circle on the outside.
        painter.circle_stroke(rect.center(), radius - stroke.width / 2.0, stroke);
    } else {
        let radius = radius.min(LARGEST_CORNER_RADIUS);
        painter.rect(rect, radius, fill, stroke, StrokeKind::Middle);
    }
}

fn dashed_line(painter: &Painter, points: &[Pos2], stroke: Stroke) {
    let dash = stroke.width * DASH_IN_WIDTHS + DASH_EXTRA_LENGTH;
    let gap = stroke.width + DASH_EXTRA_LENGTH;
    painter.extend(egui::Shape::dashed_line(points, stroke, dash, gap));
}

/// The edge of a rounded box, clockwise from its bottom right corner and back to the first point.
fn outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let centres = [
        inner.right_bottom(),
        inner.left_bottom(),
        inner.left_top(),
        inner.right_top(),
    ];
    let mut points = Vec::with_capacity(centres.len() * usize::from(STEPS_IN_CORNER + 1) + 1);
    for (corner, centre) in centres.into_iter().enumerate() {
        for step in 0..=STEPS_IN_CORNER {
            let quarter_turns = corner as f32 + f32::from(step) / f32::from(STEPS_IN_CORNER);
            points.push(centre + Vec2::angled(quarter_turns * FRAC_PI_2) * radius);
        }
    }
    points.push(centres[0] + vec2(radius, 0.0));
    points
}
