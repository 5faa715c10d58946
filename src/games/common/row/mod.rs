//! What games that take from a heap and break it share.
//!
//! The heap is thought of as a row, so that a move takes a run from it and leaves what is on either
//! side. Such a game implements [`RowRule`]. In return [`Row`] gives it its notation, its options
//! and its board.

mod board;
mod layout;

use std::fmt::Debug;
use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::drawing::Cosmetic;
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Numbered, Part, Resizable, Rules, Symmetric, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

/// Which cuts may be made in a row. A cut and its mirror image must be allowed alike. A value is
/// cloned into every position, so it should be cheap to clone.
pub trait RowRule: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// The game's name and parameters in the notation, such as `octal(0.07)`.
    fn head(&self) -> String;

    /// The game's name for people.
    fn title(&self) -> Msg;

    /// One sentence that says what a move is.
    fn rule(&self) -> Msg;

    /// The amounts to try on a row, in order and none above `size`; 0 is a bare split.
    fn amounts(&self, size: u64) -> impl Iterator<Item = u64>;

    /// Whether the cut is a legal move.
    fn allows(&self, cut: Cut) -> bool;

    /// The amounts that can leave two heaps.
    fn splitting_amounts(&self) -> &[u64];

    /// The theories that hold under this rule. Every row is `Numbered`, `Resizable` and
    /// `Symmetric` anyway.
    fn theories(part: &Row<Self>) -> Abilities<'_>;

    /// Whether the row is drawn as pins, each with a place of its own, and not as stones.
    fn has_pins(&self) -> bool {
        false
    }

    /// The rule's parameters in a few words.
    fn detail(&self) -> Option<Msg> {
        None
    }
}

/// A way to take from a row: `left` stay, the next `amount` go, and `right` stay. Any may be 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    pub left: u64,
    pub amount: u64,
    pub right: u64,
}

impl Cut {
    /// How many of the two sides are not empty.
    pub fn heaps_left(self) -> u32 {
        u32::from(self.left > 0) + u32::from(self.right > 0)
    }
}

/// One row of pins or stones under the rule `R`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row<R> {
    pub rule: R,
    pub size: u64,
    /// How many have been taken from the left end, so that the right ones are seen to go.
    taken_from_left: Cosmetic<u64>,
}

impl<R: RowRule> Row<R> {
    /// Reads one or more sizes, as a row each.
    pub fn read(reader: &mut Reader, rule: R) -> Parsed<Vec<Part>> {
        let sizes = reader.numbers(NumberSize::Machine)?;
        let rows = sizes.into_iter().map(|(_, size)| Self {
            rule: rule.clone(),
            size: size.to_u64().unwrap_or(0),
            taken_from_left: Cosmetic(0),
        });
        Ok(rows.map(Part::new).collect())
    }

    /// A row of `size` under the same rule.
    pub fn with(&self, size: u64) -> Part {
        Part::new(Self {
            size,
            ..self.clone()
        })
    }

    /// The option with these two sides. An empty side is dropped, but one row always remains.
    pub fn leaving(&self, left: u64, right: u64) -> Vec<Part> {
        if left == 0 || right == 0 {
            vec![self.with(left + right)]
        } else {
            vec![self.with(left), self.with(right)]
        }
    }

    /// The cut that takes `amount` after the first `left`, if it fits and the rule allows it.
    pub fn cut(&self, amount: u64, left: u64) -> Option<Cut> {
        let right = self.size.checked_sub(amount)?.checked_sub(left)?;
        let cut = Cut {
            left,
            amount,
            right,
        };
        self.rule.allows(cut).then_some(cut)
    }
}

impl<R: RowRule> Rules for Row<R> {
    fn head(&self) -> String {
        self.rule.head()
    }

    fn body(&self) -> String {
        self.size.to_string()
    }

    fn title(&self, _alone: bool) -> Msg {
        self.rule.title()
    }

    fn detail(&self) -> Option<Msg> {
        self.rule.detail()
    }

    fn rule(&self) -> Msg {
        self.rule.rule()
    }

    /// A split is offered once, with its shorter side first.
    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        for amount in self.rule.amounts(self.size) {
            let longest_left = if self.rule.splitting_amounts().contains(&amount) {
                (self.size - amount) / 2
            } else {
                0
            };
            for cut in (0..=longest_left).filter_map(|left| self.cut(amount, left)) {
                visitor.offer(&self.leaving(cut.left, cut.right))?;
            }
        }
        Ok(())
    }

    fn is_heap(&self) -> bool {
        true
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            numbered: Some(self),
            resizable: Some(self),
            symmetric: Some(self),
            ..R::theories(self)
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.rule == other.rule
    }
}

/// A cut in the very middle leaves two equal rows.
impl<R: RowRule> Symmetric for Row<R> {
    fn symmetric_option(&self) -> Option<Vec<Part>> {
        let amounts = self.rule.splitting_amounts().iter();
        amounts
            .filter_map(|&amount| self.cut(amount, self.size.checked_sub(amount)? / 2))
            .find(|cut| cut.left == cut.right && cut.left > 0)
            .map(|cut| self.leaving(cut.left, cut.right))
    }
}

impl<R: RowRule> Numbered for Row<R> {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.size.into()]
    }

    fn number_name(&self, _index: usize) -> Option<Msg> {
        self.rule.has_pins().then(|| msg!("axis-pins"))
    }
}

impl<R: RowRule> Resizable for Row<R> {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(self.with(sizes[0].into()))
    }
}
