//! The tutor's word on a move that gave the win away.

use egui::{InnerResponse, Ui};

use super::prose::Words;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets;
use crate::figure::Ink;
use crate::play::tutor::Remark;
use crate::text::msg;

/// Returns whether the learner wants to try again.
pub fn show(ui: &mut Ui, cx: &mut Cx, remark: &Remark) -> InnerResponse<bool> {
    widgets::callout(ui, cx, Ink::Text, |ui, cx| {
        Words::of(cx, &msg!("gave-away")).bold().show(ui, cx);
        for line in &remark.lines {
            Words::of(cx, line).show(ui, cx);
        }
        ui.add_space(gap::TINY);
        widgets::button(msg!("try-again"))
            .primary(true)
            .clicked(ui, cx)
    })
}
