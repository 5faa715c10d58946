//! Endless exercises that grow harder with success and return to what was missed.

mod drill;
mod record;

pub use drill::Drill;
pub use record::Record;
