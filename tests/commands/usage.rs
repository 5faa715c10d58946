//! Help, the options of every command, and command lines that make no sense.

use crate::harness::{assert_contains, assert_starts_with, run};

const COMMANDS: [&str; 10] = [
    "play",
    "solve",
    "table",
    "period",
    "pattern",
    "judge",
    "check",
    "figure",
    "worksheet",
    "results",
];

/// `line` has no argument with a space in it.
#[track_caller]
fn assert_refused(line: &str, cause: &str) {
    let arguments: Vec<&str> = line.split(' ').collect();
    assert_contains(&run(&arguments).complaint(2), cause);
}

#[test]
fn the_help_of_the_program() {
    for (name, language) in [("help_en", "en"), ("help_zh", "zh")] {
        let help = run(&["--help", "--lang", language]).printed(0);
        insta::assert_snapshot!(name, help);
    }
}

#[test]
fn the_help_of_each_command() {
    for command in COMMANDS {
        for language in ["en", "zh"] {
            let help = run(&[command, "--help", "--lang", language]).printed(0);
            let name = format!("help_{command}_{language}");
            insta::assert_snapshot!(name.as_str(), help);
        }
    }
}

#[test]
fn h_is_short_for_help() {
    assert_eq!(run(&["-h"]).printed(0), run(&["--help"]).printed(0));
    for command in COMMANDS {
        let short = run(&[command, "-h"]).printed(0);
        let long = run(&[command, "--help"]).printed(0);
        assert_eq!(short, long);
    }
}

#[test]
fn the_version_is_that_of_the_package() {
    let expected = format!("lastmove {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"]).printed(0), expected);
    assert_eq!(run(&["-V"]).printed(0), expected);
}

#[test]
fn the_last_language_on_the_line_is_used() {
    assert_contains(&run(&["solve", "--help", "--lang=zh"]).printed(0), "用法");
    let answer = run(&["solve", "--lang", "zh", "nim 1", "--lang", "en"]).printed(0);
    assert_contains(&answer, "The player to move wins");
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_of_the_systems_languages_that_is_known_is_used() {
    use crate::harness::{Folder, Run};

    let folder = Folder::empty();
    for (languages, heading) in [("fr:zh_CN", "用法"), ("fr:en_GB:zh_CN", "Usage")] {
        let mut command = folder.command(&["--help"]);
        command.env("LANGUAGE", languages);
        let help = Run::from(command.output().unwrap()).printed(0);
        assert_contains(&help, heading);
    }
}

#[test]
fn a_limit_may_come_before_the_command() {
    run(&["--max-memory", "1", "solve", "cram 9x9"]).printed(3);
    run(&["--max-seconds", "0.05", "solve", "cram 9x9"]).printed(3);
}

#[test]
fn a_limit_may_be_larger_than_any_machine() {
    let memory = u64::MAX.to_string();
    let answer = run(&[
        "solve",
        "nim 1",
        "--max-seconds",
        "1e300",
        "--max-memory",
        &memory,
    ]);
    assert_starts_with(&answer.printed(0), "nim 1\n");
}

#[test]
fn a_misspelt_command_is_guessed() {
    for line in ["slove", "sovle", "sovle nim 3", "sovle --json nim"] {
        assert_refused(line, "Did you mean “solve”?");
    }
}

#[test]
fn an_unknown_option_is_named_and_guessed() {
    assert_refused("--jsno", "“--jsno” was not expected");
    assert_refused("solve nim 1 --jsno", "Did you mean “--json”?");
    assert_refused("check --json", "“--json” was not expected");
}

#[test]
fn a_missing_argument_is_named() {
    for (line, missing) in [
        ("play", "<POSITION>"),
        ("solve", "<POSITION>"),
        ("solve nim 1 --lang", "--lang"),
        ("table --to 3", "<GAME>"),
        ("table nim", "--to"),
        ("period", "<GAME>"),
        ("figure -o a.svg", "<POSITION>"),
        ("figure nim 3", "--output"),
        ("worksheet -o q.pdf", "<GAME>"),
        ("worksheet nim", "--output"),
        ("worksheet --position nim --count 2 -o q.pdf", "<GAME>"),
    ] {
        assert_refused(line, &format!("A value is missing for {missing}"));
    }
}

#[test]
fn a_bad_value_is_named_with_its_option() {
    for (line, option, value) in [
        ("solve nim 1", "--lang", "fr"),
        ("solve nim 1", "--max-seconds", "0"),
        ("solve nim 1", "--max-memory", "0"),
        ("table nim", "--to", "x"),
        ("table nim --to 1", "--from", "x"),
        ("table nim --to 1", "--format", "xml"),
        ("period nim", "--to", "1.5"),
        ("worksheet nim -o q.pdf", "--seed", "x"),
        ("worksheet nim -o q.pdf", "--questions", "why"),
        ("worksheet nim -o q.pdf", "--paper", "a3"),
    ] {
        let cause = format!("“{value}” is not a valid value for {option}");
        assert_refused(&format!("{line} {option} {value}"), &cause);
    }
}

#[test]
fn a_number_out_of_range_is_given_its_bounds() {
    for (line, bounds) in [
        ("table nim --to 4294967296", "from 0 to 4294967295"),
        ("worksheet nim -o q.pdf --count 0", "from 1 to 200"),
        ("worksheet nim -o q.pdf --count 201", "from 1 to 200"),
        ("worksheet nim -o q.pdf --level 7", "from 1 to 6"),
        ("worksheet nim -o q.pdf --variants 27", "from 1 to 26"),
    ] {
        assert_refused(line, bounds);
    }
}

#[test]
fn a_whole_complaint_about_the_command_line() {
    for (name, language) in [("complaint_en", "en"), ("complaint_zh", "zh")] {
        let complaint = run(&["solve", "nim 1", "--jsno", "--lang", language]).complaint(2);
        insta::assert_snapshot!(name, complaint);
    }
}
