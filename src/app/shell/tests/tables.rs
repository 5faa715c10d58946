//! Tables, and rules of one's own.

use super::driver::Driver;
use super::sandbox::saved_and_loaded;
use crate::app::launch::Opening;
use crate::text::{Lang, msg};

/// A game on two heaps, in which a move discards one and splits the other.
const SPLIT_ONE_HEAP: &str =
    "fn moves(a, b) { for k in 1..a { leave(k, a - k); } for k in 1..b { leave(k, b - k); } }";

#[test]
fn a_student_types_a_rule_and_tests_two_guesses() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    assert!(driver.shows_words("Period 12, from n = 71"));
    assert!(driver.shows(&msg!("period-proved")));

    type_a_rule_after_two_mistakes(&mut driver);
    guess_wrongly_and_then_rightly(&mut driver);
    for name in [
        msg!("colour-map"),
        msg!("beside-misere"),
        msg!("series-p"),
        msg!("binary"),
        msg!("open-position"),
    ] {
        driver.press(&name);
        driver.check_controls();
    }
    assert_eq!(driver.position(), "rule(mine-1) 2 2");
    assert_eq!(
        saved_and_loaded(&driver).scripts()["mine-1"],
        SPLIT_ONE_HEAP
    );

    let again = Driver::at(driver.home.clone(), None, Opening::Course);
    let rules = &again.app().cx.rulebook.get().rules;
    assert_eq!(rules["mine-1"], SPLIT_ONE_HEAP);
}

#[test]
fn a_square_table_may_be_a_single_cell() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), "wythoff");
    driver.enter(&msg!("table-to"), "0");
    assert!(
        driver.shows_words("Wythoff's game, normal play"),
        "{}",
        driver.texts()
    );
}

fn type_a_rule_after_two_mistakes(driver: &mut Driver) {
    driver.press(&msg!("game-custom"));
    driver.write_script("fn moves(n) {\n loop { }");
    assert!(driver.shows_words("Line 2"));
    driver.write_script("fn moves(n) { loop { } }");
    assert!(driver.shows(&msg!("script-endless")));
    driver.write_script(SPLIT_ONE_HEAP);
}

fn guess_wrongly_and_then_rightly(driver: &mut Driver) {
    driver.press(&msg!("pattern"));
    driver.enter(&msg!("table-from"), "1");
    driver.enter(&msg!("your-formula"), "trailing_zeros(a * b)");
    let counterexample = "a = 2, b = 2: the guess gives 2, but the value is 1";
    assert!(driver.shows_words(counterexample), "{}", driver.texts());
    driver.enter(&msg!("your-formula"), "trailing_ones((a - 1) | (b - 1))");
    assert!(driver.shows_words("holds for a, b from 1 to 32"));
}

#[test]
fn a_look_at_the_editor_leaves_the_table_alone() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), "wythoff");
    driver.enter(&msg!("table-to"), "12");

    driver.choose(&msg!("game-custom"), &msg!("pattern"));
    assert_eq!(driver.kept_tables().game, "wythoff");
    assert_eq!(driver.kept_tables().to, "12");

    driver.choose(&msg!("game-custom"), &msg!("tabulate-rule"));
    assert_eq!(driver.kept_tables().game, "rule(half)");
}
