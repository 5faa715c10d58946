//! The core of a game's contract: its notation, its name and its moves.

use std::any::Any;
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{Abilities, Board, Part};
use crate::math::Player;
use crate::text::Msg;
use crate::work::{Budget, Flow};

/// The bytes that a part of a few numbers occupies.
const SMALL_FOOTPRINT: usize = 96;

/// A game's rules, as seen from one of its positions.
///
/// The notation of a part is its `head`, a space and its `body`, and must read back as an equal
/// part.
pub trait Rules {
    /// The game's name and parameters in the notation, such as `bash(4)`.
    fn head(&self) -> String;

    /// What follows the head in the notation, such as `21`.
    fn body(&self) -> String;

    /// The game's name for people; `alone` is false when several heaps share the rule.
    fn title(&self, alone: bool) -> Msg;

    /// One sentence that says what a move is.
    fn rule(&self) -> Msg;

    /// Offers each of `player`'s options once, the smallest changes first. A halt from the visitor
    /// must be passed on at once.
    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow;

    /// The optional traits that the game implements.
    fn abilities(&self) -> Abilities<'_> {
        Abilities::NONE
    }

    /// Whether both parts have the same parameters, and so the same `head`.
    fn same_rule(&self, _other: &Self) -> bool
    where
        Self: Sized,
    {
        true
    }

    /// The rule's parameters in a few words, such as "at most 4".
    fn detail(&self) -> Option<Msg> {
        None
    }

    /// Whether neighbours under one rule are written after a single head, as in `nim 3 4 5`.
    fn is_heap(&self) -> bool {
        false
    }

    /// Whether both players have the same options, here and in all that follows.
    fn is_impartial(&self) -> bool {
        true
    }

    /// Whether play can return to an earlier position and go on for ever.
    fn is_loopy(&self) -> bool {
        false
    }

    /// Roughly the bytes that the part occupies, which a search charges to its budget.
    fn footprint(&self) -> usize {
        SMALL_FOOTPRINT
    }
}

/// Receives options one at a time. They go to a visitor and not into a list because a heap can
/// have 10^100 of them, and a visitor can stop.
pub struct Visitor<'a> {
    /// For a game that works hard to find an option to charge that work to.
    pub budget: &'a Budget,
    receive: &'a mut dyn FnMut(&[Part]) -> Flow,
}

impl<'a> Visitor<'a> {
    pub fn new(budget: &'a Budget, receive: &'a mut dyn FnMut(&[Part]) -> Flow) -> Self {
        Self { budget, receive }
    }

    /// Offers an option: the parts that take the old part's place.
    pub fn offer(&mut self, option: &[Part]) -> Flow {
        self.budget.spend(1)?;
        (self.receive)(option)
    }

    /// Offers an option that is a single part.
    pub fn leave(&mut self, option: impl Ruleset) -> Flow {
        self.offer(&[Part::new(option)])
    }
}

/// Lets parts of unlike games be compared and hashed. No game implements it by hand: every type
/// with `Rules`, `Board`, `Eq` and `Hash` has it.
pub trait Ruleset: Rules + Board + Any + Debug + Send + Sync {
    fn equals(&self, other: &Part) -> bool;

    /// Whether `other` is of the same game, with the same parameters.
    fn has_rule_of(&self, other: &Part) -> bool;

    fn fingerprint(&self) -> u64;
}

impl<T: Rules + Board + Any + Debug + Send + Sync + Eq + Hash> Ruleset for T {
    fn equals(&self, other: &Part) -> bool {
        other.downcast() == Some(self)
    }

    fn has_rule_of(&self, other: &Part) -> bool {
        other.downcast().is_some_and(|other| self.same_rule(other))
    }

    fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }
}
