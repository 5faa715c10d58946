//! Drawing vertices and edges: layers for the vertices, lines that keep clear of them, and places
//! for labels that keep clear of the lines.

mod labels;
mod layers;
mod lines;
#[cfg(test)]
pub mod tests;

pub use labels::LabelRoom;
pub use layers::{layers, places_in_layers};
pub use lines::{Obstacles, Outline, curve, freest_direction, loop_from};
