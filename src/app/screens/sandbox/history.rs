//! The moves so far and, once the game is over or the analysis is on show, who was winning at each.

use egui::{Align, Rect, Ui, vec2};

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, Lead};
use crate::app::widgets::{self, button, paint, turns};
use crate::figure::Ink;
use crate::play::{Level, tutor};
use crate::text::msg;

impl SandboxScreen {
    pub(super) fn history(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let game = &self.game;
        let reviewing =
            self.level > Level::Hidden || game.plies().last().is_some_and(|ply| ply.over);
        let turned = |index| reviewing && tutor::gave_away(game, index);
        let mut target = None;
        widgets::scroll(ui, rect, "moves", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if game.plies().len() > 1 && game.plies().last().is_some_and(|ply| ply.over) {
                let n = (1..game.plies().len())
                    .filter(|&index| turned(index))
                    .count();
                Words::of(
                    cx,
                    &if n == 0 {
                        msg!("review-clean")
                    } else {
                        msg!("review-turns", n)
                    },
                )
                .size(text::CONTROL)
                .bold()
                .show(ui, cx);
                ui.add_space(gap::TIGHT);
            }
            for (index, ply) in game.plies().iter().enumerate() {
                let mover = turns::name_of(game, ply.player.opponent());
                let text = ply.description.as_ref().map_or_else(
                    || msg!("history-start", position = ply.position),
                    |description| msg!("in-part", part = mover, text = description.words),
                );
                let width = ui.available_width();
                let row = ui.allocate_ui(
                    vec2(width - if reviewing { 132.0 } else { 0.0 }, 0.0),
                    |ui| {
                        reasons::row(
                            ui,
                            cx,
                            if index == 0 {
                                Lead::Nothing
                            } else {
                                Lead::Number(index)
                            },
                            &text,
                            15.5,
                            index == game.cursor(),
                        )
                    },
                );
                if let Some(favourite) = ply.favourite().filter(|_| reviewing) {
                    let ahead = cx.say(&msg!("ahead", name = turns::name_of(game, favourite)));
                    let at = row.inner.rect.left_center() + vec2(width - 6.0, 0.0);
                    paint::text(
                        ui.painter(),
                        at,
                        Align::Max,
                        &ahead,
                        style::font(text::CAPTION, turned(index)),
                        cx.colour(if turned(index) { Ink::Text } else { Ink::Muted }),
                    );
                }
                target = target.or(row.inner.clicked().then_some(index));
                if turned(index) {
                    ui.horizontal(|ui| {
                        ui.add_space(31.0);
                        widgets::label(
                            ui,
                            cx,
                            &msg!("gave-away"),
                            style::font(text::SMALL, true),
                            Ink::Text,
                        );
                        if game.is_human(ply.player.opponent())
                            && button(msg!("find-better"))
                                .quiet()
                                .selected(true)
                                .clicked(ui, cx)
                        {
                            target = Some(index - 1);
                        }
                    });
                }
            }
        });
        target.into_iter().for_each(|index| self.game.go_to(index));
    }
}
