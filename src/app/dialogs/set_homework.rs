//! The form that saves homework: a lesson, or exercises that differ for each pupil.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Ui, Vec2};

use super::parts::{CONTROL_ROW, flexible, show_refusal};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button, form_line, layout};
use crate::games::{HARDEST, REGISTRY};
use crate::homework::{Homework, Recipe, Tasks};
use crate::lesson::Lesson;
use crate::play::Question;
use crate::rules::Convention;
use crate::text::{Lang, Msg, ToMsg, msg};

const FIELDS_HEIGHTS: RangeInclusive<f32> = 100.0..=500.0;
const LESSON_WIDTH: f32 = 540.0;
const EXERCISES_WIDTH: f32 = 720.0;
const TITLE_WIDTH: f32 = 380.0;
const COUNTS: [u32; 7] = [3, 5, 8, 10, 12, 15, 20];
const USUAL_COUNT: u32 = 10;
const USUAL_DIFFICULTY: u32 = 2;

/// What the teacher has chosen so far, which need not yet make homework.
pub struct HomeworkForm {
    title: String,
    source: Source,
    /// Why Save did nothing.
    refusal: Option<Msg>,
}

/// What the homework is made of.
enum Source {
    Lesson(Arc<Lesson>),
    Exercises(ExerciseChoices),
}

/// The makings of a `Recipe`.
struct ExerciseChoices {
    /// For each game of the registry, whether it is chosen.
    games: Vec<bool>,
    /// The same for each of `Question::ALL`.
    questions: Vec<bool>,
    convention: Convention,
    difficulty: u32,
    count: u32,
}

impl HomeworkForm {
    /// For `lesson` or, given `None`, for exercises.
    pub fn new(lesson: Option<Arc<Lesson>>, lang: Lang) -> Self {
        let title = match &lesson {
            Some(lesson) => lesson.title.plain(lang),
            None => msg!("homework-exercises-title").say(lang),
        };
        Self {
            title,
            source: lesson
                .map_or_else(|| Source::Exercises(ExerciseChoices::new()), Source::Lesson),
            refusal: None,
        }
    }

    /// The width for which it is laid out.
    pub fn width(&self) -> f32 {
        match self.source {
            Source::Lesson(_) => LESSON_WIDTH,
            Source::Exercises(_) => EXERCISES_WIDTH,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(refusal) = &self.refusal {
            show_refusal(ui, cx, refusal);
        }
        match self.source {
            Source::Lesson(_) => self.show_fields(ui, cx),
            Source::Exercises(_) => flexible(ui, FIELDS_HEIGHTS, CONTROL_ROW, |ui| {
                layout::scroll(ui, "form", |ui| self.show_fields(ui, cx));
            }),
        }
        if button(msg!("save")).primary(true).clicked(ui, cx) {
            match self.homework() {
                Ok(homework) => {
                    let action = FileAction::SaveHomework(Arc::new(homework));
                    cx.emit(Command::ChooseFile(action));
                }
                Err(cause) => self.refusal = Some(cause),
            }
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let name = msg!("homework-title-field");
        form_line(ui, cx, &name, |ui, cx| {
            widgets::field(ui, cx, &mut self.title, &name, TITLE_WIDTH);
        });
        let what = match &mut self.source {
            Source::Lesson(lesson) => {
                let tasks = lesson.steps.iter().filter(|step| step.is_task()).count();
                msg!("homework-of-lesson", steps = lesson.steps.len(), tasks)
            }
            Source::Exercises(choices) => {
                choices.show(ui, cx);
                msg!("homework-of-exercises")
            }
        };
        for help in [what, msg!("homework-how-it-goes")] {
            Words::of(cx, &help).size(text::SMALL).show(ui, cx);
        }
    }

    fn homework(&self) -> Result<Homework, Msg> {
        let tasks = match &self.source {
            Source::Lesson(lesson) => Tasks::of_lesson(lesson)?,
            Source::Exercises(choices) => Tasks::Exercises(choices.recipe()),
        };
        Homework::new(&self.title, tasks)
    }
}

impl ExerciseChoices {
    fn new() -> Self {
        let questions = Question::ALL.map(|question| question != Question::Value);
        Self {
            games: (0..REGISTRY.len()).map(|index| index == 0).collect(),
            questions: questions.to_vec(),
            convention: Convention::Normal,
            difficulty: USUAL_DIFFICULTY,
            count: USUAL_COUNT,
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing = Vec2::splat(gap::TINY);
        ui.horizontal_wrapped(|ui| {
            let titles = REGISTRY.iter().map(|game| game.title());
            toggles(ui, cx, titles, &mut self.games);
        });
        widgets::divider(ui, cx);
        ui.add_space(gap::TINY);
        form_line(ui, cx, &msg!("choose-question"), |ui, cx| {
            let titles = Question::ALL.into_iter().map(Question::title);
            toggles(ui, cx, titles, &mut self.questions);
        });
        form_line(ui, cx, &msg!("convention"), |ui, cx| {
            let conventions = Convention::BOTH.map(|convention| (convention.name(), convention));
            widgets::choices(ui, cx, &mut self.convention, conventions);
        });
        form_line(ui, cx, &msg!("difficulty"), |ui, cx| {
            let levels = (1..=HARDEST + 1).map(|level| (level.to_msg(), level));
            widgets::choices(ui, cx, &mut self.difficulty, levels);
        });
        form_line(ui, cx, &msg!("exercises"), |ui, cx| {
            let counts = COUNTS.map(|count| (count.to_msg(), count));
            widgets::choices(ui, cx, &mut self.count, counts);
        });
    }

    fn recipe(&self) -> Recipe {
        let prefix = if self.convention.is_misere() {
            "misere "
        } else {
            ""
        };
        let games = chosen(REGISTRY.iter(), &self.games);
        Recipe {
            games: games.map(|game| format!("{prefix}{}", game.id)).collect(),
            questions: chosen(Question::ALL.into_iter(), &self.questions).collect(),
            difficulty: self.difficulty,
            count: self.count,
            seed: fastrand::u32(..).into(),
        }
    }
}

/// Buttons of which any may be chosen.
fn toggles(ui: &mut Ui, cx: &Cx, titles: impl Iterator<Item = Msg>, choices: &mut [bool]) {
    for (title, is_chosen) in titles.zip(choices) {
        if button(title).quiet().selected(*is_chosen).clicked(ui, cx) {
            *is_chosen = !*is_chosen;
        }
    }
}

fn chosen<T>(items: impl Iterator<Item = T>, choices: &[bool]) -> impl Iterator<Item = T> {
    let pairs = items.zip(choices);
    pairs.filter_map(|(item, &is_chosen)| is_chosen.then_some(item))
}
