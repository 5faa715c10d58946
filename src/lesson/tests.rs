//! The course, the teacher's guide and the checker's reports.

use std::collections::HashMap;
use std::path::Path;

use super::check::{check, markdown_fault};
use super::library::built_in;
use super::model::Claim;
use super::*;
use crate::play::tutor::Tutoring;
use crate::text::{Lang, fonts};
use crate::work::{Budget, Limits};

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn report(text: &str) -> Report {
    check(Path::new("a.ron"), text, &mut HashMap::new(), &budget())
}

fn with_steps(steps: &str) -> String {
    format!("Lesson(format: 1, id: \"a\", title: \"A\", steps: [\n{steps}\n])")
}

#[test]
fn the_course_is_sound_and_in_both_languages() {
    for report in check_built_in(&budget) {
        assert_eq!(
            report.severity,
            Severity::Sound,
            "{:#?}",
            report.lines(Lang::En)
        );
        assert_eq!(report.warning_lines(Lang::En), [""; 0]);
    }
    assert_eq!(course().len(), built_in().count());
    for (path, text) in built_in() {
        assert_eq!(
            text.matches("\"en\":").count(),
            text.matches("\"zh\":").count(),
            "{path:?}"
        );
        for (at, claim) in read::read(text).claims {
            // A text for both languages has no words outside its formulas and its code.
            let Claim::Markdown(prose) = claim else {
                continue;
            };
            let marked = prose.replace("$$", "$").replace("```", "`");
            let wordless = !marked
                .split(['$', '`'])
                .step_by(2)
                .any(|words| words.contains(char::is_alphabetic));
            assert!(
                wordless
                    || ["\"en\":", "\"zh\":"]
                        .iter()
                        .any(|code| text[..at].trim_end().ends_with(code)),
                "{path:?}: {prose}"
            );
        }
        assert_eq!(fonts::missing_characters(text), "", "{path:?}");
    }
    for term in glossary() {
        for lang in Lang::ALL {
            assert_eq!(
                (
                    markdown_fault(term.text.say(lang)),
                    fonts::missing_characters(term.text.say(lang))
                ),
                (None, String::new())
            );
        }
        assert_ne!(term.text.say(Lang::En), term.text.say(Lang::Zh));
    }
}

#[test]
fn no_markup_leaks_into_the_courses_prose() {
    use crate::text::markdown::{Span, parse};
    for (path, text) in built_in() {
        for (_, claim) in read::read(text).claims {
            let Claim::Markdown(text) = claim else {
                continue;
            };
            for span in parse(&text).iter().flat_map(|block| block.spans()) {
                let leaks = matches!(span, Span::Words(words, style) if !style.code && (words.contains(['$', '\\']) || words.contains("**")));
                assert!(!leaks, "{path:?}: {text}");
            }
        }
    }
}

#[test]
fn the_guides_examples_are_sound() {
    let guide = include_str!("../../docs/writing-lessons.md");
    let examples: Vec<_> = guide
        .split("```ron")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(examples.len() > 10);
    for example in examples {
        let report = report(&if example.trim().starts_with("Lesson") {
            example.to_owned()
        } else {
            with_steps(example)
        });
        assert_eq!(
            report.severity,
            Severity::Sound,
            "{:#?}",
            report.lines(Lang::En)
        );
    }
}

