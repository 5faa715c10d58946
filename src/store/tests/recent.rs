//! The list of recent files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{fixture, notices};
use crate::store::{Recent, RecentFile, RecentKind, StoredFile, import};

#[test]
fn a_list_of_format_1_opens_whole() {
    let recent: Recent = import(&fixture("recent-1.ron")).unwrap();
    let kinds: Vec<_> = recent.files.iter().map(|file| file.kind).collect();
    let expected = [RecentKind::Lesson, RecentKind::Folder, RecentKind::Sandbox];
    assert_eq!(kinds, expected);
    assert_eq!(recent.files[0].path, Path::new("/lessons/第一课.ron"));
}

#[test]
fn the_newest_eight_are_kept_between_runs() {
    let home = tempfile::tempdir().unwrap();
    let path_of = |number: u32| home.path().join(format!("{number}.ron"));
    let mut stored_file = StoredFile::<Recent>::open(home.path());
    for number in (0..10).chain([5]) {
        let path = path_of(number);
        stored_file.change(move |recent| recent.note(path.clone(), RecentKind::Lesson));
    }
    assert_eq!(notices(&mut stored_file), "");

    let reopened = StoredFile::<Recent>::open(home.path());
    let files = &reopened.get().files;
    let paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
    assert_eq!(paths, [5, 9, 8, 7, 6, 4, 3, 2].map(path_of));
}

#[test]
fn a_relative_path_is_noted_and_forgotten_as_the_absolute_one() {
    let path = env::current_dir().unwrap().join("a.ron");
    let mut recent = Recent::default();
    recent.note(path.clone(), RecentKind::Lesson);
    recent.note("./a.ron".into(), RecentKind::Sandbox);
    recent.note(PathBuf::new(), RecentKind::Folder);
    let kind = RecentKind::Sandbox;
    assert_eq!(recent.files, [RecentFile { path, kind }]);

    recent.forget(Path::new("a.ron"));
    assert!(recent.files.is_empty());
}

#[test]
fn a_path_that_goes_up_a_folder_is_no_second_entry() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().canonicalize().unwrap();
    fs::create_dir(folder.join("inner")).unwrap();
    let mut recent = Recent::default();
    recent.note(folder.clone(), RecentKind::Folder);
    recent.note(folder.join("inner").join(".."), RecentKind::Folder);
    assert_eq!(recent.files.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_is_ignored() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let mut recent = Recent::default();
    recent.note(OsStr::from_bytes(b"/\xff.ron").into(), RecentKind::Lesson);
    assert!(recent.files.is_empty());
}
