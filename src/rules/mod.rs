//! What a game must say about itself, and positions as sums of unlike games.

mod board;
mod position;
mod ruleset;
mod theory;

pub use board::{Appearance, Board, Pick, Selection, View};
pub use position::{Layout, Move, MoveDescription, Position};
pub use ruleset::{Part, Rules, Visitor};
pub use theory::{Chart, Region, Temper, Theorem, Theory};

/// More parts than this cannot be told apart on one board, so no more are drawn or pointed at.
pub const MOST_DRAWN: usize = 24;
