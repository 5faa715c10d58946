//! Nothing that is pasted is dropped in silence.

use egui::Key;

use super::sandbox::sandbox;
use crate::math::Outcome;
use crate::text::{Lang, msg};

#[test]
fn a_paste_with_several_readings_changes_nothing_until_one_is_chosen() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.paste("3 2\n2 1\n1 0");
    assert!(driver.shows(&msg!("paste-title")) && driver.texts().contains("graph(2>1 1>0) 2"));
    driver.key(Key::Escape);
    assert_eq!(driver.position(), "nim 1");

    driver.paste("3 2\n2 1\n1 0");
    driver.press_starting("graph(3>2 2>1 1>0) 3");
    assert!(driver.shows(&Outcome::N.verdict()));
}

#[test]
fn a_sample_pasted_after_a_name_is_that_games() {
    let mut driver = sandbox(Lang::Zh, "wythoff 1 2");
    driver.press(&msg!("position"));
    driver.shortcut(egui::Modifiers::COMMAND, Key::A);
    driver.harness.event(egui::Event::Text("nim ".to_owned()));
    driver.settle();
    driver.paste("3\r\n2\r\n1 1\r\n2\r\n1 0\r\n3\r\n4 5 6\r\n");
    driver.press_starting("nim 4 5 6");
    assert_eq!(driver.position(), "nim 4 5 6");
    driver.paste("domineering\n..#\n...");
    assert_eq!(driver.position(), "domineering ..#/...");
}

#[test]
fn a_long_paste_is_read_whole_or_refused() {
    let mut driver = sandbox(Lang::En, "nim 1");
    let long = format!("nim{}", format!(" {}", "9".repeat(999)).repeat(70));
    driver.press(&msg!("position"));
    driver.paste(&long);
    assert!(driver.position() == long && driver.shows(&msg!("position-too-long")));

    driver.enter(&msg!("position"), "nim 1");
    driver.choose(&msg!("compare"), &msg!("compare-with"));
    driver.paste(&long);
    assert!(driver.shows(&msg!("paste-too-long", limit = 64)) && driver.position() == "nim 1");
}
