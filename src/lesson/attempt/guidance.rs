//! How much the engine tells at a step, and in what terms.

use serde::Deserialize;

use crate::lesson::{Lesson, concepts};
use crate::play::tutor::Tutoring;
use crate::rules::explanation::Concepts;
use crate::scene::Aid;

/// How much the engine may tell, as an author writes it. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Tell {
    Nothing,
    Moves,
    Reasons,
}

impl From<Tell> for Tutoring {
    fn from(tell: Tell) -> Self {
        match tell {
            Tell::Nothing => Self::Silent,
            Tell::Moves => Self::Plain,
            Tell::Reasons => Self::Reasons,
        }
    }
}

/// What an attempt takes from its step's place in a lesson.
#[derive(Clone, Copy, Debug)]
pub struct Guidance {
    pub tutoring: Tutoring,
    /// What the engine's explanations may lean on.
    pub known: Concepts,
    /// Whether a lost game solves the step too.
    pub expects_loss: bool,
    /// Whether a star, the lesson or a homework's mark depends on the first answer.
    pub has_stake: bool,
}

impl Guidance {
    /// For a step that stands alone, and so has no discovery to spoil.
    pub fn with_reasons(known: Concepts) -> Self {
        Self {
            tutoring: Tutoring::Reasons,
            known,
            expects_loss: false,
            has_stake: false,
        }
    }

    /// A step's own `tell` is final. Otherwise the tutor keeps quiet where a loss is expected, and
    /// keeps the theory back until the lesson has stated it, or where the author leaves it out.
    pub fn at(lesson: &Lesson, index: usize) -> Self {
        let step = &lesson.steps[index];
        let expects_loss = step.kind.as_dyn().expects_loss(opens(lesson, index));
        let usual = if expects_loss {
            Tell::Nothing
        } else if keeps_theory_back(lesson, index) {
            Tell::Moves
        } else {
            Tell::Reasons
        };
        Self {
            tutoring: step.tell.unwrap_or(usual.min(lesson.tell)).into(),
            known: concepts::known_at(lesson, index),
            expects_loss,
            has_stake: false,
        }
    }
}

/// Whether no task comes before the step, and some step comes after it.
fn opens(lesson: &Lesson, index: usize) -> bool {
    let follows_task = lesson.steps[..index].iter().any(|step| step.is_task());
    !follows_task && index + 1 < lesson.steps.len()
}

/// Unless the author says, it is kept back while the step that states it has yet to do so.
fn keeps_theory_back(lesson: &Lesson, index: usize) -> bool {
    if let Some(afterwards) = lesson.steps[index].afterwards {
        return !afterwards.has(Aid::Reason);
    }
    let reveal = lesson.steps.iter().position(|step| step.reveal);
    reveal.is_some_and(|reveal| reveal >= lesson.taught_by(index).len())
}
