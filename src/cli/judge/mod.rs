//! `lastmove judge`: the user's own program against the engine, on every position of a table.
//!
//! This is the only place where Last Move starts a program, and only the command line leads here.

mod input;
mod trial;

use std::ffi::OsString;

use clap::ArgMatches;

use super::context::Context;
use super::json::AnswerFormat;
use super::status::{CommandResult, Status};
use super::{arguments, table};
use crate::files::io_cause;
use crate::math::Player;
use crate::tables::{Sheet, TableEntry, sum_of_numbers};
use crate::text::{Msg, abridge, msg};
use crate::work::Budget;
use input::InputTemplate;
use trial::{Ending, TIME_LIMIT, Trial};

/// In characters: how much of a program's output a report quotes.
const LONGEST_QUOTED: usize = 200;

/// What a program prints for a win of the player who moves first, and of the other.
struct WinnerWords<'a> {
    first: &'a str,
    second: &'a str,
}

impl WinnerWords<'_> {
    /// In a partizan game it is Left who moves first. `None` for a draw.
    fn for_entry(&self, entry: TableEntry) -> Option<&str> {
        let winner = entry.outcome.winner(Player::Left)?;
        Some(if winner == Player::Left {
            self.first
        } else {
            self.second
        })
    }
}

/// How the program has fared.
struct JudgeReport {
    status: Status,
    text: String,
}

struct Judge<'a> {
    sheet: &'a Sheet,
    input: InputTemplate,
    words: WinnerWords<'a>,
    /// The program, and then its arguments.
    command: Vec<&'a OsString>,
    context: &'a Context<'a>,
}

pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let extent = arguments::extent(matches, AnswerFormat::Text, context)?;
    let option = |name: &str| matches.get_one::<String>(name).map(String::as_str);
    let input = InputTemplate::read(option("input"), &extent.family)
        .map_err(|cause| context.refuse(&cause))?;
    let words = WinnerWords {
        first: option("first").unwrap_or("first"),
        second: option("second").unwrap_or("second"),
    };
    let is_blank = words.first.trim().is_empty() || words.second.trim().is_empty();
    if is_blank || is_same_answer(words.first, words.second) {
        return Err(context.refuse(&msg!("judge-words")));
    }
    let with_canonical = false;
    let sheet = table::fill_sheet(&extent, with_canonical, AnswerFormat::Text, context)?;
    if let Some(failures) = sheet.failures_in_words() {
        return Err(context.refuse(&failures));
    }
    if sheet.entries().next().is_none() {
        return Err(context.refuse(&msg!("judge-no-positions")));
    }
    let command = matches.get_many("PROGRAM").into_iter().flatten().collect();
    let judge = Judge {
        sheet: &sheet,
        input,
        words,
        command,
        context,
    };
    let report = context
        .with_progress(|budget| judge.run(budget))
        .map_err(|cause| context.refuse(&cause))?;
    context.output.print(&report.text);
    Ok(report.status)
}

/// Letter case and the spaces around and between words do not count.
fn is_same_answer(one: &str, other: &str) -> bool {
    let words =
        |text: &str| -> Vec<String> { text.split_whitespace().map(str::to_lowercase).collect() };
    words(one) == words(other.trim_start_matches('\u{feff}'))
}

impl Judge<'_> {
    /// The report, or why the program cannot be judged. The budget only shows the progress: each
    /// run has its own limit.
    fn run(&self, budget: &Budget) -> Result<JudgeReport, Msg> {
        let extent = &self.sheet.extent;
        let mut positions: Vec<_> = self.sheet.entries().collect();
        positions.sort_by_cached_key(|&(index, _)| sum_of_numbers(&extent.numbers(index)));
        for (done, &(index, entry)) in (0..).zip(&positions) {
            budget.report_progress(done, positions.len() as u64);
            let numbers = extent.numbers(index);
            let expected = self
                .words
                .for_entry(entry)
                .ok_or_else(|| msg!("judge-draw", place = extent.name(&numbers)))?;
            let input = self.input.fill(&numbers);
            let trial = Trial::run(&self.command, &input).map_err(|error| {
                msg!(
                    "judge-cannot-start",
                    program = self.command[0].to_string_lossy().into_owned(),
                    cause = io_cause(&error)
                )
            })?;
            let is_right =
                trial.ending == Ending::Success && is_same_answer(expected, &trial.output);
            if !is_right {
                return Ok(JudgeReport {
                    status: Status::Wrong,
                    text: self.describe_failure(&numbers, &input, expected, &trial)?,
                });
            }
        }
        let passed = msg!(
            "judge-passed",
            n = positions.len(),
            ranges = extent.ranges_in_words()
        );
        Ok(JudgeReport {
            status: Status::Done,
            text: self.context.say(&passed),
        })
    }

    fn describe_failure(
        &self,
        numbers: &[u32],
        input: &str,
        expected: &str,
        trial: &Trial,
    ) -> Result<String, Msg> {
        let extent = &self.sheet.extent;
        let place = extent.name(numbers);
        let heading = match &trial.ending {
            Ending::Success => msg!("judge-wrong", place),
            Ending::Failure(Some(code)) => msg!("judge-status", place, code),
            Ending::Failure(None) => msg!("judge-crashed", place),
            Ending::TooSlow => msg!("judge-slow", place, seconds = TIME_LIMIT.as_secs()),
        };
        let quoted = |text: &str| abridge(text.trim(), LONGEST_QUOTED);
        let play = format!(
            "lastmove play {}",
            shell_word(&extent.family.member(numbers)?.to_string())
        );
        let mut sections = vec![
            (msg!("judge-input"), input.trim_end().to_owned()),
            (msg!("judge-expected"), expected.to_owned()),
            (msg!("judge-printed"), quoted(&trial.output)),
        ];
        if !trial.errors.trim().is_empty() {
            sections.push((msg!("judge-complaints"), quoted(&trial.errors)));
        }
        sections.push((msg!("judge-play"), play));

        let mut report = self.context.say(&heading);
        for (title, text) in sections {
            let text = if text.is_empty() {
                self.context.say(&msg!("judge-nothing"))
            } else {
                text
            };
            report += &format!(
                "\n{}\n    {}",
                self.context.say(&title),
                text.replace('\n', "\n    ")
            );
        }
        Ok(report)
    }
}

/// `text` as one word of a command. Double quotes suit every system's shell, unless the text has
/// something in it that is special between them.
fn shell_word(text: &str) -> String {
    if !text.contains(['"', '$', '`', '!']) && !text.contains(r"\\") {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
