//! `lastmove period`: whether a game's values repeat, and whether that is proved.

use clap::ArgMatches;
use serde::Serialize;

use super::arguments;
use super::context::Context;
use super::json::{AnswerFormat, to_json};
use super::status::{CommandResult, Status};
use crate::notation::ErrorCode;
use crate::tables::{Extent, PeriodReport, find_period};
use crate::text::{Msg, msg};

/// The answer as a script reads it. The first three are null if no period was found.
#[derive(Serialize)]
struct JsonPeriod {
    period: Option<u64>,
    preperiod: Option<u64>,
    saltus: Option<u64>,
    proved: bool,
    checked_to: u64,
}

impl JsonPeriod {
    fn of(report: &PeriodReport) -> Self {
        Self {
            period: report.period.map(|period| period.length),
            preperiod: report.period.map(|period| period.start),
            saltus: report.period.map(|period| period.saltus),
            proved: report.proof.is_some(),
            checked_to: report.checked_to,
        }
    }
}

/// A search that halts still prints what it has found.
pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let format = arguments::answer_format(matches);
    let refuse = |cause: Msg, code: ErrorCode| context.refuse_with_code(cause, code, format);

    let family = arguments::family(matches, format, context)?;
    if family.is_grid() {
        return Err(refuse(msg!("period-one-number"), ErrorCode::WrongCount));
    }
    let to = arguments::number(matches, "to");
    // A range that a table would refuse is refused here too.
    if let Err(cause) = Extent::new(family.clone(), &[0], &[to.unwrap_or(family.first)]) {
        return Err(refuse(cause, ErrorCode::BadRange));
    }

    let report = context
        .with_progress(|budget| find_period(&family, to, budget))
        .map_err(|cause| refuse(cause, ErrorCode::BadRule))?;
    let answer = match format {
        AnswerFormat::Text => report.words().map(|line| context.say(&line)).join("\n"),
        AnswerFormat::Json => to_json(&JsonPeriod::of(&report)),
    };
    context.output.print(&answer);
    match &report.halt {
        None => Ok(Status::Done),
        Some(halt) => Err(context.give_up(halt)),
    }
}
