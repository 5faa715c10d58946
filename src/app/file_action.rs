//! What a file is wanted for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::export::{PictureFormat, Worksheet};
use crate::figure::Figure;
use crate::files;
use crate::homework::{HandIn, Homework};
use crate::text::{Msg, msg};

/// What to do with a file once it has been chosen. An export carries what it will write.
#[derive(Clone)]
pub enum FileAction {
    Open,
    OpenFolder,
    /// Opens a lesson in the editor.
    OpenDraft,
    /// Saves the sandbox.
    SaveGame,
    /// Saves the lesson that is being edited.
    SaveDraft,
    Picture(Figure, PictureFormat),
    Worksheet(Box<Worksheet>),
    Csv(String),
    ExportProgress,
    ImportProgress,
    SaveHomework(Arc<Homework>),
    HandIn(Arc<HandIn>),
    /// Takes each file for results, and lists any that is not.
    OpenResults,
    OpenResultsFolder,
    ResultsCsv(String),
}

impl FileAction {
    /// The title of the window in which the file is chosen.
    pub fn title(&self) -> Msg {
        match self {
            Self::Open | Self::OpenDraft => msg!("open-file"),
            Self::OpenFolder | Self::OpenResultsFolder => msg!("open-folder"),
            Self::OpenResults => msg!("results-open-files"),
            Self::HandIn(_) => msg!("homework-hand-in"),
            Self::SaveGame
            | Self::SaveDraft
            | Self::Picture(..)
            | Self::Worksheet(_)
            | Self::SaveHomework(_)
            | Self::ResultsCsv(_)
            | Self::Csv(_) => msg!("save-as"),
            Self::ExportProgress => msg!("export-progress"),
            Self::ImportProgress => msg!("import-progress"),
        }
    }

    pub fn wants_folder(&self) -> bool {
        matches!(self, Self::OpenFolder | Self::OpenResultsFolder)
    }

    /// Whether several files may be chosen at once.
    pub fn takes_several(&self) -> bool {
        matches!(self, Self::Open | Self::OpenResults)
    }

    pub fn wants_results(&self) -> bool {
        matches!(self, Self::OpenResults | Self::OpenResultsFolder)
    }

    /// The extension of the file's name, without its dot.
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Picture(_, format) => format.extension(),
            Self::Worksheet(_) => "pdf",
            Self::Csv(_) | Self::ResultsCsv(_) => "csv",
            _ => "ron",
        }
    }

    /// The name to suggest, if a file is to be written.
    pub fn suggested_name(&self) -> Option<String> {
        let stem: &str = match self {
            Self::SaveGame => "sandbox",
            Self::SaveDraft => "lesson",
            Self::Picture(..) => "figure",
            Self::Worksheet(_) => "worksheet",
            Self::Csv(_) => "table",
            Self::ExportProgress => "lastmove-progress",
            Self::SaveHomework(homework) => &homework.file_stem(),
            Self::HandIn(answers) => &answers.file_stem(),
            Self::ResultsCsv(_) => "results",
            Self::OpenResults | Self::OpenResultsFolder => return None,
            Self::Open | Self::OpenFolder | Self::OpenDraft | Self::ImportProgress => return None,
        };
        Some(format!("{stem}.{}", self.extension()))
    }

    pub fn writes(&self) -> bool {
        self.suggested_name().is_some()
    }

    /// Whether `path` has an extension that suits it.
    pub fn accepts_extension(&self, path: &Path) -> bool {
        match self {
            // A picture takes the format that its extension names.
            Self::Picture(..) => PictureFormat::of(path).is_ok(),
            _ => path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case(self.extension())),
        }
    }

    /// `path`, with the extension if a file is to be written and lacks it. The extension is added
    /// to, and never put in place of, what follows a dot, as in "Lesson 3.2".
    pub fn completed_path(&self, path: PathBuf) -> PathBuf {
        if self.writes() && !self.accepts_extension(&path) {
            path.with_added_extension(self.extension())
        } else {
            path
        }
    }

    /// The files that it would replace if it were given `path`.
    pub fn replaced_files(&self, path: &Path) -> Vec<PathBuf> {
        if !self.writes() {
            return Vec::new();
        }
        let mut written = vec![path.to_owned()];
        if matches!(self, Self::Worksheet(_)) {
            written.push(Worksheet::key_path(path));
        }
        written.retain(|file| file.exists());
        written
    }

    /// A name like `path` under which it replaces nothing.
    pub fn unused_path(&self, path: &Path) -> PathBuf {
        files::numbered(path)
            .find(|name| self.replaced_files(name).is_empty())
            .unwrap_or_default()
    }
}
