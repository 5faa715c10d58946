//! What moves in the window, and that nothing does with reduced motion.

use egui::{Pos2, Shape};
use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::text::{Lang, msg};

const SECONDS_PER_FRAME: f64 = 0.02;

/// Presses the control, and runs short frames until the window is at rest. Returns the centres of
/// the circles in each frame.
fn film(driver: &mut Driver, control: &str) -> Vec<Vec<Pos2>> {
    driver.harness.get_by_label(control).click_accesskit();
    let mut time = driver.harness.ctx.input(|input| input.time);
    let mut frames = Vec::new();
    while frames.len() < 2 || !driver.is_at_rest() {
        time += SECONDS_PER_FRAME;
        driver.harness.input_mut().time = Some(time);
        driver.harness.step();
        let shapes = driver.harness.output().shapes.iter();
        let centres = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Circle(circle) => Some(circle.center),
            _ => None,
        });
        frames.push(centres.collect());
        while driver.game().is_some_and(|game| game.is_thinking()) {
            std::thread::yield_now();
        }
    }
    frames
}

fn between_two_people(position: &str, reduced_motion: bool) -> Driver {
    let mut driver = sandbox(Lang::En, position);
    driver.choose(&msg!("players"), &msg!("opponent-person"));
    let settings = &mut driver.app_mut().cx.settings;
    settings.change(move |settings| settings.reduced_motion = reduced_motion);
    driver.settle();
    driver
}

#[test]
fn a_taken_stone_travels_to_the_player_who_took_it() {
    let mut driver = between_two_people("simple-nim 9", false);
    driver.press(&msg!("level-hidden"));
    let board = driver.canvas(&msg!("board"));
    // Each seat has its own marker, which lies under the board.
    let comes_near = |frames: &[Vec<Pos2>], seat: Pos2| {
        let mut centres = frames.iter().flatten();
        centres.any(|&centre| board.contains(centre) && centre.distance(seat) < 80.0)
    };
    let first = film(&mut driver, "Take 1");
    assert!(comes_near(&first, board.left_bottom()));
    assert!(!comes_near(&first, board.right_bottom()));
    let second = film(&mut driver, "Take 1");
    assert!(comes_near(&second, board.right_bottom()));
}

#[test]
fn with_reduced_motion_a_move_a_win_and_a_flight_are_over_at_once() {
    for (position, tab, control) in [
        ("simple-nim 9", msg!("board"), "Take 1"),
        ("simple-nim 1", msg!("board"), "Take 1"),
        ("wythoff 3 5", msg!("plot"), "100,000 pairs"),
    ] {
        let [animated, reduced] = [false, true].map(|reduced_motion| {
            let mut driver = between_two_people(position, reduced_motion);
            driver.press_tab(&tab);
            film(&mut driver, control).len()
        });
        assert!(animated > 12, "{position}: {animated} frames");
        assert!(reduced < 8, "{position}: {reduced} frames");
    }
}
