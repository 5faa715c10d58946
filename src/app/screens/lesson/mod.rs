//! A lesson being followed.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Rect, Role, Ui, vec2};

use super::{Presentation, Screen, inside_margins};
use crate::app::command::{Command, ScreenId};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::app::widgets::picture::Picture;
use crate::app::widgets::prose::Words;
use crate::app::widgets::step::{self, StepView};
use crate::app::widgets::{self, cut_bottom, cut_top, paint};
use crate::figure::Ink;
use crate::lesson::{Attempt, Kind, Lesson, Report, course};
use crate::text::{Msg, msg};

pub struct LessonScreen {
    pub lesson: Arc<Lesson>,
    /// The file, if the lesson is the user's own.
    pub path: Option<PathBuf>,
    pub index: usize,
    pub attempt: Attempt,
    pub view: StepView,
    /// The report on its file, if that has faults now and this is its last good version.
    pub faults: Option<Report>,
    recorded: bool,
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let mut rect = inside_margins(rect);
        crate::app::widgets::keep_polling(
            ui.ctx(),
            self.attempt.tick(ui.input(|input| input.time)),
        );
        self.record(cx);
        if let Some(report) = &self.faults {
            widgets::scroll(ui, cut_top(&mut rect, 108.0), "faults", |ui| {
                crate::app::widgets::faults::show(ui, cx, report, msg!("showing-last-good"))
            });
            cut_top(&mut rect, 10.0);
        }
        let (mut column, card) = step::columns(rect);
        let place = course()
            .iter()
            .position(|lesson| Arc::ptr_eq(lesson, &self.lesson));
        let mut target = self.heading(ui, cx, &mut column, place);
        let buttons = cut_bottom(&mut column, CONTROL_HEIGHT);
        cut_bottom(&mut column, 10.0);
        self.view.prose(ui, cx, column, &mut self.attempt);
        let clicked = self.view.work(ui, cx, card, &mut self.attempt);
        cx.commands.extend(clicked.map(Command::Explore));

        let is_last = self.index + 1 == self.lesson.steps.len();
        let onward = if is_last {
            msg!("finish")
        } else {
            msg!("next")
        };
        match step::navigation(
            ui,
            cx,
            buttons,
            &mut self.attempt,
            Some(self.index > 0),
            onward,
        ) {
            (true, _) => target = Some(self.index - 1),
            (_, true) if is_last => cx.emit(Command::Go(ScreenId::Home)),
            (_, true) => target = Some(self.index + 1),
            _ => {}
        }
        self.record(cx);
        target.into_iter().for_each(|index| self.go_to(cx, index));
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
    pub fn open(cx: &mut Cx, lesson: Arc<Lesson>, path: Option<PathBuf>) -> Self {
        let index = cx.progress.get().resume_at(&lesson);
        Self::at(cx, lesson, path, index)
    }

    fn at(cx: &mut Cx, lesson: Arc<Lesson>, path: Option<PathBuf>, index: usize) -> Self {
        let (id, step) = (lesson.id.clone(), lesson.steps[index].id.clone());
        cx.progress.change(move |progress| {
            (progress.visit(&id).at, progress.last) = (step.clone(), Some(id.clone()))
        });
        Self {
            attempt: Attempt::at(&lesson, index),
            lesson,
            path,
            index,
            view: StepView::default(),
            faults: None,
            recorded: false,
        }
    }

    pub fn go_to(&mut self, cx: &mut Cx, index: usize) {
        let faults = self.faults.take();
        *self = Self::at(cx, self.lesson.clone(), self.path.clone(), index);
        self.faults = faults;
    }

    /// Takes the edited lesson, and stays at the same step.
    pub fn reload(&mut self, cx: &mut Cx, lesson: &Arc<Lesson>) {
        if lesson.source != self.lesson.source {
            let index = lesson
                .index_of(&self.attempt.step.id)
                .unwrap_or(self.index.min(lesson.steps.len() - 1));
            *self = Self::at(cx, lesson.clone(), self.path.clone(), index);
        }
    }

