//! Files in the released formats, as `check` reads them.

use std::fs;
use std::path::Path;

use crate::harness::{Folder, assert_contains, assert_starts_with};

const LESSON: &str = "lesson-1.ron";

/// Each file that is no lesson, and what `check` says that it holds.
const OTHERS: [(&str, &str); 7] = [
    ("progress-1.ron", "a learner's progress"),
    ("rules-1.ron", "rule scripts"),
    ("sandbox-1.ron", "a saved sandbox"),
    ("settings-1.ron", "settings"),
    ("work-lesson-1.ron", "work that a window kept"),
    ("work-sandbox-1.ron", "work that a window kept"),
    ("work-tables-1.ron", "work that a window kept"),
];

fn folder_of_fixtures() -> Folder {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folder = Folder::empty();
    fs::copy(fixtures.join(LESSON), folder.path(LESSON)).unwrap();
    for (name, _) in OTHERS {
        fs::copy(fixtures.join(name), folder.path(name)).unwrap();
    }
    folder
}

#[test]
fn a_lesson_with_every_kind_of_step_is_sound() {
    let report = folder_of_fixtures().run(&["check", LESSON]).printed(0);
    assert_eq!(report, "ok every-step\n");
}

#[test]
fn any_other_file_is_told_from_a_lesson() {
    let folder = folder_of_fixtures();
    for (name, contents) in OTHERS {
        let report = folder.run(&["check", name]).printed(1);
        assert_eq!(report.lines().count(), 1, "{report}");
        assert_starts_with(&report, &format!("{name}:1:1: "));
        assert_contains(&report, &format!("holds {contents}, not a lesson"));
    }
}

#[test]
fn in_a_folder_the_other_files_are_passed_over() {
    let report = folder_of_fixtures().run(&["check", "."]).printed(0);
    assert_eq!(report, "ok every-step\n");
}
