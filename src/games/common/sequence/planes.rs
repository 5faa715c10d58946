//! Every split of a heap at once, for games with too many rare values for the sparse method.
//!
//! The values are kept as planes of bits, so one vector instruction works on hundreds of splits.
//! For each octal digit of a value there is a row that marks the splits with that digit; a value
//! occurs where its digits' rows meet.
//!
//! The loops are shaped for the compiler to vectorise, so measure any change to them.

use std::array::from_fn;

use super::TakeAndBreak;

const WORD_BITS: usize = 64;
const BLOCK_WORDS: usize = 8;
const BLOCK_BITS: usize = WORD_BITS * BLOCK_WORDS;

/// How many octal digits a value has.
const DIGITS: usize = 4;
const DIGIT_BITS: usize = 3;
const RADIX: usize = 1 << DIGIT_BITS;

/// A set of splits, a bit for each, that fills a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct SplitBlock([u64; BLOCK_WORDS]);

impl SplitBlock {
    const FULL: Self = Self([u64::MAX; BLOCK_WORDS]);

    /// The set of the first `count` splits.
    #[inline(always)]
    fn first(count: usize) -> Self {
        Self(from_fn(|n| {
            !u64::MAX.unbounded_shl(count.saturating_sub(WORD_BITS * n) as u32)
        }))
    }

    /// The splits of this block that have `bit` clear, and those that have it set.
    #[inline(always)]
    fn divided(&self, bit: &Self) -> [Self; 2] {
        let mut halves = [*self; 2];
        for n in 0..BLOCK_WORDS {
            halves[0].0[n] &= !bit.0[n];
            halves[1].0[n] &= bit.0[n];
        }
        halves
    }
}

/// One bit of every heap's value. It is kept in both orders, so that both sides of a split read
/// forwards.
#[derive(Debug)]
struct BitPlane {
    /// From heap 1 up.
    up: Vec<u64>,
    /// From heap `room - 1` down.
    down: Vec<u64>,
}

impl BitPlane {
    fn new(room: usize) -> Self {
        // Whole blocks are read, and may reach past the last heap.
        let words = room / WORD_BITS + 2 * BLOCK_WORDS;
        Self {
            up: vec![0; words],
            down: vec![0; words],
        }
    }

    /// Writes this bit of the values of one block of splits. The larger sides start `skip` words
    /// and `shift` bits into `down`.
    #[inline(always)]
    fn xor_sides(&self, block: usize, skip: usize, shift: usize, bit: &mut SplitBlock) {
        let small = &self.up[block * BLOCK_WORDS..][..BLOCK_WORDS];
        let large = &self.down[skip + block * BLOCK_WORDS..][..=BLOCK_WORDS];
        for n in 0..BLOCK_WORDS {
            // The next word is shifted in two steps, since one shift by a whole word overflows.
            let aligned = (large[n] >> shift) | (large[n + 1] << 1 << (WORD_BITS - 1 - shift));
            bit.0[n] = small[n] ^ aligned;
        }
    }
}

/// Puts `bit`, which is 0 or 1, at a place that is still clear.
fn put_bit(words: &mut [u64], place: usize, bit: u64) {
    words[place / WORD_BITS] |= bit << (place % WORD_BITS);
}

/// The values of the heaps so far as planes of bits, with room to sort one heap's splits by value.
#[derive(Debug)]
pub struct Planes {
    /// The heaps that it can hold lie below this.
    room: usize,
    /// For each digit, its three bits, the lowest first.
    digits: [[BitPlane; DIGIT_BITS]; DIGITS],
    /// For the heap being valued: `RADIX` rows for each digit, which mark the splits whose value
    /// has 0, 1, … 7 there.
    rows: Vec<SplitBlock>,
    /// How many blocks apart the rows start.
    stride: usize,
    /// How many blocks of each row are filled.
    used: usize,
}

impl Planes {
    /// The values that it can hold lie below this.
    pub const LIMIT: usize = 1 << (DIGIT_BITS * DIGITS);

    /// Roughly what `new` allocates. For each heap, the planes take 24 bits, and the rows take 32
    /// bits for half a split after each amount.
    pub fn bytes(room: usize, splitting_amounts: usize) -> usize {
        (3 + 2 * splitting_amounts) * room
    }

