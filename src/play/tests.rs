//! The tutor, the hints and the exercises, in every game.

use fastrand::Rng;

use super::tutor::{Tutoring, hints_for, remark};
use super::{Computer, Exercise, Match, Question, Strength, Topic};
use crate::games::{Game, HARDEST, REGISTRY, parse};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Pick};
use crate::solve::Solver;
use crate::text::{Lang, Msg};
use crate::work::{Budget, Limits};

fn perfect(side: Player) -> Option<Computer> {
    Some(Computer {
        side,
        strength: Strength::Perfect,
    })
}

/// The game after the learner's move and the computer's reply.
fn after_taking(text: &str, heap: usize, amount: u8) -> Match {
    fastrand::seed(7);
    let position = parse(text).unwrap();
    let chosen = position
        .choose(heap, &Pick::Amount(0, amount.into()), Player::Left)
        .unwrap();
    let mut game = Match::new(position, Player::Left, perfect(Player::Right));
    game.play(&chosen);
    game.settle();
    game
}

#[test]
fn a_losing_move_is_refuted_and_explained() {
    let game = after_taking("nim 3 4 5", 2, 3);
    assert_eq!(game.now().position.to_string(), "nim 3 1 2");

    let with_reasons = remark(&game, Tutoring::Reasons).unwrap();
    assert_eq!(with_reasons.retry, 0);
    let said = Msg::Joined(with_reasons.lines).say(Lang::En);
    assert!(said.contains("3 ⊕ 4 ⊕ 2 = 5"), "{said}");
    assert!(said.contains("3 ⊕ 1 ⊕ 2 = 0"), "{said}");

    let plain = remark(&game, Tutoring::Plain).unwrap();
    assert!(!Msg::Joined(plain.lines).say(Lang::En).contains('⊕'));
    assert!(remark(&game, Tutoring::Silent).is_none());
}

#[test]
fn neither_a_move_from_a_lost_position_nor_a_winning_one_is_blamed() {
    assert!(remark(&after_taking("nim 1 2 3", 2, 1), Tutoring::Reasons).is_none());
    assert!(remark(&after_taking("nim 3 4 5", 0, 2), Tutoring::Reasons).is_none());
}

/// The move that the last hint points at.
fn hinted_move(game: &Match) -> Move {
    let now = game.now();
    let hints = hints_for(now, Tutoring::Reasons);
    let [_, .., last] = &hints[..] else {
        panic!("the move is told before any idea")
    };
    assert!(last.tells);
    let moves = now
        .position
        .first_moves(now.player, 5000, &Budget::brief())
        .unwrap();
    let is_hinted = |play: &Move| now.position.describe(play).marks == last.marks;
    moves.into_iter().find(is_hinted).unwrap()
}

#[test]
fn following_the_last_hint_beats_the_perfect_opponent_in_every_game() {
    fastrand::seed(7);
    for entry in REGISTRY {
        let mut game = Match::new(entry.example().unwrap(), Player::Left, None);
        game.settle();
        let Some(learner) = game.now().winner_with_best_play() else {
            continue;
        };
        game.computer = perfect(learner.opponent());
        game.settle();
        while !game.now().is_over() {
            game.play(&hinted_move(&game));
            game.settle();
        }
        assert_eq!(game.now().winner(), Some(learner), "{}", entry.id);
    }
}

/// The outcomes of `count` exercises, going round the levels.
fn outcomes(game: &'static Game, question: Question, count: u32, random: &mut Rng) -> Vec<Outcome> {
    let budget = Budget::new(Limits {
        time: None,
        ..Limits::default()
    });
    let mut outcomes = Vec::new();
    for round in 0..count {
        let level = round % (HARDEST + 1);
        let exercise = Exercise::fresh(&Topic::of(game), question, level, &[], random, &budget);
        let exercise =
            exercise.unwrap_or_else(|halt| panic!("{}, round {round}: {halt:?}", game.id));
        outcomes.push(Solver::new(&budget).outcome(&exercise.position).unwrap());
    }
    outcomes
}

#[test]
fn guessing_does_not_pay_and_every_move_can_be_found() {
    let mut random = Rng::with_seed(3);
    for game in REGISTRY {
        let asked = outcomes(game, Question::Outcome, 60, &mut random);
        let losing = asked
            .iter()
            .filter(|&&outcome| outcome == Outcome::P)
            .count();
        assert!((18..=42).contains(&losing), "{}: {losing} of 60", game.id);

        for outcome in outcomes(game, Question::Move, 6, &mut random) {
            assert!(outcome.wins_moving_first(Player::Left), "{}", game.id);
        }
    }
}
