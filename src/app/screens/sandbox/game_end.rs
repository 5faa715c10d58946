//! What takes the verdict's place when a game has been played out: who won, where it turned, and
//! what to do next.

use egui::{Ui, Vec2, vec2};

use super::SandboxScreen;
use super::history::name_of_ply;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, Ending, button, layout, thumbnail, turns};
use crate::play::{Level, Match, tutor};
use crate::text::msg;

const PICTURE_SIZE: Vec2 = vec2(84.0, 52.0);

impl SandboxScreen {
    pub(super) fn show_game_end(&mut self, ui: &mut Ui, cx: &mut Cx) {
        show_winner(ui, cx, &self.game);
        layout::row(ui, CONTROL_HEIGHT, |ui| {
            if button(msg!("play-again")).primary(true).clicked(ui, cx) {
                self.game.rewind(0);
            }
            if button(msg!("another-game")).clicked(ui, cx) {
                self.games.open();
            }
        });
        ui.add_space(gap::TINY);
        if self.level > Level::Hidden {
            show_moral(ui, cx, &self.game);
        }
        if let Some(ply) = show_turning_points(ui, cx, &self.game) {
            self.game.go_to(ply);
        }
    }
}

fn show_winner(ui: &mut Ui, cx: &mut Cx, game: &Match) {
    let now = game.now();
    let Some(winner) = now.winner() else {
        return;
    };
    let ending = if game.is_human(winner) {
        Ending::Success
    } else {
        Ending::Setback
    };
    let headline = turns::headline(game, None, winner);
    widgets::announced(ui, |ui| {
        widgets::moment(ui, cx, ending, &headline, text::TITLE);
    });
    let cause = if now.position.is_misere() {
        msg!("last-mover-loses")
    } else {
        msg!("last-mover-wins")
    };
    Words::of(cx, &cause).aside().show(ui, cx);
}

/// What the first position teaches.
fn show_moral(ui: &mut Ui, cx: &mut Cx, game: &Match) {
    let start = game.start();
    let (Some(analysis), Some(favourite)) = (start.analysis(), start.winner_with_best_play())
    else {
        return;
    };
    widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
        let heading = msg!("winning-at-start", name = turns::name_of(game, favourite));
        Words::of(cx, &heading)
            .size(text::CONTROL)
            .bold()
            .show(ui, cx);
        let gist = Words::of(cx, &analysis.explanation.gist);
        gist.size(text::CONTROL).show(ui, cx);
    });
}

/// The moves that gave the win away. Returns the ply from which the user wants to try again.
fn show_turning_points(ui: &mut Ui, cx: &mut Cx, game: &Match) -> Option<usize> {
    let mistakes: Vec<usize> = (1..=game.cursor())
        .filter(|&index| tutor::gave_away(game, index))
        .collect();
    let is_all_known = game.plies().iter().all(|ply| ply.outcome().is_some());
    let summary = match mistakes.len() {
        0 if !is_all_known => return None,
        0 => msg!("review-clean"),
        n => msg!("review-turns", n),
    };
    Words::of(cx, &summary).bold().show(ui, cx);
    let mut retry = None;
    for index in mistakes {
        if show_mistake(ui, cx, game, index) {
            retry = Some(index - 1);
        }
    }
    retry
}

/// The board that a mistake was made on, beside the move. Returns whether to look for a better one.
fn show_mistake(ui: &mut Ui, cx: &mut Cx, game: &Match, index: usize) -> bool {
    let line = ui.horizontal_top(|ui| {
        let (_, frame) = ui.allocate_space(PICTURE_SIZE);
        thumbnail::of_ply(ui.painter(), cx, frame, game, index - 1);
        let words = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = gap::TINY;
            let name = name_of_ply(game, index);
            Words::of(cx, &name).size(text::CONTROL).show(ui, cx);
            let retry = button(msg!("find-better")).quiet().selected(true);
            game.is_human(game.plies()[index - 1].player) && retry.clicked(ui, cx)
        });
        words.inner
    });
    line.inner
}
