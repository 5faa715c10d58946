//! The moves that a script offers by calling `leave` and `split`, checked and collected.

use std::ops::Range;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::ScriptFailure;
use super::value::Value;
use crate::text::{Msg, msg};
use crate::work::Halt;

/// The most numbers in a list, and the most heaps that one call of `leave` may give.
pub const LONGEST_LIST: usize = 64;
/// Looking for repeats is slow, so a search does it only once a run has done this many operations.
/// From then on, a loop that offers one move for ever is seen to be idle.
const OPERATIONS_BEFORE_REPEATS_COUNT: u64 = 1_000_000;
/// An entry of the set of options seen, with the room that its doubling needs.
const SEEN_BYTES: usize = 2 * size_of::<Parts>();

/// The numbers of one part.
pub type Numbers = SmallVec<[i64; 4]>;
/// An option: the parts that a move leaves.
pub type Parts = SmallVec<[Numbers; 2]>;

/// What a part is under a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// So many numbers: the parameters of `moves`.
    Fixed(usize),
    /// Any count of them: the array that `list_moves` takes.
    List,
}

/// The function by which a script offers a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Leave,
    Split,
}

/// What one call of `leave` or `split` was given.
#[derive(Default)]
pub struct Arguments {
    /// Those of all the arguments, one argument after another.
    pub numbers: SmallVec<[i64; 8]>,
    /// How many each argument has. A bare number counts as an array of one.
    pub lengths: SmallVec<[usize; 4]>,
    /// Whether they were the items of one array, and so may be any count.
    is_spread: bool,
}

impl Arguments {
    /// `None` unless each is a whole number or an array of them.
    pub fn of(kind: OfferKind, mut values: &[Value]) -> Option<Self> {
        let mut arguments = Self::default();
        if let (OfferKind::Split, [Value::Array(parts)]) = (kind, values) {
            values = parts;
            arguments.is_spread = true;
        }
        for value in values {
            arguments.push(value)?;
        }
        Some(arguments)
    }

    /// `None` unless `value` is a whole number or an array of them.
    #[inline]
    pub fn push(&mut self, value: &Value) -> Option<()> {
        let items = value.as_array().unwrap_or(std::slice::from_ref(value));
        for item in items {
            self.numbers.push(item.as_int()?);
        }
        self.lengths.push(items.len());
        Some(())
    }
}

/// The options of one position, in the order in which they were offered.
pub struct Offers {
    shape: Shape,
    /// The script is ended at this many options.
    most: usize,
    /// The bytes that they may take.
    pub room: usize,
    /// An option that was offered before is dropped, once the run has done this many operations.
    drops_repeats_from: u64,
    seen: FxHashSet<Parts>,
    numbers: Vec<i64>,
    /// Where each part ends in `numbers`.
    part_ends: Vec<usize>,
    /// Where each option ends in `part_ends`.
    option_ends: Vec<usize>,
}

impl Offers {
    /// Collects the first `most` different options.
    pub fn first(most: usize, shape: Shape) -> Self {
        Self {
            most,
            drops_repeats_from: 0,
            ..Self::all(shape)
        }
    }

    /// Collects every option, and may hold one more than once.
    pub fn all(shape: Shape) -> Self {
        Self {
            shape,
            most: usize::MAX,
            room: usize::MAX,
            drops_repeats_from: OPERATIONS_BEFORE_REPEATS_COUNT,
            seen: FxHashSet::default(),
            numbers: Vec::new(),
            part_ends: Vec::new(),
            option_ends: Vec::new(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn count(&self) -> usize {
        self.option_ends.len()
    }

    /// The parts of the option at `index`.
    pub fn parts(&self, index: usize) -> impl Iterator<Item = &[i64]> {
        span(&self.option_ends, index).map(|part| &self.numbers[span(&self.part_ends, part)])
    }

    pub fn option(&self, index: usize) -> Parts {
        self.parts(index).map(Numbers::from_slice).collect()
    }

    /// The memory that they take, with the room that doubling needs.
    pub(super) fn bytes(&self) -> usize {
        let words = self.numbers.len() + self.part_ends.len() + self.option_ends.len();
        let copies = if self.seen.is_empty() { 2 } else { 8 };
        copies * size_of::<i64>() * words + SEEN_BYTES * self.seen.len()
    }

    /// Keeps the first `count` options.
    pub fn truncate(&mut self, count: usize) {
        self.option_ends.truncate(count);
        let parts = self.option_ends.last().copied().unwrap_or(0);
        self.part_ends.truncate(parts);
        let numbers = self.part_ends.last().copied().unwrap_or(0);
        self.numbers.truncate(numbers);
        if count == 0 {
            self.seen.clear();
        }
    }

    /// Returns whether the option counts as a new one. An error must end the script, which has done
    /// `operations` so far.
    pub(super) fn add(
        &mut self,
        kind: OfferKind,
        given: &Arguments,
        operations: u64,
    ) -> Result<bool, ScriptFailure> {
        self.check(kind, given).map_err(ScriptFailure::Fault)?;
        let index = self.count();
        self.push(kind, given);
        if operations >= self.drops_repeats_from && !self.seen.insert(self.option(index)) {
            self.truncate(index);
            return Ok(false);
        }
        if self.bytes() > self.room {
            Err(ScriptFailure::Halt(Halt::Memory))
        } else if self.count() >= self.most {
            Err(ScriptFailure::Halt(Halt::Enough))
        } else {
            Ok(true)
        }
    }

    /// Says why the arguments are no option of this shape, if they are not.
    fn check(&self, kind: OfferKind, given: &Arguments) -> Result<(), Msg> {
        let count = given.numbers.len();
        let has_enough_parts = given.is_spread || given.lengths.len() >= 2;
        match (kind, self.shape) {
            (OfferKind::Leave, Shape::Fixed(arity)) => {
                let leaves_heaps = arity == 1 && count > 0;
                if count != arity && !leaves_heaps {
                    return Err(msg!("script-leave", arity));
                }
                check_length(count)?;
            }
            (OfferKind::Split, Shape::Fixed(arity)) => {
                if !has_enough_parts || given.lengths.iter().any(|&length| length != arity) {
                    return Err(msg!("script-split", arity));
                }
            }
            (OfferKind::Leave, Shape::List) => check_length(count)?,
            (OfferKind::Split, Shape::List) => {
                check_length(given.lengths.iter().copied().max().unwrap_or(0))?;
            }
        }
        match given.numbers.iter().find(|&&number| number < 0) {
            Some(number) => Err(msg!("script-negative", number)),
            None => Ok(()),
        }
    }

    fn push(&mut self, kind: OfferKind, given: &Arguments) {
        let mut end = self.numbers.len();
        self.numbers.extend_from_slice(&given.numbers);
        match (kind, self.shape) {
            (OfferKind::Leave, Shape::Fixed(1)) => {
                self.part_ends.extend(end + 1..=self.numbers.len())
            }
            (OfferKind::Leave, _) => self.part_ends.push(self.numbers.len()),
            (OfferKind::Split, _) => {
                for length in &given.lengths {
                    end += length;
                    self.part_ends.push(end);
                }
            }
        }
        self.option_ends.push(self.part_ends.len());
    }
}

fn check_length(length: usize) -> Result<(), Msg> {
    if length > LONGEST_LIST {
        return Err(msg!("script-long-list", most = LONGEST_LIST));
    }
    Ok(())
}

/// Where the item at `index` lies, among items that follow one another and have these ends.
fn span(ends: &[usize], index: usize) -> Range<usize> {
    let start = index.checked_sub(1).map_or(0, |before| ends[before]);
    start..ends[index]
}
