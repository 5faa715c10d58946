//! The windows in which the file chooser waits, browses or warns, and what the user does in them.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use super::browser::Browser;
use crate::app::context::Cx;
use crate::app::file_action::FileAction;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, button};
use crate::text::{Msg, msg};

const WAITING_WIDTH: f32 = 460.0;
const BROWSER_WIDTH: f32 = 620.0;
const WARNING_WIDTH: f32 = 560.0;

/// The window that the chooser shows.
pub enum FilePrompt {
    /// The system's dialog has been asked for, and our own browser is offered in case none appears.
    WaitingForSystem,
    Browsing(Browser),
    /// Writing to `path` would destroy something.
    Confirming {
        path: PathBuf,
        warning: Msg,
    },
}

/// What the user did to end a prompt.
pub enum PromptReply {
    Closed,
    /// Asked for our own browser in place of the system's dialog.
    BrowseHere,
    /// Named a path in the browser, where there may be a file already.
    Named(PathBuf),
    /// Settled on a path after a warning.
    Confirmed(PathBuf),
}

impl FilePrompt {
    /// Returns `None` while the prompt is to stay open.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx, action: &FileAction) -> Option<PromptReply> {
        let title = self.title(action);
        let width = self.width();
        let mut reply = None;
        let is_closed = widgets::modal(ctx, cx, &title, width, |ui, cx| {
            reply = self.show_contents(ui, cx, action);
        });
        if is_closed && reply.is_none() {
            return Some(PromptReply::Closed);
        }
        reply
    }

    fn title(&self, action: &FileAction) -> Msg {
        match self {
            Self::WaitingForSystem | Self::Browsing(_) => action.title(),
            Self::Confirming { .. } => msg!("replace-title"),
        }
    }

    fn width(&self) -> f32 {
        match self {
            Self::WaitingForSystem => WAITING_WIDTH,
            Self::Browsing(_) => BROWSER_WIDTH,
            Self::Confirming { .. } => WARNING_WIDTH,
        }
    }

    fn show_contents(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        action: &FileAction,
    ) -> Option<PromptReply> {
        match self {
            Self::WaitingForSystem => show_waiting(ui, cx),
            Self::Browsing(browser) => browser.show(ui, cx, action).map(PromptReply::Named),
            Self::Confirming { path, warning } => {
                show_warning(ui, cx, action, path, warning).map(PromptReply::Confirmed)
            }
        }
    }
}

fn show_waiting(ui: &mut Ui, cx: &mut Cx) -> Option<PromptReply> {
    Words::of(cx, &msg!("browse-waiting")).show(ui, cx);
    if button(msg!("browse-here")).clicked(ui, cx) {
        return Some(PromptReply::BrowseHere);
    }
    None
}

/// Offers to replace `path` or to keep both files. Returns the path to write to, once it is chosen.
fn show_warning(
    ui: &mut Ui,
    cx: &mut Cx,
    action: &FileAction,
    path: &Path,
    warning: &Msg,
) -> Option<PathBuf> {
    let free_path = action.unused_path(path);
    Words::of(cx, warning).show(ui, cx);
    let name = Path::new(free_path.file_name().unwrap_or_default());
    let help = msg!("keep-both-help", name);
    Words::of(cx, &help).aside().show(ui, cx);
    let buttons = ui.horizontal(|ui| {
        let keep_both = button(msg!("keep-both")).primary(true).show(ui, cx);
        // Enter then destroys nothing.
        if ui.memory(|memory| memory.focused().is_none()) {
            keep_both.request_focus();
        }
        let replace = button(msg!("replace")).show(ui, cx);
        if keep_both.clicked() {
            Some(free_path)
        } else if replace.clicked() {
            Some(path.to_owned())
        } else {
            None
        }
    });
    buttons.inner
}
