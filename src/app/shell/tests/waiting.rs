//! The window draws on while scripts and checks run elsewhere.

use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::games::{Scripts, parse_with};
use crate::rules::Position;
use crate::text::{Lang, msg};

/// Rhai goes through the whole array at each push, so a call of this takes many minutes.
const SLOW: &str =
    "fn moves(n) { for r in 0..20 { let a = []; for i in 0..100000 { a.push(i); } } leave(0); }";

fn scripted(source: &str, size: &str) -> Position {
    parse_with(
        &format!("rule(own) {size}"),
        &Scripts::carried([("own".to_owned(), source.to_owned())].into()),
    )
    .unwrap()
}

impl Driver {
    /// Draws frames until Stop is offered, and presses it.
    fn stop(&mut self) {
        while self.harness.query_by_label("Stop").is_none() {
            self.harness.step();
        }
        self.harness.run_steps(2);
        self.harness.get_by_label("Stop").click();
        self.harness.step();
        self.settle();
    }
}

#[test]
fn a_slow_script_leaves_the_window_drawing_and_can_be_stopped() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver
        .harness
        .state_mut()
        .screens
        .sandbox
        .open(scripted(SLOW, "10"));
    driver.stop();
    assert!(driver.shows(&msg!("halt-stopped")) && driver.game().unwrap().awaits_human());
}

#[test]
fn slow_files_are_opened_behind_the_window_and_can_be_stopped() {
    let rules = format!("rules: {{\"own\": \"{SLOW}\"}}");
    let game = format!(
        r#"Sandbox(format: 1, history: ["rule(own) 1", "rule(own) 0"], at: 0, first: Left, analysis: Hidden, {rules})"#
    );
    let step = r#"Predict(id: "a", text: "?", position: "rule(own) 1")"#;
    let lesson = format!(r#"Lesson(format: 1, id: "a", title: "A", {rules}, steps: [{step}])"#);
    for text in [game, lesson] {
        let mut driver = sandbox(Lang::En, "nim 1");
        let path = driver.home.path().join("slow.ron");
        std::fs::write(&path, text).unwrap();
        driver
            .harness
            .state_mut()
            .open(path, crate::app::file_action::FileAction::OpenDraft);
        driver.stop();
        assert!(
            driver.shows(&msg!("halt-stopped")) && driver.position() == "nim 1",
            "{}",
            driver.texts()
        );
    }
}

#[test]
fn a_scripts_game_is_played_by_typed_amount_and_to_its_end() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.harness.state_mut().screens.sandbox.open(scripted(
        "fn moves(n) { if n == 1000 { for k in 1..=n { leave(n - k); } } }",
        "1000",
    ));
    driver.settle();
    let now = driver.game().unwrap().now();
    let chosen = now
        .position
        .choose(0, &crate::rules::Pick::Amount(0, 777u32.into()), now.player)
        .unwrap();
    driver.play(&chosen, None);
    assert!(driver.position() == "rule(own) 223" && driver.shows(&msg!("you-win")));
}

#[test]
fn a_job_that_panics_is_reported_in_the_window() {
    let mut driver = sandbox(Lang::En, "nim 1");
    let job = crate::work::Job::<Option<()>>::spawn(|_| panic!("on purpose"));
    while job.status().is_some() {
        std::thread::yield_now();
    }
    driver.harness.run_steps(2);
    assert!(driver.shows(&msg!("job-crashed", detail = "on purpose")));
}
