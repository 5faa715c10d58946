//! Editing a drawn game with the pointer.

use egui::vec2;

use super::driver::Driver;
use super::sandbox::{sandbox, saved_and_loaded};
use crate::games::parse;
use crate::text::{Lang, msg};

/// A sandbox, still being edited, whose graph was given an arrow from b to c and then had b moved.
pub fn redraw_graph() -> Driver {
    let mut driver = sandbox(Lang::En, "graph(a>b c) a");
    driver.press(&msg!("edit"));
    let b = driver.centre(&msg!("edit-tokens", name = "b"));
    let c = driver.centre(&msg!("edit-tokens", name = "c"));
    let empty_place = b + vec2(150.0, 60.0);
    driver.drag(b, c);
    driver.drag(b, empty_place);
    driver
}

#[test]
fn a_graph_is_drawn_by_hand_and_keeps_its_layout() {
    let mut driver = redraw_graph();
    let edited = driver.ply().position.clone();
    assert_eq!(edited.to_string(), "graph(a>b b>c) a");
    assert_ne!(edited.layout(), parse("graph(a>b b>c) a").unwrap().layout());

    driver.press(&msg!("edit-done"));
    driver.play_well(None);
    assert_eq!(saved_and_loaded(&driver).layout(), edited.layout());

    driver.paste("3 3\n1 2\n2 3\n3 1\n");
    driver.press_starting("graph(1>2 2>3 3>1) 1");
    assert!(driver.shows(&msg!("verdict-draw")));
    driver.press(&msg!("game-graph-view"));
    driver.press(&msg!("label-all"));
    assert!(driver.shows_words("a draw"));
}
