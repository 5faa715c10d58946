//! Running a program to its end, with its wall time and its peak memory.

use std::io::{Read, Result};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub const LASTMOVE: &str = env!("CARGO_BIN_EXE_lastmove");

pub struct Run {
    pub seconds: f64,
    pub megabytes: f64,
    pub output: String,
}

pub fn run(command: &mut Command) -> Result<Run> {
    let (clock, mut output) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    child
        .stdout
        .take()
        .map_or(Ok(0), |mut pipe| pipe.read_to_string(&mut output))?;
    let ended = child.wait4()?;
    if !ended.status.success() {
        return Err(std::io::Error::other(format!(
            "{command:?}: {}",
            ended.status
        )));
    }
    Ok(Run {
        seconds: clock.elapsed().as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
        output,
    })
}

/// The run whose time is the median of `count`.
pub fn median(command: &mut Command, count: usize) -> Result<Run> {
    let mut runs = (0..count)
        .map(|_| run(command))
        .collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(count / 2))
}
