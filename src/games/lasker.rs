//! Lasker's Nim: take any amount from a heap, or split it in two.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::row::{Row, RowRule};
use crate::explanation::Reason;
use crate::figure::Spot;
use crate::games::Sizes;
use crate::rules::{Abilities, Decomposable, ImpartialTheory, Part, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static LASKER: Game = Game {
    id: "lasker",
    names: &["lasker", "lasker's nim", "lasker nim", "拉斯克"],
    read: |reader| Row::read(reader, Lasker),
    example: "lasker 7 2",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "lasker {}",
            super::random_heaps(random, 2 + level / 3, 6 + 2 * level)
        )
    },
    #[cfg(test)]
    small: &["lasker [0-8]", "lasker [1-4] [1-4]"],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lasker;

/// Swaps 3 with 4, 7 with 8, and so on; so it is its own inverse.
fn value(size: u64) -> u64 {
    match size % 4 {
        0 => size.saturating_sub(1),
        3 => size.saturating_add(1),
        _ => size,
    }
}

impl RowRule for Lasker {
    fn head(&self) -> String {
        "lasker".to_owned()
    }

    fn title(&self) -> Msg {
        msg!("game-lasker")
    }

    fn rule(&self) -> Msg {
        msg!("rule-lasker")
    }

    fn amounts(&self, size: u64) -> impl Iterator<Item = u64> {
        0..=size
    }

    fn allows(&self, amount: u64, left: u64, right: u64) -> bool {
        (amount == 0) == (left > 0 && right > 0)
    }

    fn splitting(&self) -> &[u64] {
        &[0]
    }

    fn theories(part: &Row<Self>) -> Abilities<'_> {
        Abilities {
            impartial: Some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

impl ImpartialTheory for Row<Lasker> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(value(self.size).into()))
    }

    fn options_with_grundy(&self, wanted: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let Some(wanted) = wanted.to_u64() else {
            return Some(Ok(()));
        };
        let mut offer = || {
            if value(wanted) < self.size {
                visitor.offer(&[self.with(value(wanted))])?;
            }
            // Two values with XOR 0 come from equal heaps.
            let half = self.size / 2;
            for left in if wanted == 0 { half.max(1) } else { 1 }..=half {
                visitor.budget.spend(1)?;
                if value(left) ^ value(self.size - left) == wanted {
                    visitor.offer(&self.leaving(left, self.size - left))?;
                }
            }
            Ok(())
        };
        Some(offer())
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        (self.size > 0).then(|| {
            Reason::at(
                msg!("lasker-worth", n = self.size, r = self.size % 4, value),
                [Spot::Row(0)],
            )
        })
    }
}

impl Decomposable for Row<Lasker> {
    fn pieces(&self) -> Option<Vec<Part>> {
        (self.size == 0).then(Vec::new)
    }
}
