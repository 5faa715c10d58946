//! However a window ends, its work is there at the next start, and no file is overwritten unasked.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};

use super::drawings::redraw_graph;
use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::ScreenId;
use crate::app::file_action::FileAction;
use crate::app::launch::Opening;
use crate::games::parse;
use crate::store::{WorkKind, work_files};
use crate::text::{Lang, msg};

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Adds the sandbox's position to the draft, which opens the editor.
fn add_step(driver: &mut Driver) {
    driver.choose(&msg!("file"), &msg!("add-to-lesson"));
}

/// Takes up the earlier work whose name starts so. Work is written on another thread, so the list
/// is opened afresh until it is there.
fn resume_earlier(driver: &mut Driver, start: &str) {
    driver.wait_for(|driver| {
        driver.key(Key::Escape);
        driver.choose(&msg!("file"), &msg!("earlier-work"));
        driver.shows_words(start)
    });
    driver.press_starting(start);
}

#[test]
fn a_game_and_an_unsaved_lesson_both_come_back() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    driver.press(&msg!("level-verdict"));
    add_step(&mut driver);
    let game = driver.app().screens.sandbox.to_saved_game();
    let lesson = driver.draft().tree().to_string();

    let mut driver = driver.restarted().restarted();
    assert_eq!(driver.app().screens.sandbox.to_saved_game(), game);
    assert_eq!(driver.draft().tree().to_string(), lesson);
    driver.choose(&msg!("sandbox"), &msg!("undo"));
    assert_eq!(driver.position(), "nim 3 4 5");
}

#[test]
fn work_is_on_the_disk_while_the_window_is_still_open() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    driver.wait_for(|driver| {
        let position = driver.position();
        let files = work_files(&driver.app().cx.work_folder(), WorkKind::Sandbox);
        files.iter().any(|(_, path)| read(path).contains(&position))
    });
}

#[test]
fn a_drawing_without_moves_comes_back() {
    let mut driver = redraw_graph();
    driver.press(&msg!("edit-done"));
    let drawn = driver.ply().position.clone();

    let driver = driver.restarted();
    assert_eq!(driver.position(), "graph(a>b b>c) a");
    assert_eq!(driver.ply().position.layout(), drawn.layout());
}

#[test]
fn the_tables_view_comes_back() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), "wythoff");
    driver.enter(&msg!("table-to"), "12");
    driver.enter(&msg!("your-formula"), "a ^ b");
    driver.press(&msg!("series-p"));
    let kept = driver.kept_tables();

    let mut driver = driver.restarted();
    driver.press(&msg!("tables"));
    assert_eq!(driver.kept_tables(), kept);
    assert!(driver.shows_words("5 sets of numbers"));
}

#[test]
fn what_is_replaced_is_in_the_list_of_earlier_work() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    let played = driver.position();
    add_step(&mut driver);
    driver.choose(&msg!("teach-all-lessons"), &msg!("draft-new"));
    driver.press(&msg!("sandbox"));
    driver.enter(&msg!("position"), "kayles 17");
    driver.choose(&msg!("choose-game"), &msg!("game-wythoff"));

    resume_earlier(&mut driver, "Sandbox: nim 3 4 5, 2 moves");
    assert_eq!(driver.position(), played);
    resume_earlier(&mut driver, "Sandbox: kayles 17, 0 moves");
    assert_eq!(driver.position(), "kayles 17");
    resume_earlier(&mut driver, "Lesson: My lesson");
    assert_eq!(driver.draft().steps().count(), 1);
}

#[test]
fn two_windows_keep_each_others_games_and_rules() {
    let mut first = sandbox(Lang::En, "nim 3 4 5");
    first.play_well(None);
    let mut second = first.another();
    second.press(&msg!("sandbox"));
    second.enter(&msg!("position"), "kayles 17");
    let played = first.position();
    first.choose(&msg!("tables"), &msg!("game-custom"));
    second.choose(&msg!("tables"), &msg!("game-custom"));
    first.write_script("fn moves(n) { /* first */ }");
    second.write_script("fn moves(n) { /* second */ }");
    drop(second);

    let third = first.restarted();
    let fourth = third.another();
    let mut positions = [third.position(), fourth.position()];
    positions.sort();
    assert_eq!(positions, ["kayles 17".to_owned(), played]);
    let rules = &third.app().cx.rulebook.get().rules;
    assert!(rules["mine-1"].contains("first"));
    assert!(rules["mine-2"].contains("second"));
}

