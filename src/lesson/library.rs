//! Where lessons come from: the built-in course, and files that are watched while the window is open.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use include_dir::{Dir, include_dir};

use super::read::read;
use super::{Lesson, Report, check_all};
use crate::files;
use crate::text::{Msg, msg};
use crate::work::Job;

static COURSE: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
/// The time that the window gives to checking one file.
const CHECK_TIME: Duration = Duration::from_secs(20);

pub(super) fn built_in() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let mut files: Vec<_> = COURSE
        .files()
        .filter_map(|file| Some((file.path(), file.contents_utf8()?)))
        .collect();
    files.sort();
    files.into_iter()
}

/// The course's lessons, in order. The tests check them, so launching does not.
pub fn course() -> &'static [Arc<Lesson>] {
    static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        built_in()
            .filter_map(|(_, text)| read(text).lesson.map(Arc::new))
            .collect()
    });
    &LESSONS
}

/// `path` itself, or the RON files in and under it.
pub(super) fn lesson_files(path: &Path) -> Result<Vec<PathBuf>, Msg> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    // Editors' swap files and macOS's "._" copies start with a dot.
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~'])
    };
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(path)
        .max_depth(4)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible)
        .take(20_000)
    {
        match entry {
            Ok(entry)
                if entry
                    .path()
                    .extension()
                    .is_some_and(|end| end.eq_ignore_ascii_case("ron"))
                    && !entry.path().is_dir() =>
            {
                found.push(entry.into_path())
            }
            Err(error) if error.depth() == 0 => {
                return Err(msg!(
                    "file-unreadable",
                    path,
                    cause = files::io_cause(&error.into())
                ));
            }
            _ => {}
        }
    }
    // "2-nim" goes before "10-sums".
    found.sort_by_cached_key(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        (
            file.parent().map(Path::to_owned),
            name.split(|c: char| !c.is_ascii_digit())
                .next()
                .and_then(|digits| digits.parse::<u64>().ok()),
        )
    });
    Ok(found)
}

/// What tells a changed file from an unchanged one.
pub type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

pub struct Entry {
    pub report: Report,
    /// The last version that was sound.
    pub good: Option<Arc<Lesson>>,
}

/// The user's own lessons.
pub struct OwnLessons {
    /// The user's lessons folder, then whatever has been opened.
    roots: Vec<PathBuf>,
    pub entries: Vec<Entry>,
    job: Option<Job<Option<Vec<Report>>>>,
}

impl OwnLessons {
    pub fn new(folder: PathBuf) -> Self {
        let mut own_lessons = Self {
            roots: Vec::new(),
            entries: Vec::new(),
            job: None,
        };
        own_lessons.add(folder);
        own_lessons
    }

    /// The name under which the file is already on the shelf, if it is.
    pub fn own_name(&self, path: PathBuf) -> PathBuf {
        let same = |known: &&PathBuf| {
            known
                .canonicalize()
                .is_ok_and(|known| path.canonicalize().is_ok_and(|path| path == known))
        };
        Self::stamps(&self.roots)
            .iter()
            .map(|(file, _)| file)
            .find(same)
            .cloned()
            .unwrap_or_else(|| path.clone())
    }
    pub fn stamps(roots: &[PathBuf]) -> Stamps {
        let stamp = |file: &Path| {
            file.metadata()
                .ok()
                .and_then(|data| Some((data.modified().ok()?, data.len())))
        };
        roots
            .iter()
            .flat_map(|root| lesson_files(root).unwrap_or_default())
            .map(|file| (file.clone(), stamp(&file)))
            .collect()
    }

    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    pub fn add(&mut self, root: PathBuf) {
        if !self.roots.contains(&root) {
            self.roots.push(root);
        }
        self.reload();
    }

    /// Checks everything again, in the background.
    pub fn reload(&mut self) {
        let roots = self.roots.clone();
        self.job = Some(Job::spawn(move |budget| {
            Some(check_all(&roots, &|| budget.sibling_with_time(CHECK_TIME)))
        }));
    }

    pub fn is_loading(&self) -> bool {
        self.job.is_some()
    }

    /// Takes in the reports if they are ready, and says whether they were.
    pub fn poll(&mut self) -> bool {
        let Some(reports) = Job::finish(&mut self.job).flatten() else {
            return false;
        };
        let entry = |report: &Report| {
            let earlier = self
                .entry(&report.path)
                .and_then(|entry| entry.good.clone());
            Entry {
                good: report.lesson.clone().or(earlier),
                report: report.clone(),
            }
        };
        // The lessons folder need not exist.
        self.entries = reports
            .iter()
            .filter(|report| report.path != self.roots[0])
            .map(entry)
            .collect();
        true
    }

    pub fn entry(&self, path: &Path) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.report.path == path)
    }
}
