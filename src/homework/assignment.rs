//! The file that a teacher sets, and the steps that it gives each pupil.

use std::time::SystemTime;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::PupilName;
use super::name::{file_stem, on_one_line};
use crate::games::{HARDEST, Scripts};
use crate::lesson::draft::text_for_pupils;
use crate::lesson::{Lesson, SetStep, read_sound};
use crate::play::{Exercise, Question, Topic};
use crate::store::{self, Stored};
use crate::text::{Msg, msg};
use crate::work::Budget;

/// In characters, of a title or an id.
const LONGEST_TITLE: usize = 100;
pub(super) const MOST_STEPS: usize = 500;
const MOST_EXERCISES: u32 = 50;

/// One piece of homework, for a whole class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {
    format: u32,
    /// Tells its answers from those to any other homework, whatever the titles are.
    pub id: String,
    pub title: String,
    tasks: Tasks,
}

/// What the pupils are to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tasks {
    /// The text of a lesson's file.
    Lesson(String),
    Exercises(Recipe),
}

/// How each pupil's exercises are drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Each as `Topic::read` takes it.
    pub games: Vec<String>,
    pub questions: Vec<Question>,
    /// From 1.
    pub difficulty: u32,
    pub count: u32,
    pub seed: u64,
}

impl Stored for Homework {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "homework";
    const NAMED: bool = true;
}

impl Tasks {
    pub fn of_lesson(lesson: &Lesson) -> Result<Self, Msg> {
        check_lesson(lesson)?;
        Ok(Self::Lesson(text_for_pupils(lesson)))
    }
}

fn check_lesson(lesson: &Lesson) -> Result<(), Msg> {
    if !lesson.steps.iter().any(|step| step.is_task()) {
        return Err(msg!("homework-asks-nothing"));
    }
    if lesson.steps.len() > MOST_STEPS {
        return Err(msg!("homework-too-many-steps", most = MOST_STEPS));
    }
    Ok(())
}

/// `text` on one line, if it can be a title or an id.
pub(super) fn checked_title(text: &str) -> Result<String, Msg> {
    let line = on_one_line(text);
    if line.is_empty() || line.chars().count() > LONGEST_TITLE {
        return Err(msg!("homework-bad-title", most = LONGEST_TITLE));
    }
    Ok(line)
}

impl Homework {
    /// With an id of its own.
    pub fn new(title: &str, tasks: Tasks) -> Result<Self, Msg> {
        if let Tasks::Exercises(recipe) = &tasks {
            recipe.topics()?;
        }
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Ok(Self {
            format: Self::FORMAT,
            id: format!("hw-{:x}-{:08x}", since_epoch.as_secs(), fastrand::u32(..)),
            title: checked_title(title)?,
            tasks,
        })
    }

    /// Reads a file's text, and refuses homework that could not be begun.
    pub fn read(text: &str) -> Result<Self, Msg> {
        let mut homework: Self = store::decode(text)?;
        homework.id = checked_title(&homework.id)?;
        homework.title = checked_title(&homework.title)?;
        match &homework.tasks {
            Tasks::Lesson(text) => check_lesson(&read_sound(text)?)?,
            Tasks::Exercises(recipe) => {
                recipe.topics()?;
            }
        }
        Ok(homework)
    }

    pub fn file_stem(&self) -> String {
        file_stem("homework", &self.title)
    }

    /// The steps for one pupil, of which there is at least one. They are the same each time.
    pub fn steps_for(&self, name: &PupilName, budget: &Budget) -> Result<Vec<SetStep>, Msg> {
        match &self.tasks {
            Tasks::Lesson(text) => {
                let lesson = read_sound(text)?;
                let indices = 0..lesson.steps.len();
                let steps = indices.map(|index| SetStep::of_lesson(&lesson, index));
                Ok(steps.collect())
            }
            Tasks::Exercises(recipe) => recipe.steps_for(name, budget),
        }
    }
}

impl Recipe {
    /// Its games, if the whole recipe is sound.
    fn topics(&self) -> Result<Vec<Topic>, Msg> {
        if self.games.is_empty() || self.questions.is_empty() {
            return Err(msg!("homework-choose-more"));
        }
        let levels = HARDEST + 1;
        if !(1..=MOST_EXERCISES).contains(&self.count) || !(1..=levels).contains(&self.difficulty) {
            return Err(msg!("homework-bad-recipe", most = MOST_EXERCISES, levels));
        }
        let scripts = Scripts::default();
        let topic = |game: &String| Topic::read(game, &scripts).map_err(|error| error.message);
        self.games.iter().map(topic).collect()
    }

    /// Only the positions differ between pupils, so that their answers can stand in columns. A
    /// pupil comes back to the same ones, so the draws must never change.
    fn steps_for(&self, name: &PupilName, budget: &Budget) -> Result<Vec<SetStep>, Msg> {
        let topics = self.topics()?;
        let mut random = Rng::with_seed(name.digest(&self.seed.to_string()));
        let level = self.difficulty - 1;
        let mut seen = Vec::new();
        let mut steps = Vec::new();
        for index in 0..self.count as usize {
            // Each round of the games shifts the questions by one, so every game gets each.
            let game = index % topics.len();
            let round = index / topics.len();
            let question = self.questions[(game + round) % self.questions.len()];
            let topic = &topics[game];
            let exercise = Exercise::fresh(topic, question, level, &seen, &mut random, budget)
                .map_err(|halt| halt.cause())?;
            let id = format!("exercise-{}", index + 1);
            steps.push(SetStep::of_exercise(&exercise, id));
            seen.push(exercise.position);
        }
        Ok(steps)
    }
}
