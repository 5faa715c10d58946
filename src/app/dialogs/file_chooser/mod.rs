//! Asking for a file, one question at a time: with the system's dialog or, where there is none,
//! with our own browser.

mod browser;
mod prompt;
mod system;

use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;

pub use system::{SystemDialogAnswer, SystemDialogRequest, ask_system};

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::text::msg;
use browser::Browser;
use prompt::{FilePrompt, PromptReply};

/// Opens the system's dialog and returns at once. Tests put one of their own in its place.
pub type SystemDialog = Rc<dyn Fn(SystemDialogRequest)>;

/// Finds the path for a [`FileAction`], and asks before a file is replaced.
pub struct FileChooser {
    system_dialog: SystemDialog,
    /// False once the system's dialog has failed, or the user has given up waiting for it.
    system_works: bool,
    /// The system's dialog cannot be closed from here, so its answer counts whenever it comes.
    unanswered: Option<UnansweredDialog>,
    question: Option<FileQuestion>,
    /// The folder of the path that was last named, where the next question starts.
    last_folder: Option<PathBuf>,
}

/// A dialog of the system's that was opened for `action`.
struct UnansweredDialog {
    action: FileAction,
    receiver: Receiver<SystemDialogAnswer>,
}

/// What a file is wanted for, and the window that is open about it.
struct FileQuestion {
    action: FileAction,
    prompt: FilePrompt,
}

/// Where the user named a path.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NamedIn {
    SystemDialog,
    Browser,
}

impl FileChooser {
    pub fn new(system_dialog: SystemDialog) -> Self {
        Self {
            system_dialog,
            system_works: true,
            unanswered: None,
            question: None,
            last_folder: None,
        }
    }

    /// Whether one of its own windows is open.
    pub fn is_open(&self) -> bool {
        self.question.is_some()
    }

    /// Asks for the file of `action`. Does nothing while another question is open.
    pub fn ask(&mut self, ctx: &Context, cx: &Cx, action: FileAction) {
        if self.is_open() {
            return;
        }
        if self.system_works && self.unanswered.is_none() {
            self.open_system_dialog(ctx, cx, action);
        } else {
            self.open_browser(action);
        }
    }

    /// Asks what to do about a file that has changed since it was read.
    pub fn ask_about_change(&mut self, action: FileAction, path: PathBuf) {
        let warning = msg!("file-changed", path);
        self.open_prompt(action, FilePrompt::Confirming { path, warning });
    }

    /// Draws the open question. Returns an action with its path, once nothing is left to ask.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) -> Option<(FileAction, PathBuf)> {
        if let Some(ready) = self.follow_system_dialog(cx) {
            return Some(ready);
        }
        let question = self.question.as_mut()?;
        let reply = question.prompt.show(ctx, cx, &question.action)?;
        ctx.request_repaint();
        let action = self.question.take()?.action;
        match reply {
            PromptReply::Closed => None,
            PromptReply::BrowseHere => {
                self.system_works = false;
                self.open_browser(action);
                None
            }
            PromptReply::Named(path) => self.accept(action, path, NamedIn::Browser),
            PromptReply::Confirmed(path) => Some((action, path)),
        }
    }

    fn open_prompt(&mut self, action: FileAction, prompt: FilePrompt) {
        self.question = Some(FileQuestion { action, prompt });
    }

    fn open_system_dialog(&mut self, ctx: &Context, cx: &Cx, action: FileAction) {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let reply = Box::new(move |answer| {
            // Nobody listens once the window has closed.
            let _ = sender.send(answer);
            ctx.request_repaint();
        });
        (self.system_dialog)(SystemDialogRequest {
            action: &action,
            title: cx.say(&action.title()),
            folder: self.last_folder.as_deref(),
            reply,
        });
        self.unanswered = Some(UnansweredDialog {
            action: action.clone(),
            receiver,
        });
        self.open_prompt(action, FilePrompt::WaitingForSystem);
    }

    fn open_browser(&mut self, action: FileAction) {
        let folder = self
            .last_folder
            .clone()
            .or_else(|| env::current_dir().ok())
            .or_else(env::home_dir);
        let browser = Browser::new(&action, folder.unwrap_or_default());
        self.open_prompt(action, FilePrompt::Browsing(browser));
    }

    fn is_waiting_for_system(&self) -> bool {
        self.question
            .as_ref()
            .is_some_and(|question| matches!(question.prompt, FilePrompt::WaitingForSystem))
    }

    /// Takes in the answer of the system's dialog, if that has come.
    fn follow_system_dialog(&mut self, cx: &mut Cx) -> Option<(FileAction, PathBuf)> {
        let answer = match self.unanswered.as_ref()?.receiver.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => SystemDialogAnswer::Unavailable,
        };
        let action = self.unanswered.take()?.action;
        match answer {
            SystemDialogAnswer::Chosen(path) => {
                self.question = None;
                return self.accept(action, path, NamedIn::SystemDialog);
            }
            SystemDialogAnswer::ChosenSeveral(paths) => {
                self.question = None;
                let folder = paths.first().and_then(|path| path.parent());
                self.last_folder = folder.map(Path::to_owned);
                cx.emit(Command::OpenSeveral(paths, action));
            }
            SystemDialogAnswer::Unavailable => {
                self.system_works = false;
                if self.is_waiting_for_system() {
                    self.open_browser(action);
                }
            }
            SystemDialogAnswer::Cancelled if self.is_waiting_for_system() => self.question = None,
            SystemDialogAnswer::Cancelled => {}
        }
        None
    }

    /// Returns the action with its whole path, unless the user must first be asked about a file
    /// that it would replace.
    fn accept(
        &mut self,
        action: FileAction,
        named: PathBuf,
        named_in: NamedIn,
    ) -> Option<(FileAction, PathBuf)> {
        let path = action.completed_path(named.clone());
        self.last_folder = path.parent().map(Path::to_owned);
        let mut to_ask_about = action.replaced_files(&path);
        if named_in == NamedIn::SystemDialog {
            // The system asks before it gives the name of a file that exists, but knows of no
            // other file.
            to_ask_about.retain(|file| *file != named);
        }
        let Some(file) = to_ask_about.first() else {
            return Some((action, path));
        };
        let warning = msg!("file-exists", path = file);
        self.open_prompt(action, FilePrompt::Confirming { path, warning });
        None
    }
}
