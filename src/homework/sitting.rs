//! One pupil at work on one piece of homework.

use std::collections::HashMap;
use std::mem;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::hand_in::StepRecord;
use super::kept::{KeptAnswers, KeptStep, Stage, StepNews};
use super::{HandIn, Homework, PupilName};
use crate::lesson::{Attempt, Bookmark, Feedback, Phrase, SetStep, Step};
use crate::store::StoredFile;
use crate::text::{Msg, abridge, msg};

/// Time alone is written no more often than this.
const LONGEST_UNKEPT: Duration = Duration::from_secs(15);
/// In characters.
const LONGEST_STEP_TITLE: usize = 60;
const MILLISECONDS_IN_SECOND: u32 = 1000;

/// The steps of one pupil, with the attempt at the one on screen. All that the pupil does is kept
/// as it happens, and the next sitting under the same name goes on from there.
pub struct Sitting {
    homework: Arc<Homework>,
    pub name: PupilName,
    steps: Vec<SetStep>,
    index: usize,
    current: OpenStep,
    /// The steps that have been left, as they were left, by their indices.
    others: HashMap<usize, OpenStep>,
    kept: StoredFile<KeptAnswers>,
    /// The time at the current step that has yet to be kept.
    unkept_time: Duration,
}

/// A step that has been on screen in this sitting.
struct OpenStep {
    attempt: Attempt,
    /// An earlier sitting's work on it, until the attempt is ready to take that up.
    earlier: Option<Bookmark>,
}

impl OpenStep {
    fn begin(set: &SetStep, kept: &KeptAnswers) -> Self {
        let earlier = kept.steps.get(&set.step.id);
        Self {
            attempt: set.begin(),
            earlier: earlier.map(|step| step.bookmark.clone()),
        }
    }
}

impl Sitting {
    /// `steps` are those of `Homework::steps_for`. The work is kept in a folder under `folder`.
    pub fn open(
        folder: &Path,
        homework: Arc<Homework>,
        name: PupilName,
        steps: Vec<SetStep>,
    ) -> Self {
        let own_folder = folder.join(format!("{:016x}", name.digest(&homework.id)));
        let kept = StoredFile::<KeptAnswers>::open(&own_folder);
        let index = steps.iter().position(|set| set.step.id == kept.get().at);
        let index = index.unwrap_or(0);
        Self {
            current: OpenStep::begin(&steps[index], kept.get()),
            homework,
            name,
            steps,
            index,
            others: HashMap::new(),
            kept,
            unkept_time: Duration::ZERO,
        }
    }

    pub fn steps(&self) -> Vec<Arc<Step>> {
        self.steps.iter().map(|set| set.step.clone()).collect()
    }

