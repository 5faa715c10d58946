//! The app driven as a person drives it: by clicks on named places, or by the keyboard alone.

mod classroom;
mod course;
mod driver;
mod files;
mod monkey;
mod sandbox;
mod tables;
