//! Euclid's game: subtract a multiple of the smaller number from the larger, until one is 0.
//!
//! The mover wins just when the larger is a multiple of the smaller, or more than φ times it.
//! Grundy values follow the steps of Euclid's algorithm, and the game is tame.

mod board;
mod explain;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Game, Sizes};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static EUCLID: Game = Game {
    id: "euclid",
    names: &["euclid", "欧几里得", "欧几里德"],
    read,
    example: "euclid 34 12",
    sizes: Some(Sizes::Pair),
    exercise,
    #[cfg(test)]
    small: &["euclid _ _", "euclid [12]_ [5-8]"],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let largest = 12 + 8 * level;
    let first = random.u32(5..=largest);
    let second = random.u32(5..=largest);
    format!("euclid {first} {second}")
}

/// A position of Euclid's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Euclid {
    /// The two numbers, in the order in which they are written.
    pair: [u64; 2],
}

impl Euclid {
    fn smaller(self) -> u64 {
        self.pair[0].min(self.pair[1])
    }

    fn larger(self) -> u64 {
        self.pair[0].max(self.pair[1])
    }

    /// How often the smaller number can be subtracted, which is the number of moves: 0 at the end.
    fn quotient(self) -> u64 {
        self.larger().checked_div(self.smaller()).unwrap_or(0)
    }

    /// What is left of the larger number after the last of those moves.
    fn remainder(self) -> u64 {
        self.larger() - self.quotient() * self.smaller()
    }

    /// The position after the smaller number is subtracted so many times. Of two equal numbers, the
    /// second is the one that shrinks.
    fn after_subtracting(self, times: u64) -> Self {
        let [first, second] = self.pair;
        let pair = if first > second {
            [first - times * second, second]
        } else {
            [first, second - times * first]
        };
        Self { pair }
    }
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let numbers: [BigUint; 2] = reader.exactly(NumberSize::Machine, EUCLID.example)?;
    let pair = numbers.map(|number| number.to_u64().unwrap_or(0));
    Ok(vec![Part::new(Euclid { pair })])
}

impl Rules for Euclid {
    fn head(&self) -> String {
        "euclid".to_owned()
    }

    fn body(&self) -> String {
        format!("{} {}", self.pair[0], self.pair[1])
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-euclid")
    }

    fn rule(&self) -> Msg {
        msg!("rule-euclid")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        for times in 1..=self.quotient() {
            visitor.leave(self.after_subtracting(times))?;
        }
        Ok(())
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            misere: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Euclid {
    fn numbers(&self) -> Vec<BigUint> {
        self.pair.map(BigUint::from).into()
    }
}

impl Resizable for Euclid {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let pair = [u64::from(sizes[0]), u64::from(sizes[1])];
        Ok(Part::new(Self { pair }))
    }
}
