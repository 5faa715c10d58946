//! The moves so far and, once the game is over or the analysis is on show, who was winning at each.

use egui::{Align, Pos2, Rect, Response, Ui, vec2};

use super::SandboxScreen;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, RowLead};
use crate::app::widgets::{self, button, paint, turns};
use crate::figure::Ink;
use crate::math::Player;
use crate::play::{Level, Match, Ply, tutor};
use crate::text::{Msg, msg};

/// The room at the right of each move for saying who is winning.
const FAVOURITE_WIDTH: f32 = 132.0;
/// Sets a note under the words of its move, clear of the number.
const NOTE_INDENT: f32 = 31.0;

impl SandboxScreen {
    pub(super) fn show_history(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let list = MoveList {
            game: &self.game,
            is_reviewing: self.level > Level::Hidden || is_played_out(&self.game),
        };
        let target = widgets::scroll(ui, rect, "moves", |ui| list.show(ui, cx));
        if let Some(index) = target {
            self.game.go_to(index);
        }
    }
}

/// Whether the last position ends the game, whichever is on the board.
fn is_played_out(game: &Match) -> bool {
    game.plies().last().is_some_and(|ply| ply.is_over())
}

/// A game's plies, a line each. Ply 0 is the first position, and ply `n` follows the `n`th move.
struct MoveList<'a> {
    game: &'a Match,
    /// Whether it may tell who was winning.
    is_reviewing: bool,
}

impl MoveList<'_> {
    /// Returns the ply that the user wants to go to.
    fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 0.0;
        if self.game.plies().len() > 1 && is_played_out(self.game) {
            self.show_summary(ui, cx);
        }
        let mut target = None;
        for (index, ply) in self.game.plies().iter().enumerate() {
            let line = self.show_line(ui, cx, index, ply);
            if line.clicked() && target.is_none() {
                target = Some(index);
            }
            if self.is_mistake(index) {
                let wants_retry = self.show_mistake(ui, cx, ply.player.opponent());
                if wants_retry {
                    target = Some(index - 1);
                }
            }
        }
        target
    }

    /// Whether the move that led to this ply is marked as having given the game away.
    fn is_mistake(&self, index: usize) -> bool {
        self.is_reviewing && tutor::gave_away(self.game, index)
    }

    fn show_summary(&self, ui: &mut Ui, cx: &mut Cx) {
        let mistakes = (1..self.game.plies().len())
            .filter(|&index| self.is_mistake(index))
            .count();
        let summary = if mistakes == 0 {
            msg!("review-clean")
        } else {
            msg!("review-turns", n = mistakes)
        };
        Words::of(cx, &summary)
            .size(text::CONTROL)
            .bold()
            .show(ui, cx);
        ui.add_space(gap::SMALL);
    }

    fn show_line(&self, ui: &mut Ui, cx: &mut Cx, index: usize, ply: &Ply) -> Response {
        let words = self.describe(ply);
        let lead = if index == 0 {
            RowLead::Nothing
        } else {
            RowLead::Number(index)
        };
        let is_on_board = index == self.game.cursor();
        let width = ui.available_width();
        let words_width = if self.is_reviewing {
            width - FAVOURITE_WIDTH
        } else {
            width
        };
        let line = ui.allocate_ui(vec2(words_width, 0.0), |ui| {
            reasons::row(ui, cx, lead, &words, text::CONTROL, is_on_board)
        });
        if self.is_reviewing
            && let Some(favourite) = ply.winner_with_best_play()
        {
            let right_end = line.inner.rect.left_center() + vec2(width - gap::SMALL, 0.0);
            self.paint_favourite(ui, cx, right_end, index, favourite);
        }
        line.inner
    }

    fn describe(&self, ply: &Ply) -> Msg {
        let Some(description) = &ply.last_move else {
            return msg!("history-start", position = ply.position);
        };
        let mover = turns::name_of(self.game, ply.player.opponent());
        msg!("in-part", part = mover, text = description.words)
    }

    /// Says who is winning at a ply, and stresses it where a mistake has just changed that.
    fn paint_favourite(&self, ui: &Ui, cx: &Cx, right_end: Pos2, index: usize, favourite: Player) {
        let words = cx.say(&msg!("ahead", name = turns::name_of(self.game, favourite)));
        let is_stressed = self.is_mistake(index);
        let font = style::bold_if(text::TINY, is_stressed);
        let colour = cx.colour(if is_stressed { Ink::Text } else { Ink::Muted });
        paint::text(ui.painter(), right_end, Align::Max, &words, font, colour);
    }

    /// The note under a mistake. Returns whether the user wants to look for a better move.
    fn show_mistake(&self, ui: &mut Ui, cx: &Cx, mover: Player) -> bool {
        let note = ui.horizontal(|ui| {
            ui.add_space(NOTE_INDENT);
            let font = style::bold(text::SMALL);
            widgets::label(ui, cx, &msg!("gave-away"), font, Ink::Text);
            if !self.game.is_human(mover) {
                return false;
            }
            let retry = button(msg!("find-better")).quiet().selected(true);
            retry.clicked(ui, cx)
        });
        note.inner
    }
}
