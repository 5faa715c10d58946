//! Homework in the window: set, done under several names, handed in, and looked through.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;

use super::driver::Driver;
use crate::app::command::{Command, ScreenId};
use crate::app::file_action::FileAction;
use crate::app::launch::Opening;
use crate::homework::Grade;
use crate::lesson::read_sound;
use crate::text::{Lang, Msg, msg};

pub(super) const RESULTS: &str = include_str!("../../../../tests/fixtures/results-1.ron");
const LESSON: &str = r#"Lesson(format: 5, id: "two", title: "Two heaps", steps: [
    Predict(id: "equal", text: "Who wins?", position: "nim 2 2", notes: "They copy."),
    Move(id: "level", text: "Win.", position: "nim 1 3"),
])"#;

/// Answers the file browser, which must be open.
pub(super) fn name_file(driver: &mut Driver, path: &Path) {
    driver.enter(&msg!("path"), &path.display().to_string());
}

pub(super) fn cell(name: &str, n: usize, grade: Grade) -> Msg {
    msg!("results-cell", name, n, grade = grade.words())
}

fn wait_for_screen(driver: &mut Driver, screen: ScreenId) {
    driver.wait_for(|driver| driver.app().screens.current == screen);
}

fn set_homework(driver: &mut Driver, folder: &Path) -> PathBuf {
    let lesson = Arc::new(read_sound(LESSON).unwrap());
    driver.command(Command::SetHomework(Some(lesson)));
    driver.press(&msg!("save"));
    let path = folder.join("set.ron");
    name_file(driver, &path);
    path
}

#[test]
fn three_pupils_share_a_window_and_the_teacher_finds_their_mistakes() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let homework = set_homework(&mut driver, folder.path());
    driver.drop_file(&homework);
    wait_for_screen(&mut driver, ScreenId::Homework);
    for name in ["Ada", "Bo", "李明"] {
        driver.enter(&msg!("homework-your-name"), name);
        assert!(!driver.shows(&msg!("teachers-notes")));
        driver.press(&msg!("predict-n"));
        driver.press(&msg!("next"));
        if name == "Bo" {
            assert!(driver.play_badly(None));
        }
        driver.press(&msg!("homework-to-hand-in"));
        assert_eq!(
            driver.shows(&msg!("homework-unanswered", n = 1)),
            name != "Bo"
        );
        driver.press(&msg!("homework-hand-in"));
        name_file(&mut driver, &folder.path().join(name));
        driver.press(&msg!("homework-next-pupil"));
    }
    assert!(driver.app().cx.progress.get().lessons.is_empty());

    driver.drop_file(folder.path());
    wait_for_screen(&mut driver, ScreenId::Results);
    let sheet = &driver.app().screens.results.book.sheets[0];
    assert_eq!(sheet.mistakes[0].rows.len(), 3);
    driver.press(&cell("Bo", 2, Grade::Wrong));
    assert!(driver.shows_words("The cross marks"));
    driver.key(Key::F5);
    assert!(driver.app().screens.presenter.is_some());
    assert_eq!(driver.position(), "nim 1 3");
    assert!(driver.shows_words("Somebody answered"));
}

#[test]
fn an_answer_is_still_there_after_the_window_has_closed() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let homework = set_homework(&mut driver, folder.path());
    for is_first_time in [true, false] {
        driver.drop_file(&homework);
        wait_for_screen(&mut driver, ScreenId::Homework);
        driver.enter(&msg!("homework-your-name"), "Ada");
        if is_first_time {
            driver.press(&msg!("predict-n"));
        }
        assert!(driver.shows(&msg!("answer-wrong")));
        driver = driver.restarted();
    }
}

#[test]
fn many_files_give_one_notice_and_a_damaged_one_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = Vec::new();
    for pupil in 0..30 {
        let path = folder.path().join(format!("{pupil}.ron"));
        fs::write(&path, RESULTS.replace("李明", &format!("Pupil {pupil}"))).unwrap();
        paths.push(path);
    }
    fs::write(&paths[0], "Results(format: 1,").unwrap();
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.command(Command::OpenSeveral(paths, FileAction::Open));
    wait_for_screen(&mut driver, ScreenId::Results);
    assert!(driver.shows(&msg!("results-tab-pupils", n = 29)));
    driver.press(&msg!("results-tab-refusals", n = 1));
    assert!(driver.shows_words("0.ron"));

    driver.press(&msg!("results-export"));
    let csv = folder.path().join("marks.csv");
    name_file(&mut driver, &csv);
    assert_eq!(
        fs::read_to_string(csv).unwrap().lines().count(),
        1 + 29 * 10
    );
    driver.press(&msg!("results-clear"));
    assert!(driver.shows(&msg!("results-invitation")));
}
