//! Finding where a sequence starts to repeat.

use std::ops::Range;

/// How a sequence repeats: from `start` on, the value at n + `length` is that at n plus `saltus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// At least 1.
    pub length: u64,
    /// The first index of the periodic part.
    pub start: u64,
    /// What each repeat adds.
    pub saltus: u64,
}

impl Period {
    /// The shortest period without a saltus that a theorem proves. `values_needed` gives the number
    /// of values that the proof of a period asks for, or `None` if there is no such proof.
    pub fn proved<T: Copy + Into<i128>>(
        values: &[T],
        values_needed: impl Fn(Self) -> Option<u64>,
    ) -> Option<Self> {
        let count = values.len() as u64;
        Candidates::new(values).find(|&period| {
            period.saltus == 0 && values_needed(period).is_some_and(|needed| needed <= count)
        })
    }

    /// The period that explains most of the values, if it covers two thirds of them and repeats
    /// three times. Of those that explain as many, it is the shortest.
    pub fn observed<T: Copy + Into<i128>>(values: &[T]) -> Option<Self> {
        let count = values.len() as u64;
        Candidates::new(values)
            .filter(|period| period.is_convincing(count))
            .min_by_key(|period| period.start)
    }

    fn is_convincing(self, count: u64) -> bool {
        let covers_two_thirds = 3 * self.start <= count;
        let repeats_three_times = self.start + 3 * self.length <= count;
        covers_two_thirds && repeats_three_times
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

/// Yields a period for each length, shortest first, with the earliest start from which the values
/// repeat at that length to the end. A length whose saltus would be negative is left out.
///
/// Values repeat with a saltus just where their differences repeat without one. Read backwards,
/// the differences have their periodic part first. So it is enough to know, for each length, for
/// how long they agree with themselves shifted by that length: the run. The Z-algorithm finds all
/// the runs in linear time.
struct Candidates<'a, T> {
    values: &'a [T],
    /// The number of differences, which is also the index of the last value.
    differences: usize,
    /// The last length tried.
    length: usize,
    /// The run of each length tried.
    runs: Vec<u32>,
    /// Of the stretches that are known to copy the first differences, the one that ends last.
    window: Range<usize>,
}

impl<'a, T: Copy + Into<i128>> Candidates<'a, T> {
    fn new(values: &'a [T]) -> Self {
        let differences = values.len().saturating_sub(1);
        Self {
            values,
            differences,
            length: 0,
            runs: vec![0; differences],
            window: 0..0,
        }
    }

    /// The value that is `back` places before the last.
    fn value(&self, back: usize) -> i128 {
        self.values[self.differences - back].into()
    }

    fn difference(&self, back: usize) -> i128 {
        self.value(back) - self.value(back + 1)
    }

    /// Finds and records the run of `length`. Every shorter length must have been measured.
    fn measure_run(&mut self, length: usize) -> usize {
        // The window copies the first differences, so a run measured there holds here too, as far
        // as the window reaches.
        let mut run = if length < self.window.end {
            let earlier_run = self.runs[length - self.window.start] as usize;
            earlier_run.min(self.window.end - length)
        } else {
            0
        };
        while length + run < self.differences
            && self.difference(run) == self.difference(length + run)
        {
            run += 1;
        }
        self.runs[length] = run as u32;
        if length + run > self.window.end {
            self.window = length..length + run;
        }
        run
    }
}

impl<T: Copy + Into<i128>> Iterator for Candidates<'_, T> {
    type Item = Period;

    fn next(&mut self) -> Option<Period> {
        while self.length + 1 < self.differences {
            self.length += 1;
            let length = self.length;
            let run = self.measure_run(length);
            if let Ok(saltus) = u64::try_from(self.value(0) - self.value(length)) {
                return Some(Period {
                    length: length as u64,
                    start: (self.differences - length - run) as u64,
                    saltus,
                });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_period_is_found_with_its_start() {
        let values: [u32; 20] = [7, 7, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2];
        let expected = Period {
            length: 3,
            start: 2,
            saltus: 0,
        };
        assert_eq!(Period::observed(&values), Some(expected));
    }

    #[test]
    fn a_period_is_found_with_its_saltus() {
        let values: [u32; 15] = [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11, 13, 14];
        let expected = Period {
            length: 4,
            start: 1,
            saltus: 4,
        };
        assert_eq!(Period::observed(&values), Some(expected));
    }

    #[test]
    fn values_that_do_not_repeat_have_no_period() {
        assert_eq!(Period::observed::<u32>(&[0, 1, 4, 9, 16, 25, 36]), None);
        assert_eq!(Period::observed::<u32>(&[]), None);
    }
}
