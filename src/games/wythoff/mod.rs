//! Wythoff's game: take any amount from one heap, or the same amount from both.

mod board;
mod charts;
mod theory;
mod values;

use num_bigint::BigUint;

use super::Game;
use super::common::heap::up_to;
use crate::games::Sizes;
use crate::math::Player;
use crate::notation::NumberSize;
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static WYTHOFF: Game = Game {
    id: "wythoff",
    names: &["wythoff", "威佐夫", "威索夫"],
    read: |reader| {
        Ok(vec![Part::new(Wythoff(
            reader.exactly(NumberSize::Exact, WYTHOFF.example)?,
        ))])
    },
    example: "wythoff 9 7",
    sizes: Some(Sizes::Pair),
    exercise: |random, level| {
        format!(
            "wythoff {}",
            super::random_heaps(random, 2, [7, 10, 13, 18, 28, 58][level as usize])
        )
    },
    #[cfg(test)]
    small: &["wythoff _ _", "wythoff 1[0-5] _"],
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Wythoff([BigUint; 2]);

impl Wythoff {
    fn of(a: impl Into<BigUint>, b: impl Into<BigUint>) -> Self {
        Self([a.into(), b.into()])
    }

    fn smaller(&self) -> &BigUint {
        (&self.0[0]).min(&self.0[1])
    }

    fn larger(&self) -> &BigUint {
        (&self.0[0]).max(&self.0[1])
    }

    fn can_reach(&self, other: &Self) -> bool {
        let ([a, b], [c, d]) = (&self.0, &other.0);
        c <= a && d <= b && self != other && (a == c || b == d || a - c == b - d)
    }
}

impl Rules for Wythoff {
    fn head(&self) -> String {
        "wythoff".to_owned()
    }

    fn body(&self) -> String {
        format!("{} {}", self.0[0], self.0[1])
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-wythoff")
    }

    fn rule(&self) -> Msg {
        msg!("rule-wythoff")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let [a, b] = &self.0;
        up_to(self.larger(), &mut |amount| {
            if amount <= *a {
                visitor.leave(Self::of(a - &amount, b.clone()))?;
            }
            if amount <= *b {
                visitor.leave(Self::of(a.clone(), b - &amount))?;
            }
            if amount <= *self.smaller() {
                visitor.leave(Self::of(a - &amount, b - &amount))
            } else {
                Ok(())
            }
        })
    }

    fn footprint(&self) -> usize {
        128 + self.larger().bits() as usize / 4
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
        self.0.to_vec()
    }
}

impl Resizable for Wythoff {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self::of(sizes[0], sizes[1])))
    }
}
