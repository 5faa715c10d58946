//! Last Move teaches combinatorial games. The library is the program, and exports only [`run`]:
//! scripts use `lastmove solve --json`.

mod app;
mod cli;
mod explain;
mod export;
mod figure;
mod files;
mod formula;
#[cfg(test)]
mod fuzz;
mod games;
mod homework;
mod lesson;
mod math;
mod notation;
mod paste;
mod pattern;
mod play;
mod rules;
mod scene;
mod script;
mod solve;
mod store;
mod tables;
mod text;
mod work;

use std::env;
use std::process::ExitCode;

/// The allocator of `main.rs`, so that limits on memory hold in the unit tests too.
#[cfg(test)]
#[global_allocator]
static ALLOCATOR: alloc_metrics::MetricAlloc<std::alloc::System> =
    alloc_metrics::MetricAlloc::new(std::alloc::System);

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    cli::run(env::args_os().collect())
}
