//! Arguing with a reason: asking "why?", trying to beat the strategy, and playing it through.

use std::fs;

use egui::Key;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::app::launch::Opening;
use crate::games::parse;
use crate::play::Playback;
use crate::rules::explanation::{Explanation, OptionRow};
use crate::text::{Lang, Msg, msg};

/// Its reason lists its options.
pub const WITH_OPTIONS: &str = "kayles 7";
/// No test waits for more frames than this, which are several minutes on the app's clock.
const MOST_FRAMES: usize = 1000;

impl Driver {
    /// Of the position on the board.
    pub fn explanation(&self) -> &Explanation {
        &self.ply().analysis().unwrap().explanation
    }

    /// Opens whatever is folded in the reason. Returns whether anything was.
    pub fn unfold_reason(&mut self) -> bool {
        let mut was_folded = false;
        loop {
            let texts = self.texts();
            let Some(offer) = texts.lines().find(|name| name.ends_with('›')) else {
                return was_folded;
            };
            self.press_named(offer);
            was_folded = true;
        }
    }

    /// Presses "why?" beside the first option that the reason lists, and returns that option.
    pub fn ask_why(&mut self) -> OptionRow {
        self.unfold_reason();
        let mut details = self
            .explanation()
            .steps
            .iter()
            .flat_map(|step| &step.details);
        let reason = details.find(|line| line.option.is_some()).unwrap().clone();
        self.press(&msg!("row-why-named", option = reason.text));
        reason.option.unwrap()
    }

    /// Plays on until the game that is on the board has ended.
    pub fn play_to_the_end(&mut self) {
        while !self.ply().is_over() {
            self.play_well(None);
        }
    }
}

fn progress(driver: &Driver, n: usize) -> Msg {
    let total = Playback::stops(driver.explanation()).len();
    msg!("playback-progress", n, total)
}

#[test]
fn why_goes_as_deep_as_one_likes_and_every_way_back_leaves_the_game_as_it_was() {
    let mut driver = sandbox(Lang::En, WITH_OPTIONS);
    let before = driver.app().screens.sandbox.fingerprint();
    let option = driver.ask_why();
    assert_eq!(driver.ply().position, option.after);
    assert!(driver.shows(&msg!("inquiry-banner")));
    assert!(driver.shows(&driver.explanation().idea.text));

    driver.play_well(None);
    let second = driver.position();
    driver.play_well(None);
    driver.key(Key::Backspace);
    assert_eq!(driver.position(), second);
    driver.press(&msg!("inquiry-step", n = 1));
    assert_eq!(driver.ply().position, option.after);
    driver.press(&msg!("go-back"));
    assert_eq!(driver.position(), WITH_OPTIONS);

    driver.ask_why();
    driver.key(Key::Escape);
    assert_eq!(driver.position(), WITH_OPTIONS);
    driver.ask_why();
    driver.play_well(None);
    driver.press(&msg!("inquiry-close"));
    assert_eq!(driver.position(), WITH_OPTIONS);
    assert!(driver.app().screens.sandbox.fingerprint() == before);
}

#[test]
fn why_opens_in_place_in_a_lesson() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let step = format!(r#"Read(id: "a", text: "x", position: "{WITH_OPTIONS}", show: [Reason])"#);
    let lesson = format!(r#"Lesson(format: 1, id: "own", title: "A", steps: [{step}])"#);
    let path = driver.home.path().join("own.ron");
    fs::write(&path, lesson).unwrap();
    driver.drop_file(&path);
    driver.wait_for(|driver| driver.shows(&msg!("engine-says")));

    driver.ask_why();
    assert!(!driver.shows(&msg!("engine-says")));
    assert_eq!(driver.position(), WITH_OPTIONS);
    driver.press(&msg!("go-back"));
    assert!(driver.shows(&msg!("engine-says")));
}

#[test]
fn the_strategy_holds_by_clicks_and_by_keyboard_and_the_game_is_kept() {
    for keyboard in [false, true] {
        let mut driver = sandbox(Lang::En, "nim 3 4 5");
        driver.play_well(None);
        driver.keyboard = keyboard;
        let position = driver.position();
        let before = driver.app().screens.sandbox.fingerprint();
        let idea = driver.explanation().idea.text.clone();

        driver.press(&msg!("beat-offer"));
        assert!(driver.shows(&msg!("beat-banner")));
        assert_eq!(driver.game().unwrap().cursor(), 1);
        driver.play_to_the_end();
        assert!(driver.announces(&msg!("beat-held")));
        assert!(driver.shows(&idea));

        driver.press(&msg!("beat-again"));
        assert_eq!(driver.game().unwrap().cursor(), 1);
        driver.press(&msg!("go-back"));
        assert_eq!(driver.position(), position);
        assert!(driver.app().screens.sandbox.fingerprint() == before);
    }
}

#[test]
fn in_a_lost_position_the_learner_starts_and_can_take_a_move_back() {
    let mut driver = sandbox(Lang::Zh, "nim 3 3");
    driver.press(&msg!("beat-offer"));
    assert!(driver.shows(&msg!("beat-begin")));
    driver.play_well(None);
    assert_eq!(driver.game().unwrap().cursor(), 2);
    driver.press(&msg!("undo"));
    assert_eq!(driver.position(), "nim 3 3");
}

#[test]
fn a_challenge_returns_to_its_inquiry_and_another_position_ends_both() {
    let mut driver = sandbox(Lang::En, WITH_OPTIONS);
    let option = driver.ask_why();
    driver.press(&msg!("beat-offer"));
    driver.key(Key::Escape);
    assert!(driver.shows(&msg!("inquiry-banner")));
    assert_eq!(driver.ply().position, option.after);

    driver.press(&msg!("beat-offer"));
    driver.command(Command::Explore(parse("nim 1 2").unwrap()));
    assert_eq!(driver.position(), "nim 1 2");
}

#[test]
fn a_reason_plays_itself_to_its_end_and_then_rests() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.press(&msg!("playback-start"));
    assert!(driver.has_control(&msg!("playback-pause")));
    for _ in 0..MOST_FRAMES {
        if driver.has_control(&msg!("playback-pause")) {
            driver.harness.step();
        }
    }
    assert!(driver.has_control(&msg!("playback-resume")));
    assert!(!driver.has_control(&msg!("next")));
    driver.press(&msg!("stop"));
    assert!(driver.has_control(&msg!("playback-start")));
    assert_eq!(driver.position(), "nim 3 4 5");
}

#[test]
fn a_playback_is_stepped_by_keys_and_waits_while_paused() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.press(&msg!("playback-start"));
    driver.key(Key::Space);
    while driver.has_control(&msg!("playback-previous")) {
        driver.key(Key::ArrowLeft);
    }
    driver.key(Key::ArrowRight);
    driver.harness.run_steps(MOST_FRAMES / 10);
    assert!(driver.is_at_rest());
    assert!(driver.shows(&progress(&driver, 2)));
    driver.press(&msg!("playback-previous"));
    assert!(driver.shows(&progress(&driver, 1)));
    driver.key(Key::Escape);
    assert!(driver.has_control(&msg!("playback-start")));
}
