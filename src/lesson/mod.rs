//! Lessons without a screen. `docs/writing-lessons.md` describes their format.
//!
//! | part | job |
//! |---|---|
//! | `model`, `text` | a lesson and its steps, as they stand in memory |
//! | `steps` | each kind of step: its fields, its checks, and how it is answered |
//! | `exhibit` | boards that are looked at and pointed at, and the names of their places |
//! | `read` | from a lesson's text to the lesson, with every fault at its place |
//! | `claim`, `check`, `report` | testing what an author claims against the engine |
//! | `concepts` | what the learner has met by each step |
//! | `attempt` | a learner's work on one step, and the record of it that homework keeps |
//! | `chance` | what a right first answer earns, and the fresh positions that follow a miss |
//! | `slide`, `surveys` | a step as a class sees it, and a talk of them; the jobs behind plots |
//! | `practice` | endless exercises, each made into a step |
//! | `library`, `own_lessons`, `glossary` | the course, the user's lessons, and their terms |
//! | `outline` | what a screen shows, as a step that can be added to a lesson |
//! | `draft` | a lesson that a teacher edits in the window |

mod attempt;
mod chance;
mod check;
mod claim;
mod concepts;
pub mod draft;
pub mod exhibit;
mod glossary;
mod library;
mod model;
mod outline;
mod own_lessons;
mod practice;
mod read;
mod report;
mod slide;
pub mod steps;
mod surveys;
#[cfg(test)]
mod tests;
mod text;

pub use attempt::{
    Answer, Attempt, Bookmark, Entries, Feedback, Phrase, Recorded, RecordedChoice, RecordedGame,
    SetStep, SharedState,
};
pub use chance::{Chance, ChanceEvent, Stake, Standing};
#[cfg(test)]
pub use check::check;
pub use check::{check_all, check_built_in};
pub use glossary::glossary;
pub use library::course;
pub use model::{Lesson, Step};
pub use outline::StepOutline;
pub use own_lessons::OwnLessons;
pub use practice::{Drill, Record, Score, Subject};
pub use read::read_sound;
pub use report::{Report, Severity};
pub use slide::{Click, Commentary, MoveLabel, Seating, Slide, Talk};
pub use steps::Kind;
pub use surveys::{SurveyJob, SurveyJobs};
pub use text::{Prose, Text};
