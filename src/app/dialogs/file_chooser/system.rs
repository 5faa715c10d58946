//! The system's own file dialog, and telling a cancelled one from one that never appeared.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use log::{Level, LevelFilter, Log, Metadata, Record};
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::file_action::FileAction;

/// Nobody cancels a dialog sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// The module of rfd that logs an error when its last resort has failed: there is then neither a
/// portal nor zenity.
const LAST_RESORT_MODULE: &str = "rfd::backend::xdg_desktop_portal";

/// How the system's dialog ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SystemDialogAnswer {
    Chosen(PathBuf),
    /// Two or more, for an action that takes several.
    ChosenSeveral(Vec<PathBuf>),
    Cancelled,
    /// No dialog appeared.
    Unavailable,
}

/// What the system's dialog is to ask, and where its answer goes.
pub struct SystemDialogRequest<'a> {
    pub action: &'a FileAction,
    pub title: String,
    /// Where it starts. `None` leaves that to the system.
    pub folder: Option<&'a Path>,
    /// To be called once, from any thread.
    pub reply: Box<dyn FnOnce(SystemDialogAnswer) + Send>,
}

/// A logger that counts the dialogs that rfd could not open. It listens to rfd because rfd's result
/// is the same for Cancel and for no dialog at all, and only its log tells them apart.
struct FailureLog {
    failures: AtomicUsize,
}

static FAILURE_LOG: FailureLog = FailureLog {
    failures: AtomicUsize::new(0),
};

impl FailureLog {
    /// Makes this the program's logger, unless there is one already.
    fn install(&'static self) {
        if log::set_logger(self).is_ok() {
            log::set_max_level(LevelFilter::Error);
        }
    }

    fn count(&self) -> usize {
        self.failures.load(Relaxed)
    }
}

impl Log for FailureLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() == Level::Error && metadata.target() == LAST_RESORT_MODULE
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            self.failures.fetch_add(1, Relaxed);
        }
    }

    fn flush(&self) {}
}

/// A dialog of rfd's that has been asked for, and in the end the files that were chosen.
type PendingDialog = Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>>;

/// Opens the dialog, and waits for it on another thread. Call this on the window's thread, as macOS
/// demands.
pub fn ask_system(request: SystemDialogRequest) {
    FAILURE_LOG.install();
    let failures_before = FAILURE_LOG.count();
    let opened = Instant::now();
    let dialog = open_dialog(request.action, request.title, request.folder);
    let reply = request.reply;
    thread::spawn(move || {
        let chosen = pollster::block_on(dialog);
        let has_logged_failure = FAILURE_LOG.count() > failures_before;
        let answer = match &chosen[..] {
            [] if has_logged_failure || opened.elapsed() < QUICKEST_CANCEL => {
                SystemDialogAnswer::Unavailable
            }
            [] => SystemDialogAnswer::Cancelled,
            [file] => SystemDialogAnswer::Chosen(file.path().to_owned()),
            files => {
                let paths = files.iter().map(|file| file.path().to_owned());
                SystemDialogAnswer::ChosenSeveral(paths.collect())
            }
        };
        reply(answer);
    });
}

fn open_dialog(action: &FileAction, title: String, folder: Option<&Path>) -> PendingDialog {
    let mut dialog = AsyncFileDialog::new().set_title(title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    if let Some(name) = action.suggested_name() {
        return at_most_one(dialog.set_file_name(name).save_file());
    }
    if action.wants_folder() {
        return at_most_one(dialog.pick_folder());
    }
    let dialog = dialog.add_filter("RON", &["ron", "RON"]);
    if !action.takes_several() {
        return at_most_one(dialog.pick_file());
    }
    // This opens the dialog, so it must not wait for the other thread.
    let chosen = dialog.pick_files();
    Box::pin(async move { chosen.await.unwrap_or_default() })
}

fn at_most_one(chosen: impl Future<Output = Option<FileHandle>> + Send + 'static) -> PendingDialog {
    Box::pin(async move { Vec::from_iter(chosen.await) })
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use std::env;
    use std::process::Command;
    use std::sync::mpsc;

    use super::*;

    fn answer_for(action: &FileAction) -> SystemDialogAnswer {
        let (sender, receiver) = mpsc::channel();
        let reply = Box::new(move |answer| sender.send(answer).unwrap());
        ask_system(SystemDialogRequest {
            action,
            title: String::new(),
            folder: None,
            reply,
        });
        receiver.recv().unwrap()
    }

    #[test]
    #[ignore = "started by another test, on a system without dialogs"]
    fn each_kind_of_dialog_fails_in_the_log() {
        let actions = [
            FileAction::Open,
            FileAction::OpenFolder,
            FileAction::SaveGame,
        ];
        for (index, action) in actions.iter().enumerate() {
            assert_eq!(answer_for(action), SystemDialogAnswer::Unavailable);
            assert_eq!(FAILURE_LOG.count(), index + 1);
        }
    }

    /// Runs the test above in a process that can find neither zenity nor a portal.
    #[test]
    fn a_missing_dialog_is_noticed_however_long_that_takes() {
        let empty = tempfile::tempdir().unwrap();
        let missing_bus = format!("unix:path={}/bus", empty.path().display());
        let output = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "each_kind_of_dialog_fails_in_the_log"])
            .env("PATH", empty.path())
            .env("DBUS_SESSION_BUS_ADDRESS", missing_bus)
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(printed.contains("1 passed"), "{printed}");
    }
}
