//! An explanation as data: reasons, each with the places on the board that it speaks of.
//!
//! It holds messages rather than sentences, so the language can change in the middle of a game.
//! Games build the explanations of their own theorems, and `explain` builds all others.

use crate::figure::{Figure, Mark, Spot};
use crate::math::Outcome;
use crate::text::{Lang, Msg};

/// Why a position has its outcome.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The reason in one sentence, for the tutor to quote.
    pub gist: Msg,
    /// A hint: what to aim for, without the move.
    pub idea: Msg,
    /// The argument in order. There is at least one step.
    pub steps: Vec<Reason>,
}

/// One step of an explanation, or one line of the list under a step.
#[derive(Clone, Debug)]
pub struct Reason {
    pub text: Msg,
    /// What to light up on the board while it is read.
    pub marks: Vec<Mark>,
    /// For a line about an option: the outcome of the position that it leaves.
    pub badge: Option<Outcome>,
    pub diagram: Option<Figure>,
    /// A list under the step, such as the options and what each leads to.
    pub details: Vec<Reason>,
}

/// One line of an explanation, in words.
#[derive(Debug)]
pub struct ExplanationLine {
    pub text: String,
    /// Whether it belongs to the list under a step.
    pub is_detail: bool,
}

impl Explanation {
    /// Each step, followed by its details.
    pub fn lines(&self, lang: Lang) -> Vec<ExplanationLine> {
        let mut lines = Vec::new();
        for step in &self.steps {
            lines.push(ExplanationLine {
                text: step.text.say(lang),
                is_detail: false,
            });
            for detail in &step.details {
                lines.push(ExplanationLine {
                    text: detail.text.say(lang),
                    is_detail: true,
                });
            }
        }
        lines
    }
}

impl Reason {
    pub fn new(text: Msg) -> Self {
        Self {
            text: text.capital(),
            marks: Vec::new(),
            badge: None,
            diagram: None,
            details: Vec::new(),
        }
    }

    /// A reason about a part on its own; `moved_to` gives it its place in a sum.
    pub fn at(text: Msg, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self::new(text).marking(spots.into_iter().map(|spot| spot.of(0)))
    }

    pub fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn with_badge(self, outcome: Outcome) -> Self {
        Self {
            badge: Some(outcome),
            ..self
        }
    }

    pub fn with_diagram(self, diagram: impl Into<Option<Figure>>) -> Self {
        Self {
            diagram: diagram.into(),
            ..self
        }
    }

    pub fn with_details(self, details: Vec<Self>) -> Self {
        Self { details, ..self }
    }

    /// The same reason, about the part at index `part`.
    pub fn moved_to(mut self, part: usize) -> Self {
        for mark in &mut self.marks {
            mark.part = part;
        }
        self.details = self
            .details
            .into_iter()
            .map(|detail| detail.moved_to(part))
            .collect();
        self
    }
}
