//! The P-positions of a sheet, each on a pill.

use egui::{Align, Painter, Rect, StrokeKind, Ui, vec2};

use super::cells::{DIGIT_SHARE, SheetCells};
use super::paging::Paging;
use super::slot_grid::{GridStart, SCROLL_BAR_ROOM, SlotGrid};
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::tables::Place;
use crate::text::msg;

/// A pill has a margin inside its slot.
const SLOT_HEIGHT: f32 = 36.0;
const PILL_PADDING: f32 = 26.0;
const PILL_MARGIN: f32 = 3.0;
const PILL_EDGE_WIDTH: f32 = 1.5;

/// Fills `ui`. Returns the place that the user selects.
pub fn show(ui: &mut Ui, cx: &Cx, cells: SheetCells, paging: &mut Paging) -> Option<Place> {
    let losing = &cells.sheet.p_indices;
    let total = cells.sheet.entries.len();
    let count = msg!("losing-count", n = losing.len(), total);
    widgets::label(ui, cx, &count, style::regular(text::SMALL), Ink::Muted);

    let last = cells.last_number();
    let longest_name = name(cells, (last, last)).len() as f32;
    let width = PILL_PADDING + text::CONTROL * DIGIT_SHARE * longest_name;
    let grid = SlotGrid {
        slot_size: vec2(width, SLOT_HEIGHT),
        columns: ((layout::room(ui).x - SCROLL_BAR_ROOM) / width).max(1.0) as usize,
        count: losing.len(),
        start: GridStart::Top,
    };
    let place_in = |slot: usize| cells.sheet.extent.place(losing[slot].into());
    let is_selected = |slot: usize| cells.selected == Some(place_in(slot));
    let paint_slot = |painter: &Painter, slot: usize, room: Rect| {
        paint_pill(painter, cx, room, &name(cells, place_in(slot)));
    };
    let chosen = grid.show(ui, cx, paging, is_selected, paint_slot)?;
    Some(place_in(chosen))
}

/// "7", or "(1, 2)"
fn name(cells: SheetCells, (a, b): Place) -> String {
    let last = cells.last_number();
    if cells.is_square() {
        format!("({}, {})", cells.numeral(a, last), cells.numeral(b, last))
    } else {
        cells.numeral(a, last)
    }
}

fn paint_pill(painter: &Painter, cx: &Cx, slot: Rect, name: &str) {
    let pill = slot.shrink(PILL_MARGIN);
    let ground = cx.colour(Ink::PSoft);
    let edge = (PILL_EDGE_WIDTH, cx.colour(Ink::P));
    painter.rect(pill, pill.height() / 2.0, ground, edge, StrokeKind::Inside);
    let font = style::regular(text::CONTROL);
    let colour = cx.colour(Ink::Text);
    paint::text(painter, slot.center(), Align::Center, name, font, colour);
}
