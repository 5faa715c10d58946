//! Painting figures, text and formulas.

use egui::{
    Align, Color32, FontFamily, FontId, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat,
    pos2, text::LayoutJob, vec2,
};

use crate::app::context::Cx;
use crate::app::style;
use crate::figure::{Figure, Geometry, HALF_DIGIT, Shape};
use crate::text::tex::{self, Formula};

pub fn width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter
        .layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER)
        .size()
        .x
}

/// Paints one line with the left end of its baseline at `at`.
pub fn on_baseline(painter: &Painter, at: Pos2, text: &str, format: TextFormat) {
    let colour = format.color;
    let galley = painter.layout_job(LayoutJob::single_section(text.to_owned(), format));
    let baseline = galley
        .rows
        .first()
        .and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y))
        .unwrap_or(0.0);
    painter.galley(at - vec2(0.0, baseline), galley, colour);
}

/// Paints one line, level with `at`, and returns its width.
pub fn text(
    painter: &Painter,
    at: Pos2,
    align: Align,
    text: &str,
    font: FontId,
    colour: Color32,
) -> f32 {
    let width = width(painter, text, font.clone());
    on_baseline(
        painter,
        at + vec2(-width * align.to_factor(), font.size * HALF_DIGIT),
        text,
        TextFormat::simple(font, colour),
    );
    width
}

/// `text`, cut with an ellipsis if it is wider than `room`.
pub fn elided(painter: &Painter, text: &str, font: &FontId, room: f32) -> String {
    let mut kept: Vec<char> = text
        .chars()
        .take(300)
        .map(|character| if character == '\n' { ' ' } else { character })
        .collect();
    let mut shown: String = kept.iter().collect();
    while width(painter, &shown, font.clone()) > room + 0.5 && kept.pop().is_some() {
        shown = kept.iter().chain(&['…']).collect();
    }
    shown
}

fn outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    let inner = rect.shrink(radius);
    let corners = [
        inner.right_bottom(),
        inner.left_bottom(),
        inner.left_top(),
        inner.right_top(),
    ];
    let arc = |(quarter, centre): (u8, Pos2)| {
        (0..=8u8).map(move |step| {
            centre
                + egui::Vec2::angled(
                    (f32::from(quarter) + f32::from(step) / 8.0) * std::f32::consts::FRAC_PI_2,
                ) * radius
        })
    };
    (0..)
        .zip(corners)
        .flat_map(arc)
        .chain([corners[0] + vec2(radius, 0.0)])
        .collect()
}

/// Paints a shape whose lengths are already in points.
pub fn shape(painter: &Painter, cx: &Cx, shape: &Shape) {
    let colour = |ink| cx.colour(ink).gamma_multiply(shape.opacity);
    let fill = shape.fill.map_or(Color32::TRANSPARENT, colour);
    let stroke = shape.stroke.map_or(Stroke::NONE, |(width, ink)| {
        Stroke::new(width.max(1.0), colour(ink))
    });
    let solid = if shape.dashed { Stroke::NONE } else { stroke };
    let dashes = |points: &[Pos2]| {
        painter.extend(egui::Shape::dashed_line(
            points,
            stroke,
            stroke.width * 1.5 + 2.5,
            stroke.width + 2.5,
        ))
    };
    match &shape.geometry {
        &Geometry::Box { rect, radius } => {
            if (rect.size() / 2.0).max_elem() <= radius + 0.01 {
                // egui strokes a circle on the outside.
                painter.circle_filled(rect.center(), radius, fill);
                painter.circle_stroke(rect.center(), radius - solid.width / 2.0, solid);
            } else {
                painter.rect(rect, radius.min(255.0), fill, solid, StrokeKind::Middle);
            }
            if shape.dashed {
                dashes(&outline(rect, radius));
            }
        }
        Geometry::Line(points) if shape.dashed => dashes(points),
        Geometry::Line(points) => drop(painter.line(points.clone(), stroke)),
        Geometry::Polygon(points) => {
            painter.add(egui::Shape::convex_polygon(points.clone(), fill, stroke));
        }
        // Whole sizes keep the glyph atlas small while a window is resized.
        Geometry::Text {
            at,
            size,
            text: words,
            bold,
            align,
        } if *size >= 3.0 => {
            text(
                painter,
                *at,
                *align,
                &cx.say(words),
                style::font(size.round().min(400.0), *bold),
                fill,
            );
        }
        Geometry::Text { .. } => {}
    }
}

