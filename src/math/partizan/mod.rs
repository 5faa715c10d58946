//! Values of short partizan games. Each canonical form is stored once, so equal values have equal handles.

mod arithmetic;
mod canonical;
mod nus;
mod print;
mod search;
#[cfg(test)]
mod tests;
mod thermograph;

use std::any::{Any, TypeId};
use std::mem::take;
use std::ops::Range;

pub use canonical::List;
pub use nus::Nus;
pub use print::Style;
use rustc_hash::FxHashMap;
pub use search::Compact;
pub use thermograph::Thermograph;

use super::{Dyadic, Outcome, Player};
use crate::work::{Budget, Flow, Halt};

/// It has a meaning only in the `CanonicalStore` that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Canonical(u32);

struct Node {
    /// Left's and Right's.
    stops: [Dyadic; 2],
    nus: Option<Box<Nus>>,
    is_number: bool,
    /// Where Left's options start and Right's start and end. A `Nus` gets them only when they are needed.
    span: Option<[u32; 3]>,
    negative: Option<Canonical>,
    /// For each player, the last draft that it was compared with, doubled, plus the answer.
    against_draft: [u64; 2],
}

pub struct CanonicalStore<'a> {
    pub budget: &'a Budget,
    nodes: Vec<Node>,
    edges: Vec<Canonical>,
    named: FxHashMap<Nus, Canonical>,
    /// By options with none dominated, whether or not the form is canonical.
    forms: FxHashMap<Box<[Canonical]>, Canonical>,
    sums: FxHashMap<(Canonical, Canonical), Canonical>,
    ordinal_sums: FxHashMap<(Option<Player>, Canonical), Canonical>,
    /// A new comparison takes the slot of an old one, which keeps the table small and quick.
    comparisons: Vec<u64>,
    drafts: u64,
    /// A table of positions for each `Compact` game.
    positions: FxHashMap<TypeId, Box<dyn Any + Send>>,
    held: usize,
}

impl Drop for CanonicalStore<'_> {
    fn drop(&mut self) {
        self.budget.release(self.held);
        self.budget.discard((
            take(&mut self.nodes),
            take(&mut self.forms),
            take(&mut self.named),
            take(&mut self.positions),
        ));
    }
}

/// The share of a table's memory that one entry answers for, when the table has just doubled.
const fn entry<T>() -> usize {
    (size_of::<T>() + 1) * 7 / 2
}

