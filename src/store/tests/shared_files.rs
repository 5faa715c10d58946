//! A stored file survives a second window, damage and a disk that refuses.

use std::path::Path;
use std::{fs, thread};

use super::{finish, notices, steps_done};
use crate::store::{Progress, Rulebook, StoredFile};

#[test]
fn two_windows_keep_each_others_progress() {
    fn finish_steps(folder: &Path, window: &str) {
        let mut stored_file = StoredFile::open(folder);
        for step in 0..15 {
            finish(&mut stored_file, format!("{window}-{step}"));
        }
        stored_file.refresh();
    }
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    thread::scope(|scope| {
        scope.spawn(|| finish_steps(folder, "first"));
        scope.spawn(|| finish_steps(folder, "second"));
    });
    assert_eq!(steps_done(folder), 30);
}

#[test]
fn a_damaged_or_later_file_is_kept_aside_untouched() {
    let home = tempfile::tempdir().unwrap();
    let cases: [(&[u8], &str); 3] = [
        (b"(format: 1, lessons: {\"ni", "kept"),
        (b"(format: 9, novel: 1)", "later version"),
        (b"\0\0\0\x01", "damaged"),
    ];
    for (number, (bytes, told)) in (1..).zip(cases) {
        fs::write(home.path().join("progress.ron"), bytes).unwrap();
        let mut stored_file = StoredFile::<Progress>::open(home.path());
        assert!(notices(&mut stored_file).contains(told));
        finish(&mut stored_file, "a");
        let aside = home.path().join(format!("progress.kept-{number}.ron"));
        assert_eq!(fs::read(aside).unwrap(), bytes);
        assert_eq!(steps_done(home.path()), 1);
    }
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_caught_up_with() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut stored_file = StoredFile::open(&folder);
    finish(&mut stored_file, "a");
    assert!(notices(&mut stored_file).contains("Cannot write"));

    finish(&mut stored_file, "b");
    assert!(stored_file.get().is_done("nim", "a"));
    assert_eq!(notices(&mut stored_file), "");

    fs::remove_file(&folder).unwrap();
    finish(&mut stored_file, "c");
    assert_eq!(steps_done(&folder), 3);
}

#[test]
fn a_file_whose_encoding_was_guessed_is_kept_before_it_is_rewritten() {
    let stray_byte = ["两堆石子".as_bytes(), b"\xe8 "].concat();
    let cases: [(&[u8], &str); 2] = [(b"mis\xe8re", "was not UTF-8"), (&stray_byte, "damaged")];
    for (script, told) in cases {
        let home = tempfile::tempdir().unwrap();
        let bytes = [b"(format: 1, rules: {\"a\": \"// ", script, b"\"})"].concat();
        fs::write(home.path().join("rules.ron"), &bytes).unwrap();
        let mut stored_file = StoredFile::<Rulebook>::open(home.path());
        stored_file.store_rule(None, "new".into());

        let said = notices(&mut stored_file);
        assert!(said.contains(told), "{said}");
        let original = fs::read(home.path().join("rules.kept-1.ron")).unwrap();
        assert_eq!(original, bytes);
    }
}
