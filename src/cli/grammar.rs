//! The command line's grammar, with its help in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::export::{MOST_EXERCISES, MOST_VARIANTS};
use crate::games::{HARDEST, parse_ends, parse_number};
use crate::script::LONGEST_LIST;
use crate::text::{Lang, Msg, msg};

/// The commands that may be suggested for a misspelt one. Of two as near, the earlier wins.
pub const COMMANDS: [&str; 10] = [
    "play",
    "solve",
    "table",
    "period",
    "check",
    "figure",
    "worksheet",
    "results",
    "pattern",
    "judge",
];

/// The parser of the whole command line.
pub fn command(lang: Lang) -> Command {
    let builder = CommandBuilder { lang };
    builder
        .command("lastmove", msg!("cli-about"))
        .bin_name("lastmove")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_help_heading(msg!("cli-commands").say(lang))
        // The parser's own help and version flags are described in English only.
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .args(builder.general_arguments())
        .subcommands([
            builder.figure(),
            builder.worksheet(),
            builder.play(),
            builder.solve(),
            builder.table(),
            builder.period(),
            builder.pattern(),
            builder.judge(),
            builder.check(),
            builder.results(),
        ])
}

/// Builds commands and their arguments, with their help in one language.
struct CommandBuilder {
    lang: Lang,
}

/// The commands. The help lists arguments in the order that they have here.
impl CommandBuilder {
    fn general_arguments(&self) -> [Arg; 6] {
        [
            self.operand("PATH", msg!("cli-open"))
                .value_parser(value_parser!(PathBuf)),
            self.option("lang", "en|zh", msg!("cli-lang"))
                .global(true)
                .value_parser(|code: &str| Lang::from_code(code).ok_or("")),
            self.option("max-seconds", "SECONDS", msg!("cli-seconds"))
                .global(true)
                .value_parser(parse_seconds),
            self.option("max-memory", "MIB", msg!("cli-memory"))
                .global(true)
                .value_parser(value_parser!(u64).range(1..)),
            self.flag("help", msg!("cli-help"))
                .short('h')
                .global(true)
                .action(ArgAction::Help),
            self.flag("version", msg!("cli-version"))
                .short('V')
                .action(ArgAction::Version),
        ]
    }

    fn figure(&self) -> Command {
        self.command("figure", msg!("cli-figure")).args([
            self.words("POSITION", msg!("cli-position")),
            self.output(msg!("cli-picture")).required(true),
            self.flag("analysis", msg!("paper-cli-analysis")),
            self.flag("marks", msg!("paper-cli-marks")),
        ])
    }

    fn worksheet(&self) -> Command {
        let levels = HARDEST + 1;
        let count_help = msg!("cli-count", most = MOST_EXERCISES);
        let variants_help = msg!("cli-variants", most = MOST_VARIANTS);
        self.command("worksheet", msg!("cli-worksheet")).args([
            self.operand("GAME", msg!("cli-topics"))
                .num_args(1..)
                .required_unless_present_any(["position", "grid", "value-grid"]),
            self.output(msg!("cli-sheet")).required(true),
            self.count("count", MOST_EXERCISES, count_help)
                .requires("GAME"),
            self.option("seed", "S", msg!("cli-seed"))
                .value_parser(value_parser!(u64)),
            self.option("title", "T", msg!("sheet-title-field"))
                .allow_hyphen_values(true),
            self.option("questions", "outcome,move,value", msg!("choose-question"))
                .value_delimiter(',')
                .value_parser(["outcome", "move", "value"])
                .hide_possible_values(true),
            self.count("level", levels, msg!("cli-level", most = levels)),
            self.count("variants", MOST_VARIANTS, variants_help),
            self.option("paper", "a4|letter", msg!("paper"))
                .value_parser(["a4", "letter"])
                .ignore_case(true)
                .hide_possible_values(true),
            self.option("position", "POSITION", msg!("paper-cli-position"))
                .action(ArgAction::Append),
            self.grid("grid", msg!("paper-cli-grid")),
            self.grid("value-grid", msg!("paper-cli-value-grid")),
        ])
    }

    fn play(&self) -> Command {
        self.command("play", msg!("cli-play"))
            .arg(self.words("POSITION", msg!("cli-position")))
    }

    fn solve(&self) -> Command {
        self.command("solve", msg!("cli-solve")).args([
            self.words("POSITION", msg!("cli-positions")),
            self.flag("outcome", msg!("cli-outcome")),
            self.flag("json", msg!("cli-json")),
        ])
    }

    fn table(&self) -> Command {
        self.command("table", msg!("cli-table"))
            .args(self.extent())
            .args([
                self.table_format(),
                self.flag("canonical", msg!("cli-canonical")),
                self.option("guess", "EXPR", msg!("cli-guess"))
                    .allow_hyphen_values(true),
                self.output(msg!("cli-picture")),
            ])
    }

    fn period(&self) -> Command {
        self.command("period", msg!("cli-period")).args([
            self.words("GAME", msg!("cli-game")),
            self.bound("to", msg!("cli-to")),
            self.flag("json", msg!("cli-json")),
        ])
    }

