//! The command line: a file for each command, and a few for what they share.
//!
//! Answers go to standard output, complaints go to standard error, and the exit status tells a
//! script how the command ended. A new command needs a file, an entry in `grammar` and an arm in
//! `dispatch`.

// The commands.
mod check;
mod figure;
mod judge;
mod pattern;
mod period;
mod results;
mod solve;
mod table;
mod window;
mod worksheet;

// Reading the command line.
mod arguments;
mod grammar;
mod raw_words;
mod usage_error;

// Input, output and how a command ends.
mod console;
mod context;
mod input;
mod json;
mod output;
mod progress;
mod refusal;
mod rows;
mod status;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{panic, thread};

use clap::ArgMatches;

use crate::games::Scripts;
use crate::text::Lang;
use crate::work::Limits;
use context::Context;
use output::Output;
use refusal::complain;
use status::{CommandResult, Status};

/// Does what the command line asks. The first of `words` is the program's name.
pub fn run(words: Vec<OsString>) -> ExitCode {
    let chosen_lang = raw_words::language(&words);
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    let output = Output::default();
    let parsed = grammar::command(lang).try_get_matches_from(raw_words::shield_values(&words));
    let mut status = match parsed {
        Ok(matches) => on_suitable_thread(&matches, |stack| {
            let context = Context {
                output: &output,
                lang,
                chosen_lang,
                limits: arguments::limits(&matches, stack),
                scripts: Scripts::default().or_from_disk(),
            };
            match dispatch(&matches, &context) {
                Ok(status) | Err(status) => status,
            }
        }),
        Err(error) if error.use_stderr() => {
            complain(&usage_error::describe(&error, &words).say(lang))
        }
        // The parser gives the help and the version as errors too.
        Err(help) => {
            output.print(help.to_string().trim_end());
            Status::Done
        }
    };
    if let Some(cause) = output.failure() {
        status = complain(&cause.say(lang));
    }
    ExitCode::from(status as u8)
}

/// Runs `command`, and tells it how many bytes of stack it may use.
///
/// A window must stay on the main thread. Any other command gets a thread of its own if it can,
/// because values are recursive and need more stack than the main thread has.
fn on_suitable_thread(matches: &ArgMatches, command: impl Fn(usize) -> Status + Sync) -> Status {
    let main_stack = Limits::default().stack;
    let opens_window = matches!(matches.subcommand_name(), None | Some("play"));
    if opens_window {
        return command(main_stack);
    }
    thread::scope(|scope| {
        match Limits::deep_thread().spawn_scoped(scope, || command(Limits::DEEP_STACK)) {
            Ok(worker) => worker
                .join()
                .unwrap_or_else(|payload| panic::resume_unwind(payload)),
            Err(_) => command(main_stack),
        }
    })
}

fn dispatch(matches: &ArgMatches, context: &Context) -> CommandResult {
    match matches.subcommand() {
        Some(("solve", matches)) => Ok(solve::run(matches, context)),
        Some(("table", matches)) => table::run(matches, context),
        Some(("period", matches)) => period::run(matches, context),
        Some(("pattern", matches)) => pattern::run(matches, context),
        Some(("judge", matches)) => judge::run(matches, context),
        Some(("check", matches)) => Ok(check::run(matches, context)),
        Some(("figure", matches)) => figure::run(matches, context),
        Some(("worksheet", matches)) => worksheet::run(matches, context),
        Some(("results", matches)) => results::run(matches, context),
        // The grammar has only `play` besides.
        Some((_, matches)) => window::play(matches, context),
        None => Ok(window::open_path_or_course(matches, context)),
    }
}
