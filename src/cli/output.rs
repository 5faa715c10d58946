//! Standard output and standard error.

use std::io::{self, Write};
use std::sync::OnceLock;

use crate::files;
use crate::text::{Msg, msg};

/// Standard output. The first write that fails is remembered, so that no command can end as if it
/// had not.
#[derive(Default)]
pub struct Output {
    failure: OnceLock<io::Error>,
}

impl Output {
    /// Prints a line at once.
    pub fn print(&self, text: &str) {
        let mut stdout = io::stdout().lock();
        let written = writeln!(stdout, "{}", printable(text));
        self.record(written.and_then(|()| stdout.flush()));
    }

    /// Takes the result of a write to standard output that was made some other way.
    pub fn record(&self, result: io::Result<()>) {
        if let Err(error) = result {
            self.failure.get_or_init(|| error);
        }
    }

    /// Whether every write has worked, so that there is some use in printing more.
    pub fn is_open(&self) -> bool {
        self.failure.get().is_none()
    }

    /// Why a write failed. A reader that has gone, as after `| head`, is no failure.
    pub fn failure(&self) -> Option<Msg> {
        let error = self.failure.get()?;
        if error.kind() == io::ErrorKind::BrokenPipe {
            return None;
        }
        Some(msg!("cli-unwritable", cause = files::io_cause(error)))
    }
}

/// Prints a line on standard error. If that fails too, there is nowhere left to say so.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", printable(text));
}

/// Control characters in a user's text must not reach the terminal as commands.
fn printable(text: &str) -> String {
    let is_command = |character: char| character.is_control() && character != '\n';
    text.replace(is_command, " ")
}
