//! Wythoff's game: take any amount from one of two heaps, or the same amount from both.
//!
//! The P-positions are known in both conventions, through the golden ratio φ. No formula is known
//! for the other Grundy values.

mod board;
mod charts;
mod chessboard;
mod explain;
mod heaps;
mod sweep;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;

use super::common::heap::up_to;
use super::{Game, Sizes, random_heaps};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static WYTHOFF: Game = Game {
    id: "wythoff",
    names: &["wythoff", "威佐夫", "威索夫"],
    read,
    example: "wythoff 9 7",
    sizes: Some(Sizes::Pair),
    exercise,
    #[cfg(test)]
    small: &["wythoff _ _", "wythoff 1[0-5] _"],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let largest = [7, 10, 13, 18, 28, 58][level as usize];
    format!("wythoff {}", random_heaps(random, 2, largest))
}

/// The bytes of a part, apart from the digits of its numbers.
const BASE_FOOTPRINT: usize = 128;

/// Two heaps. They are also the coordinates of a queen that moves towards a chessboard's corner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Wythoff {
    /// In the order in which they are written.
    heaps: [BigUint; 2],
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let heaps = reader.exactly(NumberSize::Exact, WYTHOFF.example)?;
    Ok(vec![Part::new(Wythoff { heaps })])
}

impl Wythoff {
    fn new(first: impl Into<BigUint>, second: impl Into<BigUint>) -> Self {
        Self {
            heaps: [first.into(), second.into()],
        }
    }

    fn smaller(&self) -> &BigUint {
        let [a, b] = &self.heaps;
        a.min(b)
    }

    fn larger(&self) -> &BigUint {
        let [a, b] = &self.heaps;
        a.max(b)
    }

    fn difference(&self) -> BigUint {
        self.larger() - self.smaller()
    }

    /// Whether `other` is an option.
    fn can_reach(&self, other: &Self) -> bool {
        let [a, b] = &self.heaps;
        let [new_a, new_b] = &other.heaps;
        if new_a > a || new_b > b || self == other {
            return false;
        }
        new_a == a || new_b == b || a - new_a == b - new_b
    }
}

impl Rules for Wythoff {
    fn head(&self) -> String {
        "wythoff".to_owned()
    }

    fn body(&self) -> String {
        let [a, b] = &self.heaps;
        format!("{a} {b}")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-wythoff")
    }

    fn rule(&self) -> Msg {
        msg!("rule-wythoff")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let [a, b] = &self.heaps;
        up_to(self.larger(), &mut |amount| {
            if amount <= *a {
                visitor.leave(Self::new(a - &amount, b.clone()))?;
            }
            if amount <= *b {
                visitor.leave(Self::new(a.clone(), b - &amount))?;
            }
            if amount <= *self.smaller() {
                visitor.leave(Self::new(a - &amount, b - &amount))?;
            }
            Ok(())
        })
    }

    fn footprint(&self) -> usize {
        // Two numbers, at eight bits to the byte.
        BASE_FOOTPRINT + 2 * self.larger().bits() as usize / 8
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            misere: Some(self),
            decomposable: Some(self),
            charted: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Wythoff {
    fn numbers(&self) -> Vec<BigUint> {
        self.heaps.to_vec()
    }
}

impl Resizable for Wythoff {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self::new(sizes[0], sizes[1])))
    }
}
