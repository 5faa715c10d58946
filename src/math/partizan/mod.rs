//! Values of short partizan games in normal play.
//!
//! Every such game has one canonical form, with no dominated and no reversible options, and equal
//! games have the same form. Each form is stored once, so equal values are equal handles.
//!
//! The algorithms recurse, because that is much quicker than keeping a stack of their own. Each
//! calls `Budget::descend`, which watches the thread's stack, so too deep a value is only out of
//! reach.
//!
//! Every pair in this module holds Left's and then Right's.

mod arithmetic;
mod canonical;
mod compare;
mod names;
mod nus;
mod print;
mod reversal;
mod search;
mod style;
#[cfg(test)]
mod tests;
mod thermograph;

use std::any::{Any, TypeId};
use std::mem::take;
use std::ops::Range;

use compare::ComparisonTable;
pub use nus::NumberUpStar;
pub use print::{Naming, WrittenValue};
use rustc_hash::FxHashMap;
pub use search::{CompactPosition, SignedPiece};
use smallvec::SmallVec;
pub use style::ValueStyle;
pub use thermograph::{Construction, Scaffold, Thermograph};

use super::{Dyadic, Player};
use crate::work::{Budget, Flow, Halt};

const LEFT: usize = Player::Left as usize;
const RIGHT: usize = Player::Right as usize;

/// A vector may have room for twice as many items as it holds.
const VECTOR_SLACK: usize = 2;
/// Going through this many bytes of a long number counts as a unit of work.
const BYTES_PER_UNIT_OF_WORK: u64 = 16;

/// A handle to a value. It has a meaning only in the `CanonicalStore` that gave it.
///
/// Handles are equal just when their values are. Their order is the order in which they were
/// stored, and has nothing to do with the order of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Canonical(u32);

/// One player's options.
pub type OptionList = SmallVec<[Canonical; 12]>;

/// What is stored for one canonical form.
struct Node {
    stops: [Dyadic; 2],
    /// Set for every value that is a number with ups and a star, and for no other.
    nus: Option<Box<NumberUpStar>>,
    is_number: bool,
    /// A number with ups and a star gets its options only when they are needed. Any other value
    /// has them from the start.
    span: Option<OptionSpan>,
    /// `None` until it has been worked out.
    negative: Option<Canonical>,
    /// For each player, the serial number of the last draft that it was compared with, doubled,
    /// plus 1 if it was as good as that draft.
    against_draft: [u64; 2],
}

/// Three indices into the store's `edges`: where Left's options start, where they end and Right's
/// start, and where Right's end.
#[derive(Clone, Copy)]
struct OptionSpan([u32; 3]);

impl OptionSpan {
    #[inline]
    fn of_player(self, player: Player) -> Range<usize> {
        let side = player as usize;
        self.0[side] as usize..self.0[side + 1] as usize
    }

    fn of_both(self) -> Range<usize> {
        let [start, _, end] = self.0;
        start as usize..end as usize
    }
}

/// The canonical forms that a computation has met, and what it has worked out about them.
///
/// It charges its work and memory to `budget`, and gives the memory back when it is dropped.
pub struct CanonicalStore<'a> {
    pub budget: &'a Budget,
    /// Indexed by handle.
    nodes: Vec<Node>,
    /// The options of all the nodes, end to end.
    edges: Vec<Canonical>,
    by_nus: FxHashMap<NumberUpStar, Canonical>,
    /// By options with none dominated, whether or not the form is canonical.
    by_options: FxHashMap<Box<[Canonical]>, Canonical>,
    /// By the two summands, the lesser handle first.
    sums: FxHashMap<(Canonical, Canonical), Canonical>,
    /// By the arguments of `ordinal_sum`.
    ordinal_sums: FxHashMap<(Option<Player>, Canonical), Canonical>,
    comparisons: ComparisonTable,
    /// The number of drafts made so far.
    drafts: u64,
    /// A table from positions to values for each type of compact position.
    positions: FxHashMap<TypeId, Box<dyn Any + Send>>,
    /// The bytes held on the budget.
    held: usize,
}

impl Drop for CanonicalStore<'_> {
    fn drop(&mut self) {
        self.budget.release(self.held);
        self.budget.discard((
            take(&mut self.nodes),
            take(&mut self.by_options),
            take(&mut self.by_nus),
            take(&mut self.positions),
        ));
    }
}

/// The bytes that one entry of a hash table answers for, when the table has just doubled. A slot
/// takes a control byte too, and there are about three and a half slots to an entry while the old
/// table and the new both exist.
const fn table_entry_bytes<T>() -> usize {
    (size_of::<T>() + 1) * 7 / 2
}

