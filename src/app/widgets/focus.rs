//! What every control has: a name for screen readers, and a ring when it has the keyboard.

use egui::accesskit::Live;
use egui::{
    CursorIcon, Id, LayerId, Order, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};

use crate::app::context::Cx;
use crate::app::sizes::radius;
use crate::figure::Ink;
use crate::text::Msg;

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

/// Gives the whole of what is shown cut short, to the pointer and to screen readers.
pub fn describe(response: &Response, whole: &str) {
    response.clone().on_hover_text(whole);
}

/// Tells screen readers whether this tab is the one in front.
pub fn mark_selected(tab: &Response, is_selected: bool) {
    tab.ctx
        .accesskit_node_builder(tab.id, |node| node.set_selected(is_selected));
}

/// Screen readers say what is added here when it appears or changes, wherever the keyboard is.
pub fn announced<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let region = ui.scope(|ui| {
        ui.ctx()
            .accesskit_node_builder(ui.unique_id(), |node| node.set_live(Live::Polite));
        add(ui)
    });
    region.inner
}

/// As [`announced`], for one widget.
pub(super) fn announce(response: &Response) {
    let ctx = &response.ctx;
    ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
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
        painter.rect_stroke(response.rect, radius::CONTROL, stroke, StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
