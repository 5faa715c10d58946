//! Nothing that is pasted is dropped in silence.

use egui::{Event, Key, Modifiers};

use super::sandbox::sandbox;
use crate::math::Outcome;
use crate::text::{Lang, msg};

#[test]
fn a_paste_with_several_readings_changes_nothing_until_one_is_chosen() {
    // The first line is either an arrow or the numbers of vertices and arrows.
    let ambiguous = "3 2\n2 1\n1 0";
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.paste(ambiguous);
    assert!(driver.shows(&msg!("paste-title")));
    assert!(driver.shows_words("graph(2>1 1>0) 2"));
    driver.key(Key::Escape);
    assert_eq!(driver.position(), "nim 1");

    driver.paste(ambiguous);
    driver.press_starting("graph(3>2 2>1 1>0) 3");
    assert!(driver.shows(&Outcome::N.verdict()));
}

#[test]
fn a_sample_pasted_after_a_name_is_that_games() {
    let mut driver = sandbox(Lang::Zh, "wythoff 1 2");
    driver.press(&msg!("position"));
    driver.shortcut(Modifiers::COMMAND, Key::A);
    driver.harness.event(Event::Text("nim ".to_owned()));
    driver.settle();
    driver.paste("3\r\n2\r\n1 1\r\n2\r\n1 0\r\n3\r\n4 5 6\r\n");
    driver.press_starting("nim 4 5 6");
    assert_eq!(driver.position(), "nim 4 5 6");

    driver.paste("domineering\n..#\n...");
    assert_eq!(driver.position(), "domineering ..#/...");
}

#[test]
fn a_long_paste_is_read_whole_or_refused() {
    let huge_heap = format!(" {}", "9".repeat(999));
    let long = format!("nim{}", huge_heap.repeat(70));
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.press(&msg!("position"));
    driver.paste(&long);
    assert_eq!(driver.position(), long);
    assert!(driver.shows(&msg!("position-too-long")));

    driver.enter(&msg!("position"), "nim 1");
    driver.choose(&msg!("compare"), &msg!("compare-with"));
    driver.paste(&long);
    assert!(driver.shows(&msg!("paste-too-long", limit = 64)));
    assert_eq!(driver.position(), "nim 1");
}
