//! Exercises on paper, and their key.

use std::path::{Path, PathBuf};

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::page::{Type, board};
use super::{Format, write_pages};
use crate::explain::analyse;
use crate::figure::{Figure, Ink, Shape};
use crate::math::Outcome;
use crate::play::{Exercise, Question, Topic};
use crate::text::{Lang, Msg, abridge, msg};
use crate::work::{Budget, Halt};

pub const MOST_EXERCISES: u32 = 200;
pub const MOST_VARIANTS: u32 = 26;
const MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone)]
pub struct Worksheet {
    pub topics: Vec<Topic>,
    pub questions: Vec<Question>,
    pub level: u32,
    pub count: u32,
    pub variants: u32,
    pub seed: u64,
    pub title: String,
    pub paper: Paper,
    pub lang: Lang,
}

/// `figure` as large as fits `frame`, but with pieces of at most `largest` points.
fn fitted(mut figure: Figure, frame: Vec2, largest: f32) -> Figure {
    let scale = (frame / figure.size).min_elem().min(largest);
    figure.transform(emath::TSTransform::from_scaling(scale));
    figure
}

impl Worksheet {
    fn size(&self) -> Vec2 {
        if self.paper == Paper::A4 {
            vec2(595.28, 841.89)
        } else {
            vec2(612.0, 792.0)
        }
    }

    fn width(&self) -> f32 {
        self.size().x - 2.0 * MARGIN
    }

