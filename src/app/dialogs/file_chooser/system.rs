//! The system's own file dialog, and telling a cancelled one from one that never appeared.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::app::file_action::FileAction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

pub struct Request<'a> {
    pub action: &'a FileAction,
    pub title: String,
    pub folder: Option<&'a Path>,
    /// To be called once, from any thread.
    pub reply: Box<dyn FnOnce(Answer) + Send>,
}

/// Nobody cancels a dialog sooner than this.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// rfd gives no path both for Cancel and where there is neither a portal nor zenity. Only its log tells them apart: this
/// module of it logs an error when its last resort has failed.
const LAST_RESORT: &str = "rfd::backend::xdg_desktop_portal";

struct Failures(AtomicUsize);

static FAILURES: Failures = Failures(AtomicUsize::new(0));

impl log::Log for Failures {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target() == LAST_RESORT
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            self.0.fetch_add(1, Relaxed);
        }
    }

    fn flush(&self) {}
}

/// Call on the window's thread, as macOS demands.
pub fn ask(
    Request {
        action,
        title,
        folder,
        reply,
    }: Request,
) {
    if log::set_logger(&FAILURES).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let failures_before = FAILURES.0.load(Relaxed);
    let opened = Instant::now();
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    let chosen: Pin<Box<dyn Future<Output = _> + Send>> = match action.suggestion() {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None if action.wants_folder() => Box::pin(dialog.pick_folder()),
        None => Box::pin(dialog.add_filter("RON", &["ron", "RON"]).pick_file()),
    };
    std::thread::spawn(move || {
        reply(match pollster::block_on(chosen) {
            Some(file) => Answer::Chosen(file.path().to_owned()),
            None if FAILURES.0.load(Relaxed) > failures_before || opened.elapsed() < TOO_QUICK => {
                Answer::Unavailable
            }
            None => Answer::Cancelled,
        })
    });
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    #[ignore = "started by another test, on a system without dialogs"]
    fn each_errand_fails_in_the_log() {
        for (count, action) in (1..).zip([
            FileAction::Open,
            FileAction::OpenFolder,
            FileAction::SaveGame,
        ]) {
            let (sender, receiver) = std::sync::mpsc::channel();
            let reply = Box::new(move |answer| sender.send(answer).unwrap());
            ask(Request {
                action: &action,
                title: String::new(),
                folder: None,
                reply,
            });
            assert_eq!(
                (receiver.recv().unwrap(), FAILURES.0.load(Relaxed)),
                (Answer::Unavailable, count)
            );
        }
    }

    #[test]
    fn a_missing_dialog_is_noticed_however_long_that_takes() {
        let empty = tempfile::tempdir().unwrap();
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["--ignored", "each_errand_fails_in_the_log"])
            .env("PATH", empty.path());
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}/bus", empty.path().display()),
        );
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(output.contains("1 passed"), "{output}");
    }
}
