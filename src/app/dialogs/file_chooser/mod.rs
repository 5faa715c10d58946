//! Asking for a file, one question at a time: with the system's dialog or, where there is none, with our own browser.

mod browser;
mod system;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::app::file_action::FileAction;
use browser::Browser;
use egui::{Context, Ui};
pub use system::{Answer, Request, ask as ask_system};

use crate::app::context::Cx;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::text::{Msg, msg};

pub type SystemDialog = Rc<dyn Fn(Request)>;

enum Stage {
    WaitingForSystem,
    Browsing(Browser),
    /// Writing to `path` would destroy something.
    Confirming {
        path: PathBuf,
        warning: Msg,
    },
}

/// What the user did in the window of a stage.
enum Choice {
    BrowseHere,
    Named(PathBuf),
    Confirmed(PathBuf),
}

pub struct FileChooser {
    system: SystemDialog,
    system_works: bool,
    /// The system's dialog cannot be closed from here, so its answer counts whenever it comes.
    unanswered: Option<(FileAction, Receiver<Answer>)>,
    current: Option<(FileAction, Stage)>,
    last_folder: Option<PathBuf>,
}

impl FileChooser {
    pub fn new(system: SystemDialog) -> Self {
        Self {
            system,
            system_works: true,
            unanswered: None,
            current: None,
            last_folder: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.current.is_some()
    }

    /// Does nothing while another question is open.
    pub fn ask(&mut self, ctx: &Context, cx: &Cx, action: FileAction) {
        if self.is_open() {
            return;
        }
        if !self.system_works || self.unanswered.is_some() {
            return self.browse(action);
        }
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let reply = Box::new(move |answer| {
            let _ = sender.send(answer);
            ctx.request_repaint();
        });
        let title = cx.say(&action.title());
        (self.system)(Request {
            action: &action,
            title,
            folder: self.last_folder.as_deref(),
            reply,
        });
        self.unanswered = Some((action.clone(), receiver));
        self.current = Some((action, Stage::WaitingForSystem));
    }

    /// Asks what to do about a file that has changed since it was read.
    pub fn ask_about_change(&mut self, action: FileAction, path: PathBuf) {
        let warning = msg!("file-changed", path);
        self.current = Some((action, Stage::Confirming { path, warning }));
    }

    fn browse(&mut self, action: FileAction) {
        let folder = self
            .last_folder
            .clone()
            .or_else(|| std::env::current_dir().ok())
            .or_else(std::env::home_dir);
        let browser = Browser::new(&action, folder.unwrap_or_default());
        self.current = Some((action, Stage::Browsing(browser)));
    }

    /// Returns an errand with its path, once nothing is left to ask about it.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx) -> Option<(FileAction, PathBuf)> {
        if let Some(ready) = self.follow_system() {
            return Some(ready);
        }
        let (action, stage) = self.current.as_mut()?;
        let mut choice = None;
        let closed = match stage {
            Stage::WaitingForSystem => widgets::modal(ctx, cx, &action.title(), 460.0, |ui, cx| {
                Words::of(cx, &msg!("browse-waiting")).show(ui, cx);
                choice = button(msg!("browse-here"))
                    .clicked(ui, cx)
                    .then_some(Choice::BrowseHere);
            }),
            Stage::Browsing(browser) => {
                widgets::modal(ctx, cx, &action.title(), 620.0, |ui, cx| {
                    choice = browser.show(ui, cx, action).map(Choice::Named);
                })
            }
            Stage::Confirming { path, warning } => {
                widgets::modal(ctx, cx, &msg!("replace-title"), 560.0, |ui, cx| {
                    choice = confirm(ui, cx, action, path, warning).map(Choice::Confirmed);
                })
            }
        };
        if !closed && choice.is_none() {
            return None;
        }
        ctx.request_repaint();
        let (action, _) = self.current.take()?;
        match choice? {
            Choice::BrowseHere => {
                self.system_works = false;
                self.browse(action);
                None
            }
            Choice::Named(path) => self.accept(action, path, false),
            Choice::Confirmed(path) => Some((action, path)),
        }
    }

    fn follow_system(&mut self) -> Option<(FileAction, PathBuf)> {
        let answer = match self.unanswered.as_ref()?.1.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Answer::Unavailable,
        };
        let (action, _) = self.unanswered.take()?;
        let was_waiting = self
            .current
            .take_if(|(_, stage)| matches!(stage, Stage::WaitingForSystem))
            .is_some();
        match answer {
            Answer::Chosen(path) => {
                self.current = None;
                return self.accept(action, path, true);
            }
            Answer::Unavailable => {
                self.system_works = false;
                if was_waiting {
                    self.browse(action);
                }
            }
            Answer::Cancelled => {}
        }
        None
    }

    /// The system asks before it gives the name of a file that exists, but knows of no other file.
    fn accept(
        &mut self,
        action: FileAction,
        named: PathBuf,
        by_system: bool,
    ) -> Option<(FileAction, PathBuf)> {
        let path = action.complete(named.clone());
        self.last_folder = path.parent().map(Path::to_owned);
        let unasked = action
            .replaced(&path)
            .into_iter()
            .find(|file| !(by_system && *file == named));
        let Some(file) = unasked else {
            return Some((action, path));
        };
        self.current = Some((
            action,
            Stage::Confirming {
                path,
                warning: msg!("file-exists", path = file),
            },
        ));
        None
    }
}

/// Returns the path to write to.
fn confirm(
    ui: &mut Ui,
    cx: &mut Cx,
    action: &FileAction,
    path: &Path,
    warning: &Msg,
) -> Option<PathBuf> {
    let beside = action.beside(path);
    Words::of(cx, warning).show(ui, cx);
    let name = Path::new(beside.file_name().unwrap_or_default());
    Words::of(cx, &msg!("keep-both-help", name))
        .aside()
        .show(ui, cx);
    let buttons = |ui: &mut Ui| {
        let keep = button(msg!("keep-both")).primary(true).show(ui, cx);
        if ui.memory(|memory| memory.focused().is_none()) {
            keep.request_focus();
        }
        let replace = button(msg!("replace")).clicked(ui, cx);
        if keep.clicked() {
            Some(beside)
        } else {
            replace.then(|| path.to_owned())
        }
    };
    ui.horizontal(buttons).inner
}