    fn pattern(&self) -> Command {
        self.command("pattern", msg!("cli-pattern"))
            .args(self.extent())
            .args([
                self.flag("json", msg!("cli-json")),
                self.option("code", "cpp|python", msg!("cli-code"))
                    .value_parser(["cpp", "python"])
                    .ignore_case(true)
                    .hide_possible_values(true)
                    .conflicts_with("json"),
            ])
    }

    fn judge(&self) -> Command {
        self.command("judge", msg!("cli-judge"))
            .args(self.extent())
            .args([
                self.option(
                    "input",
                    "TEXT",
                    msg!("cli-input", example = r"{count}\n{numbers}\n"),
                )
                .allow_hyphen_values(true),
                self.option("first", "WORD", msg!("cli-first"))
                    .allow_hyphen_values(true),
                self.option("second", "WORD", msg!("cli-second"))
                    .allow_hyphen_values(true),
                self.words("PROGRAM", msg!("cli-program"))
                    .last(true)
                    .value_parser(value_parser!(OsString)),
            ])
    }

    fn results(&self) -> Command {
        self.command("results", msg!("results-about")).args([
            self.words("PATH", msg!("results-paths"))
                .value_parser(value_parser!(PathBuf)),
            self.table_format(),
        ])
    }

    fn check(&self) -> Command {
        let paths = self
            .operand("PATH", msg!("cli-paths"))
            .num_args(0..)
            .value_parser(value_parser!(PathBuf));
        self.command("check", msg!("cli-check")).arg(paths)
    }
}

/// What the commands are made of.
impl CommandBuilder {
    fn command(&self, name: &'static str, about: Msg) -> Command {
        let usage_heading = msg!("cli-usage").say(self.lang);
        let template = format!("{{about}}\n\n{usage_heading} {{usage}}\n\n{{all-args}}");
        Command::new(name)
            .about(about.say(self.lang))
            .help_template(template)
    }

    fn operand(&self, name: &'static str, help: Msg) -> Arg {
        Arg::new(name)
            .help(help.say(self.lang))
            .help_heading(msg!("cli-arguments").say(self.lang))
    }

    /// An operand of one word or more.
    fn words(&self, name: &'static str, help: Msg) -> Arg {
        self.operand(name, help).required(true).num_args(1..)
    }

    /// An argument that is written `--name`.
    fn named(&self, name: &'static str, help: Msg) -> Arg {
        Arg::new(name)
            .long(name)
            .help(help.say(self.lang))
            .help_heading(msg!("cli-options").say(self.lang))
    }

    fn flag(&self, name: &'static str, help: Msg) -> Arg {
        self.named(name, help).action(ArgAction::SetTrue)
    }

    fn option(&self, name: &'static str, value_name: &'static str, help: Msg) -> Arg {
        self.named(name, help).value_name(value_name)
    }

    fn output(&self, help: Msg) -> Arg {
        self.option("output", "FILE", help)
            .short('o')
            .value_parser(value_parser!(PathBuf))
    }

    fn table_format(&self) -> Arg {
        self.option("format", "text|csv|json", msg!("file-format"))
            .value_parser(["text", "csv", "json"])
            .ignore_case(true)
            .hide_possible_values(true)
    }

    /// A number from 1 to `most`.
    fn count(&self, name: &'static str, most: u32, help: Msg) -> Arg {
        self.option(name, "N", help)
            .value_parser(value_parser!(u32).range(1..=i64::from(most)))
    }

    /// A game with blanks, and then its largest number. It may be given again and again.
    fn grid(&self, name: &'static str, help: Msg) -> Arg {
        self.named(name, help)
            .num_args(2)
            .value_names(["GAME", "N"])
            .action(ArgAction::Append)
    }

    /// What says which positions a table has.
    fn extent(&self) -> [Arg; 4] {
        [
            self.words("GAME", msg!("cli-game")),
            self.option("to", "N", msg!("cli-to-each"))
                .value_parser(parse_bounds)
                .required(true),
            self.option("from", "N", msg!("cli-from"))
                .value_parser(parse_bounds),
            self.count("heaps", LONGEST_LIST as u32, msg!("cli-heaps"))
                .value_name("K"),
        ]
    }

    /// The end of the range of a game's one number.
    fn bound(&self, name: &'static str, help: Msg) -> Arg {
        self.option(name, "N", help).value_parser(parse_bound)
    }
}

/// Any positive number. The error has no words, since `usage_error` gives its own.
fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(String::new()),
    }
}

/// A number as positions write it, such as `10^6`. The error gives the range as the parser's own
/// errors do, for `usage_error` to read.
fn parse_bound(text: &str) -> Result<u32, String> {
    let number = parse_number(text).map_err(|_| out_of_range())?;
    u32::try_from(number).map_err(|_| out_of_range())
}

/// One such number, or several with commas between them.
fn parse_bounds(text: &str) -> Result<Vec<u32>, String> {
    parse_ends(text).map_err(|_| out_of_range())
}

fn out_of_range() -> String {
    format!("not in 0..={}", u32::MAX)
}
