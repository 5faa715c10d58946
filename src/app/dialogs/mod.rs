//! The small windows over a screen. At most one [`Dialog`] is open; the file chooser can lie over
//! it.

pub mod about;
mod add_to_lesson;
mod earlier_work;
mod export_picture;
pub mod file_chooser;
pub mod glossary;
pub mod import;
mod parts;
mod settings;
mod worksheet;

use egui::{Context, Ui};

pub use add_to_lesson::AddToLesson;
pub use earlier_work::EarlierWork;
pub use export_picture::PictureForm;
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
    AddToLesson,
    EarlierWork(EarlierWork),
    ExportPicture(PictureForm),
    Glossary { term: usize },
    Import(Import),
    Settings { resetting: bool },
    Worksheet,
}

/// The dialog that is open, and the forms that keep what was typed while they are closed.
#[derive(Default)]
pub struct Dialogs {
    pub open: Option<Dialog>,
    pub add_to_lesson: AddToLesson,
    worksheet: WorksheetForm,
}

impl Dialog {
    fn title(&self) -> Msg {
        match self {
            Self::About(_) => msg!("about"),
            Self::AddToLesson => msg!("add-to-lesson"),
            Self::EarlierWork(_) => msg!("earlier-work"),
            Self::ExportPicture(_) => msg!("export-picture"),
            Self::Glossary { .. } => msg!("glossary"),
            Self::Import(_) => msg!("import-title"),
            Self::Settings { .. } => msg!("settings"),
            Self::Worksheet => msg!("make-worksheet"),
        }
    }

    /// The width for which its contents are laid out.
    fn width(&self) -> f32 {
        match self {
            Self::About(_) => 740.0,
            Self::AddToLesson | Self::EarlierWork(_) => 700.0,
            Self::ExportPicture(_) => 620.0,
            Self::Glossary { .. } => 760.0,
            Self::Import(_) => 560.0,
            Self::Settings { .. } => 600.0,
            Self::Worksheet => 720.0,
        }
    }
}

impl Dialogs {
    /// Shows the open dialog, if there is one. Steps are added to a lesson from `sandbox`.
    pub fn show(&mut self, ctx: &Context, cx: &mut Cx, sandbox: &SandboxScreen) {
        let Some(dialog) = &mut self.open else { return };
        let title = dialog.title();
        let width = dialog.width();
        let mut is_done = false;
        let contents = |ui: &mut Ui, cx: &mut Cx| match dialog {
            Dialog::About(shown) => about::show(ui, cx, shown),
            Dialog::AddToLesson => self.add_to_lesson.show(ui, cx, sandbox),
            Dialog::EarlierWork(list) => list.show(ui, cx),
            Dialog::ExportPicture(form) => form.show(ui, cx),
            Dialog::Glossary { term } => glossary::show(ui, cx, term),
            Dialog::Import(import) => is_done = import.show(ui, cx),
            Dialog::Settings { resetting } => settings::show(ui, cx, resetting),
            Dialog::Worksheet => self.worksheet.show(ui, cx),
        };
        let is_dismissed = widgets::modal(ctx, cx, &title, width, contents);
        if is_dismissed || is_done {
            self.open = None;
        }
    }
}
