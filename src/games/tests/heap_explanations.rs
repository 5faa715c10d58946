//! What the games on heaps, rows, stairs and coins say of positions that a teacher would pick.

use super::*;
use crate::explain::analyse_for;
use crate::rules::explanation::{Claim, Concept, Concepts, Explanation, Subject};

fn in_english(explanation: &Explanation) -> String {
    explanation.lines(Lang::En).join("\n")
}

fn assert_says(text: &str, wanted: &[&str]) {
    let (_, analysis) = solved(text);
    let said = in_english(&analysis.explanation);
    for words in wanted {
        assert!(said.contains(words), "{text} lacks “{words}”:\n{said}");
    }
}

fn subject_of(position: &Position) -> Subject<'_> {
    Subject {
        part: &position.parts[0],
        convention: position.convention,
        known: Concepts::ALL,
    }
}

/// The line that explains the Grundy value of the first part.
fn value_explained(position: &Position) -> Option<String> {
    let theory = position.parts[0].abilities().impartial.unwrap();
    let grundy = theory.grundy(&budget()).unwrap().unwrap();
    let reason = theory.explain_grundy(subject_of(position), &grundy)?;
    Some(reason.text.say(Lang::En))
}

/// The game that the part is found to be, in the notation.
fn twin_of(text: &str) -> Option<String> {
    let position = parse_with(text, &test_scripts()).unwrap();
    let explanation = explain_disguise(subject_of(&position), &budget())?;
    let mut claims = explanation.idea.claims.into_iter();
    claims.find_map(|claim| match claim {
        Claim::SameGame { twin, .. } => Some(twin.to_string()),
        _ => None,
    })
}

#[test]
fn a_subtraction_game_that_is_bash_is_explained_as_bash() {
    let (_, bash) = solved("misere bash(3) 21");
    let argument = bash.explanation.idea.text.say(Lang::En);
    assert_says("misere subtract(1,2,3) 21", &["same game", &argument]);
    assert_says(
        "subtract(1000000000) 5000000000",
        &["same game", "take 1000000000"],
    );
}

#[test]
fn a_set_of_multiples_needs_no_table() {
    for (text, outcome) in [
        ("subtract(1000000000) 5000000000", Outcome::N),
        ("misere subtract(1000000000) 5000000000", Outcome::P),
        ("subtract(1e9,2e9) 4e18 + nim 1", Outcome::P),
        ("misere subtract(1e9,2e9) 5e18 + nim 2", Outcome::P),
    ] {
        let (_, analysis) = solved(text);
        assert_eq!(analysis.outcome, Ok(outcome), "{text}");
    }
}

#[test]
fn a_period_comes_with_its_division() {
    assert_says("subtract(1,3,6) 100", &["100 = 11 × 9 + 1", "99 is like 0"]);
    assert_says("subtract(1,3,4) 10", &["10 = 1 × 7 + 3"]);
    let said = value_explained(&parse("kayles 100").unwrap()).unwrap();
    assert!(said.contains("100 = 71 + 2 × 12 + 5"), "{said}");
    assert_eq!(value_explained(&parse("kayles 82").unwrap()), None);
}

#[test]
fn a_period_is_quoted_whatever_was_asked_before() {
    // This period is too long to be proved by the values up to 700.
    let position = parse("subtract(1,300) 700 100000").unwrap();
    let before = value_explained(&position);
    analyse(&position, &budget());
    assert_eq!(value_explained(&position), before);
}

#[test]
fn a_row_is_cut_into_equal_sides_where_the_rule_allows() {
    for (text, sides) in [
        ("kayles 9", Some("kayles 4 4")),
        ("kayles 1000", Some("kayles 499 499")),
        ("kayles 2", None),
        ("dawson 9", Some("dawson 3 3")),
        ("dawson 10", None),
        ("lasker 6", Some("lasker 3 3")),
        ("grundy 6", None),
    ] {
        let position = parse(text).unwrap();
        let symmetric = position.parts[0].abilities().symmetric.unwrap();
        let option = symmetric.symmetric_option().map(Position::normal);
        assert_eq!(option, sides.map(|sides| parse(sides).unwrap()), "{text}");
    }
}

#[test]
fn the_golden_ratio_is_left_out_until_it_is_known() {
    let others = Concept::ALL.into_iter();
    let known: Concepts = others
        .filter(|&concept| concept != Concept::GoldenRatio)
        .collect();
    for (text, wanted) in [
        ("wythoff 9 11", "smallest unused number"),
        ("euclid 7 25", "first player with a choice"),
    ] {
        let analysis = analyse_for(&parse(text).unwrap(), known, &budget());
        let said = in_english(&analysis.explanation);
        assert!(said.contains(wanted) && !said.contains('φ'), "{said}");
        assert_says(text, &["φ"]);
    }
}

#[test]
fn euclids_forced_moves_are_written_out() {
    assert_says("euclid 7 25", &["subtract 14", "(7, 4) → (3, 4) → (3, 1)"]);
    assert_says("misere euclid 5 8", &["(5, 8) → (5, 3) → (2, 3) → (2, 1)"]);
}

#[test]
fn the_way_to_the_move_is_shown() {
    assert_says(
        "moore(2) 3 5 6",
        &["5 = 101", "remove the 1 of heaps 2 and 3", "(3, 3, 3)"],
    );
    assert_says("staircase 2 0 1 0 4", &["2 ⊕ 1 ⊕ 4 = 7", "4 ⊕ 7 = 3"]);
    assert_says("staircase 2 3 1 2 4", &["2 ⊕ 7 = 5", "3 from stair 2"]);
    assert_says("turtles THHTH", &["2 ⊕ 3 ⊕ 5 = 4", "5 ⊕ 4 = 1"]);
    assert_says("fibonacci 20", &["take 2", "20 = 13 + 5 + 2"]);
}

#[test]
fn a_chain_of_positions_is_nim_or_bash() {
    for (text, twin) in [
        ("rule(repeats) 7", Some("bash(2) 7")),
        ("misere subtract(2,4) 11", Some("bash(2) 5")),
        ("euclid 3 12", Some("nim 4")),
        ("staircase 5", Some("nim 5")),
        ("subtract(1,3,4) 10", None),
        ("kayles 4", None),
        ("staircase 1", None),
        ("staircase 1000", None),
        ("bash(3) 9", None),
        ("nim 5", None),
    ] {
        assert_eq!(twin_of(text).as_deref(), twin, "{text}");
    }
}