#[test]
fn a_lesson_of_format_1_opens_whole() {
    let lesson = report(include_str!("../../tests/fixtures/lesson-1.ron"))
        .lesson
        .unwrap();
    let kinds: std::collections::HashSet<_> = lesson
        .steps
        .iter()
        .map(|step| std::mem::discriminant(&step.kind))
        .collect();
    assert_eq!((lesson.steps.len(), kinds.len()), (11, 11));
    assert_eq!(
        [
            lesson.title.say(Lang::Zh),
            lesson.steps[1].text.say(Lang::En)
        ],
        ["每种步骤", "只有中文。"]
    );
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    for (step, place, cause) in [
        (r#"Raed(id: "a", text: "x")"#, "2:1", "“Read”"),
        (
            r#"Read(id: "a", text: "x", postion: "nim 1")"#,
            "2:26",
            "“position”",
        ),
        (r#"Read(id: "a" text: "x")"#, "2:14", "comma"),
        (r#"Read(id: "a"，text: "x")"#, "2:13", "，"),
        (r#"Read(id: "a", text: “x”)"#, "2:21", "“"),
        (r#"Read(id: "a")"#, "2:1", "“text”"),
        (r#"Read(id: "a", text: "x", text: "y")"#, "2:26", "twice"),
        (
            r#"Read(id: "甲", text: "x"), Read(id: "甲", text: "y")"#,
            "2:36",
            "甲",
        ),
        (
            r#"Read(id: "a", text: "x", position: "nim 3 -1")"#,
            "2:43",
            "negative",
        ),
        (r#"Read(id: "a", text: r"$\frac{1}$")"#, "2:21", "formula"),
        (r#"Read(id: "a", text: "$2 \times 3$")"#, "2:25", r#"r"…""#),
        (r#"Read(id: "a", text: "$\phi$")"#, "2:", r#"r"…""#),
        (r#"Read(id: "a", text: "[x](#mxe)")"#, "2:21", "“mex”"),
        (r#"Read(id: "a", text: {"cn": "x"})"#, "2:28", "zh"),
        (
            r#"Read(id: "a", text: "x", facts: {"nim 1 2": "*2"})"#,
            "2:45",
            "*3",
        ),
        (
            r#"Predict(id: "a", text: "x", position: "nim 1 1", expect: N)"#,
            "2:58",
            "is P",
        ),
        (
            r#"Predict(id: "a", text: "x", position: "nim 1 1", expect: "P")"#,
            "2:58",
            "quotes",
        ),
        (
            r#"Move(id: "a", text: "x", position: "nim 1 1")"#,
            "2:1",
            "demo: true",
        ),
        (
            r#"Move(id: "a", text: "x", position: "misere nim 0")"#,
            "2:1",
            "no move",
        ),
        (
            r#"Play(id: "a", text: "x", position: "nim 1 2", first: Opponent)"#,
            "2:1",
            "cannot win",
        ),
        (
            r#"Play(id: "a", text: "x", position: "domineering 2x1", side: Right, first: Choose)"#,
            "2:1",
            "cannot win",
        ),
        (
            r#"Choice(id: "a", text: "x", options: [(text: "y"), (text: "z")])"#,
            "2:37",
            "right: true",
        ),
        (
            r#"Label(id: "a", text: "x", game: "nim _ _", to: 99)"#,
            "2:48",
            "15",
        ),
    ] {
        let report = report(&with_steps(step));
        let lines = report.lines(Lang::En);
        assert!(
            lines.len() == 1
                && lines[0].starts_with(&format!("a.ron:{place}"))
                && lines[0].contains(cause),
            "{step}: {lines:#?}"
        );
        assert_eq!(report.severity, Severity::Wrong);
    }
    assert!(
        report("Lesson(format: 2, novel: Thing(1))")
            .lines(Lang::En)
            .concat()
            .contains("later version")
    );
    assert!(
        report(&with_steps(&"[".repeat(5000)))
            .lines(Lang::En)
            .concat()
            .contains("100")
    );
}

#[test]
fn one_fault_does_not_hide_another() {
    let steps = "Raed(id: \"a\"),\nMove(id: \"b\", text: \"x\", position: \"nim 2 2\"),\nRead(id: \"c\", text: 3)";
    assert_eq!(
        report(&with_steps(steps))
            .faults
            .iter()
            .map(|fault| fault.0)
            .collect::<Vec<_>>(),
        [2, 3, 4]
    );
    let folder = tempfile::tempdir().unwrap();
    let sound = with_steps(r#"Read(id: "a", text: "x", then: Some("y"), title: None)"#);
    for (name, text) in [
        ("1.ron", "Lesson("),
        ("2 第一课.RON", &sound),
        ("10.ron", &sound),
        ("._2.ron", "junk"),
        ("notes.txt", "junk"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let lines: Vec<_> = check_all(&[folder.path().into()], &budget)
        .iter()
        .flat_map(|report| report.lines(Lang::En))
        .collect();
    assert!(
        lines.len() == 3 && lines[1] == "ok a" && lines[2].contains("第一课"),
        "{lines:#?}"
    );
}

#[test]
fn the_tutor_keeps_the_discovery_for_the_learner() {
    let step = |kind: &str, id: u8, extra: &str| {
        format!("{kind}(id: \"{id}\", text: \"x\", position: \"nim 1 2\", {extra}),")
    };
    let steps = [
        step("Read", 0, ""),
        step("Play", 1, ""),
        step("Move", 2, ""),
        step("Read", 3, "reveal: true"),
        step("Play", 4, ""),
    ];
    let lesson = report(&with_steps(&steps.concat())).lesson.unwrap();
    assert_eq!(
        [1, 2, 4].map(|index| Attempt::at(&lesson, index).tutoring),
        [Tutoring::Silent, Tutoring::Plain, Tutoring::Reasons]
    );
}

#[test]
fn a_move_step_accepts_every_winning_move_and_no_other() {
    fastrand::seed(7);
    let lesson = report(&with_steps(
        r#"Move(id: "a", text: "x", position: "nim 2 2 3")"#,
    ))
    .lesson
    .unwrap();
    let moves = lesson.steps[0]
        .position
        .as_ref()
        .unwrap()
        .first_moves(Default::default(), 99, &budget())
        .unwrap();
    let accepted = moves.iter().filter(|play| {
        let mut attempt = Attempt::at(&lesson, 0);
        attempt.play(play);
        let mut clock = 0.0;
        while attempt.tick(clock) {
            clock += 1e-3;
        }
        assert_ne!(attempt.solved, attempt.remark().is_some());
        attempt.solved
    });
    assert_eq!((accepted.count(), moves.len()), (3, 7));
}
