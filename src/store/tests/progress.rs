//! Progress outlasts a reset and the editing of a lesson.

use super::{finish, steps_done};
use crate::lesson::course;
use crate::store::{Progress, StoredFile, import};

#[test]
fn export_reset_and_import_bring_everything_back() {
    let home = tempfile::tempdir().unwrap();
    let mut stored_file = StoredFile::open(home.path());
    finish(&mut stored_file, "a");
    let copy = stored_file.reset().unwrap();
    assert_eq!(steps_done(home.path()), 0);

    finish(&mut stored_file, "b");
    let imported: Progress = import(&copy).unwrap();
    stored_file.change(move |progress| progress.merge(&imported));
    assert_eq!(steps_done(home.path()), 2);
}

#[test]
fn editing_a_lesson_keeps_the_steps_that_remain() {
    let mut lesson = (*course()[0]).clone();
    let mut progress = Progress::default();
    let visit = progress.visit(&lesson.id);
    for step in &lesson.steps[..3] {
        visit.done.insert(step.id.clone());
    }
    visit.at = lesson.steps[2].id.clone();

    lesson.steps.swap(0, 5);
    assert_eq!(progress.of_lesson(&lesson).done, 3);
    assert_eq!(progress.resume_at(&lesson), 2);

    lesson.steps.remove(2);
    assert_eq!(progress.of_lesson(&lesson).done, 2);
    assert_eq!(progress.resume_at(&lesson), 0);
}
