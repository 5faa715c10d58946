//! A whole position on the board: its picture with the aids that are switched on, and editing it.
//! Each game draws only one part; here the parts are arranged and labelled.

mod aids;
mod appearance;
mod editing;
mod lineage;
mod picture;
mod thumbnail;
mod value_labels;

pub use aids::{Aid, Aids};
pub use editing::Layout;
pub use picture::Scene;
