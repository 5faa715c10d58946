//! The boxes and lines that set one part of a screen off from another.

use egui::{
    CornerRadius, Frame, InnerResponse, Margin, Painter, Rect, Response, Stroke, StrokeKind, Ui,
    Vec2,
};

use super::layout;
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius};
use crate::figure::Ink;

const CALLOUT_PADDING: Margin = Margin {
    left: 16,
    right: 12,
    top: 8,
    bottom: 8,
};
const CALLOUT_BAR_WIDTH: f32 = 5.0;
const CALLOUT_BAR_CORNERS: CornerRadius = CornerRadius {
    nw: 5,
    sw: 5,
    ne: 0,
    se: 0,
};

/// Fills what is left of `ui` with a card.
pub fn card<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    padding: Vec2,
    add: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> T {
    paint_card(ui, cx, ui.available_rect_before_wrap());
    layout::padded(ui, padding, |ui| add(ui, cx))
}

/// Paints the background of a card.
pub fn paint_card(ui: &Ui, cx: &Cx, rect: Rect) {
    let fill = cx.colour(Ink::Paper);
    let edge = Stroke::new(1.0, cx.colour(Ink::Line));
    ui.painter()
        .rect(rect, radius::CARD, fill, edge, StrokeKind::Inside);
}

/// Paints the background of a card that can be clicked, and returns a painter for what goes on it.
/// `None` if it is out of view: it is then not painted, but the keyboard can still reach it.
pub fn clickable_card(ui: &Ui, cx: &Cx, response: &Response) -> Option<Painter> {
    let rect = response.rect;
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let edge = if response.hovered() {
        Ink::Text
    } else {
        Ink::Line
    };
    let stroke = Stroke::new(1.0, cx.colour(edge));
    let fill = cx.colour(Ink::Paper);
    let painter = ui.painter().with_clip_rect(rect);
    painter.rect(rect, radius::CARD, fill, stroke, StrokeKind::Inside);
    Some(painter)
}

/// A level line where the next thing will go, as wide as the panel or card. It takes no room.
pub fn divider(ui: &Ui, cx: &Cx) {
    let stroke = Stroke::new(1.0, cx.colour(Ink::Line));
    let y = ui.available_rect_before_wrap().top();
    ui.painter().hline(ui.clip_rect().x_range(), y, stroke);
}

/// What a callout holds, which its colours show at a glance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callout {
    /// A right answer, or a win.
    Success,
    /// A wrong answer, a lost game, or a fault.
    Setback,
    /// A hint, or an idea.
    Hint,
    Aside,
}

impl Callout {
    fn bar(self) -> Ink {
        match self {
            Self::Success => Ink::P,
            Self::Setback => Ink::Text,
            Self::Hint => Ink::Look,
            Self::Aside => Ink::Muted,
        }
    }

    fn fill(self) -> Ink {
        match self {
            Self::Success => Ink::PSoft,
            Self::Hint => Ink::LookSoft,
            Self::Setback | Self::Aside => Ink::Paper,
        }
    }
}

/// A box with a bar down its side, for what the app says to the learner.
pub fn callout<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    kind: Callout,
    add: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> InnerResponse<T> {
    let frame = paper_frame(cx, Ink::Line, radius::CONTROL)
        .fill(cx.colour(kind.fill()))
        .inner_margin(CALLOUT_PADDING);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = gap::TINY;
        add(ui, cx)
    });
    let rect = shown.response.rect;
    let side = rect.with_max_x(rect.left() + CALLOUT_BAR_WIDTH);
    ui.painter()
        .rect_filled(side, CALLOUT_BAR_CORNERS, cx.colour(kind.bar()));
    shown
}

/// A frame of the colour of paper, with a thin edge and rounded corners.
pub(super) fn paper_frame(cx: &Cx, edge: Ink, radius: f32) -> Frame {
    Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(edge)))
        .corner_radius(radius)
}
