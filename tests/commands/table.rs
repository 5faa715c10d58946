//! `lastmove table`: its rows for each shape of family, its guesses and its pictures.

use serde_json::{Value, json};

use crate::harness::{Folder, OUT_OF_MEMORY, OUT_OF_TIME, assert_contains, run, run_with_rules};
use crate::pictures::{pdf_pages, png_size, svg_size, svg_texts};

/// `rows` are the lines of the CSV, with spaces between them.
#[track_caller]
fn assert_rows(game: &str, to: &str, rows: &str) {
    let csv = run_with_rules(&["table", game, "--to", to, "--format", "csv"]).printed(0);
    assert_eq!(csv.replace('\n', " ").trim_end(), rows, "{game}");
}

#[track_caller]
fn assert_refused(game: &str, to: &str, code: &str, at: usize) {
    let refusal = run_with_rules(&["table", game, "--to", to, "--format", "json"]).json(2);
    assert_eq!(refusal["code"], code, "{game}");
    assert_eq!(refusal["at"], at, "{game}");
    let in_text = run_with_rules(&["table", game, "--to", to]);
    assert_eq!(in_text.status, 2, "{game}");
    assert_contains(&in_text.err, refusal["error"].as_str().unwrap());
}

#[track_caller]
fn finding(game: &str, guess: &str, status: i32) -> Value {
    run(&["table", game, "--to=20", "--guess", guess, "--format=json"]).json(status)
}

#[test]
fn a_heap_runs_from_its_smallest_size() {
    assert_rows(
        "kayles",
        "4",
        "n,value,outcome 0,0,P 1,1,N 2,2,N 3,3,N 4,1,N",
    );
    assert_rows("divisor", "4", "n,value,outcome 1,0,P 2,1,N 3,0,P 4,2,N");
}

#[test]
fn a_pair_runs_over_the_whole_square() {
    let rows = "a,b,value,outcome 0,0,0,P 0,1,1,N 0,2,2,N \
                1,0,1,N 1,1,2,N 1,2,0,P 2,0,2,N 2,1,0,P 2,2,1,N";
    assert_rows("wythoff", "2", rows);
}

#[test]
fn coins_run_over_the_place_of_the_only_head() {
    assert_rows("turtles", "4", "n,value,outcome 1,1,N 2,2,N 3,3,N 4,4,N");
    assert_rows("ruler", "4", "n,value,outcome 1,1,N 2,2,N 3,1,N 4,4,N");
}

#[test]
fn a_rectangle_runs_over_its_rows_and_columns() {
    assert_rows(
        "cram",
        "2",
        "a,b,value,outcome 1,1,0,P 1,2,1,N 2,1,1,N 2,2,0,P",
    );
    assert_rows(
        "chomp",
        "2",
        "a,b,value,outcome 1,1,0,P 1,2,1,N 2,1,1,N 2,2,2,N",
    );
}

#[test]
fn blanks_say_where_the_numbers_go() {
    assert_rows(
        "nim _ _",
        "1",
        "a,b,value,outcome 0,0,0,P 0,1,1,N 1,0,1,N 1,1,0,P",
    );
    assert_rows("nim 2 _", "3", "n,value,outcome 0,2,N 1,3,N 2,0,P 3,1,N");
    assert_rows("cram 2x_", "3", "n,value,outcome 1,1,N 2,0,P 3,1,N");
    assert_rows(
        "fibonacci _ max _",
        "1",
        "a,b,value,outcome 0,0,0,P 0,1,0,P 1,0,0,P 1,1,1,N",
    );
}

#[test]
fn a_blank_may_be_a_parameter() {
    assert_rows("bash(_) 10", "4", "n,value,outcome 1,0,P 2,1,N 3,2,N 4,0,P");
    assert_rows(
        "bash(_) _",
        "2",
        "a,b,value,outcome 1,1,1,N 1,2,0,P 2,1,1,N 2,2,2,N",
    );
}

#[test]
fn a_game_may_be_a_sum() {
    assert_rows(
        "nim _ + kayles _",
        "1",
        "a,b,value,outcome 0,0,0,P 0,1,1,N 1,0,1,N 1,1,0,P",
    );
    assert_rows(
        "nim 1 + kayles",
        "4",
        "n,value,outcome 0,1,N 1,0,P 2,3,N 3,2,N 4,0,P",
    );
}

