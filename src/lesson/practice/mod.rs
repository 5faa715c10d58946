//! Endless exercises that grow harder with success and return to what was missed.

mod drill;
mod mix;
mod record;
mod subject;
mod task;
#[cfg(test)]
mod tests;

pub use drill::{Drill, Score};
pub use record::Record;
pub use subject::Subject;
pub(super) use task::{exercise_step, known_for};
