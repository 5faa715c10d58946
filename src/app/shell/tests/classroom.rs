//! Presenting, preparing and printing.

use std::fs;
use std::path::PathBuf;

use egui::Key;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::launch::Opening;
use crate::app::screens::Presenter;
use crate::lesson::course;
use crate::math::Outcome;
use crate::text::{Lang, msg};

/// No slide of the course has more to disclose than this.
const MOST_PRESSES: usize = 60;

impl Driver {
    fn presenter(&self) -> &Presenter {
        self.app().screens.presenter.as_ref().unwrap()
    }

    pub fn slide_index(&self) -> usize {
        self.presenter().talk.index()
    }

    pub fn is_talk_over(&self) -> bool {
        self.presenter().talk.is_at_end()
    }

    /// Presses on until the next slide comes, or the end.
    fn leave_slide(&mut self) {
        let index = self.slide_index();
        for _ in 0..MOST_PRESSES {
            self.key(Key::PageDown);
            if self.slide_index() != index || self.is_talk_over() {
                return;
            }
        }
    }

    /// Answers the file chooser with a file in the home folder, and waits until it is written.
    pub fn save_to(&mut self, name: &str) -> PathBuf {
        let path = self.home.path().join(name);
        self.enter(&msg!("path"), path.to_str().unwrap());
        self.wait_for(|_| path.exists());
        path
    }
}

#[test]
fn a_talk_that_was_left_by_accident_goes_on_where_it_was() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_lesson("class-nim");
    driver.key(Key::F5);
    driver.leave_slide();
    driver.key(Key::Escape);
    driver.key(Key::F5);
    assert_eq!(driver.slide_index(), 1);

    driver.key(Key::Escape);
    driver.harness.input_mut().time = Some(1e6);
    driver.key(Key::F5);
    assert_eq!(driver.slide_index(), 0);
}

#[test]
fn the_class_on_nim_is_given_with_a_clicker_and_leaves_progress_alone() {
    let lesson = course().iter().find(|lesson| lesson.id == "class-nim");
    let lesson = lesson.unwrap();
    for lang in Lang::ALL {
        let mut driver = Driver::new(lang, Opening::Course);
        driver.open_lesson(&lesson.id);
        let progress = driver.app().cx.progress.get().clone();
        assert!(driver.shows(&msg!("teachers-notes")));
        driver.key(Key::F5);
        for (index, step) in lesson.steps.iter().enumerate() {
            if driver.presenter().talk.skips(index) {
                continue;
            }
            assert_eq!(driver.slide_index(), index);
            assert!(driver.presenter().slide().disclosed().is_empty());
            let notes = step.notes.as_ref().unwrap().plain(lang);
            assert!(!driver.texts().contains(&notes));
            driver.leave_slide();
        }
        assert!(driver.shows(&msg!("talk-end")));
        driver.key(Key::Escape);
        assert!(driver.app().screens.presenter.is_none());
        assert_eq!(*driver.app().cx.progress.get(), progress);
    }
}

#[test]
fn a_what_if_comes_back_to_the_same_place() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.key(Key::F5);
    assert!(!driver.shows(&Outcome::N.verdict()));
    for key in [
        Key::ArrowLeft,
        Key::W,
        Key::ArrowDown,
        Key::PageDown,
        Key::PageDown,
    ] {
        driver.key(key);
    }
    assert_eq!(driver.position(), "nim 2 4 5");
    assert!(!driver.shows(&Outcome::N.verdict()));
    driver.key(Key::W);
    assert_eq!(driver.position(), "nim 3 4 5");
    assert!(driver.shows(&Outcome::N.verdict()));
    driver.key(Key::B);
    assert!(!driver.shows(&Outcome::N.verdict()));
    driver.key(Key::PageDown);
    driver.key(Key::Questionmark);
    assert!(driver.shows(&msg!("key-blank")));
    assert!(!driver.shows(&msg!("winning-count", n = 1)));
}

#[test]
fn named_teams_play_with_take_backs() {
    let mut driver = sandbox(Lang::En, "nim 1 2");
    driver.key(Key::F5);
    driver.choose(&msg!("players"), &msg!("two-teams"));
    driver.enter(&msg!("team", n = 2), "<Red> & $");
    driver.press(&msg!("close"));
    driver.press_named("Heap 2: take 2");
    driver.press_named("Heap 1: take 1");
    assert!(driver.texts().contains("<Red> & $ wins"));
    driver.key(Key::Backspace);
    assert_eq!(driver.position(), "nim 1 0");
}

#[test]
fn a_presented_plot_gives_two_cells_and_then_the_rest() {
    let mut driver = sandbox(Lang::En, "simple-nim 7");
    driver.choose(&msg!("plot"), &msg!("enlarge"));
    driver.key(Key::F5);
    for shown in [0, 1, 2, 24] {
        assert_eq!(driver.texts().matches(", blank").count(), 24 - shown);
        driver.key(Key::PageDown);
    }
}

#[test]
fn a_sandbox_is_saved_and_opened() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    let position = driver.position();
    driver.choose(&msg!("file"), &msg!("save-sandbox"));
    let path = driver.save_to("game.ron");
    let mut again = Driver::new(Lang::En, Opening::Path(path));
    assert_eq!(again.position(), position);
    again.press(&msg!("undo"));
    assert_eq!(again.position(), "nim 3 4 5");
}

#[test]
fn pictures_and_worksheets_are_written_from_the_window() {
    let mut driver = sandbox(Lang::Zh, "wythoff 9 7");
    driver.press(&msg!("plot"));
    for (subject, sign) in [(msg!("board"), "皇后"), (msg!("plot"), "当前局面")] {
        driver.choose(&msg!("file"), &msg!("export-picture"));
        driver.choose(&subject, &msg!("save"));
        let path = driver.save_to(&format!("{sign}.svg"));
        assert!(fs::read_to_string(path).unwrap().contains(sign));
    }
    driver.choose(&msg!("file"), &msg!("make-worksheet"));
    driver.press(&msg!("save"));
    driver.save_to("sheet.pdf");
    driver.wait_for(|driver| driver.home.path().join("sheet-key.pdf").exists());
}
