//! What the threads of a search have found out, in a table that never outgrows its memory.
//!
//! An entry holds its whole key, so a position is never taken for another. The table is in shards,
//! each behind its own lock. A shard doubles until it has its share of the memory, and after that a
//! new entry takes the place of the cheapest one near it.

use std::hash::{BuildHasher, Hash};
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;

const SHARDS: usize = 256;
/// An entry lies within so many places of where its key points.
const WINDOW: usize = 4;
const FIRST_SHARD_LENGTH: usize = 64;
/// It spreads the bits of a hash: 2^64 divided by the golden ratio.
const SPREADER: u64 = 0x9e37_79b9_7f4a_7c15;

/// What is known of a position.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Finding {
    #[default]
    Nothing,
    /// Some thread has begun to search it.
    Begun,
    MoverWins,
    MoverLoses,
}

/// One place in a shard.
#[derive(Clone, Copy, Default)]
struct Entry<K> {
    key: K,
    finding: Finding,
    /// The number of binary digits in the count of positions that it took to find.
    cost: u8,
}

/// A part of the table, on a cache line of its own so that two cores do not fight over it.
#[derive(Default)]
#[repr(align(64))]
struct Shard<K> {
    entries: Mutex<ShardEntries<K>>,
}

/// The entries of a shard. Their number is a power of 2, or 0.
#[derive(Default)]
struct ShardEntries<K> {
    places: Vec<Entry<K>>,
    /// How many have been stored since the shard last grew, or were kept when it did.
    stored: usize,
}

/// Findings by key, for any number of threads.
pub struct Table<K> {
    shards: Vec<Shard<K>>,
    longest_shard: usize,
}

impl<K: Copy + Default + Eq + Hash> Table<K> {
    /// It takes at most `bytes`, and at first almost none.
    pub fn new(bytes: usize) -> Self {
        let fitting = (bytes / SHARDS / size_of::<Entry<K>>()).max(WINDOW);
        Self {
            shards: (0..SHARDS).map(|_| Shard::default()).collect(),
            longest_shard: 1 << fitting.ilog2(),
        }
    }

    /// The memory that it takes by now.
    pub fn bytes(&self) -> usize {
        let lengths = (0..SHARDS as u64).map(|shard| self.lock(shard).places.len());
        lengths.sum::<usize>() * size_of::<Entry<K>>()
    }

    #[inline]
    pub fn find(&self, key: K) -> Finding {
        let hash = hash_of(key);
        let mut shard = self.lock(hash);
        let entry = shard.window(hash).iter().find(|entry| entry.key == key);
        entry.map_or(Finding::Nothing, |entry| entry.finding)
    }

    /// `positions` is how many it took to find. A result is never replaced by `Begun`.
    #[inline]
    pub fn store(&self, key: K, finding: Finding, positions: u64) {
        let hash = hash_of(key);
        let mut shard = self.lock(hash);
        if 2 * shard.stored >= shard.places.len() && shard.places.len() < self.longest_shard {
            shard.grow(self.longest_shard);
        }
        let cost = (u64::BITS - positions.leading_zeros()) as u8;
        shard.put(hash, Entry { key, finding, cost });
    }

    #[inline]
    fn lock(&self, hash: u64) -> MutexGuard<'_, ShardEntries<K>> {
        let shard = &self.shards[hash as usize % SHARDS];
        shard.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Copy + Default + Eq + Hash> ShardEntries<K> {
    #[inline]
    fn window(&mut self, hash: u64) -> &mut [Entry<K>] {
        if self.places.is_empty() {
            return &mut [];
        }
        let start = (hash as usize / SHARDS * WINDOW) & (self.places.len() - 1);
        &mut self.places[start..start + WINDOW]
    }

    #[inline]
    fn put(&mut self, hash: u64, entry: Entry<K>) {
        self.stored += 1;
        let window = self.window(hash);
        if let Some(old) = window.iter_mut().find(|old| old.key == entry.key) {
            if matches!(old.finding, Finding::Nothing | Finding::Begun) {
                *old = entry;
            }
        } else if let Some(cheapest) = window.iter_mut().min_by_key(|old| old.cost) {
            *cheapest = entry;
        }
    }

    #[cold]
    fn grow(&mut self, longest: usize) {
        let length = (2 * self.places.len()).max(FIRST_SHARD_LENGTH).min(longest);
        let old_places = mem::replace(&mut self.places, vec![Entry::default(); length]);
        self.stored = 0;
        for entry in old_places {
            if entry.finding != Finding::Nothing {
                self.put(hash_of(entry.key), entry);
            }
        }
    }
}

/// Boards that differ in a cell or two must land far apart, in the low bits too.
#[inline]
fn hash_of(key: impl Hash) -> u64 {
    let product = u128::from(FxBuildHasher.hash_one(key)) * u128::from(SPREADER);
    (product >> u64::BITS) as u64 ^ product as u64
}
