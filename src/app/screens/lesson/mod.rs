//! A lesson being followed.

mod heading;
mod stakes;
mod summary;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Ui, Vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::{self, Destination, StepView};
use crate::app::widgets::{self, faults, layout};
use crate::lesson::{Chance, Lesson, Report, Stake};
use crate::text::msg;

const FAULTS_HEIGHT: f32 = 108.0;

/// Where the learner wants to go.
#[derive(Clone, Copy)]
enum LessonRequest {
    Step(usize),
    /// The duel at this index, as a test.
    Test(usize),
    Summary,
}

impl From<Destination> for LessonRequest {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Step(index) => Self::Step(index),
            Destination::End => Self::Summary,
        }
    }
}

/// One step of a lesson, under a heading that leads to the others. It keeps the learner's place
/// and records what they solve.
pub struct LessonScreen {
    pub lesson: Arc<Lesson>,
    /// The file, if the lesson is the user's own.
    pub path: Option<PathBuf>,
    /// The index of the step on screen.
    pub index: usize,
    pub chance: Chance,
    view: StepView,
    /// The report on its file, if that has faults now and this is its last good version.
    pub faults: Option<Report>,
    /// Whether the summary has taken the place of the last step.
    pub is_at_summary: bool,
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_busy = self.chance.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        self.record_events(cx);

        let request = inside_margins(ui, |ui| {
            self.show_faults(ui, cx);
            if self.is_at_summary {
                summary::show(ui, cx, &self.lesson, &self.chance).map(LessonRequest::Step)
            } else if self.chance.is_searching() {
                self.show_search(ui, cx)
            } else {
                self.show_step(ui, cx)
            }
        });

        // Again, since the step may be left in the frame that solved it.
        self.record_events(cx);
        if let Some(request) = request {
            self.go_to(cx, request);
            ui.ctx().request_repaint();
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        if self.is_at_summary || self.chance.is_searching() {
            return Vec::new();
        }
        Vec::from_iter(self.view.picture(&self.chance.attempt))
    }

    fn presentation(&self) -> Option<Presentation<'_>> {
        Some(Presentation::Lesson {
            lesson: self.lesson.clone(),
            step: self.index,
        })
    }
}

impl LessonScreen {
    /// Opens the lesson where the learner left it.
    pub fn open(cx: &mut Cx, lesson: Arc<Lesson>, path: Option<PathBuf>) -> Self {
        let index = cx.progress.get().resume_at(&lesson);
        Self::at(cx, lesson, path, index)
    }

    fn at(cx: &mut Cx, lesson: Arc<Lesson>, path: Option<PathBuf>, index: usize) -> Self {
        let opened = lesson.clone();
        cx.progress.change(move |progress| {
            progress.visit(&opened.id).at = opened.steps[index].id.clone();
            progress.last = Some(opened.id.clone());
            progress.mark_if_finished(&opened);
        });
        Self {
            chance: cx.progress.get().next_chance(&lesson, index),
            lesson,
            path,
            index,
            view: StepView::default(),
            faults: None,
            is_at_summary: false,
        }
    }

    fn go_to(&mut self, cx: &mut Cx, request: LessonRequest) {
        match request {
            LessonRequest::Step(index) => {
                let faults = self.faults.take();
                *self = Self::at(cx, self.lesson.clone(), self.path.clone(), index);
                self.faults = faults;
            }
            // The learner's place in the lesson stays where it was.
            LessonRequest::Test(index) => {
                self.index = index;
                self.chance = cx.progress.get().next_test(&self.lesson, index);
                self.view = StepView::default();
            }
            LessonRequest::Summary => self.is_at_summary = true,
        }
    }

    /// Takes the edited lesson, and stays at the same step, or as near to it as there is one.
    pub fn reload(&mut self, cx: &mut Cx, lesson: &Arc<Lesson>) {
        if lesson.text == self.lesson.text {
            return;
        }
        let nearest = self.index.min(lesson.steps.len() - 1);
        let step = &self.lesson.steps[self.index];
        let index = lesson.index_of(&step.id).unwrap_or(nearest);
        *self = Self {
            is_at_summary: self.is_at_summary,
            ..Self::at(cx, lesson.clone(), self.path.clone(), index)
        };
        // An author who has tried a wrong answer still wants to see the step that they edit.
        if self.chance.is_fresh() {
            self.chance = Chance::plain(lesson, index);
        }
    }

    fn record_events(&mut self, cx: &mut Cx) {
        let events = self.chance.take_events();
        if events.is_empty() {
            return;
        }
        let lesson = self.lesson.clone();
        let index = self.index;
        cx.progress.change(move |progress| {
            for &event in &events {
                progress.record(&lesson, &lesson.steps[index].id, event);
            }
        });
    }

    fn show_faults(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(report) = &self.faults else {
            return;
        };
        layout::top(ui, "faults", FAULTS_HEIGHT, |ui| {
            layout::scroll(ui, "faults", |ui| {
                faults::show(ui, cx, report, msg!("showing-last-good"));
            });
        });
        ui.add_space(gap::SMALL);
    }

    fn show_search(&self, ui: &mut Ui, cx: &mut Cx) -> Option<LessonRequest> {
        let request = step::prose_column(ui, |ui| {
            heading::show(ui, cx, &self.lesson, self.index, self.chance.stake())
        });
        widgets::card(ui, cx, Vec2::splat(gap::WIDE), |ui, cx| {
            Words::of(cx, &msg!("fresh-searching")).aside().show(ui, cx);
        });
        request
    }

    fn show_step(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<LessonRequest> {
        let index = self.index;
        let lesson = &self.lesson;
        let stake = self.chance.stake();
        let standing = self.chance.standing();
        let is_task = self.chance.attempt.step().is_task();
        let mut from_heading = None;
        let mut wants_fresh = false;
        let mut from_buttons = None;
        let clicked = self.view.show(
            ui,
            cx,
            &mut self.chance.attempt,
            |ui, cx| {
                from_heading = heading::show(ui, cx, lesson, index, stake);
                wants_fresh = is_task && stakes::show(ui, cx, stake, standing);
            },
            |ui, cx, attempt| {
                from_buttons = if stake == Stake::Lesson {
                    stakes::show_way_out(ui, cx, standing)
                } else {
                    let count = lesson.steps.len();
                    step::navigation_among_steps(ui, cx, attempt, index, count)
                        .map(LessonRequest::from)
                };
            },
        );
        if let Some(position) = clicked {
            cx.emit(Command::Explore(position));
        }
        if !wants_fresh {
            return from_buttons.or(from_heading);
        }
        // The miss is stored, so coming to the step again brings its next chance.
        Some(match stake {
            Stake::Lesson => LessonRequest::Test(index),
            Stake::Nothing | Stake::Star => LessonRequest::Step(index),
        })
    }
}
