//! Games that a class plays with two keys.

use rustc_hash::FxHashSet;

use super::{Click, Moves, Talk, Then, talk_of_game, talk_of_steps};
use crate::figure::Spot;
use crate::games::REGISTRY;
use crate::math::Player;
use crate::play::{Computer, Match, Strength};
use crate::text::{Msg, msg};

/// The marker has come round long before this.
const MOST_CHOICES: usize = 100;

impl Talk {
    fn game(&self) -> &Match {
        self.slide().attempt.game().unwrap()
    }

    fn position(&self) -> String {
        self.game().now().position.to_string()
    }

    /// Presses back until forward would do what `words` say, and then forward.
    fn choose(&mut self, words: &Msg) {
        for _ in 0..MOST_CHOICES {
            if self.offers(words) {
                return self.forward();
            }
            self.back();
        }
        panic!("{words:?} is never offered");
    }

    fn label_texts(&self) -> Vec<String> {
        let labels = self.slide().move_labels().into_iter();
        labels.map(|label| label.text).collect()
    }
}

#[test]
fn a_heap_has_a_letter_that_it_keeps_and_an_amount_has_a_number() {
    let mut talk = talk_of_game("nim 3 4 5", None);
    talk.forward();
    talk.choose(&msg!("talk-choose", label = "A"));
    talk.choose(&msg!("talk-play", label = "A3"));
    assert_eq!(talk.position(), "nim 0 4 5");
    talk.choose(&msg!("talk-choose", label = "C"));
    talk.choose(&msg!("talk-play", label = "C4"));
    assert_eq!(talk.label_texts(), ["B1", "B2", "B3", "B4", "C1"]);
    talk.choose(&msg!("take-back"));
    assert_eq!(talk.position(), "nim 0 4 5");
}

#[test]
fn a_queen_has_a_letter_for_each_direction() {
    let mut talk = talk_of_game("wythoff 2 3", None);
    assert_eq!(talk.label_texts().len(), 7);
    talk.forward();
    talk.choose(&msg!("talk-play", label = "C2"));
    assert_eq!(talk.position(), "wythoff 0 1");
}

#[test]
fn a_move_in_both_heaps_is_labelled_on_its_button() {
    let step = r#"Play(id: "g", text: "x", position: "wythoff 3 4", view: Heaps)"#;
    let labels = talk_of_steps(&[step]).slide().move_labels();
    let label = labels.iter().find(|label| label.text == "C2").unwrap();
    assert_eq!(label.anchors, [Spot::Take(2).of(0)]);
}

#[test]
fn every_game_has_labels_that_differ_and_can_be_played_with_two_keys() {
    for game in REGISTRY {
        let example = game.example().unwrap().to_string();
        let mut talk = talk_of_game(&example, None);
        assert!(!talk.label_texts().is_empty(), "{example}");
        let labels = &talk.slide().labels;
        let count = labels.move_count();
        let names: FxHashSet<_> = (0..count).map(|index| labels.move_name(index)).collect();
        assert_eq!(names.len(), count, "{example}");

        talk.forward();
        talk.back();
        if talk.slide().picked().is_none() {
            talk.forward();
        }
        talk.forward();
        assert_eq!(talk.game().cursor(), 1, "{example}");
    }
}

#[test]
fn a_huge_heap_does_not_hide_the_moves_of_the_next() {
    let mut talk = talk_of_game("nim 1000000 2", None);
    talk.forward();
    talk.choose(&msg!("talk-choose", label = "B"));
    talk.choose(&msg!("talk-play", label = "B2"));
    talk.choose(&msg!("talk-choose", label = "A11–20"));
    talk.choose(&msg!("talk-play", label = "A12"));
    assert_eq!(talk.position(), "nim 999988 0");
}

#[test]
fn presses_during_the_computers_move_wait_for_it() {
    let computer = Computer {
        side: Player::Right,
        strength: Strength::Perfect,
    };
    let mut talk = talk_of_game("nim 2 2", Some(computer));
    talk.forward();
    for click in [Click::Back, Click::Forward, Click::Back] {
        talk.press(click);
    }
    talk.settle();
    assert_eq!(talk.position(), "nim 1 1");
    assert!(talk.offers(&msg!("talk-play", label = "A1")));
}

#[test]
fn two_keys_choose_who_starts_and_a_game_is_offered_again() {
    let step = r#"Play(id: "g", text: "x", position: "nim 1 1", first: Choose, then: "y")"#;
    let mut talk = talk_of_steps(&[step]);
    talk.forward();
    talk.choose(&msg!("talk-go-first"));
    talk.choose(&msg!("talk-play", label = "A1"));
    assert_eq!(talk.game().now().winner(), Some(Player::Right));
    assert!(talk.slide().disclosed().is_empty());

    talk.back();
    assert!(talk.slide().attempt.awaits_starter());
    for _ in 0..3 {
        talk.forward();
    }
    assert_eq!(talk.game().now().winner(), Some(Player::Left));
}

#[test]
fn forward_alone_wins_a_long_game_in_a_few_presses() {
    let step = r#"Play(id: "g", text: "x", position: "simple-nim 41", then: "y")"#;
    let mut talk = talk_of_steps(&[step]);
    while !talk.offers(&msg!("talk-engine-finishes")) {
        talk.forward();
    }
    talk.forward();
    assert_eq!(talk.game().now().winner(), Some(Player::Left));
    assert_eq!(talk.slide().disclosed(), [Then]);
}

#[test]
fn a_wrong_move_is_answered_and_the_right_one_shown_where_it_was_asked() {
    let mut talk = talk_of_steps(&[r#"Move(id: "m", text: "x", position: "nim 2 3", then: "y")"#]);
    talk.forward();
    talk.choose(&msg!("talk-play", label = "A1"));
    assert_eq!(talk.position(), "nim 1 1");
    talk.forward();
    assert_eq!(talk.position(), "nim 2 3");
    assert_eq!(talk.slide().disclosed(), [Moves, Then]);
}

#[test]
fn a_game_that_is_stopped_and_left_is_kept() {
    let mut talk = talk_of_steps(&[
        r#"Play(id: "g", text: "x", position: "nim 3 4 5")"#,
        r#"Read(id: "r", text: "x", card: "x")"#,
    ]);
    assert!(!talk.slide().is_playing());
    talk.forward();
    assert!(talk.slide().is_playing());
    talk.forward();
    let position = talk.position();
    talk.choose(&msg!("talk-stop"));
    assert!(!talk.slide().is_playing());
    talk.forward();
    assert_eq!(talk.index(), 1);
    talk.back();
    assert_eq!(talk.position(), position);
    talk.start_afresh();
    assert_eq!(talk.position(), "nim 3 4 5");
}
