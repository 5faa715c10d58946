//! `lastmove table`: a game's values over a range, as rows or as a picture, or a test of a guess
//! about them.

use std::path::Path;

use clap::ArgMatches;
use serde::Serialize;

use super::context::Context;
use super::json::{AnswerFormat, to_json};
use super::rows::{JsonRow, TableFormat, print_rows};
use super::status::{CommandResult, Status};
use super::{arguments, figure};
use crate::export;
use crate::notation::ErrorCode;
use crate::tables::{Columns, Extent, Guess, MOST_CELLS, Sheet, Tabulator, Wanted};
use crate::text::msg;
use crate::work::Halt;

/// The verdict on a guess, as a script reads it.
#[derive(Serialize)]
struct JsonFinding<'a> {
    holds: bool,
    /// Whether every verdict of the guess was the wrong one.
    inverted: bool,
    counterexample: Option<JsonRow<'a>>,
    message: String,
}

/// The rows are printed only if neither a picture nor a guess is asked for.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let table_format = table_format(matches);
    let format = table_format.for_answers();
    let extent = arguments::extent(matches, format, context)?;
    let guess = read_guess(matches, &extent, format, context)?;
    let columns = Columns {
        family: &extent.family,
        has_canonical: matches.get_flag("canonical"),
    };

    if let Some(path) = arguments::output(matches) {
        write_picture(&extent, &columns, path, format, context)?;
    } else if guess.is_none() {
        print_rows(&extent, &columns, table_format, context)
            .map_err(|halt| report_halt(halt, format, context))?;
    }
    match guess {
        Some(guess) => test_guess(&guess, &extent, &columns, format, context),
        None => Ok(Status::Done),
    }
}

pub fn table_format(matches: &ArgMatches) -> TableFormat {
    let name = matches.get_one::<String>("format");
    match name.map(|name| name.to_lowercase()).as_deref() {
        Some("csv") => TableFormat::Csv,
        Some("json") => TableFormat::Json,
        _ => TableFormat::Text,
    }
}

fn read_guess(
    matches: &ArgMatches,
    extent: &Extent,
    format: AnswerFormat,
    context: &Context,
) -> Result<Option<Guess>, Status> {
    let Some(text) = matches.get_one::<String>("guess") else {
        return Ok(None);
    };
    match Guess::read(text, &extent.family) {
        Ok(guess) => Ok(Some(guess)),
        Err(cause) => Err(context.refuse_with_code(cause, ErrorCode::BadGuess, format)),
    }
}

/// Of more than two numbers, it shows the first layer.
fn write_picture(
    extent: &Extent,
    columns: &Columns,
    path: &Path,
    format: AnswerFormat,
    context: &Context,
) -> Result<(), Status> {
    figure::check_format(path, context)?;
    let sheet = fill_sheet(extent, columns.has_canonical, format, context)?;
    figure::write(&export::draw_sheet(&sheet, 0), path, context)?;
    match sheet.first_fault {
        Some(cause) => Err(report_halt(Halt::rule(cause), format, context)),
        None => Ok(()),
    }
}

/// The whole table in memory, with partizan values if `with_canonical`.
pub fn fill_sheet(
    extent: &Extent,
    with_canonical: bool,
    format: AnswerFormat,
    context: &Context,
) -> Result<Sheet, Status> {
    if extent.count() > MOST_CELLS {
        let cause = msg!("table-too-large", most = MOST_CELLS);
        return Err(context.refuse_with_code(cause, ErrorCode::Limit, format));
    }
    let tabulator = Tabulator::new(extent).with_canonical(with_canonical);
    let sheet = context.with_progress(|budget| Sheet::filled(&tabulator, budget));
    let sheet = sheet.map_err(|halt| report_halt(halt, format, context))?;
    match &sheet.first_fault {
        Some(cause) if sheet.entries().next().is_none() => {
            Err(report_halt(Halt::rule(cause.clone()), format, context))
        }
        _ => Ok(sheet),
    }
}

/// A guess that holds wherever the rule works has not been shown to hold on the table.
fn test_guess(
    guess: &Guess,
    extent: &Extent,
    columns: &Columns,
    format: AnswerFormat,
    context: &Context,
) -> CommandResult {
    let finding = context
        .with_progress(|budget| guess.test(extent, Wanted::Smallest, budget))
        .map_err(|halt| report_halt(halt, format, context))?;
    let holds = finding.counterexample.is_none();
    let fault = finding.fault.clone().filter(|_| holds);
    let message = context.say(&finding.words(extent));
    match format {
        AnswerFormat::Text => context.output.print(&message),
        AnswerFormat::Json if fault.is_some() => {}
        AnswerFormat::Json => context.output.print(&to_json(&JsonFinding {
            holds,
            inverted: finding.inverted,
            counterexample: finding.counterexample.as_ref().map(|wrong| JsonRow {
                columns,
                numbers: &wrong.numbers,
                entry: Some(wrong.entry),
                canonical: wrong.canonical.as_deref(),
            }),
            message,
        })),
    }
    match fault {
        Some(cause) => Err(report_halt(Halt::rule(cause), format, context)),
        None => Ok(if holds { Status::Done } else { Status::Wrong }),
    }
}

/// A guess or a rule that fails as it runs is bad input, like one that cannot be read.
fn report_halt(halt: Halt, format: AnswerFormat, context: &Context) -> Status {
    match halt {
        Halt::Guess(cause) => context.refuse_with_code(*cause, ErrorCode::BadGuess, format),
        Halt::Rule(cause) => context.refuse_with_code(*cause, ErrorCode::BadRule, format),
        halt => context.give_up(&halt),
    }
}
