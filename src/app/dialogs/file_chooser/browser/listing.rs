//! Reading what a folder holds. A folder can be huge or on a slow drive, so this is done in a job.

use std::path::{Path, PathBuf};

use crate::app::file_action::FileAction;
use crate::files;
use crate::text::{Msg, msg};
use crate::work::Budget;

/// A file or a folder that the browser lists.
pub struct FolderEntry {
    /// As it is shown. Only `path` is exact where a name is not Unicode.
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl FolderEntry {
    fn is_listed_for(&self, action: &FileAction) -> bool {
        let is_hidden = self.name.starts_with('.');
        if is_hidden {
            return false;
        }
        self.is_folder || (!action.wants_folder() && action.accepts_extension(&self.path))
    }
}

/// Folders first, then the files that `action` can use, each in the order of their names.
pub fn list_folder(
    folder: &Path,
    action: &FileAction,
    budget: &Budget,
) -> Result<Vec<FolderEntry>, Msg> {
    let contents = folder.read_dir().map_err(|error| {
        let cause = files::io_cause(&error);
        msg!("file-unreadable", path = folder, cause)
    })?;
    let mut entries = Vec::new();
    for found in contents.flatten() {
        budget.spend(1).map_err(|halt| halt.cause())?;
        let path = found.path();
        let entry = FolderEntry {
            name: found.file_name().to_string_lossy().into_owned(),
            is_folder: path.is_dir(),
            path,
        };
        if entry.is_listed_for(action) {
            entries.push(entry);
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}
