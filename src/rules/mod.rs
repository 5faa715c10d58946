//! What a game must say about itself, and positions as sums of unlike games.

mod board;
mod picture;
mod position;
mod ruleset;
mod theory;

pub use board::{Board, Look, Pick, Selection, View};
pub use picture::{Aid, Aids, Scene};
pub use position::{Deed, Layout, Move, Position};
pub use ruleset::{Part, Rules, Visitor};
pub use theory::{Chart, Region, Temper, Theorem, Theory};
