//! Runs the program in a temporary folder, away from the user's settings and desktop.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// What the program says when `--max-memory` ends a search.
pub const OUT_OF_MEMORY: &str = "more memory than it is allowed";

/// What the program says when `--max-seconds` ends a search.
pub const OUT_OF_TIME: &str = "ran out of time";

/// How a run of the program ended, and what it printed.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Standard output, of a run that must end with `status` and leave standard error empty.
    #[track_caller]
    pub fn printed(self, status: i32) -> String {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.err, "", "{self:?}");
        self.out
    }

    /// Like [`Self::printed`], for output that must be one line of JSON.
    #[track_caller]
    pub fn json(self, status: i32) -> Value {
        let mut lines = self.json_lines(status);
        assert_eq!(lines.len(), 1, "{lines:?}");
        lines.remove(0)
    }

    /// Like [`Self::printed`], for output that must have JSON on each line.
    #[track_caller]
    pub fn json_lines(self, status: i32) -> Vec<Value> {
        self.printed(status)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Standard error, of a run that must end with `status` and leave standard output empty.
    #[track_caller]
    pub fn complaint(self, status: i32) -> String {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.out, "", "{self:?}");
        self.err
    }
}

/// A temporary working folder, which also holds `LASTMOVE_HOME`.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder with sound rules of one, two and three numbers, and two faulty ones.
    pub fn with_rules() -> Self {
        let folder = Self::empty();
        folder.write(
            "half.rhai",
            "fn moves(n) { for k in 1..=n / 2 { leave(n - k); } }",
        );
        folder.write(
            "take.rhai",
            "fn moves(n) { for k in 1..=min(n, 2) { leave(n - k); } }",
        );
        folder.write(
            "pair.rhai",
            "fn moves(a, b) { for heap in [a, b] { for k in 1..heap { leave(k, heap - k); } } }",
        );
        folder.write("triple.rhai", "fn moves(a, b, c) {}");
        folder.write("broken.rhai", "fn moves(n) {");
        folder.write("endless.rhai", "fn moves(n) { leave(n); }");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read_text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of what it holds, in order.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The program with exactly these arguments, for a test that sets its streams or environment.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lastmove"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("LASTMOVE_HOME", self.path("home"))
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    /// Runs in English, unless the arguments choose another language.
    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, b"")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> Run {
        // Only on Linux does the environment choose the language.
        let mut child = self
            .command(&["--lang", "en"])
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        Run::from(child.wait_with_output().unwrap())
    }
}

/// Runs in an empty folder.
pub fn run(arguments: &[&str]) -> Run {
    Folder::empty().run(arguments)
}

/// Runs beside the scripts of [`Folder::with_rules`].
pub fn run_with_rules(arguments: &[&str]) -> Run {
    Folder::with_rules().run(arguments)
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[track_caller]
pub fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} does not start {text:?}");
}
