//! The next Grundy value of a take-and-break game, without looking at every split.
//!
//! In many games a mask sorts the values into a few *rare* ones (an even number of masked bits) and
//! many *common* ones. The XOR of two common values is rare, so a common value can only come from a
//! split with a rare side, and marking those few splits settles the first common value that is
//! missing. What remains is to find each smaller rare value among the other splits: by marking
//! while many are missing, and then by a vector scan for each (Berlekamp, Conway and Guy's
//! sparse-space method). Any mask gives the right values; a good one gives them sooner.
//!
//! The loops are shaped for the compiler to vectorise, so measure any change to them.

use smallvec::SmallVec;

use super::TakeAndBreak;

/// Rare heaps are marked first only while fewer than one heap in this many is rare.
const SPARSE_BELOW_ONE_RARE_IN: usize = 5;
/// With more values than this missing, marking a batch beats scanning for each.
const MANY_MISSING: usize = 24;
/// How many splits are marked between one count of the missing values and the next.
const MARKING_BATCH: usize = 512;
/// Marking stops after a batch that finds fewer values than this.
const LEAST_FINDS: usize = 3;
/// How many splits a scan tests between one chance to stop and the next.
const LANES: usize = 128;
/// How many values `mark` reads before it writes any.
const READ_AHEAD: usize = 8;

/// The heaps from 1 up whose values are rare under some mask.
#[derive(Debug, Default)]
pub struct RareHeaps {
    mask: u16,
    /// In order of size.
    heaps: Vec<RareHeap>,
}

/// A heap with its value beside it, so that marking needs to look up only the other side.
#[derive(Clone, Copy, Debug)]
struct RareHeap {
    size: u32,
    grundy: u16,
}

impl RareHeaps {
    /// The rare heaps under the mask that makes the fewest of `values` rare. `bound` is a power of
    /// two above them all.
    pub fn fewest(values: &[u16], bound: usize) -> Self {
        let mut rare = Self {
            mask: best_mask(values, bound),
            heaps: Vec::new(),
        };
        for (size, &grundy) in values.iter().enumerate().skip(1) {
            rare.record(size as u32, grundy);
        }
        rare
    }

    pub fn count(&self) -> usize {
        self.heaps.len()
    }

    /// Lists the next heap, if its value is rare.
    pub fn record(&mut self, size: u32, grundy: u16) {
        if self.is_rare(grundy) {
            self.heaps.push(RareHeap { size, grundy });
        }
    }

    #[inline(always)]
    fn is_rare(&self, grundy: u16) -> bool {
        (grundy & self.mask).count_ones().is_multiple_of(2)
    }

    /// Marks the value of each split of `rest` that has a rare side.
    #[inline(always)]
    fn mark_splits(&self, seen: &mut [u8], values: &[u16], rest: usize, takes: &TakeAndBreak) {
        let sides = &self.heaps[..count_below(&self.heaps, rest)];
        // No side has the size 0, so that forbids none.
        let forbidden_size = if takes.unequal && rest.is_multiple_of(2) {
            rest / 2
        } else {
            0
        };
        let (before, mut after) = sides.split_at(count_below(sides, forbidden_size));
        if let Some(side) = after.first()
            && side.size as usize == forbidden_size
        {
            after = &after[1..];
        }
        for allowed in [before, after] {
            mark(seen, allowed, |_, side| {
                side.grundy ^ values[rest - side.size as usize]
            });
        }
    }

    /// The least common value that is not marked, or the first value beyond the flags.
    #[inline(always)]
    fn first_unmarked_common(&self, seen: &[u8]) -> usize {
        (0..seen.len())
            .find(|&value| seen[value] == 0 && !self.is_rare(value as u16))
            .unwrap_or(seen.len())
    }
}

/// How many of `heaps` are smaller than `size`.
#[inline(always)]
fn count_below(heaps: &[RareHeap], size: usize) -> usize {
    heaps.partition_point(|heap| (heap.size as usize) < size)
}

/// The Walsh-Hadamard transform of the histogram adds each value's count where the value has an
/// even number of masked bits, and subtracts it elsewhere. So it gives the excess of rare heaps
/// over common ones, for every mask at once.
fn best_mask(values: &[u16], bound: usize) -> u16 {
    let mut excess = vec![0i64; bound];
    for &value in values {
        excess[usize::from(value)] += 1;
    }
    walsh_hadamard_transform(&mut excess);
    (0..bound).min_by_key(|&mask| excess[mask]).unwrap_or(0) as u16
}

/// The length must be a power of two.
fn walsh_hadamard_transform(numbers: &mut [i64]) {
    for bit in 0..numbers.len().ilog2() {
        let half: usize = 1 << bit;
        for chunk in numbers.chunks_mut(2 * half) {
            let (lows, highs) = chunk.split_at_mut(half);
            for (low, high) in lows.iter_mut().zip(highs) {
                let difference = *low - *high;
                *low += *high;
                *high = difference;
            }
        }
    }
}

