//! `lastmove table` and `lastmove period`.

use std::io::{IsTerminal, Write};

use clap::ArgMatches;
use serde::Serialize;

use super::print::{output, written};
use super::solve::{json, reject, reject_rule};
use super::{Context, Status, arguments};
use crate::export::{self, Format};
use crate::notation::ErrorCode;
use crate::tables::{
    Entry, Extent, Family, Guess, MOST_CELLS, Place, Sheet, csv_head, csv_row, find_period,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

fn family(matches: &ArgMatches, in_json: bool, context: &Context) -> Result<Family, Status> {
    let text = arguments::text(matches, "GAME");
    Family::read(&text, &context.scripts)
        .map_err(|mistake| reject(&text, &mistake, in_json, context))
}

fn json_row(family: &Family, (a, b): Place, entry: Entry) -> String {
    let place = if family.is_square() {
        format!(r#""a":{a},"b":{b}"#)
    } else {
        format!(r#""n":{a}"#)
    };
    format!(
        r#"{{{place},"value":{},"outcome":"{}"}}"#,
        json(&entry.grundy),
        entry.outcome.letter()
    )
}

pub fn table(matches: &ArgMatches, context: &Context) -> Result<Status, Status> {
    let format = matches
        .get_one::<String>("format")
        .map_or("text".to_owned(), |format| format.to_lowercase());
    let (number, in_json) = (
        |name| matches.get_one::<u32>(name).copied().unwrap_or(0),
        format == "json",
    );
    let refuse = |cause: Msg| reject_rule(&cause, ErrorCode::BadRange, in_json, context);
    let extent = Extent::new(
        family(matches, in_json, context)?,
        number("from"),
        number("to"),
    )
    .map_err(refuse)?;
    let halted = |halt| match halt {
        Halt::Guess(cause) => reject_rule(&cause, ErrorCode::BadGuess, in_json, context),
        Halt::Rule(cause) => reject_rule(&cause, ErrorCode::BadRule, in_json, context),
        halt => context.give_up(&halt),
    };
    let guess = matches
        .get_one::<String>("guess")
        .map(|text| Guess::read(text))
        .transpose()
        .map_err(|cause| reject_rule(&cause, ErrorCode::BadGuess, in_json, context))?;
    if matches.contains_id("output") {
        Format::of(output(matches)).map_err(|cause| context.refuse(&cause))?;
        if extent.count() > MOST_CELLS {
            return Err(reject_rule(
                &msg!("table-too-large", most = MOST_CELLS),
                ErrorCode::Limit,
                in_json,
                context,
            ));
        }
        let mut sheet = Sheet::new(extent.clone());
        context
            .with_progress(|budget| {
                extent.tabulate(budget, |_, entry| {
                    budget.hold(40).map(|()| sheet.push(entry))
                })
            })
            .map_err(halted)?;
        written(
            export::write_picture(&export::draw_sheet(&sheet), context.lang, output(matches)),
            context,
        )?;
    } else if guess.is_none() {
        // Rows that scroll past are their own progress bar.
        let task = |budget: &Budget| rows(&extent, &format, budget, context);
        if std::io::stdout().is_terminal() {
            task(&Budget::new(context.limits))
        } else {
            context.with_progress(task)
        }
        .map_err(halted)?;
    }
    let Some(guess) = guess else {
        return Ok(Status::Done);
    };
    let finding = context
        .with_progress(|budget| guess.test(&extent, budget))
        .map_err(halted)?;
    let words = finding.words(&extent).say(context.lang);
    let counterexample = finding
        .refutation
        .map_or("null".to_owned(), |(place, _, entry)| {
            json_row(&extent.family, place, entry)
        });
    let (holds, inverted) = (finding.refutation.is_none(), finding.inverted);
    context.output.print(&if in_json {
        format!(
            r#"{{"holds":{holds},"inverted":{inverted},"counterexample":{counterexample},"message":{}}}"#,
            json(&words)
        )
    } else {
        words
    });
    Ok(if holds { Status::Done } else { Status::Wrong })
}

fn rows(extent: &Extent, format: &str, budget: &Budget, context: &Context) -> Result<(), Halt> {
    let (family, stdout) = (&extent.family, std::io::stdout());
    let mut out = std::io::BufWriter::with_capacity(
        if stdout.is_terminal() { 0 } else { 1 << 16 },
        stdout.lock(),
    );
    let width = extent.numbers.end().to_string().len();
    let aligned = |cells: Vec<&str>| {
        let widths = family
            .variables()
            .iter()
            .map(|_| width)
            .chain([width.max(5), 7]);
        let pad = |(cell, width): (&str, usize)| {
            format!(
                "{}{cell}",
                " ".repeat(width.saturating_sub(unicode_width::UnicodeWidthStr::width(cell)))
            )
        };
        cells
            .into_iter()
            .zip(widths)
            .map(pad)
            .collect::<Vec<_>>()
            .join("  ")
    };
    let titles =
        [msg!("column-value"), msg!("column-outcome")].map(|title| title.say(context.lang));
    let heading = match format {
        "json" => Ok(()),
        "csv" => writeln!(out, "{}", csv_head(family)),
        _ => writeln!(
            out,
            "{}",
            aligned([family.variables(), &[&titles[0], &titles[1]]].concat())
        ),
    };
    context.output.note(heading);
    let flow = extent.tabulate(budget, |place, entry| {
        let row = match format {
            "json" => json_row(family, place, entry),
            "csv" => csv_row(family, place, entry),
            _ => aligned(
                csv_row(family, place, entry)
                    .split(',')
                    .map(|cell| if cell.is_empty() { "-" } else { cell })
                    .collect(),
            ),
        };
        if context.output.note(writeln!(out, "{row}")) {
            Ok(())
        } else {
            Err(Halt::Enough)
        }
    });
    context.output.note(out.flush());
    flow
}

#[derive(Serialize)]
struct Answer {
    period: Option<u64>,
    preperiod: Option<u64>,
    saltus: Option<u64>,
    proved: bool,
    checked_to: u64,
}

pub fn period(matches: &ArgMatches, context: &Context) -> Result<Status, Status> {
    let (in_json, to) = (matches.get_flag("json"), matches.get_one("to").copied());
    let family = family(matches, in_json, context)?;
    if family.is_square() {
        return Err(reject_rule(
            &msg!("period-one-number"),
            ErrorCode::WrongCount,
            in_json,
            context,
        ));
    }
    let extent = Extent::new(family.clone(), 0, to.unwrap_or(family.first));
    extent.map_err(|cause| reject_rule(&cause, ErrorCode::BadRange, in_json, context))?;
    let repeat = context
        .with_progress(|budget| find_period(&family, to, budget))
        .map_err(|cause| reject_rule(&cause, ErrorCode::BadRule, in_json, context))?;
    let answer = Answer {
        period: repeat.period.map(|period| period.length),
        preperiod: repeat.period.map(|period| period.start),
        saltus: repeat.period.map(|period| period.saltus),
        proved: repeat.proof.is_some(),
        checked_to: repeat.checked_to,
    };
    context.output.print(&if in_json {
        json(&answer)
    } else {
        repeat.words().map(|line| line.say(context.lang)).join("\n")
    });
    Ok(repeat
        .halt
        .map_or(Status::Done, |halt| context.give_up(&halt)))
}
