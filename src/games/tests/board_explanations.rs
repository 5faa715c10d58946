//! What is said of positions whose explanations are known from the lessons.

use super::*;
use crate::explain::analyse_for;
use crate::rules::explanation::{Concepts, Explanation, Strategy};

fn explanation_of(text: &str) -> Explanation {
    let (_, analysis) = solved(text);
    analysis.explanation
}

/// Checks that the English has each of `wanted`, in that order.
fn check_says(explanation: &Explanation, wanted: &[&str]) {
    let said = explanation.lines(Lang::En).join("\n");
    let mut rest = said.as_str();
    for words in wanted {
        let Some((_, after)) = rest.split_once(*words) else {
            panic!("“{words}” is missing or out of order in:\n{said}");
        };
        rest = after;
    }
}

fn frame_count(explanation: &Explanation) -> usize {
    let reasons = explanation.reasons();
    reasons.filter(|reason| reason.frame.is_some()).count()
}

#[test]
fn each_known_bar_has_its_own_argument() {
    for (text, strategy, words) in [
        ("chomp 6 5", Strategy::Rule, "top row is just one square"),
        ("chomp 8 5", Strategy::Rule, "Bite at g1"),
        ("chomp 2 2 2 2", Strategy::Rule, "left column just one"),
        ("chomp 5x5", Strategy::Copy, "Bite at b2"),
        ("chomp 5 1 1", Strategy::Copy, "Bite at d1"),
        ("chomp 3x4", Strategy::Search, "but not which"),
    ] {
        let explanation = explanation_of(text);
        assert_eq!(explanation.strategy(), Some(strategy), "{text}");
        check_says(&explanation, &[words]);
    }
}

#[test]
fn the_domino_that_makes_a_board_symmetric_is_named() {
    check_says(&explanation_of("cram 3x4"), &["b2–c2"]);
}

#[test]
fn vertices_get_their_values_from_the_dead_ends_back() {
    let explanation = explanation_of("graph(a>b a>c b>c d>c x>a) a d");
    check_says(
        &explanation,
        &[
            "leaves c",
            "b and d are worth 0,",
            "a are worth 0 and 1,",
            "2 ⊕ 1 = 3",
            "2 ⊕ 3 = 1",
        ],
    );
    // Three rounds, since no token can reach x, then the sum and the slide.
    assert_eq!(frame_count(&explanation), 5);
}

#[test]
fn one_token_needs_no_grundy_values() {
    let position = parse("graph(a>b a>c b>c) a").unwrap();
    let explanation = analyse_for(&position, Concepts::NONE, &budget()).explanation;
    check_says(
        &explanation,
        &["from a to c", "leaves c", "a → c and b → c"],
    );
}

#[test]
fn a_move_that_makes_no_progress_is_not_recommended() {
    let (_, analysis) = solved("graph(a>b a>c b>a c>d d>e) a");
    assert_eq!(analysis.winning.len(), 2);
    check_says(
        &analysis.explanation,
        &["Slide from a to c", "3 moves", "from a to b", "no progress"],
    );
}

#[test]
fn vertices_without_a_label_are_draws() {
    let explanation = explanation_of("graph(a>b a>c b>d c>e d>b d>e e>f) a");
    check_says(
        &explanation,
        &["leaves f", "e → f", "From c every", "a → c", "fits b and d"],
    );
}

#[test]
fn a_long_graph_has_a_short_explanation() {
    let arrows: Vec<String> = (0..2000).map(|at| format!("{at}>{}", at + 1)).collect();
    let explanation = explanation_of(&format!("graph({}) 1", arrows.join(" ")));
    assert!(explanation.steps.len() <= 12);
    assert_eq!(frame_count(&explanation), 0);
}

#[test]
fn fusion_is_drawn_on_one_sheet() {
    let explanation = explanation_of("hackenbush(0-1G 1-2G 2-3G 3-1G 2-4G 4-5G)");
    check_says(
        &explanation,
        &["3 loops", "1 ⊕ 1 ⊕ 1 ⊕ 2 = 3", "stalk of 4"],
    );
    let frames: Vec<&Figure> = explanation
        .reasons()
        .filter_map(|reason| reason.frame.as_ref())
        .collect();
    let edge_counts: Vec<usize> = frames.iter().map(|frame| frame.areas.len()).collect();
    assert_eq!(edge_counts, [6, 6, 6, 4, 4]);
    assert!(frames.iter().all(|frame| frame.size == frames[0].size));
}

#[test]
fn the_cut_is_found_by_climbing_or_by_trying_the_cycle() {
    let trees = "hackenbush(0-1G 1-2G 1-3G 2-4G 2-5G 5-6G 3-7G 0-8G 8-9G 9-10G 8-11G)";
    check_says(
        &explanation_of(trees),
        &["7 ⊕ 3 = 4", "3 ⊕ 2 = 1", "0 ⊕ 1 = 1", "keep 1 edge", "5-6"],
    );
    let ring = "hackenbush(0-1G 1-2G 2-3G 1-4G 4-5G 5-6G 4-7G 7-8G 8-0G)";
    check_says(&explanation_of(ring), &["Without 4-7", "2 ⊕ 2 = 0"]);
}

#[test]
fn green_stalks_are_misere_nim() {
    let heights = [9, 10, 12, 13, 15, 17, 19, 20];
    let stalks = heights.map(|height| "G".repeat(height)).join(" ");
    let heaps = heights.map(|height| height.to_string()).join(" ");
    let (_, analysis) = solved(&format!("misere hackenbush {stalks}"));
    let (_, as_nim) = solved(&format!("misere nim {heaps}"));
    assert_eq!(analysis.outcome, as_nim.outcome);
    assert_eq!(analysis.winning.len(), as_nim.winning.len());
}

#[test]
fn a_stalk_of_one_colour_is_spare_moves() {
    check_says(
        &explanation_of("hackenbush RRRR"),
        &["4 spare moves for Right"],
    );
}
