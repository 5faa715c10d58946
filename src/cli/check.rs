//! `lastmove check`: whether lessons can be read, and whether what they claim is true.

use std::path::PathBuf;

use clap::ArgMatches;

use super::context::Context;
use super::output::warn;
use super::status::Status;
use crate::lesson::{self, Severity};

/// With no path, it checks the built-in lessons. The worst lesson decides the status.
pub fn run(matches: &ArgMatches, context: &Context) -> Status {
    let named = matches.get_many::<PathBuf>("PATH").into_iter().flatten();
    let paths: Vec<PathBuf> = named.cloned().collect();
    let fresh_budget = || context.fresh_budget();
    let reports = if paths.is_empty() {
        lesson::check_built_in(&fresh_budget)
    } else {
        lesson::check_all(&paths, &fresh_budget)
    };

    for report in &reports {
        for line in report.warning_lines(context.lang) {
            warn(&line);
        }
        context.output.print(&report.lines(context.lang).join("\n"));
        if !context.output.is_open() {
            break;
        }
    }

    let worst = reports.iter().map(|report| report.severity).max();
    match worst.unwrap_or_default() {
        Severity::Sound => Status::Done,
        Severity::Wrong => Status::Wrong,
        Severity::Unreadable => Status::BadInput,
        Severity::OverBudget => Status::OverBudget,
    }
}
