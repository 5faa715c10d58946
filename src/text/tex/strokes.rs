//! From RaTeX's display list, which measures from the top of a formula, to strokes, which measure
//! from its baseline.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_types::display_item::{DisplayItem, DisplayList};

use super::curves::flatten;
use super::{FONTS, FormulaStroke};

/// In ems: from the origin of a glyph at full size to a point inside it.
const INTO_GLYPH: Vec2 = vec2(0.1, -0.2);
/// In ems. A rectangle that is no thicker than this is a line, and never a background.
const THICKEST_LINE: f32 = 0.3;

pub fn strokes_of(list: &DisplayList) -> Vec<FormulaStroke> {
    let mut strokes = Vec::new();
    for item in &list.items {
        push_item(item, list.height, &mut strokes);
    }
    mark_backgrounds(&mut strokes);
    strokes
}

fn push_item(item: &DisplayItem, baseline: f64, strokes: &mut Vec<FormulaStroke>) {
    let point = |x: f64, y: f64| pos2(x as f32, (y - baseline) as f32);
    match *item {
        DisplayItem::GlyphPath {
            x,
            y,
            scale,
            ref font,
            char_code,
            ..
        } => {
            strokes.push(glyph(point(x, y), scale as f32, font, char_code));
        }
        DisplayItem::Line {
            x,
            y,
            width,
            thickness,
            ..
        } => {
            let corner = point(x, y - thickness / 2.0);
            let size = vec2(width as f32, thickness as f32);
            strokes.push(FormulaStroke::Rule(Rect::from_min_size(corner, size)));
        }
        DisplayItem::Rect {
            x,
            y,
            width,
            height,
            ..
        } => {
            let rect = Rect::from_min_max(point(x, y), point(x + width, y + height));
            strokes.push(FormulaStroke::Rule(rect));
        }
        DisplayItem::Path {
            x,
            y,
            ref commands,
            fill,
            ..
        } => {
            let contours = flatten(commands, |dx, dy| point(x + dx, y + dy));
            if fill {
                strokes.push(FormulaStroke::Outline(contours));
            } else {
                strokes.extend(contours.into_iter().map(FormulaStroke::Curve));
            }
        }
    }
}

fn glyph(at: Pos2, scale: f32, font_name: &str, char_code: u32) -> FormulaStroke {
    let font_id = FontId::parse(font_name).unwrap_or(FontId::MainRegular);
    FormulaStroke::Glyph {
        at,
        scale,
        font: FONTS.into_iter().find(|&name| name == font_name),
        character: katex_ttf_glyph_char(font_id, char_code),
    }
}

/// Everything is drawn in one colour, so a rule with a glyph on it would hide that glyph.
fn mark_backgrounds(strokes: &mut [FormulaStroke]) {
    let glyphs: Vec<Pos2> = strokes.iter().filter_map(point_inside_glyph).collect();
    for stroke in strokes {
        if let FormulaStroke::Rule(rect) = *stroke
            && rect.size().min_elem() > THICKEST_LINE
            && glyphs.iter().any(|&point| rect.contains(point))
        {
            *stroke = FormulaStroke::Highlight(rect);
        }
    }
}

fn point_inside_glyph(stroke: &FormulaStroke) -> Option<Pos2> {
    match *stroke {
        FormulaStroke::Glyph { at, scale, .. } => Some(at + INTO_GLYPH * scale),
        _ => None,
    }
}
