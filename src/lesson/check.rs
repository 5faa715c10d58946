//! Testing lessons against the engine. The command and the window print the same report.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::glossary;
use super::library::{built_in, lesson_files};
use super::model::{Ask, Claim, First, Kind, LabelMethod, Lesson, Step};
use super::read::read;
use crate::explain::analyse;
use crate::files::ron_reader::{LocatedFault, line_and_column, unknown_name};
use crate::files::{self, FileKind, TextFile};
use crate::math::Player;
use crate::rules::Chart;
use crate::solve::Solver;
use crate::tables::Survey;
use crate::text::markdown::{self, MarkdownBlock, Span};
use crate::text::{Lang, Msg, msg, tex};
use crate::work::{Budget, Halt};

/// Ordered as the exit statuses are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    #[default]
    Sound,
    Wrong,
    Unreadable,
    OverBudget,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub path: PathBuf,
    /// Only if it is sound.
    pub lesson: Option<Arc<Lesson>>,
    /// Line, column and cause.
    pub faults: Vec<(usize, usize, Msg)>,
    pub warnings: Vec<(usize, usize, Msg)>,
    pub severity: Severity,
}

impl Report {
    fn unreadable(path: &Path, cause: Msg) -> Self {
        Self {
            path: path.into(),
            faults: vec![(1, 1, cause)],
            severity: Severity::Unreadable,
            ..Self::default()
        }
    }

    fn line(&self, line: usize, column: usize, cause: &Msg, lang: Lang) -> String {
        format!(
            "{}:{line}:{column}: {}",
            self.path.display(),
            cause.say(lang)
        )
    }

    /// `ok ID`, or the faults.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let faults = self
            .faults
            .iter()
            .map(|(line, column, cause)| self.line(*line, *column, cause, lang));
        self.lesson
            .iter()
            .map(|lesson| format!("ok {}", lesson.id))
            .chain(faults)
            .collect()
    }

    pub fn warning_lines(&self, lang: Lang) -> Vec<String> {
        self.warnings
            .iter()
            .map(|(line, column, cause)| self.line(*line, *column, &msg!("warning", cause), lang))
            .collect()
    }
}

/// Each lesson gets a budget of its own from `budget`, so that one slow file does not hide the others.
pub fn check_all(paths: &[PathBuf], budget: &dyn Fn() -> Budget) -> Vec<Report> {
    let (mut ids, mut seen, mut reports) =
        (HashMap::new(), std::collections::HashSet::new(), Vec::new());
    for path in paths {
        match lesson_files(path) {
            Ok(files) if files.is_empty() => {
                reports.push(Report::unreadable(path, msg!("lesson-none-in-folder")))
            }
            Ok(files) => {
                for file in files.iter().filter(|file| {
                    seen.insert(file.canonicalize().unwrap_or_else(|_| (*file).clone()))
                }) {
                    reports.extend(match files::read(file, files::LARGEST_FILE) {
                        // Saved sandboxes and exported progress may share a folder with lessons.
                        Ok(contents)
                            if file != path && FileKind::of(&contents.text) != FileKind::Lesson =>
                        {
                            None
                        }
                        Ok(contents) => Some(check_file(file, &contents, &mut ids, &budget())),
                        Err(cause) => Some(Report::unreadable(file, cause)),
                    });
                }
            }
            Err(cause) => reports.push(Report::unreadable(path, cause)),
        }
    }
    reports
}

pub fn check_built_in(budget: &dyn Fn() -> Budget) -> Vec<Report> {
    let mut ids = HashMap::new();
    built_in()
        .map(|(path, text)| check(&Path::new("lessons").join(path), text, &mut ids, &budget()))
        .collect()
}

/// As `check`, with what can be said of the file as a whole.
pub fn check_file(
    path: &Path,
    file: &TextFile,
    ids: &mut HashMap<String, PathBuf>,
    budget: &Budget,
) -> Report {
    let mut report = match FileKind::of(&file.text) {
        FileKind::Lesson => check(path, &file.text, ids, budget),
        other => {
            let cause = msg!("lesson-other-kind", contents = other.contents());
            Report {
                severity: Severity::Wrong,
                ..Report::unreadable(path, cause)
            }
        }
    };
    if file.encoding != encoding_rs::UTF_8 {
        report.warnings.insert(
            0,
            (1, 1, msg!("warn-encoding", encoding = file.encoding.name())),
        );
    }
    report
}

/// `ids` holds the lessons already checked, each with its file.
pub fn check(
    path: &Path,
    text: &str,
    ids: &mut HashMap<String, PathBuf>,
    budget: &Budget,
) -> Report {
    /// Past this many, the first faults are buried.
    const MOST_FAULTS: usize = 100;
    // Text pasted from a web page is indented with no-break spaces, which RON refuses and nobody can see.
    let text = &text.replace('\u{a0}', " ");
    let reading = read(text);
    let (mut faults, mut severity) = (reading.faults, Severity::Sound);
    if let Some((at, id)) = reading.id
        && let Some(other) = ids.insert(id.clone(), path.into())
    {
        faults.push(LocatedFault {
            at,
            cause: msg!("lesson-repeated-id", id, other),
        });
    }
    let mut solver = Solver::new(budget);
    for (at, claim) in &reading.claims {
        let cause = refute(claim, &mut solver, budget).unwrap_or_else(|halt| {
            if let Halt::Rule(cause) = halt {
                return Some(*cause);
            }
            severity = Severity::OverBudget;
            Some(msg!("lesson-undecided").then(halt.cause()))
        });
        faults.extend(cause.map(|cause| LocatedFault { at: *at, cause }));
    }
    faults.sort_by_key(|fault| fault.at);
    faults.dedup();
    let place = |fault: LocatedFault| {
        let (line, column) = line_and_column(text, fault.at);
        (line, column, fault.cause)
    };
    Report {
        path: path.into(),
        lesson: reading.lesson.filter(|_| faults.is_empty()).map(Arc::new),
        severity: if faults.is_empty() {
            severity
        } else {
            severity.max(Severity::Wrong)
        },
        faults: faults.into_iter().take(MOST_FAULTS).map(place).collect(),
        warnings: reading
            .warnings
            .into_iter()
            .take(MOST_FAULTS)
            .map(place)
            .collect(),
    }
}

