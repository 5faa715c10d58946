//! The commands.

mod arguments;
mod console;
mod print;
mod progress;
mod solve;
mod table;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;

use crate::app::{self, Launch, Opening};
use crate::lesson::{self, Severity};
use crate::math::{Budget, Limits};
use crate::text::{Lang, Msg, msg};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done,
    Wrong,
    BadInput,
    OverBudget,
}

/// What every command takes.
struct Context {
    lang: Lang,
    limits: Limits,
    scripts: crate::games::Scripts,
}

/// Control characters in a user's text must not reach the terminal as commands.
fn printable(text: &str) -> String {
    text.chars().map(|character| if character.is_control() && character != '\n' { ' ' } else { character }).collect()
}

/// Returns false once nobody is reading, as after `| head`.
fn print(text: &str) -> bool {
    writeln!(std::io::stdout().lock(), "{}", printable(text)).is_ok()
}

fn complain(text: &str) -> Status {
    let _ = writeln!(std::io::stderr().lock(), "{}", printable(text));
    Status::BadInput
}

impl Context {
    fn give_up(&self, halt: &crate::math::Halt) -> Status {
        self.refuse(&halt.cause());
        if let crate::math::Halt::Rule(_) = halt { Status::BadInput } else { Status::OverBudget }
    }

    fn refuse(&self, cause: &Msg) -> Status {
        complain(&cause.say(self.lang))
    }
}

pub fn run(words: Vec<OsString>) -> ExitCode {
    let chosen = arguments::language(&words);
    let lang = chosen.unwrap_or_else(Lang::of_system);
    let status = match arguments::command(lang).try_get_matches_from(words) {
        Ok(matches) => {
            let start = |stack| {
                let limits = Limits { stack, ..arguments::limits(&matches) };
                dispatch(
                    &matches,
                    chosen,
                    &Context { lang, limits, scripts: crate::games::Scripts::default().or_from_disk() },
                )
            };
            // A window must stay on the main thread. Values are recursive, and need more stack than that has.
            std::thread::scope(|scope| {
                let deep = || Limits::deep_thread().spawn_scoped(scope, || start(Limits::DEEP_STACK)).ok();
                match matches.subcommand_name().filter(|name| *name != "play").and_then(|_| deep()) {
                    Some(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    None => start(Limits::default().stack),
                }
            })
        }
        Err(error) if error.use_stderr() => complain(&arguments::fault(&error).say(lang)),
        Err(help) => {
            print(help.to_string().trim_end());
            Status::Done
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(matches: &ArgMatches, chosen: Option<Lang>, context: &Context) -> Status {
    let window = |opening| {
        crate::play::limit_memory(context.limits.memory);
        let unheard = console::leave_if_alone();
        let Err(cause) = app::run(Launch { opening, lang: chosen, home: crate::store::home() }) else {
            return Status::Done;
        };
        if unheard {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Last Move");
            dialog.set_description(cause.say(context.lang)).show();
        }
        context.refuse(&cause)
    };
    match matches.subcommand() {
        Some(("solve", matches)) => {
            solve::run(&arguments::text(matches, "POSITION"), matches.get_flag("json"), context)
        }
        Some(("check", matches)) => {
            check(&matches.get_many::<PathBuf>("PATH").into_iter().flatten().cloned().collect::<Vec<_>>(), context)
        }
        Some(("table", matches)) => table::table(matches, context).unwrap_or_else(|status| status),
        Some(("period", matches)) => table::period(matches, context).unwrap_or_else(|status| status),
        Some(("figure", matches)) => print::figure(matches, context).unwrap_or_else(|status| status),
        Some(("worksheet", matches)) => print::worksheet(matches, context).unwrap_or_else(|status| status),
        Some((_, matches)) => solve::position(&arguments::text(matches, "POSITION"), context)
            .map_or_else(|status| status, |position| window(Opening::Sandbox(position))),
        None => match matches.get_one::<PathBuf>("PATH") {
            Some(path) if !path.exists() => {
                let guess = crate::text::nearest(&path.to_string_lossy(), arguments::COMMANDS)
                    .map(|nearest| msg!("ron-did-you-mean", nearest));
                context.refuse(&Msg::Joined([msg!("cli-no-such", path)].into_iter().chain(guess).collect()))
            }
            path => window(path.cloned().map_or(Opening::Course, Opening::Path)),
        },
    }
}

fn check(paths: &[PathBuf], context: &Context) -> Status {
    let budget = || Budget::new(context.limits);
    let reports = if paths.is_empty() { lesson::check_built_in(&budget) } else { lesson::check_all(paths, &budget) };
    let _ = reports.iter().flat_map(|report| report.lines(context.lang)).all(|line| print(&line));
    match reports.iter().map(|report| report.severity).max().unwrap_or_default() {
        Severity::Sound => Status::Done,
        Severity::Wrong => Status::Wrong,
        Severity::Unreadable => Status::BadInput,
        Severity::OverBudget => Status::OverBudget,
    }
}
