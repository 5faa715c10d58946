//! A game in progress, with its opponents and its tutor, and fresh positions to practise on.

mod exercise;
mod hints;
mod history;
mod level;
mod opponent;
mod ply;
mod sums;
#[cfg(test)]
mod tests;
mod topic;
pub mod tutor;

pub use exercise::{Exercise, Question};
pub use history::Match;
pub use level::Level;
pub use opponent::{Computer, Strength};
pub use ply::Ply;
pub use topic::Topic;
