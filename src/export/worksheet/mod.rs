//! Exercises on paper, and their key. Lengths are in points.
//!
//! A teacher prints a sheet again by its seed, so the random draws and their order must stay the
//! same in every release.

mod blocks;
mod pages;

use std::path::{Path, PathBuf};

use emath::{Vec2, vec2};
use fastrand::Rng;

use super::PictureFormat;
use super::write::{PagedFile, write_files};
use crate::figure::Figure;
use crate::play::{Exercise, Question, Topic};
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Halt};
use pages::Handout;

pub const MOST_EXERCISES: u32 = 200;
/// Each variant is named by a letter.
pub const MOST_VARIANTS: u32 = 26;

const MARGIN: f32 = 48.0;
/// 2^64 over the golden ratio. Its multiples lie far apart, so that the variants of one seed are
/// not those of the next.
const VARIANT_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The size of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }

    /// The width between the margins.
    fn text_width(self) -> f32 {
        self.size().x - 2.0 * MARGIN
    }
}

/// All that decides what is on a worksheet and its key.
#[derive(Clone)]
pub struct Worksheet {
    /// The exercises take these in turn.
    pub topics: Vec<Topic>,
    /// The kinds of question to ask, where they suit the topic.
    pub questions: Vec<Question>,
    /// The difficulty, from 0.
    pub level: u32,
    /// How many exercises each variant has.
    pub count: u32,
    /// How many different sheets to make.
    pub variants: u32,
    pub seed: u64,
    /// If it is blank, a standard title is used.
    pub title: String,
    pub paper: Paper,
    pub lang: Lang,
}

/// The pages of a worksheet's two files. Each variant starts a page.
#[derive(Default)]
pub(super) struct WorksheetPages {
    pub sheets: Vec<Figure>,
    pub keys: Vec<Figure>,
}

impl Worksheet {
    /// Where the keys go, if the sheets go to `path`.
    pub fn key_path(path: &Path) -> PathBuf {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("-key.pdf");
        path.with_file_name(name)
    }

    /// Writes the sheets to `path`, and the keys beside it. It halts if an exercise cannot be set
    /// or solved. Otherwise it gives the result of writing, with a warning if there is one.
    pub fn write(&self, path: &Path, budget: &Budget) -> Result<Result<Option<Msg>, Msg>, Halt> {
        if PictureFormat::of(path) != Ok(PictureFormat::Pdf) {
            return Ok(Err(msg!("sheet-not-pdf", path)));
        }
        let pages = self.pages(budget)?;
        let key_path = Self::key_path(path);
        let sheets = PagedFile {
            path,
            pages: &pages.sheets,
        };
        let keys = PagedFile {
            path: &key_path,
            pages: &pages.keys,
        };
        Ok(write_files(&[sheets, keys], self.lang))
    }

    pub(super) fn pages(&self, budget: &Budget) -> Result<WorksheetPages, Halt> {
        let mut pages = WorksheetPages::default();
        for variant in 0..self.variants {
            let mut questions = Vec::new();
            let mut solutions = Vec::new();
            for (index, mut exercise) in self.exercises(variant, budget)?.into_iter().enumerate() {
                // The words speak of the picture that is printed beside them.
                exercise.position = exercise.position.viewed(None);
                let number = index + 1;
                questions.push(self.question_block(number, &exercise));
                solutions.push(self.solution_block(number, &exercise, &budget.sibling())?);
            }
            let sheet = self.paginate(Handout::Sheet, variant, questions);
            let key = self.paginate(Handout::Key, variant, solutions);
            pages.sheets.extend(sheet);
            pages.keys.extend(key);
        }
        Ok(pages)
    }

    /// A variant's exercises depend on the seed and on its letter, not on how many variants there
    /// are.
    pub(super) fn exercises(&self, variant: u32, budget: &Budget) -> Result<Vec<Exercise>, Halt> {
        let variant_seed = self.seed ^ u64::from(variant).wrapping_mul(VARIANT_SPREAD);
        let mut random = Rng::with_seed(variant_seed);
        let mut exercises = Vec::new();
        let mut seen = Vec::new();
        let topics = self.topics.iter().cycle().take(self.count as usize);
        for (index, topic) in topics.enumerate() {
            let exercise = Exercise::fresh(
                topic,
                self.question_at(index, topic),
                self.level,
                &seen,
                &mut random,
                &budget.sibling(),
            )?;
            seen.push(exercise.position.clone());
            exercises.push(exercise);
        }
        Ok(exercises)
    }

    /// What the exercise at `index` asks. Each topic starts one question further on than the topic
    /// before, and goes on by one in each round, so it meets every question that suits it.
    fn question_at(&self, index: usize, topic: &Topic) -> Question {
        let mut suited = self.questions.clone();
        suited.retain(|&question| topic.allows(question));
        if suited.is_empty() {
            return Question::Outcome;
        }
        let round = index / self.topics.len();
        let place_in_round = index % self.topics.len();
        suited[(round + place_in_round) % suited.len()]
    }
}
