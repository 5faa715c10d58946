//! The example in `docs/adding-a-game.md` compiles, and plays the game that it says it does.

#[path = "../../../docs/examples/squares.rs"]
mod squares;

use super::*;
use crate::notation::Reader;

const GUIDE: &str = include_str!("../../../docs/adding-a-game.md");
const EXAMPLE: &str = include_str!("../../../docs/examples/squares.rs");

#[test]
fn the_guide_shows_the_file_that_is_compiled_here() {
    assert!(GUIDE.contains(&format!("```rust\n{EXAMPLE}```")));
}

#[test]
fn the_example_has_the_published_p_positions() {
    let is_lost = |size: &u32| {
        let parts = (squares::SQUARES.read)(&mut Reader::new(&size.to_string())).unwrap();
        let outcome = Solver::new(&budget()).outcome(&Position::normal(parts));
        outcome == Ok(Outcome::P)
    };
    let lost: Vec<_> = (0..=40).filter(is_lost).collect();
    // OEIS A030193.
    assert_eq!(lost, [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
}
