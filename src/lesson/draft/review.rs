//! Reading and checking a draft in the background, again after each change.

use std::sync::Arc;
use std::time::Duration;

use super::steps::steps_path;
use super::{Draft, Finding};
use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::lesson::check::test_claims;
use crate::lesson::read::read;
use crate::lesson::{Attempt, Lesson, Step};
use crate::work::{Budget, Job};

const CHECK_TIME: Duration = Duration::from_secs(20);
/// Past this many, the first are buried.
const MOST_FINDINGS: usize = 100;

/// What is known of the draft as it is now.
pub enum Soundness {
    Unchecked,
    Faulty { faults: usize },
    Sound(Arc<Lesson>),
}

/// What a check ends with.
#[derive(Default)]
struct Checked {
    findings: Vec<Finding>,
    /// Only if it is sound.
    lesson: Option<Arc<Lesson>>,
}

/// The latest results, which stay on show until those for the next change have come.
#[derive(Default)]
pub struct Review {
    reviewed: Option<RonTree>,
    /// Reading is quick and checking may not be, so the preview waits only for the first.
    reading: Option<Job<Option<Lesson>>>,
    checking: Option<Job<Option<Checked>>>,
    readable: Option<Lesson>,
    checked: Checked,
}

impl Review {
    /// Takes in what has ended, and starts again if `tree` has changed.
    pub fn follow(&mut self, tree: &RonTree) {
        if self.reviewed.as_ref() != Some(tree) {
            self.reviewed = Some(tree.clone());
            let to_read = tree.clone();
            self.reading = Some(Job::spawn(move |_| read(&to_read.to_string()).readable));
            let to_check = tree.clone();
            self.checking = Some(Job::spawn_without_waiting(move |budget| {
                Some(check(&to_check, &budget.sibling_with_time(CHECK_TIME)))
            }));
        }
        if let Some(readable) = Job::finish(&mut self.reading) {
            self.readable = readable;
        }
        if let Some(checked) = Job::finish(&mut self.checking) {
            self.checked = checked.unwrap_or_default();
        }
    }

    /// Whether the steps are still those from before the last change.
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.checking.is_some()
    }

    /// Those about the selected step or, if none is selected, about the lesson's own fields.
    pub fn findings_at(&self, draft: &Draft) -> Vec<Finding> {
        let steps = steps_path();
        let belongs = |path: &RonPath| match draft.selected() {
            Some(index) => path.is_within(&steps.item(index)),
            // A new lesson is not told off for having no steps.
            None if *path == steps => draft.steps().next().is_some(),
            None => !path.is_within(&steps),
        };
        let findings = self.checked.findings.iter();
        findings
            .filter(|finding| belongs(&finding.path))
            .cloned()
            .collect()
    }

    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.checked
            .findings
            .iter()
            .filter(|finding| finding.is_fault)
    }

    pub fn soundness(&self) -> Soundness {
        match &self.checked.lesson {
            _ if self.checking.is_some() => Soundness::Unchecked,
            Some(lesson) => Soundness::Sound(lesson.clone()),
            None => Soundness::Faulty {
                faults: self.faults().count(),
            },
        }
    }

    /// The step that is `written`, if it can be read.
    pub fn step(&self, written: &RonValue) -> Option<&Arc<Step>> {
        let lesson = self.readable.as_ref()?;
        Some(&lesson.steps[index_in(lesson, written)?])
    }

    /// A fresh attempt at that step, with the help that it gets at its place in the lesson.
    pub fn attempt(&self, written: &RonValue) -> Option<Attempt> {
        let lesson = self.readable.as_ref()?;
        Some(Attempt::at(lesson, index_in(lesson, written)?))
    }
}

fn index_in(lesson: &Lesson, written: &RonValue) -> Option<usize> {
    lesson.index_of(&written.field("id")?.string()?)
}

fn check(tree: &RonTree, budget: &Budget) -> Checked {
    let parsed = read(&tree.to_string());
    let mut faults = parsed.faults;
    test_claims(&parsed.claims, budget, &mut faults);
    faults.sort_by_key(|fault| fault.at);
    faults.dedup();
    let lesson = parsed.lesson.filter(|_| faults.is_empty()).map(Arc::new);

    let mut findings = Vec::new();
    for (found, is_fault) in [(faults, true), (parsed.warnings, false)] {
        let first = found.into_iter().take(MOST_FINDINGS);
        findings.extend(first.map(|fault| Finding::of(tree, fault, is_fault)));
    }
    Checked { findings, lesson }
}
