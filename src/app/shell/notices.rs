//! Messages at the foot of the window.

use egui::{Align, Align2, Area, Context, Id, Order, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::figure::Ink;
use crate::text::{Msg, msg};

/// From the foot of the window to a notice.
const HEIGHT_ABOVE_FOOT: f32 = 84.0;
const WIDEST_TEXT: f32 = 620.0;
const CORNER_RADIUS: f32 = 10.0;
/// From the left edge of a notice to its text.
const TEXT_INDENT: f32 = 18.0;
/// How much larger than its text a notice is.
const PADDING: Vec2 = vec2(2.0 * TEXT_INDENT, 20.0);
const PADDING_WITH_BUTTON: Vec2 = vec2(130.0, 32.0);

/// The notices that have not gone yet. Only the newest is shown.
#[derive(Default)]
pub struct Notices {
    /// The oldest first. No two have the same text.
    pending: Vec<Notice>,
}

/// One message, which stays until it is dismissed unless it has a time to go.
struct Notice {
    text: Msg,
    /// When it goes, in seconds by egui's clock.
    until: Option<f64>,
}

impl Notices {
    /// Shows `text` until that time by egui's clock or, given `None`, until it is dismissed.
    pub fn add(&mut self, text: Msg, until: Option<f64>) {
        self.pending.retain(|notice| notice.text != text);
        self.pending.push(Notice { text, until });
    }

    /// Whether some notice is the message with this key.
    #[cfg(test)]
    pub fn has(&self, key: &str) -> bool {
        self.pending
            .iter()
            .any(|notice| matches!(&notice.text, Msg::Key(own, _) if *own == key))
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) {
        let now = ctx.input(|input| input.time);
        self.pending
            .retain(|notice| notice.until.is_none_or(|until| now < until));
        let Some(newest) = self.pending.last() else {
            return;
        };
        if let Some(until) = newest.until {
            ctx.request_repaint_after_secs((until - now) as f32);
        }
        let area = Area::new(Id::unique("notice"))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -HEIGHT_ABOVE_FOOT));
        let is_dismissed = area.show(ctx, |ui| newest.show(ui, cx)).inner;
        if is_dismissed {
            self.pending.pop();
        }
    }
}

impl Notice {
    /// Returns whether the user has dismissed it.
    fn show(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let has_button = self.until.is_none();
        let padding = if has_button {
            PADDING_WITH_BUTTON
        } else {
            PADDING
        };
        let words = Words::of(cx, &self.text)
            .size(text::CONTROL)
            .ink(Ink::Paper);
        let page = words.lay_out(ui, cx, WIDEST_TEXT);
        let (_, rect) = ui.allocate_space(page.size + padding);
        ui.painter()
            .rect_filled(rect, CORNER_RADIUS, cx.colour(Ink::Text));
        let text_corner = rect.left_center() + vec2(TEXT_INDENT, -page.size.y / 2.0);
        page.show(ui, cx, text_corner);
        if !has_button {
            return false;
        }
        widgets::row(ui, rect.shrink(gap::MEDIUM), "dismiss", Align::Max, |ui| {
            button(msg!("dismiss")).clicked(ui, cx)
        })
    }
}
