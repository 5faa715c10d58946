//! The command line's grammar, with its help and its errors in the user's language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::export::{MOST_EXERCISES, MOST_VARIANTS};
use crate::games::HARDEST;
use crate::text::{Lang, Msg, msg, nearest};
use crate::work::Limits;

const COMMANDS: [&str; 7] = [
    "play",
    "solve",
    "table",
    "period",
    "check",
    "figure",
    "worksheet",
];

/// Put before a word to keep the parser from taking it for an option. No real argument can hold it.
const SHIELD: char = '\0';

/// The index of the word that names the command, or what to open.
fn first_operand(words: &[OsString]) -> Option<usize> {
    (1..words.len())
        .find(|&at| !words[at].to_string_lossy().starts_with('-') && !takes_a_value(&words[at - 1]))
}

/// Of the options that go with a position.
fn takes_a_value(word: &OsString) -> bool {
    ["--lang", "--max-seconds", "--max-memory", "--output", "-o"]
        .iter()
        .any(|option| word == option)
}

/// Lets a position have words such as `-1/2` and `-{1|0}`, with options still allowed after them.
pub fn shield_values(words: &[OsString]) -> Vec<OsString> {
    let takes_a_position = |&at: &usize| {
        ["solve", "play", "figure"]
            .iter()
            .any(|name| words[at] == *name)
    };
    let mut shielded = words.to_vec();
    let Some(command) = first_operand(words).filter(takes_a_position) else {
        return shielded;
    };
    for at in command + 1..words.len() {
        let Some(after_minus) = words[at].to_str().and_then(|word| word.strip_prefix('-')) else {
            continue;
        };
        if !after_minus.starts_with(['-', 'h', 'o']) && !takes_a_value(&words[at - 1]) {
            shielded[at] = format!("{SHIELD}-{after_minus}").into();
        }
    }
    shielded
}

/// Found before parsing, since the parser's own words depend on it.
pub fn language(words: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let value = |at: usize| {
        if words[at] == "--lang" {
            words.get(at + 1).map(|next| &**next)
        } else {
            words[at].strip_prefix("--lang=")
        }
    };
    (0..words.len())
        .rev()
        .find_map(value)
        .and_then(Lang::from_code)
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| *seconds > 0.0)
        .ok_or("")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn whole_number(text: &str) -> Result<u32, String> {
    crate::games::parse_number(text)
        .ok()
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| format!("not in 0..={}", u32::MAX))
}

pub fn command(lang: Lang) -> Command {
    let say = |text: Msg| text.say(lang);
    let option = |name: &'static str, value: &'static str, help| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .help(say(help))
            .help_heading(say(msg!("cli-options")))
    };
    let flag = |name: &'static str, help| {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(say(help))
            .help_heading(say(msg!("cli-options")))
    };
    let operand = |name: &'static str, help| {
        Arg::new(name)
            .help(say(help))
            .help_heading(say(msg!("cli-arguments")))
    };
    let position = |help| operand("POSITION", help).required(true).num_args(1..);
    let output = |help| {
        option("output", "FILE", help)
            .short('o')
            .value_parser(value_parser!(PathBuf))
    };
    let count = |name, most: u32, help| {
        option(name, "N", help).value_parser(value_parser!(u32).range(1..=i64::from(most)))
    };
    let game = || {
        operand("GAME", msg!("cli-game"))
            .required(true)
            .num_args(1..)
    };
    let bound = |name, help| option(name, "N", help).value_parser(whole_number);
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
        say(msg!("cli-usage"))
    );
    let named = |name: &'static str, about| {
        Command::new(name)
            .about(say(about))
            .help_template(template.clone())
    };
    named("lastmove", msg!("cli-about"))
        .bin_name("lastmove")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_help_heading(say(msg!("cli-commands")))
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .args([
            operand("PATH", msg!("cli-open")).value_parser(value_parser!(PathBuf)),
            option("lang", "en|zh", msg!("cli-lang"))
                .global(true)
                .value_parser(|code: &str| Lang::from_code(code).ok_or("")),
            option("max-seconds", "SECONDS", msg!("cli-seconds"))
                .global(true)
                .value_parser(seconds),
            option("max-memory", "MIB", msg!("cli-memory"))
                .global(true)
                .value_parser(value_parser!(u64).range(1..)),
            flag("help", msg!("cli-help"))
                .short('h')
                .global(true)
                .action(ArgAction::Help),
            flag("version", msg!("cli-version"))
                .short('V')
                .action(ArgAction::Version),
        ])
        .subcommands([
            named("figure", msg!("cli-figure")).args([
                position(msg!("cli-position")),
                output(msg!("cli-picture")).required(true),
                flag("analysis", msg!("with-analysis")),
            ]),
            named("worksheet", msg!("cli-worksheet")).args([
                operand("GAME", msg!("cli-topics"))
                    .required(true)
                    .num_args(1..),
                output(msg!("cli-sheet")).required(true),
                count(
                    "count",
                    MOST_EXERCISES,
                    msg!("cli-count", most = MOST_EXERCISES),
                ),
                option("seed", "S", msg!("cli-seed")).value_parser(value_parser!(u64)),
                option("title", "T", msg!("sheet-title-field")).allow_hyphen_values(true),
                option("questions", "outcome,move,value", msg!("choose-question"))
                    .value_delimiter(',')
                    .value_parser(["outcome", "move", "value"])
                    .hide_possible_values(true),
                count("level", HARDEST + 1, msg!("cli-level", most = HARDEST + 1)),
                count(
                    "variants",
                    MOST_VARIANTS,
                    msg!("cli-variants", most = MOST_VARIANTS),
                ),
                option("paper", "a4|letter", msg!("paper"))
                    .value_parser(["a4", "letter"])
                    .ignore_case(true)
                    .hide_possible_values(true),
            ]),
            named("play", msg!("cli-play")).arg(position(msg!("cli-position"))),
            named("solve", msg!("cli-solve")).args([
                position(msg!("cli-positions")),
                flag("json", msg!("cli-json")),
            ]),
            named("table", msg!("cli-table")).args([
                game(),
                bound("to", msg!("cli-to")).required(true),
                bound("from", msg!("cli-from")),
                option("format", "text|csv|json", msg!("file-format"))
                    .value_parser(["text", "csv", "json"])
                    .ignore_case(true)
                    .hide_possible_values(true),
                option("guess", "EXPR", msg!("cli-guess")).allow_hyphen_values(true),
                output(msg!("cli-picture")),
            ]),
            named("period", msg!("cli-period")).args([
                game(),
                bound("to", msg!("cli-to")),
                flag("json", msg!("cli-json")),
            ]),
            named("check", msg!("cli-check")).arg(
                operand("PATH", msg!("cli-paths"))
                    .num_args(0..)
                    .value_parser(value_parser!(PathBuf)),
            ),
        ])
}

