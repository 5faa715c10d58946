//! Every split of a heap at once, for games with too many rare values for the sparse method.
//!
//! The values are kept as planes of bits, so one vector instruction works on hundreds of splits. For each octal digit
//! of a value there is a row that marks the splits with that digit; a value occurs where its digits' rows meet.

use std::array::from_fn;

const WORDS: usize = 8;
const BITS: usize = 64 * WORDS;
const DIGITS: usize = 4;

/// A cache line of splits.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Block([u64; WORDS]);

impl Block {
    /// The splits of this block that have `bit` clear, and those that have it set.
    #[inline(always)]
    fn divided(&self, bit: &Self) -> [Self; 2] {
        let mut halves = [*self; 2];
        for n in 0..WORDS {
            halves[0].0[n] &= !bit.0[n];
            halves[1].0[n] &= bit.0[n];
        }
        halves
    }
}

#[derive(Debug)]
pub struct Planes {
    room: usize,
    /// For each digit, its three bits: from heap 1 up, and from heap `room - 1` down.
    digits: [[[Vec<u64>; 2]; 3]; DIGITS],
    /// The rows of the heap being valued, `stride` blocks apart, of which `used` are filled.
    rows: Vec<Block>,
    stride: usize,
    used: usize,
}

impl Planes {
    /// The values that it can hold lie below this.
    pub const LIMIT: usize = 1 << (3 * DIGITS);

    pub fn bytes(room: usize, takes: usize) -> usize {
        (3 + 2 * takes) * room
    }

    /// For heaps below `room`, each with `takes` amounts after which it may split.
    pub fn new(room: usize, takes: usize, values: &[u16]) -> Self {
        // An odd stride keeps the rows from sharing a set of the cache.
        let stride = (takes * (room / 2).div_ceil(BITS)) | 1;
        let digits = from_fn(|_| from_fn(|_| from_fn(|_| vec![0; room / 64 + 2 * WORDS])));
        let mut planes = Self {
            room,
            digits,
            rows: vec![Block::default(); 8 * DIGITS * stride],
            stride,
            used: 0,
        };
        values
            .iter()
            .enumerate()
            .skip(1)
            .for_each(|(heap, &value)| planes.record(heap, value));
        planes
    }

    pub fn record(&mut self, heap: usize, value: u16) {
        for (bit, plane) in self.digits.iter_mut().flatten().enumerate() {
            for (words, place) in plane.iter_mut().zip([heap - 1, self.room - 1 - heap]) {
                words[place / 64] |= u64::from(value >> bit & 1) << (place % 64);
            }
        }
    }

    pub fn clear(&mut self) {
        self.used = 0;
    }

    /// Adds the splits of `rest` whose smaller side is at most `count`.
    #[inline(always)]
    pub fn add_splits(&mut self, rest: usize, count: usize) {
        let (blocks, skip, shift) = (
            count.div_ceil(BITS),
            (self.room - rest) / 64,
            (self.room - rest) % 64,
        );
        let filled = count - BITS * blocks.saturating_sub(1);
        let last = Block(from_fn(|n| {
            !u64::MAX.unbounded_shl(filled.saturating_sub(64 * n) as u32)
        }));
        for (planes, rows) in self
            .digits
            .iter()
            .zip(self.rows.chunks_mut(8 * self.stride))
        {
            for block in 0..blocks {
                let mut bits = [Block::default(); 3];
                for (bit, [up, down]) in bits.iter_mut().zip(planes) {
                    let (small, large) = (
                        &up[block * WORDS..][..WORDS],
                        &down[skip + block * WORDS..][..=WORDS],
                    );
                    for n in 0..WORDS {
                        bit.0[n] =
                            small[n] ^ (large[n] >> shift | large[n + 1] << 1 << (63 - shift));
                    }
                }
                let mut place = self.used + block;
                for half in &if block + 1 == blocks {
                    last
                } else {
                    Block([u64::MAX; WORDS])
                }
                .divided(&bits[2])
                {
                    for quarter in &half.divided(&bits[1]) {
                        [rows[place], rows[place + self.stride]] = quarter.divided(&bits[0]);
                        place += 2 * self.stride;
                    }
                }
            }
        }
        self.used += blocks;
    }

    #[inline(always)]
    pub fn has(&self, value: usize) -> bool {
        let row = |digit: usize| {
            &self.rows[(8 * digit + (value >> (3 * digit) & 7)) * self.stride..][..self.used]
        };
        for (((a, b), c), d) in row(0).iter().zip(row(1)).zip(row(2)).zip(row(3)) {
            let mut met = 0;
            for n in 0..WORDS {
                met |= a.0[n] & b.0[n] & c.0[n] & d.0[n];
            }
            if met != 0 {
                return true;
            }
        }
        false
    }
}
