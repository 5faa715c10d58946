//! A learner's attempt at one step: a state machine without a screen. Here is what every attempt
//! does; `steps` has what each kind adds.

mod answer;
mod bookmark;
mod guidance;
mod hints;
mod recording;
mod set_step;
mod shared;

use std::sync::Arc;

pub use answer::{Answer, Phrase, RecordedChoice, RecordedGame};
pub use bookmark::{Bookmark, Entries};
pub use guidance::{Guidance, Tell};
use hints::HintLadder;
pub use hints::{EngineHints, ShownHints, plain_hint};
pub use recording::Recorded;
pub use set_step::SetStep;
pub use shared::{Feedback, SharedState};

use super::concepts::concept_of_value;
use super::steps::KindState;
use super::{Lesson, Step};
use crate::play::Match;
use crate::play::tutor::Tutoring;
use crate::rules::Position;
use crate::rules::explanation::Concept;
use crate::scene::{Aid, Aids};
use crate::work::JobStatus;

/// All that has happened in one step. It is in two parts, so that a kind's own state can be
/// changed together with the shared one.
pub struct Attempt {
    pub shared: SharedState,
    pub state: KindState,
    ladder: HintLadder,
}

impl Attempt {
    /// A fresh attempt at a lesson's step.
    pub fn at(lesson: &Lesson, index: usize) -> Self {
        Self::new(lesson.steps[index].clone(), Guidance::at(lesson, index))
    }

    pub fn new(step: Arc<Step>, guidance: Guidance) -> Self {
        let state = step.kind.as_dyn().begin(&step, guidance);
        let mut attempt = Self {
            shared: SharedState::new(step, guidance),
            state,
            ladder: HintLadder::default(),
        };
        attempt.poll();
        attempt
    }

    /// Starts the step afresh, without forgetting that an answer was missed or seen.
    pub fn restart(&mut self) {
        let mut fresh = Self::new(self.shared.step.clone(), self.shared.guidance);
        fresh.shared.missed = self.shared.missed;
        fresh.shared.told = self.shared.told;
        fresh.shared.recorder = self.shared.recorder.take();
        *self = fresh;
    }

    pub fn step(&self) -> &Step {
        &self.shared.step
    }

    /// The game on the board, if the step has one.
    pub fn game(&self) -> Option<&Match> {
        self.shared.game.as_ref()
    }

    /// The job that prepares the step, while it runs.
    pub fn status(&self) -> Option<JobStatus> {
        self.state.as_dyn().status()
    }

    /// Whether the game waits until somebody says who starts.
    pub fn awaits_starter(&self) -> bool {
        self.state.as_dyn().awaits_starter()
    }

    /// Whether the pieces answer to the learner now.
    pub fn may_move(&self) -> bool {
        self.shared.may_move(self.state.as_dyn())
    }

    /// The aids on the board: the author's, and the reason once it can no longer spoil anything.
    pub fn aids(&self) -> Aids {
        let step = self.step();
        let afterwards = step.afterwards.filter(|_| self.shared.solved);
        let aids = step.show.union(afterwards.unwrap_or_default());
        let Some(position) = &step.position else {
            return aids;
        };
        if aids.has(Aid::Reason) {
            return self.explaining(aids, position).with(Aid::Verdict);
        }
        let ends_with_verdict = step.afterwards.is_none() && step.kind.as_dyn().ends_with_verdict();
        let gives_reasons = self.shared.guidance.tutoring == Tutoring::Reasons;
        if self.shared.solved && ends_with_verdict && gives_reasons {
            return aids.with(Aid::Verdict).with(Aid::Groups);
        }
        aids
    }

    /// Adds the aids that the explanation of `position` points at. One that does without values and
    /// columns has no use for them on the board, where they would give the theory away.
    pub(super) fn explaining(&self, aids: Aids, position: &Position) -> Aids {
        let known = self.shared.guidance.known;
        let has_columns = position.is_impartial() && known.has(Concept::Xor);
        if has_columns || known.has(concept_of_value(position)) {
            aids.explaining(position)
        } else {
            aids.with(Aid::Groups).with(Aid::Reason)
        }
    }

    /// Whether `poll` has something yet to take in.
    pub(super) fn is_busy(&self) -> bool {
        self.state.as_dyn().is_busy(&self.shared)
    }

    pub(super) fn poll(&mut self) {
        self.state.as_dyn_mut().poll(&mut self.shared);
    }

    /// Advances to the time `now`, in seconds. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        // This is read first, so that a job which ends during this call is followed by a tick.
        let was_preparing = self.is_busy();
        self.poll();
        let state = self.state.as_dyn();
        let Some(game) = &mut self.shared.game else {
            return was_preparing;
        };
        let may_reply = state.lets_computer_move(game);
        let is_busy = game.tick(now, may_reply);
        if !state.awaits_starter() && self.shared.has_let_win_go() {
            self.shared.missed = true;
        }
        state.judge_game(&mut self.shared);
        is_busy || self.is_busy()
    }

    /// Whether there is a hint that has not been shown.
    pub fn has_hint(&self) -> bool {
        self.ladder.has_next(self.state.as_dyn(), &self.shared)
    }

    pub fn ask_hint(&mut self) {
        if self.has_hint()
            && let Some(recorder) = &mut self.shared.recorder
        {
            recorder.news.hints += 1;
        }
        self.ladder.climb(self.state.as_dyn(), &mut self.shared);
    }

    /// The hints on show. Their marks include the step's own, while its position is on the board.
    pub fn hints(&self) -> ShownHints {
        let mut shown = self.ladder.shown(self.state.as_dyn(), &self.shared);
        if self.game().is_some_and(|game| game.cursor() == 0) {
            shown.marks.extend(&self.step().lit);
        }
        shown
    }
}
