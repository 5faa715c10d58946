//! Last Move teaches combinatorial games. The library is the program, and exports only [`run`]: scripts use
//! `lastmove solve --json`.

mod app;
mod cli;
mod explain;
mod export;
mod figure;
mod file_kind;
mod files;
#[cfg(test)]
mod fuzz;
mod games;
mod lesson;
mod math;
mod play;
mod rules;
mod script;
mod solve;
mod source;
mod store;
mod survey;
mod tables;
mod text;

#[cfg(test)]
#[global_allocator]
static ALLOCATOR: alloc_metrics::MetricAlloc<std::alloc::System> =
    alloc_metrics::MetricAlloc::new(std::alloc::System);

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}
