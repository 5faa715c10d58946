//! The app driven as a person drives it: by clicks on named places, or by the keyboard alone.

mod classroom;
mod course;
mod dialogs;
mod drawings;
mod driver;
mod files;
mod home;
mod keeping;
mod layout_audit;
mod monkey;
mod opening;
mod pasting;
mod plots;
mod practice;
mod sandbox;
mod tables;
mod waiting;
