//! What the checker says of one file. The command and the window print the same lines.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Lesson;
use crate::text::{Lang, Msg, msg};

/// How bad the worst fault is. These are ordered as the exit statuses are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    #[default]
    Sound,
    Wrong,
    Unreadable,
    OverBudget,
}

/// A fault or a warning: its line and its column, both from 1, and its cause.
pub type ReportEntry = (usize, usize, Msg);

/// The result of checking one file.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub path: PathBuf,
    /// Only if it is sound.
    pub lesson: Option<Arc<Lesson>>,
    /// In the order of the text.
    pub faults: Vec<ReportEntry>,
    /// What may not be as the author meant it, but leaves the lesson usable.
    pub warnings: Vec<ReportEntry>,
    pub severity: Severity,
}

impl Report {
    /// A report whose one fault is about the file as a whole.
    pub(super) fn of_whole_file(path: &Path, severity: Severity, cause: Msg) -> Self {
        Self {
            path: path.into(),
            faults: vec![(1, 1, cause)],
            severity,
            ..Self::default()
        }
    }

    /// `ok ID`, or the faults.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(lesson) = &self.lesson {
            lines.push(format!("ok {}", lesson.id));
        }
        for (line, column, cause) in &self.faults {
            lines.push(self.line(*line, *column, cause, lang));
        }
        lines
    }

    pub fn warning_lines(&self, lang: Lang) -> Vec<String> {
        self.warnings
            .iter()
            .map(|(line, column, cause)| self.line(*line, *column, &msg!("warning", cause), lang))
            .collect()
    }

    fn line(&self, line: usize, column: usize, cause: &Msg, lang: Lang) -> String {
        let path = self.path.display();
        format!("{path}:{line}:{column}: {}", cause.say(lang))
    }
}
