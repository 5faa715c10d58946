//! What is kept of one pupil's work on one piece of homework. It only ever grows, so no first
//! answer is lost, and two windows keep each other's answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hand_in::MOST_ANSWERS;
use crate::lesson::{Answer, Bookmark, Entries, Recorded};
use crate::store::Stored;

/// Homework that is in hand.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Answers", deny_unknown_fields)]
pub(super) struct KeptAnswers {
    format: u32,
    /// The id of the step that was last on screen.
    pub at: String,
    pub rules: BTreeMap<String, String>,
    /// By their ids.
    pub steps: BTreeMap<String, KeptStep>,
}

impl Default for KeptAnswers {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            at: String::new(),
            rules: BTreeMap::new(),
            steps: BTreeMap::new(),
        }
    }
}

impl Stored for KeptAnswers {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "answers";
    const NAMED: bool = true;
}

/// How far a step has come for the pupil. It never goes back, and is not handed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Stage {
    #[default]
    Open,
    /// A wrong answer has ended it, as it ends a prediction. It can be tried again.
    Passed,
    /// What the pupil does there now is only looking around.
    Solved,
}

/// The work on one step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "Step", default, deny_unknown_fields)]
pub(super) struct KeptStep {
    pub answers: Vec<Answer>,
    pub tries: u32,
    pub hints: u32,
    pub milliseconds: u32,
    pub entries: Option<Entries>,
    pub bookmark: Bookmark,
    pub stage: Stage,
}

/// What has happened at a step since it was last kept.
pub(super) struct StepNews {
    pub recorded: Recorded,
    pub milliseconds: u32,
    pub entries: Option<Entries>,
    pub bookmark: Bookmark,
    pub stage: Stage,
}

impl KeptAnswers {
    pub fn take_in(&mut self, id: &str, news: &StepNews) {
        self.rules.extend(news.recorded.rules.clone());
        let step = self.steps.entry(id.to_owned()).or_default();
        for answer in &news.recorded.answers {
            step.add(answer.clone());
        }
        step.tries = step.tries.saturating_add(news.recorded.unlisted);
        step.hints = step.hints.saturating_add(news.recorded.hints);
        step.milliseconds = step.milliseconds.saturating_add(news.milliseconds);
        let made = |entries: Option<Entries>| entries.map(|entries| entries.made);
        if made(news.entries) > made(step.entries) {
            step.entries = news.entries;
        }
        if !news.bookmark.is_empty() {
            step.bookmark = news.bookmark.clone();
        }
        step.stage = step.stage.max(news.stage);
    }
}

impl KeptStep {
    /// Whether `news` has more to tell than the time that has passed.
    pub fn is_changed_by(&self, news: &StepNews) -> bool {
        news.recorded != Recorded::default()
            || news.stage > self.stage
            || (!news.bookmark.is_empty() && news.bookmark != self.bookmark)
    }

    fn add(&mut self, answer: Answer) {
        let last = self.answers.last();
        let is_same_try = last.is_some_and(|last| answer.continues(last));
        if !is_same_try {
            self.tries = self.tries.saturating_add(1);
        }
        if is_same_try || self.answers.len() >= MOST_ANSWERS {
            self.answers.pop();
        }
        self.answers.push(answer);
    }
}