    /// Planes that hold `values`, for heaps below `room` that can split after so many amounts.
    pub fn new(room: usize, splitting_amounts: usize, values: &[u16]) -> Self {
        // An odd stride keeps the rows from sharing a set of the cache.
        let stride = (splitting_amounts * (room / 2).div_ceil(BLOCK_BITS)) | 1;
        let mut planes = Self {
            room,
            digits: from_fn(|_| from_fn(|_| BitPlane::new(room))),
            rows: vec![SplitBlock::default(); RADIX * DIGITS * stride],
            stride,
            used: 0,
        };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            planes.record(heap, value);
        }
        planes
    }

    /// Adds the value of a heap of at least 1.
    pub fn record(&mut self, heap: usize, value: u16) {
        for (index, plane) in self.digits.iter_mut().flatten().enumerate() {
            let bit = u64::from((value >> index) & 1);
            put_bit(&mut plane.up, heap - 1, bit);
            put_bit(&mut plane.down, self.room - 1 - heap, bit);
        }
    }

    /// The mex for `heap`, given that `seen` marks its options that are not splits.
    #[inline(always)]
    pub fn mex(&mut self, seen: &[u8], heap: usize, takes: &TakeAndBreak) -> usize {
        self.used = 0;
        for rest in takes.rests_to_split(heap) {
            self.add_splits(rest, takes.split_count(rest));
        }
        let mut value = 0;
        while value < seen.len() && (seen[value] == 1 || self.has_split_with(value)) {
            value += 1;
        }
        value
    }

    /// Adds to the rows the splits of `rest` whose smaller side is at most `count`.
    #[inline(always)]
    fn add_splits(&mut self, rest: usize, count: usize) {
        let blocks = count.div_ceil(BLOCK_BITS);
        // The first split's larger side is `rest - 1`, which is at this place in `down`.
        let first_larger = self.room - rest;
        let skip = first_larger / WORD_BITS;
        let shift = first_larger % WORD_BITS;
        let last_block = SplitBlock::first(count - BLOCK_BITS * blocks.saturating_sub(1));

        let rows_by_digit = self.rows.chunks_mut(RADIX * self.stride);
        for (planes, rows) in self.digits.iter().zip(rows_by_digit) {
            for block in 0..blocks {
                let mut bits = [SplitBlock::default(); DIGIT_BITS];
                for (bit, plane) in bits.iter_mut().zip(planes) {
                    plane.xor_sides(block, skip, shift, bit);
                }
                let splits = if block + 1 == blocks {
                    last_block
                } else {
                    SplitBlock::FULL
                };
                sort_into_rows(&splits, &bits, rows, self.used + block, self.stride);
            }
        }
        self.used += blocks;
    }

    /// Whether some split is in the row of each of the digits of `value`.
    #[inline(always)]
    fn has_split_with(&self, value: usize) -> bool {
        let row = |digit: usize| {
            let index = RADIX * digit + ((value >> (DIGIT_BITS * digit)) & (RADIX - 1));
            &self.rows[index * self.stride..][..self.used]
        };
        for (((a, b), c), d) in row(0).iter().zip(row(1)).zip(row(2)).zip(row(3)) {
            let mut met = 0;
            for n in 0..BLOCK_WORDS {
                met |= a.0[n] & b.0[n] & c.0[n] & d.0[n];
            }
            if met != 0 {
                return true;
            }
        }
        false
    }
}

/// Shares `splits` among the eight rows of one digit, by that digit's `bits`. The first row's block
/// is at `place`. Dividing by the highest bit first gives the rows in order.
#[inline(always)]
fn sort_into_rows(
    splits: &SplitBlock,
    bits: &[SplitBlock; DIGIT_BITS],
    rows: &mut [SplitBlock],
    mut place: usize,
    stride: usize,
) {
    for half in &splits.divided(&bits[2]) {
        for quarter in &half.divided(&bits[1]) {
            let [even, odd] = quarter.divided(&bits[0]);
            rows[place] = even;
            rows[place + stride] = odd;
            place += 2 * stride;
        }
    }
}