impl<'a> CanonicalStore<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nodes: Vec::new(),
            edges: Vec::new(),
            by_nus: FxHashMap::default(),
            by_options: FxHashMap::default(),
            sums: FxHashMap::default(),
            ordinal_sums: FxHashMap::default(),
            comparisons: ComparisonTable::default(),
            drafts: 0,
            positions: FxHashMap::default(),
            held: 0,
        }
    }

    /// Holds memory on the budget until the store is dropped.
    pub fn hold(&mut self, bytes: usize) -> Flow {
        self.budget.hold(bytes)?;
        self.held += bytes;
        Ok(())
    }

    pub fn zero(&mut self) -> Result<Canonical, Halt> {
        self.of_nus(Dyadic::ZERO)
    }

    /// The value of a number, or of a number with ups and a star. Its game tree is not built.
    pub fn of_nus(&mut self, nus: impl Into<NumberUpStar>) -> Result<Canonical, Halt> {
        let nus = nus.into();
        if let Some(&value) = self.by_nus.get(&nus) {
            return Ok(value);
        }
        self.hold(table_entry_bytes::<(NumberUpStar, Canonical)>() + size_of::<NumberUpStar>())?;
        let stops = [nus.number.clone(), nus.number.clone()];
        let value = self.add_node(stops, Some(Box::new(nus.clone())))?;
        self.by_nus.insert(nus, value);
        Ok(value)
    }

    /// The value as a number with ups and a star, if it is one.
    pub fn nus(&self, value: Canonical) -> Option<&NumberUpStar> {
        self.node(value).nus.as_deref()
    }

    /// The value as a number, if it is one.
    pub fn number(&self, value: Canonical) -> Option<&Dyadic> {
        let node = self.node(value);
        node.is_number.then_some(&node.stops[LEFT])
    }

    /// The numbers at which best play stops when Left starts, and when Right does.
    pub fn stops(&self, value: Canonical) -> &[Dyadic; 2] {
        &self.node(value).stops
    }

    /// The options of `player` in the canonical form.
    pub fn options(&mut self, value: Canonical, player: Player) -> Result<OptionList, Halt> {
        let indices = self.option_indices(value, player)?;
        Ok(self.edges[indices].into())
    }

    fn node(&self, value: Canonical) -> &Node {
        &self.nodes[value.0 as usize]
    }

    fn node_mut(&mut self, value: Canonical) -> &mut Node {
        &mut self.nodes[value.0 as usize]
    }

    /// Stores a value that is not in the store yet, without its options.
    fn add_node(
        &mut self,
        stops: [Dyadic; 2],
        nus: Option<Box<NumberUpStar>>,
    ) -> Result<Canonical, Halt> {
        // A handle has only 31 bits, so that two handles and an answer fit in one comparison.
        let index = i32::try_from(self.nodes.len()).map_err(|_| Halt::Overflow)?;
        let stop_bytes = stops[LEFT].heap_bytes();
        self.hold(VECTOR_SLACK * size_of::<Node>() + stop_bytes)?;
        self.budget
            .spend(stop_bytes as u64 / BYTES_PER_UNIT_OF_WORK)?;
        if let Some(slots) = self.comparisons.size_to_grow_to(self.nodes.len()) {
            self.hold(ComparisonTable::SLOT_BYTES * slots)?;
            self.comparisons = ComparisonTable::with_slots(slots);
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
        Ok(Canonical(index as u32))
    }

    fn attach_options(
        &mut self,
        value: Canonical,
        left: &[Canonical],
        right: &[Canonical],
    ) -> Result<OptionSpan, Halt> {
        let count = left.len() + right.len();
        self.hold(VECTOR_SLACK * size_of::<Canonical>() * count)?;
        let end = u32::try_from(self.edges.len() + count).map_err(|_| Halt::Overflow)?;
        let span = OptionSpan([self.edges.len() as u32, end - right.len() as u32, end]);
        self.edges.extend(left.iter().chain(right));
        self.node_mut(value).span = Some(span);
        Ok(span)
    }

    /// Where in `edges` the options of `player` are. Unlike a slice, indices let the caller add to
    /// the store while it goes through them.
    #[inline]
    fn option_indices(&mut self, value: Canonical, player: Player) -> Result<Range<usize>, Halt> {
        let span = match self.node(value).span {
            Some(span) => span,
            None => self.attach_nus_options(value)?,
        };
        Ok(span.of_player(player))
    }

    /// Gives a number with ups and a star its options, the first time that they are needed.
    #[cold]
    fn attach_nus_options(&mut self, value: Canonical) -> Result<OptionSpan, Halt> {
        let nus = self.nus(value).cloned().ok_or(Halt::Crashed)?;
        let nimber_options = if nus.ups == 0 { nus.star } else { 0 };
        // Whatever needs the options of a nimber will need theirs too.
        self.budget
            .afford(nimber_options.saturating_mul(nimber_options))?;
        self.budget.spend(nimber_options)?;
        let mut options = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for option in nus.options(player) {
                options[player as usize].push(self.of_nus(option)?);
            }
        }
        self.attach_options(value, &options[LEFT], &options[RIGHT])
    }
}
