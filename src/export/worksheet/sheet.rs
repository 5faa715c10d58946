//! The pupils' pages. An exercise has its words and ruled lines on the left, and its board on the
//! right.

use emath::{pos2, vec2};

use super::blocks::{GUTTER, NumberedTask, PARAGRAPH_GAP, add_below, fitted, with_grid};
use super::grid::Cells;
use super::pages::{Block, DIVIDER_ROOM};
use super::rules::{RulePlan, TaskRules, set_rules};
use super::tasks::{Problem, Task};
use super::{Handout, Worksheet};
use crate::export::board::board;
use crate::export::text_setter::TextSetter;
use crate::figure::{Figure, Ink, Shape};
use crate::text::{Msg, msg};

// The sizes of text.
const NAME_LINE_SIZE: f32 = 10.5;
const COMMON_RULE_SIZE: f32 = 9.5;
const RULE_SIZE: f32 = 9.0;
const PROMPT_SIZE: f32 = 10.0;

const GAP_IN_HEADING: f32 = 4.0;

const EXERCISES_ON_PAGE: usize = 4;
/// Under a very long heading, the first page has fewer exercises rather than lower ones.
const LOWEST_EXERCISE: f32 = 130.0;
const LARGEST_PIECE: f32 = 26.0;

/// The distance between the lines that a pupil writes on.
const RULING: f32 = 20.0;
pub(super) const RULING_WIDTH: f32 = 0.5;
/// Two lines, and a point to spare against rounding.
const ROOM_UNDER_LONG_WORDS: f32 = 2.0 * RULING + 1.0;
/// The least width of the line around a square of a board.
const OUTLINE_WIDTH: f32 = 0.4;

impl Worksheet {
    pub(super) fn sheet_pages(&self, variant: u32, tasks: &[&Task]) -> Vec<Figure> {
        let plan = RulePlan::of(tasks);
        let heading = self.sheet_heading(variant, &plan);
        let set = |height: f32| {
            let mut blocks = vec![Block::divided(heading.clone())];
            blocks.extend(self.task_blocks(tasks, &plan, height));
            self.paginate(variant, blocks)
        };
        let pages = set(self.exercise_height(heading.size.y));
        // A long rule makes one exercise tall. The others give way to it, if that saves a page.
        if self.grids.is_empty() && pages.len() > tasks.len().div_ceil(EXERCISES_ON_PAGE) {
            let closer = set(LOWEST_EXERCISE);
            if closer.len() < pages.len() {
                return closer;
            }
        }
        pages
    }

    /// `height` is that of an exercise. A grid takes what it needs.
    fn task_blocks(&self, tasks: &[&Task], plan: &RulePlan, height: f32) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (numbered, rules) in NumberedTask::all(tasks).iter().zip(&plan.of_tasks) {
            let words = |width: f32| self.question_words(numbered, rules, width);
            blocks.push(Block::divided(match numbered.task {
                Task::Problem(problem) => self.problem_block(problem, height, words),
                Task::Grid(grid) => {
                    with_grid(grid.figure(Cells::Blank), self.paper.text_width(), words)
                }
            }));
        }
        blocks
    }

    /// The title, a line for the pupil's name, and the rules that hold throughout.
    fn sheet_heading(&self, variant: u32, plan: &RulePlan) -> Figure {
        let setter = |size: f32| TextSetter::new(self.lang, size, self.paper.text_width());
        let mut heading = self.set_title(Handout::Sheet, variant);
        let name_line = setter(NAME_LINE_SIZE).set(&msg!("sheet-name"));
        add_below(&mut heading, GAP_IN_HEADING, name_line);
        if !plan.common.is_empty() {
            let rules = set_rules(&plan.common, setter(COMMON_RULE_SIZE));
            add_below(&mut heading, GAP_IN_HEADING, rules);
        }
        heading
    }

    /// The height at which the first page, and so any other, holds its share of exercises.
    fn exercise_height(&self, heading_height: f32) -> f32 {
        let share = (self.room().height() - heading_height) / EXERCISES_ON_PAGE as f32;
        // A point to spare keeps rounding from pushing the last one off the page.
        (share - DIVIDER_ROOM - 1.0).max(LOWEST_EXERCISE)
    }

    /// The caption, the rules that are new, and the question.
    fn question_words(&self, numbered: &NumberedTask, rules: &TaskRules, width: f32) -> Figure {
        let small = TextSetter::new(self.lang, RULE_SIZE, width);
        let bold = TextSetter::new(self.lang, PROMPT_SIZE, width).bold();
        let mut words = numbered.caption(self.lang, width);
        if !rules.stated_in.is_empty() {
            let reference = msg!("paper-rule-above", numbers = Msg::list(&rules.stated_in));
            add_below(&mut words, 0.0, small.muted().set(&reference));
        }
        add_below(&mut words, PARAGRAPH_GAP, set_rules(&rules.new, small));
        match numbered.task {
            Task::Problem(problem) => {
                add_below(&mut words, PARAGRAPH_GAP, bold.set(&problem.prompt()));
            }
            Task::Grid(grid) => {
                add_below(&mut words, PARAGRAPH_GAP, bold.set(&grid.prompt()));
                add_below(&mut words, 0.0, small.set(&grid.legend()));
            }
        }
        words
    }

    /// It is higher than `height` only if its words would leave no line to write on.
    fn problem_block(
        &self,
        problem: &Problem,
        height: f32,
        set_words: impl FnOnce(f32) -> Figure,
    ) -> Figure {
        let half = self.paper.text_width() / 2.0;
        let mut block = set_words(half - GUTTER);
        let height = if block.size.y + RULING <= height {
            height
        } else {
            block.size.y + ROOM_UNDER_LONG_WORDS
        };
        rule_lines(&mut block, half - GUTTER, height);

        let mut bare = board(&problem.exercise.position, None);
        bare.still_buttons();
        let frame = vec2(half, height);
        let mut diagram = fitted(bare.trimmed(), frame, LARGEST_PIECE);
        outline_pale_shapes(&mut diagram);
        let spare = frame - diagram.size;
        block.insert(pos2(half + spare.x / 2.0, spare.y / 2.0), diagram);
        block.size.y = height;
        block
    }
}

/// A photocopier drops the pale inks in which squares are drawn, and with them the whole board.
fn outline_pale_shapes(board: &mut Figure) {
    for shape in &mut board.shapes {
        let width = match shape.stroke {
            Some((width, Ink::Line)) => width.max(OUTLINE_WIDTH),
            None if shape.fill == Some(Ink::Wash) => OUTLINE_WIDTH,
            _ => continue,
        };
        shape.stroke = Some((width, Ink::Muted));
    }
}

/// Rules lines to write on, from the foot of what `block` holds down to `bottom`.
fn rule_lines(block: &mut Figure, width: f32, bottom: f32) {
    let mut y = block.size.y + RULING;
    while y <= bottom {
        let ends = [pos2(0.0, y), pos2(width, y)];
        block.add(Shape::line(ends, RULING_WIDTH, Ink::Shine));
        y += RULING;
    }
}
