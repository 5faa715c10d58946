//! Running a program to its end, with its wall time and its peak memory.

use std::io::{Error, Read, Result};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The path of the program, as built for the benchmarks.
pub const LASTMOVE: &str = env!("CARGO_BIN_EXE_lastmove");
const BYTES_IN_A_MEGABYTE: f64 = 1e6;

/// One successful run of a program.
pub struct Run {
    /// By the clock on the wall.
    pub seconds: f64,
    /// Its peak resident memory.
    pub megabytes: f64,
    /// What it wrote to standard output.
    pub output: String,
}

/// Runs the command once. An exit status other than success is an error.
pub fn run(command: &mut Command) -> Result<Run> {
    let clock = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut output = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut output)?;
    }
    let ended = child.wait4()?;
    if !ended.status.success() {
        return Err(Error::other(format!("{command:?}: {}", ended.status)));
    }
    Ok(Run {
        seconds: clock.elapsed().as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / BYTES_IN_A_MEGABYTE,
        output,
    })
}

/// The run whose time is the median of `count`.
pub fn median(command: &mut Command, count: usize) -> Result<Run> {
    let mut runs = Vec::new();
    for _ in 0..count {
        runs.push(run(command)?);
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(count / 2))
}
