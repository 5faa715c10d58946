//! The sandbox's analysis at its four levels, with the tutor and its hints.

use egui::{Align, Rect, Ui};

use super::tabs::SandboxTab;
use super::{PANEL_HEADING_HEIGHT, SandboxScreen};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_top, reasons, remark};
use crate::figure::Ink;
use crate::play::Level;
use crate::play::tutor::{self, Hint, Tutoring};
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
    pub(super) fn show_analysis(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let heading = cut_top(&mut rect, PANEL_HEADING_HEIGHT);
        widgets::row(ui, heading, "levels", Align::Min, |ui| {
            let levels = Level::ALL.map(|level| (level.title(), level));
            widgets::choices(ui, cx, &mut self.level, levels);
        });
        cut_top(&mut rect, gap::TINY);
        widgets::scroll(ui, rect, "analysis", |ui| {
            self.show_remark(ui, cx);
            self.offer_review(ui, cx);
            if self.level == Level::Hidden {
                Words::of(cx, &msg!("analysis-hidden"))
                    .ink(Ink::Muted)
                    .show(ui, cx);
            } else if let Some(status) = self.game.status() {
                ui.horizontal(|ui| widgets::searching(ui, cx, &status));
            } else {
                self.show_verdict(ui, cx);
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
        let wants_retry = remark::show(ui, cx, &remark).inner;
        if wants_retry {
            self.game.rewind(remark.retry);
        }
    }

    /// At the end of a game, a button that leads to its history.
    fn offer_review(&mut self, ui: &mut Ui, cx: &Cx) {
        let has_been_played = self.game.now().is_over() && self.game.cursor() > 0;
        if !has_been_played || self.tab == SandboxTab::History {
            return;
        }
        if button(msg!("review-game")).clicked(ui, cx) {
            self.tab = SandboxTab::History;
        }
    }

    /// Who wins and, as far as the level allows, by which moves or why.
    fn show_verdict(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let now = self.game.now();
        let Some(analysis) = now.analysis() else {
            return;
        };
        let with_count = self.level >= Level::Moves;
        reasons::verdict(ui, cx, now, with_count);
        if let Err(halt) = &analysis.outcome {
            Words::of(cx, &halt.cause().then(msg!("play-on"))).show(ui, cx);
            if *halt == Halt::Stopped && button(msg!("search-again")).clicked(ui, cx) {
                // Arriving at a ply starts its search again.
                self.game.go_to(self.game.cursor());
            }
        } else if self.level == Level::Reason {
            let steps = &analysis.explanation.steps;
            self.reasons.show_steps(ui, cx, steps, text::CONTROL);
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
            widgets::callout(ui, cx, Ink::Look, |ui, cx| {
                for hint in &shown {
                    Words::of(cx, &hint.text).show(ui, cx);
                }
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
