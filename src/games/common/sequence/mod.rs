//! Grundy values of take-and-break games, heap by heap, until a theorem proves them periodic.

mod planes;
mod sparse;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;

use crate::math::Period;
use crate::rules::PeriodProof;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// The amounts that may be taken, by what they leave. Each list is in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Takes {
    pub to_nothing: Vec<u64>,
    pub to_one: Vec<u64>,
    pub to_two: Vec<u64>,
    /// The two heaps must differ, as in Grundy's game, which no periodicity theorem covers.
    pub unequal: bool,
}

impl Takes {
    pub fn most(&self) -> u64 {
        [&self.to_nothing, &self.to_one, &self.to_two]
            .into_iter()
            .filter_map(|list| list.last().copied())
            .max()
            .unwrap_or(0)
    }

    /// How many values must bear out `period` for it to hold for ever, and the theorem that says so.
    pub fn proof(&self, Period { length, start, .. }: Period) -> Option<PeriodProof> {
        let count = self.needs(Period {
            length,
            start,
            saltus: 0,
        })?;
        let (most, last) = (self.most(), count - 1);
        Some(PeriodProof {
            values_needed: count,
            statement: if self.to_two.is_empty() {
                msg!("proof-subtraction", most, start, last, length)
            } else {
                msg!("proof-octal", most, start, last, length)
            },
        })
    }

    fn needs(&self, Period { length, start, .. }: Period) -> Option<u64> {
        match () {
            () if self.unequal => None,
            () if self.to_two.is_empty() && self.to_nothing == self.to_one => {
                self.most().checked_add(start + length)
            }
            // An empty heap is an option only where `to_nothing` says so, so the window must lie past it.
            () if self.to_two.is_empty() => self.most().checked_add(start.max(1) + length + 1),
            () => self.most().checked_add(2 * (start.max(1) + length) + 1),
        }
    }
}

#[derive(Debug)]
struct Shared {
    takes: Takes,
    table: Mutex<(sparse::Table, Option<Period>)>,
}

/// All the heaps of one rule share the values found so far.
#[derive(Clone, Debug)]
pub struct Sequence(Arc<Shared>);

impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.takes == other.0.takes
    }
}

impl Eq for Sequence {}

impl Hash for Sequence {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.takes.most().hash(state);
    }
}

impl Sequence {
    pub fn new(takes: Takes) -> Self {
        Self(Arc::new(Shared {
            takes,
            table: Mutex::default(),
        }))
    }

    pub fn takes(&self) -> &Takes {
        &self.0.takes
    }

    pub fn period(&self) -> Option<Period> {
        self.0
            .table
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .1
    }

    pub fn value(&self, heap: u64, budget: &Budget) -> Result<u64, Halt> {
        // The lock is given up between batches, so that another job is never kept from seeing Stop.
        loop {
            let (table, period) = &mut *self.0.table.lock().unwrap_or_else(PoisonError::into_inner);
            let index = period.map_or(heap, |period| period.reduce(heap));
            if let Some(&value) = usize::try_from(index)
                .ok()
                .and_then(|index| table.values().get(index))
            {
                return Ok(value.into());
            }
            budget.report_progress(table.values().len() as u64, heap);
            for _ in 0..(heap - table.values().len() as u64 + 1).min(256) {
                table.push(self.takes(), budget)?;
                let count = table.values().len();
                if count >= 64 && count.is_power_of_two() && period.is_none() {
                    budget.hold(4 * count)?;
                    *period = Period::proved(table.values(), |period| self.takes().needs(period));
                    budget.release(4 * count);
                }
            }
        }
    }

    /// Why a heap has its value, once that comes from a period.
    pub fn by_period(&self, heap: u64, value: &BigUint) -> Option<Msg> {
        let period = self
            .period()
            .filter(|period| heap > 200 && period.reduce(heap) != heap)?;
        Some(msg!(
            "worth-by-period",
            length = period.length,
            start = period.start,
            n = heap,
            like = period.reduce(heap),
            value
        ))
    }
}
