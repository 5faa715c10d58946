//! The commands as scripts see them: their JSON, their flags and their exit statuses.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastmove"));
    command
        .args(["--lang", "en"])
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn solve(position: &str) -> Value {
    serde_json::from_str(&run(&["solve", "--json", position], b"").1).unwrap()
}

#[test]
fn the_json_has_its_promised_shape() {
    let mut answer = solve("NIM 3,4,5");
    assert!(!answer["explanation"].take().as_array().unwrap().is_empty());
    let moves = json!([{"player": "either", "to": "nim 1 4 5"}]);
    let expected = json!({"position": "nim 3 4 5", "outcome": "N", "value": "*2", "winning_moves": moves, "all_winning_moves": true, "explanation": null});
    assert_eq!(answer, expected);
    assert_eq!(solve("misere nim 2")["value"], Value::Null);
    assert_eq!(
        solve("domineering 1x2")["winning_moves"],
        json!([{"player": "right", "to": "domineering ##"}])
    );
    assert_eq!(
        (&solve("nim 3 + nmi")["code"], &solve("nim 3 + nmi")["at"]),
        (&json!("unknown-game"), &json!(8))
    );
}

#[test]
fn the_list_of_moves_stops_at_its_limits() {
    for (heaps, most) in [(1001, 1000), (100_001, 5)] {
        let output = run(
            &["solve", "--json", "-"],
            format!("nim{}", " 1".repeat(heaps)).as_bytes(),
        )
        .1;
        let answer: Value = serde_json::from_str(&output).unwrap();
        assert!(
            (1..=most).contains(&answer["winning_moves"].as_array().unwrap().len())
                && answer["all_winning_moves"] == false
        );
    }
}

#[test]
fn a_batch_goes_on_after_a_bad_line_and_exits_with_the_highest_status() {
    let input = b"\xef\xbb\xbfnim 1\r\nnim x\n\ncram 9x9\n\xc4\xe1\xc4\xb7 2 2";
    let (status, output, _) = run(&["solve", "--json", "-", "--max-memory", "1"], input);
    let outcomes: Vec<_> = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["outcome"].take())
        .collect();
    assert_eq!(
        (status, json!(outcomes)),
        (3, json!(["N", null, "unknown", "P"]))
    );
}

#[test]
fn bad_input_is_pointed_at_in_the_chosen_language() {
    let (status, _, error) = run(&["solve", "尼姆", "3", "-1"], b"");
    assert_eq!((status, error.lines().last()), (2, Some("         ^")));
    assert!(
        run(&["solve", "nim 2.5", "--lang", "zh"], b"")
            .2
            .contains("不是整数")
    );
    assert!(
        run(&["solve", "--help", "--lang=zh"], b"")
            .1
            .contains("用法")
    );
    for arguments in [
        &["solve"][..],
        &["slove"],
        &["solve", "nim 1", "--max-seconds", "0"],
        &["play", "nim"],
        &["--jsno"],
    ] {
        let (status, _, error) = run(arguments, b"");
        assert!(status == 2 && !error.is_empty(), "{arguments:?}");
    }
}

#[test]
fn check_has_a_status_for_each_kind_of_trouble() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let check = || run(&["check", path.to_str().unwrap(), "--max-memory", "1"], b"").0;
    assert_eq!(check(), 2);
    for (position, status) in [("nim 1 1", 0), ("nim 1 2", 1), ("cram 9x9", 3)] {
        let step = format!(r#"Predict(id: "p", text: "?", position: "{position}", expect: P)"#);
        std::fs::write(
            &path,
            format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{step}])"#),
        )
        .unwrap();
        assert_eq!(check(), status, "{position}");
    }
    assert!(run(&["check"], b"").1.lines().any(|line| line == "ok nim"));
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastmove"));
    command.args(arguments).env("LANGUAGE", "en");
    command
}

