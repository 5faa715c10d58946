//! The table of a take-and-break game's Grundy values, which grows by one heap at a time.
//!
//! The vector instructions are chosen at run time, and only code that is inlined into `NextValue`
//! gets them. That is why all that it calls, here and in the sibling modules, is `inline(always)`.

use std::iter::repeat_n;

use super::TakeAndBreak;
use super::planes::Planes;
use super::sparse::{self, RareHeaps};
use crate::work::{Budget, Flow, Halt};

/// How many heaps a table has room for at first.
const FIRST_ROOM: usize = 64;
/// What growing is charged for each heap of the new room, in a game without splits.
const BYTES_PER_HEAP: usize = 3;
/// The same in a game with splits, which also lists its rare heaps.
const BYTES_PER_HEAP_WITH_SPLITS: usize = 9;
/// A table with less room than this does without planes.
const LEAST_ROOM_FOR_PLANES: usize = 1024;
/// Planes take over when more than one heap in this many is rare.
const PLANES_ABOVE_ONE_RARE_IN: usize = 16;

/// The values of all heaps from 0 up to some size. Every call must be given the same rule.
#[derive(Debug, Default)]
pub struct HeapTable {
    values: Vec<u16>,
    /// The values from the last to the first, at the end of the buffer, so that both sides of a
    /// split read forwards. Its length is the table's room.
    reversed: Vec<u16>,
    /// For the heap being valued: 1 at each value that an option is known to have, and 0 elsewhere.
    /// Its length is a power of two above all the values, and so above the XOR of any two.
    seen: Vec<u8>,
    rare: RareHeaps,
    /// Where the rare values are too many, these take over.
    planes: Option<Planes>,
}

/// The work of valuing the next heap. A closure would not be inlined, and so would not get the
/// vector instructions.
struct NextValue<'a> {
    table: &'a mut HeapTable,
    takes: &'a TakeAndBreak,
}

impl pulp::WithSimd for NextValue<'_> {
    type Output = usize;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> usize {
        self.table.mex(self.takes)
    }
}

impl HeapTable {
    /// The values, indexed by the size of the heap.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Adds the value of the next heap. After a halt the table is still sound.
    pub fn push(&mut self, takes: &TakeAndBreak, budget: &Budget) -> Flow {
        budget.spend(self.work_of_next(takes))?;
        if self.values.len() == self.reversed.len() {
            self.grow(takes, budget)?;
        }
        let mex = pulp::Arch::new().dispatch(NextValue { table: self, takes });
        let grundy = u16::try_from(mex).map_err(|_| Halt::Overflow)?;
        self.record(grundy, takes);
        Ok(())
    }

    /// An estimate, in moves. Splits and flags are handled many at a time, and so count for less.
    fn work_of_next(&self, takes: &TakeAndBreak) -> u64 {
        const SPLITS_PER_MOVE: usize = 16;
        const FLAGS_PER_MOVE: usize = 64;
        /// About how many splits are looked at to find each value, beyond those with a rare side.
        const SPLITS_PER_VALUE: usize = 4;

        let heap = self.values.len();
        let flags = self.seen.len();
        let splits_per_amount = (heap / 2).min(self.rare.count() + SPLITS_PER_VALUE * flags);
        let splits = takes.to_two.len() * splits_per_amount;
        (1 + takes.to_one.len() + splits / SPLITS_PER_MOVE + flags / FLAGS_PER_MOVE) as u64
    }

    fn record(&mut self, grundy: u16, takes: &TakeAndBreak) {
        let heap = self.values.len();
        self.values.push(grundy);
        let place = self.reversed.len() - 1 - heap;
        self.reversed[place] = grundy;

        if usize::from(grundy) >= Planes::LIMIT {
            self.planes = None;
        }
        if let Some(planes) = &mut self.planes {
            planes.record(heap, grundy);
        }
        let flags = (usize::from(grundy) + 1).next_power_of_two();
        if flags > self.seen.len() {
            self.seen.resize(flags, 0);
        }
        if heap > 0 && takes.can_split() {
            self.rare.record(heap as u32, grundy);
        }
    }

    /// Doubles the room, and chooses anew which values are rare and whether to use planes.
    fn grow(&mut self, takes: &TakeAndBreak, budget: &Budget) -> Flow {
        let count = self.values.len();
        let room = (2 * count).max(FIRST_ROOM);
        // Rare heaps are listed by sizes of 32 bits.
        if u32::try_from(room).is_err() {
            return Err(Halt::Overflow);
        }
        let bytes_per_heap = if takes.can_split() {
            BYTES_PER_HEAP_WITH_SPLITS
        } else {
            BYTES_PER_HEAP
        };
        budget.hold(bytes_per_heap * room)?;
        let backwards = self.values.iter().rev().copied();
        self.reversed = repeat_n(0, room - count).chain(backwards).collect();
        if !takes.can_split() {
            return Ok(());
        }

        self.rare = RareHeaps::fewest(&self.values, self.seen.len().max(1));
        self.planes = None;
        let has_many_rare = self.rare.count() > count / PLANES_ABOVE_ONE_RARE_IN;
        if has_many_rare && room >= LEAST_ROOM_FOR_PLANES && self.seen.len() <= Planes::LIMIT {
            // Planes of half the size have usually been paid for already.
            budget.hold(Planes::bytes(room, takes.to_two.len()) / 2)?;
            self.planes = Some(Planes::new(room, takes.to_two.len(), &self.values));
        }
        Ok(())
    }

    /// The least value that no option of the next heap has.
    #[inline(always)]
    fn mex(&mut self, takes: &TakeAndBreak) -> usize {
        let heap = self.values.len();
        let values = &self.values[..];
        let seen = &mut self.seen[..];
        // Only the heap of 0 comes before there are any flags.
        let Some(top) = seen.len().checked_sub(1) else {
            return 0;
        };

        seen.fill(0);
        seen[0] = u8::from(takes.to_nothing.binary_search(&(heap as u64)).is_ok());
        for &amount in &takes.to_one {
            if amount >= heap as u64 {
                break;
            }
            // The `& top` changes no value, but spares a bounds check.
            seen[usize::from(values[heap - amount as usize]) & top] = 1;
        }

        match &mut self.planes {
            Some(planes) => planes.mex(seen, heap, takes),
            None => sparse::mex(seen, values, &self.reversed, &self.rare, takes),
        }
    }
}
