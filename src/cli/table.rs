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
use crate::tables::{Extent, Guess, MOST_CELLS, Sheet};
use crate::text::msg;
use crate::work::Halt;

/// The memory that the budget is charged for each entry of a picture.
const BYTES_PER_ENTRY: usize = 40;

/// The verdict on a guess, as a script reads it.
#[derive(Serialize)]
struct JsonFinding {
    holds: bool,
    /// Whether every verdict of the guess was the wrong one.
    inverted: bool,
    counterexample: Option<JsonRow>,
    message: String,
}

/// The rows are printed only if neither a picture nor a guess is asked for.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let table_format = table_format(matches);
    let format = table_format.for_answers();
    let extent = read_extent(matches, format, context)?;
    let guess = read_guess(matches, format, context)?;

    if let Some(path) = arguments::output(matches) {
        write_picture(&extent, path, format, context)?;
    } else if guess.is_none() {
        print_rows(&extent, table_format, context)
            .map_err(|halt| report_halt(halt, format, context))?;
    }
    match guess {
        Some(guess) => test_guess(&guess, &extent, format, context),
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

fn read_extent(
    matches: &ArgMatches,
    format: AnswerFormat,
    context: &Context,
) -> Result<Extent, Status> {
    let family = arguments::family(matches, format, context)?;
    let from = arguments::number(matches, "from").unwrap_or(0);
    let to = arguments::number(matches, "to").unwrap_or(0);
    Extent::new(family, from, to)
        .map_err(|cause| context.refuse_with_code(cause, ErrorCode::BadRange, format))
}

fn read_guess(
    matches: &ArgMatches,
    format: AnswerFormat,
    context: &Context,
) -> Result<Option<Guess>, Status> {
    let Some(text) = matches.get_one::<String>("guess") else {
        return Ok(None);
    };
    match Guess::read(text) {
        Ok(guess) => Ok(Some(guess)),
        Err(cause) => Err(context.refuse_with_code(cause, ErrorCode::BadGuess, format)),
    }
}

fn write_picture(
    extent: &Extent,
    path: &Path,
    format: AnswerFormat,
    context: &Context,
) -> Result<(), Status> {
    figure::check_format(path, context)?;
    if extent.count() > MOST_CELLS {
        let cause = msg!("table-too-large", most = MOST_CELLS);
        return Err(context.refuse_with_code(cause, ErrorCode::Limit, format));
    }
    let mut sheet = Sheet::new(extent.clone());
    let tabulated = context.with_progress(|budget| {
        extent.tabulate(budget, |_, entry| {
            budget.hold(BYTES_PER_ENTRY)?;
            sheet.push(entry);
            Ok(())
        })
    });
    tabulated.map_err(|halt| report_halt(halt, format, context))?;
    figure::write(&export::draw_sheet(&sheet), path, context)
}

fn test_guess(
    guess: &Guess,
    extent: &Extent,
    format: AnswerFormat,
    context: &Context,
) -> CommandResult {
    let finding = context
        .with_progress(|budget| guess.test(extent, budget))
        .map_err(|halt| report_halt(halt, format, context))?;
    let holds = finding.counterexample.is_none();
    let message = context.say(&finding.words(extent));
    let answer = match format {
        AnswerFormat::Text => message,
        AnswerFormat::Json => to_json(&JsonFinding {
            holds,
            inverted: finding.inverted,
            counterexample: finding
                .counterexample
                .map(|wrong| JsonRow::new(&extent.family, wrong.place, wrong.entry)),
            message,
        }),
    };
    context.output.print(&answer);
    Ok(if holds { Status::Done } else { Status::Wrong })
}

/// A guess or a rule that fails as it runs is bad input, like one that cannot be read.
fn report_halt(halt: Halt, format: AnswerFormat, context: &Context) -> Status {
    match halt {
        Halt::Guess(cause) => context.refuse_with_code(*cause, ErrorCode::BadGuess, format),
        Halt::Rule(cause) => context.refuse_with_code(*cause, ErrorCode::BadRule, format),
        halt => context.give_up(&halt),
    }
}
