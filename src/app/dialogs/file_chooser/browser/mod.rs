//! A file browser for systems that have no dialog. It is our own because egui-file-dialog 0.15 and
//! egui_file 0.29 need an older egui.
//!
//! This file holds its state and decides what a name means; `view` draws it.

mod listing;
mod row;
mod view;

use std::path::{Path, PathBuf};
use std::{env, mem};

use crate::app::file_action::FileAction;
use crate::text::{Msg, msg};
use crate::work::Job;
use listing::{FolderEntry, list_folder};

/// One folder's entries, and the name that the user has typed or picked.
pub struct Browser {
    folder: PathBuf,
    listing: Job<Result<Vec<FolderEntry>, Msg>>,
    /// A name in the folder, or a whole path.
    name: String,
    /// The entry that the arrows or the pointer have put in `name`.
    selected: Option<usize>,
    /// Why the name that was last confirmed will not do.
    refusal: Option<Msg>,
    /// Whether the name is yet to take the keyboard, with its text selected.
    wants_focus: bool,
}

impl Browser {
    /// Starts to list what `action` can use in `folder`.
    pub fn new(action: &FileAction, folder: PathBuf) -> Self {
        let listing = {
            let folder = folder.clone();
            let action = action.clone();
            Job::spawn(move |budget| list_folder(&folder, &action, budget))
        };
        Self {
            folder,
            listing,
            name: action.suggested_name().unwrap_or_default(),
            selected: None,
            refusal: None,
            wants_focus: true,
        }
    }

    /// Empty while the folder is being read, and if it cannot be.
    fn entries(&self) -> &[FolderEntry] {
        match self.listing.result() {
            Some(Ok(entries)) => entries.as_slice(),
            Some(Err(_)) | None => &[],
        }
    }

    /// Goes to `folder`. The name for a new file goes along.
    fn enter(&mut self, action: &FileAction, folder: PathBuf) {
        let keeps_name = action.writes() && !self.named_path().is_dir();
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let mut entered = Self::new(action, folder);
        if keeps_name {
            entered.name = mem::take(&mut self.name);
        }
        *self = entered;
    }

    /// Does nothing if there is no such entry.
    fn select(&mut self, index: usize) {
        if let Some(entry) = self.entries().get(index) {
            self.name = entry.name.clone();
            self.selected = Some(index);
            self.refusal = None;
            self.wants_focus = true;
        }
    }

    /// The path of the selected entry, or else the one that the typed name stands for.
    fn named_path(&self) -> PathBuf {
        if let Some(index) = self.selected
            && let Some(entry) = self.entries().get(index)
        {
            return entry.path.clone();
        }
        // Windows puts quotes around a path that it copies.
        let typed = Path::new(self.name.trim().trim_matches('"'));
        if let Ok(within_home) = typed.strip_prefix("~")
            && let Some(home) = env::home_dir()
        {
            return home.join(within_home);
        }
        if typed == Path::new("..") {
            return self.folder.parent().unwrap_or(&self.folder).to_owned();
        }
        self.folder.join(typed)
    }

    /// The named path, if it will do. A folder is entered instead, where a file is wanted.
    fn confirm(&mut self, action: &FileAction) -> Option<PathBuf> {
        let path = self.named_path();
        self.wants_focus = true;
        if path.is_dir() {
            if action.wants_folder() {
                return Some(path);
            }
            self.enter(action, path);
            return None;
        }
        let file = usable_file(action, &path);
        if file.is_none() {
            self.refusal = Some(refusal(action, &path));
        }
        file
    }
}

/// The file that `action` can use, given a `path` that is no folder. The name of a file that exists
/// may be typed without its ending.
fn usable_file(action: &FileAction, path: &Path) -> Option<PathBuf> {
    if action.wants_folder() {
        return None;
    }
    let can_create = action.writes() && path.parent().is_some_and(Path::is_dir);
    if can_create || path.exists() {
        return Some(path.to_owned());
    }
    let with_ending = path.with_added_extension(action.extension());
    with_ending.exists().then_some(with_ending)
}

/// Says what is missing: the folder of a file that is to be written, or else `path` itself.
fn refusal(action: &FileAction, path: &Path) -> Msg {
    let missing = if action.writes() {
        path.parent().unwrap_or(path)
    } else {
        path
    };
    msg!("browse-missing", path = missing)
}
