//! Messages at the foot of the window.

use egui::{Align2, Area, Context, Frame, Id, Order, Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, radius, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::text::{Msg, msg};

/// From the foot of the window to a notice.
const HEIGHT_ABOVE_FOOT: f32 = 84.0;
const WIDEST_TEXT: f32 = 620.0;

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
        let words = Words::of(cx, &self.text)
            .size(text::CONTROL)
            .ink(Ink::Paper);
        let page = words.lay_out(ui, cx, WIDEST_TEXT);
        let dismiss = self.until.is_none().then(|| button(msg!("dismiss")));
        let mut size = page.size;
        if let Some(dismiss) = &dismiss {
            size.x += gap::WIDE + dismiss.measure(ui, cx);
            size.y = size.y.max(CONTROL_HEIGHT);
        }
        let frame = Frame::new()
            .fill(cx.colour(Ink::Text))
            .corner_radius(radius::CARD)
            .inner_margin(vec2(gap::WIDE, gap::MEDIUM));
        let contents = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = gap::WIDE;
            widgets::announced(ui, |ui| page.place(ui, cx));
            dismiss.is_some_and(|dismiss| dismiss.clicked(ui, cx))
        };
        let shown = frame.show(ui, |ui| {
            layout::block(ui, size, |ui| layout::from_left(ui, contents))
        });
        shown.inner
    }
}