pub fn shapes(painter: &Painter, cx: &Cx, shapes: impl IntoIterator<Item = Shape>) {
    shapes.into_iter().for_each(|one| shape(painter, cx, &one));
}

/// Paints a figure that is only to be looked at.
pub fn picture(painter: &Painter, cx: &Cx, mut figure: Figure, frame: Rect, largest: f32) {
    figure.transform(figure.transform_to_fit(frame, largest));
    figure
        .in_painting_order()
        .into_iter()
        .for_each(|one| shape(painter, cx, one));
}

pub fn star(painter: &Painter, centre: Pos2, radius: f32, fill: Option<Color32>, line: Color32) {
    let point = |step: u8| {
        centre
            + egui::Vec2::angled((f32::from(step) - 2.5) * std::f32::consts::PI / 5.0)
                * radius
                * if step.is_multiple_of(2) { 1.0 } else { 0.48 }
    };
    let points: Vec<_> = (0..10).map(point).collect();
    if let Some(fill) = fill {
        painter.add(filled(std::slice::from_ref(&points), fill));
    }
    painter.add(egui::Shape::closed_line(points, Stroke::new(1.3, line)));
}

/// Fills contours of any shape as level trapezia, since egui fills only convex ones.
fn filled(contours: &[Vec<Pos2>], colour: Color32) -> Mesh {
    let edges: Vec<_> = contours
        .iter()
        .flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)))
        .collect();
    let mut levels: Vec<_> = edges.iter().map(|(from, _)| from.y).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    let mut mesh = Mesh::default();
    for band in levels.windows(2) {
        let crossing = edges
            .iter()
            .filter(|(a, b)| a.y.min(b.y) <= band[0] && a.y.max(b.y) >= band[1]);
        let mut sides: Vec<_> = crossing
            .map(|(a, b)| {
                [0, 1].map(|end| pos2(egui::remap(band[end], a.y..=b.y, a.x..=b.x), band[end]))
            })
            .collect();
        sides.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
        for pair in sides.chunks_exact(2) {
            let first = mesh.vertices.len() as u32;
            pair.iter()
                .flatten()
                .for_each(|&corner| mesh.colored_vertex(corner, colour));
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    mesh
}

pub fn formula(painter: &Painter, origin: Pos2, formula: &Formula, size: f32, colour: Color32) {
    let place = |point: &Pos2| origin + point.to_vec2() * size;
    for stroke in &formula.strokes {
        match stroke {
            tex::FormulaStroke::Glyph {
                at,
                scale,
                font,
                character,
            } => {
                let family = font.map_or(FontFamily::Proportional, |name| {
                    FontFamily::Name(name.into())
                });
                let font = FontId::new((size * scale).clamp(1.0, 300.0), family);
                on_baseline(
                    painter,
                    place(at),
                    &character.to_string(),
                    TextFormat::simple(font, colour),
                );
            }
            tex::FormulaStroke::Rule(rect) => {
                painter.rect_filled(
                    Rect::from_min_size(place(&rect.min), (rect.size() * size).max(vec2(1.0, 1.0))),
                    0.0,
                    colour,
                );
            }
            tex::FormulaStroke::Highlight(rect) => {
                painter.rect_filled(
                    Rect::from_min_max(place(&rect.min), place(&rect.max)),
                    3.0,
                    colour.gamma_multiply(0.14),
                );
            }
            tex::FormulaStroke::Outline(contours) => {
                let contours: Vec<Vec<_>> = contours
                    .iter()
                    .map(|points| points.iter().map(place).collect())
                    .collect();
                painter.add(filled(&contours, colour));
                // The mesh has hard edges, and a hairline softens them.
                painter.extend(
                    contours
                        .iter()
                        .flat_map(|points| points.windows(2))
                        .map(|ends| egui::Shape::line_segment([ends[0], ends[1]], (0.5, colour))),
                );
            }
            tex::FormulaStroke::Curve(points) => {
                painter.line(points.iter().map(place).collect(), (size * 0.05, colour));
            }
        }
    }
}
