//! Fresh positions to practise on, for any game.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Topic;
use crate::math::{Outcome, Player};
use crate::rules::{Part, Position};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// How many random positions are tried for one exercise.
const TRIES: usize = 200;
/// After this many, one move is enough: in Euclid's game no P-position has a choice of moves.
const TRIES_FOR_A_CHOICE: usize = TRIES / 2;
/// After this many, either outcome will do: in some games P-positions hardly turn up.
const TRIES_FOR_THE_OUTCOME: usize = TRIES * 3 / 4;
/// In bytes. A partizan value must be short enough to work out and to type.
const LONGEST_VALUE: usize = 10;

/// What an exercise asks. Progress is stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Question {
    /// Who wins?
    Outcome,
    /// Which move wins?
    Move,
    /// What is the Grundy value, or the canonical form?
    Value,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::Outcome, Self::Move, Self::Value];

    pub fn title(self) -> Msg {
        match self {
            Self::Outcome => msg!("question-outcome"),
            Self::Move => msg!("question-move"),
            Self::Value => msg!("question-value"),
        }
    }
}

/// A question about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub question: Question,
    pub position: Position,
}

impl Exercise {
    /// An exercise whose position is none of `seen`, if the level has another. A question that does
    /// not suit the topic becomes one about the outcome.
    ///
    /// A worksheet is printed again by its seed, so the draws from `random` must never change.
    pub fn fresh(
        topic: &Topic,
        question: Question,
        level: u32,
        seen: &[Position],
        random: &mut Rng,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let question = if topic.allows(question) {
            question
        } else {
            Question::Outcome
        };
        // Random positions are mostly N, so the answer is drawn first.
        let wants_p = random.bool();
        let mut chooser = Chooser {
            solver: Solver::new(budget),
            question,
            wants_p,
        };
        let mut seen_before = None;
        for attempt in 0..2 * TRIES {
            // Under a user's rule every winning move may end the game, so the last tries make none.
            let is_last_resort = attempt >= TRIES;
            if is_last_resort && seen_before.is_some() {
                break;
            }
            let Some(drawn) = topic.exercise(random, level) else {
                continue;
            };
            let position = if topic.survives_a_move() && !is_last_resort {
                chooser.steer(drawn)?
            } else {
                drawn
            };
            if !chooser.has_suitable_answer(&position, attempt)?
                || !chooser.is_worth_asking(&position, attempt)?
            {
                continue;
            }
            if !seen.contains(&position) {
                return Ok(Self { question, position });
            }
            seen_before = Some(position);
        }
        let position = seen_before.ok_or_else(|| Halt::rule(msg!("no-exercise")))?;
        Ok(Self { question, position })
    }

    pub fn prompt(&self) -> Msg {
        match (self.question, self.position.is_impartial()) {
            (Question::Outcome, true) => msg!("ask-outcome"),
            (Question::Outcome, false) => msg!("ask-outcome-partizan"),
            (Question::Move, true) => msg!("ask-move"),
            (Question::Move, false) => msg!("ask-move-left"),
            (Question::Value, true) => msg!("ask-value"),
            (Question::Value, false) => msg!("ask-value-partizan"),
        }
    }
}

/// Judges random positions as material for one question.
struct Chooser<'a> {
    solver: Solver<'a>,
    question: Question,
    /// Whether a question about the outcome is to have the answer P.
    wants_p: bool,
}

impl Chooser<'_> {
    /// Makes a winning move, if a P-position is wanted.
    fn steer(&mut self, position: Position) -> Result<Position, Halt> {
        if self.question == Question::Outcome
            && self.wants_p
            && let Some(play) = self.solver.winning_move(&position, Player::Left)?
        {
            return Ok(position.after(&play));
        }
        Ok(position)
    }

    fn has_suitable_answer(&mut self, position: &Position, attempt: usize) -> Result<bool, Halt> {
        let outcome = self.solver.outcome(position)?;
        Ok(match self.question {
            Question::Outcome => {
                (outcome == Outcome::P) == self.wants_p || attempt > TRIES_FOR_THE_OUTCOME
            }
            Question::Move => outcome.wins_moving_first(Player::Left),
            Question::Value if position.is_impartial() => true,
            Question::Value => {
                let value = self.solver.value_notation(position);
                value.is_some_and(|value| value.len() <= LONGEST_VALUE)
            }
        })
    }

    /// Whether it has no empty heap, and a choice of moves.
    fn is_worth_asking(&self, position: &Position, attempt: usize) -> Result<bool, Halt> {
        if position.parts.iter().any(Part::is_empty_heap) {
            return Ok(false);
        }
        // A user's rule may never give a choice.
        let tries = if self.question == Question::Move {
            TRIES
        } else {
            TRIES_FOR_A_CHOICE
        };
        let needs_a_choice = attempt < tries;
        let least = if needs_a_choice { 2 } else { 1 };
        let moves = position.first_moves(Player::Left, least, self.solver.budget())?;
        Ok(moves.len() == least)
    }
}
