//! What is wrong with a command line, in the user's language. The parser speaks only English.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use super::grammar::COMMANDS;
use super::raw_words::first_operand;
use crate::text::{Msg, msg, nearest};

/// Says why the parser refused `words`.
pub fn describe(error: &clap::Error, words: &[OsString]) -> Msg {
    if let Some(word) = misspelt_command(words) {
        return no_such_command_or_file(word);
    }
    let mut sentences = vec![cause(error)];
    if let Some(nearest) = detail(error, ContextKind::SuggestedArg) {
        sentences.push(msg!("ron-did-you-mean", nearest));
    }
    sentences.push(msg!("cli-see-help"));
    Msg::Joined(sentences)
}

/// For a first word that is neither a command nor a file.
pub fn no_such_command_or_file(path: &Path) -> Msg {
    let mut sentences = vec![msg!("cli-no-such", path)];
    if let Some(command) = nearest(&path.to_string_lossy(), COMMANDS) {
        sentences.push(msg!("ron-did-you-mean", nearest = command));
    }
    Msg::Joined(sentences)
}

/// The parser takes a misspelt command for a path, and blames the word after it.
fn misspelt_command(words: &[OsString]) -> Option<&Path> {
    let first = Path::new(&words[first_operand(words)?]);
    let command = nearest(&first.to_string_lossy(), COMMANDS)?;
    if first == Path::new(command) || first.exists() {
        return None;
    }
    Some(first)
}

fn cause(error: &clap::Error) -> Msg {
    let name = detail(error, ContextKind::InvalidArg)
        .or_else(|| detail(error, ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    match (error.kind(), detail(error, ContextKind::InvalidValue)) {
        (ErrorKind::InvalidUtf8, _) => msg!("cli-not-unicode"),
        (ErrorKind::MissingRequiredArgument, _) if name.starts_with("<PROGRAM>") => {
            msg!("cli-no-program")
        }
        (ErrorKind::ArgumentConflict, _)
            if let Some(other) = detail(error, ContextKind::PriorArg) =>
        {
            msg!("cli-conflict", name, other)
        }
        (ErrorKind::MissingRequiredArgument | ErrorKind::WrongNumberOfValues, _)
        | (ErrorKind::InvalidValue, None) => {
            msg!("cli-missing", name)
        }
        (_, Some(value)) => {
            let mut sentences = vec![msg!("cli-bad-value", name, value)];
            if let Some(range) = allowed_range(error) {
                sentences.push(range);
            }
            Msg::Joined(sentences)
        }
        (_, None) => msg!("cli-unexpected", name),
    }
}

/// Only the bounds are taken from the parser's English, which ends as in "not in 1..=26".
fn allowed_range(error: &clap::Error) -> Option<Msg> {
    let english = error.source()?.to_string();
    let (_, range) = english.rsplit_once(" in ")?;
    let (least, most) = range.split_once("..=")?;
    Some(msg!("lesson-range", least, most))
}

/// One of the things that the parser knows about its error. It is never empty.
fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let text = error.get(kind).map(ToString::to_string);
    text.filter(|text| !text.is_empty())
}
