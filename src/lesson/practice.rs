//! Endless exercises that grow harder with success and return to what was missed.

use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Attempt;
use super::model::{Ask, Kind, Step, Text};
use crate::games::{Game, HARDEST, parse};
use crate::math::Player;
use crate::play::tutor::Tutoring;
use crate::play::{Exercise, Question, Topic};
use crate::rules::Position;
use crate::work::{Halt, Job};

/// Right answers in a row that raise the level.
const STREAK: u32 = 3;
/// Exercises that pass before a missed one returns.
const INTERVAL: u32 = 3;
const MOST_MISSED: usize = 20;

/// A learner's standing in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub level: u32,
    pub streak: u32,
    pub asked: u32,
    pub right: u32,
    /// Each with the value of `asked` at which it is due.
    pub missed: Vec<(Question, String, u32)>,
}

impl Record {
    pub fn note(&mut self, exercise: &Exercise, right: bool) {
        let text = exercise.position.to_string();
        self.asked = self.asked.saturating_add(1);
        self.missed
            .retain(|(question, position, _)| (*question, position) != (exercise.question, &text));
        if right {
            (self.right, self.streak) =
                (self.right.saturating_add(1), self.streak.saturating_add(1));
            if self.streak >= STREAK {
                (self.level, self.streak) = (self.level.saturating_add(1).min(HARDEST), 0);
            }
        } else {
            // Two misses running, not one, say that the level is too high.
            let again = self.missed.last().is_some_and(|&(_, _, due)| {
                due.saturating_add(1) == self.asked.saturating_add(INTERVAL)
            });
            (self.level, self.streak) = (self.level.saturating_sub(again.into()), 0);
            self.missed
                .push((exercise.question, text, self.asked.saturating_add(INTERVAL)));
            self.missed
                .drain(..self.missed.len().saturating_sub(MOST_MISSED));
        }
    }

    fn due(&self, wanted: Option<Question>) -> Option<Exercise> {
        let due = self.missed.iter().filter(|(question, _, due)| {
            *due <= self.asked && wanted.is_none_or(|wanted| wanted == *question)
        });
        due.filter_map(|(question, text, _)| {
            Some(Exercise {
                question: *question,
                position: parse(text).ok()?,
            })
        })
        .next()
    }
}

pub struct Drill {
    pub game: &'static Game,
    /// `None` mixes the kinds of question.
    pub question: Option<Question>,
    pub current: Option<(Exercise, Attempt)>,
    /// The exercise on screen is one that was missed.
    pub returning: bool,
    scored: bool,
    job: Option<Job<Result<Exercise, Halt>>>,
    seen: Vec<Position>,
    random: Rng,
}

impl Drill {
    pub fn new(game: &'static Game, question: Option<Question>, record: &Record) -> Self {
        let mut drill = Self {
            game,
            question,
            current: None,
            returning: false,
            scored: false,
            job: None,
            seen: Vec::new(),
            random: Rng::new(),
        };
        drill.advance(record);
        drill
    }

    pub fn advance(&mut self, record: &Record) {
        let due = record
            .due(self.question)
            .filter(|exercise| self.seen.last() != Some(&exercise.position));
        let (game, level, seen, mut random) = (
            self.game,
            record.level,
            self.seen.clone(),
            self.random.fork(),
        );
        // Values come late in the course, so a beginner's mix leaves them out.
        let mix = Question::ALL
            .into_iter()
            .take(if level < 3 { 2 } else { 3 });
        let question = self
            .question
            .or_else(|| random.choice(mix))
            .unwrap_or(Question::Outcome);
        (self.current, self.returning, self.scored) = (None, due.is_some(), false);
        self.job = Some(Job::spawn(move |budget| {
            due.map_or_else(
                || {
                    Exercise::fresh(
                        &Topic::of(game),
                        question,
                        level,
                        &seen,
                        &mut random,
                        budget,
                    )
                },
                Ok,
            )
        }));
    }

    /// Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        if let Some(job) = self.job.take_if(|job| job.result().is_some())
            && let Some(Ok(exercise)) = job.result()
        {
            let kind = match exercise.question {
                Question::Outcome => Kind::Predict,
                Question::Move => Kind::Move {
                    side: Player::Left,
                    demo: false,
                },
                Question::Value => Kind::Number(Ask::Value),
            };
            let (title, text) = (
                Some(Text::from(&exercise.question.title())),
                Text::from(&exercise.prompt()),
            );
            let step = Step {
                title,
                text,
                position: Some(exercise.position.clone()),
                kind,
                ..Step::default()
            };
            self.seen.drain(..self.seen.len().saturating_sub(30));
            self.seen.push(exercise.position.clone());
            self.current = Some((
                exercise.clone(),
                Attempt::new(Arc::new(step), Tutoring::Reasons),
            ));
        }
        self.job.is_some()
            || self
                .current
                .as_mut()
                .is_some_and(|(_, attempt)| attempt.tick(now))
    }

    /// The exercise and whether it was answered rightly, once, as soon as that is settled.
    pub fn take_score(&mut self) -> Option<(Exercise, bool)> {
        let (exercise, attempt) = self
            .current
            .as_ref()
            .filter(|(_, attempt)| attempt.solved || attempt.missed || attempt.told)?;
        (!std::mem::replace(&mut self.scored, true))
            .then(|| (exercise.clone(), !attempt.missed && !attempt.told))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn success_raises_the_level_and_a_miss_returns() {
        let exercise = |text| Exercise {
            question: Question::Move,
            position: parse(text).unwrap(),
        };
        let mut record = Record::default();
        record.note(&exercise("nim 2 5"), false);
        for _ in 0..3 {
            assert_eq!((record.level, record.due(None)), (0, None));
            record.note(&exercise("nim 1 2"), true);
        }
        assert_eq!(
            (record.level, record.due(None)),
            (1, Some(exercise("nim 2 5")))
        );
        assert_eq!(record.due(Some(Question::Value)), None);
        record.note(&exercise("nim 2 5"), true);
        assert!(record.missed.is_empty());
        record.note(&exercise("nim 3 5"), false);
        assert_eq!(record.level, 1);
        record.note(&exercise("nim 4 5"), false);
        assert_eq!(record.level, 0);
    }
}
