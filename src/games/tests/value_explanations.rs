//! What is said of partizan positions whose explanations are known from the textbooks.

use super::*;
use crate::explain::analyse_for;
use crate::rules::explanation::{Concept, Concepts, Strategy};

fn said(analysis: &Analysis) -> String {
    analysis.explanation.lines(Lang::En).join("\n")
}

fn assert_says(text: &str, strategy: Strategy, wanted: &[&str]) {
    let (_, analysis) = solved(text);
    let said = said(&analysis);
    assert_eq!(analysis.explanation.strategy(), Some(strategy), "{said}");
    for words in wanted {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn values_go_by_their_usual_names_and_read_back() {
    for (typed, shown) in [
        ("{1|-1}", "±1"),
        ("{3|-1}", "1 ± 2"),
        ("{1*|-1*}", "±(1∗)"),
        ("{2|{0|{0|-2}}}", "{2 | tiny(2)}"),
        ("{{2|0}|0}", "miny(2)"),
        ("{1|{1|-1}}", "1 + tiny(2)"),
        ("{0|v*}", "↑²"),
        ("{0,*|v}", "↑²∗"),
        ("v<3>", "↓³"),
        ("1/2^<4>*", "1/2↑<4>∗"),
        ("{^|*}", "↑[2]"),
        ("v[3]*", "↓[3]∗"),
    ] {
        let summary = solved(&format!("game {typed}")).1.canonical.unwrap();
        assert_eq!(summary.symbols, shown);
        assert_eq!(canonical_text(shown), canonical_text(typed), "{shown}");
    }
}

#[test]
fn a_sum_of_numbers_is_counted() {
    let wanted = ["Left has 3 and Right has 1", "3 + (−1) = 2"];
    assert_says("game 3 + game -1", Strategy::Value, &wanted);
    let wanted = ["Left has 1 and Right has 1", "Fractions"];
    assert_says("hackenbush BR BR R", Strategy::Value, &wanted);
}

#[test]
fn switches_are_taken_from_the_hottest_down() {
    let wanted = [
        "2 if Left starts, and −3 if Right does",
        "0 + 1 + 1 = 2",
        "Move to 0 in part 2, which leaves 2.",
    ];
    assert_says(
        "game {3|1} + game {0|-5} + game {1|-1}",
        Strategy::Hottest,
        &wanted,
    );
    assert_says(
        "game {3|-1} + game -3",
        Strategy::Hottest,
        &["that will be Right"],
    );
}

#[test]
fn the_hottest_part_is_not_advised_where_it_loses() {
    let wanted = ["this move there loses for Left"];
    assert_says("game {0|-4} + game {{6|0}|-1}", Strategy::Value, &wanted);
}

#[test]
fn a_long_value_is_given_by_numbers() {
    for text in [
        "domineering 4x4",
        "domineering 5x4",
        "domineering 2x7 + game ^",
    ] {
        let (_, analysis) = solved(text);
        let said = said(&analysis);
        assert!(!said.contains("{…}"), "{said}");
    }
    let (_, analysis) = solved("domineering 4x4");
    assert!(analysis.explanation.steps.len() <= 4);
}

#[test]
fn a_thermograph_is_built_in_four_frames() {
    let (_, analysis) = solved("game {{6|2}|-2}");
    let reasons = analysis.explanation.reasons();
    assert_eq!(reasons.filter(|reason| reason.frame.is_some()).count(), 4);
    assert!(said(&analysis).contains("meet at a tax of 3"));
}

#[test]
fn steps_that_the_reader_has_not_met_are_left_out() {
    let known = Concepts::NONE.with(Concept::Value);
    for text in [
        "game {0,-1|1}",
        "game {3|1} + game {0|-5}",
        "domineering 2x3",
    ] {
        let analysis = analyse_for(&parse(text).unwrap(), known, &budget());
        assert_eq!(analysis.explanation.concepts(), known, "{text}");
    }
}

#[test]
fn the_hottest_part_is_not_advised_where_a_tie_can_be_broken_wrongly() {
    let text = "game {{10|0}|-1} + game {1|-1} + game -1/2";
    assert_says(text, Strategy::Value, &[]);
}

#[test]
fn copying_says_what_kind_of_pairs_there_are() {
    for (text, wanted) in [
        ("hackenbush BB RR + nim 1", "roles exchanged"),
        ("nim 3 3 + domineering 1x1", "are the same game"),
        ("cram 2x2 + cram 2x4", "symmetric by itself"),
    ] {
        assert_says(text, Strategy::Copy, &[wanted]);
    }
}