const PRINTING: [&[&str]; 7] = [
    &["solve", "nim 3"],
    &["solve", "--json", "nim 3"],
    &["table", "nim", "--to", "5", "--format", "csv"],
    &["table", "nim", "--to", "5", "--guess", "n"],
    &["period", "kayles"],
    &[
        "check",
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson-1.ron"),
    ],
    &["--help"],
];

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_reported() {
    for arguments in PRINTING {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("the disk is full"),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in PRINTING
        .into_iter()
        .chain([&["table", "nim", "--to", "1e9"][..]])
    {
        let (_, unread) = std::io::pipe().unwrap();
        let output = command(arguments).stdout(unread).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_worksheet_and_its_key_are_written_together_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("q.pdf");
    std::fs::write(&sheet, "old").unwrap();
    std::fs::create_dir(folder.path().join("q-key.pdf")).unwrap();
    let (status, _, error) = run(
        &[
            "worksheet",
            "nim",
            "--count",
            "1",
            "-o",
            sheet.to_str().unwrap(),
        ],
        b"",
    );
    assert!(status == 2 && error.contains("q-key.pdf"), "{error}");
    assert_eq!(std::fs::read(&sheet).unwrap(), b"old");
}

#[test]
fn the_limits_cover_the_position_itself() {
    let arrows: String = (0..400_000)
        .map(|from| format!("{from}>{} ", from + 1))
        .collect();
    for (position, limit) in [
        (format!("graph({arrows}) 0"), ["--max-memory", "64"]),
        (
            format!("hackenbush({})", arrows.replace('>', "-")),
            ["--max-memory", "64"],
        ),
        (
            format!("nim{}", " 1".repeat(1_000_000)),
            ["--max-seconds", "0.000001"],
        ),
    ] {
        let input = format!("{position}\n");
        let (status, output, _) = run(
            &["solve", "--json", "-", limit[0], limit[1]],
            input.as_bytes(),
        );
        let answer: Value = serde_json::from_str(&output).unwrap();
        assert_eq!((status, &answer["outcome"]), (3, &json!("unknown")));
        assert!(answer["position"] == position);
    }
}

#[test]
fn a_value_may_start_with_a_minus_and_a_misspelt_command_is_guessed() {
    for (words, value) in [
        (&["game", "-1/2"][..], "-1/2"),
        (&["game", "-{2|1}"], "{-1|-2}"),
        (&["game", "1", "-", "-v"], "1v"),
    ] {
        let (_, output, _) = run(&[&["solve"], words, &["--json"]].concat(), b"");
        assert_eq!(
            serde_json::from_str::<Value>(&output).unwrap()["value"],
            value
        );
    }
    for arguments in [
        &["sovle"][..],
        &["sovle", "nim", "3"],
        &["sovle", "--json", "nim 3"],
    ] {
        assert!(
            run(arguments, b"").2.contains("Did you mean “solve”?"),
            "{arguments:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_language_that_is_known_is_used() {
    let output = command(&["--help"])
        .env("LANGUAGE", "fr:zh_CN")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("用法"));
}

fn lesson(id: &[u8], step: &str) -> Vec<u8> {
    [
        b"Lesson(format: 1, id: \"",
        id,
        b"\", title: \"A\", steps: [\n",
        step.as_bytes(),
        b"])",
    ]
    .concat()
}

/// The exit status, standard output and standard error of `check` on a file called a.ron.
fn check(bytes: &[u8], language: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ron"), bytes).unwrap();
    let mut command = command(&["check", "a.ron", "--lang", "en"]);
    let output = command
        .current_dir(&folder)
        .env("LANGUAGE", language)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

const READ: &str = r#"Read(id: "a", text: "A")"#;

#[cfg(target_os = "linux")]
#[test]
fn check_names_an_encoding_that_it_had_to_guess() {
    for (id, language, read, encoding) in [
        (&b"\xc4\xe1\xc4\xb7"[..], "en_US", "尼姆", "GBK"),
        (b"gr\xf6\xdfe", "de_DE", "größe", "windows-1252"),
    ] {
        let (status, output, warning) = check(&lesson(id, READ), language);
        assert_eq!((status, output), (0, format!("ok {read}\n")));
        assert!(
            warning.starts_with("a.ron:1:1: warning") && warning.contains(encoding),
            "{warning}"
        );
    }
}

#[test]
fn all_valid_ron_is_a_lesson() {
    let plain = String::from_utf8(lesson(b"a", READ)).unwrap();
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
        assert_eq!(
            check(text.as_bytes(), "en"),
            (0, "ok a\n".to_owned(), String::new()),
            "{text}"
        );
    }
}

#[test]
fn check_warns_with_a_place_and_still_passes() {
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
        let (status, output, warning) = check(&lesson(b"a", step), "en");
        assert_eq!((status, &*output), (0, "ok a\n"));
        assert!(
            warning.starts_with(place) && warning.contains(cause),
            "{warning}"
        );
    }
    let (status, output, _) = check(include_bytes!("fixtures/progress-1.ron"), "en");
    assert!(
        status == 1 && output.lines().count() == 1 && output.contains("progress"),
        "{output}"
    );
}