#[test]
fn misere_and_partizan_games_have_only_outcomes() {
    assert_rows("misere nim", "3", "n,value,outcome 0,,N 1,,P 2,,N 3,,N");
    assert_rows(
        "misere wythoff",
        "1",
        "a,b,value,outcome 0,0,,N 0,1,,P 1,0,,P 1,1,,N",
    );
    assert_rows(
        "domineering",
        "2",
        "a,b,value,outcome 1,1,,P 1,2,,R 2,1,,L 2,2,,N",
    );
}

#[test]
fn a_script_has_a_column_for_each_of_its_numbers() {
    assert_rows(
        "rule(half.rhai)",
        "4",
        "n,value,outcome 0,0,P 1,0,P 2,1,N 3,0,P 4,2,N",
    );
    let rows = "a,b,value,outcome 0,0,0,P 0,1,0,P 0,2,1,N \
                1,0,0,P 1,1,0,P 1,2,1,N 2,0,1,N 2,1,1,N 2,2,1,N";
    assert_rows("rule(pair.rhai)", "2", rows);
}

#[test]
fn a_game_that_cannot_be_read_is_refused() {
    assert_refused("nmi", "2", "unknown-game", 0);
    assert_refused("bash", "2", "missing-parameter", 4);
    assert_refused("nim 3", "2", "syntax", 4);
}

#[test]
fn a_game_that_is_not_of_numbers_is_refused() {
    assert_refused(&format!("nim{}", " _".repeat(65)), "2", "limit", 0);
    assert_refused("hackenbush", "2", "syntax", 0);
    assert_refused("toads", "2", "bad-grid", 0);
    assert_refused("graph(a>b)", "2", "unknown-vertex", 0);
    assert_refused("rule(triple.rhai) 1", "2", "wrong-count", 0);
}

#[test]
fn a_faulty_script_is_refused() {
    assert_refused("rule(none.rhai)", "2", "unreadable-rule", 5);
    assert_refused("rule(broken.rhai)", "2", "bad-rule", 5);
    assert_refused("rule(endless.rhai)", "2", "bad-rule", 0);
}

#[test]
fn a_range_that_the_game_does_not_have_is_refused() {
    assert_refused("divisor", "0", "bad-range", 0);
    assert_refused("cram", "33", "bad-range", 0);
}

