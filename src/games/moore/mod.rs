//! Moore's Nim: take any amounts from at least one and at most k heaps.
//!
//! Moore's theorem gives the outcome in normal play, from the heaps in binary. Grundy values and
//! misère play are left to the search.

mod board;
mod explain;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Game, Sizes, random_heaps};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static MOORE: Game = Game {
    id: "moore",
    names: &["moore", "moore's nim", "摩尔", "摩尔 Nim"],
    read,
    example: "moore(2) 3 5 6",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &[
        "moore([12]) [0-3] [0-3] [1-4]",
        "moore([23]) 1 [012] [12] [13]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let heaps = random_heaps(random, 3 + level / 3, 4 + level / 2);
    format!("moore(2) {heaps}")
}

/// The board shows at most this many binary columns: the lowest ones.
const MOST_COLUMNS_DRAWN: u32 = 10;
/// Copying this many heaps costs one unit of work.
const HEAPS_PER_WORK: u64 = 4;
/// The bytes of a part without its heaps.
const BASE_FOOTPRINT: usize = 80;

/// All the heaps of one game. They are one part, since a move may take from several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Moore {
    /// The most heaps that one move may take from. It is at least 1, and below 2^63.
    k: u64,
    heaps: Vec<u64>,
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let parameter = reader.parameter(NumberSize::Machine, MOORE.example)?;
    let k = parameter.to_u64().unwrap_or(1);
    let numbers = reader.numbers(NumberSize::Machine)?;
    let heaps = numbers
        .into_iter()
        .filter_map(|(_, number)| number.to_u64())
        .collect();
    Ok(vec![Part::new(Moore { k, heaps })])
}

impl Moore {
    fn with_heaps(&self, heaps: Vec<u64>) -> Part {
        Part::new(Self { k: self.k, heaps })
    }

    fn k_in_symbols(&self) -> Msg {
        Msg::Raw(format!("k = {}", self.k))
    }
}

impl Rules for Moore {
    fn head(&self) -> String {
        format!("moore({})", self.k)
    }

    fn body(&self) -> String {
        let sizes: Vec<String> = self.heaps.iter().map(u64::to_string).collect();
        sizes.join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-moore")
    }

    fn detail(&self) -> Option<Msg> {
        Some(self.k_in_symbols())
    }

    fn rule(&self) -> Msg {
        msg!("rule-moore", k = self.k)
    }

    /// The heaps count down like an odometer, the first running fastest. A heap that is empty, or
    /// would be one too many to change, is restored and carries into the next. So every reading
    /// with at most k heaps changed comes once, and no other comes at all.
    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let mut sizes = self.heaps.clone();
        let mut changed_heaps = 0;
        let mut heap = 0;
        while heap < sizes.len() {
            let is_changed = sizes[heap] < self.heaps[heap];
            if sizes[heap] > 0 && (is_changed || changed_heaps < self.k) {
                sizes[heap] -= 1;
                changed_heaps += u64::from(!is_changed);
                heap = 0;
                visitor.budget.spend(sizes.len() as u64 / HEAPS_PER_WORK)?;
                visitor.offer(&[self.with_heaps(sizes.clone())])?;
            } else {
                sizes[heap] = self.heaps[heap];
                changed_heaps -= u64::from(is_changed);
                heap += 1;
            }
        }
        Ok(())
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + size_of::<u64>() * self.heaps.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            theorem: Some(self),
            impartial: Some(self),
            decomposable: Some(self),
            selectable: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.k == other.k
    }
}

impl Numbered for Moore {
    fn numbers(&self) -> Vec<BigUint> {
        self.heaps.iter().map(|&size| size.into()).collect()
    }

    fn number_name(&self, index: usize) -> Option<Msg> {
        Some(msg!("name-heap", n = index + 1).capital())
    }
}

impl Resizable for Moore {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(self.with_heaps(sizes.iter().map(|&size| size.into()).collect()))
    }
}