    /// A variant's exercises depend on the seed and on its letter, not on how many variants there are.
    pub(super) fn exercises(&self, variant: u32, budget: &Budget) -> Result<Vec<Exercise>, Halt> {
        let mut random = fastrand::Rng::with_seed(
            self.seed ^ u64::from(variant).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        );
        let (mut exercises, mut seen) = (Vec::new(), Vec::new());
        for (index, topic) in self
            .topics
            .iter()
            .cycle()
            .take(self.count as usize)
            .enumerate()
        {
            let suited: Vec<_> = self
                .questions
                .iter()
                .copied()
                .filter(|question| question.suits(&topic.example()))
                .collect();
            let turn = index / self.topics.len() + index % self.topics.len();
            let question = suited
                .get(turn % suited.len().max(1))
                .copied()
                .unwrap_or(Question::Outcome);
            let exercise = Exercise::fresh(
                topic,
                question,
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

    /// The number, the game and the position's text.
    fn caption(&self, number: usize, exercise: &Exercise, width: f32) -> Figure {
        let style = Type::new(self.lang, 11.0, width);
        let mut figure = Type {
            bold: true,
            ..style
        }
        .set(&msg!(
            "part-caption",
            n = number,
            game = exercise.position.title()
        ));
        figure.insert(
            pos2(0.0, figure.size.y),
            Type {
                size: 9.5,
                ink: Ink::Muted,
                ..style
            }
            .set(&Msg::Raw(exercise.position.to_string())),
        );
        figure
    }

    fn question(&self, number: usize, exercise: &Exercise) -> Figure {
        let column = self.width() * 0.5;
        let (mut figure, style) = (
            self.caption(number, exercise, column - 12.0),
            Type::new(self.lang, 10.0, column - 12.0),
        );
        figure.insert(
            pos2(0.0, figure.size.y + 2.0),
            Type { size: 9.0, ..style }.set(&exercise.position.rule()),
        );
        figure.insert(
            pos2(0.0, figure.size.y + 2.0),
            Type {
                bold: true,
                ..style
            }
            .set(&exercise.prompt()),
        );
        let diagram = fitted(board(&exercise.position, None), vec2(column, 160.0), 24.0);
        let height = (figure.size.y + 46.0).max(diagram.size.y);
        for y in std::iter::successors(Some(figure.size.y + 22.0), |y| Some(y + 22.0))
            .take_while(|&y| y <= height)
        {
            figure.add(Shape::line(
                [pos2(0.0, y), pos2(column - 12.0, y)],
                0.5,
                Ink::Shine,
            ));
        }
        figure.insert(
            pos2(
                column + (column - diagram.size.x) / 2.0,
                (height - diagram.size.y) / 2.0,
            ),
            diagram,
        );
        figure.size.y = height;
        figure
    }

    fn solution(
        &self,
        number: usize,
        exercise: &Exercise,
        budget: &Budget,
    ) -> Result<Figure, Halt> {
        let (position, column) = (&exercise.position, self.width() * 0.64);
        let (analysis, style) = (
            analyse(position, budget),
            Type::new(self.lang, 9.5, column - 10.0),
        );
        let answer = match (exercise.question, analysis.outcome.clone()?) {
            (Question::Outcome, Outcome::N) => msg!("predict-n"),
            (Question::Outcome, Outcome::P) => msg!("predict-p"),
            (Question::Outcome, outcome) => outcome.verdict(),
            (Question::Move, _) => {
                let moves = analysis
                    .moves_for(Default::default())
                    .map(|play| position.describe(play).words);
                moves
                    .reduce(|first, second| msg!("either", first, second))
                    .unwrap_or_else(|| msg!("slide-no-move"))
            }
            (Question::Value, _) => {
                let value = analysis
                    .grundy
                    .as_ref()
                    .map(ToString::to_string)
                    .or_else(|| analysis.value_shown());
                value.map_or_else(|| msg!("why-unknown"), Msg::Raw)
            }
        };
        let mut figure = self.caption(number, exercise, style.width);
        figure.insert(
            pos2(0.0, figure.size.y),
            Type {
                bold: true,
                size: 11.0,
                ..style
            }
            .set(&msg!("key-answer", answer)),
        );
        figure.insert(pos2(0.0, figure.size.y + 2.0), style.explanation(&analysis));
        figure.insert(
            pos2(column, 6.0),
            fitted(
                board(position, Some(&analysis)),
                vec2(self.width() - column, 150.0),
                20.0,
            ),
        );
        Ok(figure)
    }

    /// Sets blocks down the pages under a heading.
    fn paginate(&self, variant: u32, is_key: bool, blocks: Vec<Figure>) -> Vec<Figure> {
        let title = if self.title.trim().is_empty() {
            msg!("sheet-title")
        } else {
            Msg::Raw(abridge(self.title.trim(), 300))
        };
        let title = if is_key {
            msg!("sheet-key", title)
        } else {
            title
        };
        let title = if self.variants > 1 {
            msg!(
                "sheet-variant",
                title,
                letter = char::from(b'A' + variant as u8)
            )
        } else {
            title
        };
        let mut heading = Type {
            bold: true,
            ..Type::new(self.lang, 19.0, self.width())
        }
        .set(&title);
        if !is_key {
            heading.insert(
                pos2(0.0, heading.size.y + 8.0),
                Type::new(self.lang, 10.5, self.width()).set(&msg!("sheet-name")),
            );
        }
        let (mut pages, mut at) = (Vec::<Figure>::new(), Pos2::new(MARGIN, f32::MAX));
        let room = Rect::from_min_max(
            pos2(MARGIN, MARGIN - 8.0),
            (self.size() - vec2(MARGIN, MARGIN)).to_pos2(),
        );
        for block in [heading].into_iter().chain(blocks) {
            let block = fitted(block, room.size() - vec2(-8.0, 90.0), 1.0);
            if at.y + block.size.y > room.bottom() {
                pages.push(Figure::sized(self.size()));
                at.y = room.top();
            }
            let Some(page) = pages.last_mut() else {
                continue;
            };
            let below = at.y + block.size.y + 10.0;
            page.insert(at, block);
            page.add(Shape::line(
                [pos2(room.left(), below), pos2(room.right(), below)],
                0.6,
                Ink::Line,
            ));
            at.y = below + 8.0;
        }
        let total = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            let foot = |x, text: Msg, side| {
                Shape::text(pos2(x, room.bottom() + 24.0), 8.0, text, Ink::Muted).align(side)
            };
            page.add(foot(
                room.left(),
                msg!("sheet-seed", seed = self.seed),
                Align::Min,
            ));
            page.add(foot(
                room.right(),
                Msg::Raw(format!("{} / {total}", index + 1)),
                Align::Max,
            ));
        }
        pages
    }

    /// The pages of the sheets, and of their keys. Each variant starts a page.
    pub(super) fn pages(&self, budget: &Budget) -> Result<[Vec<Figure>; 2], Halt> {
        let (mut sheets, mut keys) = (Vec::new(), Vec::new());
        for variant in 0..self.variants {
            let exercises = self.exercises(variant, budget)?;
            let numbered = || (1..).zip(&exercises);
            sheets.extend(
                self.paginate(
                    variant,
                    false,
                    numbered()
                        .map(|(number, exercise)| self.question(number, exercise))
                        .collect(),
                ),
            );
            let solutions = numbered()
                .map(|(number, exercise)| self.solution(number, exercise, &budget.sibling()));
            keys.extend(self.paginate(variant, true, solutions.collect::<Result<_, _>>()?));
        }
        Ok([sheets, keys])
    }

    pub fn key_path(path: &Path) -> PathBuf {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("-key.pdf");
        path.with_file_name(name)
    }

    /// Writes the sheets to `path`, and the keys beside it. Returns a warning, if there is one.
    pub fn write(&self, path: &Path, budget: &Budget) -> Result<Result<Option<Msg>, Msg>, Halt> {
        if Format::of(path) != Ok(Format::Pdf) {
            return Ok(Err(msg!("sheet-not-pdf", path)));
        }
        let [sheets, keys] = self.pages(budget)?;
        Ok(write_pages(
            &[(path, &sheets), (&Self::key_path(path), &keys)],
            self.lang,
        ))
    }
}