impl<'a> CanonicalStore<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nodes: Vec::new(),
            edges: Vec::new(),
            named: FxHashMap::default(),
            forms: FxHashMap::default(),
            sums: FxHashMap::default(),
            ordinal_sums: FxHashMap::default(),
            comparisons: Vec::new(),
            drafts: 0,
            positions: FxHashMap::default(),
            held: 0,
        }
    }

    /// Holds memory until the store is dropped.
    pub fn hold(&mut self, bytes: usize) -> Flow {
        self.budget.hold(bytes).map(|()| self.held += bytes)
    }

    fn node(&self, value: Canonical) -> &Node {
        &self.nodes[value.0 as usize]
    }

    fn add(&mut self, stops: [Dyadic; 2], nus: Option<Box<Nus>>) -> Result<Canonical, Halt> {
        // The comparisons need the top bit.
        let value = Canonical(i32::try_from(self.nodes.len()).map_err(|_| Halt::Overflow)? as u32);
        self.hold(2 * size_of::<Node>() + stops[0].bytes())?;
        self.budget.spend(stops[0].bytes() as u64 / 16)?;
        if 8 * self.nodes.len() >= self.comparisons.len() && self.comparisons.len() < 1 << 23 {
            let slots = (4 * self.comparisons.len()).max(512);
            self.hold(8 * slots)?;
            self.comparisons = vec![0; slots];
        }
        let is_number = nus.as_ref().is_some_and(|nus| nus.is_number());
        self.nodes.push(Node {
            stops,
            nus,
            is_number,
            span: None,
            negative: None,
            against_draft: [0; 2],
        });
        Ok(value)
    }

    pub fn of_nus(&mut self, nus: impl Into<Nus>) -> Result<Canonical, Halt> {
        let nus = nus.into();
        if let Some(&value) = self.named.get(&nus) {
            return Ok(value);
        }
        self.hold(entry::<(Nus, Canonical)>() + size_of::<Nus>())?;
        let value = self.add(
            [nus.number.clone(), nus.number.clone()],
            Some(Box::new(nus.clone())),
        )?;
        self.named.insert(nus, value);
        Ok(value)
    }

    pub fn zero(&mut self) -> Result<Canonical, Halt> {
        self.of_nus(Dyadic::ZERO)
    }

    pub fn nus(&self, value: Canonical) -> Option<&Nus> {
        self.node(value).nus.as_deref()
    }

    pub fn number(&self, value: Canonical) -> Option<&Dyadic> {
        self.node(value)
            .is_number
            .then(|| &self.node(value).stops[0])
    }

    /// The numbers at which best play stops when Left starts, and when Right does.
    pub fn stops(&self, value: Canonical) -> &[Dyadic; 2] {
        &self.node(value).stops
    }

    fn attach(
        &mut self,
        value: Canonical,
        [left, right]: [&[Canonical]; 2],
    ) -> Result<[u32; 3], Halt> {
        self.hold(8 * (left.len() + right.len()))?;
        let end = u32::try_from(self.edges.len() + left.len() + right.len())
            .map_err(|_| Halt::Overflow)?;
        let span = [self.edges.len() as u32, end - right.len() as u32, end];
        self.edges.extend(left.iter().chain(right));
        Ok(*self.nodes[value.0 as usize].span.insert(span))
    }

    /// Where in `edges` the options are.
    #[inline]
    fn span(&mut self, value: Canonical, player: Player) -> Result<Range<usize>, Halt> {
        let span = self
            .node(value)
            .span
            .map_or_else(|| self.unfold(value), Ok)?;
        Ok(span[player as usize] as usize..span[player as usize + 1] as usize)
    }

    #[cold]
    fn unfold(&mut self, value: Canonical) -> Result<[u32; 3], Halt> {
        let (nus, mut sides) = (
            self.nus(value).cloned().ok_or(Halt::Crashed)?,
            [Vec::new(), Vec::new()],
        );
        let count = if nus.ups == 0 { nus.star } else { 0 };
        // Whatever needs the options of a nimber will need theirs too.
        self.budget.afford(count.saturating_mul(count))?;
        self.budget.spend(count)?;
        for player in Player::BOTH {
            sides[player as usize] = nus
                .options(player)
                .map(|nus| self.of_nus(nus))
                .collect::<Result<_, _>>()?;
        }
        self.attach(value, [&sides[0], &sides[1]])
    }

    /// Those of the canonical form.
    pub fn options(&mut self, value: Canonical, player: Player) -> Result<List, Halt> {
        let span = self.span(value, player)?;
        Ok(self.edges[span].into())
    }

    #[inline]
    pub fn at_most(&mut self, g: Canonical, h: Canonical) -> Result<bool, Halt> {
        let (a, b) = (self.node(g), self.node(h));
        if g == h || a.stops[0] < b.stops[1] {
            return Ok(true);
        }
        if a.stops[0] > b.stops[0] || a.stops[1] > b.stops[1] {
            return Ok(false);
        }
        if let (Some(a), Some(b)) = (&a.nus, &b.nus) {
            return Ok(a.is_within(b));
        }
        let key = u64::from(g.0) << 33 | u64::from(h.0) << 1;
        match self.comparisons[self.slot(key)] {
            known if known & !1 == key => Ok(known & 1 == 1),
            _ => self.compare(g, h, key),
        }
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.comparisons.len().trailing_zeros()))
            as usize
    }

    /// G ≤ H unless some left option of G is at least H, or some right option of H is at most G.
    #[inline(never)]
    fn compare(&mut self, g: Canonical, h: Canonical, key: u64) -> Result<bool, Halt> {
        self.budget.descend()?;
        let mut holds = true;
        'sides: for (player, own, other) in [(Player::Left, g, h), (Player::Right, h, g)] {
            // Nobody need move in a number while the other game is not one.
            for index in if self.node(own).is_number {
                0..0
            } else {
                self.span(own, player)?
            } {
                if self.as_good(player, self.edges[index], other)? {
                    holds = false;
                    break 'sides;
                }
            }
        }
        let slot = self.slot(key);
        self.comparisons[slot] = key | u64::from(holds);
        Ok(holds)
    }

    /// Whether `g` is at least as good as `h` for `player`.
    #[inline]
    pub fn as_good(&mut self, player: Player, g: Canonical, h: Canonical) -> Result<bool, Halt> {
        let (low, high) = if player == Player::Left {
            (h, g)
        } else {
            (g, h)
        };
        self.at_most(low, high)
    }

    pub fn outcome(&mut self, value: Canonical) -> Result<Outcome, Halt> {
        let zero = self.zero()?;
        Ok(Outcome::partizan(
            !self.at_most(value, zero)?,
            !self.at_most(zero, value)?,
        ))
    }

    /// Nimbers that may each give their own outcome beside `value`, and one that stands for all the others.
    pub fn telling_stars(&mut self, value: Canonical) -> Result<(Vec<u64>, u64), Halt> {
        if let Some(nus) = self.nus(value) {
            return Ok((vec![nus.star, nus.star ^ 1], nus.star ^ 2));
        }
        let (mut open, mut seen, mut largest) = (vec![value], rustc_hash::FxHashSet::default(), 0);
        while let Some(value) = open.pop() {
            self.budget.spend(1)?;
            match (self.nus(value), self.node(value).span) {
                (Some(nus), _) => largest = nus.star.max(largest),
                (_, Some([from, _, to])) => open.extend(
                    self.edges[from as usize..to as usize]
                        .iter()
                        .filter(|&&option| seen.insert(option)),
                ),
                _ => {}
            }
        }
        self.budget.afford(largest)?;
        self.hold(usize::try_from(largest).map_or(usize::MAX, |count| count.saturating_mul(8)))?;
        Ok(((0..=largest + 1).collect(), largest + 2))
    }
}
