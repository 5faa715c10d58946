//! The user's lessons and progress, as files.

use std::fs;
use std::path::Path;

use super::driver::Driver;
use crate::app::command::ScreenId;
use crate::app::launch::Opening;
use crate::lesson::check_all;
use crate::text::{Lang, msg};
use crate::work::Budget;

/// The source of a lesson whose steps are only read. Each is given as its id and its text.
fn lesson(id: &str, steps: &[(&str, &str)]) -> String {
    let steps: String = steps
        .iter()
        .map(|(id, text)| format!("Read(id: \"{id}\", text: \"{text}\"),\n"))
        .collect();
    format!("Lesson(format: 1, id: \"{id}\", title: \"Title {id}\", steps: [\n{steps}])")
}

/// Writes a file, and makes its folder if need be.
fn write_in(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

fn has_started_the_course(driver: &Driver) -> bool {
    driver.app().cx.progress.get().last.is_some()
}

#[test]
fn a_changed_file_reloads_at_the_same_step_and_a_broken_one_keeps_its_last_good_version() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("第一课.RON");
    fs::write(&path, lesson("a", &[("one", "First"), ("two", "Second")])).unwrap();
    let mut driver = Driver::new(Lang::En, Opening::Path(path.clone()));
    driver.press(&msg!("next"));

    let changed_steps = [("new", "Inserted"), ("one", "First"), ("two", "Reworded")];
    fs::write(&path, lesson("a", &changed_steps)).unwrap();
    driver.wait_for(|driver| driver.shows_words("Reworded"));

    fs::write(&path, "Lesson(format: 1, id: \"a\" title").unwrap();
    driver.wait_for(|driver| driver.shows(&msg!("showing-last-good")));
    let reports = check_all(&[path], &Budget::brief);
    let fault = reports[0].lines(Lang::En).remove(0);
    assert!(driver.shows_words("Reworded"));
    assert!(driver.shows_words(&fault));
}

#[test]
fn lessons_come_from_the_users_folder_and_from_a_dialog() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let own_folder = driver.app().cx.lessons_folder();
    let other_folder = driver.home.path().join("other");
    write_in(&own_folder, "a.ron", &lesson("a", &[("x", "X")]));
    write_in(&other_folder, "b.ron", "Lesson(");
    write_in(&other_folder, "c.ron", &lesson("c", &[("x", "X")]));
    driver.wait_for(|driver| driver.shows_words("Title a"));

    driver.press(&msg!("open-folder"));
    driver.enter(&msg!("path"), other_folder.to_str().unwrap());
    assert!(driver.shows_words("b.ron:1:"));
    driver.press_named("Title c");
    assert_eq!(driver.app().screens.current, ScreenId::Lesson);
}

#[test]
fn progress_is_exported_reset_and_imported_and_damage_is_reported() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let file = driver.home.path().join("out.ron");
    driver.press(&msg!("begin", title = "Take 1 to 3"));
    driver.choose(&msg!("settings"), &msg!("export"));
    driver.enter(&msg!("path"), file.to_str().unwrap());

    driver.choose(&msg!("settings"), &msg!("reset"));
    driver.press(&msg!("reset-confirm"));
    assert!(!has_started_the_course(&driver));

    driver.press(&msg!("import"));
    driver.enter(&msg!("path"), file.to_str().unwrap());
    assert!(has_started_the_course(&driver));

    fs::write(driver.home.path().join("progress.ron"), "(format: 1, less").unwrap();
    assert!(driver.another().shows_words("progress.kept-1.ron"));
}
