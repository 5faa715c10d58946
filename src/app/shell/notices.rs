//! Messages at the foot of the window.

use egui::{Align, Context, Id, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::figure::Ink;
use crate::text::{Msg, msg};

/// Messages at the foot of the window. Each stays until it is closed, unless it has a time to go.
#[derive(Default)]
pub struct Notices(Vec<(Msg, Option<f64>)>);

impl Notices {
    pub fn add(&mut self, text: Msg, until: Option<f64>) {
        self.0.retain(|(other, _)| *other != text);
        self.0.push((text, until));
    }

    #[cfg(test)]
    pub fn has(&self, key: &str) -> bool {
        self.0
            .iter()
            .any(|(text, _)| matches!(text, Msg::Key(own, _) if *own == key))
    }

    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) {
        let now = ctx.input(|input| input.time);
        self.0
            .retain(|(_, until)| until.is_none_or(|until| now < until));
        let Some((text, until)) = self.0.last() else {
            return;
        };
        until
            .iter()
            .for_each(|until| ctx.request_repaint_after_secs((until - now) as f32));
        let area = egui::Area::new(Id::unique("notice"))
            .order(egui::Order::Tooltip)
            .anchor(egui::Align2::CENTER_BOTTOM, vec2(0.0, -84.0));
        let closed = area.show(ctx, |ui| {
            let page = Words::of(cx, text)
                .size(text::CONTROL)
                .ink(Ink::Paper)
                .lay(ui, cx, 620.0);
            let rect = ui
                .allocate_space(
                    page.size
                        + vec2(
                            if until.is_some() { 36.0 } else { 130.0 },
                            if until.is_some() { 20.0 } else { 32.0 },
                        ),
                )
                .1;
            ui.painter().rect_filled(rect, 10.0, cx.colour(Ink::Text));
            page.show(ui, cx, rect.left_center() + vec2(18.0, -page.size.y / 2.0));
            until.is_none()
                && widgets::row(ui, rect.shrink(gap::MEDIUM), "dismiss", Align::Max, |ui| {
                    button(msg!("dismiss")).clicked(ui, cx)
                })
        });
        if closed.inner {
            self.0.pop();
        }
    }
}
