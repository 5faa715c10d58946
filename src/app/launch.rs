//! What the window is opened with.

use std::path::PathBuf;
use std::rc::Rc;

use super::dialogs::file_chooser::{SystemDialog, ask_system};
use crate::rules::Position;
use crate::text::Lang;

/// What the window shows first.
#[derive(Clone)]
pub enum Opening {
    Course,
    /// A file of any kind that the program reads, or a folder of lessons.
    Path(PathBuf),
    Sandbox(Position),
}

/// All that the window needs from outside.
#[derive(Clone)]
pub struct Launch {
    pub opening: Opening,
    /// Overrides the stored language for this run.
    pub lang: Option<Lang>,
    /// The folder of the user's progress, settings, rules and work.
    pub home: PathBuf,
    pub(super) system_dialog: SystemDialog,
}

impl Launch {
    pub fn new(opening: Opening, lang: Option<Lang>, home: PathBuf) -> Self {
        Self {
            opening,
            lang,
            home,
            system_dialog: Rc::new(ask_system),
        }
    }
}
