//! A lesson being followed.

mod heading;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui};

use super::{Presentation, Screen, inside_margins};
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::picture::Picture;
use crate::app::widgets::step::{self, BackButton, Navigation, StepView};
use crate::app::widgets::{self, cut_bottom, cut_top, faults};
use crate::lesson::{Attempt, Lesson, Report};
use crate::text::msg;

const FAULTS_HEIGHT: f32 = 108.0;

/// One step of a lesson, under a heading that leads to the others. It keeps the learner's place
/// and records what they solve.
pub struct LessonScreen {
    lesson: Arc<Lesson>,
    /// The file, if the lesson is the user's own.
    pub path: Option<PathBuf>,
    /// The index of the step on screen.
    pub index: usize,
    pub attempt: Attempt,
    view: StepView,
    /// The report on its file, if that has faults now and this is its last good version.
    pub faults: Option<Report>,
    /// Whether the progress has been told that the step is solved.
    is_recorded: bool,
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let is_busy = self.attempt.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        self.record_if_solved(cx);

        let mut rect = inside_margins(rect);
        self.show_faults(ui, cx, &mut rect);
        let (mut column, card) = step::columns(rect);
        let mut target = heading::show(ui, cx, &mut column, &self.lesson, self.index);
        let buttons = cut_bottom(&mut column, CONTROL_HEIGHT);
        cut_bottom(&mut column, gap::MEDIUM);
        self.view.prose(ui, cx, column, &mut self.attempt);
        if let Some(position) = self.view.work(ui, cx, card, &mut self.attempt, None) {
            cx.emit(Command::Explore(position));
        }
        match self.show_navigation(ui, cx, buttons) {
            Some(Navigation::Back) => target = Some(self.index - 1),
            Some(Navigation::Onward) if self.is_last_step() => cx.emit(Command::Go(ScreenId::Home)),
            Some(Navigation::Onward) => target = Some(self.index + 1),
            None => {}
        }

        // Again, since the step may be left in the frame that solved it.
        self.record_if_solved(cx);
        if let Some(index) = target {
            self.go_to(cx, index);
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        Vec::from_iter(self.view.picture(&self.attempt))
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
        let lesson_id = lesson.id.clone();
        let step_id = lesson.steps[index].id.clone();
        cx.progress.change(move |progress| {
            progress.visit(&lesson_id).at = step_id.clone();
            progress.last = Some(lesson_id.clone());
        });
        Self {
            attempt: Attempt::at(&lesson, index),
            lesson,
            path,
            index,
            view: StepView::default(),
            faults: None,
            is_recorded: false,
        }
    }

    fn go_to(&mut self, cx: &mut Cx, index: usize) {
        let faults = self.faults.take();
        *self = Self::at(cx, self.lesson.clone(), self.path.clone(), index);
        self.faults = faults;
    }

    /// Takes the edited lesson, and stays at the same step, or as near to it as there is one.
    pub fn reload(&mut self, cx: &mut Cx, lesson: &Arc<Lesson>) {
        if lesson.text == self.lesson.text {
            return;
        }
        let nearest = self.index.min(lesson.steps.len() - 1);
        let index = lesson.index_of(&self.attempt.step().id).unwrap_or(nearest);
        *self = Self::at(cx, lesson.clone(), self.path.clone(), index);
    }

    fn is_last_step(&self) -> bool {
        self.index + 1 == self.lesson.steps.len()
    }

    fn record_if_solved(&mut self, cx: &mut Cx) {
        if !self.attempt.shared.solved || self.is_recorded {
            return;
        }
        self.is_recorded = true;
        let lesson_id = self.lesson.id.clone();
        let step_id = self.attempt.step().id.clone();
        let earns_star = self.attempt.step().challenge && !self.attempt.shared.told;
        cx.progress.change(move |progress| {
            let visit = progress.visit(&lesson_id);
            visit.done.insert(step_id.clone());
            if earns_star {
                visit.stars.insert(step_id.clone());
            }
        });
    }

    /// Takes its room from the top of `rect`, if there are faults.
    fn show_faults(&self, ui: &mut Ui, cx: &mut Cx, rect: &mut Rect) {
        let Some(report) = &self.faults else {
            return;
        };
        widgets::scroll(ui, cut_top(rect, FAULTS_HEIGHT), "faults", |ui| {
            faults::show(ui, cx, report, msg!("showing-last-good"));
        });
        cut_top(rect, gap::MEDIUM);
    }

    fn show_navigation(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) -> Option<Navigation> {
        let back = if self.index > 0 {
            BackButton::Enabled
        } else {
            BackButton::Disabled
        };
        let onward = if self.is_last_step() {
            msg!("finish")
        } else {
            msg!("next")
        };
        step::navigation(ui, cx, rect, &mut self.attempt, back, onward)
    }
}
