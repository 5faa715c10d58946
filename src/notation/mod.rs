//! The tokens of the position notation, and what can be wrong with a text in it. Each game reads
//! its own part with a [`Reader`]; `games::parse` puts the parts together.

mod error;
mod reader;

pub use error::{ErrorCode, NotationError, Parsed, ReadFailure};
pub use reader::{LONGEST_TEXT, MOST_HEAPS, NumberSize, Reader};
