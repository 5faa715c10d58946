//! Endless exercises in one game.

use egui::{Align, Rect, Ui};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::step::{self, StepView};
use crate::app::widgets::{self, button, cut_bottom, cut_top};
use crate::figure::Ink;
use crate::games::{Game, HARDEST, REGISTRY};
use crate::lesson::{Drill, Record};
use crate::play::Question;
use crate::text::msg;

pub struct PracticeScreen {
    pub drill: Drill,
    pub view: StepView,
}

fn record(cx: &Cx, game: &Game) -> Record {
    cx.progress
        .get()
        .practice
        .get(game.id)
        .cloned()
        .unwrap_or_default()
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let rect = inside_margins(rect);
        crate::app::widgets::keep_polling(ui.ctx(), self.drill.tick(ui.input(|input| input.time)));
        let (game, question) = (self.drill.game, self.drill.question);
        if let Some((exercise, right)) = self.drill.take_score() {
            cx.progress.change(move |progress| {
                progress
                    .practice
                    .entry(game.id.to_owned())
                    .or_default()
                    .note(&exercise, right)
            });
        }
        let ((mut column, card), record) = (step::columns(rect), record(cx, game));
        let width = (column.width() - 8.0) / 2.0;
        let chosen = widgets::row(
            ui,
            cut_top(&mut column, CONTROL_HEIGHT),
            "pickers",
            Align::Min,
            |ui| {
                let games = || {
                    REGISTRY
                        .iter()
                        .map(|&game| (game.title(), (game, question)))
                        .collect()
                };
                let title = |question: Option<Question>| {
                    question.map_or_else(|| msg!("question-mixed"), Question::title)
                };
                let kinds = || {
                    Question::ALL
                        .into_iter()
                        .filter(|kind| kind.suits(&game.example()))
                        .map(Some)
                        .chain([None])
                        .map(|kind| (title(kind), (game, kind)))
                        .collect()
                };
                let by_game = button(game.title())
                    .named(msg!("choose-game"))
                    .width(width)
                    .menu(ui, cx, games);
                by_game.or(button(title(question))
                    .named(msg!("choose-question"))
                    .width(width)
                    .menu(ui, cx, kinds))
            },
        );
        let standing = msg!(
            "practice-standing",
            level = record.level.min(HARDEST) + 1,
            levels = HARDEST + 1,
            right = record.right,
            asked = record.asked
        );
        let standing = if self.drill.returning {
            standing.then(msg!("practice-returning"))
        } else {
            standing
        };
        widgets::row(
            ui,
            cut_top(&mut column, 44.0),
            "standing",
            Align::Min,
            |ui| {
                widgets::label(
                    ui,
                    cx,
                    &standing,
                    style::font(text::SMALL, false),
                    Ink::Muted,
                )
            },
        );

        let buttons = cut_bottom(&mut column, CONTROL_HEIGHT);
        cut_bottom(&mut column, 10.0);
        widgets::card(ui, cx, card);
        if let Some((_, attempt)) = &mut self.drill.current {
            self.view.prose(ui, cx, column, attempt);
            self.view.work(ui, cx, card, attempt);
            if step::navigation(ui, cx, buttons, attempt, None, msg!("next")).1 {
                self.drill.advance(&record);
                self.view = StepView::default();
            }
        }
        if let Some((game, question)) = chosen {
            *self = Self::new(cx, game, question);
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        let Some((_, attempt)) = &self.drill.current else {
            return Vec::new();
        };
        Vec::from_iter(self.view.picture(attempt))
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        let (_, attempt) = self.drill.current.as_ref()?;
        Some(Presentation::Game {
            game: attempt.game.as_ref()?,
            view: None,
        })
    }
}

impl PracticeScreen {
    pub fn new(cx: &Cx, game: &'static Game, question: Option<Question>) -> Self {
        let question = question.filter(|question| question.suits(&game.example()));
        Self {
            drill: Drill::new(game, question, &record(cx, game)),
            view: StepView::default(),
        }
    }
}
