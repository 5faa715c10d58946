//! Lessons: their format, their checker, and the state of a learner's attempt at a step.

mod attempt;
mod check;
mod draft;
mod glossary;
mod labelling;
mod library;
mod model;
mod practice;
mod read;
#[cfg(test)]
mod samples;
mod slide;
mod sorting;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Task};
#[cfg(test)]
pub use check::check;
pub use check::{Report, Severity, check_all, check_built_in, check_file};
pub use draft::{Draft, KeptDraft, Purpose};
pub use glossary::glossary;
pub use labelling::Labelling;
pub use library::{OwnLessons, course};
pub use model::{Code, Kind, LabelMethod, Lesson, Prose, Step, Text};
pub use practice::{Drill, Record};
pub use read::read_sound;
pub use slide::Slide;
pub use sorting::Sorting;
