//! Building a lesson in the editor.

use std::fs;

use egui::{Event, Key, Modifiers, vec2};

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::launch::Opening;
use crate::lesson::{Kind, Lesson, check_all, course};
use crate::text::{Lang, Msg, msg};
use crate::work::{Budget, Limits};

impl Driver {
    /// Replaces the text of a field that takes Enter as a line break.
    pub fn write(&mut self, field: &Msg, text: &str) {
        self.press(field);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn add_step(&mut self, kind: &Msg) {
        self.choose(&msg!("teach-add-step"), kind);
    }

    /// Saves the draft, and checks its file as the command does.
    fn saved_lesson(&mut self) -> Lesson {
        self.press(&msg!("save"));
        let path = self.draft().file.clone().unwrap().path;
        let report = check_all(&[path], &|| Budget::new(Limits::default())).remove(0);
        let lines = report.lines(Lang::En);
        (*report.lesson.unwrap_or_else(|| panic!("{lines:#?}"))).clone()
    }
}

pub fn new_wythoff_lesson(driver: &mut Driver) {
    driver.choose(&msg!("teach"), &msg!("draft-new"));
    driver.write(&msg!("form-title"), "Queens");
    driver.choose(&msg!("choose-game"), &msg!("game-wythoff"));
}

#[test]
fn a_lesson_is_built_mended_and_found_on_the_home_page() {
    for lang in Lang::ALL {
        let mut driver = Driver::new(lang, Opening::Course);
        new_wythoff_lesson(&mut driver);
        driver.add_step(&msg!("question-move"));
        driver.write(&msg!("form-position"), "wythoff 3 5");
        assert!(driver.shows(&msg!("finding-unwinnable")));
        driver.press(&msg!("present"));
        assert!(driver.app().screens.presenter.is_none());

        driver.write(&msg!("form-position"), "wythoff 4 6");
        driver.write(&msg!("form-text"), "Send her hme ");
        driver.harness.event(Event::Text("now".to_owned()));
        driver.add_step(&msg!("form-kind-label"));
        driver.add_step(&msg!("plot"));
        driver.press(&msg!("teach-step", n = 1));
        assert!(driver.shows_words("Send her hme now"));
        driver.write(&msg!("form-text"), "Send her home");

        let lesson = driver.saved_lesson();
        assert_eq!(lesson.steps[0].text.plain(lang), "Send her home");
        assert!(matches!(lesson.steps[2].kind, Kind::Plot(_)));
        driver.press(&msg!("course"));
        driver.wait_for(|driver| driver.shows_words("Queens"));
    }
}

#[test]
fn steps_are_dragged_hidden_and_deleted_and_all_of_it_is_undone() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    new_wythoff_lesson(&mut driver);
    for kind in [
        msg!("form-kind-read"),
        msg!("form-kind-predict"),
        msg!("plot"),
    ] {
        driver.add_step(&kind);
    }
    let kinds =
        |driver: &Driver| Vec::from_iter(driver.draft().steps().map(|step| step.name().to_owned()));
    let before = driver.draft().tree().clone();

    let [first, last] = [1, 3].map(|n| driver.centre(&msg!("teach-step", n)));
    driver.drag(last, first - vec2(0.0, 20.0));
    assert_eq!(kinds(&driver), ["Plot", "Read", "Predict"]);
    driver.choose(&msg!("teach-duplicate-step"), &msg!("teach-hide"));
    driver.choose(&msg!("teach-step", n = 3), &msg!("teach-delete"));
    assert_eq!(kinds(&driver), ["Plot", "Plot", "Predict"]);
    assert_eq!(driver.saved_lesson().steps.len(), 2);

    for _ in 0..4 {
        driver.shortcut(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(*driver.draft().tree(), before);
}

#[test]
fn a_copy_of_a_built_in_lesson_is_adapted_and_follows_its_file() {
    let original = &course()[0];
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let copy = msg!("teach-copy", title = original.title.plain(Lang::En));
    driver.choose(&msg!("teach"), &copy);
    driver.press(&msg!("teach-in-chinese"));
    driver.write(&msg!("form-heading"), "我的开局");
    let lesson = driver.saved_lesson();
    let title = lesson.steps[0].title.as_ref().unwrap();
    assert_eq!(title.say(Lang::Zh), "我的开局");
    assert_eq!(
        title.say(Lang::En),
        original.steps[0].title.as_ref().unwrap().say(Lang::En)
    );

    let path = driver.draft().file.clone().unwrap().path;
    fs::write(path, lesson.text.replace("我的开局", "改过的开局")).unwrap();
    driver.wait_for(|driver| driver.draft().tree().to_string().contains("改过的开局"));
}

#[test]
fn what_is_on_screen_is_added_to_the_lesson() {
    let mut driver = sandbox(Lang::En, "nim 1 2");
    for tab in [msg!("board"), msg!("plot"), msg!("game-graph-view")] {
        driver.press(&msg!("sandbox"));
        driver.press_tab(&tab);
        driver.choose(&msg!("file"), &msg!("add-to-lesson"));
    }
    driver.press(&msg!("tables"));
    driver.choose(&msg!("file"), &msg!("add-to-lesson"));
    let kinds = Vec::from_iter(driver.draft().steps().map(|step| step.name()));
    assert_eq!(kinds, ["Read", "Plot", "Graph", "Table"]);
    assert_eq!(driver.saved_lesson().steps.len(), 4);
}
