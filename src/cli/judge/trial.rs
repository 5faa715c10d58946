//! One run of a judged program.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::files;

pub const TIME_LIMIT: Duration = Duration::from_secs(2);
/// How much is kept of each stream. The rest is read and dropped, so that the program can go on.
const MOST_BYTES: u64 = 1 << 16;
/// Most programs end within a millisecond, so the first pauses are short.
const FIRST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);
/// How long the output is waited for once the program has gone. A child of its own may hold the
/// pipe open for ever.
const LAST_WAIT: Duration = Duration::from_millis(200);

#[derive(PartialEq, Eq)]
pub enum Ending {
    Success,
    /// With its exit status, unless it crashed.
    Failure(Option<i32>),
    /// It was killed at the time limit.
    TooSlow,
}

pub struct Trial {
    pub ending: Ending,
    /// Its standard output, and its standard error.
    pub output: String,
    pub errors: String,
}

impl Trial {
    /// Runs the first of `command`, with the others as its arguments and without a shell.
    pub fn run(command: &[&OsString], input: &str) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let deadline = Instant::now() + TIME_LIMIT;
        let output = child.stdout.take().map(read_in_background);
        let errors = child.stderr.take().map(read_in_background);
        if let Some(mut stdin) = child.stdin.take() {
            let input = input.to_owned();
            // A program is free not to read its input, so a failure to write it is none.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let ending = wait_until(deadline, &mut child)?;
        Ok(Self {
            ending,
            output: collect(output),
            errors: collect(errors),
        })
    }
}

fn wait_until(deadline: Instant, child: &mut Child) -> io::Result<Ending> {
    let mut pause = FIRST_PAUSE;
    loop {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(Ending::Success),
            // On Windows a crash has a status too, which is negative.
            Some(status) => return Ok(Ending::Failure(status.code().filter(|code| *code > 0))),
            None if Instant::now() >= deadline => break,
            None => thread::sleep(pause),
        }
        pause = LONGEST_PAUSE.min(pause + FIRST_PAUSE);
    }
    child.kill()?;
    child.wait()?;
    Ok(Ending::TooSlow)
}

/// The stream's bytes come piece by piece, so that what was printed is not lost if it never ends.
fn read_in_background(stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut kept = stream.take(MOST_BYTES);
        let mut buffer = [0; 1024];
        while let Ok(length @ 1..) = kept.read(&mut buffer) {
            let _ = sender.send(buffer[..length].to_vec());
        }
        drop(sender);
        io::copy(&mut kept.into_inner(), &mut io::sink())
    });
    receiver
}

fn collect(pieces: Option<Receiver<Vec<u8>>>) -> String {
    let deadline = Instant::now() + LAST_WAIT;
    let next_piece = || {
        pieces
            .as_ref()?
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .ok()
    };
    let bytes: Vec<u8> = std::iter::from_fn(next_piece).flatten().collect();
    // A program on Chinese Windows prints GBK. What is no text at all is still shown.
    match files::decode(&bytes) {
        Some((text, _)) => text,
        None => String::from_utf8_lossy(&bytes).into_owned(),
    }
}
