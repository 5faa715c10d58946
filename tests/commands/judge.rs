//! `lastmove judge`. The programs are scripts for `sh`, so these run on Unix only.
#![cfg(unix)]

use crate::harness::{Run, assert_contains, run};

fn judged(table: &[&str], script: &str) -> Run {
    run(&[&["judge"], table, &["--", "sh", "-c", script]].concat())
}

const TWO_HEAPS: [&str; 5] = ["nim", "--heaps", "2", "--to", "3"];

#[test]
fn a_right_program_passes_in_any_letter_case() {
    let script = "read a b; if [ $a = $b ]; then printf ' SECOND\\r\\n'; else echo First; fi";
    assert_contains(&judged(&TWO_HEAPS, script).printed(0), "16 positions");
}

#[test]
fn the_smallest_failing_input_comes_with_both_answers_and_a_way_to_play_it() {
    // It is wrong at (0, 3) too, which comes earlier in the table.
    let script = "read a b; case $a$b in 00|03|22|33) echo second;; *) echo first;; esac";
    insta::assert_snapshot!("wrong", judged(&TWO_HEAPS, script).printed(1));
}

#[test]
fn the_input_and_the_words_follow_the_problem() {
    let options = [
        "--input",
        r"1\n{count}\n{numbers} {h2} {}\n",
        "--first",
        "Ann wins",
        "--second",
        "Bo",
    ];
    let script = "read t; read n; read a b c d; [ $t$n$b$d = 12$c{} ] || exit 9
        if [ $a = $b ]; then echo bo; else echo ann  wins; fi";
    judged(&[&TWO_HEAPS[..], &options].concat(), script).printed(0);
}

#[test]
fn a_crash_a_flood_and_a_slow_run_are_wrong_answers() {
    for (script, said) in [
        ("echo second; echo oops >&2; exit 3", "status 3"),
        ("kill -9 $$", "crashes"),
        ("exec yes", "over 2 s"),
        ("true", "(nothing)"),
    ] {
        assert_contains(&judged(&TWO_HEAPS, script).printed(1), said);
    }
}

#[test]
fn the_programs_own_options_are_not_ours() {
    let program = ["--", "sh", "-c", "echo second", "--lang", "zh"];
    let judged = run(&[&["judge", "nim", "--to", "0"][..], &program].concat());
    assert!(judged.printed(0).is_ascii());
}

#[test]
fn what_cannot_be_judged_is_refused() {
    for (options, cause) in [
        (["--input", "{number}"], "{numbers}"),
        (["--first", "SECOND"], "two different"),
    ] {
        assert_contains(
            &judged(&[&TWO_HEAPS[..], &options].concat(), "true").complaint(2),
            cause,
        );
    }
    let nothing = ["silver-dollar _ _", "--from", "1", "--to", "1"];
    assert_contains(&judged(&nothing, "true").complaint(2), "No numbers");
    // No shell reads the program's name.
    let missing = run(&["judge", "nim", "--to", "1", "--", "echo second"]);
    assert_contains(&missing.complaint(2), "cannot be started");
    assert_contains(
        &run(&["judge", "nim", "--to", "1"]).complaint(2),
        "after --",
    );
}
