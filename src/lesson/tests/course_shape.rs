//! How the course teaches: what every lesson must have, and what must be spread over them.

use super::budget;
use super::classes::CLASSES;
use crate::lesson::steps::KindState;
use crate::lesson::{Attempt, Kind, Lesson, Step, course};
use crate::math::Outcome;
use crate::solve::Solver;

const MOST_REQUIRED_STEPS: usize = 15;
const MOST_PROBLEMS: usize = 3;

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    let all = course().iter().map(|lesson| &**lesson);
    all.filter(|lesson| !CLASSES.contains(&lesson.id.as_str()))
}

fn has(lesson: &Lesson, is_wanted: impl Fn(&Kind) -> bool) -> bool {
    lesson.steps.iter().any(|step| is_wanted(&step.kind))
}

fn duel_of(lesson: &Lesson) -> &Step {
    let duel = lesson.steps.iter().find(|step| step.duel);
    duel.unwrap_or_else(|| panic!("{} has no duel", lesson.id))
}

#[test]
fn the_learner_proves_something_in_every_lesson() {
    for lesson in lessons() {
        let proves = has(lesson, |kind| {
            matches!(kind, Kind::Proof(_) | Kind::Defend(_))
        });
        assert!(proves, "{}", lesson.id);
    }
    let guessing = lessons().filter(|lesson| has(lesson, |kind| matches!(kind, Kind::Guess(_))));
    assert!(guessing.count() >= 8);
    let pointing = lessons().filter(|lesson| has(lesson, |kind| matches!(kind, Kind::Point(_))));
    assert!(pointing.count() >= 8);
}

#[test]
fn a_lesson_is_short_and_mostly_tasks_with_three_challenges() {
    for lesson in lessons() {
        let required: Vec<_> = lesson
            .steps
            .iter()
            .filter(|step| step.is_required())
            .collect();
        assert!(required.len() <= MOST_REQUIRED_STEPS, "{}", lesson.id);
        let tasks = required.iter().filter(|step| step.is_task());
        assert!(2 * tasks.count() >= required.len(), "{}", lesson.id);
        for pair in required.windows(2) {
            let are_read = pair.iter().all(|step| matches!(step.kind, Kind::Read(_)));
            assert!(!are_read, "{} {}", lesson.id, pair[0].id);
        }
        let challenges = lesson.steps.iter().filter(|step| step.challenge);
        assert_eq!(challenges.count(), 3, "{}", lesson.id);
    }
}

#[test]
fn about_half_the_duels_are_won_by_going_second() {
    let budget = budget();
    let mut solver = Solver::new(&budget);
    let mut second = 0;
    for lesson in lessons() {
        let position = duel_of(lesson).position.as_ref().unwrap();
        second += usize::from(solver.outcome(position).unwrap() == Outcome::P);
    }
    let percent = 100 * second / lessons().count();
    assert!((40..=60).contains(&percent), "{percent}");
}

#[test]
fn the_right_option_keeps_to_no_one_place() {
    let mut places = Vec::new();
    for lesson in lessons() {
        for (index, step) in lesson.steps.iter().enumerate() {
            match &step.kind {
                Kind::Choice(_)
                    if let KindState::Choice(state) = Attempt::at(lesson, index).state =>
                {
                    places.extend(state.options.iter().position(|option| option.right));
                }
                Kind::Defend(defence) => {
                    for case in defence.cases.iter().filter(|case| case.reasons.len() > 1) {
                        places.extend(case.reasons.iter().position(|reason| reason.flaw.is_none()));
                    }
                }
                _ => {}
            }
        }
    }
    for place in 0..2 {
        let percent = 100 * places.iter().filter(|&&at| at == place).count() / places.len();
        assert!((20..=55).contains(&percent), "{place}: {percent}");
    }
}

#[test]
fn a_code_step_names_a_few_problems_each_with_its_task() {
    for lesson in lessons() {
        for step in &lesson.steps {
            if let Kind::Code(code) = &step.kind {
                assert!(code.problems.len() <= MOST_PROBLEMS, "{}", lesson.id);
                let have_tasks = code.problems.iter().all(|problem| problem.task.is_some());
                assert!(have_tasks, "{}", lesson.id);
            }
        }
    }
}
