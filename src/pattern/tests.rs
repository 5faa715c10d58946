//! Patterns that must be found, and tables that have none.

use super::*;
use crate::games::{EXAMPLES, Scripts};
use crate::tables::{Extent, Family, Tabulator, Wanted};
use crate::text::Lang;
use crate::work::Limits;

/// Rules of contest problems, each after its name.
const RULES: [(&str, &str); 9] = [
    (
        "own-heaps",
        "fn moves(a, b) { if is_left() { if a > 0 { leave(a - 1, b); } } else if b > 1 { leave(a, b - 2); } }",
    ),
    // AtCoder ABC059 D.
    (
        "shift",
        "fn moves(x, y) {
        for k in 1..=max(x, y) {
            if 2 * k <= x { leave(x - 2 * k, y + k); }
            if 2 * k <= y { leave(x + k, y - 2 * k); }
        }
    }",
    ),
    // Codeforces 1537D.
    (
        "proper",
        "fn moves(n) { for d in 2..n { if n % d == 0 { leave(n - d); } } }",
    ),
    // Luogu P2148.
    (
        "keep-one",
        "fn moves(a, b) { for kept in [a, b] { for k in 1..kept { leave(k, kept - k); } } }",
    ),
    // CSES 2208.
    (
        "subsets",
        "
        fn choose(h, i, is_changed) {
            if i == h.len() { if is_changed { leave(h); } return; }
            choose(h, i + 1, is_changed);
            if h[i] > 0 { h[i] -= 1; choose(h, i + 1, true); }
        }
        fn list_moves(h) { choose(h, 0, false); }",
    ),
    // POJ 2505, counting down.
    (
        "divide",
        "fn moves(n) { if n > 1 { for k in 2..=9 { leave((n + k - 1) / k); } } }",
    ),
    (
        "squares",
        "fn moves(n) { for k in 1..=isqrt(n) { leave(n - k * k); } }",
    ),
    (
        "own-max",
        "fn max(h) { 0 } fn list_moves(h) { let m = sorted(h).pop(); if m > 0 { leave([m - 1]); } }",
    ),
    (
        "king",
        "fn moves(a, b) { for x in max(a, 1) - 1..=a { for y in max(b, 1) - 1..=b { if x + y < a + b { leave(x, y); } } } }",
    ),
];

fn budget() -> Budget {
    Budget::new(Limits {
        time: None,
        ..Limits::default()
    })
}

pub fn extent(game: &str, from: u32, to: &[u32]) -> Extent {
    let named = EXAMPLES.into_iter().chain(RULES);
    let scripts = Scripts::carried(
        named
            .map(|(name, source)| (name.to_owned(), source.to_owned()))
            .collect(),
    );
    Extent::new(Family::read(game, &scripts).unwrap(), &[from], to).unwrap()
}

pub fn sheet(game: &str, from: u32, to: &[u32]) -> Sheet {
    let extent = extent(game, from, to);
    Sheet::filled(&Tabulator::new(&extent).with_canonical(true), &budget()).unwrap()
}

fn pattern(game: &str, from: u32, to: u32) -> Pattern {
    find_pattern(&sheet(game, from, &[to]), &budget()).unwrap()
}

fn holds(found: &Found, extent: &Extent) -> bool {
    let guess = Guess::read(&found.text, &extent.family).unwrap();
    let report = guess.test(extent, Wanted::Smallest, &budget()).unwrap();
    report.counterexample.is_none()
}

#[test]
fn who_wins_is_found_and_holds_far_beyond_the_table() {
    for (game, from, to, further) in [
        ("bash(3)", 0, 30, 500),
        ("bash(17)", 0, 90, 500),
        ("misere bash(4)", 0, 40, 500),
        ("bash(_) _", 1, 14, 40),
        ("divisor", 1, 60, 500),
        ("nim _ _ _", 0, 7, 18),
        ("misere nim _ _ _", 0, 7, 18),
        ("wythoff", 0, 24, 150),
        ("wythoff", 0, 10, 150),
        ("euclid", 0, 20, 70),
        ("rule(shift)", 0, 14, 40),
        ("rule(proper)", 0, 140, 600),
        ("rule(proper)", 1, 100, 600),
        ("rule(keep-one)", 0, 14, 40),
        ("rule(half)", 0, 70, 600),
        ("rule(subsets)", 0, 4, 9),
        ("rule(divide)", 1, 6000, 110_000),
        ("fibonacci", 1, 100, 400),
        ("staircase _ _ _ _", 0, 3, 6),
        ("moore(2) _ _ _ _", 0, 5, 9),
        ("dawson", 0, 200, 1000),
    ] {
        let found = pattern(game, from, to)
            .wins
            .unwrap_or_else(|| panic!("{game}"));
        assert!(found.tested > 0, "{game}");
        assert!(
            holds(&found, &extent(game, from, &[further])),
            "{game}: {}",
            found.text
        );
    }
}

