//! A draft declares the earliest format that has all its fields, so that as many releases as
//! possible can open it. Its format is never lowered.

use super::steps::every_step;
use crate::files::ron_tree::{RonPath, RonTree, RonValue};
use crate::games::names_later_game;
use crate::lesson::read::{
    LATEST_VERSION, version_of_kind, version_of_lesson_field, version_of_step_field,
};
use crate::lesson::steps::choice::FIRST_SHUFFLED_VERSION;
use crate::lesson::steps::code::FIRST_VERSION_WITH_TASKS;
use crate::lesson::steps::table::FIRST_VERSION_WITH_RUNS;
use crate::script::needs_later_release;
use crate::text::{Msg, msg};

const FIRST_VERSION_WITH_LATER_GAMES: u32 = 2;
const FIRST_VERSION_WITH_LATER_SCRIPTS: u32 = 6;
/// A step's fields of format 1 that name a game. Any later one raises the format by itself.
const GAME_FIELDS: [&str; 5] = ["position", "positions", "game", "games", "facts"];

fn declared(lesson: &RonValue) -> Option<u32> {
    lesson.field("format")?.to_string().parse().ok()
}

/// Refuses what the editor would only damage.
pub(super) fn refuse_unknown(lesson: &RonValue) -> Result<(), Msg> {
    if !matches!(lesson.name(), "Lesson" | "") || lesson.field("steps").is_none() {
        return Err(msg!("lesson-not-one"));
    }
    match declared(lesson) {
        Some(found) if found > LATEST_VERSION => {
            Err(msg!("format-later", found, latest = LATEST_VERSION))
        }
        _ => Ok(()),
    }
}

/// `earlier` is the lesson before the change.
pub(super) fn raise_as_needed(tree: &mut RonTree, earlier: &RonValue) {
    let lesson = tree.root().clone();
    let steps = every_step(&lesson);
    let mut needed = lesson.keys().map(version_of_lesson_field).fold(1, u32::max);
    for step in steps.iter().filter_map(|path| lesson.get(path)) {
        needed = needed.max(needed_by(step));
    }
    let scripts = lesson.field("rules").into_iter().flat_map(RonValue::items);
    if scripts
        .filter_map(RonValue::string)
        .any(|source| needs_later_release(&source))
    {
        needed = needed.max(FIRST_VERSION_WITH_LATER_SCRIPTS);
    }
    let before = declared(&lesson).unwrap_or(0);
    if needed <= before {
        return;
    }
    tree.set(
        &RonPath::default().field("format"),
        RonValue::number(needed),
    );
    if before < FIRST_SHUFFLED_VERSION && needed >= FIRST_SHUFFLED_VERSION {
        // Their options were shown as written, and an option may rely on that.
        let earlier_steps = every_step(earlier);
        let earlier_steps = earlier_steps.iter().filter_map(|path| earlier.get(path));
        let choices: Vec<_> = earlier_steps
            .filter(|step| step.name() == "Choice")
            .map(|step| step.field("id"))
            .collect();
        for path in &steps {
            if lesson
                .get(path)
                .is_some_and(|step| step.name() == "Choice" && choices.contains(&step.field("id")))
            {
                tree.set(&path.field("ordered"), RonValue::word("true"));
            }
        }
    }
}

fn needed_by(step: &RonValue) -> u32 {
    let of_fields = step.keys().map(version_of_step_field);
    let mut needed = of_fields.fold(version_of_kind(step.name()), u32::max);
    let mut boards = GAME_FIELDS.iter().filter_map(|field| step.field(field));
    if boards.any(|board| names_later_game(&board.to_string())) {
        needed = needed.max(FIRST_VERSION_WITH_LATER_GAMES);
    }
    if step.field("tab").is_some_and(|tab| tab.name() == "Runs") {
        return needed.max(FIRST_VERSION_WITH_RUNS);
    }
    let mut problems = step.field("problems").into_iter().flat_map(RonValue::items);
    if problems.any(|problem| problem.string().is_none()) {
        return needed.max(FIRST_VERSION_WITH_TASKS);
    }
    needed
}
