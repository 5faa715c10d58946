//! The arguments that several commands have, read into their types.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;

use super::context::Context;
use super::json::AnswerFormat;
use super::raw_words::unshielded;
use super::status::Status;
use crate::games::parse_within;
use crate::notation::{ErrorCode, ReadFailure};
use crate::rules::Position;
use crate::tables::{Extent, Family};
use crate::work::Limits;

const MEBIBYTE: u64 = 1 << 20;

/// The limits that the options set, for a thread with `stack` bytes to use.
pub fn limits(matches: &ArgMatches, stack: usize) -> Limits {
    let mut limits = Limits {
        stack,
        ..Limits::default()
    };
    if let Some(&time) = matches.get_one::<Duration>("max-seconds") {
        limits.time = Some(time);
    }
    if let Some(mebibytes) = matches.get_one::<u64>("max-memory") {
        let bytes = mebibytes.saturating_mul(MEBIBYTE);
        limits.memory = usize::try_from(bytes).unwrap_or(usize::MAX);
    }
    limits
}

/// The words of the argument `name`, one by one.
pub fn words<'a>(matches: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    let words = matches.get_many::<String>(name).into_iter().flatten();
    words.map(|word| unshielded(word)).collect()
}

/// The words of the argument `name` as one text, since a position may be given as several.
pub fn text(matches: &ArgMatches, name: &str) -> String {
    words(matches, name).join(" ")
}

pub fn number(matches: &ArgMatches, name: &str) -> Option<u32> {
    matches.get_one::<u32>(name).copied()
}

/// What the flag `--json` chooses.
pub fn answer_format(matches: &ArgMatches) -> AnswerFormat {
    if matches.get_flag("json") {
        AnswerFormat::Json
    } else {
        AnswerFormat::Text
    }
}

/// The file to write, if one was named.
pub fn output(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one::<PathBuf>("output").map(PathBuf::as_path)
}

/// The file to write, for a command whose grammar requires one.
pub fn required_output(matches: &ArgMatches) -> &Path {
    output(matches).unwrap_or(Path::new(""))
}

/// Reads `POSITION`, or refuses it in words.
pub fn position(matches: &ArgMatches, context: &Context) -> Result<Position, Status> {
    read_position(&text(matches, "POSITION"), context)
}

/// Reads a position, or refuses it in words.
pub fn read_position(typed: &str, context: &Context) -> Result<Position, Status> {
    match parse_within(typed, &context.scripts, &context.fresh_budget()) {
        Ok(position) => Ok(position),
        Err(ReadFailure::Notation(mistake)) => {
            Err(context.refuse_notation(typed, &mistake, AnswerFormat::Text))
        }
        Err(ReadFailure::Halt(halt)) => Err(context.give_up(&halt)),
    }
}

/// Reads `GAME` as a family of positions, or refuses it in `format`.
pub fn family(
    matches: &ArgMatches,
    format: AnswerFormat,
    context: &Context,
) -> Result<Family, Status> {
    let typed = text(matches, "GAME");
    Family::read(&typed, &context.scripts)
        .map_err(|mistake| context.refuse_notation(&typed, &mistake, format))
}

/// Reads `GAME` with `--heaps`, `--from` and `--to`, or refuses them in `format`.
pub fn extent(
    matches: &ArgMatches,
    format: AnswerFormat,
    context: &Context,
) -> Result<Extent, Status> {
    let family = match number(matches, "heaps") {
        None => family(matches, format, context)?,
        Some(heaps) => {
            let typed = text(matches, "GAME");
            Family::read_list(&typed, heaps as usize, &context.scripts)
                .map_err(|mistake| context.refuse_notation(&typed, &mistake, format))?
        }
    };
    let ends = |name: &str| {
        matches
            .get_one::<Vec<u32>>(name)
            .map_or(&[0][..], Vec::as_slice)
    };
    Extent::new(family, ends("from"), ends("to"))
        .map_err(|cause| context.refuse_with_code(cause, ErrorCode::BadRange, format))
}
