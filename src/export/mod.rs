//! Figures and worksheets as SVG, PNG and PDF.
//!
//! Whatever is exported is first laid out as a `Figure`. That is written as SVG, from which the
//! other two formats are made, so all three show the same.

mod board;
mod explanation;
mod format;
mod plot;
mod renderer;
mod svg;
#[cfg(test)]
mod tests;
mod text_setter;
mod worksheet;
mod write;

pub use board::{board, with_analysis};
pub use format::PictureFormat;
pub use plot::{draw_plot, draw_sheet};
pub use worksheet::{
    Grid, GridLabels, Handout, MOST_EXERCISES, MOST_GRIDS, MOST_VARIANTS, Paper, Unsolved,
    Worksheet, WorksheetPages,
};
pub use write::write_picture;
