//! Painting figures, text and formulas. Nothing here takes room or input.

mod contours;
mod figures;
mod formulas;
mod lettering;

pub use contours::star;
pub use figures::{mesh, picture, placed_figure, shape, shapes};
pub use formulas::formula;
pub use lettering::{elided, on_baseline, text, two_lines, width};
