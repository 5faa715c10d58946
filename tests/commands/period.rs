//! `lastmove period`, for each shape of family.

use serde_json::{Value, json};

use crate::harness::{OUT_OF_MEMORY, OUT_OF_TIME, assert_contains, run, run_with_rules};

/// What is found up to 60.
#[track_caller]
fn period(game: &str) -> Value {
    run_with_rules(&["period", game, "--to=60", "--json"]).json(0)
}

fn seen(period: u32, preperiod: u32, saltus: u32) -> Value {
    json!({
        "period": period,
        "preperiod": preperiod,
        "saltus": saltus,
        "proved": false,
        "checked_to": 60,
    })
}

fn none_up_to(last: u32) -> Value {
    json!({
        "period": null,
        "preperiod": null,
        "saltus": null,
        "proved": false,
        "checked_to": last,
    })
}

#[track_caller]
fn assert_refused(game: &str, code: &str, at: usize) {
    let refusal = run_with_rules(&["period", game, "--json"]).json(2);
    assert_eq!(refusal["code"], code, "{game}");
    assert_eq!(refusal["at"], at, "{game}");
    let complaint = run_with_rules(&["period", game]).complaint(2);
    assert_contains(&complaint, refusal["error"].as_str().unwrap());
}

#[test]
fn a_proof_ends_the_search_early() {
    for (game, period, preperiod) in [
        ("subtract(1,3,4)", 7, 0),
        ("kayles", 12, 71),
        ("dawson", 34, 52),
    ] {
        let expected = json!({
            "period": period,
            "preperiod": preperiod,
            "saltus": 0,
            "proved": true,
            "checked_to": 1000,
        });
        assert_eq!(run(&["period", game, "--json"]).json(0), expected, "{game}");
    }
}

#[test]
fn a_period_with_a_saltus_is_only_seen() {
    assert_eq!(period("lasker"), seen(4, 1, 4));
}

#[test]
fn to_find_no_period_is_no_failure() {
    let answer = run(&["period", "grundy", "--json"]).json(0);
    assert_eq!(answer, none_up_to(1000));
}

#[test]
fn to_sets_the_last_heap() {
    let answer = run(&["period", "kayles", "--to", "2e1", "--json"]).json(0);
    assert_eq!(answer, none_up_to(20));
}

#[test]
fn coins_are_counted_from_one() {
    assert_eq!(period("turtles"), seen(1, 1, 1));
}

#[test]
fn a_blank_says_where_the_number_goes() {
    assert_eq!(period("nim 2 _"), seen(4, 0, 4));
    assert_eq!(period("bash(3) _"), period("bash(3)"));
}

#[test]
fn a_blank_may_be_a_parameter() {
    assert_eq!(period("bash(_) 10"), seen(1, 10, 0));
    assert_eq!(period("moore(_) 1 2 3"), seen(1, 2, 0));
}

#[test]
fn the_period_of_a_sum_is_only_seen() {
    assert_eq!(period("nim 1 + bash(3) _"), seen(4, 0, 0));
}

#[test]
fn a_game_without_values_has_a_period_of_outcomes() {
    assert_eq!(period("misere bash(3)"), seen(4, 0, 0));
    assert_eq!(period("domineering 1x_"), seen(1, 2, 0));
}

#[test]
fn the_period_of_a_script_is_only_seen() {
    assert_eq!(period("rule(take.rhai)"), seen(3, 0, 0));
    assert_eq!(period("rule(half.rhai)"), none_up_to(60));
}

#[test]
fn a_game_of_two_numbers_is_refused() {
    for game in [
        "wythoff",
        "cram",
        "nim _ _",
        "nim _ + kayles _",
        "rule(pair.rhai)",
    ] {
        assert_refused(game, "wrong-count", 0);
    }
}

#[test]
fn a_bad_game_is_refused() {
    assert_refused("nmi", "unknown-game", 0);
    assert_refused("nim 3", "syntax", 4);
    assert_refused("rule(broken.rhai)", "bad-rule", 5);
    assert_refused("rule(endless.rhai)", "bad-rule", 0);
}

#[test]
fn an_empty_range_is_refused() {
    let refusal = run(&["period", "divisor", "--to=0", "--json"]).json(2);
    assert_eq!(refusal["code"], "bad-range");
}

#[test]
fn a_search_that_runs_out_prints_what_it_has() {
    let search = run(&["period", "cram 9x_", "--to=30", "--max-memory=1"]);
    assert_eq!(search.status, 3);
    assert_contains(&search.out, "No period up to n = ");
    assert_contains(&search.err, OUT_OF_MEMORY);
}

#[test]
fn a_search_that_runs_out_prints_what_it_has_in_json() {
    let search = run(&[
        "period",
        "grundy",
        "--to=1e7",
        "--max-seconds=0.05",
        "--json",
    ]);
    assert_eq!(search.status, 3);
    assert_contains(&search.err, OUT_OF_TIME);
    let answer: Value = serde_json::from_str(&search.out).unwrap();
    assert_eq!(answer["proved"], false);
    assert!(answer["checked_to"].as_u64().unwrap() < 10_000_000);
}

#[test]
fn whole_answers() {
    for (name, game, option) in [
        ("subtraction", "subtract(1,3,4)", "--lang=en"),
        ("octal", "kayles", "--lang=en"),
        ("octal_zh", "kayles", "--lang=zh"),
        ("octal_json", "kayles", "--json"),
        ("saltus", "lasker", "--lang=en"),
        ("none", "grundy", "--lang=en"),
    ] {
        let text = run(&["period", game, option]).printed(0);
        insta::assert_snapshot!(name, text);
    }
}
