//! Standard output and standard error. A write that fails is remembered, so that no command can end as if it had not.

use std::io::{self, Write};
use std::sync::OnceLock;

use crate::files;
use crate::text::{Msg, msg};

#[derive(Default)]
pub struct Output {
    failure: OnceLock<io::Error>,
}

/// Control characters in a user's text must not reach the terminal as commands.
fn printable(text: &str) -> String {
    text.replace(
        |character: char| character.is_control() && character != '\n',
        " ",
    )
}

impl Output {
    /// Prints a line. Returns whether there is any use in printing more.
    pub fn print(&self, text: &str) -> bool {
        let mut out = io::stdout().lock();
        self.note(writeln!(out, "{}", printable(text)).and_then(|()| out.flush()))
    }

    /// Takes the result of a write to standard output. Returns whether it worked.
    pub fn note(&self, result: io::Result<()>) -> bool {
        if let Err(error) = result {
            self.failure.get_or_init(|| error);
        }
        self.is_open()
    }

    pub fn is_open(&self) -> bool {
        self.failure.get().is_none()
    }

    /// A reader that has gone, as after `| head`, is no failure.
    pub fn failure(&self) -> Option<Msg> {
        let error = self
            .failure
            .get()
            .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)?;
        Some(msg!("cli-unwritable", cause = files::io_cause(error)))
    }
}

/// Prints a line on standard error. If that fails too, there is nowhere left to say so.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", printable(text));
}
