//! Subtraction games: take one of the listed amounts from a heap.
//!
//! The Grundy values have no general formula, but they always become periodic: each depends only on
//! a window of those before it, and there are only finitely many such windows. So they are worked
//! out heap by heap until a period is proved, after which a heap of any size is valued at once.
//! A set of the form {d, 2d, …, md} needs no table, because it makes the Bash game.

mod theory;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::common::heap::{Heap, HeapRule};
use super::common::sequence::{GrundySequence, TakeAndBreak};
use super::{Game, Sizes, random_heaps};
use crate::figure::stones::Grouping;
use crate::notation::{ErrorCode, NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, Part};
use crate::text::{Msg, abridge, msg};
use crate::work::Flow;

pub static SUBTRACT: Game = Game {
    id: "subtract",
    names: &["subtract", "subtraction", "减法"],
    read,
    example: "subtract(1,3,4) 10",
    sizes: Some(Sizes::Numbers),
    exercise,
    #[cfg(test)]
    small: &[
        "subtract([12],[34],7) _",
        "subtract(2,4,7) 1_",
        "subtract(2,3) _ [1-6]",
        "subtract(1,2,3) _",
        "subtract(2,4) 1_",
        "subtract([23]) _ [2-5]",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    let sets = match level {
        0..=2 => ["1,3,4", "1,2,4", "2,3"],
        _ => ["2,4,7", "1,4,5", "2,5,6"],
    };
    let set = sets[usize::from(random.u8(..3))];
    let heaps = random_heaps(random, 1 + level / 4, 12 + 3 * level);
    format!("subtract({set}) {heaps}")
}

/// The rule of one subtraction game. A part of the game is a `Heap<Subtraction>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Subtraction {
    /// The Grundy values found so far, which all the rule's heaps share. It holds the amounts too.
    sequence: GrundySequence,
    /// d, if the set is {d, 2d, …, md}.
    bundle: Option<u64>,
}

impl Subtraction {
    /// The amounts may come in any order, and more than once.
    fn new(mut amounts: Vec<u64>) -> Self {
        amounts.sort_unstable();
        amounts.dedup();
        Self {
            bundle: bundle_of(&amounts),
            sequence: GrundySequence::new(TakeAndBreak::subtraction(amounts)),
        }
    }

    /// The subtraction set: the amounts that may be taken, the smallest first.
    fn set(&self) -> &[u64] {
        &self.sequence.takes().to_one
    }

    /// The set, cut short enough to stand in a sentence.
    fn abridged_set(&self) -> String {
        const MOST_AMOUNTS: usize = 40;
        const MOST_CHARACTERS: usize = 60;

        let first_amounts = self.set().iter().take(MOST_AMOUNTS);
        let texts: Vec<String> = first_amounts.map(u64::to_string).collect();
        abridge(&texts.join(", "), MOST_CHARACTERS)
    }
}

/// The first of `amounts`, which are in order, if each of the others is that much more than the one
/// before.
fn bundle_of(amounts: &[u64]) -> Option<u64> {
    let bundle = *amounts.first()?;
    let mut gaps = amounts.windows(2).map(|pair| pair[1] - pair[0]);
    gaps.all(|gap| gap == bundle).then_some(bundle)
}

/// Reads what follows the game's name: the set as `(1,3,4)` or `{1,3,4}`, and then the heaps.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let closing = if reader.eat('{') {
        '}'
    } else {
        reader.open_parameters(SUBTRACT.example)?;
        ')'
    };
    let amounts = read_amounts(reader)?;
    reader.expect(closing)?;
    Heap::read(reader, &Subtraction::new(amounts))
}

/// Reads the numbers between the brackets, none of which may be 0.
fn read_amounts(reader: &mut Reader) -> Parsed<Vec<u64>> {
    let mut amounts = Vec::new();
    for (at, number) in reader.numbers(NumberSize::Machine)? {
        let Some(amount @ 1..) = number.to_u64() else {
            let message = msg!("parameter-zero", example = SUBTRACT.example);
            return Err(reader.error(at, ErrorCode::BadParameter, message));
        };
        amounts.push(amount);
    }
    Ok(amounts)
}

impl HeapRule for Subtraction {
    const SIZE: NumberSize = NumberSize::Machine;

    fn head(&self) -> String {
        let amounts: Vec<String> = self.set().iter().map(u64::to_string).collect();
        format!("subtract({})", amounts.join(","))
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-subtract")
    }

    fn detail(&self) -> Option<Msg> {
        Some(Msg::Raw(self.abridged_set()))
    }

    fn rule(&self) -> Msg {
        msg!("rule-subtract", amounts = self.abridged_set())
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        for &amount in self.set() {
            let amount = BigUint::from(amount);
            if amount > *size {
                break;
            }
            take(amount)?;
        }
        Ok(())
    }

    fn forbids(&self, amount: &BigUint) -> Option<Msg> {
        match amount.to_u64() {
            Some(amount) if self.set().binary_search(&amount).is_ok() => None,
            _ => Some(self.rule()),
        }
    }

    fn grouping(&self, _: &Appearance) -> Option<Grouping> {
        None
    }

    fn theories(part: &Heap<Self>) -> Abilities<'_> {
        let is_bash = part.rule.bundle.is_some();
        Abilities {
            theorem: is_bash.then_some(part),
            impartial: Some(part),
            misere: is_bash.then_some(part),
            periodic: Some(part),
            ..Abilities::NONE
        }
    }
}
