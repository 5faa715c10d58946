//! Reading and marking many files at once. One that cannot be used hides no other.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::marking::HandInMarker;
use super::{HandIn, MarkedStep, PupilName};
use crate::files::ron_reader::leading_name;
use crate::files::{self, FileKind};
use crate::text::{Msg, msg};
use crate::work::{Budget, Halt};

/// How deep, and through how many entries, a folder is searched. Someone will open a whole disk.
const DEEPEST_FOLDER: usize = 6;
const MOST_ENTRIES: usize = 50_000;

/// One pupil's file, marked.
pub struct MarkedHandIn {
    pub path: PathBuf,
    pub name: PupilName,
    pub steps: Vec<MarkedStep>,
    /// The homework's id.
    pub(super) homework: String,
    pub(super) title: String,
    pub(super) handed_in: u64,
    /// Of what it says, and so the same for any copy of it.
    pub(super) digest: u64,
}

/// A file or a folder that gave no results.
pub struct Refusal {
    pub path: PathBuf,
    /// It names the path.
    pub cause: Msg,
    /// What the file holds, if it is one of the program's.
    pub holds: Option<FileKind>,
}

/// All that some files and folders hold.
#[derive(Default)]
pub struct Batch {
    pub(super) hand_ins: Vec<MarkedHandIn>,
    pub(super) refusals: Vec<Refusal>,
}

impl Batch {
    /// Each question to the engine gets a budget from `fresh_budget`. It fails only if those are
    /// stopped.
    pub fn read(paths: &[PathBuf], fresh_budget: &dyn Fn() -> Budget) -> Result<Self, Halt> {
        let mut batch = Self::default();
        let mut marker = HandInMarker::new(fresh_budget);
        let check = fresh_budget().detached_check();
        for path in paths.iter().filter(|path| !is_resource_fork(path)) {
            let count_before = batch.count();
            for file in batch.files_at(path) {
                match read_file(&file, &mut marker) {
                    Ok(hand_in) => batch.hand_ins.push(hand_in),
                    // A text in a folder may be any note, or results that an editor has renamed.
                    Err(other) if file != *path && is_text(&file) && !other.holds_results() => {}
                    Err(refusal) => batch.refusals.push(refusal),
                }
                if check(0) == Err(Halt::Stopped) {
                    return Err(Halt::Stopped);
                }
            }
            if batch.count() == count_before {
                let cause = msg!("results-none-in-folder", path);
                batch.refusals.push(Refusal::of(path, cause));
            }
        }
        Ok(batch)
    }

    fn count(&self) -> usize {
        self.hand_ins.len() + self.refusals.len()
    }

    /// Whether any file was meant as results, even if it is damaged.
    pub fn has_results(&self) -> bool {
        !self.hand_ins.is_empty() || self.refusals.iter().any(Refusal::holds_results)
    }

    pub fn has_lessons(&self) -> bool {
        let mut refusals = self.refusals.iter();
        refusals.any(|refusal| refusal.holds == Some(FileKind::Lesson))
    }

    /// `path` itself, or the files in and under it that may hold results.
    fn files_at(&mut self, path: &Path) -> Vec<PathBuf> {
        if !path.is_dir() {
            return vec![path.into()];
        }
        let walk = WalkDir::new(path).max_depth(DEEPEST_FOLDER);
        let entries = walk.sort_by_file_name().into_iter();
        let mut found = Vec::new();
        for (count, entry) in entries.filter_entry(is_visible).enumerate() {
            if count == MOST_ENTRIES {
                let cause = msg!("results-folder-too-large", path, most = MOST_ENTRIES);
                self.refusals.push(Refusal::of(path, cause));
                break;
            }
            match entry {
                Ok(entry) if may_hold_results(entry.path()) => found.push(entry.into_path()),
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(path).to_owned();
                    let cause = files::io_cause(&error.into());
                    let cause = msg!("file-unreadable", path, cause);
                    self.refusals.push(Refusal::of(&path, cause));
                }
            }
        }
        found
    }
}

impl Refusal {
    fn of(path: &Path, cause: Msg) -> Self {
        Self {
            path: path.into(),
            cause,
            holds: None,
        }
    }

    fn holds_results(&self) -> bool {
        self.holds == Some(FileKind::Results)
    }

    /// For a `text` that could not be read as results, for the reason `fault`.
    fn of_text(path: &Path, text: &str, fault: Msg) -> Self {
        let kind = FileKind::of(text);
        // Whatever is nothing else counts as a lesson.
        if kind == FileKind::Lesson && leading_name(text) != "Lesson" {
            return Self::of(path, msg!("results-foreign", path));
        }
        let cause = match kind {
            FileKind::Results => msg!("results-unreadable", path, cause = fault),
            FileKind::Progress => msg!("results-is-progress", path),
            FileKind::Homework => msg!("results-is-homework", path),
            _ => msg!("results-other-kind", path, contents = kind.contents()),
        };
        Self {
            holds: Some(kind),
            ..Self::of(path, cause)
        }
    }
}

fn read_file(path: &Path, marker: &mut HandInMarker) -> Result<MarkedHandIn, Refusal> {
    let text = files::read_text(path, files::LARGEST_FILE);
    let text = text.map_err(|cause| Refusal::of(path, cause))?;
    let refuse = |fault| Refusal::of_text(path, &text, fault);
    let hand_in = HandIn::read(&text).map_err(refuse)?;
    let name = PupilName::new(&hand_in.name).map_err(refuse)?;
    let mut hasher = DefaultHasher::new();
    hand_in.hash(&mut hasher);
    Ok(MarkedHandIn {
        path: path.into(),
        name,
        steps: marker.mark(hand_in.rules, hand_in.steps),
        homework: hand_in.homework,
        title: hand_in.title,
        handed_in: hand_in.handed_in,
        digest: hasher.finish(),
    })
}

/// macOS puts one beside each file on a memory stick or in an archive.
fn is_resource_fork(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().starts_with("._")
}

/// Swap files and resource forks start with a dot, and the locks of office programs with "~$".
fn is_visible(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || name.starts_with("~$"))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case(wanted)
}

fn is_text(path: &Path) -> bool {
    has_extension(path, "txt")
}

fn may_hold_results(path: &Path) -> bool {
    (has_extension(path, "ron") || is_text(path)) && !path.is_dir()
}
