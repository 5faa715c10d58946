//! The sandbox's analysis at its four levels, with the tutor and its hints.

use egui::Ui;

use super::{SandboxScreen, TABS_HEIGHT};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, VerdictStyle};
use crate::app::widgets::{self, Callout, button, layout, remark};
use crate::explanation::Explanation;
use crate::figure::Ink;
use crate::play::Level;
use crate::play::tutor::{self, Hint, Tutoring};
use crate::rules::Position;
use crate::text::msg;
use crate::work::Halt;

/// A remark stays for the move that it is about, and for the reply.
const PLIES_A_REMARK_STAYS: usize = 2;
/// The reason is set in the first of these sizes at which it needs no scrolling, if there is one.
const REASON_SIZES: [f32; 3] = [text::BODY, text::CONTROL, text::SMALL];

/// How many hints have been asked for, and in which position. No other position shows them.
pub struct AskedHints {
    pub count: usize,
    pub position: Position,
}

impl SandboxScreen {
    pub(super) fn show_analysis(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "levels", TABS_HEIGHT, |ui| {
            let levels = Level::ALL.map(|level| (level.title(), level));
            layout::from_left(ui, |ui| widgets::tabs(ui, cx, &mut self.level, levels));
        });
        let room = layout::room(ui);
        layout::scroll(ui, "analysis", |ui| {
            // The width is the same with a scroll bar and without, so that the choice of size
            // cannot swing between two.
            ui.set_width(room.x - gap::MEDIUM);
            if self.game.now().is_over() && self.game.cursor() > 0 {
                self.show_game_end(ui, cx);
                return;
            }
            self.show_remark(ui, cx);
            if self.level == Level::Hidden {
                Words::of(cx, &msg!("analysis-hidden"))
                    .ink(Ink::Muted)
                    .show(ui, cx);
            } else if let Some(status) = self.game.status() {
                ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            } else {
                self.show_verdict(ui, cx, room.y);
            }
            self.show_hints(ui, cx);
        });
    }

    /// What the tutor says of the user's last move, with the offer to take it back.
    fn show_remark(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tutoring = match self.level {
            Level::Hidden => Tutoring::Silent,
            Level::Verdict | Level::Moves => Tutoring::Plain,
            Level::Reason => Tutoring::Reasons,
        };
        let Some(remark) = tutor::remark(&self.game, tutoring) else {
            return;
        };
        if self.game.cursor() > remark.retry + PLIES_A_REMARK_STAYS {
            return;
        }
        let wants_retry = remark::show(ui, cx, &self.game, &remark).inner;
        if wants_retry {
            self.game.rewind(remark.retry);
        }
    }

    /// Who wins and, as far as the level allows, by which moves or why. `height` is what can be
    /// seen of the column.
    fn show_verdict(&mut self, ui: &mut Ui, cx: &mut Cx, height: f32) {
        let now = self.game.now();
        let Some(analysis) = now.analysis() else {
            return;
        };
        let style = VerdictStyle {
            in_full: self.level >= Level::Moves,
            user: self.game.computer.map(|computer| computer.side.opponent()),
        };
        reasons::verdict(ui, cx, now, style);
        if let Err(halt) = &analysis.outcome {
            Words::of(cx, &halt.cause().then(msg!("play-on"))).show(ui, cx);
            if *halt == Halt::Stopped && button(msg!("search-again")).clicked(ui, cx) {
                // Arriving at a ply starts its search again.
                self.game.go_to(self.game.cursor());
            }
        } else if self.level == Level::Reason {
            let explanation = &analysis.explanation;
            if now.winner_with_best_play() == Some(now.player) && !now.is_over() {
                show_idea(ui, cx, explanation);
            }
            let room = height - ui.min_rect().height() - gap::SMALL;
            let fits =
                |&size: &f32| reasons::height_of_steps(ui, cx, &explanation.steps, size) <= room;
            let size = REASON_SIZES.into_iter().find(fits).unwrap_or(text::CONTROL);
            self.reasons.show_steps(ui, cx, &explanation.steps, size);
        } else if self.level == Level::Moves {
            let clicked = self.reasons.show_winning_moves(ui, cx, now, text::CONTROL);
            if let Some(chosen) = clicked
                && self.game.awaits_human()
            {
                self.game.play(&chosen);
            }
        }
    }

    /// The hints so far, and a button for the next.
    fn show_hints(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let shown = self.shown_hints();
        if !shown.is_empty() {
            widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
                widgets::announced(ui, |ui| {
                    for hint in &shown {
                        Words::of(cx, &hint.text).show(ui, cx);
                    }
                });
            });
        }
        let has_more = shown.len() < self.offered_hints().len();
        if has_more && button(msg!("hint")).id("hint").clicked(ui, cx) {
            self.hints = AskedHints {
                count: shown.len() + 1,
                position: self.game.now().position.clone(),
            };
        }
    }

    /// Hints are asked for, so they speak even while the analysis is hidden.
    fn offered_hints(&self) -> Vec<Hint> {
        if self.level < Level::Moves && self.game.awaits_human() {
            tutor::hints_for(self.game.now(), Tutoring::Reasons)
        } else {
            Vec::new()
        }
    }

    pub(super) fn shown_hints(&self) -> Vec<Hint> {
        if self.hints.count == 0 || self.hints.position != self.game.now().position {
            return Vec::new();
        }
        let mut hints = self.offered_hints();
        hints.truncate(self.hints.count);
        hints
    }
}

/// What the winner aims for, before the steps that prove it.
fn show_idea(ui: &mut Ui, cx: &mut Cx, explanation: &Explanation) {
    widgets::callout(ui, cx, Callout::Hint, |ui, cx| {
        let idea = msg!("the-idea", idea = explanation.idea);
        Words::of(cx, &idea).size(text::CONTROL).show(ui, cx);
    });
}
