//! `lastmove results`: what pupils have handed in, marked again, as a row for each pupil and step.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::json::to_json;
use super::output::warn;
use super::rows::TableFormat;
use super::status::{CommandResult, Status};
use super::table::table_format;
use crate::files::FileKind;
use crate::homework::{Batch, Gradebook, MarkSheet, ResultRow, to_csv};
use crate::text::{Lang, abridge, msg};
use crate::work::Halt;

/// In characters, in the table for people.
const LONGEST_POSITION: usize = 30;

/// A file that cannot be used is named on standard error, and the rest are printed.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let named = matches.get_many::<PathBuf>("PATH").into_iter().flatten();
    let paths: Vec<PathBuf> = named.cloned().collect();
    let batch = Batch::read(&paths, &|| context.fresh_budget());
    let mut book = Gradebook::default();
    book.add(batch.map_err(|halt| context.give_up(&halt))?);

    for refusal in &book.refusals {
        warn(&context.say(&refusal.cause));
    }
    if !book.sheets.is_empty() {
        print_rows(&book, table_format(matches), context);
    }
    Ok(status_of_files(&book).max(report_unknown(&book, context)))
}

fn print_rows(book: &Gradebook, format: TableFormat, context: &Context) {
    let lang = context.lang;
    let sheets = book.sheets.iter();
    match format {
        TableFormat::Text => {
            let tables: Vec<_> = sheets.map(|sheet| text_table(sheet, lang)).collect();
            context.output.print(&tables.join("\n\n"));
        }
        TableFormat::Json => {
            let mut lines = Vec::new();
            for row in sheets.flat_map(|sheet| &sheet.rows) {
                let steps = row.hand_in.steps.iter();
                lines.extend(steps.map(|step| to_json(&ResultRow::new(row, step, lang))));
            }
            context.output.print(&lines.join("\n"));
        }
        // `print` would change the ends of its lines.
        TableFormat::Csv => {
            let mut stdout = io::stdout().lock();
            let written = stdout.write_all(to_csv(book, lang).as_bytes());
            context.output.record(written.and_then(|()| stdout.flush()));
        }
    }
}

/// The homework's own file often lies among the results, and is then no fault.
fn status_of_files(book: &Gradebook) -> Status {
    let mut refusals = book.refusals.iter();
    if book.sheets.is_empty() || refusals.any(|other| other.holds != Some(FileKind::Homework)) {
        Status::BadInput
    } else {
        Status::Done
    }
}

/// Says on standard error why each step that has an unknown answer has it.
fn report_unknown(book: &Gradebook, context: &Context) -> Status {
    let mut status = Status::Done;
    for row in book.sheets.iter().flat_map(|sheet| &sheet.rows) {
        for step in &row.hand_in.steps {
            let mut markings = step.markings.iter();
            let Some(halt) = markings.find_map(|marking| marking.halt.as_ref()) else {
                continue;
            };
            let path = &row.hand_in.path;
            let place = msg!("results-unknown-at", path, n = step.record.number);
            warn(&context.say(&place.then(halt.cause())));
            status = status.max(match halt {
                Halt::Rule(_) | Halt::Guess(_) => Status::BadInput,
                _ => Status::OverBudget,
            });
        }
    }
    status
}

/// The homework's title, and aligned columns under it.
fn text_table(sheet: &MarkSheet, lang: Lang) -> String {
    let titles = [
        msg!("results-column-name"),
        msg!("results-column-step"),
        msg!("results-column-mark"),
        msg!("results-column-tries"),
        msg!("results-column-hints"),
        msg!("results-column-seconds"),
        msg!("results-column-position"),
        msg!("results-column-answer"),
    ];
    let mut table = vec![titles.map(|title| title.say(lang))];
    for row in &sheet.rows {
        for step in &row.hand_in.steps {
            let result = ResultRow::new(row, step, lang);
            table.push([
                row.name().say(lang),
                result.step.to_string(),
                step.grade_in_words().say(lang),
                result.tries.to_string(),
                result.hints.to_string(),
                result.seconds.to_string(),
                abridge(result.position.as_deref().unwrap_or("-"), LONGEST_POSITION),
                result.answer.unwrap_or_else(|| "-".to_owned()),
            ]);
        }
    }
    format!("{}\n{}", sheet.title(), aligned(&table))
}

/// Widths are in a terminal's columns, of which a Chinese character takes two.
fn aligned<const COLUMNS: usize>(table: &[[String; COLUMNS]]) -> String {
    let mut widths = [0; COLUMNS];
    for cells in table {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for cells in table {
        let mut line = String::new();
        for (width, cell) in widths.iter().zip(cells) {
            line += cell;
            line += &" ".repeat(width - cell.width() + 2);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
