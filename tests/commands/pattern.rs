//! `lastmove pattern`, and the tables on lists that it studies.

use serde_json::json;

use crate::harness::{Folder, assert_contains, run, run_with_rules};

#[test]
fn each_formula_is_a_guess_that_holds() {
    for table in [
        &["misere nim", "--heaps", "3", "--to", "6"][..],
        &["rule(pair.rhai)", "--from", "1", "--to", "20"],
        &["kayles", "--to", "200"],
    ] {
        let answer = run_with_rules(&[&["pattern", "--json"], table].concat()).json(0);
        assert!(answer["wins"].is_string(), "{answer}");
        for formula in ["wins", "value"]
            .iter()
            .filter_map(|key| answer[key].as_str())
        {
            let tested = run_with_rules(&[&["table", "--guess", formula], table].concat());
            assert_contains(&tested.printed(0), "holds");
        }
    }
}

#[test]
fn it_speaks_of_evidence_in_both_languages() {
    let english = run(&["pattern", "bash(3)", "--to", "30"]).printed(0);
    insta::assert_snapshot!("bash", english);
    let chinese = run(&["pattern", "bash(3)", "--to", "30", "--lang", "zh"]).printed(0);
    insta::assert_snapshot!("bash_zh", chinese);
}

#[test]
fn it_says_when_nothing_is_found() {
    let answer = run(&["pattern", "--json", "grundy", "--to", "120"]).json(0);
    assert!(answer["wins"].is_null() && answer["value"].is_null());
    assert_contains(&answer["remarks"].to_string(), "Nothing found");
    assert_contains(
        &run(&["pattern", "nim", "--to", "1", "--code", "cpp"]).complaint(1),
        "Nothing found",
    );
}

#[test]
fn it_prints_a_program() {
    for language in ["cpp", "python"] {
        let arguments = [
            "pattern", "nim", "--heaps", "3", "--to", "5", "--code", language,
        ];
        insta::assert_snapshot!(language, run(&arguments).printed(0));
    }
}

#[test]
fn a_list_has_a_column_for_each_heap() {
    let csv = run(&[
        "table", "nim", "--heaps", "2", "--to", "1", "--format", "csv",
    ])
    .printed(0);
    assert_eq!(
        csv,
        "h1,h2,value,outcome\n0,0,0,P\n0,1,1,N\n1,0,1,N\n1,1,0,P\n"
    );
    let arguments = [
        "table", "bash(_)", "--heaps", "2", "--to", "2,1,3", "--format", "json",
    ];
    let rows = run(&arguments).json_lines(0);
    assert_eq!(rows.len(), 6);
    assert_eq!(
        rows[5],
        json!({"p1": 2, "h1": 1, "h2": 3, "value": 1, "outcome": "N"})
    );
    for (game, heaps, cause) in [("wythoff", "3", "exactly 3"), ("nim", "65", "from 1 to 64")] {
        assert_contains(
            &run(&["table", game, "--heaps", heaps, "--to", "1"]).complaint(2),
            cause,
        );
    }
}

#[test]
fn partizan_values_come_in_a_column_of_their_own() {
    let arguments = [
        "table",
        "domineering",
        "--from",
        "2",
        "--to",
        "2,3",
        "--canonical",
    ];
    let csv = run(&[&arguments[..], &["--format", "csv"]].concat()).printed(0);
    assert_eq!(
        csv,
        "a,b,value,outcome,canonical\n2,2,,N,{1|-1}\n2,3,,N,{2|-1/2}\n"
    );
    let rows = run(&[
        "table",
        "nim",
        "--to",
        "2",
        "--canonical",
        "--format",
        "json",
    ])
    .json_lines(0);
    assert_eq!(
        rows[2],
        json!({"n": 2, "value": 2, "outcome": "N", "canonical": "*2"})
    );
}

#[test]
fn a_rule_that_fails_somewhere_still_gives_the_rest() {
    let folder = Folder::empty();
    folder.write(
        "r.rhai",
        "const k = 2; fn moves(n) { if n > 0 { leave((n - 1) / k); } }",
    );
    let table = folder.run(&["table", "rule(r.rhai) k=_", "--to", "1", "--format", "csv"]);
    assert_eq!(
        table.out,
        "a,b,value,outcome\n0,0,0,P\n0,1,,unknown\n1,0,0,P\n1,1,1,N\n"
    );
    assert_eq!(table.status, 2);
    assert_contains(&table.err, "rule(r.rhai) k=0 1");
}
