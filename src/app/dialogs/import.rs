//! A file of progress, settings or rules that was opened, and the offer to make it the user's own.

use std::path::PathBuf;

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::widgets::button;
use crate::app::widgets::prose::Words;
use crate::files::FileKind;
use crate::store::{Progress, Rulebook, Settings};
use crate::text::{Msg, msg};

/// What an imported file holds.
#[derive(Clone)]
pub enum ImportContents {
    Progress(Progress),
    Settings(Settings),
    Rules(Rulebook),
}

impl ImportContents {
    fn file_kind(&self) -> FileKind {
        match self {
            Self::Progress(_) => FileKind::Progress,
            Self::Settings(_) => FileKind::Settings,
            Self::Rules(_) => FileKind::Rules,
        }
    }

    /// What importing it does to the user's own.
    fn effect(&self) -> Msg {
        match self {
            Self::Progress(_) => msg!("import-progress-help"),
            Self::Settings(_) => msg!("import-settings-help"),
            Self::Rules(_) => msg!("import-rules-help"),
        }
    }
}

/// A file that has been read, and changes nothing until it is applied.
pub struct Import {
    pub path: PathBuf,
    pub contents: ImportContents,
    /// Whether the user has asked for just this, and need not be asked again.
    pub is_wanted: bool,
}

impl Import {
    /// Merges progress or rules into the user's own, or replaces the settings, and says so.
    pub fn apply(&self, cx: &mut Cx) {
        let report = match self.contents.clone() {
            ImportContents::Progress(imported) => {
                cx.progress
                    .change(move |progress| progress.merge(&imported));
                msg!("imported")
            }
            ImportContents::Settings(imported) => {
                if let Some(lang) = imported.lang {
                    cx.lang = lang;
                }
                cx.settings
                    .change(move |settings| *settings = imported.clone());
                msg!("import-done")
            }
            ImportContents::Rules(imported) => {
                cx.rulebook
                    .change(move |rulebook| rulebook.merge(&imported));
                msg!("import-done")
            }
        };
        cx.emit(Command::Tell(report));
    }

    /// Draws the offer. Returns whether the file has been imported.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let kind = self.contents.file_kind();
        let holds = msg!("import-holds", path = self.path, contents = kind.contents());
        Words::of(cx, &holds.then(self.contents.effect())).show(ui, cx);
        let is_confirmed = button(msg!("import-confirm")).primary(true).clicked(ui, cx);
        if is_confirmed {
            self.apply(cx);
        }
        is_confirmed
    }
}
