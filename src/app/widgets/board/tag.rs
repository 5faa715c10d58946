//! The label that floats at the pointer.

use egui::{Id, LayerId, Order, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::figure::Ink;
use crate::text::Msg;

const WIDEST_TEXT: f32 = 340.0;
const PADDING: Vec2 = vec2(gap::MEDIUM, gap::TINY);
/// From the pointer up to the tag. Within these, the tag keeps clear of what it names.
const LEAST_LIFT: f32 = 16.0;
const MOST_LIFT: f32 = 64.0;

/// A dark label just above the pointer or, if that is not on `named`, above `named`.
pub fn tag(ui: &Ui, cx: &mut Cx, named: Rect, message: &Msg) {
    let words = Words::of(cx, message).size(text::SMALL).ink(Ink::Paper);
    let page = words.lay_out(ui, cx, WIDEST_TEXT);
    let size = page.size + 2.0 * PADDING;
    let foot = match ui.ctx().pointer_latest_pos() {
        Some(pointer) if named.expand(gap::MARGIN).contains(pointer) => {
            let clear = pointer.y - named.top() + gap::SMALL;
            pointer - vec2(0.0, clear.clamp(LEAST_LIFT, MOST_LIFT))
        }
        _ => named.center_top() - vec2(0.0, gap::TINY),
    };
    let window = ui.ctx().content_rect().shrink(gap::TINY);
    let corner = foot - vec2(size.x / 2.0, size.y);
    let rect = Rect::from_min_size(corner.min(window.max - size).max(window.min), size);

    let response = ui.interact(rect, ui.scope_id().with("tag"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, page.spoken()));
    let layer = LayerId::new(Order::Tooltip, Id::unique("tag"));
    let painter = ui.ctx().layer_painter(layer);
    painter.rect_filled(rect, radius::CONTROL, cx.colour(Ink::Text));
    page.paint(&painter, cx, rect.min + PADDING);
}
