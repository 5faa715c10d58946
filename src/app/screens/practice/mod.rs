//! Endless exercises in one game, in a mix of games, in sums, or in seeing through disguises.

mod marks;
mod standing;
mod subjects;
mod toolbar;

use egui::{Ui, Vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::gallery::Gallery;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::{self, BackButton, Navigation, StepView};
use crate::app::widgets::{self, Callout, button, layout};
use crate::lesson::{Drill, Record, StepOutline, Subject};
use crate::play::Question;
use crate::text::{Msg, msg};
use standing::LevelStanding;
use toolbar::ToolbarChoice;

const TOOLBAR_HEIGHT: f32 = CONTROL_HEIGHT + gap::SMALL;

/// One exercise after another, under the controls that choose them.
pub struct PracticeScreen {
    pub drill: Drill,
    view: StepView,
    gallery: Gallery,
    /// The level, from 0, that the exercise on screen has earned.
    gained_level: Option<u32>,
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_busy = self.drill.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        self.store_result(cx);
        let record = record_of(cx, self.drill.subject);

        inside_margins(ui, |ui| {
            let choice = layout::top(ui, "toolbar", TOOLBAR_HEIGHT, |ui| {
                toolbar::show(ui, cx, &self.drill, &record)
            });
            let navigation = layout::rest(ui, |ui| self.show_exercise(ui, cx, &record));
            if let Some(choice) = choice {
                self.carry_out(cx, choice);
                ui.ctx().request_repaint();
            } else if navigation == Some(Navigation::Onward) {
                self.advance(cx);
                ui.ctx().request_repaint();
            }
        });
        if let Some(subject) = subjects::choose(ui, cx, &mut self.gallery) {
            *self = Self::new(cx, subject, self.drill.question);
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        let Some(attempt) = self.drill.attempt() else {
            return Vec::new();
        };
        Vec::from_iter(self.view.picture(attempt))
    }

    /// The question is put afresh, unless moves have been made on its board.
    fn presentation(&self) -> Option<Presentation<'_>> {
        let attempt = self.drill.attempt()?;
        Some(match attempt.game() {
            Some(game) if game.cursor() > 0 => Presentation::Game { game, view: None },
            _ => Presentation::Step(attempt.shared.step.clone()),
        })
    }

    fn outline(&self) -> Result<StepOutline, Msg> {
        let attempt = self.drill.attempt();
        StepOutline::of_exercise(attempt.ok_or_else(|| msg!("nothing-to-add"))?)
    }
}

impl PracticeScreen {
    /// A kind of question that the subject does not have gives way to a mix.
    pub fn new(cx: &Cx, subject: Subject, question: Option<Question>) -> Self {
        let question = question.filter(|&question| subject.allows(question));
        Self {
            drill: Drill::new(subject, question, &record_of(cx, subject)),
            view: StepView::default(),
            gallery: Gallery::default(),
            gained_level: None,
        }
    }

    fn store_result(&mut self, cx: &mut Cx) {
        let Some(result) = self.drill.take_result() else {
            return;
        };
        let subject = self.drill.subject;
        let before = record_of(cx, subject).level;
        change_record(cx, subject, move |record| record.note(&result));
        let after = record_of(cx, subject).level;
        self.gained_level = (after > before).then_some(after);
    }

    fn carry_out(&mut self, cx: &mut Cx, choice: ToolbarChoice) {
        match choice {
            ToolbarChoice::Subject => self.gallery.open(),
            ToolbarChoice::Question(question) => {
                self.drill.question = question;
                self.advance(cx);
            }
            ToolbarChoice::Level(level) => {
                let subject = self.drill.subject;
                // Choosing the present level again must not cost the streak.
                if level != record_of(cx, subject).level {
                    change_record(cx, subject, move |record| record.choose_level(level));
                    self.advance(cx);
                }
            }
        }
    }

    fn advance(&mut self, cx: &Cx) {
        self.drill.advance(&record_of(cx, self.drill.subject));
        self.view = StepView::default();
        self.gained_level = None;
    }

    fn show_exercise(&mut self, ui: &mut Ui, cx: &mut Cx, record: &Record) -> Option<Navigation> {
        let standing = LevelStanding {
            record,
            gained_level: self.gained_level,
            is_returning: self.drill.returning,
        };
        let Some(attempt) = self.drill.attempt_mut() else {
            return self.show_no_exercise(ui, cx, &standing);
        };
        let mut navigation = None;
        self.view.show(
            ui,
            cx,
            attempt,
            |ui, cx| {
                standing.show(ui, cx);
            },
            |ui, cx, attempt| {
                navigation = step::navigation(ui, cx, attempt, BackButton::Absent, msg!("next"));
            },
        );
        navigation
    }

    /// An empty card while an exercise is looked for, and beside it why if none was found.
    fn show_no_exercise(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        standing: &LevelStanding,
    ) -> Option<Navigation> {
        let navigation = step::prose_column(ui, |ui| {
            standing.show(ui, cx);
            show_halt(ui, cx, self.drill.halt()?.cause())
        });
        widgets::card(ui, cx, Vec2::ZERO, |_, _| {});
        navigation
    }
}

fn show_halt(ui: &mut Ui, cx: &mut Cx, cause: Msg) -> Option<Navigation> {
    widgets::callout(ui, cx, Callout::Setback, |ui, cx| {
        let news = msg!("practice-halted", cause);
        widgets::announced(ui, |ui| Words::of(cx, &news).show(ui, cx));
    });
    let again = button(msg!("practice-look-again")).primary(true);
    again.clicked(ui, cx).then_some(Navigation::Onward)
}

fn record_of(cx: &Cx, subject: Subject) -> Record {
    let records = &cx.progress.get().practice;
    records.get(subject.id()).cloned().unwrap_or_default()
}

fn change_record(cx: &mut Cx, subject: Subject, change: impl Fn(&mut Record) + 'static) {
    cx.progress.change(move |progress| {
        change(
            progress
                .practice
                .entry(subject.id().to_owned())
                .or_default(),
        );
    });
}
