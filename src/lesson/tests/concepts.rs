//! In a lesson the engine leans only on what the learner has met.

use std::collections::HashMap;

use super::{budget, lesson_of, report_on};
use crate::games::REGISTRY;
use crate::lesson::concepts::{known_after, known_at, taught_with};
use crate::lesson::steps::KindState;
use crate::lesson::steps::play::Starter;
use crate::lesson::{Attempt, Lesson, course};
use crate::math::Player;
use crate::rules::explanation::Concept::{self, GoldenRatio, Grundy, Value, Xor};
use crate::rules::explanation::Concepts;
use crate::scene::Aid;
use crate::text::Lang;

fn set_of(concepts: &[Concept]) -> Concepts {
    concepts.iter().copied().collect()
}

fn built_in(id: &str) -> &'static Lesson {
    course().iter().find(|lesson| lesson.id == id).unwrap()
}

/// All that the engine says of the step's position, in English.
fn explanation_at(lesson: &Lesson, index: usize) -> String {
    let mut attempt = Attempt::at(lesson, index);
    let Some(game) = &mut attempt.shared.game else {
        return String::new();
    };
    game.computer = None;
    game.settle();
    let explanation = &game.start().analysis().unwrap().explanation;
    let mut lines = explanation.lines(Lang::En);
    lines.push(explanation.gist.say(Lang::En));
    lines.push(explanation.hint.say(Lang::En));
    lines.join("\n")
}

#[test]
fn a_task_introduces_its_concepts_only_once_it_is_answered() {
    let lesson = lesson_of(
        r#"Read(id: "0", text: "Soon, the mex.", introduces: [Xor]),
        Predict(id: "1", text: "x", position: "nim 1 2", introduces: [Grundy]),
        Read(id: "2", text: "x")"#,
    );
    assert_eq!(known_at(&lesson, 0), set_of(&[Xor]));
    assert_eq!(known_at(&lesson, 1), set_of(&[Xor]));
    assert_eq!(known_at(&lesson, 2), set_of(&[Xor, Grundy]));
}

#[test]
fn a_lesson_that_declares_nothing_has_met_what_it_has_used() {
    let lesson = lesson_of(
        r#"Predict(id: "0", text: "Confusion in Mexico", position: "wythoff 3 5",
            then: r"$k\varphi$"),
        Read(id: "1", text: {"en": "x", "zh": "写成二进制"}),
        Read(id: "2", text: "[This](#mex)", notes: "temperature"),
        Read(id: "3", text: "x", position: "hackenbush BR", show: [Values])"#,
    );
    assert_eq!(known_at(&lesson, 0), Concepts::NONE);
    assert_eq!(known_at(&lesson, 1), set_of(&[GoldenRatio, Xor]));
    assert_eq!(known_at(&lesson, 2), set_of(&[GoldenRatio, Xor, Grundy]));
    assert!(known_at(&lesson, 3).has(Value));
    assert!(!explanation_at(&lesson, 0).contains('φ'));
}

#[test]
fn a_lesson_that_declares_nothing_has_met_what_it_needs() {
    let text = include_str!("../../../tests/fixtures/lesson-2.ron");
    let lesson = report_on(&text.replace("p-and-n", "nim")).lesson.unwrap();
    assert_eq!(known_at(&lesson, 0), set_of(&[Xor]));
}

#[test]
fn the_reason_is_shown_whole_unless_the_lesson_declares_its_concepts() {
    let step = r#"Read(id: "0", text: "x", position: "nim 3 4 5", show: [Reason])"#;
    let silent = lesson_of(step);
    assert_eq!(known_at(&silent, 0), Concepts::ALL);
    assert!(Attempt::at(&silent, 0).aids().has(Aid::Xor));

    let later = r#"Read(id: "1", text: "x", introduces: [Xor])"#;
    let declaring = lesson_of(&format!("{step}, {later}"));
    assert_eq!(known_at(&declaring, 0), Concepts::NONE);
    assert!(!Attempt::at(&declaring, 0).aids().has(Aid::Xor));
}

#[test]
fn what_is_known_lasts_through_a_game() {
    let lesson = lesson_of(r#"Play(id: "0", text: "x", position: "nim 1 2", first: Choose)"#);
    let mut attempt = Attempt::at(&lesson, 0);
    attempt.restart();
    let KindState::Play(state) = &mut attempt.state else {
        panic!("the step is no game");
    };
    state.choose_starter(Starter::Learner, &mut attempt.shared);
    let position = lesson.steps[0].position.as_ref().unwrap();
    let moves = position.first_moves(Player::Left, 1, &budget()).unwrap();
    attempt.shared.play(&moves[0]);
    assert_eq!(attempt.game().unwrap().now().known, Concepts::NONE);
}

#[test]
fn a_lesson_of_the_course_assumes_just_what_its_needs_have_taught() {
    for lesson in course() {
        let needed = lesson.needs.iter().map(|id| known_after(built_in(id)));
        let taught = needed.fold(Concepts::NONE, Concepts::union);
        let assumed = set_of(lesson.assumes.as_ref().unwrap());
        assert_eq!(assumed, taught, "{}", lesson.id);
    }
}

#[test]
fn the_course_introduces_each_concept_once() {
    let mut counts = HashMap::new();
    let required = course().iter().filter(|lesson| !lesson.optional);
    for step in required.flat_map(|lesson| &lesson.steps) {
        for &concept in &step.introduces {
            *counts.entry(concept).or_insert(0) += 1;
        }
    }
    for concept in Concept::ALL {
        assert_eq!(counts.get(&concept), Some(&1), "{concept:?}");
    }
}

#[test]
fn the_golden_ratio_waits_for_its_formula() {
    let lesson = built_in("wythoff");
    for index in 0..lesson.index_of("formula").unwrap() {
        let words = explanation_at(lesson, index);
        assert!(!words.contains('φ'), "{index}: {words}");
    }
    assert!(known_at(lesson, lesson.index_of("larger").unwrap()).has(GoldenRatio));
}

#[test]
fn capped_nim_is_explained_without_grundy_values() {
    let lesson = built_in("capped-nim");
    for index in 0..lesson.steps.len() {
        let words = explanation_at(lesson, index);
        assert!(!words.contains("Grundy"), "{index}: {words}");
    }
}

#[test]
fn a_game_is_practised_with_what_its_lessons_have_taught() {
    let taught = |id: &str| taught_with(REGISTRY.iter().find(|game| game.id == id).unwrap());
    assert_eq!(taught("bash"), Concepts::NONE);
    assert_eq!(taught("nim"), set_of(&[Xor]));
    assert_eq!(taught("capped-nim"), set_of(&[Xor]));
    assert_eq!(taught("wythoff"), set_of(&[Xor, GoldenRatio]));
    assert_eq!(taught("ruler"), set_of(&[Xor, Grundy]));
    assert!(taught("domineering").has(Value));
}
