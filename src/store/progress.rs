//! What the learner has done, by the ids of lessons and steps, so that editing a lesson loses nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::lesson::{Lesson, Record};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Visit {
    /// The step last open.
    pub at: String,
    pub done: BTreeSet<String>,
    pub stars: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The lesson last open.
    #[serde(default)]
    pub last: Option<String>,
    pub lessons: BTreeMap<String, Visit>,
    /// By the game's id.
    #[serde(default)]
    pub practice: BTreeMap<String, Record>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            last: None,
            lessons: BTreeMap::new(),
            practice: BTreeMap::new(),
        }
    }
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "progress";
}

/// How far one lesson has come, each figure as done and in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub steps: (usize, usize),
    pub stars: (usize, usize),
}

impl Standing {
    pub fn is_finished(self) -> bool {
        self.steps.0 == self.steps.1
    }
}

impl Progress {
    pub fn visit(&mut self, lesson: &str) -> &mut Visit {
        self.lessons.entry(lesson.to_owned()).or_default()
    }

    pub fn is_done(&self, lesson: &str, step: &str) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|visit| visit.done.contains(step))
    }

    pub fn has_star(&self, lesson: &str, step: &str) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|visit| visit.stars.contains(step))
    }

    pub fn standing(&self, lesson: &Lesson) -> Standing {
        let (required, challenges) = (
            || lesson.steps.iter().filter(|step| step.is_required()),
            || lesson.steps.iter().filter(|step| step.challenge),
        );
        Standing {
            steps: (
                required()
                    .filter(|step| self.is_done(&lesson.id, &step.id))
                    .count(),
                required().count(),
            ),
            stars: (
                challenges()
                    .filter(|step| self.has_star(&lesson.id, &step.id))
                    .count(),
                challenges().count(),
            ),
        }
    }

    /// The step last open or, if it has been edited away, the first that is not done.
    pub fn resume_at(&self, lesson: &Lesson) -> usize {
        let last = self
            .lessons
            .get(&lesson.id)
            .and_then(|visit| lesson.index_of(&visit.at));
        last.or_else(|| {
            lesson
                .steps
                .iter()
                .position(|step| !self.is_done(&lesson.id, &step.id))
        })
        .unwrap_or(0)
    }

    /// Adds what `other` has, and takes nothing away.
    pub fn merge(&mut self, other: &Self) {
        for (id, theirs) in &other.lessons {
            let ours = self
                .lessons
                .entry(id.clone())
                .or_insert_with(|| theirs.clone());
            ours.done.extend(theirs.done.iter().cloned());
            ours.stars.extend(theirs.stars.iter().cloned());
        }
        for (game, theirs) in &other.practice {
            let ours = self.practice.entry(game.clone()).or_default();
            if theirs.asked > ours.asked {
                *ours = theirs.clone();
            }
        }
        self.last = self.last.take().or_else(|| other.last.clone());
    }
}
