//! `lastmove worksheet`: exercises to print, and their key.

use clap::ArgMatches;

use super::arguments;
use super::context::Context;
use super::json::AnswerFormat;
use super::output::warn;
use super::status::{CommandResult, Status};
use crate::export::{Grid, GridLabels, Paper, Unsolved, Worksheet};
use crate::notation::ErrorCode;
use crate::play::{Question, Topic};
use crate::rules::Position;

/// The command line counts levels from 1, and a `Worksheet` from 0.
const DEFAULT_LEVEL: u32 = 2;
const DEFAULT_COUNT: u32 = 8;
/// A seed chosen at random is below this, and so is short enough to copy from the page.
const RANDOM_SEED_LIMIT: u64 = 100_000;

pub fn run(matches: &ArgMatches, context: &Context) -> CommandResult {
    let title = matches.get_one::<String>("title");
    let worksheet = Worksheet {
        topics: topics(matches, context)?,
        positions: positions(matches, context)?,
        grids: grids(matches, context)?,
        questions: questions(matches),
        level: arguments::number(matches, "level").unwrap_or(DEFAULT_LEVEL) - 1,
        count: arguments::number(matches, "count").unwrap_or(DEFAULT_COUNT),
        variants: arguments::number(matches, "variants").unwrap_or(1),
        seed: seed(matches),
        title: title.cloned().unwrap_or_default(),
        paper: paper(matches),
        lang: context.lang,
    };
    worksheet
        .check_limits()
        .map_err(|cause| context.refuse(&cause))?;
    let written = worksheet
        .write(arguments::required_output(matches), &context.fresh_budget())
        .map_err(|unsolved| give_up(&unsolved, context))?;
    context.report_written(written)?;
    Ok(Status::Done)
}

fn give_up(unsolved: &Unsolved, context: &Context) -> Status {
    if let Some(subject) = unsolved.subject() {
        warn(&context.say(&subject));
    }
    context.give_up(&unsolved.halt)
}

fn positions(matches: &ArgMatches, context: &Context) -> Result<Vec<Position>, Status> {
    let typed = arguments::words(matches, "position").into_iter();
    typed
        .map(|text| arguments::read_position(text, context))
        .collect()
}

/// Those for outcomes come before those for values.
fn grids(matches: &ArgMatches, context: &Context) -> Result<Vec<Grid>, Status> {
    let mut grids = Vec::new();
    for (flag, labels) in [
        ("grid", GridLabels::Outcomes),
        ("value-grid", GridLabels::Values),
    ] {
        let words = arguments::words(matches, flag);
        let (pairs, _) = words.as_chunks::<2>();
        for &[game, largest] in pairs {
            let grid = Grid::read(game, largest, labels, &context.scripts);
            grids.push(grid.map_err(|mistake| match mistake.code {
                ErrorCode::BadRange => context.refuse(&mistake.message),
                _ => context.refuse_notation(game, &mistake, AnswerFormat::Text),
            })?);
        }
    }
    Ok(grids)
}

/// Each word is a topic of its own.
fn topics(matches: &ArgMatches, context: &Context) -> Result<Vec<Topic>, Status> {
    let mut topics = Vec::new();
    for text in arguments::words(matches, "GAME") {
        let topic = Topic::read(text, &context.scripts)
            .map_err(|mistake| context.refuse_notation(text, &mistake, AnswerFormat::Text))?;
        topics.push(topic);
    }
    Ok(topics)
}

fn questions(matches: &ArgMatches) -> Vec<Question> {
    match matches.get_many::<String>("questions") {
        Some(names) => names.map(|name| question_named(name)).collect(),
        None => vec![Question::Outcome, Question::Move],
    }
}

/// The grammar allows only the three names.
fn question_named(name: &str) -> Question {
    match name {
        "outcome" => Question::Outcome,
        "move" => Question::Move,
        _ => Question::Value,
    }
}

fn seed(matches: &ArgMatches) -> u64 {
    match matches.get_one::<u64>("seed") {
        Some(&seed) => seed,
        None => fastrand::u64(..RANDOM_SEED_LIMIT),
    }
}

fn paper(matches: &ArgMatches) -> Paper {
    match matches.get_one::<String>("paper") {
        Some(name) if name.eq_ignore_ascii_case("letter") => Paper::Letter,
        _ => Paper::A4,
    }
}
