//! One exercise as a block of a page: words on the left, and the board on the right.

use emath::{TSTransform, Vec2, pos2, vec2};

use super::Worksheet;
use crate::explain::{Analysis, analyse};
use crate::export::board::board;
use crate::export::explanation::set_explanation;
use crate::export::text_setter::TextSetter;
use crate::figure::{Figure, Ink, Shape};
use crate::math::{Outcome, Player};
use crate::play::{Exercise, Question};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

// The sizes of text.
const CAPTION_SIZE: f32 = 11.0;
const POSITION_SIZE: f32 = 8.0;
const RULE_SIZE: f32 = 9.0;
const PROMPT_SIZE: f32 = 10.0;
const ANSWER_SIZE: f32 = 11.0;
const EXPLANATION_SIZE: f32 = 9.5;

const PARAGRAPH_GAP: f32 = 2.0;
/// The distance between the lines that a pupil writes on.
const RULING: f32 = 22.0;
/// It holds two ruled lines.
const LEAST_ANSWER_ROOM: f32 = 46.0;

/// How a block is divided between its words and its board.
struct BlockLayout {
    /// The share of the block's width that lies to the left of the board.
    left_share: f32,
    /// The gap that the words leave before the board's column.
    gutter: f32,
    tallest_board: f32,
    largest_piece: f32,
}

const QUESTION_LAYOUT: BlockLayout = BlockLayout {
    left_share: 0.5,
    gutter: 12.0,
    tallest_board: 160.0,
    largest_piece: 24.0,
};

const SOLUTION_LAYOUT: BlockLayout = BlockLayout {
    left_share: 0.64,
    gutter: 10.0,
    tallest_board: 150.0,
    largest_piece: 20.0,
};

/// How far a solution's board lies below the top of its block.
const SOLUTION_BOARD_TOP: f32 = 6.0;

impl Worksheet {
    /// An exercise as the sheet has it, with lines to answer on.
    pub(super) fn question_block(&self, number: usize, exercise: &Exercise) -> Figure {
        let layout = QUESTION_LAYOUT;
        let position = &exercise.position;
        let board_left = self.paper.text_width() * layout.left_share;
        let text_width = board_left - layout.gutter;

        let mut block = self.caption(number, exercise, text_width);
        let rule = TextSetter::new(self.lang, RULE_SIZE, text_width);
        add_below(&mut block, PARAGRAPH_GAP, rule.set(&position.rule()));
        let prompt = TextSetter::new(self.lang, PROMPT_SIZE, text_width).bold();
        add_below(&mut block, PARAGRAPH_GAP, prompt.set(&exercise.prompt()));

        let frame = vec2(self.paper.text_width() - board_left, layout.tallest_board);
        let diagram = fitted(board(position, None), frame, layout.largest_piece);
        let height = (block.size.y + LEAST_ANSWER_ROOM).max(diagram.size.y);
        rule_lines(&mut block, text_width, height);

        let spare = vec2(frame.x, height) - diagram.size;
        block.insert(pos2(board_left + spare.x / 2.0, spare.y / 2.0), diagram);
        block.size.y = height;
        block
    }

    /// An exercise as the key has it, with the answer and its reasons.
    pub(super) fn solution_block(
        &self,
        number: usize,
        exercise: &Exercise,
        budget: &Budget,
    ) -> Result<Figure, Halt> {
        let layout = SOLUTION_LAYOUT;
        let board_left = self.paper.text_width() * layout.left_share;
        let text_width = board_left - layout.gutter;
        let analysis = analyse(&exercise.position, budget);
        let answer = answer_to(exercise, &analysis)?;

        let mut block = self.caption(number, exercise, text_width);
        let bold = TextSetter::new(self.lang, ANSWER_SIZE, text_width).bold();
        add_below(&mut block, 0.0, bold.set(&msg!("key-answer", answer)));
        let small = TextSetter::new(self.lang, EXPLANATION_SIZE, text_width);
        add_below(&mut block, PARAGRAPH_GAP, set_explanation(&analysis, small));

        let frame = vec2(self.paper.text_width() - board_left, layout.tallest_board);
        let solved = board(&exercise.position, Some(&analysis));
        let diagram = fitted(solved, frame, layout.largest_piece);
        block.insert(pos2(board_left, SOLUTION_BOARD_TOP), diagram);
        Ok(block)
    }

    /// The number, the game, and in small print the notation, for typing the position in.
    fn caption(&self, number: usize, exercise: &Exercise, width: f32) -> Figure {
        let title = msg!("part-caption", n = number, game = exercise.position.title());
        let notation = Msg::Raw(exercise.position.to_string());
        let bold = TextSetter::new(self.lang, CAPTION_SIZE, width).bold();
        let muted = TextSetter::new(self.lang, POSITION_SIZE, width).muted();

        let mut caption = bold.set(&title);
        add_below(&mut caption, 0.0, muted.set(&notation));
        caption
    }
}

/// It fails if the analysis did not find the outcome.
fn answer_to(exercise: &Exercise, analysis: &Analysis) -> Result<Msg, Halt> {
    let outcome = analysis.outcome.clone()?;
    Ok(match exercise.question {
        Question::Outcome => match outcome {
            Outcome::N => msg!("predict-n"),
            Outcome::P => msg!("predict-p"),
            _ => outcome.verdict(),
        },
        Question::Move => analysis
            .moves_for(Player::Left)
            .map(|play| exercise.position.describe(play).words)
            .reduce(|first, second| msg!("either", first, second))
            .unwrap_or_else(|| msg!("slide-no-move")),
        Question::Value => value_answer(analysis),
    })
}

/// A Grundy value is given as a plain number, not as a nimber.
fn value_answer(analysis: &Analysis) -> Msg {
    if let Some(grundy) = &analysis.grundy {
        return Msg::Raw(grundy.to_string());
    }
    match analysis.value_shown() {
        Some(value) => Msg::Raw(value),
        None => msg!("why-unknown"),
    }
}

/// Rules lines to write on, from the foot of what `block` holds down to `bottom`.
fn rule_lines(block: &mut Figure, width: f32, bottom: f32) {
    let mut y = block.size.y + RULING;
    while y <= bottom {
        block.add(Shape::line([pos2(0.0, y), pos2(width, y)], 0.5, Ink::Shine));
        y += RULING;
    }
}

/// Puts `addition` at the left edge of `block`, and `gap` below all that it holds.
pub(super) fn add_below(block: &mut Figure, gap: f32, addition: Figure) {
    block.insert(pos2(0.0, block.size.y + gap), addition);
}

/// `figure` as large as fits `frame`, but scaled by at most `largest_scale`.
pub(super) fn fitted(mut figure: Figure, frame: Vec2, largest_scale: f32) -> Figure {
    let scale = (frame / figure.size).min_elem().min(largest_scale);
    figure.transform(TSTransform::from_scaling(scale));
    figure
}
