//! Testing a formula against a table.

use super::{Entry, Extent, Place};
use crate::math::Outcome;
use crate::script::{Program, ScriptFailure};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

pub struct Guess(Program);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Value(i64),
    MoverWins(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The smallest counterexample.
    pub refutation: Option<(Place, Claim, Entry)>,
    /// Every verdict was the wrong one.
    pub inverted: bool,
    pub tested: u64,
}

impl Guess {
    pub fn read(text: &str) -> Result<Self, Msg> {
        Program::compile(text).map(Self)
    }

    fn claim(&self, extent: &Extent, place: Place, budget: &Budget) -> Result<Claim, Halt> {
        let variables: Vec<_> = extent
            .family
            .variables()
            .iter()
            .copied()
            .zip([place.0, place.1].map(i64::from))
            .collect();
        let fault = |cause: Msg| {
            Halt::Guess(Box::new(msg!(
                "guess-fails",
                place = extent.name(place),
                cause
            )))
        };
        let result = self
            .0
            .evaluate(&variables, budget)
            .map_err(|failure| match failure {
                ScriptFailure::Halt(halt) => halt,
                ScriptFailure::Fault(cause) => fault(cause),
            })?;
        match (result.as_int(), result.as_bool()) {
            (Ok(value), _) if extent.family.has_grundy_values() => Ok(Claim::Value(value)),
            (Ok(_), _) => Err(fault(msg!("guess-no-values"))),
            (_, Ok(wins)) => Ok(Claim::MoverWins(wins)),
            _ => Err(fault(msg!("guess-kind"))),
        }
    }

    pub fn test(&self, extent: &Extent, budget: &Budget) -> Result<Finding, Halt> {
        let size = |(a, b): Place| u64::from(a) + u64::from(b);
        let mut finding = Finding {
            refutation: None,
            inverted: true,
            tested: 0,
        };
        let flow = extent.tabulate(budget, |place, entry| {
            let known = finding
                .refutation
                .map_or(u64::MAX, |(smallest, ..)| size(smallest));
            if !finding.inverted && size(place) >= known {
                // The second number runs fastest, so a later row may still hold something smaller.
                return if u64::from(place.0) >= known {
                    Err(Halt::Enough)
                } else {
                    Ok(())
                };
            }
            let claim = self.claim(extent, place, budget)?;
            let holds = match claim {
                Claim::Value(value) => entry.grundy.map(i64::from) == Some(value),
                Claim::MoverWins(wins) => wins == (entry.outcome == Outcome::N),
            };
            finding.tested += 1;
            finding.inverted &= !holds && matches!(claim, Claim::MoverWins(_));
            if !holds && size(place) < known {
                finding.refutation = Some((place, claim, entry));
            }
            Ok(())
        });
        // A counterexample stands, whatever stopped the search for a smaller one.
        finding.inverted &= flow.is_ok() && finding.tested > 1;
        if finding.refutation.is_some() {
            Ok(finding)
        } else {
            flow.map(|()| finding)
        }
    }
}

impl Finding {
    pub fn words(&self, extent: &Extent) -> Msg {
        let Some((place, claim, entry)) = self.refutation else {
            let names = Msg::between(", ", extent.family.variables());
            return msg!(
                "guess-holds",
                n = self.tested,
                names,
                from = extent.numbers.start(),
                to = extent.numbers.end()
            );
        };
        let (place, verdict) = (extent.name(place), entry.outcome.verdict());
        let refuted = match claim {
            Claim::Value(claimed) => msg!(
                "guess-wrong-value",
                place,
                claimed,
                value = entry.grundy.unwrap_or(0)
            ),
            Claim::MoverWins(claimed) => msg!(
                "guess-wrong-verdict",
                place,
                claimed = claimed.to_string(),
                verdict
            ),
        };
        if self.inverted {
            msg!("guess-inverted").then(refuted)
        } else {
            refuted
        }
    }
}
