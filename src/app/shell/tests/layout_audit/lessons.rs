//! The tours of a lesson: as a learner follows it, and as a teacher presents it.

use std::sync::Arc;

use egui::Key;

use super::tour::Visitor;
use crate::lesson::{Kind, Lesson};
use crate::text::msg;

/// So many presses are looked at on each slide, before the rest is shown at once.
const PRESSES_LOOKED_AT: usize = 8;
const MOST_HINTS: usize = 6;

pub fn follow(visitor: &mut Visitor, lesson: &Arc<Lesson>) {
    take_test(visitor, lesson);
    for (index, step) in lesson.steps.iter().enumerate() {
        let name = |state: &str| format!("{} {state}", step.id);
        if index > 0 {
            visitor.driver.key(Key::PageDown);
            assert_eq!(visitor.driver.attempt().step().id, step.id);
            visitor.look_with_pointer(&name("arriving"));
        }
        visitor.driver.open_at_step(lesson, index);
        visitor.look(&name("fresh"));
        if !step.is_task() {
            continue;
        }

        for _ in 0..MOST_HINTS {
            if visitor.driver.attempt().has_hint() {
                visitor.driver.press(&msg!("hint"));
                visitor.look(&name("hint"));
            }
        }
        if visitor.driver.answer_wrongly() {
            visitor.look(&name("wrong"));
        }
        if visitor.driver.has_control(&msg!("try-fresh")) {
            visitor.driver.press(&msg!("try-fresh"));
            visitor.look(&name("another chance"));
        }
        // Otherwise a fresh position would stand in for a challenge that was missed.
        let lesson_id = lesson.id.clone();
        let progress = &mut visitor.driver.app_mut().cx.progress;
        let step_id = step.id.clone();
        progress.change(move |progress| {
            let visit = progress.visit(&lesson_id);
            visit.spent.remove(&step_id);
            visit.done.remove(&step_id);
        });
        visitor.driver.open_at_step(lesson, index);
        if matches!(step.kind, Kind::Defend(_) | Kind::Proof(_)) {
            while !visitor.driver.attempt().shared.solved {
                visitor.driver.act();
                visitor.look(&name("under way"));
            }
        }
        visitor.driver.solve_step();
        visitor.look(&name("solved"));
    }
    visitor.driver.key(Key::PageDown);
    visitor.look("finished");
}

/// Fails the lesson's duel as a test and then passes it, if it has one. The progress is forgotten.
fn take_test(visitor: &mut Visitor, lesson: &Arc<Lesson>) {
    visitor.driver.open_at_step(lesson, 0);
    if !visitor.driver.has_control(&msg!("go-to-duel")) {
        return;
    }
    visitor.driver.press(&msg!("go-to-duel"));
    visitor.look("test");
    if visitor.driver.answer_wrongly() {
        visitor.driver.lose_game();
    }
    if visitor.driver.has_control(&msg!("try-fresh")) {
        visitor.look("test missed");
        visitor.driver.press(&msg!("try-fresh"));
        visitor.look("test again");
    }
    visitor.driver.solve_step();
    visitor.look("test passed");
    visitor.driver.press(&msg!("finish"));
    visitor.look("finished by the test");
    let progress = &mut visitor.driver.app_mut().cx.progress;
    progress.change(|progress| progress.lessons.clear());
}

pub fn present(visitor: &mut Visitor, lesson: &Arc<Lesson>) {
    for (index, step) in lesson.steps.iter().enumerate() {
        visitor.driver.open_at_step(lesson, index);
        visitor.driver.key(Key::F5);
        visitor.look(&format!("{} fresh", step.id));
        if matches!(step.kind, Kind::Move(_) | Kind::Play(_)) {
            visitor.driver.key(Key::PageDown);
            visitor.driver.key(Key::PageUp);
            visitor.look(&format!("{} marked", step.id));
            visitor.driver.key(Key::Home);
        }
        for press in 1..=PRESSES_LOOKED_AT {
            let key = if press == PRESSES_LOOKED_AT {
                Key::End
            } else {
                Key::PageDown
            };
            visitor.driver.key(key);
            if visitor.driver.slide_index() != index || visitor.driver.is_talk_over() {
                break;
            }
            visitor.look(&format!("{} press {press}", step.id));
        }
        visitor.driver.key(Key::Escape);
    }
    for key in [Key::F5, Key::End, Key::PageDown] {
        visitor.driver.key(key);
    }
    visitor.look("the end");
    visitor.driver.key(Key::O);
    visitor.look("overview");
    visitor.driver.key(Key::Escape);
    visitor.driver.key(Key::Escape);
}