#[test]
fn the_value_is_found_and_holds_far_beyond_the_table() {
    for (game, from, to, further) in [
        ("divisor", 1, 100, 600),
        ("rule(half)", 0, 100, 600),
        ("rule(keep-one)", 1, 20, 70),
        ("rule(king)", 0, 10, 30),
        ("bash(4) _ _ _", 0, 9, 16),
        ("subtract(1,3,4) _ _", 0, 24, 40),
        ("subtract(2,3,7) _ _ _", 0, 16, 24),
        ("mock-turtles", 1, 40, 100),
        ("lasker", 0, 40, 200),
        ("kayles", 0, 200, 1000),
    ] {
        let found = pattern(game, from, to)
            .value
            .unwrap_or_else(|| panic!("{game}"));
        assert!(
            holds(&found, &extent(game, from, &[further])),
            "{game}: {}",
            found.text
        );
    }
}

#[test]
fn the_plainest_form_is_given() {
    for (game, to, wins) in [
        ("bash(3)", 30, "n % 4 != 0"),
        ("nim _ _ _", 7, "xor(h) != 0"),
        ("subtract(1,3,4)", 40, "n % 7 !in [0, 2]"),
        ("rule(subsets)", 4, "h.some(|x| x % 2 == 1)"),
    ] {
        assert_eq!(pattern(game, 0, to).wins.unwrap().text, wins);
    }
}

/// AtCoder ARC091 F.
#[test]
fn a_value_without_a_formula_may_follow_from_an_earlier_one() {
    let game = "rule(fraction) k=_";
    let pattern = find_pattern(&sheet(game, 1, &[6, 60]), &budget()).unwrap();
    assert!(pattern.value.is_none());
    assert!(holds(
        &pattern.recurrence.unwrap(),
        &extent(game, 1, &[12, 300])
    ));
}

#[test]
fn nothing_is_found_where_no_pattern_is_known() {
    for (game, to) in [("grundy", 200), ("rule(squares)", 150), ("kayles", 2)] {
        let pattern = pattern(game, 0, to);
        assert!(pattern.solution().is_none(), "{game}");
        assert!(
            pattern.conclusions()[0]
                .lead
                .say(Lang::En)
                .starts_with("Nothing found")
        );
    }
}

#[test]
fn a_formula_is_withheld_where_the_script_gives_its_words_another_meaning() {
    let extent = extent("rule(own-max)", 0, &[6]);
    for found in [pattern("rule(own-max)", 0, 6).wins].iter().flatten() {
        assert!(holds(found, &extent), "{}", found.text);
    }
}

#[test]
fn the_hints_say_what_the_table_shows() {
    for (game, from, to, said) in [
        ("divisor", 1, 40, "Only parity matters"),
        ("rule(king)", 0, 9, "Only parity matters"),
        ("subtract(1,3,4)", 0, 40, "Period 7"),
        ("rule(shift)", 0, 12, "only on the difference"),
        ("nim _ _ _", 0, 5, "only on the XOR"),
        ("rule(own-max)", 0, 5, "only on the largest"),
        ("rule(half)", 0, 70, "factor of about 2."),
        ("bash(_) _", 1, 20, "the periods are 2, 3, 4, 5"),
        ("dawson", 0, 200, "these exceptions: 0, 14, 34."),
    ] {
        let remarks = Msg::Joined(pattern(game, from, to).remarks).say(Lang::En);
        assert!(remarks.contains(said), "{game}: {remarks}");
    }
}

#[test]
fn a_search_without_memory_says_that_it_was_cut_short() {
    let budget = Budget::new(Limits {
        memory: 1000,
        ..Limits::default()
    });
    let pattern = find_pattern(&sheet("wythoff", 0, &[12]), &budget).unwrap();
    assert_eq!(pattern.caveat(), msg!("pattern-cut-short"));
}
