//! The commands as scripts see them: their JSON, their flags and their exit statuses.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastmove"));
    command.args(["--lang", "en"]).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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
    assert_eq!(solve("domineering 1x2")["winning_moves"], json!([{"player": "right", "to": "domineering ##"}]));
    assert_eq!((&solve("nim 3 + nmi")["code"], &solve("nim 3 + nmi")["at"]), (&json!("unknown-game"), &json!(8)));
}

#[test]
fn the_list_of_moves_stops_at_its_limits() {
    for (heaps, most) in [(1001, 1000), (100_001, 5)] {
        let output = run(&["solve", "--json", "-"], format!("nim{}", " 1".repeat(heaps)).as_bytes()).1;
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
    let outcomes: Vec<_> =
        output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["outcome"].take()).collect();
    assert_eq!((status, json!(outcomes)), (3, json!(["N", null, "unknown", "P"])));
}

#[test]
fn bad_input_is_pointed_at_in_the_chosen_language() {
    let (status, _, error) = run(&["solve", "尼姆", "3", "-1"], b"");
    assert_eq!((status, error.lines().last()), (2, Some("         ^")));
    assert!(run(&["solve", "nim 2.5", "--lang", "zh"], b"").2.contains("不是整数"));
    assert!(run(&["solve", "--help", "--lang=zh"], b"").1.contains("用法"));
    for arguments in
        [&["solve"][..], &["slove"], &["solve", "nim 1", "--max-seconds", "0"], &["play", "nim"], &["--jsno"]]
    {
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
        std::fs::write(&path, format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{step}])"#)).unwrap();
        assert_eq!(check(), status, "{position}");
    }
    assert!(run(&["check"], b"").1.lines().any(|line| line == "ok nim"));
}
