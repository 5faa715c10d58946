//! The part that a game is asked to explain, with short ways to make claims about it.

use num_bigint::BigUint;

use super::{Claim, Concepts, Strategy};
use crate::math::{Outcome, Player};
use crate::rules::{Convention, Part, Position};

/// A part, played alone, and who it is explained to.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub part: &'a Part,
    pub convention: Convention,
    /// What the reader has met. An explanation that uses more is replaced by a plainer one, so a
    /// game need look at this only where it has a better way to do without.
    pub known: Concepts,
}

impl Subject<'_> {
    pub fn position(self) -> Position {
        self.position_of(vec![self.part.clone()])
    }

    /// Other parts, under the same convention.
    pub fn position_of(self, parts: Vec<Part>) -> Position {
        Position::normal(parts).under(self.convention)
    }

    pub fn is(self, outcome: Outcome) -> Claim {
        Claim::Outcome {
            position: self.position(),
            outcome,
        }
    }

    /// The mover loses `other`, played alone under the same convention.
    pub fn other_is_lost(self, other: Part) -> Claim {
        Claim::Outcome {
            position: self.position_of(vec![other]),
            outcome: Outcome::P,
        }
    }

    pub fn is_worth(self, grundy: impl Into<BigUint>) -> Claim {
        Claim::Grundy {
            parts: vec![self.part.clone()],
            value: grundy.into(),
        }
    }

    /// The move to `option` wins, in an impartial game.
    pub fn is_won_by_moving_to(self, option: Vec<Part>) -> Claim {
        Claim::WinningMove {
            position: self.position(),
            player: Player::Left,
            after: self.position_of(option),
        }
    }

    pub fn is_decided_by(self, strategy: Strategy) -> Claim {
        Claim::StrategyWins {
            position: self.position(),
            strategy,
        }
    }
}
