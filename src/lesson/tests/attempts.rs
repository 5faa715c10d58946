//! Attempts at steps, without a window.

use super::{budget, lesson_of, report_on};
use crate::lesson::Attempt;
use crate::math::Player;
use crate::play::tutor::Tutoring;

#[test]
fn the_tutor_keeps_the_discovery_for_the_learner() {
    let lesson = lesson_of(
        r#"Read(id: "0", text: "x", position: "nim 1 2"),
        Play(id: "1", text: "x", position: "nim 1 2"),
        Move(id: "2", text: "x", position: "nim 1 2"),
        Read(id: "3", text: "x", position: "nim 1 2", reveal: true),
        Play(id: "4", text: "x", position: "nim 1 2")"#,
    );
    let tutoring_at = |index| Attempt::at(&lesson, index).shared.guidance.tutoring;
    assert_eq!(tutoring_at(1), Tutoring::Silent);
    assert_eq!(tutoring_at(2), Tutoring::Plain);
    assert_eq!(tutoring_at(4), Tutoring::Reasons);
}

#[test]
fn an_author_can_say_how_much_the_tutor_tells() {
    let text = include_str!("../../../tests/fixtures/lesson-3.ron");
    let lesson = report_on(text).lesson.unwrap();
    let tutoring_at = |index| Attempt::at(&lesson, index).shared.guidance.tutoring;
    assert_eq!(tutoring_at(0), Tutoring::Silent);
    assert_eq!(tutoring_at(1), Tutoring::Plain);
    assert_eq!(tutoring_at(3), Tutoring::Reasons);
}

#[test]
fn a_step_that_tells_nothing_has_no_hint_and_must_still_be_won() {
    for kind in ["Move", "Play"] {
        let step = format!(r#"{kind}(id: "a", text: "x", position: "nim 2", tell: Nothing)"#);
        let lesson = lesson_of(&step);
        let position = lesson.steps[0].position.as_ref().unwrap();
        let mut accepted = 0;
        for chosen in position.first_moves(Player::Left, 99, &budget()).unwrap() {
            let mut attempt = Attempt::at(&lesson, 0);
            attempt.shared.game.as_mut().unwrap().settle();
            assert!(!attempt.has_hint());
            attempt.shared.play(&chosen);
            attempt.shared.game.as_mut().unwrap().settle();
            attempt.tick(0.0);
            let feedback = attempt.shared.feedback.as_ref().unwrap();
            assert_eq!(feedback.is_right, attempt.shared.solved);
            accepted += usize::from(attempt.shared.solved);
        }
        assert_eq!(accepted, 1);
    }
}

#[test]
fn a_move_step_accepts_every_winning_move_and_no_other() {
    fastrand::seed(7);
    let lesson = lesson_of(r#"Move(id: "a", text: "x", position: "nim 2 2 3")"#);
    let position = lesson.steps[0].position.as_ref().unwrap();
    let moves = position.first_moves(Player::Left, 99, &budget()).unwrap();
    assert_eq!(moves.len(), 7);

    let mut accepted = 0;
    for chosen in &moves {
        let mut attempt = Attempt::at(&lesson, 0);
        assert!(attempt.may_move());
        attempt.shared.play(chosen);
        let mut clock = 0.0;
        while attempt.tick(clock) {
            clock += 1e-3;
        }
        assert_ne!(attempt.shared.solved, attempt.shared.remark().is_some());
        accepted += usize::from(attempt.shared.solved);
    }
    assert_eq!(accepted, 3);
}
