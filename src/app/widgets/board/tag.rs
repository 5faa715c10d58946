//! The label that floats over what is pointed at.

use egui::{Align, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::paint;
use crate::figure::Ink;
use crate::text::Msg;

const HEIGHT: f32 = 30.0;
const RADIUS: f32 = 7.0;
/// From the top of what is labelled up to the middle of the tag.
const LIFT: f32 = 20.0;

/// A dark label above `over`, kept within the width of `frame`.
pub fn tag(ui: &Ui, cx: &Cx, frame: Rect, over: Rect, message: &Msg) {
    let painter = ui.painter();
    let words = cx.say(message);
    let font = style::regular(text::SMALL);
    let width = paint::width(painter, &words, font.clone()) + 2.0 * gap::MEDIUM;
    let leftmost = frame.left() + width / 2.0;
    let rightmost = frame.right() - width / 2.0;
    // `clamp` would panic if the tag were wider than the frame.
    let x = over.center().x.min(rightmost).max(leftmost);
    let rect = Rect::from_center_size(pos2(x, over.top() - LIFT), vec2(width, HEIGHT));

    let response = ui.interact(rect, ui.scope_id().with("tag"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    painter.rect_filled(rect, RADIUS, cx.colour(Ink::Text));
    let colour = cx.colour(Ink::Paper);
    paint::text(painter, rect.center(), Align::Center, &words, font, colour);
}
