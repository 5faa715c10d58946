//! Exercises on paper, and their key. Lengths are in points.
//!
//! A teacher prints a sheet again by its seed, so the random draws and their order must stay the
//! same in every release.

mod answers;
mod blocks;
mod grid;
mod key;
mod pages;
mod rules;
mod sheet;
mod tasks;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::slice;

use emath::{Vec2, vec2};
use fastrand::Rng;

pub use grid::{Grid, GridLabels};
use tasks::Task;
pub use tasks::Unsolved;

use super::PictureFormat;
use super::renderer::{PageRenderer, Raster};
use super::write::{PagedFile, write_files};
use crate::figure::Figure;
use crate::play::{Exercise, Question, Topic};
use crate::rules::Position;
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Halt};

/// The most drawn exercises on a sheet, and also the most positions of the teacher's.
pub const MOST_EXERCISES: u32 = 200;
pub const MOST_GRIDS: usize = 20;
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

/// One of a worksheet's two files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handout {
    /// The questions, for pupils.
    #[default]
    Sheet,
    /// The answers, for the teacher.
    Key,
}

/// All that decides what is on a worksheet and its key. Each variant has the grids, then the
/// teacher's positions, and then drawn exercises of its own.
#[derive(Clone)]
pub struct Worksheet {
    pub grids: Vec<Grid>,
    pub positions: Vec<Position>,
    /// The drawn exercises take these in turn. Without any, none is drawn.
    pub topics: Vec<Topic>,
    /// The kinds of question to ask, where they suit the topic or the position.
    pub questions: Vec<Question>,
    /// The difficulty, from 0.
    pub level: u32,
    /// How many exercises are drawn for each variant.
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
pub struct WorksheetPages {
    pub(super) sheets: Vec<Figure>,
    pub(super) keys: Vec<Figure>,
    lang: Lang,
}

impl WorksheetPages {
    pub fn of(&self, handout: Handout) -> &[Figure] {
        match handout {
            Handout::Sheet => &self.sheets,
            Handout::Key => &self.keys,
        }
    }

    /// A page as it will be printed, `height` pixels high. `None` if there is no such page.
    pub fn raster(&self, handout: Handout, index: usize, height: u32) -> Option<Raster> {
        let page = self.of(handout).get(index)?;
        PageRenderer::new(slice::from_ref(page), self.lang).raster(height)
    }
}

impl Worksheet {
    /// Why it cannot be made, if the teacher has given too many positions or grids.
    pub fn check_limits(&self) -> Result<(), Msg> {
        if self.positions.len() > MOST_EXERCISES as usize {
            return Err(msg!("paper-too-many-positions", most = MOST_EXERCISES));
        }
        if self.grids.len() > MOST_GRIDS {
            return Err(msg!("paper-too-many-grids", most = MOST_GRIDS));
        }
        Ok(())
    }

    /// Where the keys go, if the sheets go to `path`.
    pub fn key_path(path: &Path) -> PathBuf {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("-key.pdf");
        path.with_file_name(name)
    }

    /// Writes the sheets to `path`, and the keys beside it. It halts if an exercise cannot be set
    /// or solved. Otherwise it gives the result of writing, with a warning if there is one.
    pub fn write(
        &self,
        path: &Path,
        budget: &Budget,
    ) -> Result<Result<Option<Msg>, Msg>, Unsolved> {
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

    /// Solves everything, and sets the sheets and the keys.
    pub fn pages(&self, budget: &Budget) -> Result<WorksheetPages, Unsolved> {
        let mut pages = WorksheetPages {
            sheets: Vec::new(),
            keys: Vec::new(),
            lang: self.lang,
        };
        let own = self.own_tasks(budget)?;
        for variant in 0..self.variants {
            let drawn = self.drawn_tasks(variant, budget)?;
            let tasks: Vec<&Task> = own.iter().chain(&drawn).collect();
            pages.sheets.extend(self.sheet_pages(variant, &tasks));
            pages.keys.extend(self.key_pages(variant, &tasks));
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
