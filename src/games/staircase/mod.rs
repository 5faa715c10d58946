//! Staircase Nim: move any amount one stair down. Stones that leave the first stair leave the game.
//!
//! It is Nim on the odd stairs. People count stairs from 1, so those have the even indices.

mod board;
mod explain;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Game, Sizes, random_heaps};
use crate::math::Player;
use crate::notation::{ErrorCode, LARGEST_MACHINE_NUMBER, NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static STAIRCASE: Game = Game {
    id: "staircase",
    names: &["staircase", "staircase nim", "阶梯", "阶梯 Nim", "阶梯尼姆"],
    read,
    example: "staircase 2 3 1 2 4",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &[
        "staircase [0-3] [0-2] [0-2]",
        "staircase [01] [01] [01] [01]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let stairs = random_heaps(random, 3 + level.div_ceil(2), 3 + level / 2);
    format!("staircase {stairs}")
}

const MOST_STAIRS_DRAWN: usize = 16;
/// The usual limit on a typed number.
const MOST_STONES_PER_STAIR: u128 = LARGEST_MACHINE_NUMBER as u128;
/// Copying this many stairs costs one unit of work.
const STAIRS_PER_WORK: u64 = 16;
/// The bytes of a part without its stairs.
const BASE_FOOTPRINT: usize = 64;

/// A whole staircase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Staircase {
    /// The stones on each stair, from the lowest. They pile up, so a count may outgrow the numbers
    /// that were typed.
    stairs: Vec<u128>,
}

/// What a move leaves must read back, so a stair may pass the usual limit by what the stairs above
/// it fall short.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let numbers = reader.numbers(NumberSize::Exact)?;
    let mut stairs = Vec::new();
    let mut room = 0;
    for (at, number) in numbers.into_iter().rev() {
        room += MOST_STONES_PER_STAIR;
        let Some(stones) = number.to_u128().filter(|&stones| stones <= room) else {
            let cause = msg!("number-past-machine", found = reader.word_at(at));
            return Err(reader.error(at, ErrorCode::Limit, cause));
        };
        room -= stones;
        stairs.push(stones);
    }
    stairs.reverse();
    Ok(vec![Part::new(Staircase { stairs })])
}

impl Staircase {
    /// The staircase after `amount` stones go down from `stair`, which must have that many.
    fn after_move(&self, stair: usize, amount: u128) -> Self {
        let mut stairs = self.stairs.clone();
        stairs[stair] -= amount;
        if stair > 0 {
            stairs[stair - 1] += amount;
        }
        Self { stairs }
    }
}

impl Rules for Staircase {
    fn head(&self) -> String {
        "staircase".to_owned()
    }

    fn body(&self) -> String {
        let counts: Vec<String> = self.stairs.iter().map(u128::to_string).collect();
        counts.join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-staircase")
    }

    fn rule(&self) -> Msg {
        msg!("rule-staircase")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let work_per_option = self.stairs.len() as u64 / STAIRS_PER_WORK;
        for (stair, &stones) in self.stairs.iter().enumerate() {
            for amount in 1..=stones {
                visitor.budget.spend(work_per_option)?;
                visitor.leave(self.after_move(stair, amount))?;
            }
        }
        Ok(())
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + size_of::<u128>() * self.stairs.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Staircase {
    fn numbers(&self) -> Vec<BigUint> {
        self.stairs.iter().map(|&stones| stones.into()).collect()
    }

    fn number_name(&self, index: usize) -> Option<Msg> {
        Some(msg!("stair", n = index + 1).capital())
    }
}

impl Resizable for Staircase {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let stairs = sizes.iter().map(|&size| size.into()).collect();
        Ok(Part::new(Self { stairs }))
    }
}
