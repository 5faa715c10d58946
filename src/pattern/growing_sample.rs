//! The sample that a search sees, and the test of its candidates.
//!
//! A candidate is tried on all the positions that are for fitting, and any that refute it join the
//! sample. One that passes is tried on those that were kept for the test. A few of those may join
//! the sample too, and then count as fitted. After more, only a short formula is believed.

use fastrand::Rng;

use super::cover::Candidate;
use super::examples::{Example, Examples};
use super::fit::{ALWAYS_BELIEVED, EXCEPTION_COST, Fit};
use super::grammar::Cost;
use super::terms::{LARGEST_SAMPLE, Sample};
use crate::formula::{Exception, Formula};

/// A first sample has the smallest positions, and some of the rare and of the usual answers.
const SMALLEST_IN_SAMPLE: usize = 28;
const DRAWN_OF_EACH_KIND: usize = 26;
const REFUTATIONS_PER_ROUND: usize = 4;
const MOST_TAKEN_FROM_TEST: usize = 3;

/// A sample, as it has grown.
pub struct GrowingSample {
    /// The examples before this one may be exceptions.
    start: Example,
    members: Vec<Example>,
    /// Those of the test that have joined it.
    taken_from_test: Vec<Example>,
    /// So much of the test has been given up that only a short formula is still believed.
    has_weak_test: bool,
}

impl GrowingSample {
    pub fn new(examples: &Examples, start: Example) -> Self {
        let end = examples.test_start;
        let smallest_end = end.min(start + SMALLEST_IN_SAMPLE);
        let mut members: Vec<_> = (start..smallest_end).collect();
        let mut random = Rng::with_seed(1);
        for wants_rare in [true, false] {
            let of_kind =
                (smallest_end..end).filter(|&example| examples.is_rare(example) == wants_rare);
            members.extend(random.choose_multiple(of_kind, DRAWN_OF_EACH_KIND));
        }
        Self {
            start,
            members,
            taken_from_test: Vec::new(),
            has_weak_test: false,
        }
    }

    pub fn sample(&self, examples: &Examples) -> Sample {
        Sample {
            positions: self
                .members
                .iter()
                .map(|&example| examples.numbers(example))
                .collect(),
            answers: self
                .members
                .iter()
                .map(|&example| examples.answer(example))
                .collect(),
            list_start: examples.list_start(),
        }
    }

    /// In a full sample it takes the place of the oldest that was drawn by lot.
    fn add(&mut self, example: Example) {
        if self.members.len() == LARGEST_SAMPLE {
            self.members.remove(SMALLEST_IN_SAMPLE);
        }
        self.members.push(example);
    }

    /// The candidate as a fit, or else the sample learns why it is none.
    pub fn judge(&mut self, candidate: Candidate, examples: &Examples) -> Option<Fit> {
        let mut formula = Formula::from(candidate.term);
        let refutes = |example: &Example| !examples.agrees(&formula, *example);
        let refutations: Vec<_> = (self.start..examples.test_start)
            .filter(refutes)
            .take(LARGEST_SAMPLE)
            .collect();
        if !refutations.is_empty() {
            for &example in refutations
                .iter()
                .step_by(refutations.len().div_ceil(REFUTATIONS_PER_ROUND))
            {
                self.add(example);
            }
            return None;
        }
        if let Some(example) = (examples.test_start..examples.count()).find(refutes) {
            self.take_from_test(example, examples);
            return None;
        }
        let exceptions = (0..self.start).filter(refutes).map(|example| Exception {
            numbers: examples.numbers(example).to_vec(),
            answer: examples.answer(example),
        });
        formula.exceptions = exceptions.collect();
        let fitted = examples.test_start + self.taken_from_test.len();
        Some(Fit {
            cost: candidate.cost + EXCEPTION_COST * formula.exceptions.len() as Cost,
            formula,
            fitted,
            tested: examples.count() - fitted,
        })
    }

    /// A strong test keeps at least half of its positions with each kind of answer.
    fn take_from_test(&mut self, example: Example, examples: &Examples) {
        self.taken_from_test.push(example);
        self.add(example);
        let is_alike = |other: &Example| examples.is_rare(*other) == examples.is_rare(example);
        let in_test = (examples.test_start..examples.count())
            .filter(is_alike)
            .count();
        let taken = self
            .taken_from_test
            .iter()
            .copied()
            .filter(is_alike)
            .count();
        self.has_weak_test |=
            self.taken_from_test.len() > MOST_TAKEN_FROM_TEST || 2 * taken > in_test;
    }

    /// What a formula must cost less than, if it is to be believed after what is left of the test.
    pub fn bound(&self, examples: &Examples) -> Cost {
        if examples.test_start + self.taken_from_test.len() == examples.count() {
            0
        } else if self.has_weak_test {
            ALWAYS_BELIEVED + 1
        } else {
            Cost::MAX
        }
    }
}
