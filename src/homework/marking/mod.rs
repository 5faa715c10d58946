//! Marking a hand-in again. Only what was said is taken from the file; whether that is right comes
//! from the engine or, for a question that the author has made up, from the author's key.

mod board;
mod engine;
mod judging;
mod moves;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub use board::MarkedBoard;

use super::hand_in::StepRecord;
use crate::lesson::{Answer, Phrase};
use crate::rules::View;
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Halt};
use engine::Engine;

/// What one answer comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// A game that was left before its end, with nothing given away.
    Unfinished,
    #[default]
    Unknown,
}

/// One answer, marked and put into words.
#[derive(Default)]
pub struct Marking {
    pub verdict: Verdict,
    /// For a game that was given away, the move that did it.
    pub said: Phrase,
    /// For a wrong answer, what would have been right.
    pub correction: Option<Phrase>,
    pub board: Option<MarkedBoard>,
    /// Why the verdict is unknown.
    pub halt: Option<Halt>,
}

/// How a pupil has done at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    RightAtFirst,
    RightLater,
    Wrong,
    /// It was not begun, or was left unfinished without a mistake.
    Unanswered,
    Unknown,
}

impl Grade {
    pub const ALL: [Self; 5] = [
        Self::RightAtFirst,
        Self::RightLater,
        Self::Wrong,
        Self::Unanswered,
        Self::Unknown,
    ];

    /// Scripts rely on these.
    pub fn code(self) -> &'static str {
        match self {
            Self::RightAtFirst => "right",
            Self::RightLater => "right-later",
            Self::Wrong => "wrong",
            Self::Unanswered => "unanswered",
            Self::Unknown => "unknown",
        }
    }

    pub fn words(self) -> Msg {
        match self {
            Self::RightAtFirst => msg!("results-right-at-first"),
            Self::RightLater => msg!("results-right-later"),
            Self::Wrong => msg!("results-wrong"),
            Self::Unanswered => msg!("results-unanswered"),
            Self::Unknown => msg!("results-unknown"),
        }
    }
}

/// One pupil's step, with a marking for each answer that it lists.
pub struct MarkedStep {
    pub record: StepRecord,
    pub markings: Vec<Arc<Marking>>,
    pub grade: Grade,
}

impl MarkedStep {
    /// The index of the answer that tells most: the one that counts as the first or, of many
    /// entries, the first that is not right.
    pub fn telling_answer(&self) -> Option<usize> {
        let first_not = |verdict| {
            let mut markings = self.markings.iter();
            markings.position(|marking| marking.verdict != verdict)
        };
        match self.record.entries {
            Some(_) => first_not(Verdict::Right),
            None => first_not(Verdict::Unfinished).or(self.markings.len().checked_sub(1)),
        }
    }

    /// "Step 3: its title".
    pub fn name(&self, lang: Lang) -> Msg {
        let title = self.record.title.say(lang);
        self.noting_warm_up(msg!("go-to-step", n = self.record.number, title))
    }

    /// The grade, with what a teacher needs in order to read it fairly.
    pub fn grade_in_words(&self) -> Msg {
        self.noting_warm_up(match self.grade {
            Grade::Unanswered if self.record.tries > 0 => msg!("results-unfinished"),
            grade => grade.words(),
        })
    }

    fn noting_warm_up(&self, words: Msg) -> Msg {
        if self.record.warm_up {
            return msg!("results-warm-up", words);
        }
        words
    }

    /// How many of its entries were made, if it takes many.
    pub fn entries_in_words(&self) -> Option<Msg> {
        let entries = self.record.entries?;
        Some(msg!(
            "results-entries",
            made = entries.made,
            total = entries.of
        ))
    }
}

/// Marks many files, and each different answer in them only once.
pub(super) struct HandInMarker<'a> {
    fresh_budget: &'a dyn Fn() -> Budget,
    /// Two files may give one name to different scripts, so each set of them is kept apart.
    by_rules: HashMap<BTreeMap<String, String>, KnownAnswers<'a>>,
}

/// The answers that have been marked under one set of scripts.
struct KnownAnswers<'a> {
    engine: Engine<'a>,
    markings: HashMap<(Option<View>, Answer), Arc<Marking>>,
}

impl<'a> HandInMarker<'a> {
    /// Each question to the engine gets a budget of its own, so a hard one spoils no other.
    pub fn new(fresh_budget: &'a dyn Fn() -> Budget) -> Self {
        Self {
            fresh_budget,
            by_rules: HashMap::new(),
        }
    }

    pub fn mark(
        &mut self,
        rules: BTreeMap<String, String>,
        records: Vec<StepRecord>,
    ) -> Vec<MarkedStep> {
        let fresh_budget = self.fresh_budget;
        let entry = self.by_rules.entry(rules);
        let known = entry.or_insert_with_key(|rules| KnownAnswers {
            engine: Engine::new(rules.clone(), fresh_budget),
            markings: HashMap::new(),
        });
        records.into_iter().map(|step| known.mark(step)).collect()
    }
}

impl KnownAnswers<'_> {
    fn mark(&mut self, record: StepRecord) -> MarkedStep {
        let view = record.view;
        let mut markings = Vec::new();
        for answer in &record.answers {
            let marking = self.markings.entry((view, answer.clone()));
            let judge = || Arc::new(judging::mark(answer, view, &mut self.engine));
            markings.push(marking.or_insert_with(judge).clone());
        }
        MarkedStep {
            grade: grade(&record, &markings),
            record,
            markings,
        }
    }
}

fn grade(record: &StepRecord, markings: &[Arc<Marking>]) -> Grade {
    let verdicts = || markings.iter().map(|marking| marking.verdict);
    let has = |wanted| verdicts().any(|verdict| verdict == wanted);
    let Some(entries) = record.entries else {
        return match verdicts().find(|&verdict| verdict != Verdict::Unfinished) {
            None => Grade::Unanswered,
            Some(Verdict::Right) => Grade::RightAtFirst,
            Some(Verdict::Wrong) if has(Verdict::Right) => Grade::RightLater,
            Some(Verdict::Wrong) if !has(Verdict::Unknown) => Grade::Wrong,
            Some(_) => Grade::Unknown,
        };
    };
    // The count of entries is taken on trust only where they are too many to be listed.
    let is_cut = record.tries as usize > markings.len();
    let right = verdicts().filter(|&verdict| verdict == Verdict::Right);
    let is_whole = entries.made >= entries.of && (is_cut || right.count() >= entries.of);
    if has(Verdict::Unknown) {
        Grade::Unknown
    } else if is_whole && has(Verdict::Wrong) {
        Grade::RightLater
    } else if is_whole {
        Grade::RightAtFirst
    } else if has(Verdict::Wrong) {
        Grade::Wrong
    } else {
        Grade::Unanswered
    }
}
