//! The next Grundy value of a take-and-break game, without looking at every split.
//!
//! In many games a mask sorts the values into a few *rare* ones (an even number of masked bits) and many *common* ones.
//! A common value can only come from a split with a rare side, so marking those few splits settles the first common
//! value that is missing. What remains is to find each smaller rare value among the other splits: by marking while many
//! are missing, and then by a vector scan for each (Berlekamp, Conway and Guy's sparse-space method).

use super::Takes;
use super::planes::Planes;
use crate::work::{Budget, Flow, Halt};

/// With more values than this missing, marking a block beats scanning for each.
const MANY_MISSING: usize = 24;
const BLOCK: usize = 512;
const LANES: usize = 128;

#[derive(Debug, Default)]
pub struct Table {
    values: Vec<u16>,
    /// The values from the last to the first, at the end of the buffer, so that both sides of a split read forwards.
    reversed: Vec<u16>,
    /// A flag for each value, up to a power of two above them all.
    seen: Vec<u8>,
    mask: u16,
    /// The heaps from 1 up that have rare values.
    rare: Vec<(u32, u16)>,
    /// Where the rare values are too many, these take over.
    planes: Option<Planes>,
}

fn is_rare(value: u16, mask: u16) -> bool {
    (value & mask).count_ones().is_multiple_of(2)
}

#[inline(always)]
fn has_pair(left: &[u16], right: &[u16], wanted: u16) -> bool {
    let ((left_blocks, left_rest), (right_blocks, right_rest)) =
        (left.as_chunks::<LANES>(), right.as_chunks::<LANES>());
    // No early exit within a block, so that it becomes vector instructions.
    let any = |left: &[u16], right: &[u16]| {
        left.iter()
            .zip(right)
            .fold(u16::MAX, |least, (a, b)| least.min(a ^ b ^ wanted))
            == 0
    };
    for (left, right) in left_blocks.iter().zip(right_blocks) {
        if any(left, right) {
            return true;
        }
    }
    any(left_rest, right_rest)
}

/// Marks a value for each item. Reading several before writing any keeps the processor from waiting on its own stores.
#[inline(always)]
fn mark<T: Copy>(seen: &mut [u8], items: &[T], value: impl Fn(usize, T) -> u16) {
    let (Some(top), (chunks, rest)) = (seen.len().checked_sub(1), items.as_chunks::<8>()) else {
        return;
    };
    for (index, chunk) in chunks.iter().enumerate() {
        let mut found = [0; 8];
        for n in 0..8 {
            found[n] = usize::from(value(8 * index + n, chunk[n])) & top;
        }
        for found in found {
            seen[found] = 1;
        }
    }
    for (index, &item) in rest.iter().enumerate() {
        seen[usize::from(value(8 * chunks.len() + index, item)) & top] = 1;
    }
}

/// A closure would not be inlined, and so would not get the vector instructions that are chosen at run time.
struct Mex<'a>(&'a mut Table, &'a Takes);

impl pulp::WithSimd for Mex<'_> {
    type Output = usize;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> usize {
        self.0.mex(self.1)
    }
}

impl Table {
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    pub fn push(&mut self, takes: &Takes, budget: &Budget) -> Flow {
        let heap = self.values.len();
        let splits = takes.to_two.len() * (heap / 2).min(self.rare.len() + 4 * self.seen.len());
        budget.spend((1 + takes.to_one.len() + splits / 16 + self.seen.len() / 64) as u64)?;
        if heap == self.reversed.len() {
            self.grow(takes, budget)?;
        }
        let mex = pulp::Arch::new().dispatch(Mex(self, takes));
        let value = u16::try_from(mex).map_err(|_| Halt::Overflow)?;
        self.values.push(value);
        let place = self.reversed.len() - 1 - heap;
        self.reversed[place] = value;
        self.planes.take_if(|_| mex >= Planes::LIMIT);
        self.planes
            .iter_mut()
            .for_each(|planes| planes.record(heap, value));
        self.seen
            .resize(self.seen.len().max((mex + 1).next_power_of_two()), 0);
        if heap > 0 && !takes.to_two.is_empty() && is_rare(value, self.mask) {
            self.rare.push((heap as u32, value));
        }
        Ok(())
    }

    /// Doubles the room, and chooses the mask anew.
    fn grow(&mut self, takes: &Takes, budget: &Budget) -> Flow {
        let room = (2 * self.values.len()).max(64);
        u32::try_from(room).map_err(|_| Halt::Overflow)?;
        budget.hold(if takes.to_two.is_empty() {
            3 * room
        } else {
            9 * room
        })?;
        self.reversed = std::iter::repeat_n(0, room - self.values.len())
            .chain(self.values.iter().rev().copied())
            .collect();
        if takes.to_two.is_empty() {
            return Ok(());
        }
        // The Walsh-Hadamard transform of the histogram gives rare less common, for every mask at once.
        let mut excess = vec![0i64; self.seen.len().max(1)];
        self.values
            .iter()
            .for_each(|&value| excess[usize::from(value)] += 1);
        for half in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for (low, high) in excess.chunks_mut(2 * half).flat_map(|pair| {
                let (low, high) = pair.split_at_mut(half);
                low.iter_mut().zip(high)
            }) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
        self.mask = (0..excess.len())
            .min_by_key(|&mask| excess[mask])
            .unwrap_or(0) as u16;
        self.rare = (0..)
            .zip(self.values.iter().copied())
            .skip(1)
            .filter(|&(_, value)| is_rare(value, self.mask))
            .collect();
        self.planes = None;
        if room >= 1024
            && self.seen.len() <= Planes::LIMIT
            && self.rare.len() > self.values.len() / 16
        {
            budget.hold(Planes::bytes(room, takes.to_two.len()) / 2)?;
            self.planes = Some(Planes::new(room, takes.to_two.len(), &self.values));
        }
        Ok(())
    }

