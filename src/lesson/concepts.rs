//! Which concepts a learner has met, so that the engine explains with no others.
//!
//! A lesson can say so, with `assumes` and `introduces`. One that has neither is taken at its word:
//! a concept is met where its text first uses it, or in a lesson of the course that it needs.

use std::sync::Arc;

use super::steps::number::{Ask, NumberStep};
use super::{Kind, Lesson, Step, Text, course, glossary};
use crate::games::{Game, gallery};
use crate::rules::Position;
use crate::rules::explanation::{Concept, Concepts};
use crate::scene::Aid;

/// The aids that put a concept before the learner's eyes.
const CONCEPTS_OF_AIDS: [(Aid, Concept); 3] = [
    (Aid::Columns, Concept::Xor),
    (Aid::Xor, Concept::Xor),
    (Aid::Thermograph, Concept::Temperature),
];

/// What has been met while the step at `index` is on the screen.
pub fn known_at(lesson: &Lesson, index: usize) -> Concepts {
    if declares_concepts(lesson) {
        return declared(lesson, lesson.taught_by(index));
    }
    let step = &lesson.steps[index];
    // The author has asked for the engine's explanation, as the sandbox shows it.
    if step
        .show
        .union(step.afterwards.unwrap_or_default())
        .has(Aid::Reason)
    {
        return Concepts::ALL;
    }
    let needed = course()
        .iter()
        .filter(|other| lesson.needs.contains(&other.id));
    let mut known = known_after_all(needed).union(used_on_opening(step));
    for earlier in &lesson.steps[..index] {
        known = known.union(used_on_opening(earlier));
        known = known.union(used_in(&earlier.then));
    }
    known
}

/// What has been met by the end of a lesson that declares its concepts, as those of the course do.
pub fn known_after(lesson: &Lesson) -> Concepts {
    declared(lesson, &lesson.steps)
}

/// What the course has taught by the time that it has taught `game`: in the lessons that have it on
/// their covers, or else in the first that plays it. For any other game, nothing is kept back.
pub fn taught_with(game: &Game) -> Concepts {
    let is_of_game = |position: &Option<Position>| {
        let found = position.as_ref().and_then(gallery::game_of);
        found.is_some_and(|found| found.id == game.id)
    };
    let mut lessons: Vec<_> = course()
        .iter()
        .filter(|lesson| is_of_game(&lesson.cover))
        .collect();
    if lessons.is_empty() {
        let plays_it = |lesson: &Lesson| lesson.steps.iter().any(|step| is_of_game(&step.position));
        lessons.extend(course().iter().find(|lesson| plays_it(lesson)));
    }
    if lessons.is_empty() {
        return Concepts::ALL;
    }
    known_after_all(lessons)
}

fn known_after_all<'a>(lessons: impl IntoIterator<Item = &'a Arc<Lesson>>) -> Concepts {
    let each = lessons.into_iter().map(|lesson| known_after(lesson));
    each.fold(Concepts::NONE, Concepts::union)
}

fn declares_concepts(lesson: &Lesson) -> bool {
    lesson.assumes.is_some() || lesson.steps.iter().any(|step| !step.introduces.is_empty())
}

/// What `lesson` assumes, and what `steps` introduce.
fn declared(lesson: &Lesson, steps: &[Arc<Step>]) -> Concepts {
    let introduced = steps.iter().flat_map(|step| &step.introduces);
    let assumed = lesson.assumes.iter().flatten();
    assumed.chain(introduced).copied().collect()
}

/// What a step uses before it is answered: in its words, its aids and its question.
fn used_on_opening(step: &Step) -> Concepts {
    let mut used = used_in(step.title.iter().chain([&step.text]).chain(&step.card));
    for (aid, concept) in CONCEPTS_OF_AIDS {
        if step.show.has(aid) {
            used = used.with(concept);
        }
    }
    let asks_value = matches!(step.kind, Kind::Number(NumberStep { ask: Ask::Value }));
    if let Some(position) = &step.position
        && (asks_value || step.show.has(Aid::Values))
    {
        used = used.with(concept_of_value(position));
    }
    used
}

/// What it takes to speak of the value of `position`.
pub fn concept_of_value(position: &Position) -> Concept {
    if position.is_impartial() {
        Concept::Grundy
    } else {
        Concept::Value
    }
}

/// The concepts of the glossary's terms that `texts` use, in any of their languages.
fn used_in<'a>(texts: impl IntoIterator<Item = &'a Text>) -> Concepts {
    let mut concepts = Vec::new();
    for markdown in texts.into_iter().flat_map(|text| text.0.values()) {
        let lower_case = markdown.to_lowercase();
        let terms = glossary()
            .iter()
            .filter(|term| term.is_used_in(&lower_case));
        concepts.extend(terms.filter_map(|term| term.concept));
    }
    concepts.into_iter().collect()
}
