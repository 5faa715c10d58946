//! Grundy values of take-and-break games, heap by heap, until a theorem proves them periodic.
//!
//! A game is tabulated on one thread, because each value needs those just before it. The wide work,
//! which is going through the splits of one heap, is done by vector instructions: see `sparse` for
//! games with few rare values, and `planes` for the others.

mod explain;
mod planes;
mod sparse;
mod table;
mod takes;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::math::Period;
use crate::work::{Budget, Flow, Halt, Limits};
pub use explain::PeriodicHeap;
use table::HeapTable;
pub use takes::TakeAndBreak;

/// How many values are worked out each time that the lock is taken.
const BATCH: u64 = 256;
/// A period is first sought among this many values, and again each time that they double.
const FIRST_PERIOD_SEARCH: usize = 64;
/// What a search for a period occupies while it runs.
const PERIOD_SEARCH_BYTES_PER_VALUE: usize = 4;
/// So many values are cheap enough to work out just to find a period for an explanation.
const CHEAP_VALUES: u64 = 512;

/// The Grundy values of one rule's heaps, worked out as they are asked for. Clones share the values
/// found so far. Two sequences are equal if their rules are.
#[derive(Clone, Debug)]
pub struct GrundySequence(Arc<SharedSequence>);

/// What the clones of a sequence have in common.
#[derive(Debug)]
struct SharedSequence {
    takes: TakeAndBreak,
    known: Mutex<KnownValues>,
}

/// What has been found out about a sequence so far.
#[derive(Debug, Default)]
struct KnownValues {
    table: HeapTable,
    /// `None` until one is proved. The table then holds its first repeat.
    period: Option<Period>,
    /// How many values there were at the last search for a period.
    searched: u64,
}

impl GrundySequence {
    pub fn new(takes: TakeAndBreak) -> Self {
        Self(Arc::new(SharedSequence {
            takes,
            known: Mutex::default(),
        }))
    }

    pub fn takes(&self) -> &TakeAndBreak {
        &self.0.takes
    }

    /// The period, if the values found so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.lock().period
    }

    /// The Grundy value of a heap of this size. Whatever is found before a halt is kept.
    pub fn grundy(&self, heap: u64, budget: &Budget) -> Result<u64, Halt> {
        // The lock is given up between batches, so that another job is never kept from seeing Stop.
        loop {
            let mut known = self.lock();
            if let Some(grundy) = known.look_up(heap) {
                return Ok(grundy.into());
            }
            known.add_batch(heap, self.takes(), budget)?;
        }
    }

    /// The period, if it is proved by the values up to `heap`, which must have been valued, or by
    /// the cheap ones. A period that only a larger heap has brought to light is left out, so that
    /// an explanation does not depend on what was asked before.
    fn period_to_quote(&self, heap: u64) -> Option<Period> {
        // The count of values bounds the work. A clock would make the answer vary.
        let budget = Budget::new(Limits {
            time: None,
            ..Limits::default()
        });
        let last_cheap = CHEAP_VALUES - 1;
        self.grundy(last_cheap, &budget).ok()?;
        let known = self.lock();
        let period = known.period?;
        (known.searched - 1 <= heap.max(last_cheap)).then_some(period)
    }

    /// The Grundy value of a heap, if it needs no more work.
    fn known_grundy(&self, heap: u64) -> Option<u64> {
        self.lock().look_up(heap).map(u64::from)
    }

    fn lock(&self) -> MutexGuard<'_, KnownValues> {
        self.0.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for GrundySequence {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.takes == other.0.takes
    }
}

impl Eq for GrundySequence {}

/// A search hashes every position that it meets, so one number stands for the whole rule.
impl Hash for GrundySequence {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.takes.most().hash(state);
    }
}

impl KnownValues {
    /// The heap's value, if the table or the period gives it.
    fn look_up(&self, heap: u64) -> Option<u16> {
        let like = self.period.map_or(heap, |period| period.reduce(heap));
        let index = usize::try_from(like).ok()?;
        self.table.values().get(index).copied()
    }

    /// Works out the next few values on the way to `heap`, which is beyond the table.
    fn add_batch(&mut self, heap: u64, takes: &TakeAndBreak, budget: &Budget) -> Flow {
        let done = self.table.values().len() as u64;
        budget.report_progress(done, heap);
        for _ in 0..(heap - done + 1).min(BATCH) {
            self.table.push(takes, budget)?;
            let count = self.table.values().len();
            if count >= FIRST_PERIOD_SEARCH && count.is_power_of_two() && self.period.is_none() {
                self.seek_period(takes, budget)?;
            }
        }
        Ok(())
    }

    fn seek_period(&mut self, takes: &TakeAndBreak, budget: &Budget) -> Flow {
        let values = self.table.values();
        let bytes = PERIOD_SEARCH_BYTES_PER_VALUE * values.len();
        budget.hold(bytes)?;
        self.period = Period::proved(values, |period| takes.values_needed(period));
        self.searched = values.len() as u64;
        budget.release(bytes);
        Ok(())
    }
}
