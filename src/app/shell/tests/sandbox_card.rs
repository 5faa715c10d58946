//! What the sandbox's large card shows, and the gallery that fills it.

use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::games::parse;
use crate::text::{Lang, msg};

#[test]
fn a_one_heap_game_has_its_strip_under_the_board_until_the_verdict_is_hidden() {
    let mut driver = sandbox(Lang::En, "bash(4) 1000");
    let strip = driver.canvas(&msg!("series-p"));
    assert!(strip.top() >= driver.canvas(&msg!("board")).bottom());

    driver.press_named("Cell 995, P");
    assert_eq!(driver.position(), "bash(4) 995");
    driver.press(&msg!("level-hidden"));
    assert_eq!(driver.count_of(Role::Canvas), 1);
}

#[test]
fn the_pairs_stand_beside_the_queen_only_in_a_wide_window() {
    for (width, plots) in [(1024.0, 0), (1366.0, 1)] {
        let window = Harness::builder().with_size(vec2(width, 768.0));
        let mut driver = Driver::in_window(window, Lang::En);
        driver.command(Command::Explore(parse("wythoff 9 7").unwrap()));
        assert_eq!(driver.count_of(Role::Figure), plots, "at {width}");
        assert!(!driver.texts().replace("As heaps", "").contains("heap"));
    }
}

#[test]
fn a_mistyped_position_moves_nothing() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    let before = driver.canvas(&msg!("board"));
    driver.enter(&msg!("position"), "nim 3 4 5 + wythoff 1 2 + nmi 3");
    assert!(driver.shows_words("Did you mean “nim”?"));
    assert_eq!(driver.canvas(&msg!("board")), before);

    driver.press(&msg!("level-moves"));
    assert!(!driver.shows_words("Did you mean"));
    driver.hover(&msg!("position"));
    assert!(driver.shows_words("Did you mean"));
}

#[test]
fn the_gallery_is_searched_by_rule_and_enter_takes_the_first_game() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.press(&msg!("choose-game"));
    driver.type_line("no such words");
    assert!(driver.shows(&msg!("no-game-found")));
    driver.enter(&msg!("search-games"), "queen");
    assert!(
        driver.position().starts_with("wythoff"),
        "{}",
        driver.position()
    );
    assert!(!driver.shows(&msg!("search-games")));
}

#[test]
fn a_small_board_of_the_history_goes_back_to_its_position() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    assert!(!driver.texts().contains("nim 1 4 5"));
    driver.press_starting("Move 1. You");
    assert_eq!(driver.position(), "nim 1 4 5");
    driver.press(&msg!("history-start"));
    assert_eq!(driver.position(), "nim 3 4 5");
}

#[test]
fn the_words_for_a_move_are_at_the_pointer() {
    let mut driver = sandbox(Lang::En, "nim 7 7 7 7 6");
    driver.press(&msg!("level-hidden"));
    let pointer = driver.point_at_board();
    let is_tag = |node: &egui_kittest::kittest::AccessKitNode| {
        node.value().is_some_and(|words| words.starts_with("take"))
    };
    let tag = driver.harness.get_by(is_tag).rect();
    assert!(tag.distance_to_pos(pointer) < 65.0, "{tag:?}, {pointer:?}");
}

#[test]
fn a_game_graph_is_zoomed_and_dragged_without_opening_a_position() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.press(&msg!("game-graph-view"));
    let graph = driver.canvas(&msg!("game-graph-view"));
    let a_card = |driver: &Driver| {
        let mut cards = driver.all_controls().into_iter().map(|card| card.rect());
        cards.find(|card| graph.contains_rect(*card)).unwrap()
    };
    let small = a_card(&driver);
    driver.press(&msg!("graph-larger"));
    driver.press(&msg!("graph-larger"));
    assert!(a_card(&driver).width() > 2.0 * small.width());

    let before = a_card(&driver);
    driver.drag(before.center(), before.center().lerp(graph.center(), 0.5));
    assert_ne!(a_card(&driver), before);
    assert_eq!(driver.position(), "nim 3 4 5");
    driver.press(&msg!("graph-whole"));
    assert_eq!(a_card(&driver), small);
}

#[test]
fn in_mid_game_the_strip_takes_no_clicks_and_says_when_it_is_of_other_positions() {
    let mut driver = sandbox(Lang::En, "fibonacci 20");
    assert!(!driver.shows(&msg!("strip-of-openings")));
    driver.play_well(None);
    let position = driver.position();
    assert!(driver.shows(&msg!("strip-of-openings")));
    driver.press_named("Cell 13, P");
    assert_eq!(driver.position(), position);
}

#[test]
fn the_key_for_undo_works_on_every_tab() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    driver.press(&msg!("plot"));
    driver.shortcut(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.position(), "nim 3 4 5");
}

#[test]
fn a_pinned_step_lights_nothing_once_the_analysis_is_hidden() {
    let shapes_when_hidden = |pins: bool| {
        let mut driver = sandbox(Lang::En, "wythoff 5 9");
        if pins {
            driver.press_starting("The idea.");
        }
        driver.press(&msg!("level-hidden"));
        driver.harness.output().shapes.len()
    };
    assert_eq!(shapes_when_hidden(true), shapes_when_hidden(false));
}
