//! The stable codes of bad input, and the places that they point at.

use std::collections::BTreeSet;

use crate::harness::{Folder, assert_contains, run, run_with_rules};

/// Arguments that are refused, with the code and the place that the JSON gives.
struct Fault {
    code: &'static str,
    at: usize,
    arguments: &'static [&'static str],
}

const fn fault(code: &'static str, at: usize, arguments: &'static [&'static str]) -> Fault {
    Fault {
        code,
        at,
        arguments,
    }
}

const FAULTS: &[Fault] = &[
    fault("missing-game", 0, &["solve", "3 4 5"]),
    fault("unknown-game", 8, &["solve", "nim 3 + nmi"]),
    fault("missing-parameter", 4, &["solve", "bash 21"]),
    fault("bad-parameter", 5, &["solve", "bash(0) 21"]),
    fault("missing-number", 3, &["solve", "nim"]),
    fault("not-a-number", 4, &["solve", "nim x"]),
    fault("negative-number", 4, &["solve", "nim -3"]),
    fault("not-whole", 4, &["solve", "nim 1.5"]),
    fault("too-small", 8, &["solve", "divisor 0"]),
    fault("wrong-count", 12, &["solve", "wythoff 1 2 3"]),
    fault("ambiguous-comma", 5, &["solve", "nim 1,000"]),
    fault("bad-grid", 6, &["solve", "cram .a"]),
    fault("ragged-grid", 8, &["solve", "cram ../."]),
    fault("missing-token", 10, &["solve", "graph(a>b)"]),
    fault("unknown-vertex", 11, &["solve", "graph(a>b) z"]),
    fault("loopy-partizan", 15, &["solve", "graph(a>a) a + game 1"]),
    fault("loose-edge", 11, &["solve", "hackenbush(1-2B)"]),
    fault("missing-value", 8, &["solve", "game {1,|}"]),
    fault("not-dyadic", 5, &["solve", "game 1/3"]),
    fault("misere-arithmetic", 13, &["solve", "misere game *+*"]),
    fault("unreadable-rule", 5, &["solve", "rule(none.rhai) 3"]),
    fault("bad-rule", 5, &["solve", "rule(broken.rhai) 3"]),
    fault("bad-guess", 0, &["table", "nim", "--to=3", "--guess=("]),
    fault("bad-range", 0, &["table", "nim", "--from=5", "--to=2"]),
    fault("limit", 5, &["solve", "cram 33x2"]),
    fault("syntax", 8, &["solve", "nim 1 + misere nim 2"]),
];

/// No command prints this code: only `check` meets the fault, and it has no JSON.
const ONLY_IN_FILES: &str = "unknown-rule";

impl Fault {
    fn is_in_a_position(&self) -> bool {
        self.arguments[0] == "solve"
    }

    fn json_arguments(&self) -> Vec<&'static str> {
        let mut arguments = self.arguments.to_vec();
        if self.is_in_a_position() {
            arguments.push("--json");
        } else {
            arguments.push("--format=json");
        }
        arguments
    }
}

#[test]
fn the_codes_are_those_of_the_manual() {
    let documented: BTreeSet<&str> = include_str!("../../docs/commands.md")
        .lines()
        .skip_while(|line| !line.starts_with("| code |"))
        .take_while(|line| line.starts_with('|'))
        .filter_map(|line| line.split('`').nth(1))
        .collect();
    let mut tested: BTreeSet<&str> = FAULTS.iter().map(|fault| fault.code).collect();
    tested.insert(ONLY_IN_FILES);
    assert_eq!(tested, documented);
}

#[test]
fn in_json_each_fault_has_its_code_and_place() {
    for fault in FAULTS {
        let refusal = run_with_rules(&fault.json_arguments()).json(2);
        assert_eq!(refusal["code"], fault.code);
        assert_eq!(refusal["at"], fault.at, "{refusal}");
        assert!(refusal["error"].is_string(), "{refusal}");
        assert_eq!(refusal.as_object().unwrap().len(), 3, "{refusal}");
    }
}

#[test]
fn in_text_each_fault_has_the_same_cause_and_a_caret_at_its_place() {
    let folder = Folder::with_rules();
    for fault in FAULTS {
        let refusal = folder.run(&fault.json_arguments()).json(2);
        let cause = refusal["error"].as_str().unwrap();
        let expected = if fault.is_in_a_position() {
            let position = fault.arguments[1];
            let indent = " ".repeat(fault.at);
            format!("{cause}\n  {position}\n  {indent}^\n")
        } else {
            format!("{cause}\n")
        };
        assert_eq!(folder.run(fault.arguments).complaint(2), expected);
    }
}

#[test]
fn a_rule_that_a_lesson_does_not_carry_is_unknown_even_if_a_file_has_its_name() {
    let folder = Folder::with_rules();
    let step = r#"Read(id: "a", text: "A", position: "rule(half.rhai) 2")"#;
    let lesson = format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{step}])"#);
    folder.write("a.ron", lesson);
    let report = folder.run(&["check", "a.ron"]).printed(1);
    assert_contains(&report, "There is no rule called “half.rhai”");
}

#[test]
fn the_place_counts_characters() {
    let refusal = run(&["solve", "--json", "尼姆 3 + nmi"]).json(2);
    assert_eq!(refusal["at"], 7);
}

#[test]
fn the_caret_allows_for_wide_characters() {
    let complaint = run(&["solve", "尼姆", "3", "-1"]).complaint(2);
    assert_eq!(complaint.lines().last(), Some("         ^"));
}

#[test]
fn the_cause_is_translated_and_the_code_is_not() {
    let complaint = run(&["solve", "nim 2.5", "--lang", "zh"]).complaint(2);
    assert_contains(&complaint, "不是整数");
    let refusal = run(&["solve", "nim 2.5", "--lang", "zh", "--json"]).json(2);
    assert_contains(refusal["error"].as_str().unwrap(), "不是整数");
    assert_eq!(refusal["code"], "not-whole");
}
