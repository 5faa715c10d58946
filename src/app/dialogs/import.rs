//! A file of progress, settings or rules that was opened, and the offer to make it the user's own.

use std::path::PathBuf;

use egui::Ui;

use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::widgets::button;
use crate::app::widgets::prose::Words;
use crate::files::FileKind;
use crate::store::{Progress, Rulebook, Settings};
use crate::text::msg;

#[derive(Clone)]
pub enum Contents {
    Progress(Progress),
    Settings(Settings),
    Rules(Rulebook),
}

pub struct Import {
    pub path: PathBuf,
    pub contents: Contents,
    /// Whether the user has asked for just this, and need not be asked again.
    pub is_wanted: bool,
}

impl Import {
    pub fn apply(&self, cx: &mut Cx) {
        let mut done = msg!("import-done");
        match self.contents.clone() {
            Contents::Progress(imported) => {
                cx.progress
                    .change(move |progress| progress.merge(&imported));
                done = msg!("imported");
            }
            Contents::Settings(imported) => {
                cx.lang = imported.lang.unwrap_or(cx.lang);
                cx.settings
                    .change(move |settings| *settings = imported.clone());
            }
            Contents::Rules(imported) => cx.rulebook.change(move |book| book.merge(&imported)),
        }
        cx.emit(Command::Tell(done));
    }

    /// Returns whether it has been imported.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (kind, effect) = match self.contents {
            Contents::Progress(_) => (FileKind::Progress, msg!("import-progress-help")),
            Contents::Settings(_) => (FileKind::Settings, msg!("import-settings-help")),
            Contents::Rules(_) => (FileKind::Rules, msg!("import-rules-help")),
        };
        Words::of(
            cx,
            &msg!("import-holds", path = self.path, contents = kind.contents()).then(effect),
        )
        .show(ui, cx);
        let confirmed = button(msg!("import-confirm")).primary(true).clicked(ui, cx);
        if confirmed {
            self.apply(cx);
        }
        confirmed
    }
}
