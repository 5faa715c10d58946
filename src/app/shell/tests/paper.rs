//! Worksheets and their preview, and pictures with their marks.

use std::fs;
use std::sync::Arc;

use egui::Role;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::lesson::read_sound;
use crate::text::{Lang, Msg, msg};

const LESSON: &str = r#"Lesson(format: 2, id: "paper", title: "Take **one**",
    rules: {"one": "fn moves(n) { if n > 0 { leave(n - 1); } }"},
    steps: [
        Read(id: "a", text: "Look.", position: "nim 9 9"),
        Predict(id: "b", text: "Who wins?", position: "rule(one) 4"),
        Move(id: "c", text: "Win.", position: "nim 2 3"),
        Play(id: "d", text: "Win again.", position: "nim 2 3"),
        Label(id: "e", text: "Label.", game: "wythoff _ _", to: 5),
    ])"#;

fn form(position: &str) -> Driver {
    let mut driver = sandbox(Lang::En, position);
    driver.command(Command::ShowWorksheetForm);
    driver
}

fn contents(drawn: u32, positions: u32, grids: u32) -> Msg {
    msg!("paper-contents", drawn, positions, grids)
}

#[test]
fn the_preview_turns_its_pages_and_follows_the_choices() {
    let mut driver = form("nim 1 2");
    assert_eq!(driver.count_of(Role::Image), 1);
    assert!(driver.shows(&msg!("paper-page-of", n = 1, total = 2)));
    driver.press(&msg!("paper-next-page"));
    assert!(driver.shows(&msg!("paper-page-of", n = 2, total = 2)));
    assert!(!driver.has_control(&msg!("paper-next-page")));

    driver.press(&msg!("edit-more", name = msg!("exercises")));
    assert!(driver.shows(&msg!("paper-page-of", n = 2, total = 3)));
    driver.press(&msg!("paper-key"));
    assert!(!driver.has_control(&msg!("paper-previous-page")));
}

#[test]
fn a_bad_line_is_named_and_keeps_the_sheet_from_being_saved() {
    let mut driver = form("nim 1 2");
    driver.press_tab(&msg!("paper-tab-positions"));
    driver.write_script("Nim 3, 4\n\nnmi 5");
    assert!(driver.shows_words("line 3 (nmi 5)"));
    assert!(!driver.has_control(&msg!("save")));

    driver.write_script("Nim 3, 4");
    driver.press(&msg!("paper-add-sandbox"));
    driver.press(&msg!("paper-only-own"));
    assert!(driver.shows(&contents(0, 2, 0)));
    driver.press(&msg!("save"));
    driver.save_to("own.pdf");
    driver.wait_for(|driver| driver.home.path().join("own-key.pdf").exists());
}

#[test]
fn a_grid_is_added_mended_and_removed() {
    let mut driver = form("nim 1 2");
    driver.press(&msg!("paper-no-game"));
    assert!(driver.announces(&msg!("paper-empty")));
    driver.press_tab(&msg!("paper-tab-grids"));
    driver.press(&msg!("paper-add-grid"));
    driver.enter(&msg!("paper-grid", n = 1), "wythoff _ _");
    driver.enter(&msg!("paper-grid-largest", n = 1), "16");
    assert!(driver.shows_words("from 1 to 15"));
    driver.enter(&msg!("paper-grid-largest", n = 1), "7");
    assert!(driver.shows(&contents(0, 0, 1)));
    driver.press(&msg!("paper-remove-grid", n = 1));
    assert!(!driver.has_control(&msg!("save")));
}

#[test]
fn exercises_are_drawn_from_a_script() {
    let mut driver = form("nim 1 2");
    driver.press(&msg!("paper-no-game"));
    driver.press_named("half");
    assert!(driver.shows(&contents(8, 0, 0)));
    assert!(driver.has_control(&msg!("save")));
}

#[test]
fn a_lesson_fills_the_form_and_brings_its_rules() {
    let mut driver = sandbox(Lang::En, "nim 1 2");
    let lesson = Arc::new(read_sound(LESSON).unwrap());
    driver.command(Command::MakeWorksheetOf(lesson));
    assert!(driver.shows(&contents(0, 2, 1)), "{}", driver.texts());
    assert!(driver.has_control(&msg!("save")));
}

#[test]
fn a_picture_is_saved_with_its_marks_and_no_sentences() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.command(Command::ExportPicture);
    driver.choose(&msg!("paper-with-marks"), &msg!("save"));
    let svg = fs::read_to_string(driver.save_to("marks.svg")).unwrap();
    assert!(svg.contains("XOR") && !svg.contains("wins"));
}
