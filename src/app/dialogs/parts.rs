//! The pieces that several dialogs share.

use std::ops::RangeInclusive;

use egui::{StrokeKind, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, layout};
use crate::figure::Ink;
use crate::text::Msg;

/// The height of a row of controls, with the space before it.
pub const CONTROL_ROW: f32 = CONTROL_HEIGHT + gap::SMALL;

/// The part of a dialog that gives way in a low window. Within `heights`, it is as high as it can
/// be while `below` is left for what follows it.
pub fn flexible<T>(
    ui: &mut Ui,
    heights: RangeInclusive<f32>,
    below: f32,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let room = layout::room(ui);
    // Without this slack, rounding could make the whole dialog scroll.
    let spare = room.y - below - gap::HAIR;
    let height = spare.floor().clamp(*heights.start(), *heights.end());
    layout::block(ui, vec2(room.x, height), |ui| layout::rest(ui, add))
}

/// Fills `ui` with a list or a preview that has a line around it.
pub fn outlined<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    let rect = ui.available_rect_before_wrap();
    let stroke = (1.0, cx.colour(Ink::Line));
    ui.painter()
        .rect_stroke(rect, radius::CONTROL, stroke, StrokeKind::Inside);
    layout::padded(ui, Vec2::splat(gap::SMALL), |ui| add(ui, cx))
}

/// Says why what the user asked for was not done.
pub fn show_refusal(ui: &mut Ui, cx: &mut Cx, refusal: &Msg) {
    let words = Words::of(cx, refusal).size(text::CONTROL).bold();
    widgets::announced(ui, |ui| words.show(ui, cx));
}
