//! Tables, and rules of one's own.

use egui::{Event, Key, Pos2, Rect, Role, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, button_down, button_up};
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

fn table_of(game: &str, to: &str) -> Driver {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), game);
    driver.enter(&msg!("table-to"), to);
    driver
}

fn click_at(driver: &mut Driver, at: Pos2) {
    for event in [Event::PointerMoved(at), button_down(at), button_up(at)] {
        driver.harness.event(event);
    }
    driver.settle();
}

fn plots(driver: &Driver) -> Vec<Rect> {
    let plots = driver.harness.query_all_by_role(Role::Figure);
    plots.map(|plot| plot.rect()).collect()
}

#[test]
fn a_table_lies_as_its_colour_map_does() {
    let mut driver = table_of("nim _ _", "3");
    assert!(driver.shows_words("Heap 1 (a) →"));
    assert!(driver.shows_words("↑ Heap 2 (b)"));
    let cells = driver.harness.get_by_label("Values").rect();
    let corner = cells.left_bottom() + vec2(10.0, -15.0);
    click_at(&mut driver, corner);
    assert!(driver.shows_words("a = 0, b = 0"), "{}", driver.texts());
    driver.harness.get_by_label("Values").focus();
    driver.settle();
    for key in [Key::ArrowRight, Key::ArrowRight, Key::ArrowUp] {
        driver.key(key);
    }
    assert!(driver.shows_words("a = 2, b = 1"), "{}", driver.texts());

    driver.press(&msg!("colour-map"));
    let map = plots(&driver)[0];
    let lower_right = map.lerp_inside([0.875, 0.875]);
    click_at(&mut driver, lower_right);
    assert!(driver.shows_words("a = 3, b = 0"), "{}", driver.texts());
}

#[test]
fn a_high_table_opens_at_its_smallest_numbers() {
    let mut driver = table_of("nim _ _", "100");
    let cells = driver.harness.get_by_label("Values").rect();
    let corner = cells.left_bottom() + vec2(10.0, -25.0);
    click_at(&mut driver, corner);
    assert!(driver.shows_words("a = 0, b = 0"), "{}", driver.texts());
}

#[test]
fn an_error_under_a_field_moves_nothing() {
    let mut driver = table_of("kayles", "20");
    let places = |driver: &Driver| -> Vec<Rect> {
        let controls = driver.all_controls();
        controls.iter().map(|control| control.rect()).collect()
    };
    let before = places(&driver);
    driver.enter(&msg!("table-to"), "99999999");
    assert!(driver.shows_words("holds at most"));
    assert_eq!(places(&driver), before);
    driver.enter(&msg!("table-game"), "kayls(");
    assert_eq!(places(&driver), before);
}

#[test]
fn two_plots_take_turns_unless_both_fit() {
    let mut driver = table_of("nim _ _", "5");
    driver.choose(&msg!("colour-map"), &msg!("beside-misere"));
    assert_eq!(plots(&driver).len(), 1);
    assert!(driver.shows_words("Nim, misère play"), "{}", driver.texts());
    driver.press(&msg!("normal-play"));
    assert!(driver.shows_words("Nim, normal play"), "{}", driver.texts());

    driver.harness.set_size(vec2(1366.0, 768.0));
    driver.settle();
    assert_eq!(plots(&driver).len(), 2);
    assert!(!driver.has_control(&msg!("normal-play")));
}

#[test]
fn the_gallery_offers_the_games_that_have_a_table() {
    let mut driver = table_of("kayles", "20");
    driver.press(&msg!("table-choose-game"));
    assert!(!driver.has_control(&msg!("game-domineering")));
    driver.press(&msg!("game-wythoff"));
    assert_eq!(driver.kept_tables().game, "wythoff");
    assert_eq!(driver.kept_tables().to, "32");
}

#[test]
fn a_typed_game_gets_a_range_that_it_allows() {
    for (game, to) in [
        ("domineering 2x_", "5"),
        ("cram 2x_", "5"),
        ("cram 1x_", "200"),
    ] {
        let mut driver = table_of("wythoff", "9");
        driver.enter(&msg!("table-game"), game);
        assert_eq!(driver.kept_tables().to, to, "{game}");
    }
}

#[test]
fn the_hints_come_one_at_a_time_and_end_in_a_program() {
    let mut driver = table_of("nim", "9");
    driver.choose(
        &msg!("table-choose-heaps"),
        &msg!("table-heap-count", n = 3),
    );
    assert_eq!(driver.kept_tables().game, "nim _ _ _");

    driver.press(&msg!("ladder-first"));
    assert!(driver.shows(&msg!("remark-order")));
    assert!(!driver.shows_words("XOR"));
    driver.press_starting("Next (");
    assert!(driver.shows_words("only on the XOR"));
    assert!(!driver.shows_words("xor(h) != 0"));
    driver.press(&msg!("ladder-formula"));
    assert!(driver.shows_words("xor(h) != 0"));
    assert!(driver.shows(&msg!("pattern-not-proof")));
    driver.press_named("Copy as C++");
    assert!(driver.shows(&msg!("program-copied")));

    driver.enter(&msg!("table-to"), "5");
    assert!(!driver.shows_words("xor(h) != 0"));
}

#[test]
fn a_counterexample_brings_its_layer_and_a_true_guess_can_be_copied() {
    let mut driver = table_of("nim _ _ _", "3");
    driver.enter(&msg!("your-formula"), "h[0] ^ h[1]");
    assert!(driver.shows_words("It fails at 48 of 64 positions"));
    assert!(driver.shows_words("h3 = 1"));
    driver.press(&msg!("layer-raise", name = "h3"));
    assert!(driver.shows_words("h3 = 2"));

    driver.enter(&msg!("your-formula"), "h[0] ^ h[1] ^ h[2]");
    assert!(driver.shows_words("Copy as Python"));
    driver.press(&msg!("series-p"));
    assert!(driver.shows_words("5 sets of numbers"));
    driver.press(&msg!("every-order"));
    assert!(driver.shows_words("16 of the 64 positions"));
}

#[test]
fn a_rule_is_made_renamed_deleted_and_brought_back() {
    let mut driver = table_of("kayles", "20");
    let names =
        |driver: &Driver| Vec::from_iter(driver.app().cx.rulebook.get().rules.keys().cloned());
    driver.press(&msg!("game-custom"));
    driver.choose(&msg!("script-new"), &msg!("new-on-a-list"));
    assert_eq!(driver.kept_tables().game, "rule(mine-1)");

    driver.enter(&msg!("table-game"), "misere rule(mine-1) _ _");
    driver.press(&msg!("script-rename"));
    driver.enter(&msg!("script-name"), "half");
    assert!(driver.shows(&msg!("script-name-taken")));
    driver.enter(&msg!("script-name"), "糖果");
    assert_eq!(names(&driver), ["糖果"]);
    assert_eq!(driver.kept_tables().game, "misere rule(糖果) _ _");

    driver.write_script("void moves(int n) {}");
    assert!(driver.shows(&msg!("table-stale")));
    driver.press(&msg!("script-delete"));
    assert!(names(&driver).is_empty());
    driver.press(&msg!("script-restore", name = "糖果"));
    assert_eq!(
        driver.app().cx.rulebook.get().rules["糖果"],
        "void moves(int n) {}"
    );
}
