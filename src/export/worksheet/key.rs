//! The teacher's pages: a short list of answers to mark by, and then each answer worked out.

use emath::{pos2, vec2};

use super::blocks::{GUTTER, NumberedTask, PARAGRAPH_GAP, add_below, fitted, with_grid};
use super::grid::Cells;
use super::pages::Block;
use super::tasks::{Problem, Task};
use super::{Handout, Worksheet};
use crate::export::board::board;
use crate::export::explanation::set_explanation;
use crate::export::text_setter::TextSetter;
use crate::figure::Figure;
use crate::text::{Msg, msg};

// The sizes of text.
const SECTION_SIZE: f32 = 13.0;
const ANSWER_SIZE: f32 = 11.0;
const SHORT_ANSWER_SIZE: f32 = 10.0;
const EXPLANATION_SIZE: f32 = 9.5;

/// How many winning moves of a player an answer names.
const MOVES_IN_SHORT_ANSWER: usize = 3;
const MOVES_IN_WORKED_ANSWER: usize = 12;

/// The column of numbers in the short list.
const NUMBER_WIDTH: f32 = 26.0;
const GAP_UNDER_SECTION: f32 = 4.0;

/// The share of the page's width that lies to the left of a worked answer's board.
const WORDS_SHARE: f32 = 0.64;
/// How far that board lies below the top of its block.
const BOARD_TOP: f32 = 6.0;
const TALLEST_BOARD: f32 = 150.0;
const LARGEST_PIECE: f32 = 20.0;

impl Worksheet {
    pub(super) fn key_pages(&self, variant: u32, tasks: &[&Task]) -> Vec<Figure> {
        let numbered = NumberedTask::all(tasks);
        let mut blocks = vec![Block::divided(self.set_title(Handout::Key, variant))];
        for task in &numbered {
            let line = self.in_section(task, &msg!("paper-answers"), self.short_answer(task));
            blocks.push(if task.number == numbered.len() {
                Block::divided(line)
            } else {
                Block::undivided(line)
            });
        }
        for task in &numbered {
            let worked = self.in_section(task, &msg!("paper-worked"), self.worked_answer(task));
            blocks.push(Block::divided(worked));
        }
        self.paginate(variant, blocks)
    }

    /// A section's name is a part of its first block, so that it never ends a page.
    fn in_section(&self, task: &NumberedTask, name: &Msg, block: Figure) -> Figure {
        if task.number > 1 {
            return block;
        }
        let setter = TextSetter::new(self.lang, SECTION_SIZE, self.paper.text_width());
        let mut headed = setter.bold().set(name);
        add_below(&mut headed, GAP_UNDER_SECTION, block);
        headed
    }

    fn short_answer(&self, numbered: &NumberedTask) -> Figure {
        let answer = match numbered.task {
            Task::Problem(problem) => problem.answer(MOVES_IN_SHORT_ANSWER).capital(),
            Task::Grid(grid) => grid.short_answer(),
        };
        let width = self.paper.text_width() - NUMBER_WIDTH;
        let setter = TextSetter::new(self.lang, SHORT_ANSWER_SIZE, width);
        let number = Msg::Raw(format!("{}.", numbered.number));
        let mut line = setter.bold().set(&number);
        line.insert(pos2(NUMBER_WIDTH, 0.0), setter.set(&answer));
        line
    }

    fn worked_answer(&self, numbered: &NumberedTask) -> Figure {
        match numbered.task {
            Task::Problem(problem) => self.worked_problem(numbered, problem),
            Task::Grid(grid) => {
                let words = |width: f32| {
                    let mut words = numbered.caption(self.lang, width);
                    let small = TextSetter::new(self.lang, EXPLANATION_SIZE, width);
                    add_below(&mut words, PARAGRAPH_GAP, small.set(&grid.legend()));
                    words
                };
                with_grid(grid.figure(Cells::Labelled), self.paper.text_width(), words)
            }
        }
    }

    /// The answer and its reasons, beside the board with its marks.
    fn worked_problem(&self, numbered: &NumberedTask, problem: &Problem) -> Figure {
        let board_left = self.paper.text_width() * WORDS_SHARE;
        let text_width = board_left - GUTTER;
        let analysis = &problem.analysis;
        let answer = problem.answer(MOVES_IN_WORKED_ANSWER);

        let mut block = numbered.caption(self.lang, text_width);
        let bold = TextSetter::new(self.lang, ANSWER_SIZE, text_width).bold();
        add_below(&mut block, 0.0, bold.set(&msg!("key-answer", answer)));
        let small = TextSetter::new(self.lang, EXPLANATION_SIZE, text_width);
        add_below(&mut block, PARAGRAPH_GAP, set_explanation(analysis, small));

        let frame = vec2(self.paper.text_width() - board_left, TALLEST_BOARD);
        let solved = board(&problem.exercise.position, Some(analysis));
        let diagram = fitted(solved, frame, LARGEST_PIECE);
        block.insert(pos2(board_left, BOARD_TOP), diagram);
        block
    }
}
