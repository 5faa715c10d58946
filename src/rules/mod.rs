//! What a game must say about itself, and positions as sums of unlike games.
//!
//! A game is a Rust type whose values are its positions. It implements two traits: [`Rules`], for
//! its notation and its moves, and [`Board`], for its picture and its clicks. That is enough to be
//! played, solved and explained. Anything more is optional, and listed in [`Abilities`].
//!
//! One value of such a type is a [`Part`]. A [`Position`] is a sum of parts under a [`Convention`].

mod abilities;
mod board;
mod board_search;
mod convention;
pub mod explanation;
mod legality;
mod part;
mod position;
mod ruleset;
mod theory;

pub use abilities::{
    Abilities, Chart, Charted, Numbered, Resizable, ScriptSearch, Scripted, Viewable,
};
pub use board::{Appearance, Board, BoardStyle, Pick, Selectable, Selection, Sketchable, View};
pub use board_search::BoardSearch;
pub use convention::Convention;
pub use part::Part;
pub use position::{Move, Position};
pub use ruleset::{Rules, Visitor};
pub use theory::{
    Decomposable, ImpartialTheory, MisereTheory, MoveCount, PartizanTheory, PeriodProof,
    PeriodicTheory, Region, Retrograde, Ruling, Symmetric, Temper, Theorem,
};

/// More parts than this cannot be told apart on one board, so no more are drawn or pointed at.
pub const MOST_PARTS_DRAWN: usize = 24;
