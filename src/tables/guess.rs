//! Testing a formula against a table.

use super::{Extent, Place, TableEntry};
use crate::math::Outcome;
use crate::script::{Program, ScriptFailure};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

/// A formula in a family's variables. It gives a Grundy value, or whether the mover wins.
pub struct Guess(Program);

/// What a guess says of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessedAnswer {
    Grundy(i64),
    MoverWins(bool),
}

impl GuessedAnswer {
    fn holds_of(self, entry: TableEntry) -> bool {
        match self {
            Self::Grundy(grundy) => entry.grundy.map(i64::from) == Some(grundy),
            Self::MoverWins(wins) => wins == (entry.outcome == Outcome::N),
        }
    }
}

/// A place at which a guess is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub place: Place,
    /// What the guess says there.
    pub prediction: GuessedAnswer,
    /// What is true.
    pub entry: TableEntry,
}

/// How a guess fared against a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessReport {
    /// The smallest one. `None` if the guess holds throughout.
    pub counterexample: Option<Counterexample>,
    /// Every verdict was the wrong one.
    pub inverted: bool,
    /// At how many places the guess was worked out.
    pub tested: u64,
}

/// What makes one counterexample smaller than another.
fn size((a, b): Place) -> u64 {
    u64::from(a) + u64::from(b)
}

impl Guess {
    /// The guess, or why `text` does not compile.
    pub fn read(text: &str) -> Result<Self, Msg> {
        Program::compile(text).map(Self)
    }

    /// Looks through `extent` for the smallest counterexample.
    pub fn test(&self, extent: &Extent, budget: &Budget) -> Result<GuessReport, Halt> {
        let mut finding = GuessReport {
            counterexample: None,
            inverted: true,
            tested: 0,
        };
        let flow = extent.tabulate(budget, |place, entry| {
            if finding.is_unaffected_by(place) {
                return finding.stop_if_none_smaller_follows(place);
            }
            finding.record(place, self.predict(extent, place, budget)?, entry);
            Ok(())
        });
        finding.inverted &= flow.is_ok() && finding.tested > 1;
        // A counterexample stands, whatever stopped the search for a smaller one.
        if finding.counterexample.is_none() {
            flow?;
        }
        Ok(finding)
    }

    fn predict(
        &self,
        extent: &Extent,
        place: Place,
        budget: &Budget,
    ) -> Result<GuessedAnswer, Halt> {
        let fault = |cause: Msg| {
            let message = msg!("guess-fails", place = extent.name(place), cause);
            Halt::Guess(Box::new(message))
        };
        let names = extent.family.variables().iter().copied();
        let variables: Vec<_> = names.zip([place.0, place.1].map(i64::from)).collect();
        let result = match self.0.evaluate(&variables, budget) {
            Ok(result) => result,
            Err(ScriptFailure::Halt(halt)) => return Err(halt),
            Err(ScriptFailure::Fault(cause)) => return Err(fault(cause)),
        };
        if let Ok(grundy) = result.as_int() {
            if !extent.family.has_grundy_values() {
                return Err(fault(msg!("guess-no-values")));
            }
            return Ok(GuessedAnswer::Grundy(grundy));
        }
        match result.as_bool() {
            Ok(wins) => Ok(GuessedAnswer::MoverWins(wins)),
            Err(_) => Err(fault(msg!("guess-kind"))),
        }
    }
}

impl GuessReport {
    /// That the guess holds, or where it fails.
    pub fn words(&self, extent: &Extent) -> Msg {
        let Some(Counterexample {
            place,
            prediction,
            entry,
        }) = self.counterexample
        else {
            let names = Msg::between(", ", extent.family.variables());
            let from = extent.numbers.start();
            let to = extent.numbers.end();
            return msg!("guess-holds", n = self.tested, names, from, to);
        };
        let place = extent.name(place);
        let refuted = match prediction {
            GuessedAnswer::Grundy(claimed) => {
                let grundy = entry.grundy.unwrap_or(0);
                msg!("guess-wrong-value", place, claimed, value = grundy)
            }
            GuessedAnswer::MoverWins(wins) => {
                let claimed = wins.to_string();
                let verdict = entry.outcome.verdict();
                msg!("guess-wrong-verdict", place, claimed, verdict)
            }
        };
        if self.inverted {
            msg!("guess-inverted").then(refuted)
        } else {
            refuted
        }
    }

    /// The size of the smallest counterexample so far, or the most there is if none is known.
    fn smallest_size(&self) -> u64 {
        self.counterexample
            .map_or(u64::MAX, |smallest| size(smallest.place))
    }

    /// Whether a test at `place` could neither give a smaller counterexample nor show that the
    /// guess is not just inverted.
    fn is_unaffected_by(&self, place: Place) -> bool {
        !self.inverted && size(place) >= self.smallest_size()
    }

    /// The second number runs fastest, so a later row may still hold something smaller. That ends
    /// only when the first number alone is too large.
    fn stop_if_none_smaller_follows(&self, (a, _): Place) -> Flow {
        if u64::from(a) >= self.smallest_size() {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    }

    fn record(&mut self, place: Place, prediction: GuessedAnswer, entry: TableEntry) {
        let holds = prediction.holds_of(entry);
        self.tested += 1;
        self.inverted &= !holds && matches!(prediction, GuessedAnswer::MoverWins(_));
        if !holds && size(place) < self.smallest_size() {
            self.counterexample = Some(Counterexample {
                place,
                prediction,
                entry,
            });
        }
    }
}
