//! The Bash game: take 1 to m stones. Simplified Nim is m = 3, and capped Nim is several heaps.
//!
//! A heap of n plays like a Nim heap of n mod (m + 1), in normal and in misère play.

mod explain;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::common::heap::{Heap, HeapRule, adjusted, up_to};
use super::{Game, Sizes, random_heaps};
use crate::figure::stones::Grouping;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, Part};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static SIMPLE_NIM: Game = Game {
    id: "simple-nim",
    names: &[
        "simple-nim",
        "simplified-nim",
        "简化的 Nim",
        "简化 Nim",
        "简化的尼姆",
        "简化尼姆",
        "简单 Nim",
    ],
    read: read_simple_nim,
    example: "simple-nim 10",
    sizes: Some(Sizes::Numbers),
    exercise: simple_nim_exercise,
    #[cfg(test)]
    small: &["simple-nim _", "simple-nim 1_", "simple-nim _ _"],
};

pub static BASH: Game = Game {
    id: "bash",
    names: &["bash", "巴什"],
    read: read_bash,
    example: "bash(4) 21",
    sizes: Some(Sizes::Numbers),
    exercise: bash_exercise,
    #[cfg(test)]
    small: &["bash([1-5]) _", "bash([1-5]) 1_"],
};

pub static CAPPED_NIM: Game = Game {
    id: "capped-nim",
    names: &[],
    read: read_bash,
    example: "bash(3) 5 7 9",
    sizes: Some(Sizes::Numbers),
    exercise: capped_nim_exercise,
    #[cfg(test)]
    small: &["bash([1-4]) _ _", "bash([23]) [0-5] [0-5] [1-4]"],
};

fn simple_nim_exercise(random: &mut Rng, level: u32) -> String {
    let largest = [12, 20, 32, 56, 400, 9999][level as usize];
    let size = random.u32(3..=largest);
    format!("simple-nim {size}")
}

fn bash_exercise(random: &mut Rng, level: u32) -> String {
    let most = random.u32(2..=4 + level);
    let largest = [15, 24, 36, 56, 200, 999][level as usize];
    let size = random.u32(most + 1..=largest);
    format!("bash({most}) {size}")
}

fn capped_nim_exercise(random: &mut Rng, level: u32) -> String {
    let most = random.u32(2..=3 + level);
    let heaps = random_heaps(random, 2 + level.div_ceil(3), 8 + 2 * level);
    format!("bash({most}) {heaps}")
}

/// The rule of one Bash game. A part of the game is a `Heap<Bash>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bash {
    /// The most that a move may take, which is at least 1.
    most: BigUint,
    /// It is written as `simple-nim`, whose limit is fixed.
    is_simple: bool,
}

/// The heap of `size` stones from which a move takes 1 to `most`.
pub fn heap(most: BigUint, size: BigUint) -> Part {
    let rule = Bash {
        most,
        is_simple: false,
    };
    Part::new(Heap { rule, size })
}

/// Whether `part` is a heap of this game, under any of its names.
pub fn is_heap(part: &Part) -> bool {
    part.downcast::<Heap<Bash>>().is_some()
}

fn read_simple_nim(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let rule = Bash {
        most: BigUint::from(3u8),
        is_simple: true,
    };
    Heap::read(reader, &rule)
}

fn read_bash(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let rule = Bash {
        most: reader.parameter(NumberSize::Exact, BASH.example)?,
        is_simple: false,
    };
    Heap::read(reader, &rule)
}

impl HeapRule for Bash {
    const SIZE: NumberSize = NumberSize::Exact;

    fn head(&self) -> String {
        if self.is_simple {
            "simple-nim".to_owned()
        } else {
            format!("bash({})", self.most)
        }
    }

    fn title(&self, alone: bool) -> Msg {
        if self.is_simple {
            msg!("game-simple-nim")
        } else if alone {
            msg!("game-bash")
        } else {
            msg!("game-capped-nim")
        }
    }

    fn rule(&self) -> Msg {
        msg!("rule-bash", m = self.most)
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        up_to(size.min(&self.most), take)
    }

    fn forbids(&self, amount: &BigUint) -> Option<Msg> {
        (*amount > self.most).then(|| msg!("illegal-bash", m = self.most, n = amount))
    }

    fn grouping(&self, appearance: &Appearance) -> Option<Grouping> {
        Some(Grouping::Blocks {
            size: self.most.to_u32()?.checked_add(1)?,
            spare: appearance.spare_stones(),
        })
    }

    fn detail(&self) -> Option<Msg> {
        (!self.is_simple).then(|| msg!("detail-bash", m = self.most))
    }

    fn dial(&self) -> Option<Msg> {
        (!self.is_simple).then(|| msg!("dial-most", m = self.most))
    }

    fn adjusted(&self, up: bool) -> Option<Self> {
        Some(Self {
            most: adjusted(&self.most, up, 1)?,
            is_simple: false,
        })
    }

    fn theories(part: &Heap<Self>) -> Abilities<'_> {
        let period_fits_u64 = part.rule.most < BigUint::from(u64::MAX);
        Abilities {
            theorem: Some(part),
            impartial: Some(part),
            misere: Some(part),
            periodic: period_fits_u64.then_some(part),
            ..Abilities::NONE
        }
    }
}
