//! A game's rules. A position of the game implements them, with its `Theory` and its `Board`, and is then a `Part`.

use std::any::Any;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use num_bigint::BigUint;

use super::{Board, Theory};
use crate::math::Player;
use crate::text::{Msg, ToMsg, abridge};
use crate::work::{Budget, Flow, Halt, until_enough};

/// Receives options one at a time and may stop, since a heap can have 10^100 of them.
pub struct Visitor<'a> {
    pub budget: &'a Budget,
    receive: &'a mut dyn FnMut(&[Part]) -> Flow,
}

impl<'a> Visitor<'a> {
    pub fn new(budget: &'a Budget, receive: &'a mut dyn FnMut(&[Part]) -> Flow) -> Self {
        Self { budget, receive }
    }

    /// An option is the parts that take the old part's place.
    pub fn offer(&mut self, option: &[Part]) -> Flow {
        self.budget.spend(1)?;
        (self.receive)(option)
    }

    pub fn leave(&mut self, option: impl Ruleset) -> Flow {
        self.offer(&[Part::new(option)])
    }
}

pub trait Rules {
    /// The name and parameters, such as `bash(4)`.
    fn head(&self) -> String;
    /// What follows the head in the notation.
    fn body(&self) -> String;
    /// The game's name; `alone` is false when several heaps share the rule.
    fn title(&self, alone: bool) -> Msg;
    /// One sentence that says what a move is.
    fn rule(&self) -> Msg;
    /// Offers each option once, the smallest changes first.
    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow;

    /// The rule's parameters in a few words, such as "at most 4".
    fn detail(&self) -> Option<Msg> {
        None
    }

    /// Neighbouring heaps with one head are written after a single copy of it.
    fn is_heap(&self) -> bool {
        false
    }

    fn is_impartial(&self) -> bool {
        true
    }

    /// The body's numbers, where it is nothing else. Tables and plots vary them.
    fn numbers(&self) -> Vec<BigUint> {
        Vec::new()
    }

    /// The heap of another size under the same rule, sharing what the rule has computed.
    fn resized(&self, _size: u64) -> Option<Part> {
        None
    }

    /// Whether play can return to an earlier position and go on for ever.
    fn is_loopy(&self) -> bool {
        false
    }

    /// The name and text of the rule, if the user wrote it.
    fn script(&self) -> Option<(&str, &str)> {
        None
    }

    /// Works out what the board needs to show the moves, where that is too slow for the window's thread.
    fn prepare(&self, _budget: &Budget) -> Flow {
        Ok(())
    }

    /// Roughly the bytes that the position occupies.
    fn footprint(&self) -> usize {
        96
    }
}

/// Implemented for every type with the three traits.
pub trait Ruleset: Rules + Theory + Board + Any + Debug + Send + Sync {
    fn same(&self, other: &Part) -> bool;
    fn fingerprint(&self) -> u64;
}

impl<T: Rules + Theory + Board + Any + Debug + Send + Sync + Eq + Hash> Ruleset for T {
    fn same(&self, other: &Part) -> bool {
        other.downcast() == Some(self)
    }

    fn fingerprint(&self) -> u64 {
        std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, self)
    }
}

/// One summand of a position: a heap, a board, a pair of Wythoff heaps.
#[derive(Clone, Debug)]
pub struct Part(Arc<dyn Ruleset>);

impl Part {
    pub fn new(position: impl Ruleset) -> Self {
        Self(Arc::new(position))
    }

    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The title with the rule's parameters.
    pub fn full_title(&self, alone: bool) -> Msg {
        self.detail().map_or_else(
            || self.title(alone),
            |detail| crate::text::msg!("with-detail", name = self.title(alone), detail),
        )
    }

    /// Calls `receive` with each option until it has had `Enough`.
    pub fn visit(
        &self,
        player: Player,
        budget: &Budget,
        mut receive: impl FnMut(&[Part]) -> Flow,
    ) -> Flow {
        until_enough(self.options(player, &mut Visitor::new(budget, &mut receive)))
    }

    pub fn first_options(
        &self,
        player: Player,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<Part>>, Halt> {
        let mut options = Vec::new();
        self.visit(player, budget, |option| {
            options.push(option.to_vec());
            if options.len() < most {
                Ok(())
            } else {
                Err(Halt::Enough)
            }
        })?;
        Ok(options)
    }

    pub fn can_move(&self, player: Player, budget: &Budget) -> Result<bool, Halt> {
        Ok(!self.first_options(player, 1, budget)?.is_empty())
    }
}

impl Deref for Part {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.same(other)
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}",
            format!("{} {}", self.head(), self.body()).trim_end()
        )
    }
}

impl ToMsg for Part {
    fn to_msg(&self) -> Msg {
        Msg::Raw(abridge(&self.to_string(), 60))
    }
}
