//! The home page: the path of lessons, and the recent files.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use crate::app::command::{Command, ScreenId};
use crate::app::launch::Opening;
use crate::games::parse;
use crate::store::RecentKind;
use crate::text::{Lang, Msg, msg};

const LESSON: &str = r#"Lesson(format: 1, id: "own", title: "Mine",
    steps: [Read(id: "a", text: "Copy every move.")])"#;

fn home_page() -> Driver {
    Driver::new(Lang::En, Opening::Course)
}

/// How often `words` are painted in the frame last drawn.
fn times_painted(driver: &Driver, words: &Msg) -> usize {
    let words = driver.say(words);
    let shapes = driver.harness.output().shapes.iter();
    shapes
        .filter(
            |clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == words),
        )
        .count()
}

fn drop_text(driver: &mut Driver, name: &str, text: &str) -> PathBuf {
    let path = driver.home.path().join(name);
    fs::write(&path, text).unwrap();
    driver.drop_file(&path);
    path
}

fn recent_kinds(driver: &Driver) -> Vec<RecentKind> {
    let files = &driver.app().cx.recent.get().files;
    files.iter().map(|file| file.kind).collect()
}

#[test]
fn a_station_says_what_it_needs() {
    let driver = home_page();
    let station = driver.harness.get_by_label("7. Misère play");
    let description = station.accesskit_node().description().unwrap();
    assert!(description.contains("Needs 4. The Bash game, 6. Nim"));
    assert_eq!(times_painted(&driver, &msg!("home-next")), 1);
}

#[test]
fn pointing_at_a_station_lights_up_what_it_needs() {
    let mut driver = home_page();
    assert_eq!(times_painted(&driver, &msg!("home-needed")), 0);
    driver.hover(&Msg::Raw("4. The Bash game".into()));
    assert_eq!(times_painted(&driver, &msg!("home-needed")), 2);
}

#[test]
fn so_does_the_keyboard() {
    let mut driver = home_page();
    driver.harness.get_by_label("4. The Bash game").focus();
    driver.settle();
    assert_eq!(times_painted(&driver, &msg!("home-needed")), 2);
}

#[test]
fn a_saved_sandbox_is_opened_again_after_a_restart() {
    let mut driver = home_page();
    driver.command(Command::Explore(parse("kayles 7").unwrap()));
    driver.shortcut(Modifiers::COMMAND, Key::S);
    driver.save_to("pins.ron");
    driver.command(Command::Explore(parse("nim 1 2").unwrap()));

    let mut driver = driver.restarted();
    driver.press(&msg!("recent-open", name = "pins.ron"));
    assert_eq!(driver.app().screens.current, ScreenId::Sandbox);
    assert_eq!(driver.position(), "kayles 7");
}

#[test]
fn only_what_has_opened_is_noted() {
    let mut driver = home_page();
    drop_text(&mut driver, "broken.ron", "Lesson(");
    drop_text(&mut driver, "damaged.ron", "Sandbox(");
    assert!(recent_kinds(&driver).is_empty());

    drop_text(&mut driver, "mine.ron", LESSON);
    let folder = tempfile::tempdir().unwrap();
    driver.drop_file(folder.path());
    let expected = [RecentKind::Folder, RecentKind::Lesson];
    assert_eq!(recent_kinds(&driver), expected);
}

#[test]
fn a_file_that_has_gone_is_said_to_be_so_and_can_be_forgotten() {
    let mut driver = home_page();
    let path = drop_text(&mut driver, "mine.ron", LESSON);
    let mut driver = driver.restarted();
    fs::remove_file(path).unwrap();

    let gone = msg!("recent-gone", name = "mine.ron");
    driver.press(&msg!("recent-open", name = "mine.ron"));
    assert!(driver.shows(&gone));
    driver.press(&msg!("recent-forget-gone"));
    assert!(!driver.shows(&gone));
    assert!(recent_kinds(&driver.another()).is_empty());
}

#[test]
fn the_list_of_recent_files_is_not_taken_for_a_lesson() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/recent-1.ron");
    let driver = Driver::new(Lang::En, Opening::Path(path));
    assert!(driver.shows(&msg!("contents-recent")));
    assert!(driver.app().screens.home.own_lessons.entries.is_empty());
}
