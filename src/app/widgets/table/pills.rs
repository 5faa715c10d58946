//! A list of short texts, each on a pill in the colour of an outcome.

use egui::{Align, Painter, Rect, StrokeKind, Ui, vec2};

use super::cells::DIGIT_SHARE;
use super::slot_grid::{GridStart, SlotGrid};
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, text};
use crate::app::style;
use crate::app::widgets::{layout, paint};
use crate::figure::Ink;
use crate::math::Outcome;

/// A pill has a margin inside its slot.
const SLOT_HEIGHT: f32 = 36.0;
const PILL_PADDING: f32 = 26.0;
const PILL_MARGIN: f32 = 3.0;
const PILL_EDGE_WIDTH: f32 = 1.5;

/// The slots for `count` pills across `ui`, whose longest text has so many characters.
pub fn grid(ui: &Ui, count: usize, longest: usize) -> SlotGrid {
    let width = PILL_PADDING + text::CONTROL * DIGIT_SHARE * longest as f32;
    SlotGrid {
        slot_size: vec2(width, SLOT_HEIGHT),
        columns: ((layout::room(ui).x - SCROLL_BAR_ROOM) / width).max(1.0) as usize,
        count,
        start: GridStart::Top,
    }
}

/// Returns where the pill is.
pub fn paint_pill(painter: &Painter, cx: &Cx, slot: Rect, outcome: Outcome, name: &str) -> Rect {
    let pill = slot.shrink(PILL_MARGIN);
    let (strong, soft) = Ink::of_outcome(outcome);
    let edge = (PILL_EDGE_WIDTH, cx.colour(strong));
    painter.rect(
        pill,
        pill.height() / 2.0,
        cx.colour(soft),
        edge,
        StrokeKind::Inside,
    );
    let font = style::regular(text::CONTROL);
    paint::text(
        painter,
        slot.center(),
        Align::Center,
        name,
        font,
        cx.colour(Ink::Text),
    );
    pill
}
