//! `lastmove check`: its reports, its warnings and its exit statuses.

use std::fs;

use crate::harness::{
    Folder, OUT_OF_MEMORY, OUT_OF_TIME, Run, assert_contains, assert_starts_with, run,
};

const READ: &str = r#"Read(id: "a", text: "A")"#;

/// A lesson whose steps start on line 2.
fn lesson(id: &str, steps: &str) -> String {
    format!("Lesson(format: 1, id: \"{id}\", title: \"A\", steps: [\n{steps}])")
}

/// A lesson which claims that the player to move loses.
fn claim(id: &str, position: &str) -> String {
    let step = format!(r#"Predict(id: "p", text: "?", position: "{position}", expect: P)"#);
    lesson(id, &step)
}

/// Checks `text` as a file called a.ron.
fn check(text: &str, options: &[&str]) -> Run {
    let folder = Folder::empty();
    folder.write("a.ron", text);
    let mut arguments = vec!["check", "a.ron"];
    arguments.extend_from_slice(options);
    folder.run(&arguments)
}

#[test]
fn with_no_path_the_built_in_course_is_checked() {
    let report = run(&["check"]).printed(0);
    assert!(report.lines().any(|line| line == "ok nim"));
    insta::assert_snapshot!("course", report);
}

#[test]
fn a_sound_lesson_is_named_by_its_id() {
    let report = check(&claim("twins", "nim 1 1"), &[]).printed(0);
    assert_eq!(report, "ok twins\n");
}

#[test]
fn a_false_claim_is_a_fault() {
    for (name, language) in [("false_claim", "en"), ("false_claim_zh", "zh")] {
        let report = check(&claim("a", "nim 1 2"), &["--lang", language]).printed(1);
        assert_starts_with(&report, "a.ron:2:58: ");
        insta::assert_snapshot!(name, report);
    }
}

#[test]
fn a_file_that_ends_early_is_a_fault() {
    assert_starts_with(&check("Lesson(\n", &[]).printed(1), "a.ron:2:1: ");
}

#[test]
fn a_later_format_is_a_fault() {
    let text = lesson("a", READ).replace("format: 1", "format: 99");
    assert_contains(&check(&text, &[]).printed(1), "later version");
}

#[test]
fn an_unknown_concept_is_a_fault_that_names_the_nearest() {
    let step = r#"Read(id: "a", text: "A", introduces: [Xor, GoldenRation])"#;
    let text = lesson("a", step).replace("format: 1", "format: 3");
    let report = check(&text, &[]).printed(1);
    assert_starts_with(&report, "a.ron:2:44: ");
    assert_contains(&report, "“GoldenRatio”");
}

#[test]
fn a_missing_file_is_bad_input() {
    let report = run(&["check", "none.ron"]).printed(2);
    assert_starts_with(&report, "none.ron:1:1: Cannot read");
}

#[test]
fn a_folder_without_lessons_is_bad_input() {
    assert_contains(&run(&["check", "."]).printed(2), "no .ron file");
}

#[test]
fn a_claim_that_is_out_of_reach_names_the_limit() {
    for (limit, cause) in [
        ("--max-memory=1", OUT_OF_MEMORY),
        ("--max-seconds=0.05", OUT_OF_TIME),
    ] {
        assert_contains(&check(&claim("a", "cram 9x9"), &[limit]).printed(3), cause);
    }
}

#[test]
fn several_paths_are_all_checked_and_the_highest_status_is_kept() {
    let folder = Folder::empty();
    folder.write("sound.ron", claim("sound", "nim 1 1"));
    folder.write("wrong.ron", claim("wrong", "nim 1 2"));
    folder.write("large.ron", claim("large", "cram 9x9"));
    let mut arguments = vec!["check", "wrong.ron", "none.ron", "sound.ron"];
    let report = folder.run(&arguments).printed(2);
    insta::assert_snapshot!("several_paths", report);
    arguments.extend(["large.ron", "--max-memory=1"]);
    assert_eq!(folder.run(&arguments).status, 3);
}

#[test]
fn a_folder_is_checked_in_the_order_of_its_names() {
    let folder = Folder::empty();
    fs::create_dir(folder.path("course")).unwrap();
    folder.write("course/2.ron", lesson("a", READ));
    folder.write("course/1.ron", lesson("b", READ));
    folder.write("course/notes.txt", "No lesson.");
    assert_eq!(folder.run(&["check", "course"]).printed(0), "ok b\nok a\n");
}

#[test]
fn two_lessons_cannot_share_an_id() {
    let folder = Folder::empty();
    folder.write("1.ron", lesson("a", READ));
    folder.write("2.ron", lesson("a", READ));
    let report = folder.run(&["check", "1.ron", "2.ron"]).printed(1);
    assert_contains(&report, "2.ron:1:23: The lesson id “a” is repeated");
}

#[test]
fn all_valid_ron_is_a_lesson() {
    let plain = lesson("a", READ);
    for text in [
        format!("{plain} // note"),
        format!("/* /* */ */ {plain} /* /* */ */"),
        format!("#![enable(implicit_some)] // on\n#![type = \"a]b\"]\n{plain}"),
        plain.replace("Lesson(", "r#Lesson /* ( */ ( r#optional: false // no\n,"),
        plain.replace(
            "text: \"A\"",
            "text: /* /* */ */ r#\"A\"# // end\n, title: Some(\"T\" // in\n) // out\n",
        ),
        plain.replace(
            "text:",
            "facts: {\"nim 1\": N // wins\n, \"game 1\": 1 /* one */}, text:",
        ),
    ] {
        assert_eq!(check(&text, &[]).printed(0), "ok a\n", "{text}");
    }
}

#[test]
fn a_warning_has_a_place_and_the_lesson_still_passes() {
    for (step, place, cause) in [
        (
            r#"Read(id: "a", text: "Broken: $\\frac{1}{2$.")"#,
            "a.ron:2:30:",
            "no formula",
        ),
        (
            r#"Read(id: "a", text: "A", position: "graph(a>b) a", layout: [[(1, 1)]])"#,
            "a.ron:2:60:",
            "[2], not [1]",
        ),
    ] {
        let checked = check(&lesson("a", step), &[]);
        assert_eq!(checked.status, 0);
        assert_eq!(checked.out, "ok a\n");
        assert_starts_with(&checked.err, place);
        assert_contains(&checked.err, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_encoding_that_had_to_be_guessed_is_named() {
    let template = lesson("ID", READ);
    let (before, after) = template.split_once("ID").unwrap();
    for (bytes, language, id, encoding) in [
        (b"\xc4\xe1\xc4\xb7".as_slice(), "en_US", "尼姆", "GBK"),
        (b"gr\xf6\xdfe".as_slice(), "de_DE", "größe", "windows-1252"),
    ] {
        let folder = Folder::empty();
        folder.write(
            "a.ron",
            [before.as_bytes(), bytes, after.as_bytes()].concat(),
        );
        let mut command = folder.command(&["check", "a.ron", "--lang", "en"]);
        command.env("LANGUAGE", language);
        let checked = Run::from(command.output().unwrap());
        assert_eq!(checked.status, 0);
        assert_eq!(checked.out, format!("ok {id}\n"));
        assert_starts_with(&checked.err, "a.ron:1:1: warning");
        assert_contains(&checked.err, encoding);
    }
}
