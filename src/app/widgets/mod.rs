//! The app's few controls. Each has a name for screen readers and a ring when it has the keyboard.

pub mod board;
mod button;
pub mod charts;
pub mod faults;
mod field;
mod focus;
mod form;
mod frames;
pub mod game_board;
mod jobs;
mod labels;
mod layout;
pub mod paint;
pub mod picture;
pub mod points;
pub mod prose;
pub mod reasons;
pub mod remark;
mod slider;
pub mod step;
pub mod turns;

pub use button::{button, choices};
pub use field::{LONGEST_IN_FIELD, code, field, field_id, refuse_long_paste, submitted};
pub use focus::{clickable, show_focus};
pub use form::{form_line, modal};
pub use frames::{callout, card, clickable_card, divider};
pub use jobs::{keep_polling, searching};
pub use labels::{label, verdict_pill};
pub use layout::{cut_bottom, cut_left, cut_top, row, scroll, within};
pub use slider::slider;
