//! No hint speaks of a position that has left the board.

use super::{budget, lesson_of};
use crate::lesson::attempt::Guidance;
use crate::lesson::{Attempt, Prose, course};
use crate::math::Player;
use crate::rules::explanation::Concepts;

/// An attempt at a step that has two hints, and these other fields.
fn attempt_at(kind: &str, fields: &str) -> Attempt {
    let step = format!(r#"{kind}(id: "a", text: "x", hints: ["one", "two"], {fields})"#);
    let mut attempt = Attempt::new(
        lesson_of(&step).steps[0].clone(),
        Guidance::with_reasons(Concepts::ALL),
    );
    settle(&mut attempt);
    attempt
}

/// Lets the analysis end, and the computer reply.
fn settle(attempt: &mut Attempt) {
    attempt.shared.game.as_mut().unwrap().settle();
    attempt.tick(0.0);
}

/// Makes the move that leaves `wanted`.
fn move_to(attempt: &mut Attempt, wanted: &str) {
    let position = attempt.game().unwrap().now().position.clone();
    let moves = position.first_moves(Player::Left, 99, &budget()).unwrap();
    let chosen = moves
        .iter()
        .find(|chosen| position.after(chosen).to_string() == wanted);
    attempt.shared.play(chosen.unwrap());
    settle(attempt);
}

fn go_back_to(attempt: &mut Attempt, ply: usize) {
    attempt.shared.game.as_mut().unwrap().rewind(ply);
    settle(attempt);
}

fn authors_shown(attempt: &Attempt) -> usize {
    let lines = attempt.hints().lines;
    let is_authors = |line: &&Prose| matches!(line, Prose::Author(_));
    lines.iter().filter(is_authors).count()
}

#[test]
fn hints_go_with_a_wrong_move_and_come_back_with_the_position() {
    for kind in ["Move", "Play"] {
        let mut attempt = attempt_at(kind, r#"position: "nim 2 4 5""#);
        attempt.ask_hint();
        assert_eq!(authors_shown(&attempt), 1);

        move_to(&mut attempt, "nim 2 4 2");
        assert!(attempt.shared.remark().is_some());
        assert!(!attempt.has_hint());
        attempt.ask_hint();
        assert!(attempt.hints().lines.is_empty());

        go_back_to(&mut attempt, 0);
        assert_eq!(authors_shown(&attempt), 1);
        attempt.ask_hint();
        assert_eq!(authors_shown(&attempt), 2);
    }
}

#[test]
fn later_in_a_game_only_the_engine_gives_hints() {
    let mut attempt = attempt_at("Play", r#"position: "nim 4 7""#);
    attempt.ask_hint();
    move_to(&mut attempt, "nim 4 4");
    assert!(attempt.hints().lines.is_empty());
    assert!(attempt.has_hint());
    attempt.ask_hint();
    assert!(matches!(attempt.hints().lines[..], [Prose::Engine(_)]));
}

#[test]
fn where_the_opponent_starts_the_hints_are_for_the_learners_first_turn() {
    // Every move leaves a single stone in each of the other three heaps.
    let mut attempt = attempt_at("Play", r#"position: "nim 1 1 1 1", first: Opponent"#);
    assert_eq!(attempt.game().unwrap().cursor(), 1);
    attempt.ask_hint();
    assert_eq!(authors_shown(&attempt), 1);

    let position = attempt.game().unwrap().now().position.clone();
    let moves = position.first_moves(Player::Left, 1, &budget()).unwrap();
    attempt.shared.play(&moves[0]);
    settle(&mut attempt);
    assert!(!attempt.shared.solved);
    assert_eq!(authors_shown(&attempt), 0);
}

#[test]
fn every_hint_of_the_course_can_be_had_when_its_step_opens() {
    let steps = course().iter().flat_map(|lesson| &lesson.steps);
    for step in steps.filter(|step| step.is_task() && !step.hints.is_empty()) {
        let mut attempt = Attempt::new(step.clone(), Guidance::with_reasons(Concepts::ALL));
        for _ in &step.hints {
            attempt.ask_hint();
        }
        assert_eq!(authors_shown(&attempt), step.hints.len(), "{}", step.id);
    }
}
