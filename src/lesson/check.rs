//! Checking lessons: each is read, and then all that it claims is tested against the engine.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::claim::LocatedClaim;
use super::library::{built_in, course, lesson_files};
use super::read::{LocatedId, read};
use super::report::{Need, Report, ReportEntry, Severity};
use crate::files::ron_reader::{LocatedFault, line_and_column};
use crate::files::{self, FileKind, TextFile};
use crate::solve::Solver;
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// Past this many, the first faults are buried.
const MOST_FAULTS: usize = 100;

/// The ids of the lessons that have been checked, each with its file. No two may share one.
pub type LessonIds = HashMap<String, PathBuf>;

/// Checks files, and the lessons in folders, each once. Each lesson gets a budget of its own from
/// `budget`, so that one slow file does not hide the others.
pub fn check_all(paths: &[PathBuf], budget: &dyn Fn() -> Budget) -> Vec<Report> {
    let mut ids = LessonIds::new();
    let mut seen = HashSet::new();
    let mut reports = Vec::new();
    for path in paths {
        let found = match files_to_check(path) {
            Ok(found) => found,
            Err(cause) => {
                reports.push(Report::of_whole_file(path, Severity::Unreadable, cause));
                continue;
            }
        };
        for file in &found {
            let is_new = seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone()));
            if !is_new {
                continue;
            }
            match files::read(file, files::LARGEST_FILE) {
                // Saved sandboxes and exported progress may share a folder with lessons.
                Ok(other) if file != path && FileKind::of(&other.text) != FileKind::Lesson => {}
                Ok(contents) => reports.push(check_file(file, &contents, &mut ids, &budget())),
                Err(cause) => {
                    reports.push(Report::of_whole_file(file, Severity::Unreadable, cause));
                }
            }
        }
    }
    warn_of_unknown_needs(&mut reports, &ids);
    reports
}

/// Warns of each needed lesson that is neither among those checked nor built in.
fn warn_of_unknown_needs(reports: &mut [Report], checked: &LessonIds) {
    let is_built_in = |id: &str| course().iter().any(|lesson| lesson.id == id);
    for report in reports {
        for need in &report.needs {
            if !checked.contains_key(&need.id) && !is_built_in(&need.id) {
                report.warnings.push(ReportEntry {
                    line: need.line,
                    column: need.column,
                    cause: msg!("warn-needs-unknown", id = need.id),
                });
            }
        }
    }
}

/// The files that `path` stands for, of which there must be one.
fn files_to_check(path: &Path) -> Result<Vec<PathBuf>, Msg> {
    let found = lesson_files(path)?;
    if found.is_empty() {
        return Err(msg!("lesson-none-in-folder"));
    }
    Ok(found)
}

/// Checks the course.
pub fn check_built_in(budget: &dyn Fn() -> Budget) -> Vec<Report> {
    let mut ids = LessonIds::new();
    let mut reports = Vec::new();
    for (name, text) in built_in() {
        let path = Path::new("lessons").join(name);
        reports.push(check(&path, text, &mut ids, &budget()));
    }
    warn_of_unknown_needs(&mut reports, &ids);
    reports
}

/// As `check`, with what can be said of the file as a whole.
fn check_file(path: &Path, file: &TextFile, ids: &mut LessonIds, budget: &Budget) -> Report {
    let mut report = match FileKind::of(&file.text) {
        FileKind::Lesson => check(path, &file.text, ids, budget),
        other => {
            let cause = msg!("lesson-other-kind", contents = other.contents());
            Report::of_whole_file(path, Severity::Wrong, cause)
        }
    };
    if file.encoding != encoding_rs::UTF_8 {
        let cause = msg!("warn-encoding", encoding = file.encoding.name());
        report.warnings.insert(0, ReportEntry::of_whole_file(cause));
    }
    report
}

/// Checks one lesson's text, and adds its id to `ids`.
pub fn check(path: &Path, text: &str, ids: &mut LessonIds, budget: &Budget) -> Report {
    // Text pasted from a web page is indented with no-break spaces, which RON refuses and nobody
    // can see.
    let text = &text.replace('\u{a0}', " ");
    let parsed = read(text);
    let mut faults = parsed.faults;
    if let Some(located) = parsed.id {
        let earlier = ids.insert(located.id.clone(), path.into());
        if let Some(other) = earlier {
            faults.push(LocatedFault {
                at: located.at,
                cause: msg!("lesson-repeated-id", id = located.id, other),
            });
        }
    }
    let mut severity = test_claims(&parsed.claims, budget, &mut faults);
    faults.sort_by_key(|fault| fault.at);
    faults.dedup();

    let mut lesson = parsed.lesson.map(Arc::new);
    if !faults.is_empty() {
        lesson = None;
        severity = severity.max(Severity::Wrong);
    }
    Report {
        path: path.into(),
        lesson,
        severity,
        faults: entries(text, faults),
        warnings: entries(text, parsed.warnings),
        needs: placed_needs(text, parsed.needs),
    }
}

/// Adds a fault for each claim that is false or undecided. Returns `OverBudget` if one was
/// undecided, and otherwise `Sound`.
pub(super) fn test_claims(
    claims: &[LocatedClaim],
    budget: &Budget,
    faults: &mut Vec<LocatedFault>,
) -> Severity {
    let mut solver = Solver::new(budget);
    let mut severity = Severity::Sound;
    for LocatedClaim { at, claim } in claims {
        let cause = match claim.refute(&mut solver) {
            Ok(None) => continue,
            Ok(Some(cause)) => cause,
            Err(Halt::Rule(cause)) => *cause,
            Err(halt) => {
                severity = Severity::OverBudget;
                msg!("lesson-undecided").then(halt.cause())
            }
        };
        faults.push(LocatedFault { at: *at, cause });
    }
    severity
}

/// The first faults, each at its line and column of `text`.
fn entries(text: &str, faults: Vec<LocatedFault>) -> Vec<ReportEntry> {
    let entry = |fault: LocatedFault| {
        let (line, column) = line_and_column(text, fault.at);
        ReportEntry {
            line,
            column,
            cause: fault.cause,
        }
    };
    faults.into_iter().take(MOST_FAULTS).map(entry).collect()
}

/// The first needs, each at its line and column of `text`.
fn placed_needs(text: &str, needs: Vec<LocatedId>) -> Vec<Need> {
    let place = |LocatedId { at, id }| {
        let (line, column) = line_and_column(text, at);
        Need { id, line, column }
    };
    needs.into_iter().take(MOST_FAULTS).map(place).collect()
}
