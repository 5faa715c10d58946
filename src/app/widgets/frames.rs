//! The boxes and lines that set one part of a screen off from another.

use egui::{
    CornerRadius, Frame, InnerResponse, Margin, Painter, Rect, Response, Stroke, StrokeKind, Ui,
};

use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::figure::Ink;

const CARD_RADIUS: f32 = 12.0;
const CALLOUT_RADIUS: u8 = 8;
const CALLOUT_PADDING: Margin = Margin {
    left: 18,
    right: 12,
    top: 10,
    bottom: 10,
};
const CALLOUT_BAR_WIDTH: f32 = 5.0;
const CALLOUT_BAR_CORNERS: CornerRadius = CornerRadius {
    nw: 5,
    sw: 5,
    ne: 0,
    se: 0,
};

/// Paints the background of a card.
pub fn card(ui: &Ui, cx: &Cx, rect: Rect) {
    let fill = cx.colour(Ink::Paper);
    let edge = Stroke::new(1.0, cx.colour(Ink::Line));
    ui.painter()
        .rect(rect, CARD_RADIUS, fill, edge, StrokeKind::Inside);
}

/// Paints the background of a card that can be clicked, and returns a painter for what goes on it.
/// `None` if it is out of view: it is then not painted, but the keyboard can still reach it.
pub fn clickable_card(
    ui: &Ui,
    cx: &Cx,
    response: &Response,
    rect: Rect,
    radius: f32,
) -> Option<Painter> {
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let edge = if response.hovered() {
        Ink::Text
    } else {
        Ink::Line
    };
    let stroke = Stroke::new(1.0, cx.colour(edge));
    let painter = ui.painter().with_clip_rect(rect);
    painter.rect(
        rect,
        radius,
        cx.colour(Ink::Paper),
        stroke,
        StrokeKind::Inside,
    );
    Some(painter)
}

/// A level line at `y`, as wide as `across`.
pub fn divider(ui: &Ui, cx: &Cx, across: Rect, y: f32) {
    let stroke = Stroke::new(1.0, cx.colour(Ink::Line));
    ui.painter().hline(across.x_range(), y, stroke);
}

/// A box with a bar down its side, for what the app says to the learner.
pub fn callout<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    bar: Ink,
    add: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> InnerResponse<T> {
    let frame = paper_frame(cx, Ink::Line, CALLOUT_RADIUS).inner_margin(CALLOUT_PADDING);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = gap::TINY;
        add(ui, cx)
    });
    let rect = shown.response.rect;
    let side = rect.with_max_x(rect.left() + CALLOUT_BAR_WIDTH);
    ui.painter()
        .rect_filled(side, CALLOUT_BAR_CORNERS, cx.colour(bar));
    shown
}

/// A frame of the colour of paper, with a thin edge and rounded corners.
pub(super) fn paper_frame(cx: &Cx, edge: Ink, radius: u8) -> Frame {
    Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(edge)))
        .corner_radius(radius)
}
