//! The small windows over a screen. At most one [`Dialog`] is open; the file chooser can lie over
//! it.

pub mod about;
mod earlier_work;
mod export_picture;
pub mod file_chooser;
pub mod glossary;
pub mod import;
mod parts;
mod set_homework;
mod settings;
mod worksheet;

use egui::{Context, Ui};

pub use earlier_work::EarlierWork;
pub use export_picture::PictureForm;
pub use set_homework::HomeworkForm;
pub use settings::language_name;

use super::context::Cx;
use super::screens::SandboxScreen;
use super::widgets;
use crate::text::{Msg, msg};
use about::Licences;
use import::Import;
use worksheet::WorksheetForm;

/// A dialog that is open, with the state that ends when it closes.
pub enum Dialog {
    About(Licences),
    EarlierWork(EarlierWork),
    ExportPicture(PictureForm),
    Glossary { term: usize },
    Import(Import),
    SetHomework(HomeworkForm),
    Settings { resetting: bool },
    Worksheet,
}

/// The dialog that is open, and the forms that keep what was typed while they are closed.
#[derive(Default)]
pub struct Dialogs {
    pub open: Option<Dialog>,
    pub worksheet: WorksheetForm,
}

impl Dialog {
    fn title(&self) -> Msg {
        match self {
            Self::About(_) => msg!("about"),
            Self::EarlierWork(_) => msg!("earlier-work"),
            Self::ExportPicture(_) => msg!("export-picture"),
            Self::Glossary { .. } => msg!("glossary"),
            Self::Import(_) => msg!("import-title"),
            Self::SetHomework(_) => msg!("homework-set-title"),
            Self::Settings { .. } => msg!("settings"),
            Self::Worksheet => msg!("make-worksheet"),
        }
    }

    /// The width for which its contents are laid out.
    fn width(&self) -> f32 {
        match self {
            Self::About(_) => 740.0,
            Self::EarlierWork(_) => 700.0,
            Self::ExportPicture(_) => 620.0,
            Self::Glossary { .. } => 760.0,
            Self::Import(_) => 560.0,
            Self::SetHomework(form) => form.width(),
            Self::Settings { .. } => 600.0,
            Self::Worksheet => 1240.0,
        }
    }
}

impl Dialogs {
    /// Shows the open dialog, if there is one. A worksheet can take the position of `sandbox`.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx, sandbox: &SandboxScreen) {
        let Some(dialog) = &mut self.open else { return };
        let title = dialog.title();
        let width = dialog.width();
        let mut is_done = false;
        let contents = |ui: &mut Ui, cx: &mut Cx| match dialog {
            Dialog::About(shown) => about::show(ui, cx, shown),
            Dialog::EarlierWork(list) => list.show(ui, cx),
            Dialog::ExportPicture(form) => form.show(ui, cx),
            Dialog::Glossary { term } => glossary::show(ui, cx, term),
            Dialog::Import(import) => is_done = import.show(ui, cx),
            Dialog::SetHomework(form) => form.show(ui, cx),
            Dialog::Settings { resetting } => settings::show(ui, cx, resetting),
            Dialog::Worksheet => self.worksheet.show(ui, cx, &sandbox.game.now().position),
        };
        let is_dismissed = widgets::modal(ctx, cx, &title, width, contents);
        if is_dismissed || is_done {
            self.open = None;
        }
    }
}
