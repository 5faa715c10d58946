//! Measuring and painting single lines of text.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Galley, Painter, Pos2, TextFormat, vec2};

use crate::figure::HALF_DIGIT;

/// In characters. Eliding measures the text again for each one that it drops, so it starts from no
/// more than these.
const LONGEST_ELIDED: usize = 300;
/// Text that is no more than this much wider than its room still fits.
const ROUNDING_SLACK: f32 = 0.5;

/// The width of `text` without wrapping.
pub fn width(painter: &Painter, text: &str, font: FontId) -> f32 {
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    galley.size().x
}

/// Paints one line with the left end of its baseline at `at`.
pub fn on_baseline(painter: &Painter, at: Pos2, text: &str, format: TextFormat) {
    let colour = format.color;
    let galley = painter.layout_job(LayoutJob::single_section(text.to_owned(), format));
    paint_galley(painter, at, galley, colour);
}

fn paint_galley(painter: &Painter, baseline_start: Pos2, galley: Arc<Galley>, colour: Color32) {
    let baseline = if let Some(row) = galley.rows.first()
        && let Some(glyph) = row.glyphs.first()
    {
        row.pos.y + glyph.pos.y
    } else {
        0.0
    };
    painter.galley(baseline_start - vec2(0.0, baseline), galley, colour);
}

/// Paints one line with the middle of a digit level with `at`, and returns its width. `align` says
/// whether `at` is at the start, the middle or the end of it.
pub fn text(
    painter: &Painter,
    at: Pos2,
    align: Align,
    text: &str,
    font: FontId,
    colour: Color32,
) -> f32 {
    let drop = font.size * HALF_DIGIT;
    // With no colour of its own, one layout serves the text in every colour that it fades through.
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    let width = galley.size().x;
    let start = at + vec2(-width * align.to_factor(), drop);
    paint_galley(painter, start, galley, colour);
    width
}

/// `text` on one line, cut with an ellipsis if it is wider than `room`.
pub fn elided(painter: &Painter, text: &str, font: &FontId, room: f32) -> String {
    let mut kept: String = text
        .chars()
        .take(LONGEST_ELIDED)
        .map(|character| if character == '\n' { ' ' } else { character })
        .collect();
    let mut shown = kept.clone();
    while width(painter, &shown, font.clone()) > room + ROUNDING_SLACK && !kept.is_empty() {
        kept.pop();
        shown = format!("{kept}…");
    }
    shown
}

/// `text` on one line or two, of which the second is cut with an ellipsis.
pub fn two_lines(painter: &Painter, text: &str, font: FontId, room: f32) -> Vec<String> {
    let text: String = text
        .replace('\n', " ")
        .chars()
        .take(LONGEST_ELIDED)
        .collect();
    let galley = painter.layout(text.clone(), font.clone(), Color32::PLACEHOLDER, room);
    let first = galley
        .rows
        .first()
        .map(|row| row.text())
        .unwrap_or_default();
    let rest: String = text.chars().skip(first.chars().count()).collect();
    let mut lines = vec![first];
    if !rest.is_empty() {
        lines.push(elided(painter, rest.trim_start(), &font, room));
    }
    lines
}
