//! What every control has: a name for screen readers, and a ring when it has the keyboard.

use egui::{
    CursorIcon, Id, LayerId, Order, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};

use crate::app::context::Cx;
use crate::figure::Ink;
use crate::text::Msg;

const RING_RADIUS: f32 = 8.0;
const RING_WIDTH: f32 = 2.5;

/// Makes `rect` a named control. The caller paints it.
pub fn clickable(ui: &Ui, cx: &Cx, rect: Rect, id: Id, role: Role, name: &Msg) -> Response {
    let response = ui
        .interact(rect, id, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), cx.say(name)));
    show_focus(ui, cx, &response);
    response
}

/// Rings a control while it has the keyboard, and scrolls to it when the keyboard arrives.
pub fn show_focus(ui: &Ui, cx: &Cx, response: &Response) {
    if response.has_focus() {
        // On a layer of its own, the ring is not covered by what is painted after it.
        let layer = LayerId::new(Order::Tooltip, Id::unique("focus"));
        let painter = ui
            .painter()
            .with_clip_rect(ui.clip_rect())
            .with_layer_id(layer);
        let stroke = Stroke::new(RING_WIDTH, cx.colour(Ink::Look));
        painter.rect_stroke(response.rect, RING_RADIUS, stroke, StrokeKind::Middle);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
