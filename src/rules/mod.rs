//! What a game must say about itself, and positions as sums of unlike games.

mod picture;
mod position;
mod ruleset;

pub use picture::{Aid, Aids, Scene};
pub use position::{Deed, Layout, Move, Position};
pub use ruleset::{Board, Chart, Look, Part, Pick, Region, Rules, Selection, Temper, Theorem, Theory, View, Visitor};
