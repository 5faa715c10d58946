//! Lessons, as the checker and the editor read them, and the Markdown and TeX in them.

use std::collections::HashMap;
use std::path::Path;

use super::{fuzz, read_project_file};
use crate::files::ron_tree::RonTree;
use crate::lesson;
use crate::lesson::draft::Draft;
use crate::text::markdown::{doubts, escape_around_formulas, plain_text};
use crate::text::{Lang, tex};
use crate::work::Budget;

#[test]
fn a_lesson_is_sound_or_has_a_fault_with_a_place() {
    let files = [
        "tests/fixtures/lesson-1.ron",
        "tests/fixtures/lesson-2.ron",
        "tests/fixtures/lesson-3.ron",
        "tests/fixtures/lesson-4.ron",
        "tests/fixtures/lesson-5.ron",
        "tests/fixtures/lesson-6.ron",
        "lessons/27-own-rule.ron",
        "lessons/23-graphs.ron",
    ];
    fuzz(&files.map(read_project_file), 20, check_lesson);
}

fn check_lesson(text: &str) {
    let path = Path::new("a.ron");
    let report = lesson::check(path, text, &mut HashMap::new(), &Budget::brief());
    assert_eq!(report.lesson.is_some(), report.faults.is_empty());
    for fault in &report.faults {
        assert!(fault.line <= text.lines().count() + 1);
    }
    assert!(!report.lines(Lang::Zh).is_empty());

    // The editor must open every sound lesson, and change none by opening it.
    match RonTree::parse(text) {
        Ok(tree) => assert_eq!(tree.to_string(), text),
        Err(_) => assert!(report.lesson.is_none()),
    }
    assert!(Draft::open(text, None).is_ok() || report.lesson.is_none());
}

#[test]
fn markdown_keeps_nothing_of_its_preparation() {
    let seeds = [
        "**注意：**值为*2，$ x $ `a|b` $$\\{0|1\\}$$ \\$ {*|*}",
        "| a |\n|---|\n| $|x|$ |\n\n    **b**$",
    ];
    fuzz(&seeds.map(str::to_owned), 2, check_markdown);
}

fn check_markdown(text: &str) {
    // The noncharacters that stand in a text while it is prepared for the parser.
    const PLACEHOLDERS: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];
    for doubt in doubts(text) {
        assert!(!doubt.excerpt.contains(PLACEHOLDERS));
    }
    assert!(!plain_text(text).contains(PLACEHOLDERS));
    assert!(!plain_text(&escape_around_formulas(text)).contains(PLACEHOLDERS));
}

#[test]
fn a_formula_is_refused_or_is_typeset_and_spoken() {
    let seeds = [
        r"\lfloor k\varphi \rfloor + \frac{1 + \sqrt{5}}{2^{n}}",
        r"\{0, * \mid \uparrow\} \oplus \operatorname{mex}\{a_1, \dots\}",
        r"\begin{cases} 1 & \text{奇} \\ 0 & n \bmod 2 = 0 \end{cases}",
    ];
    fuzz(&seeds.map(str::to_owned), 2, |text| {
        match tex::typeset(text, true) {
            Ok(_) => assert!(!tex::spoken(text).contains('\n')),
            Err(refusal) => assert!(!refusal.say(Lang::Zh).is_ascii()),
        }
    });
}
