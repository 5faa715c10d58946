//! The pieces of layout that several dialogs share.

use egui::{Rect, StrokeKind, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::Msg;

const OUTLINE_RADIUS: f32 = 8.0;

/// The window's height less `reserved`: the room for the part of a dialog that can shrink, if the
/// rest of the dialog and the space around it need that much.
pub fn spare_height(ui: &Ui, reserved: f32) -> f32 {
    ui.ctx().content_rect().height() - reserved
}

/// Takes the next `height` points of `ui`, at its full width.
pub fn allocate_strip(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    rect
}

/// Draws the line around a list or a preview.
pub fn outline(ui: &Ui, cx: &Cx, rect: Rect) {
    let stroke = (1.0, cx.colour(Ink::Line));
    ui.painter()
        .rect_stroke(rect, OUTLINE_RADIUS, stroke, StrokeKind::Inside);
}

/// Says why what the user asked for was not done.
pub fn show_refusal(ui: &mut Ui, cx: &mut Cx, refusal: &Msg) {
    Words::of(cx, refusal)
        .size(text::CONTROL)
        .bold()
        .show(ui, cx);
}
