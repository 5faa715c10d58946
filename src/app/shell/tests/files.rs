//! The user's lessons and progress, as files.

use std::fs;

use super::driver::Driver;
use crate::app::command::ScreenId;
use crate::app::launch::Opening;
use crate::lesson::check_all;
use crate::text::{Lang, msg};
use crate::work::Budget;

fn lesson(id: &str, steps: &[(&str, &str)]) -> String {
    let steps: String = steps
        .iter()
        .map(|(id, text)| format!("Read(id: \"{id}\", text: \"{text}\"),\n"))
        .collect();
    format!("Lesson(format: 1, id: \"{id}\", title: \"Title {id}\", steps: [\n{steps}])")
}

#[test]
fn a_changed_file_reloads_at_the_same_step_and_a_broken_one_keeps_its_last_good_version() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("第一课.RON");
    fs::write(&path, lesson("a", &[("one", "First"), ("two", "Second")])).unwrap();
    let mut driver = Driver::new(Lang::En, Opening::Path(path.clone()));
    driver.press(&msg!("next"));
    fs::write(
        &path,
        lesson(
            "a",
            &[("new", "Inserted"), ("one", "First"), ("two", "Reworded")],
        ),
    )
    .unwrap();
    driver.wait_for(|driver| driver.texts().contains("Reworded"));
    fs::write(&path, "Lesson(format: 1, id: \"a\" title").unwrap();
    driver.wait_for(|driver| driver.shows(&msg!("showing-last-good")));
    let report = check_all(&[path], &Budget::brief)[0]
        .lines(Lang::En)
        .remove(0);
    assert!(driver.texts().contains("Reworded") && driver.texts().contains(&report));
}

#[test]
fn lessons_come_from_the_users_folder_and_from_a_dialog() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let (own, other) = (
        driver.app().cx.lessons_folder(),
        driver.home.path().join("other"),
    );
    for (folder, name, text) in [
        (&own, "a.ron", lesson("a", &[("x", "X")])),
        (&other, "b.ron", "Lesson(".into()),
        (&other, "c.ron", lesson("c", &[("x", "X")])),
    ] {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    driver.wait_for(|driver| driver.texts().contains("Title a"));
    driver.press(&msg!("open-folder"));
    driver.enter(&msg!("path"), other.to_str().unwrap());
    assert!(driver.texts().contains("b.ron:1:"));
    driver.press_named("Title c");
    assert_eq!(driver.app().screens.current, ScreenId::Lesson);
}

#[test]
fn progress_is_exported_reset_and_imported_and_damage_is_reported() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let (file, started) = (driver.home.path().join("out.ron"), |driver: &Driver| {
        driver.app().cx.progress.get().last.is_some()
    });
    driver.press(&msg!("begin", title = "Take 1 to 3"));
    driver.choose(&msg!("settings"), &msg!("export"));
    driver.enter(&msg!("path"), file.to_str().unwrap());
    driver.choose(&msg!("settings"), &msg!("reset"));
    driver.press(&msg!("reset-confirm"));
    assert!(!started(&driver));
    driver.press(&msg!("import"));
    driver.enter(&msg!("path"), file.to_str().unwrap());
    assert!(started(&driver));
    fs::write(driver.home.path().join("progress.ron"), "(format: 1, less").unwrap();
    assert!(
        Driver::at(driver.home.clone(), Some(Lang::En), Opening::Course)
            .texts()
            .contains("progress.kept-1.ron")
    );
}
