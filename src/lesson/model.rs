//! A lesson as it stands in memory. `docs/writing-lessons.md` describes each field.

use std::sync::Arc;

use super::Text;
use super::attempt::Tell;
use super::steps::{Goal, Kind};
use crate::figure::Mark;
use crate::figure::diagrams::Diagram;
use crate::rules::explanation::Concept;
use crate::rules::{Position, View};
use crate::scene::Aids;

/// A lesson that was read without a fault. It has at least one step, and its steps' ids differ.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The name under which progress is stored.
    pub id: String,
    pub title: Text,
    pub summary: Option<Text>,
    /// A heading that starts with this lesson on the home page.
    pub section: Option<Text>,
    /// The position that stands for it on the home page.
    pub cover: Option<Position>,
    /// A tiny formula or the like, which is set large beside the cover.
    pub emblem: Option<Text>,
    /// The ids of the lessons that it builds on directly. Any of them may be unknown, or its own.
    pub needs: Vec<String>,
    /// What the learner has met before it. `None` if the author has not said.
    pub assumes: Option<Vec<Concept>>,
    /// The most that the engine tells, in a step that does not say.
    pub tell: Tell,
    /// What the learner is told to have learnt, once it is finished.
    pub learnt: Vec<Text>,
    /// Whether the course is finished without it.
    pub optional: bool,
    pub steps: Vec<Arc<Step>>,
    /// The RON that it was read from.
    pub text: Arc<str>,
}

impl Lesson {
    /// Whether it is one of the built-in classes, which are written for a room.
    pub fn is_class(&self) -> bool {
        self.id.starts_with("class-")
    }

    /// The position that it names as its cover, or else the first in its steps.
    pub fn cover_position(&self) -> Option<&Position> {
        let first_in_steps = || self.steps.iter().find_map(|step| step.position.as_ref());
        self.cover.as_ref().or_else(first_in_steps)
    }

    /// The index of the step that has the id `step`.
    pub fn index_of(&self, step: &str) -> Option<usize> {
        self.steps.iter().position(|candidate| candidate.id == step)
    }

    /// The steps that have made their point while the one at `index` is on the screen. A task makes
    /// its point only once it has been answered.
    pub(super) fn taught_by(&self, index: usize) -> &[Arc<Step>] {
        if self.steps[index].is_task() {
            &self.steps[..index]
        } else {
            &self.steps[..=index]
        }
    }
}

/// One step: the fields that the kinds share, and its kind with the rest.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub id: String,
    pub title: Option<Text>,
    pub text: Text,
    /// What is said once the step is solved.
    pub then: Option<Text>,
    /// For the teacher, and never on the projector.
    pub notes: Option<Text>,
    /// Large text that stands over the board, or in its place.
    pub card: Option<Text>,
    /// The author's hints, which come before the engine's. They are about the step's own position.
    pub hints: Vec<Text>,
    /// Whether it is an extra, which earns a star.
    pub challenge: bool,
    /// Whether its author has set it aside. Only the editor sees such a step.
    pub hidden: bool,
    /// Whether it is the game by which someone who knows the lesson can finish it at once.
    pub duel: bool,
    /// What stands in for a challenge or a duel after each miss, in order.
    pub again: Vec<Arc<Step>>,
    /// Whether it states the lesson's theory, which the tutor keeps back until then.
    pub reveal: bool,
    /// What the engine may lean on once the step has made its point.
    pub introduces: Vec<Concept>,
    /// How much the engine tells, whatever the step's place in the lesson.
    pub tell: Option<Tell>,
    pub position: Option<Position>,
    /// A figure to drag, in place of a position.
    pub diagram: Option<Diagram>,
    pub view: Option<View>,
    /// The aids that the author has switched on.
    pub show: Aids,
    /// All that is added to them once the step is answered. `None` leaves that to the tutor.
    pub afterwards: Option<Aids>,
    /// Places of `position` that are lit, such as a pupil's move. No lesson's file sets any.
    pub lit: Vec<Mark>,
    pub kind: Kind,
}

impl Step {
    pub fn goal(&self) -> Goal {
        self.kind.as_dyn().goal()
    }

    /// Whether the learner has something to answer.
    pub fn is_task(&self) -> bool {
        self.goal() != Goal::Nothing
    }

    /// Whether the lesson is unfinished without it.
    pub fn is_required(&self) -> bool {
        !self.challenge && !self.kind.as_dyn().is_optional()
    }
}
