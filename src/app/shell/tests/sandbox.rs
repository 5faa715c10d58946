//! Playing and editing in the sandbox.

use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use crate::app::launch::Opening;
use crate::games::{REGISTRY, parse};
use crate::math::{Outcome, Player};
use crate::play::Level;
use crate::rules::Position;
use crate::text::{Lang, msg};
use crate::work::{Budget, Limits};

/// A window that opens with this position in the sandbox.
pub fn sandbox(lang: Lang, position: &str) -> Driver {
    Driver::new(lang, Opening::Sandbox(parse(position).unwrap()))
}

/// The position on the board once the sandbox's game has been saved and loaded again.
pub fn saved_and_loaded(driver: &Driver) -> Position {
    let saved = driver.app().screens.sandbox.to_saved_game();
    let loaded = saved.game(&Budget::new(Limits::default())).unwrap();
    loaded.now().position.clone()
}

#[test]
fn every_game_can_be_played_to_its_end() {
    for lang in Lang::ALL {
        let mut driver = sandbox(lang, "nim 1");
        for game in REGISTRY {
            driver.choose(&msg!("choose-game"), &game.title());
            driver.check_controls();
            let Some(favourite) = driver.ply().winner_with_best_play() else {
                continue;
            };
            driver.play_to_the_end();
            assert_eq!(driver.ply().winner(), Some(favourite), "{}", game.id);
        }
    }
}

#[test]
fn undo_redo_and_review_find_the_mistake() {
    let mut driver = sandbox(Lang::En, "simple-nim 6");
    driver.press(&msg!("level-hidden"));
    driver.press_named("Take 5");
    assert!(driver.shows(&msg!("illegal-bash", m = 3, n = 5)));

    driver.press_named("Take 1");
    assert_eq!(driver.position(), "simple-nim 4");
    assert!(!driver.shows(&msg!("gave-away")));
    assert!(!driver.shows(&Outcome::P.verdict()));
    assert!(!driver.shows(&msg!("plot")));

    driver.press(&msg!("undo"));
    assert_eq!(driver.position(), "simple-nim 6");
    driver.press(&msg!("redo"));
    driver.press_named("Take 1");
    assert!(driver.shows(&msg!("wins", name = msg!("computer"))));

    assert!(driver.shows(&msg!("review-turns", n = 1)));
    driver.press(&msg!("find-better"));
    driver.press_named("Take 2");
    assert_eq!(driver.ply().winner_with_best_play(), Some(Player::Left));
}

#[test]
fn the_levels_reveal_more_and_more() {
    let mut driver = sandbox(Lang::En, "wythoff 9 7");
    // The first level shows none of these, and each level after it shows one more.
    let clues = [
        "The player to move wins",
        "move the queen 4 squares diagonally",
        "⌊φ × 2⌋ = 3",
    ];
    for (revealed, level) in Level::ALL.into_iter().enumerate() {
        driver.press(&level.title());
        driver.unfold_reason();
        let texts = driver.texts().to_lowercase();
        for (index, clue) in clues.iter().enumerate() {
            let is_shown = texts.contains(&clue.to_lowercase());
            assert_eq!(is_shown, index < revealed, "“{clue}” at level {revealed}");
        }
    }
}

#[test]
fn a_position_is_edited_by_text_and_by_mouse() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.choose(&msg!("players"), &msg!("opponent-person"));
    driver.enter(&msg!("position"), "nmi 3");
    assert!(driver.shows_words("Did you mean “nim”?"));
    assert_eq!(driver.position(), "nim 1");

    driver.enter(&msg!("position"), "巴什博弈（３）５、７");
    driver.press(&msg!("edit"));
    driver.press_named("Heap 1: make it 9");
    driver.press_named("Heap 2: At most 3 a move: one more");
    driver.choose(&msg!("add-game"), &msg!("game-cram"));
    driver.press_named("Part 3: block or free b2");
    driver.press_named("Part 2: remove");
    driver.choose(&msg!("choose-convention"), &msg!("misere-play"));
    assert_eq!(driver.position(), "misere bash(4) 9 + cram ..../.#../....");
}

#[test]
fn the_computer_can_start_and_huge_heaps_take_a_typed_amount() {
    let mut driver = sandbox(Lang::Zh, "nim 10^30 7");
    driver.play_well(None);
    assert!(driver.position().starts_with("nim "));
    assert!(driver.position().len() <= "nim 7 7".len());

    driver.enter(&msg!("position"), "domineering 2x1");
    let computer_starts = msg!(
        "with-detail",
        name = msg!("computer-starts"),
        detail = msg!("you-are", side = Player::Right)
    );
    driver.choose(&msg!("players"), &computer_starts);
    assert_eq!(driver.ply().winner(), Some(Player::Left));
}

#[test]
fn a_lost_position_shows_the_reply_to_the_move_under_the_pointer() {
    let mut driver = sandbox(Lang::En, "bash(4) 10");
    driver.hover(&msg!("take", n = 2).capital());
    assert!(driver.shows_words("reply: take 3"));
}

#[test]
fn a_long_search_can_be_stopped_and_the_game_goes_on() {
    let mut driver = sandbox(Lang::En, "nim 1");
    // The driver's own typing and pressing would wait for the search to end.
    let hard = parse("domineering 12x12").unwrap();
    driver.app_mut().screens.sandbox.edit(hard);
    driver.harness.run_steps(2);
    driver.harness.get_by_label("Stop").click();
    driver.harness.step();
    driver.settle();
    assert!(driver.shows(&msg!("halt-stopped")));
    assert!(driver.game().unwrap().awaits_human());
}

#[test]
fn two_games_are_compared_by_playing_their_difference() {
    let mut driver = sandbox(Lang::En, "hackenbush BR BR");
    driver.press(&msg!("compare"));
    for (other, relation) in [
        ("1/2", "G > H"),
        ("{2|0}", "G ‖ H"),
        ("toads TT.", "G < H"),
        ("domineering 2x1", "G = H"),
    ] {
        driver.enter(&msg!("compare-with"), other);
        driver.wait_for(|driver| driver.shows_words(relation));
    }
    driver.press(&msg!("play-difference"));
    assert_eq!(driver.position(), "hackenbush BR BR + domineering 1x2");
}
