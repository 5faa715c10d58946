//! A game in progress, with its opponents and its tutor, and the background jobs that keep the window moving.

mod exercise;
mod game;
mod job;
mod level;
mod opponent;
pub mod tutor;

pub use exercise::{Exercise, Question};
pub use game::{Computer, Match, Ply};
pub use job::{Job, Status, limit_memory, panic_message, take_crashes};
pub use level::Level;
pub use opponent::Strength;
