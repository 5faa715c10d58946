//! Fonts, colours and scale, as egui wants them.

mod fonts;
mod theme;
mod zoom;

pub use fonts::{bold, bold_if, install_fonts, limit_atlas, regular};
pub use theme::{apply, colour};
pub use zoom::{DESIGNED, has_room, scale};
