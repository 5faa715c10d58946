//! What a drill can ask, and the step that each is made into.

use std::sync::Arc;

use super::Subject;
use super::record::ExerciseResult;
use crate::games::gallery;
use crate::games::riddles::Shown;
use crate::lesson::attempt::Guidance;
use crate::lesson::concepts::{concept_of_value, taught_with};
use crate::lesson::steps::choice::{ChoiceOption, ChoiceStep};
use crate::lesson::steps::number::{Ask, NumberStep};
use crate::lesson::steps::one_move::MoveStep;
use crate::lesson::steps::predict::PredictStep;
use crate::lesson::{Attempt, Kind, Step, Text};
use crate::math::Player;
use crate::play::{Exercise, Question, Riddle};
use crate::rules::explanation::Concepts;
use crate::text::msg;

/// One exercise of a drill.
pub(super) enum DrillTask {
    /// A question about a position.
    Exercise(Exercise),
    /// "Which game is this?"
    Riddle(Box<Riddle>),
}

impl DrillTask {
    /// A fresh attempt at it.
    pub(super) fn attempt(&self) -> Attempt {
        match self {
            Self::Exercise(exercise) => {
                let guidance = Guidance::with_reasons(known_for(exercise));
                Attempt::new(Arc::new(exercise_step(exercise)), guidance)
            }
            Self::Riddle(riddle) => {
                let guidance = Guidance::with_reasons(Concepts::ALL);
                Attempt::new(Arc::new(riddle_step(riddle)), guidance)
            }
        }
    }

    /// How it went, as a record takes it.
    pub(super) fn result(&self, is_right: bool) -> ExerciseResult {
        match self {
            Self::Exercise(exercise) => ExerciseResult {
                question: exercise.question,
                text: exercise.position.to_string(),
                is_right,
            },
            // The stored format needs a question, and this is the nearest.
            Self::Riddle(riddle) => ExerciseResult {
                question: Question::Value,
                text: riddle.key.to_string(),
                is_right,
            },
        }
    }
}

/// What the lessons on the exercise's game have taught, and what its question takes for granted. A
/// sum of different games has no such lessons.
pub fn known_for(exercise: &Exercise) -> Concepts {
    let position = &exercise.position;
    let known = gallery::game_of(position).map_or(Concepts::ALL, taught_with);
    if exercise.question == Question::Value {
        known.with(concept_of_value(position))
    } else {
        known
    }
}

pub fn exercise_step(exercise: &Exercise) -> Step {
    let kind = match exercise.question {
        Question::Outcome => Kind::Predict(PredictStep),
        Question::Move => Kind::Move(MoveStep::for_side(Player::Left)),
        Question::Value => Kind::Number(NumberStep { ask: Ask::Value }),
    };
    Step {
        title: Some(Text::from(&exercise.question.title())),
        text: Text::from(&exercise.prompt()),
        position: Some(exercise.position.clone()),
        kind,
        ..Step::default()
    }
}

fn riddle_step(riddle: &Riddle) -> Step {
    let mut options = Vec::new();
    for option in &riddle.options {
        options.push(ChoiceOption {
            text: Text::from(&option.plain.words()),
            right: option.why_wrong.is_none(),
            why: option.why_wrong.as_ref().map(Text::from),
        });
    }
    let mut step = Step {
        title: Some(Text::from(&Subject::Disguises.title())),
        text: Text::from(&msg!("ask-riddle")),
        then: Some(Text::from(&riddle.solution)),
        hints: vec![Text::from(&riddle.hint)],
        kind: Kind::Choice(ChoiceStep::of(options)),
        ..Step::default()
    };
    match &riddle.shown {
        Shown::Board(board) => step.position = Some(board.clone()),
        Shown::Story(story) => step.card = Some(Text::from(&story.words())),
    }
    step
}
