//! The games, their registry and their notation. Nothing outside this module knows a game by name.

mod bash;
mod chomp;
mod clobber;
mod coins;
mod common;
mod cram;
mod custom;
mod divisor;
mod domineering;
mod euclid;
mod fibonacci;
mod graph;
mod hackenbush;
mod lasker;
mod moore;
mod nim;
mod octal;
mod parse;
mod staircase;
mod subtraction;
#[cfg(test)]
pub mod tests;
mod toads;
mod tree;
mod wythoff;

pub use custom::{EXAMPLES, Scripts, head as rule_head, read_name as read_rule_name};
use fastrand::Rng;
pub use parse::{
    eat_convention, eat_rule, game_alone, parse, parse_number, parse_position_or_value, parse_with,
    parse_within, sizes_of_last_game, split_head,
};
pub use tree::{canonical_answer, canonical_text};

use crate::notation::{Parsed, Reader};
use crate::rules::{Part, Position};
use crate::text::Msg;

pub struct Game {
    /// Stable: practice is stored under it.
    pub id: &'static str,
    /// What the notation accepts, the printed name first. A variant of another game has none.
    pub names: &'static [&'static str],
    read: fn(&mut Reader) -> Parsed<Vec<Part>>,
    /// What the sandbox opens.
    pub example: &'static str,
    /// The sizes by which its positions are tabulated. A game that has any is `Resizable`.
    pub sizes: Option<Sizes>,
    /// A random position, harder as the level goes from 0 to `HARDEST`.
    pub exercise: fn(&mut Rng, u32) -> String,
    /// Small positions for the registry's test: `_` is a small number, and `[ab]` is any one of those characters.
    #[cfg(test)]
    small: &'static [&'static str],
}

/// The sizes that pick out one position of a game, once its rule is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// Its numbers, of which one is enough: `kayles 10`.
    Numbers,
    /// Exactly two numbers: `wythoff 3 5`.
    Pair,
    /// A height and a width: `cram 3x4`.
    Rectangle,
    /// The place of the only coin that shows heads: `turtles TTH`.
    Coins,
}

pub const HARDEST: u32 = 5;
/// What the Tables view opens with.
pub const FIRST_TABLE: &str = "kayles";

pub static REGISTRY: &[&Game] = &[
    &bash::SIMPLE_NIM,
    &bash::BASH,
    &divisor::DIVISOR,
    &nim::NIM,
    &bash::CAPPED_NIM,
    &wythoff::WYTHOFF,
    &subtraction::SUBTRACT,
    &octal::KAYLES,
    &octal::DAWSON,
    &octal::OCTAL,
    &octal::GRUNDY,
    &lasker::LASKER,
    &staircase::STAIRCASE,
    &coins::TURTLES,
    &coins::MOCK_TURTLES,
    &coins::RULER,
    &moore::MOORE,
    &fibonacci::FIBONACCI,
    &euclid::EUCLID,
    &chomp::CHOMP,
    &graph::GRAPH,
    &hackenbush::GREEN,
    &cram::CRAM,
    &domineering::DOMINEERING,
    &hackenbush::HACKENBUSH,
    &toads::TOADS,
    &clobber::CLOBBER,
    &tree::TREE,
];

/// Games that the notation knows by a name of their own, but that are printed, and listed, as one of those above.
static ALIASES: &[&Game] = &[&octal::DAWSONS_KAYLES];

/// The position to fall back on where one is needed and none was given.
pub fn first_position() -> Position {
    Position {
        convention: crate::rules::Convention::Normal,
        parts: [3u8, 4, 5].map(|size| nim::heap(size.into())).to_vec(),
    }
}

impl Game {
    pub fn example(&self) -> Position {
        parse(self.example).unwrap_or_else(|_| first_position())
    }

    pub fn title(&self) -> Msg {
        self.example().title()
    }
}

/// `count` random numbers from 1 to `most`, as text.
fn random_heaps(random: &mut Rng, count: u32, most: u32) -> String {
    (0..count)
        .map(|_| random.u32(1..=most).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
