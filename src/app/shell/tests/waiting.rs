//! The window draws on while scripts and checks run elsewhere.

use std::collections::BTreeMap;
use std::{fs, thread};

use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::file_action::FileAction;
use crate::games::{Scripts, parse_with};
use crate::rules::Pick;
use crate::text::{Lang, msg};
use crate::work::Job;

/// Rhai goes through the whole array at each push, so a call of this takes many minutes.
const SLOW: &str =
    "fn moves(n) { for r in 0..20 { let a = []; for i in 0..100000 { a.push(i); } } leave(0); }";

/// Puts one heap under the rule `script` in the sandbox. No frame is drawn.
fn open_scripted_heap(driver: &mut Driver, script: &str, heap: u32) {
    let texts = BTreeMap::from([("own".to_owned(), script.to_owned())]);
    let position = parse_with(&format!("rule(own) {heap}"), &Scripts::carried(texts)).unwrap();
    driver.app_mut().screens.sandbox.open(position);
}

/// Draws frames until Stop is offered, and presses it.
fn press_stop(driver: &mut Driver) {
    while driver.harness.query_by_label("Stop").is_none() {
        driver.harness.step();
    }
    driver.harness.run_steps(2);
    driver.harness.get_by_label("Stop").click();
    driver.harness.step();
    driver.settle();
}

#[test]
fn a_slow_script_leaves_the_window_drawing_and_can_be_stopped() {
    let mut driver = sandbox(Lang::En, "nim 1");
    open_scripted_heap(&mut driver, SLOW, 10);
    press_stop(&mut driver);
    assert!(driver.shows(&msg!("halt-stopped")));
    assert!(driver.game().unwrap().awaits_human());
}

#[test]
fn slow_files_are_opened_behind_the_window_and_can_be_stopped() {
    let rules = format!("rules: {{\"own\": \"{SLOW}\"}}");
    let history = r#"history: ["rule(own) 1", "rule(own) 0"]"#;
    let game =
        format!("Sandbox(format: 1, {history}, at: 0, first: Left, analysis: Hidden, {rules})");
    let step = r#"Predict(id: "a", text: "?", position: "rule(own) 1")"#;
    let lesson = format!(r#"Lesson(format: 1, id: "a", title: "A", {rules}, steps: [{step}])"#);
    let mut driver = sandbox(Lang::En, "nim 1");
    let path = driver.home.path().join("slow.ron");
    fs::write(&path, game).unwrap();
    driver.app_mut().open(path.clone(), FileAction::Open);
    press_stop(&mut driver);
    assert!(driver.shows(&msg!("halt-stopped")), "{}", driver.texts());
    assert_eq!(driver.position(), "nim 1");

    // A lesson can be edited while it is still being checked.
    fs::write(&path, lesson).unwrap();
    driver.app_mut().open(path, FileAction::OpenDraft);
    while !driver.shows(&msg!("teach-checking")) {
        driver.harness.step();
    }
    assert!(driver.has_control(&msg!("teach-delete")));
}

#[test]
fn a_scripts_game_is_played_by_typed_amount_and_to_its_end() {
    let one_move_only = "fn moves(n) { if n == 1000 { for k in 1..=n { leave(n - k); } } }";
    let mut driver = sandbox(Lang::En, "nim 1");
    open_scripted_heap(&mut driver, one_move_only, 1000);
    driver.settle();

    let now = driver.ply();
    let pick = Pick::Amount(0, 777u32.into());
    let chosen = now.position.choose(0, &pick, now.player).unwrap();
    driver.play(&chosen, None);
    assert_eq!(driver.position(), "rule(own) 223");
    assert!(driver.shows(&msg!("you-win")));
}

#[test]
fn a_job_that_panics_is_reported_in_the_window() {
    let mut driver = sandbox(Lang::En, "nim 1");
    let job = Job::<Option<()>>::spawn(|_| panic!("on purpose"));
    while job.status().is_some() {
        thread::yield_now();
    }
    driver.harness.run_steps(2);
    assert!(driver.shows(&msg!("job-crashed", detail = "on purpose")));
}
