//! How a guess fared against a table.

use std::sync::Arc;

use super::Wanted;
use crate::math::Outcome;
use crate::tables::{CanonicalText, Coordinates, Extent, TableEntry, sum_of_numbers};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

/// What a guess says of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessedAnswer {
    /// The Grundy value, or the whole number that a partizan position is worth.
    Value(i64),
    MoverWins(bool),
}

impl GuessedAnswer {
    pub fn holds_of(self, entry: TableEntry) -> bool {
        match self {
            Self::Value(value) => entry.value() == Some(value),
            Self::MoverWins(wins) => wins == entry.mover_wins(),
        }
    }
}

/// What a guess says of a position, beside the truth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestedPosition {
    pub numbers: Coordinates,
    /// What the guess says there.
    pub prediction: GuessedAnswer,
    /// What is true.
    pub entry: TableEntry,
    pub canonical: Option<Arc<CanonicalText>>,
}

#[derive(Clone)]
pub struct GuessReport {
    wanted: Wanted,
    /// The smallest at which the guess is wrong. `None` if the guess holds throughout.
    pub counterexample: Option<TestedPosition>,
    /// The indices of all of them, ascending, if all were wanted.
    pub wrong: Arc<[u32]>,
    /// Those that have been found, until the test ends.
    wrong_so_far: Vec<u32>,
    /// Every verdict was the wrong one.
    pub inverted: bool,
    /// At how many positions the guess was worked out.
    pub tested: u64,
    /// Why the rule fails, at the first position that was passed over for that.
    pub fault: Option<Msg>,
}

impl GuessReport {
    pub(super) fn new(wanted: Wanted) -> Self {
        Self {
            wanted,
            counterexample: None,
            wrong: Arc::default(),
            wrong_so_far: Vec::new(),
            inverted: true,
            tested: 0,
            fault: None,
        }
    }

    /// That the guess holds, or where it fails.
    pub fn words(&self, extent: &Extent) -> Msg {
        let Some(smallest) = &self.counterexample else {
            let holds = msg!(
                "guess-holds",
                n = self.tested,
                ranges = extent.ranges_in_words()
            );
            return match self.fault {
                Some(_) => holds.then(msg!("guess-passes-over")),
                None => holds,
            };
        };
        let place = extent.name(&smallest.numbers);
        let mut words = match smallest.prediction {
            GuessedAnswer::Value(claimed) => {
                let value = match &smallest.canonical {
                    Some(canonical) => canonical.symbols.clone(),
                    None => smallest.entry.grundy.unwrap_or(0).to_string(),
                };
                msg!("guess-wrong-value", place, claimed, value)
            }
            GuessedAnswer::MoverWins(wins) => {
                let claimed = wins.to_string();
                let verdict = smallest.entry.outcome.verdict();
                msg!("guess-wrong-verdict", place, claimed, verdict)
            }
        };
        // Where one side wins whoever starts, `true` may have been meant as "Left wins".
        let is_one_sided = matches!(smallest.entry.outcome, Outcome::L | Outcome::R);
        if is_one_sided && smallest.prediction == GuessedAnswer::MoverWins(true) {
            words = words.then(msg!("guess-true-for-both"));
        }
        if self.inverted && !is_one_sided {
            words = msg!("guess-inverted").then(words);
        } else if self.wrong.len() > 1 {
            words = words.then(msg!(
                "guess-marked",
                n = self.wrong.len(),
                total = self.tested
            ));
        }
        words
    }

    /// The size of the smallest counterexample so far, or the most there is if none is known.
    fn smallest_size(&self) -> u64 {
        self.counterexample
            .as_ref()
            .map_or(u64::MAX, |smallest| sum_of_numbers(&smallest.numbers))
    }

    /// Whether a test of these numbers could neither give a counterexample that is wanted nor show
    /// that the guess is not just inverted.
    pub(super) fn is_unaffected_by(&self, numbers: &[u32]) -> bool {
        self.wanted == Wanted::Smallest
            && !self.inverted
            && sum_of_numbers(numbers) >= self.smallest_size()
    }

    /// The last number runs fastest, so something smaller may still come. That ends only when the
    /// first number alone is too large.
    pub(super) fn stop_if_none_smaller_follows(&self, numbers: &[u32]) -> Flow {
        if u64::from(numbers[0]) >= self.smallest_size() {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    }

    pub(super) fn record(&mut self, extent: &Extent, test: TestedPosition) {
        let holds = test.prediction.holds_of(test.entry);
        self.tested += 1;
        self.inverted &= !holds && matches!(test.prediction, GuessedAnswer::MoverWins(_));
        if holds {
            return;
        }
        if self.wanted == Wanted::All {
            self.wrong_so_far
                .extend(extent.index(&test.numbers).map(|index| index as u32));
        }
        if sum_of_numbers(&test.numbers) < self.smallest_size() {
            self.counterexample = Some(test);
        }
    }

    /// `flow` is how the table ended.
    pub(super) fn finish(mut self, flow: Flow) -> Result<Self, Halt> {
        self.wrong = std::mem::take(&mut self.wrong_so_far).into();
        self.inverted &= flow.is_ok() && self.tested > 1;
        // A counterexample stands, whatever stopped the search for others.
        if self.counterexample.is_none() {
            flow?;
        }
        match self.fault {
            Some(cause) if self.tested == 0 => Err(Halt::rule(cause)),
            _ => Ok(self),
        }
    }
}
