//! Painting figures and their shapes.

use std::f32::consts::FRAC_PI_2;

use egui::epaint::{RectShape, Tessellator};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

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
    placed_figure(painter, cx, &figure);
}

/// Paints what is in sight of a figure whose lengths are already in points.
pub fn placed_figure(painter: &Painter, cx: &Cx, figure: &Figure) {
    let clip = painter.clip_rect();
    // Each call to the painter takes a lock, so what lies between two texts goes in one.
    let mut batch = Vec::new();
    for one in figure.in_painting_order() {
        if !is_in_sight(one, clip) {
            continue;
        }
        if one.is_text() {
            painter.extend(batch.drain(..));
            paint_text(painter, cx, one);
        } else {
            add_drawing(&mut batch, cx, one);
        }
    }
    painter.extend(batch);
}

fn is_in_sight(shape: &Shape, clip: Rect) -> bool {
    /// In ems. Measuring a text is slow, so none is taken to reach further than this sideways.
    const REACH_OF_TEXT: Vec2 = vec2(40.0, 1.0);
    match &shape.geometry {
        Geometry::Text { at, size, .. } => clip.expand2(REACH_OF_TEXT * *size).contains(*at),
        _ => {
            let width = shape.stroke.map_or(0.0, |(width, _)| width);
            clip.expand(width).intersects(shape.bounds())
        }
    }
}

/// All but the text of a figure whose lengths are in points, as one mesh. It uses no part of the
/// font atlas that can move, so it can be kept.
pub fn mesh(painter: &Painter, cx: &Cx, figure: &Figure) -> Mesh {
    let mut drawings = Vec::new();
    for one in figure.in_painting_order() {
        add_drawing(&mut drawings, cx, one);
    }
    let options = painter.ctx().tessellation_options(|options| *options);
    let mut tessellator = Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    for drawing in drawings {
        tessellator.tessellate_shape(drawing, &mut mesh);
    }
    mesh
}

/// Paints shapes whose lengths are already in points, in the order given.
pub fn shapes(painter: &Painter, cx: &Cx, shapes: impl IntoIterator<Item = Shape>) {
    for one in shapes {
        shape(painter, cx, &one);
    }
}

/// Paints a shape whose lengths are already in points.
pub fn shape(painter: &Painter, cx: &Cx, shape: &Shape) {
    let mut drawings = Vec::new();
    add_drawing(&mut drawings, cx, shape);
    painter.extend(drawings);
    paint_text(painter, cx, shape);
}

fn fill_of(cx: &Cx, shape: &Shape) -> Color32 {
    let colour = |ink| cx.colour(ink).gamma_multiply(shape.opacity);
    shape.fill.map_or(Color32::TRANSPARENT, colour)
}

/// It paints nothing for a shape that is not text.
fn paint_text(painter: &Painter, cx: &Cx, shape: &Shape) {
    if let Geometry::Text {
        at,
        size,
        text,
        bold,
        align,
    } = &shape.geometry
        && *size >= SMALLEST_TEXT
    {
        // Whole sizes keep the glyph atlas small while a window is resized.
        let font = style::bold_if(size.round().min(LARGEST_TEXT), *bold);
        lettering::text(
            painter,
            *at,
            *align,
            &cx.say(text),
            font,
            fill_of(cx, shape),
        );
    }
}

/// Adds egui's shapes for `shape`, unless it is text.
fn add_drawing(drawings: &mut Vec<egui::Shape>, cx: &Cx, shape: &Shape) {
    let fill = fill_of(cx, shape);
    let stroke = match shape.stroke {
        Some((width, ink)) => {
            Stroke::new(width.max(1.0), cx.colour(ink).gamma_multiply(shape.opacity))
        }
        None => Stroke::NONE,
    };
    match &shape.geometry {
        &Geometry::Box { rect, radius } if shape.dashed => {
            add_rounded_box(drawings, rect, radius, fill, Stroke::NONE);
            drawings.extend(dashed_line(&outline(rect, radius), stroke));
        }
        &Geometry::Box { rect, radius } => add_rounded_box(drawings, rect, radius, fill, stroke),
        Geometry::Line(points) if shape.dashed => drawings.extend(dashed_line(points, stroke)),
        Geometry::Line(points) => drawings.push(egui::Shape::line(points.clone(), stroke)),
        Geometry::Polygon(points) => {
            drawings.push(egui::Shape::convex_polygon(points.clone(), fill, stroke));
        }
        Geometry::Text { .. } => {}
    }
}

fn add_rounded_box(
    drawings: &mut Vec<egui::Shape>,
    rect: Rect,
    radius: f32,
    fill: Color32,
    stroke: Stroke,
) {
    let is_circle = (rect.size() / 2.0).max_elem() <= radius + CIRCLE_TOLERANCE;
    if !is_circle {
        let radius = radius.min(LARGEST_CORNER_RADIUS);
        drawings.push(RectShape::new(rect, radius, fill, stroke, StrokeKind::Middle).into());
        return;
    }
    drawings.push(egui::Shape::circle_filled(rect.center(), radius, fill));
    if !stroke.is_empty() {
        // egui strokes a circle on the outside.
        let inner = radius - stroke.width / 2.0;
        drawings.push(egui::Shape::circle_stroke(rect.center(), inner, stroke));
    }
}

fn dashed_line(points: &[Pos2], stroke: Stroke) -> Vec<egui::Shape> {
    let dash = stroke.width * DASH_IN_WIDTHS + DASH_EXTRA_LENGTH;
    let gap = stroke.width + DASH_EXTRA_LENGTH;
    egui::Shape::dashed_line(points, stroke, dash, gap)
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
