//! The steps that prove: what the checker says of wrong ones, and what the engine decides in them.

use super::faults::assert_fault;
use super::{lesson_of, report_on, with_steps};
use crate::lesson::read::LATEST_VERSION;
use crate::lesson::steps::KindState;
use crate::lesson::{Attempt, Kind, Lesson};
use crate::text::Lang;

const FIXTURE: &str = include_str!("../../../tests/fixtures/lesson-4.ron");

/// A step of this `kind` with these `fields` has one fault, on its line, that names `cause`.
#[track_caller]
fn assert_refused(kind: &str, fields: &str, cause: &str) {
    assert_fault(
        &format!(r#"{kind}(id: "a", text: "x", {fields})"#),
        "2:",
        cause,
    );
}

fn settled(lesson: &Lesson, index: usize) -> Attempt {
    let mut attempt = Attempt::at(lesson, index);
    while attempt.tick(0.0) {}
    attempt
}

/// The names of the right places of a `Point` step with these `fields`.
fn right_places(fields: &str) -> Vec<String> {
    let lesson = lesson_of(&format!(r#"Point(id: "a", text: "x", {fields})"#));
    let KindState::Point(state) = settled(&lesson, 0).state else {
        panic!("not a Point step");
    };
    let right = state
        .targets()
        .unwrap()
        .list
        .iter()
        .filter(|target| target.is_right);
    right.map(|target| target.name.say(Lang::En)).collect()
}

/// The texts of the options of the lesson's first step, as they are shown.
fn shown_options(text: &str) -> String {
    let lesson = report_on(text).lesson.unwrap();
    let KindState::Choice(state) = settled(&lesson, 0).state else {
        panic!("not a Choice step");
    };
    state
        .options
        .iter()
        .map(|option| option.text.say(Lang::En))
        .collect()
}

#[test]
fn a_lesson_of_format_4_opens_whole() {
    let lesson = report_on(FIXTURE).lesson.unwrap();
    let step = |id| &lesson.steps[lesson.index_of(id).unwrap()];
    assert!(step("figure").diagram.is_some());
    assert!(matches!(step("guess").kind, Kind::Guess(_)));
    assert!(matches!(step("point").kind, Kind::Point(_)));
    assert!(matches!(&step("defend").kind, Kind::Defend(defence) if defence.cases.len() == 2));
    assert!(matches!(step("proof").kind, Kind::Proof(_)));
    assert!(step("duel").duel);
    assert_eq!(step("star").again.len(), 1);
    assert!(matches!(&step("code").kind, Kind::Code(code) if code.problems.len() == 2));
}

#[test]
fn what_came_with_format_4_is_refused_in_an_earlier_one() {
    let lines = report_on(&FIXTURE.replace("format: 4", "format: 3")).lines(Lang::En);
    for name in [
        "figure", "ordered", "Guess", "Point", "Defend", "Proof", "duel", "again", "task",
    ] {
        let fault = format!("“{name}” needs format 4");
        assert!(lines.iter().any(|line| line.contains(&fault)), "{name}");
    }
}

#[test]
fn options_are_shuffled_unless_they_are_ordered_or_of_an_earlier_format() {
    let options = r#"(text: "a", right: true), (text: "b"), (text: "c"), (text: "d"), (text: "e")"#;
    let lesson = with_steps(&format!(
        r#"Choice(id: "a", text: "x", options: [{options}])"#
    ));
    assert_ne!(shown_options(&lesson), "abcde");
    assert_eq!(shown_options(&lesson), shown_options(&lesson));
    let ordered = lesson.replace("options", "ordered: true, options");
    assert_eq!(shown_options(&ordered), "abcde");
    assert_eq!(
        shown_options(&lesson.replace(&format!("format: {LATEST_VERSION}"), "format: 1")),
        "abcde"
    );
}

#[test]
fn a_guess_needs_a_true_answer_that_the_menus_can_say() {
    let guess = |fields: &str, cause| {
        assert_refused(
            "Guess",
            &format!(r#"game: "simple-nim _", {fields}"#),
            cause,
        );
    };
    const FOURS: &str = "answer: [(of: First, is: MultipleOf(Number(4)))]";
    guess("to: 9, answer: [(of: First, is: Even)]", "false at n = 2");
    guess(
        "to: 9, quantities: [First], answer: [(of: Mod(First, 4), is: Equals(Number(0)))]",
        "menus",
    );
    guess("to: 9, answer: [(of: First, is: Evn)]", "“Even”");
    guess(FOURS, "“card”");
    guess(&format!("to: 9, quantities: [Second], {FOURS}"), "no value");
    guess(&format!(r#"to: 9, names: ["mod"], {FOURS}"#), "letter");
    guess(&format!("to: 9, up_to: 5000, {FOURS}"), "2000");
    guess(&format!("to: 9, from: 10, {FOURS}"), "less than");
}

#[test]
fn the_engine_knows_which_places_are_right() {
    assert_eq!(
        right_places(r#"position: "nimble 2 3 7", among: Heaps, answer: Winning"#),
        ["Heap 3"]
    );
    let columns = r#"position: "nim 2 4 5", among: Columns"#;
    assert_eq!(
        right_places(&format!("{columns}, answer: Unbalanced")).len(),
        2
    );
    assert_eq!(
        right_places(&format!("{columns}, answer: TopUnbalanced")),
        ["The column of 2s"]
    );
    assert_eq!(
        right_places(r#"position: "nim 1 2 2", among: Heaps, answer: Winning"#),
        ["Heap 1"]
    );
    assert_eq!(
        right_places(r#"position: "staircase 1 3 0 1", among: Heaps, answer: Winning"#),
        ["Heap 1", "Heap 4"]
    );
    assert_eq!(
        right_places(r#"position: "wythoff 2 2", among: Cells, answer: Winning"#),
        ["cell (0, 0)", "cell (1, 2)", "cell (2, 1)"]
    );
}

#[test]
fn the_engine_knows_which_options_are_dominated_or_reversible() {
    let numbers_of = |fields: &str| -> Vec<_> {
        let names = right_places(&format!("among: Options, {fields}"));
        names
            .iter()
            .map(|name| name[.."Option 1".len()].to_owned())
            .collect()
    };
    let dominated = r#"position: "game {0,1,1*|}", answer: Dominated"#;
    assert_eq!(numbers_of(dominated), ["Option 1"]);
    let for_right = r#"position: "game {|0,1}", answer: Dominated, side: Right"#;
    assert_eq!(numbers_of(for_right), ["Option 2"]);
    // This is up, and Right's reply to the star leaves 0, which is less.
    assert_eq!(
        numbers_of(r#"position: "game {0,*|*}", answer: Reversible"#),
        ["Option 2"]
    );
}

#[test]
fn a_point_needs_places_of_which_some_are_right() {
    let point = |fields: &str, cause| {
        assert_refused("Point", &format!(r#"position: "nim 3 3", {fields}"#), cause);
    };
    point("among: Heaps, answer: Winning", "nothing to find");
    point(
        "among: Heaps, answer: Places([Heap(1), Stones(1, 1, 2)])",
        "Stones",
    );
    point(
        r#"among: Heaps, answer: Places([Heap(1)]), options: ["nim 1 3"]"#,
        "“among: Options”",
    );
    point("among: Edges, answer: Winning", "too few places");
    point("among: Heaps, answer: Unbalanced", "cannot decide");
    point("among: Heaps, answer: Places([Heap(3)])", "Heap(3)");
    point(
        "among: Heaps, answer: Places([Heap(1), Column(1)])",
        "Column(1)",
    );
    point(
        r#"among: Options, answer: Winning, options: ["nim 1 3", "nim 1 1"]"#,
        "No move leads",
    );
}

#[test]
fn a_defence_must_go_as_its_claim_says() {
    let defend = |trials: &str, cause| {
        let fields = format!(r#"claim: "c", cases: [(text: "t", because: "b", {trials})]"#);
        assert_refused("Defend", &fields, cause);
    };
    let attacks = |from: &str, to: &str| {
        format!(r#"attacks: [(from: "nim 1 1", to: "nim 0 1"), (from: "{from}", to: "{to}")]"#)
    };
    defend(
        &attacks("nim 2 3", "nim 2 1"),
        "does not lose by moving first in nim 2 3",
    );
    let drawn = "graph(a>b b>a b>c c>d a>e e>f)";
    defend(
        &attacks(&format!("{drawn} a"), &format!("{drawn} e")),
        "does not lose",
    );
    defend(&attacks("nim 6000 6000", "nim 6000 5999"), "too many moves");
    defend(&attacks("nim 3 3", "nim 2 1"), "No move leads");
    defend(
        r#"positions: ["nim 1 2", "nim 2 2"]"#,
        "no winning move in nim 2 2",
    );
    defend(r#"positions: ["nim 1 2"]"#, "from 2 to 12");
    defend("", "either");
}

#[test]
fn a_proof_rests_on_earlier_true_cards_and_lights_what_is_there() {
    let proof = |card: &str, cause| {
        let cards = format!(r#"(id: "one", text: "1"), (id: "no", text: "2", wrong: "w"), {card}"#);
        assert_refused(
            "Proof",
            &format!(r#"position: "nim 2", cards: [{cards}]"#),
            cause,
        );
    };
    proof(
        r#"(text: "3", after: ["no"])"#,
        "true cards that stand earlier",
    );
    proof(
        r#"(id: "me", text: "3", after: ["me"])"#,
        "true cards that stand earlier",
    );
    proof(r#"(id: "one", text: "3")"#, "“one”");
    proof(r#"(text: "3", wrong: "w")"#, "two true cards");
    proof(
        r#"(text: "3", light: [Stones(1, 2, 3)])"#,
        "Stones(1, 2, 3)",
    );
    proof(r#"(text: "3", position: "nim 1", expect: P)"#, "nim 1");
    proof(r#"(text: "3", figure: Rectangle(a: 0, b: 1))"#, "34");
}

#[test]
fn an_answer_in_binary_is_sent_back_and_is_no_miss() {
    let lesson = lesson_of(r#"Number(id: "a", text: "The [XOR](#xor)?", ask: Answer(9))"#);
    let mut attempt = settled(&lesson, 0);
    let KindState::Number(step) = &attempt.state else {
        panic!("not a Number step");
    };
    let cause = step.enter("1001", &mut attempt.shared).unwrap_err();
    assert!(cause.say(Lang::En).contains("binary"));
    assert!(!attempt.shared.missed);
    assert_eq!(step.enter("1000", &mut attempt.shared), Ok(()));
    assert!(attempt.shared.missed);
}
