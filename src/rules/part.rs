//! One summand of a position, whatever its game.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use num_bigint::BigUint;

use super::ruleset::Ruleset;
use super::{Convention, Pick, Ruling, Selection, Temper, Visitor};
use crate::math::Player;
use crate::text::{Msg, ToMsg, abridge, msg};
use crate::work::{Budget, Flow, Halt, until_enough};

/// In characters: how much of a part's notation a sentence quotes.
const LONGEST_QUOTED: usize = 60;

/// One summand of a position: a heap, a board, a pair of Wythoff heaps. It never changes, is cheap
/// to clone, and has the methods of `Rules` and `Board`.
#[derive(Clone, Debug)]
pub struct Part(Arc<dyn Ruleset>);

impl Part {
    pub fn new(position: impl Ruleset) -> Self {
        Self(Arc::new(position))
    }

    /// The game's own type, if the part is of that game.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The title with the rule's parameters.
    pub fn full_title(&self, alone: bool) -> Msg {
        let name = self.title(alone);
        match self.detail() {
            Some(detail) => msg!("with-detail", name, detail),
            None => name,
        }
    }

    /// Calls `receive` with each option, until it has had `Halt::Enough`.
    pub fn visit(
        &self,
        player: Player,
        budget: &Budget,
        mut receive: impl FnMut(&[Part]) -> Flow,
    ) -> Flow {
        until_enough(self.options(player, &mut Visitor::new(budget, &mut receive)))
    }

    /// The first `most` options.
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

    /// Whether either player can move in it.
    pub fn is_live(&self, budget: &Budget) -> Result<bool, Halt> {
        Ok(self.can_move(Player::Left, budget)? || self.can_move(Player::Right, budget)?)
    }

    /// Whether it is a heap or a stalk with nothing left of it.
    pub fn is_empty_heap(&self) -> bool {
        self.is_heap() && self.body() == "0"
    }
}

/// The abilities that many callers use, with the answer for a game that lacks them.
impl Part {
    /// The numbers of a `Numbered` part; none for any other.
    pub fn numbers(&self) -> Vec<BigUint> {
        self.abilities()
            .numbered
            .map_or_else(Vec::new, |part| part.numbers())
    }

    pub fn is_numbered(&self) -> bool {
        self.abilities().numbered.is_some()
    }

    pub fn is_scripted(&self) -> bool {
        self.abilities().scripted.is_some()
    }

    pub fn is_nim_heap(&self) -> bool {
        self.abilities()
            .impartial
            .is_some_and(|theory| theory.is_nim_heap())
    }

    /// What the game's theorem says of the part alone.
    pub fn ruling(&self, convention: Convention) -> Option<Ruling> {
        self.abilities().theorem?.ruling(convention)
    }

    /// `None` unless the game's own theory knows the part to be tame.
    pub fn temper(&self) -> Option<Temper> {
        self.abilities().misere?.temper()
    }

    /// `None` if the part is its own only piece.
    pub fn pieces(&self) -> Option<Vec<Part>> {
        self.abilities().decomposable?.pieces()
    }

    /// The part with the players' roles exchanged. An impartial part is its own negative.
    pub fn negative(&self) -> Option<Part> {
        if self.is_impartial() {
            return Some(self.clone());
        }
        Some(self.abilities().partizan?.negative())
    }

    /// What the picks come to, if the board is `Selectable` and they belong to a selection.
    pub fn select(&self, picks: &[Pick]) -> Option<Selection> {
        self.abilities().selectable?.select(picks)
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
        Arc::ptr_eq(&self.0, &other.0) || self.equals(other)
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
        let text = format!("{} {}", self.head(), self.body());
        out.write_str(text.trim_end())
    }
}

impl ToMsg for Part {
    fn to_msg(&self) -> Msg {
        Msg::Raw(abridge(&self.to_string(), LONGEST_QUOTED))
    }
}
