//! An explanation as data: an idea, and then the calculation that bears it out.
//!
//! Every sentence is a [`Reason`], which is built on a [`Claim`] that the tests check against plain
//! minimax. It holds messages rather than words, so the language can change in the middle of a
//! game. Games build the explanations of their own theorems, and `explain` builds all others.

mod claim;
mod concept;
mod reason;
mod strategy;
mod subject;

use std::iter;

pub use claim::Claim;
pub use concept::{Concept, Concepts};
pub use reason::{OptionRow, Reason};
pub use strategy::Strategy;
pub use subject::Subject;

use crate::text::{Lang, Msg};

/// Why a position has its outcome.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The simplest argument that holds, in a sentence or two. Where the mover wins, it names the
    /// move. It is also what a strategy says when it makes that move.
    pub idea: Reason,
    /// What kind of position this is, in one sentence that names no move, for the tutor to quote.
    pub gist: Msg,
    /// What to aim for, without the move.
    pub hint: Msg,
    /// The calculation in order. It does not repeat the idea, and may be empty.
    pub steps: Vec<Reason>,
}

impl Explanation {
    /// The strategy that the idea states.
    pub fn strategy(&self) -> Option<Strategy> {
        self.idea.claims.iter().find_map(|claim| match claim {
            Claim::StrategyWins { strategy, .. } => Some(*strategy),
            _ => None,
        })
    }

    /// The idea and the steps, each followed by its details.
    pub fn reasons(&self) -> impl Iterator<Item = &Reason> {
        iter::once(&self.idea)
            .chain(&self.steps)
            .flat_map(|step| iter::once(step).chain(&step.details))
    }

    /// All that a reader must have met to follow it.
    pub fn concepts(&self) -> Concepts {
        self.reasons()
            .fold(Concepts::NONE, |all, reason| all.union(reason.concepts))
    }

    /// Each of its `reasons` in words.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        self.reasons().map(|reason| reason.text.say(lang)).collect()
    }

    /// The same explanation of a part alone, about the part at index `part`.
    pub fn moved_to(self, part: usize) -> Self {
        let steps = self.steps.into_iter();
        Self {
            idea: self.idea.moved_to(part),
            steps: steps.map(|step| step.moved_to(part)).collect(),
            ..self
        }
    }
}
