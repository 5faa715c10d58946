//! Stars for right first answers, fresh positions, and finishing a lesson by its duel.

use std::fs;

use egui::Key;

use super::driver::Driver;
use crate::app::launch::Opening;
use crate::store::Progress;
use crate::text::{Lang, msg};

const LESSON: &str = r#"Lesson(format: 4, id: "own", title: "Mine", steps: [
    Read(id: "rules", text: "Take any number from one heap."),
    Predict(id: "pair", text: "Who wins?", position: "nim 2 2"),
    Play(id: "duel", text: "Win.", position: "nim 3 3", first: Choose, duel: true,
        hints: ["Copy."], then: "Copying wins."),
    Number(id: "sum", title: "A sum", text: "What is 1 + 1?", ask: Answer(2), challenge: true,
        again: [Move(id: "sum-2", text: "Find the move.", position: "nim 4 5 6")]),
])"#;

impl Driver {
    fn with_own_lesson() -> Self {
        let mut driver = Self::new(Lang::En, Opening::Course);
        let path = driver.home.path().join("own.ron");
        fs::write(&path, LESSON).unwrap();
        driver.drop_file(&path);
        driver.wait_for(|driver| driver.has_control(&msg!("go-to-duel")));
        driver
    }

    fn go_to_challenge(&mut self) {
        self.press(&msg!("go-to-step", n = 4_usize, title = "A sum"));
    }

    fn stored_progress(&self) -> &Progress {
        self.app().cx.progress.get()
    }

    /// Plays on in a game that is lost, until it is over.
    pub fn lose_game(&mut self) {
        // A drawn game has no end.
        while !self.ply().is_over() && !self.ply().is_drawn() {
            let view = self.attempt().step().view;
            self.play_well(view);
        }
    }
}

#[test]
fn a_number_that_is_typed_after_a_miss_replaces_it() {
    let mut driver = Driver::with_own_lesson();
    driver.go_to_challenge();
    driver.enter(&msg!("your-answer"), "3");
    driver.harness.event(egui::Event::Text("2".into()));
    driver.key(egui::Key::Enter);
    assert!(driver.stored_progress().is_done("own", "sum"));
}

#[test]
fn a_miss_costs_the_star_and_a_fresh_position_wins_it_back() {
    for keyboard in [false, true] {
        let mut driver = Driver::with_own_lesson();
        driver.keyboard = keyboard;
        driver.go_to_challenge();
        assert!(driver.shows(&msg!("star-rule")));
        assert!(!driver.has_control(&msg!("try-fresh")));

        driver.enter(&msg!("your-answer"), "3");
        assert!(driver.announces(&msg!("star-missed")));
        driver.enter(&msg!("your-answer"), "2");
        assert!(driver.stored_progress().is_done("own", "sum"));
        assert!(!driver.stored_progress().has_star("own", "sum"));

        driver.press(&msg!("try-fresh"));
        assert_eq!(driver.attempt().step().id, "sum-2");
        assert!(driver.answer_wrongly());
        driver.press(&msg!("try-fresh"));
        assert!(driver.shows(&msg!("fresh-title")));
        driver.solve_step();
        assert!(driver.shows(&msg!("star-won")));
        assert!(driver.stored_progress().has_star("own", "sum"));
        assert!(!driver.stored_progress().is_done("own", "sum-2"));

        driver.go_to_challenge();
        assert_eq!(driver.attempt().step().id, "sum");
    }
}

#[test]
fn leaving_does_not_wipe_a_miss() {
    let mut driver = Driver::with_own_lesson();
    driver.go_to_challenge();
    driver.answer_wrongly();
    let other_window = driver.another();
    assert_eq!(
        other_window.stored_progress().lessons["own"].spent["sum"],
        1
    );
    driver.press(&msg!("back"));
    driver.go_to_challenge();
    assert_eq!(driver.attempt().step().id, "sum-2");
}

#[test]
fn winning_the_duel_finishes_the_lesson_and_leaves_its_steps_open() {
    for keyboard in [false, true] {
        let mut driver = Driver::with_own_lesson();
        driver.keyboard = keyboard;
        driver.press(&msg!("go-to-duel"));
        assert!(driver.shows(&msg!("duel-rule")));
        assert!(!driver.has_control(&msg!("hint")));
        driver.solve_step();
        assert!(driver.shows_words("Copying wins."));
        assert!(driver.stored_progress().lessons["own"].finished);

        driver.press(&msg!("finish"));
        assert!(driver.announces(&msg!("lesson-finished")));
        assert!(driver.shows(&msg!("finished-by-duel")));
        assert!(driver.shows(&msg!("steps-open", n = 1_usize)));
        driver.press_starting("Step 2: ");
        driver.key(Key::PageUp);
        assert!(!driver.has_control(&msg!("go-to-duel")));
    }
}

#[test]
fn a_failed_test_says_so_only_at_its_end_and_offers_another() {
    let mut driver = Driver::with_own_lesson();
    driver.press(&msg!("go-to-duel"));
    driver.press(&msg!("i-start"));
    assert_eq!(driver.stored_progress().lessons["own"].spent["duel"], 1);
    assert!(!driver.has_control(&msg!("try-fresh")));
    driver.lose_game();
    assert!(driver.shows(&msg!("duel-missed")));

    driver.press(&msg!("try-fresh"));
    let fresh = driver.position();
    assert_ne!(fresh, "nim 3 3");
    driver.press(&msg!("back-to-lesson"));
    assert_eq!(driver.attempt().step().id, "rules");
    assert!(!driver.stored_progress().lessons["own"].finished);

    driver.press(&msg!("go-to-duel"));
    assert_eq!(driver.position(), fresh);
    driver.solve_step();
    assert!(driver.stored_progress().lessons["own"].finished);
}