pub fn limits(matches: &ArgMatches) -> Limits {
    let default = Limits::default();
    let bytes =
        |mebibytes: &u64| usize::try_from(mebibytes.saturating_mul(1 << 20)).unwrap_or(usize::MAX);
    Limits {
        time: matches.get_one("max-seconds").copied().or(default.time),
        memory: matches.get_one("max-memory").map_or(default.memory, bytes),
        ..default
    }
}

/// A position may be given as several words.
pub fn text(matches: &ArgMatches, name: &str) -> String {
    let words = matches.get_many::<String>(name).into_iter().flatten();
    words
        .map(|word| word.trim_start_matches(SHIELD))
        .collect::<Vec<_>>()
        .join(" ")
}

/// For a first word that is neither a command nor a file.
pub fn no_such(path: &Path) -> Msg {
    let guess =
        nearest(&path.to_string_lossy(), COMMANDS).map(|nearest| msg!("ron-did-you-mean", nearest));
    Msg::Joined(
        [msg!("cli-no-such", path)]
            .into_iter()
            .chain(guess)
            .collect(),
    )
}

pub fn fault(error: &clap::Error, words: &[OsString]) -> Msg {
    // The parser takes a misspelt command for a path, and blames the word after it.
    if let Some(first) = first_operand(words).map(|at| Path::new(&words[at]))
        && nearest(&first.to_string_lossy(), COMMANDS)
            .is_some_and(|command| first != Path::new(command))
        && !first.exists()
    {
        return no_such(first);
    }
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let name = part(ContextKind::InvalidArg)
        .or_else(|| part(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let cause = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidUtf8, _) => msg!("cli-not-unicode"),
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => {
            msg!("cli-missing", name)
        }
        (_, Some(value)) => {
            // Only the bounds are taken from the parser's English.
            let cause = std::error::Error::source(error)
                .map(ToString::to_string)
                .unwrap_or_default();
            let bounds = cause
                .rsplit_once(" in ")
                .and_then(|(_, range)| range.split_once("..="));
            let range = bounds.map(|(least, most)| msg!("lesson-range", least, most));
            Msg::Joined(
                [msg!("cli-bad-value", name, value)]
                    .into_iter()
                    .chain(range)
                    .collect(),
            )
        }
        _ => msg!("cli-unexpected", name),
    };
    let guess = part(ContextKind::SuggestedArg).map(|nearest| msg!("ron-did-you-mean", nearest));
    Msg::Joined(
        [cause]
            .into_iter()
            .chain(guess)
            .chain([msg!("cli-see-help")])
            .collect(),
    )
}
