//! The file that a pupil hands in. It says what was answered, and never whether that was right.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::assignment::{MOST_STEPS, checked_title};
use super::name::file_stem;
use super::{Homework, PupilName};
use crate::files::ron_reader::options;
use crate::lesson::{Answer, Entries, Phrase};
use crate::rules::View;
use crate::store::{self, Stored};
use crate::text::{Msg, msg};

/// Of one step. Past this many, the latest takes the place of the one before it.
pub(super) const MOST_ANSWERS: usize = 40;

/// One pupil's answers to one piece of homework.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Results", deny_unknown_fields)]
pub struct HandIn {
    format: u32,
    /// The homework's id.
    pub(super) homework: String,
    pub(super) title: String,
    pub(super) name: String,
    /// In seconds since 1970, by the pupil's clock. It orders one pupil's files.
    pub(super) handed_in: u64,
    /// The scripts that the answers' positions name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) rules: BTreeMap<String, String>,
    /// Those that ask something, answered or not.
    pub(super) steps: Vec<StepRecord>,
}

/// What a pupil did at one step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Step", deny_unknown_fields)]
pub struct StepRecord {
    /// Its place among all the steps, from 1, as the pupil saw it.
    pub number: usize,
    pub id: String,
    pub title: Phrase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    /// Whether the lesson expects a loss here. Such a step is marked, but counts in no total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub warm_up: bool,
    /// In order. A table lists only its wrong entries.
    pub answers: Vec<Answer>,
    /// How many answers were given, listed or not.
    pub tries: u32,
    pub hints: u32,
    pub seconds: u32,
    /// For a step that takes many answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<Entries>,
}

impl Stored for HandIn {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "results";
    const NAMED: bool = true;
}

impl HandIn {
    pub(super) fn new(
        homework: &Homework,
        name: &PupilName,
        rules: BTreeMap<String, String>,
        steps: Vec<StepRecord>,
    ) -> Self {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self {
            format: Self::FORMAT,
            homework: homework.id.clone(),
            title: homework.title.clone(),
            name: name.as_str().to_owned(),
            handed_in: since_epoch.as_secs(),
            rules,
            steps,
        }
    }

    /// Reads a file's text, within the limits that the program keeps to when it writes one.
    pub(super) fn read(text: &str) -> Result<Self, Msg> {
        // `decode` parses a text several times, so it is left to say what is wrong with one.
        let mut hand_in = match options().from_str::<Self>(text) {
            Ok(hand_in) if hand_in.format == Self::FORMAT => hand_in,
            _ => store::decode(text)?,
        };
        hand_in.homework = checked_title(&hand_in.homework)?;
        hand_in.title = checked_title(&hand_in.title)?;
        if hand_in.steps.is_empty() {
            return Err(msg!("results-no-steps"));
        }
        if hand_in.steps.len() > MOST_STEPS {
            return Err(msg!("homework-too-many-steps", most = MOST_STEPS));
        }
        for step in &mut hand_in.steps {
            if step.answers.len() > MOST_ANSWERS {
                return Err(msg!("results-too-many-answers", most = MOST_ANSWERS));
            }
            step.title = step.title.tidied();
            step.tries = step.tries.max(step.answers.len() as u32);
        }
        Ok(hand_in)
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.name, &self.title)
    }
}
