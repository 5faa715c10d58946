//! Playing and editing in the sandbox.

use super::driver::Driver;
use crate::app::launch::Opening;
use crate::games::{REGISTRY, parse};
use crate::math::{Outcome, Player};
use crate::text::{Lang, msg};

pub fn sandbox(lang: Lang, text: &str) -> Driver {
    Driver::new(lang, Opening::Sandbox(parse(text).unwrap()))
}

impl Driver {
    pub fn position(&self) -> String {
        self.game().unwrap().now().position.to_string()
    }
}

#[test]
fn every_game_can_be_played_to_its_end() {
    for lang in Lang::ALL {
        let mut driver = sandbox(lang, "nim 1");
        for entry in REGISTRY {
            driver.choose(&msg!("choose-game"), &entry.title());
            driver.check_controls();
            let Some(favourite) = driver.game().unwrap().now().favourite() else {
                continue;
            };
            while !driver.game().unwrap().now().over {
                driver.play_well(None);
            }
            assert_eq!(
                driver.game().unwrap().now().winner(),
                Some(favourite),
                "{}",
                entry.id
            );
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
    assert!(
        !driver.shows(&msg!("gave-away"))
            && !driver.shows(&Outcome::P.verdict())
            && !driver.shows(&msg!("plot"))
    );
    driver.press(&msg!("undo"));
    assert_eq!(driver.position(), "simple-nim 6");
    driver.press(&msg!("redo"));
    driver.press_named("Take 1");
    assert!(driver.shows(&msg!("wins", name = msg!("computer"))));
    driver.press(&msg!("review-game"));
    assert!(driver.shows(&msg!("review-turns", n = 1)));
    driver.press(&msg!("find-better"));
    driver.press_named("Take 2");
    assert_eq!(driver.game().unwrap().now().favourite(), Some(Player::Left));
}

#[test]
fn the_levels_reveal_more_and_more() {
    let mut driver = sandbox(Lang::En, "wythoff 9 7");
    let clues = [
        "The player to move wins",
        "take 4 from both heaps",
        "⌊φ × 2⌋ = 3",
    ];
    for (count, level) in crate::play::Level::ALL.into_iter().enumerate() {
        driver.press(&level.title());
        let texts = driver.texts().to_lowercase();
        assert_eq!(
            clues.map(|clue| texts.contains(&clue.to_lowercase())),
            [0, 1, 2].map(|index| index < count)
        );
    }
}

#[test]
fn a_position_is_edited_by_text_and_by_mouse() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver.choose(&msg!("choose-opponent"), &msg!("opponent-person"));
    driver.enter(&msg!("position"), "nmi 3");
    assert!(driver.texts().contains("Did you mean “nim”?") && driver.position() == "nim 1");
    driver.enter(&msg!("position"), "巴什博弈（３）５、７");
    driver.press(&msg!("edit"));
    driver.press_named("Heap 1: make it 9");
    driver.press_named("Heap 2: At most 3 a move: one more");
    driver.choose(&msg!("add"), &msg!("game-cram"));
    driver.press_named("Part 3: block or free b2");
    driver.press_named("Part 2: remove");
    driver.choose(&msg!("choose-convention"), &msg!("misere-play"));
    assert_eq!(driver.position(), "misere bash(4) 9 + cram ..../.#../....");
}

#[test]
fn the_computer_can_start_and_huge_heaps_take_a_typed_amount() {
    let mut driver = sandbox(Lang::Zh, "nim 10^30 7");
    driver.play_well(None);
    assert!(driver.position().starts_with("nim ") && driver.position().len() <= 7);
    driver.enter(&msg!("position"), "domineering 2x1");
    driver.choose(
        &msg!("choose-starter"),
        &msg!(
            "with-detail",
            name = msg!("computer-starts"),
            detail = msg!("you-are", side = Player::Right)
        ),
    );
    assert_eq!(driver.game().unwrap().now().winner(), Some(Player::Left));
}

#[test]
fn a_lost_position_shows_the_reply_to_the_move_under_the_pointer() {
    let mut driver = sandbox(Lang::En, "bash(4) 10");
    driver.hover(&msg!("take", n = 2).capital());
    assert!(driver.texts().contains("reply: take 3"));
}

#[test]
fn a_long_search_can_be_stopped_and_the_game_goes_on() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver
        .harness
        .state_mut()
        .screens
        .sandbox
        .edit(parse("domineering 12x12").unwrap());
    driver.harness.run_steps(2);
    egui_kittest::kittest::Queryable::get_by_label(&driver.harness, "Stop").click();
    driver.harness.step();
    driver.settle();
    assert!(driver.shows(&msg!("halt-stopped")) && driver.game().unwrap().awaits_human());
}

#[test]
fn two_games_are_compared_by_playing_their_difference() {
    let mut driver = Driver::new(
        Lang::En,
        Opening::Sandbox(parse("hackenbush BR BR").unwrap()),
    );
    driver.press(&msg!("compare"));
    for (other, relation) in [
        ("1/2", "G > H"),
        ("{2|0}", "G ‖ H"),
        ("toads TT.", "G < H"),
        ("domineering 2x1", "G = H"),
    ] {
        driver.enter(&msg!("compare-with"), other);
        driver.wait_for(|driver| driver.texts().contains(relation));
    }
    driver.press(&msg!("play-difference"));
    assert_eq!(
        driver.game().unwrap().now().position.to_string(),
        "hackenbush BR BR + domineering 1x2"
    );
}