#[test]
fn a_lesson_that_changed_on_the_disk_is_not_overwritten_unasked() {
    let mut driver = sandbox(Lang::En, "nim 2 2");
    add_step(&mut driver);
    driver.press(&msg!("save"));
    let path = driver.draft().file.clone().unwrap().path;
    driver.choose(&msg!("teach-add-step"), &msg!("form-kind-predict"));
    let edited = read(&path) + "// from an editor";
    fs::write(&path, &edited).unwrap();

    // What the file was is remembered across a restart.
    let mut driver = driver.restarted();
    driver.choose(&msg!("teach"), &msg!("save"));
    assert!(driver.shows(&msg!("file-changed", path)));

    driver.key(Key::Enter);
    assert_eq!(read(&path), edited);
    assert!(read(&path.with_file_name("My lesson (2).ron")).contains("Predict"));

    let driver = driver.restarted();
    assert!(driver.app().screens.teach.editor.is_none());
}

#[test]
fn save_writes_to_the_open_file_and_save_as_asks_for_another() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.shortcut(Modifiers::COMMAND, Key::S);
    let path = driver.save_to("game.ron");
    let before = read(&path);
    driver.play_well(None);

    driver.shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    assert!(driver.app().file_chooser.is_open());
    assert_eq!(read(&path), before);

    driver.key(Key::Escape);
    driver.shortcut(Modifiers::COMMAND, Key::S);
    assert!(!driver.app().file_chooser.is_open());
    assert!(read(&path).contains(&driver.position()));

    fs::write(&path, "something else").unwrap();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    assert_eq!(read(&path), "something else");
    driver.press(&msg!("replace"));
    assert!(read(&path).starts_with("Sandbox("));
}

#[test]
fn a_store_that_cannot_be_written_is_reported() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let work_folder = driver.app().cx.work_folder();
    fs::write(&work_folder, "a file where the folder should be").unwrap();
    driver.press(&msg!("sandbox"));
    driver.play_well(None);
    driver.wait_for(|driver| driver.shows(&msg!("work-not-kept")));

    fs::remove_file(&work_folder).unwrap();
    let played = driver.position();
    assert_eq!(driver.restarted().position(), played);
}

#[test]
fn a_kept_search_waits_until_the_sandbox_is_shown() {
    let mut driver = sandbox(Lang::En, "nim 1");
    let hard = parse("domineering 12x12").unwrap();
    driver.app_mut().screens.sandbox.edit(hard);
    driver.harness.step();

    let mut driver = driver.restarted();
    assert_eq!(driver.position(), "domineering 12x12");
    assert!(driver.game().unwrap().status().is_none());

    // A click would wait for the search to end.
    driver.app_mut().screens.current = ScreenId::Sandbox;
    driver.harness.step();
    assert!(driver.game().unwrap().status().is_some());
}

#[test]
fn save_asks_before_it_rewrites_a_lesson_whose_encoding_was_guessed() {
    let mut driver = sandbox(Lang::En, "nim 2 2");
    let path = driver.home.path().join("old.ron");
    let latin_1 = b"Lesson(format: 1, id: \"a\", title: \"A\", /* mis\xe8re */ \
        steps: [Read(id: \"a\", text: \"A\")])";
    fs::write(&path, latin_1).unwrap();
    driver.app_mut().open(path.clone(), FileAction::OpenDraft);
    driver.settle();

    driver.choose(&msg!("teach-duplicate-step"), &msg!("save"));
    assert!(driver.app().file_chooser.is_open());
    assert_eq!(fs::read(&path).unwrap(), latin_1);
}
