//! Wythoff's game: take any amount from one of two heaps, or the same amount from both.
//!
//! The P-positions are known in both conventions, through the golden ratio φ. No formula is known
//! for the other Grundy values.

mod board;
mod charts;
mod chessboard;
mod explain;
mod heaps;
mod queen;
mod sweep;
mod theory;

use fastrand::Rng;
use num_bigint::BigUint;

use super::common::drawing::Cosmetic;
use super::common::heap::up_to;
use super::{Game, Sizes, random_heaps};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, View, Viewable, Visitor};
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
    /// The picture that its words speak of.
    view: Cosmetic<View>,
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let heaps: [BigUint; 2] = reader.exactly(NumberSize::Exact, WYTHOFF.example)?;
    let [first, second] = heaps;
    Ok(vec![Part::new(Wythoff::new(first, second))])
}

impl Wythoff {
    fn new(first: impl Into<BigUint>, second: impl Into<BigUint>) -> Self {
        Self {
            heaps: [first.into(), second.into()],
            view: Cosmetic(View::Heaps),
        }
    }

    /// Other heaps in the same view.
    fn with_heaps(&self, first: impl Into<BigUint>, second: impl Into<BigUint>) -> Self {
        Self::new(first, second).in_view(self.view.0)
    }

    fn in_view(self, view: View) -> Self {
        Self {
            view: Cosmetic(view),
            ..self
        }
    }

    /// The picture that is drawn for it, which is heaps if the queen is off the chessboard.
    fn shown_view(&self) -> View {
        if self.queen().is_some() {
            self.view.0
        } else {
            View::Heaps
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
        match self.shown_view() {
            View::Heaps => msg!("rule-wythoff"),
            View::Board => msg!("rule-queen"),
        }
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let [a, b] = &self.heaps;
        up_to(self.larger(), &mut |amount| {
            if amount <= *a {
                visitor.leave(self.with_heaps(a - &amount, b.clone()))?;
            }
            if amount <= *b {
                visitor.leave(self.with_heaps(a.clone(), b - &amount))?;
            }
            if amount <= *self.smaller() {
                visitor.leave(self.with_heaps(a - &amount, b - &amount))?;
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
            viewable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Wythoff {
    fn numbers(&self) -> Vec<BigUint> {
        self.heaps.to_vec()
    }

    fn number_name(&self, index: usize) -> Option<Msg> {
        number_names(self.shown_view()).into_iter().nth(index)
    }
}

impl Resizable for Wythoff {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let resized = Self::new(sizes[0], sizes[1]);
        Ok(Part::new(resized.in_view(self.shown_view())))
    }
}

impl Viewable for Wythoff {
    fn viewed(&self, view: View) -> Option<Part> {
        (self.view.0 != view).then(|| Part::new(self.clone().in_view(view)))
    }

    fn is_on_board(&self) -> bool {
        self.shown_view() == View::Board
    }
}

/// What the two numbers are called, on an axis or a dial.
fn number_names(view: View) -> [Msg; 2] {
    match view {
        View::Heaps => [1u8, 2].map(|n| msg!("name-heap", n).capital()),
        View::Board => [msg!("axis-column"), msg!("axis-row")],
    }
}
