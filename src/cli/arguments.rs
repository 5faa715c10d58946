//! The command line's grammar, with its help and its errors in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::math::Limits;
use crate::text::{Lang, Msg, msg};

pub const COMMANDS: [&str; 3] = ["play", "solve", "check"];

/// Found before parsing, since the parser's own words depend on it.
pub fn language(words: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let value = |at: usize| {
        if words[at] == "--lang" { words.get(at + 1).map(|next| &**next) } else { words[at].strip_prefix("--lang=") }
    };
    (0..words.len()).rev().find_map(value).and_then(Lang::from_code)
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0).ok_or("")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn command(lang: Lang) -> Command {
    let say = |text: Msg| text.say(lang);
    let option = |name: &'static str, value: &'static str, help| {
        Arg::new(name).long(name).value_name(value).help(say(help)).help_heading(say(msg!("cli-options")))
    };
    let flag = |name: &'static str, help| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(say(help)).help_heading(say(msg!("cli-options")))
    };
    let operand = |name: &'static str, help| Arg::new(name).help(say(help)).help_heading(say(msg!("cli-arguments")));
    let position = |help| operand("POSITION", help).required(true).num_args(1..).allow_negative_numbers(true);
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", say(msg!("cli-usage")));
    let named = |name: &'static str, about| Command::new(name).about(say(about)).help_template(template.clone());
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
            option("max-seconds", "SECONDS", msg!("cli-seconds")).global(true).value_parser(seconds),
            option("max-memory", "MIB", msg!("cli-memory")).global(true).value_parser(value_parser!(u64).range(1..)),
            flag("help", msg!("cli-help")).short('h').global(true).action(ArgAction::Help),
            flag("version", msg!("cli-version")).short('V').action(ArgAction::Version),
        ])
        .subcommands([
            named("play", msg!("cli-play")).arg(position(msg!("cli-position"))),
            named("solve", msg!("cli-solve")).args([position(msg!("cli-positions")), flag("json", msg!("cli-json"))]),
            named("check", msg!("cli-check"))
                .arg(operand("PATH", msg!("cli-paths")).num_args(0..).value_parser(value_parser!(PathBuf))),
        ])
}

pub fn limits(matches: &ArgMatches) -> Limits {
    let default = Limits::default();
    let bytes = |mebibytes: &u64| usize::try_from(mebibytes.saturating_mul(1 << 20)).unwrap_or(usize::MAX);
    Limits {
        time: matches.get_one("max-seconds").copied().or(default.time),
        memory: matches.get_one("max-memory").map_or(default.memory, bytes),
        ..default
    }
}

/// A position may be given as several words.
pub fn text(matches: &ArgMatches) -> String {
    matches.get_many::<String>("POSITION").into_iter().flatten().cloned().collect::<Vec<_>>().join(" ")
}

pub fn fault(error: &clap::Error) -> Msg {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let name = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let cause = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidUtf8, _) => msg!("cli-not-unicode"),
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => msg!("cli-missing", name),
        (_, Some(value)) => msg!("cli-bad-value", name, value),
        _ => msg!("cli-unexpected", name),
    };
    let guess = part(ContextKind::SuggestedArg).map(|nearest| msg!("ron-did-you-mean", nearest));
    Msg::Joined([cause].into_iter().chain(guess).chain([msg!("cli-see-help")]).collect())
}
