//! Finding where a sequence starts to repeat.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub length: u64,
    /// The first index of the periodic part.
    pub start: u64,
    /// What each repeat adds.
    pub saltus: u64,
}

/// Every length, shortest first, with the index from which the values repeat at it to the end.
///
/// This is the Z-algorithm on the differences read backwards; differences repeat even where there is a saltus.
fn candidates<T: Copy + Into<i128>>(values: &[T]) -> impl Iterator<Item = Period> {
    let count = values.len().saturating_sub(1);
    let step = move |back: usize| values[count - back].into() - values[count - back - 1].into();
    let (mut matches, mut window) = (vec![0u32; count.max(1)], (0, 0));
    (1..count).filter_map(move |length| {
        let mut run = if length < window.1 {
            (matches[length - window.0] as usize).min(window.1 - length)
        } else {
            0
        };
        while length + run < count && step(run) == step(length + run) {
            run += 1;
        }
        matches[length] = run as u32;
        if length + run > window.1 {
            window = (length, length + run);
        }
        let saltus = u64::try_from(values[count].into() - values[count - length].into()).ok()?;
        Some(Period {
            length: length as u64,
            start: (count - length - run) as u64,
            saltus,
        })
    })
}

impl Period {
    /// The smallest period that a theorem proves. `needs` gives the number of values that its proof asks for.
    pub fn proved<T: Copy + Into<i128>>(
        values: &[T],
        needs: impl Fn(Self) -> Option<u64>,
    ) -> Option<Self> {
        candidates(values).find(|&period| {
            period.saltus == 0 && needs(period).is_some_and(|count| count <= values.len() as u64)
        })
    }

    /// The period that explains most of the values, if it covers two thirds of them and repeats three times.
    pub fn seen<T: Copy + Into<i128>>(values: &[T]) -> Option<Self> {
        let count = values.len() as u64;
        candidates(values)
            .filter(|period| 3 * period.start <= count && period.start + 3 * period.length <= count)
            .min_by_key(|period| period.start)
    }

    /// The index in the first repeat that stands for `index`.
    pub fn reduce(self, index: u64) -> u64 {
        if index < self.start {
            index
        } else {
            self.start + (index - self.start) % self.length
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_period_is_found_with_its_start_and_saltus() {
        let seen = |values: &[u32]| {
            Period::seen(values).map(|period| (period.length, period.start, period.saltus))
        };
        assert_eq!(
            seen(&[7, 7, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2]),
            Some((3, 2, 0))
        );
        assert_eq!(
            seen(&[0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11, 13, 14]),
            Some((4, 1, 4))
        );
        assert_eq!((seen(&[0, 1, 4, 9, 16, 25, 36]), seen(&[])), (None, None));
    }
}
