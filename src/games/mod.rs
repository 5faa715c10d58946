//! The games, a file or a folder each, and their registry. Menus, practice, worksheets and the
//! tests all go through [`REGISTRY`]. Elsewhere a game is named only to write its notation, as the
//! readings of a paste do.
//!
//! Six modules here are no games: `entry` says what the registry holds, `gallery` groups it for
//! choosing from, `parse` reads a whole position, `disguise` knows one game in another, `riddles`
//! makes up such disguises for practice, and `common` is what several games share.
//! `docs/adding-a-game.md` is the guide.

mod bash;
mod chomp;
mod clobber;
mod coins;
mod common;
mod cram;
mod custom;
mod difficulty;
mod disguise;
mod divisor;
mod domineering;
mod entry;
mod euclid;
mod fibonacci;
pub mod gallery;
mod graph;
mod hackenbush;
mod lasker;
mod moore;
mod nim;
mod octal;
mod parse;
pub mod riddles;
mod sliding;
mod staircase;
mod subtraction;
#[cfg(test)]
pub mod tests;
mod toads;
mod tree;
mod wythoff;

pub use common::terms::{MOST_TERMS, first_few, in_binary, xor_of};
pub use custom::{
    EXAMPLES, Scripts, eat_constant, example_rule, example_title, head as rule_head,
    read_name as read_rule_name,
};
pub use difficulty::{FIRST_GAMES, NEXT_GAMES};
pub use disguise::explain_disguise;
use entry::random_heaps;
pub use entry::{Game, HARDEST, Sizes};
pub use parse::{
    eat_convention, eat_rule, parse, parse_ends, parse_game_alone, parse_number,
    parse_position_or_value, parse_with, parse_within, sizes_of_last_game, split_head,
};
pub use tree::{canonical_answer, canonical_text};

use crate::rules::Position;

/// Every game, in the order in which the worksheet form offers them.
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
    &sliding::NIMBLE,
    &sliding::SILVER_DOLLAR,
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

/// Games that the notation knows by a name of their own, but that are printed, and listed, as one
/// of those above.
static ALIASES: &[&Game] = &[&octal::DAWSONS_KAYLES];

/// The games that the first release lacks.
static LATER_GAMES: &[&Game] = &[&sliding::NIMBLE, &sliding::SILVER_DOLLAR];

/// Whether a part of `position` is of a game that the first release lacks.
pub fn has_later_game(position: &Position) -> bool {
    let titles: Vec<_> = LATER_GAMES.iter().map(|game| game.title()).collect();
    position
        .parts
        .iter()
        .any(|part| titles.contains(&part.title(true)))
}

/// The same for text that need not be a whole position, such as a game without its numbers.
pub fn names_later_game(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut names = LATER_GAMES.iter().flat_map(|game| game.names);
    names.any(|name| text.contains(name))
}

/// What the Tables screen opens with.
pub const FIRST_TABLE: &str = "kayles";

/// What the sandbox opens with.
pub fn first_position() -> Position {
    let heaps = [3u8, 4, 5].map(|size| nim::heap(size.into()));
    Position::normal(heaps.to_vec())
}
