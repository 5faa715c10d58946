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

/// A fault or a warning. Lines and columns count from 1.
#[derive(Clone, Debug)]
pub struct ReportEntry {
    pub line: usize,
    pub column: usize,
    pub cause: Msg,
}

impl ReportEntry {
    /// An entry about the file as a whole, which stands at its start.
    pub(super) fn of_whole_file(cause: Msg) -> Self {
        Self {
            line: 1,
            column: 1,
            cause,
        }
    }
}

/// A lesson that the checked one needs, and the place where it says so.
#[derive(Clone, Debug)]
pub(super) struct Need {
    pub id: String,
    pub line: usize,
    pub column: usize,
}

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
    /// These can be looked up only when every file has been checked.
    pub(super) needs: Vec<Need>,
}

impl Report {
    /// A report whose one fault is about the file as a whole.
    pub(super) fn of_whole_file(path: &Path, severity: Severity, cause: Msg) -> Self {
        Self {
            path: path.into(),
            faults: vec![ReportEntry::of_whole_file(cause)],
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
        for fault in &self.faults {
            lines.push(format!("{}: {}", self.place(fault), fault.cause.say(lang)));
        }
        lines
    }

    pub fn warning_lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for warning in &self.warnings {
            let words = msg!("warning", cause = &warning.cause).say(lang);
            lines.push(format!("{}: {words}", self.place(warning)));
        }
        lines
    }

    /// `FILE:LINE:COLUMN`, which editors can follow.
    fn place(&self, entry: &ReportEntry) -> String {
        format!("{}:{}:{}", self.path.display(), entry.line, entry.column)
    }
}
