//! Challenges played to their ends, without a window.

use super::{Challenge, ReplySearch};
use crate::games::{REGISTRY, parse};
use crate::math::Player;
use crate::play::Match;
use crate::rules::Position;
use crate::text::{Lang, msg};
use crate::work::{Budget, Halt, Job};

fn challenge_of(position: Position) -> Option<Challenge> {
    let mut game = Match::new(position, Player::Left, None);
    game.settle();
    Challenge::new(&game)
}

fn settle(challenge: &mut Challenge) {
    let mut now = 0.0;
    while challenge.tick(now) {
        if !challenge.game.is_thinking() {
            now += 1.0;
        }
    }
}

fn play_any_move(challenge: &mut Challenge) {
    let now = challenge.game.now();
    let moves = now.position.first_moves(now.player, 1, &Budget::brief());
    challenge.game.play(&moves.unwrap()[0]);
    settle(challenge);
}

#[test]
fn the_learner_gets_the_losing_side() {
    for (text, learner) in [
        ("nim 3 4 5", Player::Right),
        ("nim 2 2", Player::Left),
        ("hackenbush BB R", Player::Right),
        ("hackenbush B RR", Player::Left),
        ("graph(a>b b>a) a", Player::Left),
    ] {
        let game = challenge_of(parse(text).unwrap()).unwrap().game;
        assert_eq!(game.now().player, Player::Left, "{text}");
        assert!(game.is_human(learner), "{text}");
        assert!(!game.is_human(learner.opponent()), "{text}");
    }
}

#[test]
fn the_strategy_holds_in_every_game_and_accounts_for_each_of_its_moves() {
    let excuse = msg!("beat-no-reply").say(Lang::En);
    for entry in REGISTRY {
        let Some(mut challenge) = challenge_of(entry.example().unwrap()) else {
            continue;
        };
        settle(&mut challenge);
        if challenge.game.now().is_drawn() {
            continue;
        }
        while !challenge.game.now().is_over() {
            play_any_move(&mut challenge);
        }
        let game = &challenge.game;
        assert!(!game.is_human(game.now().winner().unwrap()), "{}", entry.id);
        for (index, ply) in game.plies().iter().enumerate().skip(1) {
            let comment = challenge.comment_on(index).map(|text| text.say(Lang::En));
            assert_eq!(comment.is_some(), game.is_human(ply.player), "{}", entry.id);
            let is_excused = comment.is_some_and(|text| text.contains(&excuse));
            assert!(!is_excused, "{}", entry.id);
        }
    }
}

#[test]
fn the_strategy_answers_again_after_an_undo_and_a_restart() {
    let mut challenge = challenge_of(parse("nim 3 4 5").unwrap()).unwrap();
    settle(&mut challenge);
    play_any_move(&mut challenge);
    assert_eq!(challenge.game.cursor(), 3);

    challenge.game.go_to(1);
    play_any_move(&mut challenge);
    assert_eq!(challenge.game.cursor(), 3);

    challenge.game.rewind(0);
    settle(&mut challenge);
    assert_eq!(challenge.game.now().position.to_string(), "nim 1 4 5");
}

#[test]
fn where_the_strategy_halts_the_ordinary_opponent_moves_and_says_so() {
    let mut challenge = challenge_of(parse("nim 3 4 5").unwrap()).unwrap();
    challenge.search = Some(ReplySearch {
        revision: challenge.game.revision(),
        job: Job::spawn(|_| Err(Halt::Time)),
        found_at: None,
    });
    settle(&mut challenge);
    assert_eq!(challenge.game.now().position.to_string(), "nim 1 4 5");
    let excuse = Halt::Time.cause().then(msg!("beat-no-reply"));
    assert_eq!(challenge.comment_on(1), Some(&excuse));
}
