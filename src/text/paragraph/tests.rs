//! Where lines break, and where they do not.

use super::*;

/// Each must stay on one line.
const UNBROKEN: &[&str] = &[
    "1,000,000",
    "−3/4",
    "-3/4",
    "1/φ",
    "0.137",
    "0–3",
    "1234…789",
    "*5",
    "↑*",
    "±1",
    "2 ± 1/2",
    "{2|{1|0}}",
    "{0, * | 1}",
    "{0, ↑∗ | −1, {2 | 0}}",
    "{2 + miny(2) | −1}",
    "-{1|0}*",
    "{ | }",
    "(3, 1, 2)",
    "(a, −1/2)",
    "(1, 2, 3 …)",
    "⌊φ × 2⌋ = 3",
    "3 ⊕ 4 ⊕ 5 = 2",
    "−1 < ∗ < 1",
    "a > b ≥ −2",
    "0 ≤ r ≤ 3",
    "G ‖ 0",
    "34 ÷ 12",
    "2 · 3",
    "n % 4 != 0",
    "21 mod 5 = 1",
    "(n mod 4, 2)",
    "P-position",
];

/// The lines of `text`, where every character is one unit wide.
fn lines(text: &str, limit: usize) -> Vec<String> {
    let spans = [Span::Words(text.to_owned(), SpanStyle::default())];
    let mut measure = |text: &str, _: &SpanStyle| text.chars().count() as f32;
    let paragraph = lay_out(&spans, 1.0, limit as f32, &mut measure);
    paragraph.lines.iter().map(text_of).collect()
}

fn text_of(line: &Line) -> String {
    match &line.runs[0].content {
        RunContent::Words(text, _) => text.trim_end().to_owned(),
        RunContent::Formula(_) => unreachable!(),
    }
}

/// At every width that could hold it, `kept` is on one line of the text around it.
fn assert_kept(before: &str, kept: &str, after: &str) {
    let text = format!("{before}{kept}{after}");
    for limit in kept.chars().count()..=text.chars().count() {
        let set = lines(&text, limit);
        assert!(set.iter().any(|line| line.contains(kept)), "{set:?}");
        let fits = |line: &String| line.chars().count() <= limit;
        assert!(set.iter().all(fits), "{set:?}");
    }
}

#[test]
fn lines_break_between_words_and_never_before_a_full_stop() {
    assert_eq!(
        lines("take the last stone", 9),
        ["take the", "last", "stone"]
    );
    assert_eq!(lines("先手必胜。后手", 4), ["先手必", "胜。后手"]);
    assert_eq!(lines("one\n\ntwo", 9), ["one", "", "two"]);
}

#[test]
fn numbers_and_values_stay_whole_with_their_closing_marks() {
    for value in UNBROKEN {
        for mark in [".", ",", ":", "?"] {
            assert_kept("so it is ", &format!("{value}{mark}"), " as we say");
        }
        for mark in ["。", "，", "：", "、"] {
            assert_kept("它的值是 ", &format!("{value}{mark}"), "所以先手胜");
            assert_kept("它的值是", &format!("{value}{mark}"), "所以先手胜");
        }
    }
}

#[test]
fn words_in_brackets_and_before_a_sign_still_break() {
    assert_eq!(lines("a (one, two) b", 8), ["a (one,", "two) b"]);
    assert_eq!(lines("it leaves −3", 10), ["it leaves", "−3"]);
    assert_eq!(lines("by Guy-Smith", 10), ["by Guy-", "Smith"]);
}

#[test]
fn what_is_wider_than_a_line_breaks_at_its_loosest_joints() {
    assert_eq!(lines("10 + 20 = 15 + 15", 14), ["10 + 20 =", "15 + 15"]);
    assert_eq!(lines("100 ⊕ 200 ⊕ 300", 12), ["100 ⊕ 200 ⊕", "300"]);
    assert_eq!(lines("(100, 200, 300).", 13), ["(100, 200,", "300)."]);
    assert_eq!(lines("{1000|{200|100}}", 12), ["{1000|", "{200|100}}"]);
    assert_eq!(lines("100+200+300", 9), ["100+200+", "300"]);
    assert_eq!(lines("1,000,000,000", 8), ["1,000,", "000,000"]);
    assert_eq!(lines("1234567", 3), ["123", "456", "7"]);
    assert_eq!(lines("123456.", 3), ["123", "45", "6."]);
}
