//! A game in progress, with its opponents and its tutor.

mod exercise;
mod game;
mod level;
mod opponent;
mod topic;
pub mod tutor;

pub use exercise::{Exercise, Question};
pub use game::{Computer, Match, Ply};
pub use level::Level;
pub use opponent::Strength;
pub use topic::Topic;
