//! The presenter in a room: labels on the board, the overview, and notes that stay off the slides.

use egui::Key;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::launch::Opening;
use crate::lesson::{Kind, course};
use crate::text::{Lang, msg};

#[test]
fn a_click_on_a_label_plays_its_move() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.key(Key::F5);
    driver.choose(&msg!("players"), &msg!("two-teams"));
    driver.press(&msg!("close"));
    assert!(driver.shows(&msg!("talk-begin")));
    driver.press_named("B3");
    assert_eq!(driver.position(), "nim 3 1 5");
    assert!(driver.shows(&msg!("talk-engine-moves")));
}

#[test]
fn the_overview_goes_to_a_slide_by_key_or_by_pointer() {
    let mut lessons = course().iter();
    let lesson = lessons.find(|lesson| lesson.steps.iter().any(|step| step.challenge));
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_at_step(lesson.unwrap(), 0);
    for key in [
        Key::F5,
        Key::O,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Enter,
    ] {
        driver.key(key);
    }
    assert_eq!(driver.slide_index(), 2);

    driver.press(&msg!("talk-overview"));
    assert!(driver.shows_words("(skipped)"));
    driver.press(&msg!("talk-extras"));
    assert!(!driver.shows_words("(skipped)"));
    driver.press_starting("Slide 2. ");
    assert_eq!(driver.slide_index(), 1);

    for key in [Key::G, Key::ArrowDown, Key::Escape] {
        driver.key(key);
    }
    assert_eq!(driver.slide_index(), 1);
}

#[test]
fn without_a_second_window_the_notes_stay_hidden() {
    let lesson = course().iter().find(|lesson| lesson.id == "class-nim");
    let lesson = lesson.unwrap();
    let notes = lesson.steps[0].notes.as_ref().unwrap().plain(Lang::En);
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_at_step(lesson, 0);
    driver.key(Key::F5);
    driver.key(Key::N);
    assert!(driver.app().notices.has("talk-no-window"));
    assert!(!driver.shows_words(notes.lines().next().unwrap()));
}

#[test]
fn a_finished_proof_is_on_screen_with_its_board() {
    let lesson = course().iter().find(|lesson| lesson.id == "wythoff");
    let lesson = lesson.unwrap();
    let mut steps = lesson.steps.iter();
    let index = steps.position(|step| matches!(step.kind, Kind::Proof(_)));
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_at_step(lesson, index.unwrap());
    driver.key(Key::F5);
    driver.key(Key::End);
    assert!(driver.shows(&msg!("talk-next-slide")));
    assert!(driver.canvas(&msg!("board")).size().min_elem() > 250.0);
}

fn presenting(lesson_id: &str, step_id: &str) -> Driver {
    let lesson = course().iter().find(|lesson| lesson.id == lesson_id);
    let lesson = lesson.unwrap();
    let index = lesson.steps.iter().position(|step| step.id == step_id);
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_at_step(lesson, index.unwrap());
    driver.key(Key::F5);
    driver
}

#[test]
fn a_class_that_is_asked_for_the_false_card_sees_the_cards() {
    let driver = presenting("class-bash", "proof");
    assert!(driver.shows_words("If there is a remainder, every move"));
}

#[test]
fn the_label_of_a_p_square_takes_no_other_labels_place() {
    let driver = presenting("class-wythoff", "way-back");
    let texts = driver.texts();
    assert!((1..=8).all(|distance| texts.contains(&format!("B{distance}"))));
}

#[test]
fn the_class_on_wythoff_keeps_the_ratio_until_the_pupils_have_found_it() {
    let mut driver = presenting("class-wythoff", "opening");
    while !driver.shows_words("Find a short cut") {
        assert!(!driver.is_talk_over());
        for secret in ["φ", "1.618"] {
            assert!(!driver.shows_words(secret), "{}", driver.texts());
        }
        driver.key(Key::PageDown);
    }
}