#[test]
fn json_has_an_object_for_each_row() {
    let rows = run(&["table", "misere", "nim", "--to=1", "--format=json"]).json_lines(0);
    let expected = [
        json!({"n": 0, "value": null, "outcome": "N"}),
        json!({"n": 1, "value": null, "outcome": "P"}),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn from_bounds_both_numbers() {
    let row = run(&["table", "wythoff", "--from=1", "--to=1", "--format=json"]).json(0);
    assert_eq!(row, json!({"a": 1, "b": 1, "value": 2, "outcome": "N"}));
}

#[test]
fn from_is_raised_to_the_smallest_legal_number() {
    let row = run(&["table", "divisor", "--from=0", "--to=1", "--format=json"]).json(0);
    assert_eq!(row["n"], 1);
}

#[test]
fn a_bound_may_be_a_power() {
    let row = run(&["table", "nim", "--from=1e3", "--to=10^3", "--format=json"]).json(0);
    assert_eq!(row["n"], 1000);
}

#[test]
fn the_default_format_is_text() {
    let by_default = run(&["table", "nim", "--to=3"]).printed(0);
    let as_text = run(&["table", "nim", "--to=3", "--format=text"]).printed(0);
    assert_eq!(by_default, as_text);
}

#[test]
fn csv_is_the_same_in_any_language_and_letter_case() {
    let csv = run(&["table", "nim", "--to=1", "--format=CSV", "--lang=zh"]).printed(0);
    assert_eq!(csv, "n,value,outcome\n0,0,P\n1,1,N\n");
}

#[test]
fn a_true_guess_holds() {
    for (game, guess) in [
        ("bash(3)", "n % 4"),
        ("bash(3)", "n % 4 != 0"),
        ("nim _ _", "a ^ b"),
        ("nim", "-n * -1"),
        ("misere nim", "n != 1"),
    ] {
        let mut finding = finding(game, guess, 0);
        assert!(finding["message"].take().is_string());
        let expected = json!({
            "holds": true,
            "inverted": false,
            "counterexample": null,
            "message": null,
        });
        assert_eq!(finding, expected, "{guess}");
    }
}

#[test]
fn a_false_guess_gets_its_smallest_counterexample() {
    let heap = finding("kayles", "n % 4", 1);
    assert_eq!(heap["holds"], false);
    assert_eq!(heap["inverted"], false);
    let expected = json!({"n": 4, "value": 1, "outcome": "N"});
    assert_eq!(heap["counterexample"], expected);

    let pair = finding("nim _ _", "a + b", 1);
    let expected = json!({"a": 1, "b": 1, "value": 0, "outcome": "P"});
    assert_eq!(pair["counterexample"], expected);
}

#[test]
fn an_inverted_guess_is_noticed() {
    let inverted = finding("bash(3)", "n % 4 == 0", 1);
    assert_eq!(inverted["holds"], false);
    assert_eq!(inverted["inverted"], true);
}

#[test]
fn a_guess_that_cannot_be_worked_out_is_bad_input() {
    assert_eq!(finding("nim", "1 / n", 2)["code"], "bad-guess");
    assert_eq!(finding("misere nim", "n", 2)["code"], "bad-guess");
    let complaint = run(&["table", "nim", "--to=3", "--guess", "1 / n"]).complaint(2);
    assert_contains(&complaint, "n = 0");
}

#[test]
fn a_picture_takes_the_place_of_the_rows() {
    let folder = Folder::empty();
    for (game, name) in [("nim", "t.svg"), ("kayles", "t.png"), ("wythoff", "t.pdf")] {
        let printed = folder
            .run(&["table", game, "--to=5", "-o", name])
            .printed(0);
        assert_eq!(printed, "");
    }
    let svg = folder.read_text("t.svg");
    assert!(svg_size(&svg).width > 0.0);
    assert!(svg_texts(&svg).contains(&"Nim, normal play"));
    assert!(png_size(&folder.read("t.png")).width > 0.0);
    assert_eq!(pdf_pages(&folder.read("t.pdf")).len(), 1);
}

#[test]
fn a_picture_and_a_guess_go_together() {
    let folder = Folder::empty();
    let arguments = ["table", "nim", "--to=5", "--output=t.svg", "--guess=0"];
    assert_contains(&folder.run(&arguments).printed(1), "n = 1");
    assert_eq!(folder.names(), ["t.svg"]);
}

#[test]
fn a_picture_needs_a_known_ending() {
    let complaint = run(&["table", "nim", "--to=5", "-o", "t.txt"]).complaint(2);
    assert_contains(&complaint, ".svg, .png or .pdf");
}

#[test]
fn a_picture_of_too_many_positions_is_refused() {
    let arguments = [
        "table",
        "wythoff",
        "--to=3000",
        "-o",
        "t.svg",
        "--format=json",
    ];
    assert_eq!(run(&arguments).json(2)["code"], "limit");
}

#[test]
fn a_table_that_runs_out_keeps_the_rows_that_it_found() {
    let table = run(&[
        "table",
        "cram 9x_",
        "--to=9",
        "--format=csv",
        "--max-memory=1",
    ]);
    assert_eq!(table.status, 3);
    assert_contains(&table.out, "\n1,0,P\n");
    assert_contains(&table.err, OUT_OF_MEMORY);
}

#[test]
fn rows_guesses_and_pictures_all_run_out_with_status_3() {
    let folder = Folder::empty();
    for task in ["--format=json", "--guess=0", "--output=t.svg"] {
        let arguments = [
            "table",
            "cram",
            "--from=9",
            "--to=9",
            "--max-seconds=0.05",
            task,
        ];
        assert_contains(&folder.run(&arguments).complaint(3), OUT_OF_TIME);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn whole_tables() {
    for (name, game, to, option) in [
        ("heap", "subtract(1,3,4)", "10", "--lang=en"),
        ("heap_zh", "subtract(1,3,4)", "10", "--lang=zh"),
        ("pair", "wythoff", "2", "--format=text"),
        ("pair_json", "wythoff", "2", "--format=json"),
        ("no_values", "misere kayles", "5", "--format=text"),
    ] {
        let text = run(&["table", game, "--to", to, option]).printed(0);
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn whole_findings() {
    for (name, guess, status) in [
        ("guess_holds", "n % 4", 0),
        ("guess_refuted", "n % 3", 1),
        ("guess_inverted", "n % 4 == 0", 1),
    ] {
        let text = run(&["table", "bash(3)", "--to=50", "--guess", guess]).printed(status);
        insta::assert_snapshot!(name, text);
    }
}