    #[inline(always)]
    fn mex(&mut self, takes: &Takes) -> usize {
        let (heap, values, seen) = (self.values.len(), &self.values[..], &mut self.seen[..]);
        let Some(top) = seen.len().checked_sub(1) else {
            return 0;
        };
        seen.fill(0);
        seen[0] = takes
            .to_nothing
            .binary_search(&(heap as u64))
            .is_ok()
            .into();
        for &take in takes.to_one.iter().take_while(|&&take| take < heap as u64) {
            seen[usize::from(values[heap - take as usize]) & top] = 1;
        }
        let rests = takes
            .to_two
            .iter()
            .filter(|&&take| take + 2 <= heap as u64)
            .map(|&take| heap - take as usize);
        if let Some(planes) = &mut self.planes {
            planes.clear();
            for rest in rests {
                planes.add_splits(rest, (rest - usize::from(takes.unequal)) / 2);
            }
            let mut value = 0;
            while value <= top && (seen[value] == 1 || planes.has(value)) {
                value += 1;
            }
            return value;
        }
        // For each amount, the two sides of the splits that have not been looked at.
        let mut open = smallvec::SmallVec::<[(&[u16], &[u16]); 4]>::new();
        let sparse = self.rare.len() < heap / 5;
        for rest in rests {
            let count = (rest - usize::from(takes.unequal)) / 2;
            open.push((
                &values[1..=count],
                &self.reversed[self.reversed.len() - rest..][..count],
            ));
            let rare = &self.rare[..if sparse {
                self.rare
                    .partition_point(|&(side, _)| (side as usize) < rest)
            } else {
                0
            }];
            let even = if takes.unequal && rest % 2 == 0 {
                rest / 2
            } else {
                0
            };
            let (before, after) =
                rare.split_at(rare.partition_point(|&(side, _)| (side as usize) < even));
            for rare in [
                before,
                &after[usize::from(
                    after
                        .first()
                        .is_some_and(|&(side, _)| side as usize == even),
                )..],
            ] {
                mark(seen, rare, |_, (side, value)| {
                    value ^ values[rest - side as usize]
                });
            }
        }
        let limit = (0..=top)
            .find(|&value| sparse && seen[value] == 0 && !is_rare(value as u16, self.mask))
            .unwrap_or(top + 1);

        let missing = |seen: &[u8]| {
            limit
                - seen[..limit]
                    .iter()
                    .map(|&flag| u32::from(flag))
                    .sum::<u32>() as usize
        };
        for (left, right) in &mut open {
            let mut before = missing(seen);
            while !left.is_empty() && (before > MANY_MISSING || left.len() < LANES) {
                // The small heaps are mostly rare, and so done; the middle is the place to look.
                let keep = left.len().saturating_sub(BLOCK);
                let partners = &right[keep..left.len()];
                mark(seen, &left[keep..], |index, value| value ^ partners[index]);
                (*left, *right) = (&left[..keep], &right[..keep]);
                if std::mem::replace(&mut before, missing(seen)) < before + 3 {
                    break;
                }
            }
        }
        'values: for value in (0..limit).filter(|&value| seen[value] == 0) {
            for (left, right) in &open {
                if has_pair(left, right, value as u16) {
                    continue 'values;
                }
            }
            return value;
        }
        limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::mex;
    use crate::work::Limits;

    #[test]
    fn the_sparse_method_agrees_with_the_plain_mex_rule() {
        let mut random = fastrand::Rng::with_seed(4);
        let grundy = Takes {
            to_two: vec![0],
            unequal: true,
            ..Takes::default()
        };
        let officers = Takes {
            to_one: vec![1],
            to_two: vec![1],
            ..Takes::default()
        };
        let mut amounts = |least: u64| (least..4).filter(|_| random.u8(..5) < 2).collect();
        let others: Vec<_> = (0..24)
            .map(|_| Takes {
                to_nothing: amounts(1),
                to_one: amounts(1),
                to_two: amounts(0),
                unequal: false,
            })
            .collect();
        for (takes, count) in [
            (grundy, 6000),
            (officers, 36_000),
            (
                Takes {
                    to_nothing: vec![3],
                    to_one: vec![3],
                    to_two: vec![3],
                    unequal: false,
                },
                9000,
            ),
        ]
        .into_iter()
        .chain(others.into_iter().map(|takes| (takes, 1500)))
        {
            let (mut table, mut plain, budget) = (
                Table::default(),
                Vec::<u64>::new(),
                Budget::new(Limits {
                    time: None,
                    ..Limits::default()
                }),
            );
            for n in 0..count {
                let mut options: Vec<_> = takes
                    .to_nothing
                    .iter()
                    .filter(|&&take| take == n)
                    .map(|_| 0)
                    .collect();
                options.extend(
                    takes
                        .to_one
                        .iter()
                        .filter(|&&take| take < n)
                        .map(|take| plain[(n - take) as usize]),
                );
                for rest in takes
                    .to_two
                    .iter()
                    .filter(|&&take| take <= n)
                    .map(|take| (n - take) as usize)
                {
                    options.extend(
                        (1..=rest / 2)
                            .filter(|a| !takes.unequal || 2 * a != rest)
                            .map(|a| plain[a] ^ plain[rest - a]),
                    );
                }
                plain.push(mex(&options));
                table.push(&takes, &budget).unwrap();
                assert_eq!(
                    u64::from(table.values[n as usize]),
                    plain[n as usize],
                    "{takes:?} at {n}"
                );
            }
        }
    }
}
