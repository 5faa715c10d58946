//! The app's few controls. Each has a name for screen readers and a ring when it has the keyboard.

pub mod board;
mod button;
pub mod charts;
mod chip;
pub mod diagram;
pub mod faults;
mod field;
mod focus;
mod form;
mod form_field;
mod frames;
pub mod gallery;
pub mod game_board;
pub mod game_graph;
mod jobs;
mod keys;
mod labels;
pub mod ladder;
pub mod layout;
mod moment;
pub mod notice_card;
pub mod paint;
pub mod picture;
pub mod points;
pub mod prose;
pub mod reasons;
pub mod remark;
mod script_field;
mod slider;
pub mod step;
pub mod step_markers;
pub mod step_thumbnail;
pub mod table;
pub mod thumbnail;
pub mod turns;

pub use button::{Button, MenuGroup, button, choices, tabs};
pub use chip::chip;
pub use field::{
    LONGEST_IN_FIELD, code, field, field_id, note_under, refuse_long_paste, submitted,
};
pub use focus::{announced, clickable, describe, mark_selected, show_focus};
pub use form::{form_line, modal};
pub use form_field::{FieldContents, FormField};
pub use frames::{Callout, callout, card, clickable_card, divider, paint_card};
pub use jobs::{keep_polling, searching};
pub use keys::{is_back_pressed, is_pressed};
pub use labels::{aside, excerpt, fits, label, title, verdict_pill};
pub use moment::{Ending, moment};
pub use script_field::script_field;
pub use slider::slider;
