//! Homework without a network, and without a screen: a teacher sets one file, and each pupil hands
//! in another.
//!
//! | part | job |
//! |---|---|
//! | `assignment` | the file that the teacher sets, and the steps that it gives each pupil |
//! | `name` | pupils' names, and the names of files |
//! | `sitting`, `kept` | a pupil at work, and what is kept of that between runs |
//! | `hand_in` | the file that the pupil hands in |
//! | `marking` | the teacher's engine, which marks each answer again |
//! | `batch`, `gradebook` | reading many such files, and sorting them into pupils by steps |
//! | `rows`, `csv_cell` | a row for each pupil and step, and those as CSV |
//!
//! The names that serde gives to types, fields and variants are in users' files, so they must stay.

mod assignment;
mod batch;
mod csv_cell;
mod gradebook;
mod hand_in;
mod kept;
mod marking;
mod name;
mod rows;
mod sitting;
#[cfg(test)]
mod tests;

pub use assignment::{Homework, Recipe, Tasks};
pub use batch::{Batch, Refusal};
pub use gradebook::{Gradebook, MarkSheet, Mistake, SheetRow};
pub use hand_in::HandIn;
pub use marking::{Grade, MarkedBoard, MarkedStep, Marking, Verdict};
pub use name::PupilName;
pub use rows::{ResultRow, to_csv};
pub use sitting::Sitting;
