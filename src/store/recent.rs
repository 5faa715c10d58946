//! The files and folders that the user opened or saved last.

use std::path::{self, Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Stored;

const MOST_FILES: usize = 8;

/// The list on the home page. A file in it may since have been moved or deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    format: u32,
    /// Newest first.
    pub files: Vec<RecentFile>,
}

/// One entry of the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecentFile {
    /// Absolute, since the next run may start in another folder.
    pub path: PathBuf,
    pub kind: RecentKind,
}

/// What was at the path when it was noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecentKind {
    Lesson,
    /// A folder of lessons.
    Folder,
    Sandbox,
}

impl Default for Recent {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            files: Vec::new(),
        }
    }
}

impl Stored for Recent {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "recent";
}

impl Recent {
    /// Puts `path` first, and drops the oldest if there are too many. A path that is not Unicode is
    /// ignored, since the list could then not be written at all.
    pub fn note(&mut self, path: PathBuf, kind: RecentKind) {
        let Some(path) = full_path(&path).filter(|path| path.to_str().is_some()) else {
            return;
        };
        self.files.retain(|file| file.path != path);
        self.files.insert(0, RecentFile { path, kind });
        self.files.truncate(MOST_FILES);
    }

    /// Takes `path` off the list.
    pub fn forget(&mut self, path: &Path) {
        let full = full_path(path);
        self.files
            .retain(|file| file.path != path && Some(&file.path) != full.as_ref());
    }
}

/// `path` from the root. The disk is asked only about `..`, whose meaning depends on links.
fn full_path(path: &Path) -> Option<PathBuf> {
    let absolute = path::absolute(path).ok()?;
    let goes_up = absolute
        .components()
        .any(|part| part == Component::ParentDir);
    if goes_up && let Ok(resolved) = absolute.canonicalize() {
        return Some(resolved);
    }
    Some(absolute)
}
