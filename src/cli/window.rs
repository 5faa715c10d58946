//! `lastmove`, `lastmove PATH` and `lastmove play`: the ways to open the window.

use std::path::PathBuf;

use clap::ArgMatches;
use rfd::{MessageDialog, MessageLevel};

use super::context::Context;
use super::status::{CommandResult, Status};
use super::{arguments, console, usage_error};
use crate::app::{self, Launch, Opening};
use crate::store;
use crate::work::limit_job_memory;

/// Opens the sandbox on a position.
pub fn play(matches: &ArgMatches, context: &Context) -> CommandResult {
    let position = arguments::position(matches, context)?;
    Ok(open(Opening::Sandbox(position), context))
}

/// For a command line that names no command.
pub fn open_path_or_course(matches: &ArgMatches, context: &Context) -> Status {
    match matches.get_one::<PathBuf>("PATH") {
        None => open(Opening::Course, context),
        Some(path) if path.exists() => open(Opening::Path(path.clone()), context),
        Some(path) => context.refuse(&usage_error::no_such_command_or_file(path)),
    }
}

/// Returns when the window has closed, or has failed to open.
fn open(opening: Opening, context: &Context) -> Status {
    limit_job_memory(context.limits.memory);
    let has_no_console = console::leave_if_alone();
    let launch = Launch::new(opening, context.chosen_lang, store::home());
    let Err(cause) = app::run(launch) else {
        return Status::Done;
    };
    if has_no_console {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Last Move")
            .set_description(context.say(&cause))
            .show();
    }
    context.refuse(&cause)
}
