//! The claim of a `Guess` step as it is handed in, with the positions that it is about.

use serde::{Deserialize, Serialize};

use super::claim::{Clause, MOST_CLAUSES, PartsClaim};
use super::evidence::Evidence;
use super::formula::Formula;
use super::read::{LARGEST_UP_TO, is_letter};
use super::{Clue, GuessState, GuessStep, Joiner, Wording};
use crate::games::Scripts;
use crate::lesson::{Answer, SharedState, Text};
use crate::rules::Position;
use crate::solve::Solver;
use crate::tables::Family;
use crate::text::{Msg, msg};
use crate::work::Halt;

/// A claim about which positions lose, and the range over which it is tested.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Claim", deny_unknown_fields)]
pub struct RecordedClaim {
    /// A position with a blank for each of `names`.
    game: String,
    names: Vec<String>,
    from: u32,
    up_to: u32,
    said: Statement,
}

/// A claim as the learner has put it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Statement {
    Parts(Joiner, Vec<Clause>),
    Formula(String),
}

impl RecordedClaim {
    /// The whole sentence.
    pub fn words(&self) -> Msg {
        match &self.said {
            Statement::Parts(joiner, clauses) => parts_claim(*joiner, clauses).words(&self.names),
            Statement::Formula(condition) => msg!("claim-sentence", condition),
        }
    }

    /// The smallest position of which it is false, if there is one.
    pub fn counterexample(
        &self,
        scripts: &Scripts,
        solver: &mut Solver,
    ) -> Result<Option<Position>, Halt> {
        let evidence = Evidence::gather(&self.question(scripts)?, solver)?;
        if !evidence.has_both_outcomes() {
            return Err(Halt::rule(msg!("results-bad-question")));
        }
        let sample = match &self.said {
            Statement::Parts(joiner, clauses) => {
                let claim = parts_claim(*joiner, clauses);
                evidence.refute(|numbers| Ok(claim.holds_of(numbers)))?
            }
            Statement::Formula(typed) => {
                let formula = Formula::read(typed, &self.names).map_err(Halt::rule)?;
                evidence.refute(|numbers| formula.holds_of(numbers, solver.budget()))?
            }
        };
        Ok(sample.map(|sample| sample.position.clone()))
    }

    /// As much of the step as gathering the evidence needs, within the limits of a lesson.
    fn question(&self, scripts: &Scripts) -> Result<GuessStep, Halt> {
        let family = Family::read_blanks(&self.game, scripts);
        let family = family.map_err(|error| Halt::rule(error.message))?;
        let is_too_long =
            matches!(&self.said, Statement::Parts(_, clauses) if clauses.len() > MOST_CLAUSES);
        if self.names.len() != family.arity
            || !self.names.iter().all(|name| is_letter(name))
            || self.up_to > LARGEST_UP_TO[family.arity - 1]
            || is_too_long
        {
            return Err(Halt::rule(msg!("results-bad-question")));
        }
        Ok(GuessStep {
            family,
            pattern: self.game.clone(),
            names: self.names.clone(),
            from: self.from,
            up_to: self.up_to,
            clue: Clue::Card(Text::default()),
            quantities: Vec::new(),
            answer: parts_claim(Joiner::Or, &[]),
        })
    }
}

fn parts_claim(joiner: Joiner, clauses: &[Clause]) -> PartsClaim {
    PartsClaim {
        clauses: clauses.iter().take(MOST_CLAUSES).cloned().collect(),
        joiner,
    }
}

impl GuessState {
    /// Records the claim in hand, once its test has come to a finding.
    pub(super) fn record(&self, shared: &mut SharedState) {
        shared.record(|news| {
            let said = match self.wording {
                Wording::Parts => {
                    let claim = self.draft.finished()?;
                    Statement::Parts(claim.joiner, claim.clauses)
                }
                Wording::Formula => Statement::Formula(self.formula.trim().to_owned()),
            };
            let guess = &self.guess;
            news.rules.extend(guess.family.sample.scripts());
            Some(Answer::Claim(RecordedClaim {
                game: guess.pattern.clone(),
                names: guess.names.clone(),
                from: guess.from,
                up_to: guess.up_to,
                said,
            }))
        });
    }
}