/// The mex for the heap that comes after `values`. `reversed` ends with the same values backwards,
/// and `seen` already marks the options that are not splits.
#[inline(always)]
pub fn mex(
    seen: &mut [u8],
    values: &[u16],
    reversed: &[u16],
    rare: &RareHeaps,
    takes: &TakeAndBreak,
) -> usize {
    let heap = values.len();
    let is_sparse = rare.count() < heap / SPARSE_BELOW_ONE_RARE_IN;
    let mut unmarked = SmallVec::<[UnmarkedSplits; 4]>::new();
    for rest in takes.rests_to_split(heap) {
        let count = takes.split_count(rest);
        unmarked.push(UnmarkedSplits {
            smaller: &values[1..=count],
            larger: &reversed[reversed.len() - rest..][..count],
        });
        if is_sparse {
            rare.mark_splits(seen, values, rest, takes);
        }
    }

    // No option has this value, so the mex is no larger.
    let limit = if is_sparse {
        rare.first_unmarked_common(seen)
    } else {
        seen.len()
    };
    for splits in &mut unmarked {
        splits.mark_while_it_pays(seen, limit);
    }
    'values: for value in (0..limit).filter(|&value| seen[value] == 0) {
        for splits in &unmarked {
            if has_pair(splits.smaller, splits.larger, value as u16) {
                continue 'values;
            }
        }
        return value;
    }
    limit
}

/// The splits after one amount that have not been gone through, as the values of their two sides.
/// The slices are equally long, and the same index in each belongs to the same split.
struct UnmarkedSplits<'a> {
    smaller: &'a [u16],
    larger: &'a [u16],
}

impl UnmarkedSplits<'_> {
    /// Marks batches of splits and drops them, while that is the quicker way to find the values
    /// below `limit`.
    #[inline(always)]
    fn mark_while_it_pays(&mut self, seen: &mut [u8], limit: usize) {
        let mut missing = count_unmarked(&seen[..limit]);
        while !self.smaller.is_empty() && (missing > MANY_MISSING || self.smaller.len() < LANES) {
            self.mark_batch(seen);
            let still_missing = count_unmarked(&seen[..limit]);
            if missing < still_missing + LEAST_FINDS {
                break;
            }
            missing = still_missing;
        }
    }

    /// The small heaps are mostly rare, and so done; the middle is the place to look. So a batch
    /// is taken from the end, where the two sides are nearest in size.
    #[inline(always)]
    fn mark_batch(&mut self, seen: &mut [u8]) {
        let smaller = self.smaller;
        let larger = self.larger;
        let kept = smaller.len().saturating_sub(MARKING_BATCH);
        let partners = &larger[kept..smaller.len()];
        mark(seen, &smaller[kept..], |index, value| {
            value ^ partners[index]
        });
        self.smaller = &smaller[..kept];
        self.larger = &larger[..kept];
    }
}

#[inline(always)]
fn count_unmarked(seen: &[u8]) -> usize {
    let marked: u32 = seen.iter().map(|&flag| u32::from(flag)).sum();
    seen.len() - marked as usize
}

/// Whether `left` and `right` have values at the same index whose XOR is `wanted`.
#[inline(always)]
fn has_pair(left: &[u16], right: &[u16], wanted: u16) -> bool {
    let (left_blocks, left_rest) = left.as_chunks::<LANES>();
    let (right_blocks, right_rest) = right.as_chunks::<LANES>();
    // No early exit within a block, so that it becomes vector instructions.
    let block_has_pair = |left: &[u16], right: &[u16]| {
        let pairs = left.iter().zip(right);
        pairs.fold(u16::MAX, |least, (a, b)| least.min(a ^ b ^ wanted)) == 0
    };
    for (left, right) in left_blocks.iter().zip(right_blocks) {
        if block_has_pair(left, right) {
            return true;
        }
    }
    block_has_pair(left_rest, right_rest)
}

/// Marks a value for each item, which `value` gives from its index and itself. Reading several
/// before writing any keeps the processor from waiting on its own stores.
#[inline(always)]
fn mark<T: Copy>(seen: &mut [u8], items: &[T], value: impl Fn(usize, T) -> u16) {
    // An `& top` changes no value, but spares a bounds check.
    let Some(top) = seen.len().checked_sub(1) else {
        return;
    };
    let (chunks, rest) = items.as_chunks::<READ_AHEAD>();
    for (index, chunk) in chunks.iter().enumerate() {
        let mut found = [0; READ_AHEAD];
        for n in 0..READ_AHEAD {
            found[n] = usize::from(value(READ_AHEAD * index + n, chunk[n])) & top;
        }
        for found in found {
            seen[found] = 1;
        }
    }
    for (index, &item) in rest.iter().enumerate() {
        seen[usize::from(value(READ_AHEAD * chunks.len() + index, item)) & top] = 1;
    }
}
