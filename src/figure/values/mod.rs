//! Diagrams of partizan values: options, the number line, thermographs, and labels on a board.

mod construction;
mod labels;
mod number_line;
mod options;
mod thermograph;

pub use construction::{ConstructionStage, construction};
pub use labels::{label, label_region};
pub use number_line::number_line;
pub use options::{OptionChange, OptionChip, options};
pub use thermograph::thermograph;

/// The diagrams share a width, so that their text is alike in size when they are fitted to a panel.
const WIDTH: f32 = 12.0;
/// The size of the text that a diagram is about.
const TEXT_SIZE: f32 = 0.52;
/// The size of the text on axes and in notes.
const SMALL_TEXT_SIZE: f32 = 0.46;
