//! A step that has been set as homework.

use std::sync::Arc;

use super::{Attempt, Guidance};
use crate::lesson::practice::{exercise_step, known_for};
use crate::lesson::{Lesson, Step};
use crate::play::Exercise;

/// A step as a pupil gets it: without the teacher's notes, and with its answers recorded.
#[derive(Clone)]
pub struct SetStep {
    pub step: Arc<Step>,
    guidance: Guidance,
}

impl SetStep {
    pub fn of_lesson(lesson: &Lesson, index: usize) -> Self {
        let step = Step {
            notes: None,
            ..Step::clone(&lesson.steps[index])
        };
        Self {
            step: Arc::new(step),
            guidance: Guidance::at(lesson, index),
        }
    }

    pub fn of_exercise(exercise: &Exercise, id: String) -> Self {
        let step = Step {
            id,
            ..exercise_step(exercise)
        };
        Self {
            step: Arc::new(step),
            guidance: Guidance::with_reasons(known_for(exercise)),
        }
    }

    /// Whether the lesson expects the pupil to lose here, as in the game that opens it.
    pub fn is_warm_up(&self) -> bool {
        self.guidance.expects_loss
    }

    pub fn begin(&self) -> Attempt {
        let guidance = Guidance {
            has_stake: true,
            ..self.guidance
        };
        let mut attempt = Attempt::new(self.step.clone(), guidance);
        attempt.start_recording();
        attempt
    }
}
