//! `lastmove pattern`: what a table shows, and formulas for who wins and for the value.

use clap::ArgMatches;
use serde::Serialize;

use super::context::Context;
use super::json::{AnswerFormat, to_json};
use super::status::{CommandResult, Status};
use super::{arguments, output, table};
use crate::formula::Language;
use crate::pattern::{Found, Pattern, SEARCH_TIME, find_pattern, program_for};
use crate::text::{Msg, msg};

/// The answer as a script reads it. A formula is a guess that never calls `value`, or null.
#[derive(Serialize)]
struct JsonPattern<'a> {
    wins: Option<&'a str>,
    value: Option<&'a str>,
    remarks: Vec<String>,
}

/// Where the rule fails at some positions, it still says what the others show.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let format = arguments::answer_format(matches);
    let extent = arguments::extent(matches, format, context)?;
    let with_canonical = true;
    let sheet = table::fill_sheet(&extent, with_canonical, format, context)?;
    let time = context
        .limits
        .time
        .map_or(SEARCH_TIME, |time| time.min(SEARCH_TIME));
    let pattern = context
        .with_progress(|budget| find_pattern(&sheet, &budget.sibling_with_time(time)))
        .map_err(|halt| context.give_up(&halt))?;

    let mut status = Status::Done;
    match (code_language(matches), pattern.solution()) {
        (Some(language), Some(solution)) => {
            context
                .output
                .print(program_for(&solution, &extent, language, context.lang).trim_end());
        }
        (Some(_), None) => {
            output::warn(&context.say(&msg!("pattern-no-wins").then(msg!("pattern-no-program"))));
            status = Status::Wrong;
        }
        (None, _) if format == AnswerFormat::Json => {
            context.output.print(&as_json(&pattern, context))
        }
        (None, _) => context.output.print(&as_text(&pattern, context)),
    }
    match sheet.failures_in_words() {
        Some(failures) => Err(context.refuse(&failures)),
        None => Ok(status),
    }
}

fn code_language(matches: &ArgMatches) -> Option<Language> {
    let is_python = matches
        .get_one::<String>("code")?
        .eq_ignore_ascii_case("python");
    Some(if is_python {
        Language::Python
    } else {
        Language::Cpp
    })
}

fn as_text(pattern: &Pattern, context: &Context) -> String {
    let mut lines: Vec<_> = pattern
        .remarks
        .iter()
        .map(|remark| format!("- {}", context.say(remark)))
        .collect();
    for conclusion in pattern.conclusions() {
        lines.push(context.say(&conclusion.lead));
        if let Some(found) = conclusion.found {
            lines.push(format!("    {}", found.text));
            lines.push(context.say(&found.evidence()));
        }
    }
    lines.push(context.say(&pattern.caveat()));
    lines.join("\n")
}

fn as_json(pattern: &Pattern, context: &Context) -> String {
    let mut remarks = pattern.remarks.clone();
    for conclusion in pattern.conclusions() {
        remarks.push(match conclusion.found {
            Some(found) => msg!(
                "pattern-formula",
                lead = conclusion.lead,
                formula = Msg::Raw(found.text.clone())
            )
            .then(found.evidence()),
            None => conclusion.lead,
        });
    }
    remarks.push(pattern.caveat());
    to_json(&JsonPattern {
        wins: text_of(pattern.wins.as_ref()),
        value: text_of(pattern.value.as_ref()),
        remarks: remarks.iter().map(|remark| context.say(remark)).collect(),
    })
}

fn text_of(found: Option<&Found>) -> Option<&str> {
    found.map(|found| found.text.as_str())
}