/// Why the claim is false, if it is.
fn refute(claim: &Claim, solver: &mut Solver, budget: &Budget) -> Result<Option<Msg>, Halt> {
    Ok(match claim {
        Claim::Outcome(position, claimed) => Some(solver.outcome(position)?)
            .filter(|outcome| outcome != claimed)
            .map(|outcome| {
                let position = crate::text::abridge(&position.to_string(), 60);
                msg!(
                    "lesson-false-outcome",
                    claimed = claimed.letter(),
                    position,
                    letter = outcome.letter(),
                    verdict = outcome.verdict()
                )
            }),
        Claim::Value(position, claimed) => {
            let analysis = analyse(position, budget);
            analysis.outcome.clone()?;
            let plain =
                crate::games::canonical_text(claimed).unwrap_or_else(|_| claimed.trim().to_owned());
            match analysis.value_text() {
                Some(value) => (value != plain).then(|| {
                    msg!(
                        "lesson-false-value",
                        claimed,
                        position = position.to_string(),
                        value
                    )
                }),
                None => Some(msg!("lesson-no-values")),
            }
        }
        Claim::Markdown(text) => markdown_fault(text),
        Claim::Task(step) => task_fault(step, solver, budget)?,
    })
}

pub(super) fn markdown_fault(text: &str) -> Option<Msg> {
    let span_fault = |span: &Span| match span {
        Span::Formula(source) => tex::typeset(source, false).err(),
        Span::Words(_, style) => {
            let terms: Vec<_> = glossary().iter().map(|term| term.id.as_str()).collect();
            style
                .term
                .as_deref()
                .filter(|term| !terms.contains(term))
                .map(|term| unknown_name(msg!("ron-term"), term, &terms))
        }
    };
    markdown::parse(text).iter().find_map(|block| match block {
        MarkdownBlock::Formula(source) => tex::typeset(source, true).err(),
        block => block.spans().into_iter().find_map(span_fault),
    })
}

fn task_fault(step: &Step, solver: &mut Solver, budget: &Budget) -> Result<Option<Msg>, Halt> {
    let lost = |first: Player, side: Player, solver: &mut Solver, position| {
        Ok::<_, Halt>(solver.outcome(position)?.winner(first) != Some(side))
    };
    Ok(match (&step.kind, &step.position) {
        (Kind::Predict, Some(position)) => solver.outcome(position).map(|_| None)?,
        (Kind::Move { side, .. }, Some(position)) if !position.can_move(*side, budget)? => {
            Some(msg!("lesson-no-move"))
        }
        (Kind::Move { side, demo: false }, Some(position)) => {
            lost(*side, *side, solver, position)?.then(|| msg!("lesson-unwinnable"))
        }
        (
            Kind::Play {
                side,
                first,
                demo: false,
            },
            Some(position),
        ) => {
            let first_loses = *first == First::Opponent || lost(*side, *side, solver, position)?;
            let second_loses =
                *first == First::Learner || lost(side.opponent(), *side, solver, position)?;
            (first_loses && second_loses).then(|| msg!("lesson-unwinnable"))
        }
        (Kind::Number(Ask::Answer(_)), _) => None,
        (Kind::Number(_), None) => Some(msg!("lesson-needs-position")),
        (Kind::Number(Ask::Value), Some(position)) if !position.has_value() => {
            Some(msg!("lesson-no-values"))
        }
        (Kind::Number(Ask::Value), Some(position)) if !position.is_impartial() => solver
            .value_notation(position)
            .is_none()
            .then(|| msg!("lesson-no-values")),
        (Kind::Number(Ask::Value), Some(position)) => {
            solver.grundy_of_sum(&position.parts).map(|_| None)?
        }
        (Kind::Number(Ask::WinningMoves), Some(position)) => (!solver
            .solve(position)
            .is_ok_and(|solution| solution.winning.complete))
        .then(|| msg!("lesson-too-many-moves")),
        (Kind::SortPositions(positions), _) => positions
            .iter()
            .try_for_each(|position| solver.outcome(position).map(drop))
            .map(|()| None)?,
        (
            Kind::Label {
                family, to, with, ..
            },
            _,
        ) => {
            let chart = if *with == LabelMethod::Values {
                Chart::Values
            } else {
                Chart::Outcomes
            };
            Survey {
                family: family.clone(),
                chart,
                to: *to,
                slice: 0,
            }
            .labels(budget)
            .map(|_| None)?
        }
        _ => None,
    })
}
