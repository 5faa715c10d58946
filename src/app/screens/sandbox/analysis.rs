//! The sandbox's analysis at its four levels, with the tutor and its hints.

use egui::Ui;

use super::reason::ReasonColumn;
use super::{SandboxScreen, TABS_HEIGHT};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, VerdictStyle};
use crate::app::widgets::{self, Callout, button, layout, remark};
use crate::figure::Ink;
use crate::play::Level;
use crate::play::tutor::{self, Hint, Remark, Tutoring};
use crate::rules::Position;
use crate::text::msg;
use crate::work::Halt;

/// A remark stays for the move that it is about, and for the reply.
const PLIES_A_REMARK_STAYS: usize = 2;

/// How many hints have been asked for, and in which position. No other position shows them.
pub struct AskedHints {
    pub count: usize,
    pub position: Position,
}

impl SandboxScreen {
    pub(super) fn show_analysis(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "levels", TABS_HEIGHT, |ui| {
            if self.reasons.is_playing() {
                self.reasons.show_playback_controls(ui, cx, self.game.now());
                return;
            }
            let levels = Level::ALL.map(|level| (level.title(), level));
            layout::from_left(ui, |ui| widgets::tabs(ui, cx, &mut self.level, levels));
        });
        let room = layout::room(ui);
        // A new position starts at its verdict. A playback scrolls by itself, and afterwards the
        // column is as it was.
        let place = (self.game.revision(), self.game.cursor());
        let scroll_name = format!("analysis {place:?} {}", self.reasons.is_playing());
        layout::scroll(ui, &scroll_name, |ui| {
            // The width is the same with a scroll bar and without, so that the choice of size
            // cannot swing between two.
            ui.set_width(room.x - gap::MEDIUM);
            if self.game.now().is_over() && self.game.cursor() > 0 {
                self.show_game_end(ui, cx);
                return;
            }
            let remark = self.remark();
            if self.level == Level::Hidden {
                Words::of(cx, &msg!("analysis-hidden"))
                    .ink(Ink::Muted)
                    .show(ui, cx);
            } else if let Some(status) = self.game.status() {
                ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            } else {
                self.show_verdict(ui, cx);
            }
            let column = ReasonColumn {
                height: room.y,
                has_primary_button: remark.is_some(),
            };
            match remark {
                Some(remark) => self.show_remark(ui, cx, &remark),
                None => self.show_hints(ui, cx),
            }
            self.show_grounds(ui, cx, column);
        });
    }

    /// What the tutor says of the user's last move.
    fn remark(&self) -> Option<Remark> {
        let tutoring = match self.level {
            Level::Hidden => Tutoring::Silent,
            Level::Verdict | Level::Moves => Tutoring::Plain,
            Level::Reason => Tutoring::Reasons,
        };
        let remark = tutor::remark(&self.game, tutoring)?;
        (self.game.cursor() <= remark.retry + PLIES_A_REMARK_STAYS).then_some(remark)
    }

    fn show_remark(&mut self, ui: &mut Ui, cx: &mut Cx, remark: &Remark) {
        let wants_retry = remark::show(ui, cx, &self.game, remark).inner;
        if wants_retry {
            self.game.rewind(remark.retry);
        }
    }

    fn show_verdict(&self, ui: &mut Ui, cx: &mut Cx) {
        let style = VerdictStyle {
            in_full: self.level >= Level::Moves,
            user: self.game.computer.map(|computer| computer.side.opponent()),
            is_news: !self.reasons.is_playing(),
        };
        reasons::verdict(ui, cx, self.game.now(), style);
    }

    /// The winning moves or the reason, as far as the level allows, or why there is no verdict.
    fn show_grounds(&mut self, ui: &mut Ui, cx: &mut Cx, column: ReasonColumn) {
        let now = self.game.now();
        let is_on_show = self.level > Level::Hidden && self.game.status().is_none();
        let Some(analysis) = now.analysis().filter(|_| is_on_show) else {
            return;
        };
        if let Err(halt) = &analysis.outcome {
            Words::of(cx, &halt.cause().then(msg!("play-on"))).show(ui, cx);
            if *halt == Halt::Stopped && button(msg!("search-again")).clicked(ui, cx) {
                // Arriving at a ply starts its search again.
                self.game.go_to(self.game.cursor());
            }
        } else if self.level == Level::Reason {
            let objection = self
                .reason
                .show(ui, cx, &mut self.reasons, &self.game, column);
            if let Some(objection) = objection {
                self.take_up(objection);
            }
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
