//! A lesson being followed.

mod heading;
mod summary;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::{Presentation, Screen, inside_margins};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::step::{self, BackButton, Navigation, StepView};
use crate::app::widgets::{self, faults, layout};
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
    /// Whether the summary has taken the place of the last step.
    pub is_at_summary: bool,
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_busy = self.attempt.tick(ui.input(|input| input.time));
        widgets::keep_polling(ui.ctx(), is_busy);
        self.record_if_solved(cx);

        let target = inside_margins(ui, |ui| {
            self.show_faults(ui, cx);
            if self.is_at_summary {
                summary::show(ui, cx, &self.lesson)
            } else {
                self.show_step(ui, cx)
            }
        });

        // Again, since the step may be left in the frame that solved it.
        self.record_if_solved(cx);
        if let Some(index) = target {
            self.go_to(cx, index);
            ui.ctx().request_repaint();
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        if self.is_at_summary {
            return Vec::new();
        }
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
            is_at_summary: false,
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
        *self = Self {
            is_at_summary: self.is_at_summary,
            ..Self::at(cx, lesson.clone(), self.path.clone(), index)
        };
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

    /// Returns the index of a step to go to.
    fn show_step(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<usize> {
        let is_last = self.index + 1 == self.lesson.steps.len();
        let onward = if is_last {
            msg!("finish")
        } else {
            msg!("next")
        };
        let back = if self.index > 0 {
            BackButton::Enabled
        } else {
            BackButton::Disabled
        };
        let mut marked = None;
        let mut navigation = None;
        let clicked = self.view.show(
            ui,
            cx,
            &mut self.attempt,
            |ui, cx| marked = heading::show(ui, cx, &self.lesson, self.index),
            |ui, cx, attempt| navigation = step::navigation(ui, cx, attempt, back, onward),
        );
        if let Some(position) = clicked {
            cx.emit(Command::Explore(position));
        }
        match navigation {
            Some(Navigation::Back) => Some(self.index - 1),
            Some(Navigation::Onward) if is_last => {
                self.is_at_summary = true;
                ui.ctx().request_repaint();
                None
            }
            Some(Navigation::Onward) => Some(self.index + 1),
            None => marked,
        }
    }
}
