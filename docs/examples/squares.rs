//! Subtract a Square: take a square number of stones. No formula for its values is known.

use num_bigint::BigUint;

use crate::figure::stones::Grouping;
use crate::games::common::heap::{Heap, HeapRule, up_to};
use crate::games::{Game, Sizes};
use crate::notation::NumberSize;
use crate::rules::{Abilities, Appearance};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static SQUARES: Game = Game {
    id: "squares",
    names: &["squares", "平方数"],
    read: |reader| Heap::read(reader, &Squares),
    example: "squares 18",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| format!("squares {}", random.u32(5..=16 + 4 * level)),
    #[cfg(test)]
    small: &["squares _", "squares _ [1-4]"],
};

/// The rule. A part of the game is a `Heap<Squares>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Squares;

impl HeapRule for Squares {
    const SIZE: NumberSize = NumberSize::Machine;

    fn head(&self) -> String {
        "squares".to_owned()
    }

    fn title(&self, _alone: bool) -> Msg {
        msg!("game-squares")
    }

    fn rule(&self) -> Msg {
        msg!("rule-squares")
    }

    fn amounts(&self, size: &BigUint, take: &mut dyn FnMut(BigUint) -> Flow) -> Flow {
        up_to(&size.sqrt(), &mut |root| take(root.pow(2)))
    }

    fn forbids(&self, amount: &BigUint) -> Option<Msg> {
        let is_square = amount.sqrt().pow(2) == *amount;
        if is_square { None } else { Some(self.rule()) }
    }

    fn grouping(&self, _: &Appearance) -> Option<Grouping> {
        None
    }

    fn theories(_: &Heap<Self>) -> Abilities<'_> {
        Abilities::NONE
    }
}
