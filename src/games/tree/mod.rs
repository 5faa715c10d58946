//! An abstract game: a tree of options, written as a value. A move replaces the game by one of the
//! mover's options.
//!
//! Braces are played just as they were typed. A name, such as `1/2` or `^*`, is played as its
//! canonical form.

mod board;
mod read;
mod theory;

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use fastrand::Rng;
pub use read::{canonical_answer, canonical_text, read, starts_value};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Game;
use crate::math::Player;
use crate::math::partizan::{NumberUpStar, ValueStyle};
use crate::rules::{Abilities, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static TREE: Game = Game {
    id: "game",
    names: &["game", "抽象博弈", "博弈树"],
    read,
    example: "game {0,{2|-1}|*,1/2}",
    sizes: None,
    exercise,
    #[cfg(test)]
    small: &[
        "game {[01*^],[v*]|[0*^]}",
        "game {[0-2]|{[0-2]|-[0-2]}}",
        "game -[13]/4[^v]*[0-3]",
        "game {|[0*]}",
        "game *[0-4]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    /// The easiest come first, and each level allows two more.
    const OPTIONS: [&str; 13] = [
        "0", "1", "-1", "1/2", "-1/2", "2", "-2", "*", "^", "v", "{1|-1}", "{2|0}", "{0|-2}",
    ];

    let level = level as usize;
    let allowed = &OPTIONS[..(5 + 2 * level).min(OPTIONS.len())];
    let left = random.choose_multiple(allowed.iter().copied(), 2);
    let right = random.choose_multiple(allowed.iter().copied(), 1 + level / 2 % 2);
    format!("game {{{}|{}}}", left.join(","), right.join(","))
}

/// The bytes of a part without the digits of a long number. Its options are shared.
const BASE_FOOTPRINT: usize = 120;

/// A game as it is written. Trees that are equal in value but differ in form are not equal.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Tree {
    /// It has the options of its canonical form.
    Named(NumberUpStar),
    Braces(Arc<Braces>),
}

/// A game that is given by its options.
#[derive(Debug, PartialEq, Eq)]
struct Braces {
    /// The hash of `options`, so that hashing a tree need not walk it.
    fingerprint: u64,
    /// How deep the braces go, counting these.
    depth: usize,
    /// How many names and pairs of braces it is written with, counting this pair.
    size: usize,
    /// Left's and then Right's, as they were written, and so perhaps with repeats.
    options: [Vec<Tree>; 2],
}

impl Hash for Tree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Named(nus) => nus.hash(state),
            Self::Braces(braces) => braces.fingerprint.hash(state),
        }
    }
}

impl Tree {
    /// The game in which Left has the first list of options, and Right the second.
    fn of_options(options: [Vec<Self>; 2]) -> Self {
        let mut depth = 1;
        let mut size = 1;
        for option in options.iter().flatten() {
            depth = usize::max(depth, option.depth() + 1);
            size += option.size();
        }
        Self::Braces(Arc::new(Braces {
            fingerprint: FxBuildHasher.hash_one(&options),
            depth,
            size,
            options,
        }))
    }

    fn depth(&self) -> usize {
        match self {
            Self::Named(_) => 0,
            Self::Braces(braces) => braces.depth,
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::Named(_) => 1,
            Self::Braces(braces) => braces.size,
        }
    }

    /// Each of `player`'s options once. A large nimber has too many to collect.
    fn options_of(&self, player: Player) -> Box<dyn Iterator<Item = Self> + '_> {
        match self {
            Self::Named(nus) => Box::new(nus.options(player).map(Self::Named)),
            Self::Braces(braces) => {
                let mut seen = FxHashSet::default();
                let written = braces.options[player as usize].iter();
                Box::new(written.filter(move |option| seen.insert(*option)).cloned())
            }
        }
    }

    /// The negative: the same game with the players' roles exchanged throughout.
    fn mirrored(&self) -> Self {
        match self {
            Self::Named(nus) => Self::Named(nus.negative()),
            Self::Braces(braces) => {
                let [left, right] = &braces.options;
                Self::of_options([Self::all_mirrored(right), Self::all_mirrored(left)])
            }
        }
    }

    fn all_mirrored(trees: &[Self]) -> Vec<Self> {
        trees.iter().map(Self::mirrored).collect()
    }

    fn text(&self, style: ValueStyle) -> String {
        match self {
            Self::Named(nus) => style.nus(nus),
            Self::Braces(braces) => {
                let texts = |options: &[Self]| -> Vec<String> {
                    options.iter().map(|option| option.text(style)).collect()
                };
                let [left, right] = &braces.options;
                style.braces(&[texts(left), texts(right)])
            }
        }
    }
}

impl Rules for Tree {
    fn head(&self) -> String {
        "game".to_owned()
    }

    fn body(&self) -> String {
        self.text(ValueStyle::Notation)
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-tree")
    }

    fn rule(&self) -> Msg {
        msg!("rule-tree")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        for option in self.options_of(player) {
            visitor.leave(option)?;
        }
        Ok(())
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        match self {
            Self::Named(nus) => BASE_FOOTPRINT + nus.number.heap_bytes(),
            Self::Braces(_) => BASE_FOOTPRINT,
        }
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            ..Abilities::NONE
        }
    }
}
