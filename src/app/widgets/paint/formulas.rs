//! Painting typeset formulas.

use egui::{Color32, FontFamily, FontId, Painter, Pos2, Rect, Shape, TextFormat, Vec2};

use super::contours::filled;
use super::on_baseline;
use crate::text::tex::{Formula, FormulaStroke};

const LARGEST_GLYPH: f32 = 300.0;
const HIGHLIGHT_RADIUS: f32 = 3.0;
const HIGHLIGHT_OPACITY: f32 = 0.14;
const HAIRLINE_WIDTH: f32 = 0.5;
/// In ems.
const CURVE_WIDTH: f32 = 0.05;

/// Paints a formula with an em of `size`, and with the left end of its baseline at `origin`.
pub fn formula(painter: &Painter, origin: Pos2, formula: &Formula, size: f32, colour: Color32) {
    let place = |point: &Pos2| origin + point.to_vec2() * size;
    for stroke in &formula.strokes {
        match stroke {
            FormulaStroke::Glyph {
                at,
                scale,
                font,
                character,
            } => {
                let format = TextFormat::simple(glyph_font(*font, size * scale), colour);
                on_baseline(painter, place(at), &character.to_string(), format);
            }
            FormulaStroke::Rule(rect) => {
                // A thinner bar would fade away.
                let extent = (rect.size() * size).max(Vec2::splat(1.0));
                painter.rect_filled(Rect::from_min_size(place(&rect.min), extent), 0.0, colour);
            }
            FormulaStroke::Highlight(rect) => {
                let rect = Rect::from_min_max(place(&rect.min), place(&rect.max));
                let fill = colour.gamma_multiply(HIGHLIGHT_OPACITY);
                painter.rect_filled(rect, HIGHLIGHT_RADIUS, fill);
            }
            FormulaStroke::Outline(contours) => {
                let placed: Vec<Vec<Pos2>> = contours
                    .iter()
                    .map(|points| points.iter().map(place).collect())
                    .collect();
                fill_smoothly(painter, &placed, colour);
            }
            FormulaStroke::Curve(points) => {
                let placed = points.iter().map(place).collect();
                painter.line(placed, (size * CURVE_WIDTH, colour));
            }
        }
    }
}

/// With no name, it is the font of prose.
fn glyph_font(name: Option<&str>, size: f32) -> FontId {
    let family = match name {
        Some(name) => FontFamily::Name(name.into()),
        None => FontFamily::Proportional,
    };
    FontId::new(size.clamp(1.0, LARGEST_GLYPH), family)
}

fn fill_smoothly(painter: &Painter, contours: &[Vec<Pos2>], colour: Color32) {
    painter.add(filled(contours, colour));
    // The mesh has hard edges, and a hairline softens them.
    let hairlines = contours
        .iter()
        .flat_map(|points| points.windows(2))
        .map(|ends| Shape::line_segment([ends[0], ends[1]], (HAIRLINE_WIDTH, colour)));
    painter.extend(hairlines);
}