    /// Of the step on screen.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn attempt(&self) -> &Attempt {
        &self.current.attempt
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.current.attempt
    }

    fn kept_step(&self, step: &Step) -> Option<&KeptStep> {
        self.kept.get().steps.get(&step.id)
    }

    fn stage(&self, step: &Step) -> Stage {
        self.kept_step(step).map_or(Stage::Open, |kept| kept.stage)
    }

    /// Whether the step has been read or, if it asks something, brought to an end.
    pub fn is_done(&self, step: &Step) -> bool {
        self.stage(step) != Stage::Open
    }

    /// Whether the step asks something, and has not been tried.
    pub fn is_unanswered(&self, step: &Step) -> bool {
        let is_untried = self.kept_step(step).is_none_or(|kept| kept.tries == 0);
        step.is_task() && is_untried && !self.is_done(step)
    }

    /// Advances to the time `now`, in seconds. Returns whether anything is still to come.
    pub fn tick(&mut self, now: f64) -> bool {
        let is_busy = self.current.attempt.tick(now);
        let is_solved = self.stage(self.attempt().step()) == Stage::Solved;
        let OpenStep { attempt, earlier } = &mut self.current;
        let has_resumed = match earlier {
            Some(bookmark) => attempt.resume(bookmark),
            None => false,
        };
        if has_resumed {
            *earlier = None;
            if is_solved && attempt.step().is_task() {
                attempt.shared.solved = true;
                let feedback = Feedback::right(msg!("homework-solved-before"), Vec::new());
                attempt.shared.feedback = Some(feedback);
            }
        }
        self.keep();
        is_busy
    }

    /// Counts `time` for the step on screen.
    pub fn spend(&mut self, time: Duration) {
        self.unkept_time += time;
    }

    /// Keeps what the pupil has done since the last call. It may be called in every frame.
    pub fn keep(&mut self) {
        self.keep_with_time_over(LONGEST_UNKEPT);
    }

    /// As `keep`, with all the time that has been spent.
    pub fn keep_all(&mut self) {
        self.keep_with_time_over(Duration::ZERO);
    }

    fn keep_with_time_over(&mut self, least: Duration) {
        let OpenStep { attempt, earlier } = &mut self.current;
        let step = attempt.shared.step.clone();
        let news = StepNews {
            recorded: attempt.take_recorded(),
            milliseconds: u32::try_from(self.unkept_time.as_millis()).unwrap_or(u32::MAX),
            entries: attempt.entries(),
            // Until the earlier work has been taken up, the attempt is behind it.
            bookmark: earlier.clone().unwrap_or_else(|| attempt.bookmark()),
            stage: stage_of(attempt),
        };
        if self.stage(&step) == Stage::Solved {
            self.unkept_time = Duration::ZERO;
            return;
        }
        let untouched = KeptStep::default();
        let kept = self.kept_step(&step).unwrap_or(&untouched);
        if kept.is_changed_by(&news) || self.unkept_time > least {
            self.unkept_time = Duration::ZERO;
            self.kept.change(move |kept| kept.take_in(&step.id, &news));
        }
    }

    pub fn go_to(&mut self, index: usize) {
        if index == self.index || index >= self.steps.len() {
            return;
        }
        self.keep_all();
        let set = &self.steps[index];
        let next = match self.others.remove(&index) {
            Some(open) => open,
            None => OpenStep::begin(set, self.kept.get()),
        };
        let mut left = mem::replace(&mut self.current, next);
        if let Some(game) = &mut left.attempt.shared.game {
            game.pause();
        }
        self.others.insert(self.index, left);
        self.index = index;
        let id = set.step.id.clone();
        self.kept.change(move |kept| kept.at.clone_from(&id));
    }

    /// The answers so far. The work goes on, and can be handed in again.
    pub fn hand_in(&mut self) -> HandIn {
        self.keep_all();
        self.kept.refresh();
        let mut records = Vec::new();
        for (index, set) in self.steps.iter().enumerate() {
            let step = &set.step;
            if !step.is_task() {
                continue;
            }
            let kept = self.kept_step(step).cloned().unwrap_or_default();
            let title = step.title.as_ref().unwrap_or(&step.text);
            records.push(StepRecord {
                number: index + 1,
                id: step.id.clone(),
                title: Phrase::new(|lang| abridge(&title.plain(lang), LONGEST_STEP_TITLE)),
                view: step.view,
                warm_up: set.is_warm_up(),
                answers: kept.answers,
                tries: kept.tries,
                hints: kept.hints,
                seconds: kept.milliseconds.div_ceil(MILLISECONDS_IN_SECOND),
                entries: kept.entries,
            });
        }
        let rules = self.kept.get().rules.clone();
        HandIn::new(&self.homework, &self.name, rules, records)
    }

    /// What the user must be told of the keeping, once.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        self.kept.take_notices()
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.keep_all();
        self.kept.refresh();
    }
}

fn stage_of(attempt: &Attempt) -> Stage {
    let shared = &attempt.shared;
    let is_right = shared.feedback.as_ref().is_some_and(|said| said.is_right);
    if !shared.solved {
        Stage::Open
    } else if is_right || !shared.step.is_task() {
        Stage::Solved
    } else {
        Stage::Passed
    }
}
