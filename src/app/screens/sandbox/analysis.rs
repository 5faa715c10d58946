//! The sandbox's analysis at its four levels, with the tutor and its hints.

use egui::{Align, Rect, Ui};

use super::{SandboxScreen, Tab};
use crate::app::context::Cx;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, cut_top, reasons, remark};
use crate::figure::Ink;
use crate::play::Level;
use crate::play::tutor::{self, Hint, Tutoring};
use crate::text::msg;

impl SandboxScreen {
    /// Hints are asked for, so they speak even while the analysis is hidden.
    fn ladder(&self) -> Vec<Hint> {
        if self.level < Level::Moves && self.game.awaits_human() {
            tutor::ladder(self.game.now(), Tutoring::Reasons)
        } else {
            Vec::new()
        }
    }

    pub(super) fn shown_hints(&self) -> Vec<Hint> {
        if self.hints.0 == 0 || self.hints.1 != self.game.now().position {
            return Vec::new();
        }
        self.ladder().into_iter().take(self.hints.0).collect()
    }

    pub(super) fn analysis(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        widgets::row(ui, cut_top(&mut rect, 38.0), "levels", Align::Min, |ui| {
            widgets::choices(
                ui,
                cx,
                &mut self.level,
                Level::ALL.map(|level| (level.title(), level)),
            );
        });
        cut_top(&mut rect, 4.0);
        widgets::scroll(ui, rect, "analysis", |ui| {
            self.tutor(ui, cx);
            match self.game.status() {
                _ if self.level == Level::Hidden => {
                    _ = Words::of(cx, &msg!("analysis-hidden"))
                        .ink(Ink::Muted)
                        .show(ui, cx)
                }
                Some(status) => _ = ui.horizontal(|ui| widgets::searching(ui, cx, &status)),
                None => self.findings(ui, cx),
            }
            self.hint(ui, cx);
        });
    }

    fn tutor(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tutoring = match self.level {
            Level::Hidden => Tutoring::Silent,
            Level::Reason => Tutoring::Reasons,
            _ => Tutoring::Plain,
        };
        let remark = tutor::remark(&self.game, tutoring)
            .filter(|remark| self.game.cursor() <= remark.retry + 2);
        if let Some(remark) = remark
            && remark::show(ui, cx, &remark).inner
        {
            self.game.rewind(remark.retry);
        }
        if self.game.now().over
            && self.game.cursor() > 0
            && self.tab != Tab::History
            && button(msg!("review-game")).clicked(ui, cx)
        {
            self.tab = Tab::History;
        }
    }

    fn findings(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let now = self.game.now();
        let Some(analysis) = now.analysis() else {
            return;
        };
        reasons::verdict(ui, cx, now, self.level >= Level::Moves);
        if let Err(halt) = &analysis.outcome {
            Words::of(cx, &halt.cause().then(msg!("play-on"))).show(ui, cx);
            if *halt == crate::work::Halt::Stopped && button(msg!("search-again")).clicked(ui, cx) {
                self.game.go_to(self.game.cursor());
            }
        } else if self.level == Level::Reason {
            self.reasons
                .steps(ui, cx, &analysis.explanation.steps, 16.0);
        } else if self.level == Level::Moves
            && let Some(chosen) = self
                .reasons
                .moves(ui, cx, now, 16.0)
                .filter(|_| self.game.awaits_human())
        {
            self.game.play(&chosen);
        }
    }

    fn hint(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let shown = self.shown_hints();
        if !shown.is_empty() {
            widgets::callout(ui, cx, Ink::Look, |ui, cx| {
                shown
                    .iter()
                    .for_each(|hint| _ = Words::of(cx, &hint.text).show(ui, cx))
            });
        }
        if shown.len() < self.ladder().len() && button(msg!("hint")).id("hint").clicked(ui, cx) {
            self.hints = (shown.len() + 1, self.game.now().position.clone());
        }
    }
}
