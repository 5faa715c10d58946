//! Fresh positions to practise on, for any game.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Topic;
use crate::math::{Outcome, Player};
use crate::rules::Position;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Question {
    /// First or second?
    Outcome,
    Move,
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

    pub fn suits(self, position: &Position) -> bool {
        self != Self::Value || position.has_value()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub question: Question,
    pub position: Position,
}

const TRIES: usize = 200;

impl Exercise {
    /// An exercise whose position is none of `seen`, if the level has another.
    pub fn fresh(
        topic: &Topic,
        question: Question,
        level: u32,
        seen: &[Position],
        random: &mut Rng,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let question = if question.suits(&topic.example()) {
            question
        } else {
            Question::Outcome
        };
        // Random positions are mostly N, so the answer is drawn first.
        let wants_p = random.bool();
        let (mut solver, mut fallback) = (Solver::new(budget), None);
        for attempt in 0..TRIES {
            // A choice of moves is wanted, but in Euclid's game no P-position has one.
            let moves = if question == Question::Move || attempt < TRIES / 2 {
                2
            } else {
                1
            };
            let mut position = topic.exercise(random, level);
            if question == Question::Outcome
                && wants_p
                && let Some(play) = solver.winning_move(&position, Player::Left)?
            {
                position = position.after(&play);
            }
            let outcome = solver.outcome(&position)?;
            let fits = match question {
                // In some games P-positions are so rare that none may turn up.
                Question::Outcome => (outcome == Outcome::P) == wants_p || attempt > TRIES * 3 / 4,
                Question::Move => outcome.wins_moving_first(Player::Left),
                // A partizan value must be short enough to work out and to type.
                Question::Value => {
                    position.is_impartial()
                        || solver
                            .value_notation(&position)
                            .is_some_and(|value| value.len() <= 10)
                }
            };
            let emptied = position.parts.iter().any(|part| part.is_empty_heap());
            if fits
                && !emptied
                && position.first_moves(Player::Left, moves, budget)?.len() == moves
                && !seen.contains(&fallback.insert(position).clone())
            {
                break;
            }
        }
        Ok(Self {
            question,
            position: fallback.ok_or(Halt::Allowance)?,
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{HARDEST, REGISTRY};
    use crate::work::Limits;

    #[test]
    fn guessing_does_not_pay_and_every_move_can_be_found() {
        let (mut random, budget) = (
            Rng::with_seed(3),
            Budget::new(Limits {
                time: None,
                ..Limits::default()
            }),
        );
        for game in REGISTRY {
            let mut outcome = |question, round: u32| {
                let exercise = Exercise::fresh(
                    &Topic::of(game),
                    question,
                    round % (HARDEST + 1),
                    &[],
                    &mut random,
                    &budget,
                )
                .unwrap_or_else(|halt| panic!("{}, round {round}: {halt:?}", game.id));
                Solver::new(&budget).outcome(&exercise.position).unwrap()
            };
            let losing = (0..60)
                .filter(|&round| outcome(Question::Outcome, round) == Outcome::P)
                .count();
            assert!((18..=42).contains(&losing), "{}: {losing} of 60", game.id);
            assert!(
                (0..6).all(|round| outcome(Question::Move, round).wins_moving_first(Player::Left)),
                "{}",
                game.id
            );
        }
    }
}
