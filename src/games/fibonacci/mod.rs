//! Fibonacci Nim: take at most twice what was just taken; at first, anything but the whole heap.
//!
//! The mover wins just when the smallest term of the heap's Zeckendorf sum may be taken. Grundy
//! values are found by search.

mod board;
mod explain;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;

use super::{Game, Sizes};
use crate::math::Player;
use crate::notation::{LARGEST_MACHINE_NUMBER, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static FIBONACCI: Game = Game {
    id: "fibonacci",
    names: &["fibonacci", "fibonacci nim", "斐波那契", "斐波那契 Nim"],
    read,
    example: "fibonacci 20",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &[
        "fibonacci _",
        "fibonacci [12]_",
        "fibonacci _ max [0-4]",
        "fibonacci 1_ max [269]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let size = random.u32(5..=12 + 9 * level);
    let last_taken = random.u32(1..=2 + level);
    format!("fibonacci {size} max {}", 2 * last_taken)
}

/// A position of Fibonacci Nim: a heap, with the limit that the last move has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fibonacci {
    size: u64,
    /// The most that the next move may take. It may be more than `size`.
    most: u64,
}

impl Fibonacci {
    /// A heap before the first move, which may take anything but all of it.
    fn opening(size: u64) -> Self {
        Self {
            size,
            most: size.saturating_sub(1),
        }
    }

    fn after_taking(self, amount: u64) -> Part {
        Part::new(Self {
            size: self.size - amount,
            most: (2 * amount).min(LARGEST_MACHINE_NUMBER),
        })
    }

    /// The most that both the limit and the heap allow.
    fn largest_amount(self) -> u64 {
        self.most.min(self.size)
    }
}

/// Reads a size, and the limit if one is given: `20` or `20 max 4`.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let mut position = Fibonacci::opening(reader.machine_number()?);
    reader.eat(',');
    if reader.eat_name("max") || reader.eat_name("最多") {
        position.most = reader.machine_number()?;
    }
    Ok(vec![Part::new(position)])
}

impl Rules for Fibonacci {
    fn head(&self) -> String {
        "fibonacci".to_owned()
    }

    fn body(&self) -> String {
        if *self == Self::opening(self.size) {
            self.size.to_string()
        } else {
            format!("{} max {}", self.size, self.most)
        }
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-fibonacci")
    }

    fn rule(&self) -> Msg {
        msg!("rule-fibonacci")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        for amount in 1..=self.largest_amount() {
            visitor.offer(&[self.after_taking(amount)])?;
        }
        Ok(())
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            decomposable: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Fibonacci {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.size.into()]
    }

    fn number_name(&self, _index: usize) -> Option<Msg> {
        Some(msg!("axis-stones"))
    }
}

impl Resizable for Fibonacci {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self::opening(sizes[0].into())))
    }
}
