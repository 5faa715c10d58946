//! The tutor's word on a move that gave the win away.

use egui::{Align, InnerResponse, Ui, Vec2, vec2};

use super::prose::Words;
use super::{Callout, button, callout, layout, paint, thumbnail};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::figure::Ink;
use crate::play::Match;
use crate::play::tutor::Remark;
use crate::text::msg;

const LARGEST_PICTURE: Vec2 = vec2(110.0, 56.0);
const ARROW_WIDTH: f32 = 30.0;

/// Returns whether the learner wants to try again.
pub fn show(ui: &mut Ui, cx: &mut Cx, game: &Match, remark: &Remark) -> InnerResponse<bool> {
    callout(ui, cx, Callout::Setback, |ui, cx| {
        Words::of(cx, &msg!("gave-away")).bold().show(ui, cx);
        show_boards(ui, cx, game, remark);
        for line in &remark.lines {
            Words::of(cx, &line.text)
                .size(text::CONTROL)
                .tight()
                .show(ui, cx);
        }
        ui.add_space(gap::TINY);
        button(msg!("try-again")).primary(true).clicked(ui, cx)
    })
}

/// The board before the mistake, after it, and after the reply, with arrows between them.
fn show_boards(ui: &mut Ui, cx: &mut Cx, game: &Match, remark: &Remark) {
    const MOST_BOARDS: f32 = 3.0;
    let room = ui.available_width() - (MOST_BOARDS - 1.0) * ARROW_WIDTH;
    let size = LARGEST_PICTURE.min(vec2(room / MOST_BOARDS, f32::INFINITY));
    layout::row(ui, size.y + gap::SMALL, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (_, first) = ui.allocate_space(size);
        thumbnail::of_ply(ui.painter(), cx, first, game, remark.retry);
        for line in &remark.lines {
            let (_, between) = ui.allocate_space(Vec2::splat(ARROW_WIDTH));
            let font = style::regular(text::SMALL);
            let colour = cx.colour(Ink::Muted);
            paint::text(
                ui.painter(),
                between.center(),
                Align::Center,
                "→",
                font,
                colour,
            );
            let (_, frame) = ui.allocate_space(size);
            thumbnail::of_ply(ui.painter(), cx, frame, game, line.ply);
        }
    });
}
