//! An attempt at a `Guess` step: the claim in hand, and how it has fared.

use std::sync::Arc;

use super::claim::PartsClaim;
use super::evidence::{Evidence, Sample};
use super::formula::Formula;
use super::{ClaimDraft, GuessStep};
use crate::lesson::attempt::{EngineHints, plain_hint};
use crate::lesson::exhibit::{BoardExhibit, StillBoard};
use crate::lesson::steps::StepState;
use crate::lesson::steps::preparation::Preparation;
use crate::lesson::{Feedback, Prose, SharedState};
use crate::math::Player;
use crate::play::tutor::Hint;
use crate::scene::{Aid, Aids};
use crate::solve::Solver;
use crate::tables::SurveyTable;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt, JobStatus};

/// How the learner states the claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Parts,
    Formula,
}

/// A claim as it is handed to a test.
enum StatedClaim {
    Parts(PartsClaim),
    Formula(String),
}

/// What came of testing a claim.
#[derive(Clone)]
enum ClaimResult {
    Holds(Msg),
    Refuted { why: Msg, board: StillBoard },
}

/// The claim that the learner is building.
pub struct GuessState {
    pub guess: GuessStep,
    pub wording: Wording,
    pub draft: ClaimDraft,
    pub formula: String,
    evidence: Preparation<Arc<Evidence>>,
    /// The latest test, until the claim is changed.
    test: Option<Preparation<ClaimResult>>,
}

impl GuessState {
    pub(super) fn new(guess: &GuessStep) -> Self {
        let copy = guess.clone();
        let gather = move |budget: &_| Evidence::gather(&copy, &mut Solver::new(budget));
        Self {
            guess: guess.clone(),
            wording: Wording::Parts,
            draft: ClaimDraft::blank(&guess.quantities),
            formula: String::new(),
            evidence: Preparation::spawn(move |budget| gather(budget).map(Arc::new)),
            test: None,
        }
    }

    /// The outcomes to guess from, unless the author shows a card instead.
    pub fn table(&self) -> Option<&SurveyTable> {
        self.evidence.ready()?.table.as_ref()
    }

    /// The smallest position of which the claim was wrong, until the claim is changed.
    pub fn counterexample(&self) -> Option<&StillBoard> {
        match self.test.as_ref()?.ready()? {
            ClaimResult::Refuted { board, .. } => Some(board),
            ClaimResult::Holds(_) => None,
        }
    }

    /// To be called when the claim has been changed.
    pub fn forget_test(&mut self) {
        self.test = None;
    }

    /// `None` while a part is missing, or nothing is typed.
    fn claim(&self) -> Option<StatedClaim> {
        match self.wording {
            Wording::Parts => self.draft.finished().map(StatedClaim::Parts),
            Wording::Formula if self.formula.trim().is_empty() => None,
            Wording::Formula => Some(StatedClaim::Formula(self.formula.clone())),
        }
    }

    pub fn can_test(&self) -> bool {
        self.claim().is_some()
    }

    /// Starts the test, whose result `poll` takes in.
    pub fn test(&mut self) {
        let (Some(claim), Some(evidence)) = (self.claim(), self.evidence.ready()) else {
            return;
        };
        let evidence = evidence.clone();
        let guess = self.guess.clone();
        let test = move |budget: &_| claim.test(&guess, &evidence, budget);
        self.test = Some(Preparation::spawn(test));
    }

    fn answer_sentence(&self) -> Msg {
        self.guess.answer.words(&self.guess.names)
    }
}

impl StatedClaim {
    /// A formula that cannot be read or worked out is a `Halt::Guess`, and no wrong answer.
    fn test(
        &self,
        guess: &GuessStep,
        all: &Evidence,
        budget: &Budget,
    ) -> Result<ClaimResult, Halt> {
        let (sample, sentence) = match self {
            Self::Parts(claim) => {
                let sample = all.refute(|numbers| Ok(claim.holds_of(numbers)))?;
                (sample, claim.words(&guess.names))
            }
            Self::Formula(typed) => {
                let formula = Formula::read(typed, &guess.names);
                let formula = formula.map_err(|cause| Halt::Guess(Box::new(cause)))?;
                let sample = all.refute(|numbers| formula.holds_of(numbers, budget))?;
                (sample, msg!("claim-sentence", condition = typed.trim()))
            }
        };
        match sample {
            Some(sample) => refutation(guess, sample, budget),
            None => {
                let tested = msg!("guess-fits", n = all.samples.len(), to = guess.up_to);
                Ok(ClaimResult::Holds(sentence.then(tested)))
            }
        }
    }
}

fn refutation(guess: &GuessStep, sample: &Sample, budget: &Budget) -> Result<ClaimResult, Halt> {
    let exhibit = BoardExhibit {
        aids: Aids::default().with(Aid::Verdict).with(Aid::Moves),
        ..BoardExhibit::of(sample.position.clone())
    };
    let board = exhibit.prepare(budget)?;
    let place = guess.name_of(&sample.numbers);
    let is_over = !sample.position.can_move(Player::Left, budget)?;
    let why = match board.analysis.moves_for(Player::Left).next() {
        Some(winning) => {
            let play = board.position.describe(winning).words;
            msg!("guess-but-wins", place, play)
        }
        None if !sample.loses => msg!("guess-but-has-won", place),
        None if is_over => msg!("guess-but-has-lost", place),
        None => msg!("guess-but-loses", place),
    };
    Ok(ClaimResult::Refuted { why, board })
}

impl StepState for GuessState {
    /// Where to look, and then a claim that is true.
    fn hints(&self, _: &SharedState) -> EngineHints {
        let telling = Hint {
            tells: true,
            ..plain_hint(self.answer_sentence())
        };
        EngineHints::for_whole_step(vec![plain_hint(msg!("hint-guess")), telling])
    }

    fn poll(&mut self, shared: &mut SharedState) {
        self.evidence.poll(shared);
        let Some(test) = &mut self.test else {
            return;
        };
        if !test.poll(shared) {
            return;
        }
        match test.ready() {
            Some(ClaimResult::Holds(words)) => {
                let lines = vec![Prose::Engine(words.clone())];
                shared.feedback = Some(Feedback::right(msg!("guess-stands"), lines));
                shared.solved = true;
            }
            Some(ClaimResult::Refuted { why, .. }) => {
                let lines = vec![Prose::Engine(why.clone())];
                shared.feedback = Some(Feedback::wrong(msg!("guess-refuted"), lines));
                shared.missed |= !shared.solved;
            }
            None => return,
        }
        self.record(shared);
    }

    fn status(&self) -> Option<JobStatus> {
        self.evidence.status()
    }

    fn is_busy(&self, _: &SharedState) -> bool {
        self.evidence.is_running() || self.test.as_ref().is_some_and(Preparation::is_running)
    }

    fn show_answer(&mut self, _: &mut SharedState) {
        self.wording = Wording::Parts;
        self.draft = self.guess.answer();
        self.forget_test();
    }

    fn hide_answer(&mut self) {
        self.draft = ClaimDraft::blank(&self.guess.quantities);
    }

    fn answer_in_words(&self, _: &SharedState) -> Option<Msg> {
        Some(self.answer_sentence())
    }
}
