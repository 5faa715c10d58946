//! Where lessons come from: the built-in course, and the files in a folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use walkdir::{DirEntry, WalkDir};

use super::Lesson;
use super::read::read;
use crate::files;
use crate::text::{Msg, msg};

static COURSE: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// How deep, and through how many entries, a folder is searched. Someone will open a whole disk.
const DEEPEST_FOLDER: usize = 4;
const MOST_ENTRIES: usize = 20_000;

/// The name and the text of each file of the course, in order.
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

/// `path` itself, or the RON files in and under it. A subfolder that cannot be read is passed over.
pub(super) fn lesson_files(path: &Path) -> Result<Vec<PathBuf>, Msg> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = WalkDir::new(path)
        .max_depth(DEEPEST_FOLDER)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_visible)
        .take(MOST_ENTRIES);
    let mut found = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if is_ron_file(entry.path()) => found.push(entry.into_path()),
            Err(error) if error.depth() == 0 => {
                let cause = files::io_cause(&error.into());
                return Err(msg!("file-unreadable", path, cause));
            }
            _ => {}
        }
    }
    // "2-nim" goes before "10-sums".
    found.sort_by_cached_key(|file| (file.parent().map(Path::to_owned), leading_number(file)));
    Ok(found)
}

/// Editors' swap files and macOS's "._" copies start with a dot, and lock files with a tilde.
fn is_visible(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !name.starts_with(['.', '~'])
}

fn is_ron_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("ron") && !path.is_dir()
}

/// The number with which the file's name starts.
fn leading_number(file: &Path) -> Option<u64> {
    let name = file.file_name()?.to_string_lossy();
    let digits: String = name.chars().take_while(char::is_ascii_digit).collect();
    digits.parse().ok()
}
