//! What the registry knows of a game, before there is any position of it.

use fastrand::Rng;

use super::parse;
use crate::notation::{Parsed, Reader};
use crate::rules::{Part, Position};
use crate::text::Msg;

/// The level of the hardest exercises. The easiest is 0.
pub const HARDEST: u32 = 5;

/// A game's entry in the registry.
pub struct Game {
    /// Practice is stored under it, so it must never change.
    pub id: &'static str,
    /// What the notation accepts, the printed name first. A variant of another game has none. No
    /// name may start with `v`, which is down in a value.
    pub names: &'static [&'static str],
    /// Reads what follows the name. `Reader::numbers` charges the budget for heaps; any other long
    /// input must be charged with `Reader::charge`.
    pub(super) read: fn(&mut Reader) -> Parsed<Vec<Part>>,
    /// In the notation: what the sandbox opens, and what an error gives as an example.
    pub example: &'static str,
    /// The sizes by which its positions are tabulated. A game that has any is `Resizable`.
    pub sizes: Option<Sizes>,
    /// A random position in the notation, for a level from 0 to `HARDEST`. Both outcomes must be
    /// common. A worksheet is printed again by its seed, so its draws must never change.
    pub exercise: fn(&mut Rng, u32) -> String,
    /// Positions that are small enough for plain minimax. `_` stands for any digit, and `[1-4]` or
    /// `[BR]` for any one of those characters.
    #[cfg(test)]
    pub(super) small: &'static [&'static str],
}

/// The sizes that pick out one position of a game, once its rule is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// Its numbers, of which one is enough: `kayles 10`.
    Numbers,
    /// Exactly two numbers: `wythoff 3 5`.
    Pair,
    /// So many numbers, under a script.
    Several(usize),
    /// A height and a width: `cram 3x4`.
    Rectangle,
    /// The place of the only coin that shows heads: `turtles TTH`.
    Coins,
}

impl Game {
    /// An error is a fault of the entry, which the tests of the registry rule out.
    pub fn example(&self) -> Parsed<Position> {
        parse(self.example)
    }

    pub fn title(&self) -> Msg {
        match self.example() {
            Ok(example) => example.title(),
            Err(error) => error.message,
        }
    }
}

/// `count` random numbers from 1 to `most`, with spaces between them.
pub fn random_heaps(random: &mut Rng, count: u32, most: u32) -> String {
    let heaps: Vec<_> = (0..count)
        .map(|_| random.u32(1..=most).to_string())
        .collect();
    heaps.join(" ")
}
