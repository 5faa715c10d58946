//! The commands.

mod arguments;
mod console;
mod output;
mod print;
mod progress;
mod solve;
mod table;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use output::{Output, warn};

use crate::app;
use crate::app::{Launch, Opening};
use crate::lesson::{self, Severity};
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done,
    Wrong,
    BadInput,
    OverBudget,
}

/// What every command takes.
struct Context<'a> {
    output: &'a Output,
    lang: Lang,
    limits: Limits,
    scripts: crate::games::Scripts,
}

fn complain(text: &str) -> Status {
    warn(text);
    Status::BadInput
}

impl Context<'_> {
    fn give_up(&self, halt: &crate::work::Halt) -> Status {
        self.refuse(&halt.cause());
        if let crate::work::Halt::Rule(_) = halt {
            Status::BadInput
        } else {
            Status::OverBudget
        }
    }

    fn refuse(&self, cause: &Msg) -> Status {
        complain(&cause.say(self.lang))
    }
}

pub fn run(words: Vec<OsString>) -> ExitCode {
    let chosen = arguments::language(&words);
    let lang = chosen.unwrap_or_else(Lang::of_system);
    let output = Output::default();
    let status = match arguments::command(lang)
        .try_get_matches_from(arguments::shield_values(&words))
    {
        Ok(matches) => {
            let start = |stack| {
                let limits = Limits {
                    stack,
                    ..arguments::limits(&matches)
                };
                dispatch(
                    &matches,
                    chosen,
                    &Context {
                        output: &output,
                        lang,
                        limits,
                        scripts: crate::games::Scripts::default().or_from_disk(),
                    },
                )
            };
            // A window must stay on the main thread. Values are recursive, and need more stack than that has.
            std::thread::scope(|scope| {
                let deep = || {
                    Limits::deep_thread()
                        .spawn_scoped(scope, || start(Limits::DEEP_STACK))
                        .ok()
                };
                match matches
                    .subcommand_name()
                    .filter(|name| *name != "play")
                    .and_then(|_| deep())
                {
                    Some(thread) => thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    None => start(Limits::default().stack),
                }
            })
        }
        Err(error) if error.use_stderr() => complain(&arguments::fault(&error, &words).say(lang)),
        Err(help) => {
            output.print(help.to_string().trim_end());
            Status::Done
        }
    };
    let status = output
        .failure()
        .map_or(status, |cause| complain(&cause.say(lang)));
    ExitCode::from(status as u8)
}

fn dispatch(matches: &ArgMatches, chosen: Option<Lang>, context: &Context) -> Status {
    let window = |opening| {
        crate::work::limit_job_memory(context.limits.memory);
        let unheard = console::leave_if_alone();
        let Err(cause) = app::run(Launch::new(opening, chosen, crate::store::home())) else {
            return Status::Done;
        };
        if unheard {
            let dialog = rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Last Move");
            dialog.set_description(cause.say(context.lang)).show();
        }
        context.refuse(&cause)
    };
    match matches.subcommand() {
        Some(("solve", matches)) => solve::run(
            &arguments::text(matches, "POSITION"),
            matches.get_flag("json"),
            context,
        ),
        Some(("check", matches)) => check(
            &matches
                .get_many::<PathBuf>("PATH")
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>(),
            context,
        ),
        Some(("table", matches)) => table::table(matches, context).unwrap_or_else(|status| status),
        Some(("period", matches)) => {
            table::period(matches, context).unwrap_or_else(|status| status)
        }
        Some(("figure", matches)) => {
            print::figure(matches, context).unwrap_or_else(|status| status)
        }
        Some(("worksheet", matches)) => {
            print::worksheet(matches, context).unwrap_or_else(|status| status)
        }
        Some((_, matches)) => solve::position(&arguments::text(matches, "POSITION"), context)
            .map_or_else(
                |status| status,
                |position| window(Opening::Sandbox(position)),
            ),
        None => match matches.get_one::<PathBuf>("PATH") {
            Some(path) if !path.exists() => context.refuse(&arguments::no_such(path)),
            path => window(path.cloned().map_or(Opening::Course, Opening::Path)),
        },
    }
}

fn check(paths: &[PathBuf], context: &Context) -> Status {
    let budget = || Budget::new(context.limits);
    let reports = if paths.is_empty() {
        lesson::check_built_in(&budget)
    } else {
        lesson::check_all(paths, &budget)
    };
    for report in &reports {
        report
            .warning_lines(context.lang)
            .iter()
            .for_each(|line| warn(line));
        if !context.output.print(&report.lines(context.lang).join("\n")) {
            break;
        }
    }
    match reports
        .iter()
        .map(|report| report.severity)
        .max()
        .unwrap_or_default()
    {
        Severity::Sound => Status::Done,
        Severity::Wrong => Status::Wrong,
        Severity::Unreadable => Status::BadInput,
        Severity::OverBudget => Status::OverBudget,
    }
}
