//! The course, the teacher's guide, the checker's reports, and attempts without a window.

mod attempts;
mod classes;
mod code_samples;
mod concepts;
mod course_shape;
mod exhibits;
mod faults;
mod hints;
mod proving;
mod shipped;

use std::collections::HashMap;
use std::path::Path;

use super::read::LATEST_VERSION;
use super::{Lesson, Report, check};
use crate::work::{Budget, Limits};

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn report_on(text: &str) -> Report {
    check(Path::new("a.ron"), text, &mut HashMap::new(), &budget())
}

/// The text of a lesson whose steps start on line 2.
fn with_steps(steps: &str) -> String {
    format!("Lesson(format: {LATEST_VERSION}, id: \"a\", title: \"A\", steps: [\n{steps}\n])")
}

/// A lesson with these steps, which must be sound.
fn lesson_of(steps: &str) -> Lesson {
    let lesson = report_on(&with_steps(steps)).lesson.unwrap();
    Lesson::clone(&lesson)
}