    fn record(&mut self, cx: &mut Cx) {
        if self.attempt.solved && !std::mem::replace(&mut self.recorded, true) {
            let (id, step, star) = (
                self.lesson.id.clone(),
                self.attempt.step.id.clone(),
                self.attempt.step.challenge && !self.attempt.told,
            );
            cx.progress.change(move |progress| {
                progress.visit(&id).done.insert(step.clone());
                progress.visit(&id).stars.extend(star.then(|| step.clone()));
            });
        }
    }

    /// The lesson's place and title, and its steps. Returns a step that was clicked.
    fn heading(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        column: &mut Rect,
        place: Option<usize>,
    ) -> Option<usize> {
        let step = &self.attempt.step;
        let mut trail = vec![place.map_or_else(
            || msg!("your-lessons"),
            |index| msg!("lesson-number", n = index + 1),
        )];
        trail.push(match () {
            () if step.challenge => msg!("challenge"),
            () if !step.is_required() => msg!("optional"),
            () => msg!(
                "step-of",
                n = self.index + 1,
                total = self
                    .lesson
                    .steps
                    .iter()
                    .filter(|step| step.is_required())
                    .count()
                    .max(self.index + 1)
            ),
        });
        let trail = Msg::Raw(
            trail
                .iter()
                .map(|part| cx.say(part))
                .collect::<Vec<_>>()
                .join("  ›  "),
        );
        widgets::row(ui, cut_top(column, 24.0), "trail", Align::Min, |ui| {
            widgets::label(ui, cx, &trail, style::font(text::SMALL, false), Ink::Muted)
        });
        let title = Words::text(cx, &self.lesson.title)
            .size(text::TITLE)
            .bold()
            .fit(ui, cx, vec2(column.width(), 48.0));
        title.show(
            ui,
            cx,
            cut_top(column, title.size.y.min(70.0)).min - vec2(0.0, 2.0),
        );

        let (mut strip, mut clicked) = (cut_top(column, 24.0), None);
        let each = (strip.width() / self.lesson.steps.len() as f32).min(32.0);
        for (index, step) in self.lesson.steps.iter().enumerate() {
            let (rect, progress) = (widgets::cut_left(&mut strip, each), cx.progress.get());
            let name = msg!(
                "go-to-step",
                n = index + 1,
                title = step
                    .title
                    .as_ref()
                    .map_or_else(|| step.id.clone(), |title| title.plain(cx.lang))
            );
            let response = widgets::touch(
                ui,
                cx,
                rect,
                ui.scope_id().with(("step", index)),
                Role::Button,
                &name,
            )
            .on_hover_text(cx.say(&name));
            let (here, done) = (
                index == self.index,
                progress.is_done(&self.lesson.id, &step.id),
            );
            let ink = cx.colour(if here || response.hovered() {
                Ink::Text
            } else if done {
                Ink::Shine
            } else {
                Ink::Line
            });
            if step.challenge {
                let (line, earned) = (
                    if here { ink } else { cx.colour(Ink::Muted) },
                    progress.has_star(&self.lesson.id, &step.id),
                );
                paint::star(
                    ui.painter(),
                    rect.center(),
                    if here { 9.0 } else { 7.0 },
                    earned.then_some(line),
                    line,
                );
            } else if matches!(step.kind, Kind::Code(_)) {
                paint::text(
                    ui.painter(),
                    rect.center(),
                    Align::Center,
                    "{}",
                    style::font(text::TINY, here),
                    if here { ink } else { cx.colour(Ink::Muted) },
                );
            } else {
                ui.painter().rect_filled(
                    Rect::from_center_size(
                        rect.center(),
                        vec2((each - 4.0).max(1.0), if here { 9.0 } else { 6.0 }),
                    ),
                    4.0,
                    ink,
                );
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
        cut_top(column, 8.0);
        clicked
    }
}
