//! The tutor, the hints and the exercises, in every game.

use fastrand::Rng;

use super::tutor::{Remark, Tutoring, hints_for, remark};
use super::{Computer, Exercise, Match, Question, Strength, Topic};
use crate::games::{Game, HARDEST, REGISTRY, parse};
use crate::math::{Outcome, Player};
use crate::rules::{Move, Pick, Position, View};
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

fn in_english(remark: &Remark) -> String {
    let texts = remark.lines.iter().map(|line| line.text.clone());
    Msg::Joined(texts.collect()).say(Lang::En)
}

#[test]
fn a_losing_move_is_refuted_and_explained() {
    let game = after_taking("nim 3 4 5", 2, 3);
    assert_eq!(game.now().position.to_string(), "nim 3 1 2");

    let with_reasons = remark(&game, Tutoring::Reasons).unwrap();
    assert_eq!(with_reasons.retry, 0);
    let plies: Vec<_> = with_reasons.lines.iter().map(|line| line.ply).collect();
    assert_eq!(plies, [1, 2]);
    let said = in_english(&with_reasons);
    assert!(said.contains("leaving (3, 1, 2)"), "{said}");
    assert!(said.contains("3 ⊕ 4 ⊕ 2 = 5"), "{said}");
    assert!(said.contains("3 ⊕ 1 ⊕ 2 = 0"), "{said}");

    let plain = remark(&game, Tutoring::Plain).unwrap();
    assert!(!in_english(&plain).contains('⊕'));
    assert!(remark(&game, Tutoring::Silent).is_none());
}

#[test]
fn neither_a_move_from_a_lost_position_nor_a_winning_one_is_blamed() {
    assert!(remark(&after_taking("nim 1 2 3", 2, 1), Tutoring::Reasons).is_none());
    assert!(remark(&after_taking("nim 3 4 5", 0, 2), Tutoring::Reasons).is_none());
}

/// All that is said at the ply on the board: by the tutor, the hints, the history and the
/// explanation.
fn all_that_is_said(game: &Match) -> Vec<Msg> {
    let now = game.now();
    let hints = hints_for(now, Tutoring::Reasons);
    let mut said: Vec<_> = hints.into_iter().map(|hint| hint.text).collect();
    if let Some(remark) = remark(game, Tutoring::Reasons) {
        said.extend(remark.lines.into_iter().map(|line| line.text));
    }
    for ply in game.plies() {
        said.extend(ply.narration.clone());
        said.extend(ply.last_move.iter().map(|last| last.words.clone()));
    }
    let explanation = &now.analysis().unwrap().explanation;
    said.extend([explanation.gist.clone(), explanation.hint.clone()]);
    for reason in explanation.reasons() {
        said.push(reason.text.clone());
        said.extend(reason.option.iter().map(|option| option.caption.clone()));
    }
    said
}

fn assert_quotes_no_notation(game: &Match) {
    let parts = game.plies().iter().flat_map(|ply| &ply.position.parts);
    let notations: Vec<_> = parts.map(ToString::to_string).collect();
    let starts_like_notation = |quoted: &str| quoted.starts_with(|c: char| c.is_ascii_lowercase());
    for message in all_that_is_said(game) {
        for lang in Lang::ALL {
            let text = message.say(lang);
            assert!(!text.split('“').skip(1).any(starts_like_notation), "{text}");
            for notation in &notations {
                assert!(!text.contains(notation), "{text}");
            }
        }
    }
}

#[test]
fn nothing_that_is_said_of_a_game_or_a_sum_quotes_the_notation() {
    const ROUNDS: usize = 3;

    fastrand::seed(7);
    let mut positions = vec![
        parse("misere kayles 5 + nim 2").unwrap(),
        parse("wythoff 3 4 + wythoff 1 3").unwrap(),
    ];
    for entry in REGISTRY {
        let example = entry.example().unwrap();
        let mut parts = example.parts.clone();
        parts.extend(parse("kayles 4").unwrap().parts);
        positions.extend([example, Position::normal(parts)]);
    }
    for position in positions {
        let mut game = Match::new(position, Player::Left, perfect(Player::Right));
        for _ in 0..ROUNDS {
            game.settle();
            assert_quotes_no_notation(&game);
            let now = game.now();
            let moves = now.position.first_moves(now.player, 1, &Budget::brief());
            let Some(first) = moves.unwrap().pop() else {
                break;
            };
            game.play(&first);
        }
    }
}

fn says(game: &Match, word: &str) -> bool {
    let said = all_that_is_said(game);
    said.iter().any(|text| text.say(Lang::En).contains(word))
}

#[test]
fn a_change_of_view_rewords_a_game_and_lasts() {
    let mut game = after_taking("wythoff 9 7", 0, 1);
    assert!(says(&game, "heap") && !says(&game, "queen"));
    let found_as_heaps = game
        .now()
        .position
        .first_moves(Player::Left, 1, &Budget::brief());

    let revision = game.revision();
    game.set_view(None);
    game.settle();
    assert_eq!(game.revision(), revision);
    assert!(remark(&game, Tutoring::Reasons).is_some());
    assert!(says(&game, "queen") && !says(&game, "heap"));

    let mut fork = game.fork();
    fork.play(&found_as_heaps.unwrap()[0]);
    fork.settle();
    assert!(says(&fork, "queen") && !says(&fork, "heap"));

    fork.set_view(Some(View::Heaps));
    fork.settle();
    assert!(says(&fork, "heap") && !says(&fork, "queen"));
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
