//! The end of a game, and the end of a lesson.

use std::fs;

use egui::Key;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::ScreenId;
use crate::app::launch::Opening;
use crate::lesson::course;
use crate::math::Outcome;
use crate::text::{Lang, msg};

#[test]
fn a_win_is_announced_as_a_win_and_leads_to_another_game() {
    let mut driver = sandbox(Lang::En, "simple-nim 6");
    while !driver.ply().is_over() {
        driver.play_well(None);
    }
    assert!(driver.announces(&msg!("you-win")));
    assert!(driver.shows(&msg!("review-clean")));
    assert!(!driver.shows(&Outcome::P.verdict()));
    driver.press(&msg!("play-again"));
    assert_eq!(driver.position(), "simple-nim 6");
}

#[test]
fn a_lesson_that_was_skipped_through_lists_what_is_left_and_leads_on() {
    let lesson = &course()[0];
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_at_step(lesson, lesson.steps.len() - 1);
    driver.key(Key::PageDown);
    assert!(!driver.shows(&msg!("lesson-finished")));
    assert!(driver.shows_words(&lesson.learnt[0].plain(Lang::En)));
    driver.press_starting("Step 2: ");
    assert_eq!(driver.attempt().step().id, lesson.steps[1].id);

    driver.open_at_step(lesson, lesson.steps.len() - 1);
    driver.key(Key::PageDown);
    driver.press(&msg!("next-lesson"));
    assert_eq!(driver.attempt().step().id, course()[1].steps[0].id);
}

#[test]
fn a_lesson_of_ones_own_ends_with_a_summary_too() {
    const LESSON: &str = r#"Lesson(format: 1, id: "own", title: "Mine", cover: "kayles 5", steps: [
        Read(id: "a", title: "Two equal rows", text: "Copy every move.")])"#;
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let path = driver.home.path().join("own.ron");
    fs::write(&path, LESSON).unwrap();
    driver.drop_file(&path);
    driver.wait_for(|driver| driver.has_control(&msg!("finish")));
    driver.press(&msg!("finish"));
    assert!(driver.announces(&msg!("lesson-finished")));
    assert!(driver.shows_words("Two equal rows"));
    driver.press(&msg!("practise-this"));
    assert_eq!(driver.app().screens.current, ScreenId::Practice);
    assert!(driver.position().starts_with("kayles"));
}
