//! The tokens of the position notation, and what can be wrong with a text in it. Each game reads
//! its own part with a [`Reader`]; `games::parse` puts the parts together.

mod reader;

pub use reader::{LONGEST_TEXT, MOST_HEAPS, Mistake, Read, Reader, Size, Unread};
