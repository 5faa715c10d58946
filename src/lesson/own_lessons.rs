//! The user's own lessons, which are checked in the background and again when their files change.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::library::lesson_files;
use super::{Lesson, Report, check_all};
use crate::files;
use crate::work::Job;

/// The time that the window gives to checking one file.
const CHECK_TIME: Duration = Duration::from_secs(20);

/// One of the user's lesson files.
pub struct OwnLesson {
    /// On the file as it is now.
    pub report: Report,
    /// It stays in use while the author's edits have faults.
    pub last_sound: Option<Arc<Lesson>>,
}

/// What tells a changed file from an unchanged one, without reading it.
#[derive(PartialEq)]
pub struct FileStamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    length: Option<u64>,
}

impl FileStamp {
    fn of(path: PathBuf) -> Self {
        let metadata = path.metadata().ok();
        Self {
            modified: metadata.as_ref().and_then(|data| data.modified().ok()),
            length: metadata.map(|data| data.len()),
            path,
        }
    }
}

/// The lessons in the user's folder, and in the files and folders that have been opened.
pub struct OwnLessons {
    /// The user's lessons folder, then whatever has been opened.
    roots: Vec<PathBuf>,
    pub entries: Vec<OwnLesson>,
    checking: Option<Job<Option<Vec<Report>>>>,
}

impl OwnLessons {
    pub fn new(folder: PathBuf) -> Self {
        let mut own_lessons = Self {
            roots: Vec::new(),
            entries: Vec::new(),
            checking: None,
        };
        own_lessons.add(folder);
        own_lessons
    }

    /// The path under which the same file is already listed, or else `path`.
    pub fn listed_path(&self, path: PathBuf) -> PathBuf {
        let is_same = |listed: &PathBuf| files::is_same_file(listed, &path);
        files_under(&self.roots).find(is_same).unwrap_or(path)
    }

    /// These change when a lesson under `roots` is edited, added or removed.
    pub fn stamps(roots: &[PathBuf]) -> Vec<FileStamp> {
        files_under(roots).map(FileStamp::of).collect()
    }

    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    /// Takes in a file or a folder.
    pub fn add(&mut self, root: PathBuf) {
        if !self.roots.contains(&root) {
            self.roots.push(root);
        }
        self.reload();
    }

    /// Checks everything again, in the background.
    pub fn reload(&mut self) {
        let roots = self.roots.clone();
        self.checking = Some(Job::spawn(move |budget| {
            Some(check_all(&roots, &|| budget.sibling_with_time(CHECK_TIME)))
        }));
    }

    pub fn is_loading(&self) -> bool {
        self.checking.is_some()
    }

    /// Takes in the reports if they are ready, and says whether they were.
    pub fn poll(&mut self) -> bool {
        let Some(reports) = Job::finish(&mut self.checking).flatten() else {
            return false;
        };
        let mut entries = Vec::new();
        for report in reports {
            // The lessons folder may be missing or empty, which is no fault.
            if report.path == self.roots[0] {
                continue;
            }
            let earlier = self.entry(&report.path);
            let earlier_sound = earlier.and_then(|entry| entry.last_sound.clone());
            let last_sound = report.lesson.clone().or(earlier_sound);
            entries.push(OwnLesson { report, last_sound });
        }
        self.entries = entries;
        true
    }

    pub fn entry(&self, path: &Path) -> Option<&OwnLesson> {
        self.entries.iter().find(|entry| entry.report.path == path)
    }
}

fn files_under(roots: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    roots
        .iter()
        .flat_map(|root| lesson_files(root).unwrap_or_default())
}
