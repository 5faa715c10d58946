//! What the threads of a search have found out, in a table that never outgrows its memory.
//!
//! An entry holds its whole key, so a position is never taken for another. Entries lie in small
//! buckets, and in a full one a new entry takes the place of the cheapest.

use std::hash::{BuildHasher, Hash};
use std::mem;

use parking_lot::{Mutex, MutexGuard};
use rustc_hash::FxBuildHasher;

const ENTRIES_IN_A_BUCKET: usize = 4;
const FIRST_LENGTH: usize = 256;
/// The threads wait while it grows, so it does so seldom.
const GROWTH: usize = 4;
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

/// One place in a bucket.
#[derive(Clone, Copy, Default)]
struct Entry<K> {
    key: K,
    finding: Finding,
    /// The number of binary digits in the count of positions that it took to find.
    cost: u8,
}

/// The lock shares a cache line with its entries, so that a look costs one trip to memory.
/// The standard library's would not on macOS, where each has an allocation of its own.
#[derive(Default)]
#[repr(align(64))]
struct Bucket<K>(Mutex<[Entry<K>; ENTRIES_IN_A_BUCKET]>);

/// Findings by key, for any number of threads.
pub struct Table<K> {
    buckets: Vec<Bucket<K>>,
    most_buckets: usize,
}

impl<K: Copy + Default + Eq + Hash> Table<K> {
    /// It never grows past `bytes`, and at first takes almost none.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket<K>>()).max(1);
        Self {
            buckets: empty_buckets(FIRST_LENGTH.min(most_buckets)),
            most_buckets,
        }
    }

    /// How many entries it has room for.
    pub fn capacity(&self) -> u64 {
        (self.buckets.len() * ENTRIES_IN_A_BUCKET) as u64
    }

    /// The memory that growing would add. It is 0 once the table has all that it may.
    pub fn bytes_to_grow(&self) -> usize {
        (self.next_length() - self.buckets.len()) * size_of::<Bucket<K>>()
    }

    pub fn grow(&mut self) {
        let larger = empty_buckets(self.next_length());
        for Bucket(entries) in mem::replace(&mut self.buckets, larger) {
            for entry in entries.into_inner() {
                if matches!(entry.finding, Finding::MoverWins | Finding::MoverLoses) {
                    self.put(entry);
                }
            }
        }
    }

    fn next_length(&self) -> usize {
        (GROWTH * self.buckets.len()).min(self.most_buckets)
    }

    #[inline]
    pub fn find(&self, key: K) -> Finding {
        let bucket = self.bucket_of(key);
        let entry = bucket.iter().find(|entry| entry.key == key);
        entry.map_or(Finding::Nothing, |entry| entry.finding)
    }

    /// `positions` is how many it took to find. A result is never replaced by `Begun`.
    #[inline]
    pub fn store(&self, key: K, finding: Finding, positions: u64) {
        let cost = (u64::BITS - positions.leading_zeros()) as u8;
        self.put(Entry { key, finding, cost });
    }

    #[inline]
    fn put(&self, entry: Entry<K>) {
        let mut bucket = self.bucket_of(entry.key);
        if let Some(old) = bucket.iter_mut().find(|old| old.key == entry.key) {
            if matches!(old.finding, Finding::Nothing | Finding::Begun) {
                *old = entry;
            }
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|old| old.cost) {
            *cheapest = entry;
        }
    }

    #[inline]
    fn bucket_of(&self, key: K) -> MutexGuard<'_, [Entry<K>; ENTRIES_IN_A_BUCKET]> {
        // Boards that differ in a cell or two must land far apart.
        let hash = FxBuildHasher.hash_one(key).wrapping_mul(SPREADER);
        let index = (u128::from(hash) * self.buckets.len() as u128) >> u64::BITS;
        let Bucket(entries) = &self.buckets[index as usize];
        entries.lock()
    }
}

fn empty_buckets<K: Default>(length: usize) -> Vec<Bucket<K>> {
    (0..length).map(|_| Bucket::default()).collect()
}
