//! One chance at a step: an attempt, with the star or the lesson that a right first answer earns.
//!
//! A step's chances are numbered. Chance 0 is the step itself, the next are those of its `again`,
//! and `fresh` makes the rest. A wrong answer, or one that was told, spends a chance.

mod fresh;
mod neighbours;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use super::attempt::Guidance;
use super::{Attempt, Lesson, Step};
use crate::play::tutor::Tutoring;
use crate::work::Job;
use fresh::FreshSearch;

/// The learner can only wait meanwhile. A search usually takes a few milliseconds.
const TIME_FOR_A_SEARCH: Duration = Duration::from_secs(10);

/// What a right first answer earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Nothing,
    Star,
    /// The step is the duel, taken as a test: winning it finishes the lesson.
    Lesson,
}

/// How a chance stands, as far as the learner may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Missed,
    Won,
}

/// Something for the learner's progress to record, under the id of the lesson's own step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChanceEvent {
    Done,
    StarEarned,
    TestPassed,
    /// So many of the step's chances are spent now.
    Spent(u32),
}

/// An attempt at a lesson's step, or at one that stands in for it.
pub struct Chance {
    /// While a search runs, it is the step itself, which stays if nothing is found.
    pub attempt: Attempt,
    stake: Stake,
    number: u32,
    search: Option<Job<Option<Step>>>,
    /// What the first answer came to, whether or not the learner has seen that.
    result: Standing,
    has_shown_miss: bool,
    is_done: bool,
}

impl Chance {
    /// The step at `index` as it is written, with nothing to be earned.
    pub fn plain(lesson: &Lesson, index: usize) -> Self {
        Self::new(Attempt::at(lesson, index), Stake::Nothing, 0)
    }

    /// The chance that comes after `spent` others at the step at `index`.
    pub fn after(lesson: &Lesson, index: usize, stake: Stake, spent: u32) -> Self {
        let own = &lesson.steps[index];
        let mut guidance = Guidance::at(lesson, index);
        guidance.has_stake = stake != Stake::Nothing;
        let mut step = own.clone();
        let mut search = None;
        if let Some(place) = spent.checked_sub(1) {
            guidance.expects_loss = false;
            if let Some(written) = own.again.get(place as usize) {
                step = written.clone();
                guidance.tutoring = written.tell.map_or(guidance.tutoring, Tutoring::from);
            } else {
                let fresh = FreshSearch::new(lesson, own);
                let count = place - own.again.len() as u32;
                let time = Some(TIME_FOR_A_SEARCH);
                search = Some(Job::timed(time, move |budget| fresh.step(count, budget)));
            }
        }
        if stake == Stake::Lesson {
            guidance.tutoring = Tutoring::Silent;
            guidance.expects_loss = false;
            Arc::make_mut(&mut step).hints.clear();
        }
        Self {
            search,
            ..Self::new(Attempt::new(step, guidance), stake, spent)
        }
    }

    fn new(attempt: Attempt, stake: Stake, number: u32) -> Self {
        Self {
            attempt,
            stake,
            number,
            search: None,
            result: Standing::Open,
            has_shown_miss: false,
            is_done: false,
        }
    }

    pub fn stake(&self) -> Stake {
        self.stake
    }

    /// Whether an earlier chance was spent, so that another step stands in for the lesson's own.
    pub fn is_fresh(&self) -> bool {
        self.number > 0
    }

    /// Whether the engine is still making the position. Until it has, the attempt is not shown.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// A miss that the learner has yet to see is kept back, since it would give the answer away.
    pub fn standing(&self) -> Standing {
        match self.result {
            Standing::Missed if !self.has_shown_miss => Standing::Open,
            result => result,
        }
    }

    pub fn has_passed_test(&self) -> bool {
        self.stake == Stake::Lesson && self.result == Standing::Won
    }

    /// Advances to the time `now`, in seconds. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        if let Some(Some(step)) = Job::finish(&mut self.search) {
            self.attempt = Attempt::new(Arc::new(step), self.attempt.shared.guidance);
        }
        self.is_searching() || self.attempt.tick(now)
    }

    /// Looks at the attempt, and returns what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<ChanceEvent> {
        let mut events = Vec::from_iter(self.judge_first_answer());
        let shared = &self.attempt.shared;
        if self.result == Standing::Missed {
            let feedback = shared.feedback.as_ref();
            let is_refused = feedback.is_some_and(|feedback| !feedback.is_right);
            // A drawn game would go on for ever without the miss being told.
            let is_drawn = shared
                .game
                .as_ref()
                .is_some_and(|game| game.now().is_drawn());
            self.has_shown_miss |=
                is_refused || is_drawn || shared.told || shared.solved || shared.remark().is_some();
        }
        // A test that was won only at the second try leaves the duel to be played in its place.
        let is_done = match self.stake {
            Stake::Lesson => self.result == Standing::Won,
            Stake::Nothing | Stake::Star => shared.solved,
        };
        if is_done && !self.is_done {
            self.is_done = true;
            events.push(ChanceEvent::Done);
        }
        events
    }

    /// The first miss or solution settles the chance. Whatever follows is only looking around.
    fn judge_first_answer(&mut self) -> Option<ChanceEvent> {
        if self.result != Standing::Open {
            return None;
        }
        let shared = &self.attempt.shared;
        if shared.missed || shared.told {
            self.result = Standing::Missed;
            // A duel that was missed in the course of the lesson is no fair test afterwards.
            let counts = self.stake != Stake::Nothing || shared.step.duel;
            return counts.then_some(ChanceEvent::Spent(self.number.saturating_add(1)));
        }
        if !shared.solved {
            return None;
        }
        self.result = Standing::Won;
        match self.stake {
            Stake::Nothing => None,
            Stake::Star => Some(ChanceEvent::StarEarned),
            Stake::Lesson => Some(ChanceEvent::TestPassed),
        }
    }
}
