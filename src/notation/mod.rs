//! The tokens of the position notation, and what can be wrong with a text in it. Each game reads
//! its own part with a [`Reader`]; `games::parse` puts the parts together.
//!
//! A reader's methods are in three files: `reader` has characters and words, `number` has one
//! number, and `lists` has a game's heaps and parameters.

mod error;
mod lists;
mod number;
mod reader;

pub use error::{ErrorCode, NotationError, Parsed, ReadFailure};
pub use lists::MOST_HEAPS;
pub use number::{LARGEST_MACHINE_NUMBER, NumberSize};
pub use reader::{LONGEST_QUOTED, LONGEST_TEXT, Reader};
