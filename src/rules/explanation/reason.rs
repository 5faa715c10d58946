//! One sentence of an explanation, with what it asserts and what it points at.

use super::{Claim, Concept, Concepts};
use crate::figure::{Figure, Mark, Spot};
use crate::math::{Outcome, Player};
use crate::rules::Position;
use crate::text::Msg;

/// The idea of an explanation, one of its steps, or one line of the list under a step.
#[derive(Clone, Debug)]
pub struct Reason {
    pub text: Msg,
    /// All that the text asserts. There is at least one.
    pub claims: Vec<Claim>,
    /// What a reader must have met to follow the text.
    pub concepts: Concepts,
    /// What to light up on the board while it is read.
    pub marks: Vec<Mark>,
    /// For a line about an option: the outcome of the position that it leaves.
    pub badge: Option<Outcome>,
    /// For a line about an option: what the window draws, and what "why?" opens.
    pub option: Option<OptionRow>,
    /// A small picture under the text.
    pub diagram: Option<Figure>,
    /// What stands in the board's place at this reason, while the explanation plays itself. Pieces
    /// with the same keys glide from one frame to the next.
    pub frame: Option<Figure>,
    /// A list under a step, such as the options and what each leads to. It is one level deep.
    pub details: Vec<Reason>,
}

/// A move, to be drawn as a small board.
#[derive(Clone, Debug)]
pub struct OptionRow {
    pub before: Position,
    pub mover: Player,
    pub after: Position,
    /// The few words or symbols that stand beside the board: its value, or its refutation.
    pub caption: Msg,
}

impl Reason {
    /// `text` must say no more than `claim` and any that are added with `and`.
    pub fn new(claim: Claim, text: Msg) -> Self {
        Self {
            text: text.capital(),
            claims: vec![claim],
            concepts: Concepts::NONE,
            marks: Vec::new(),
            badge: None,
            option: None,
            diagram: None,
            frame: None,
            details: Vec::new(),
        }
    }

    /// A reason about a part on its own; `moved_to` gives it its place in a sum.
    pub fn at(claim: Claim, text: Msg, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self::new(claim, text).marking(spots.into_iter().map(|spot| spot.of(0)))
    }

    pub fn and(mut self, claim: Claim) -> Self {
        self.claims.push(claim);
        self
    }

    pub fn using(self, concept: Concept) -> Self {
        Self {
            concepts: self.concepts.with(concept),
            ..self
        }
    }

    pub fn marking(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// Makes it a line about a move, which claims that the move is legal and leaves `outcome`.
    pub fn with_option(mut self, row: OptionRow, outcome: Outcome) -> Self {
        self.claims.push(Claim::Move {
            position: row.before.clone(),
            player: row.mover,
            after: row.after.clone(),
        });
        self.claims.push(Claim::Outcome {
            position: row.after.clone(),
            outcome,
        });
        Self {
            badge: Some(outcome),
            option: Some(row),
            ..self
        }
    }

    /// Whether it is a line about a move that is known to win. That may be known without a badge.
    pub fn is_winning_option(&self) -> bool {
        let Some(option) = &self.option else {
            return false;
        };
        if let Some(outcome) = self.badge {
            return outcome.winner(option.mover.opponent()) == Some(option.mover);
        }
        self.claims.iter().any(|claim| match claim {
            Claim::WinningMove { after, .. } => *after == option.after,
            _ => false,
        })
    }

    pub fn with_diagram(self, diagram: impl Into<Option<Figure>>) -> Self {
        Self {
            diagram: diagram.into(),
            ..self
        }
    }

    pub fn with_frame(self, frame: impl Into<Option<Figure>>) -> Self {
        Self {
            frame: frame.into(),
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
