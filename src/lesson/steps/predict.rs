//! `Predict`: the learner says who wins a position, and the engine says who does.

use super::{BoardFields, Goal, Kind, KindState, StepFormat, StepKind, StepState};
use crate::lesson::attempt::{EngineHints, Guidance};
use crate::lesson::{Prose, SharedState, Step};
use crate::math::Outcome;
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::Halt;

pub const FORMAT: StepFormat = StepFormat {
    name: "Predict",
    board: BoardFields::Required,
    read: |_, _| Some(Kind::Predict(PredictStep)),
};

/// A question about the step's position. It has no fields of its own.
#[derive(Clone, Copy, Debug)]
pub struct PredictStep;

impl StepKind for PredictStep {
    fn begin(&self, _: &Step, _: Guidance) -> KindState {
        KindState::Predict(PredictState { prediction: None })
    }

    /// The outcome must be within reach.
    fn check(&self, step: &Step, solver: &mut Solver) -> Result<Option<Msg>, Halt> {
        if let Some(position) = &step.position {
            solver.outcome(position)?;
        }
        Ok(None)
    }

    fn goal(&self) -> Goal {
        Goal::Outcome
    }

    fn ends_with_verdict(&self) -> bool {
        true
    }
}

/// What the learner said, and what is so.
#[derive(Clone, Copy)]
pub struct Prediction {
    pub guess: Outcome,
    pub truth: Outcome,
}

/// An attempt at a `Predict` step, which takes only one guess.
pub struct PredictState {
    pub prediction: Option<Prediction>,
}

impl PredictState {
    /// The outcomes to choose between. There are none until the engine knows the right one.
    pub fn outcomes(shared: &SharedState) -> &'static [Outcome] {
        if shared.outcome().is_none() {
            return &[];
        }
        match &shared.step.position {
            Some(position) if position.is_loopy() => &[Outcome::N, Outcome::P, Outcome::D],
            Some(position) if position.is_impartial() => &[Outcome::N, Outcome::P],
            _ => &[Outcome::N, Outcome::P, Outcome::L, Outcome::R],
        }
    }

    /// A prediction that fails has done its work, so either answer ends the step.
    pub fn predict(&mut self, guess: Outcome, shared: &mut SharedState) {
        if self.prediction.is_some() {
            return;
        }
        let Some(truth) = shared.outcome() else {
            return;
        };
        self.prediction = Some(Prediction { guess, truth });
        shared.record_outcome(guess);
        let mut lines = vec![Prose::Engine(msg!("sentence", text = truth.verdict()))];
        lines.extend(shared.gist(shared.analysis()));
        if guess == truth {
            shared.accept(lines);
        } else {
            shared.reject(lines);
            shared.told = true;
        }
        shared.solved = true;
    }
}

impl StepState for PredictState {
    fn hints(&self, shared: &SharedState) -> EngineHints {
        EngineHints::for_outcome(shared)
    }

    fn show_answer(&mut self, shared: &mut SharedState) {
        if let Some(outcome) = shared.outcome() {
            self.predict(outcome, shared);
        }
    }

    fn hide_answer(&mut self) {
        self.prediction = None;
    }
}
