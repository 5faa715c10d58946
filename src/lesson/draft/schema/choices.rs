//! The enums of the lesson format, as menus offer them.

use super::{Contents, Shape, Variant, bare, holding, one_of, required, usual};
use crate::math::Outcome;
use crate::text::{Msg, msg};

pub(super) fn aids() -> Vec<Variant> {
    vec![
        bare("Verdict", msg!("form-aid-verdict")),
        bare("Moves", msg!("form-aid-moves")),
        bare("Groups", msg!("form-aid-groups")),
        bare("Reason", msg!("form-aid-reason")),
        bare("Values", msg!("form-aid-values")),
        bare("Columns", msg!("form-aid-columns")),
        bare("Xor", msg!("form-aid-xor")),
        bare("Thermograph", msg!("thermograph")),
    ]
}

pub(super) fn aids_without_a_board() -> Vec<Variant> {
    vec![bare("Reason", msg!("form-aid-reason"))]
}

pub(super) fn concepts() -> Vec<Variant> {
    vec![
        bare("Xor", msg!("form-aid-xor")),
        bare("GoldenRatio", msg!("form-golden-ratio")),
        bare("Grundy", msg!("form-grundy")),
        bare("Period", msg!("form-period")),
        bare("Zeckendorf", msg!("form-zeckendorf")),
        bare("Fusion", msg!("form-fusion")),
        bare("Tameness", msg!("form-tameness")),
        bare("Value", msg!("form-partizan-values")),
        bare("CanonicalForm", msg!("form-canonical")),
        bare("Temperature", msg!("form-temperature")),
    ]
}

pub(super) fn tells() -> Vec<Variant> {
    vec![
        bare("None", msg!("form-tutor-decides")),
        bare("Nothing", msg!("form-tell-nothing")),
        bare("Moves", msg!("form-tell-moves")),
        bare("Reasons", msg!("form-tell-reasons")),
    ]
}

pub(super) fn views() -> Vec<Variant> {
    vec![
        bare("None", msg!("form-usual-view")),
        bare("Heaps", msg!("form-heaps")),
        bare("Board", msg!("board")),
    ]
}

pub(super) fn outcomes() -> Vec<Variant> {
    vec![
        bare("None", msg!("form-none")),
        bare("N", Outcome::N.verdict()),
        bare("P", Outcome::P.verdict()),
        bare("L", Outcome::L.verdict()),
        bare("R", Outcome::R.verdict()),
        bare("D", Outcome::D.verdict()),
    ]
}

pub(super) fn sides() -> Vec<Variant> {
    vec![bare("Left", msg!("left")), bare("Right", msg!("right"))]
}

pub(super) fn starters() -> Vec<Variant> {
    vec![
        bare("Learner", msg!("form-pupil")),
        bare("Opponent", msg!("computer")),
        bare("Choose", msg!("form-pupil-chooses")),
    ]
}

pub(super) fn asked_numbers() -> Vec<Variant> {
    vec![
        bare("WinningMoves", msg!("form-ask-moves")),
        bare("Value", msg!("form-ask-value")),
        holding(
            "Answer",
            msg!("form-ask-own"),
            [(msg!("form-answer"), Shape::Number)],
        ),
    ]
}

pub(super) fn label_methods() -> Vec<Variant> {
    vec![
        bare("Outcomes", msg!("form-label-outcomes")),
        bare("Sieve", msg!("form-label-sieve")),
        bare("Values", msg!("form-label-values")),
    ]
}

pub(super) fn charts() -> Vec<Variant> {
    vec![
        bare("Outcomes", msg!("form-chart-outcomes")),
        bare("Values", msg!("form-grundy")),
        bare("Pairs", msg!("form-chart-pairs")),
        bare("Ratio", msg!("form-chart-ratio")),
    ]
}

pub(super) fn table_tabs() -> Vec<Variant> {
    vec![
        bare("Table", msg!("table")),
        bare("Plot", msg!("plot")),
        bare("Losing", msg!("form-chart-outcomes")),
        bare("Runs", msg!("runs")),
    ]
}

pub(super) fn graph_labels() -> Vec<Variant> {
    vec![
        bare("Outcomes", msg!("form-p-and-n")),
        bare("Values", msg!("form-grundy")),
    ]
}

pub(super) fn move_forms() -> Vec<Variant> {
    vec![
        bare("None", msg!("form-none")),
        bare("Amount", msg!("form-prints-amount")),
        bare("HeapAndAmount", msg!("form-prints-heap-amount")),
        bare("Result", msg!("form-prints-result")),
        bare("HeapAndResult", msg!("form-prints-heap-result")),
        bare("Slide", msg!("form-prints-slide")),
        bare("Turned", msg!("form-prints-turned")),
        bare("Cell", msg!("form-prints-cell")),
        bare("Edge", msg!("form-prints-edge")),
        bare("StalkAndHeight", msg!("form-prints-stalk")),
    ]
}

pub(super) fn figures() -> Vec<Variant> {
    let named = |name, label, fields| Variant {
        name,
        label,
        contents: Contents::Named(fields),
    };
    let hops = vec![
        required("slope", msg!("form-hop"), one_of(slopes)),
        usual("partner", msg!("form-partner"), one_of(partners)),
        usual("line", msg!("form-line"), Shape::Number),
    ];
    let zeckendorf = vec![
        required("n", msg!("form-stone-count"), Shape::Number).starting_as("20"),
        usual("take", msg!("form-take"), Shape::Number),
    ];
    let rectangle = vec![
        required("a", msg!("form-width"), Shape::Number).starting_as("25"),
        required("b", msg!("form-height"), Shape::Number).starting_as("7"),
        usual("golden", msg!("form-compare-golden"), Shape::Flag),
    ];
    let tree = vec![
        required("low", msg!("form-low"), Shape::Name).starting_as(r#""1/4""#),
        required("high", msg!("form-high"), Shape::Name).starting_as(r#""1""#),
        usual("quiet", msg!("form-quiet"), Shape::Flag),
    ];
    vec![
        bare("None", msg!("form-none")),
        named("Hops", msg!("form-hops"), hops),
        named("Zeckendorf", msg!("form-blocks"), zeckendorf),
        named("Rectangle", msg!("form-rectangle"), rectangle),
        named("NumberTree", msg!("form-number-tree"), tree),
    ]
}

fn slopes() -> Vec<Variant> {
    let fraction = [
        (msg!("form-numerator"), Shape::Number),
        (msg!("form-denominator"), Shape::Number),
    ];
    vec![
        bare("Golden", Msg::Raw("φ".into())),
        bare("RootTwo", Msg::Raw("√2".into())),
        bare("RootThree", Msg::Raw("√3".into())),
        holding("Ratio", msg!("form-fraction"), fraction),
    ]
}

fn partners() -> Vec<Variant> {
    vec![
        bare("Conjugate", Msg::Raw("1/α + 1/β = 1".into())),
        bare("OneMore", Msg::Raw("β = α + 1".into())),
    ]
}
