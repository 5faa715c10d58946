//! `lastmove solve`, for one position and for a batch.

use serde_json::{Value, json};

use crate::harness::{
    Folder, OUT_OF_MEMORY, OUT_OF_TIME, Run, assert_contains, assert_starts_with, run,
    run_with_rules,
};

#[track_caller]
fn solve(position: &str) -> Value {
    run_with_rules(&["solve", "--json", position]).json(0)
}

fn batch(options: &[&str], input: &[u8]) -> Run {
    let mut arguments = vec!["solve", "-"];
    arguments.extend_from_slice(options);
    Folder::empty().run_with_input(&arguments, input)
}

fn outcomes(answers: &[Value]) -> Value {
    answers
        .iter()
        .map(|answer| answer["outcome"].clone())
        .collect()
}

#[test]
fn the_json_has_its_promised_shape() {
    let mut answer = solve("NIM 3,4,5");
    let explanation = answer["explanation"].take();
    assert!(explanation[0].is_string());
    let expected = json!({
        "position": "nim 3 4 5",
        "outcome": "N",
        "value": "*2",
        "winning_moves": [{"player": "either", "to": "nim 1 4 5"}],
        "all_winning_moves": true,
        "explanation": null,
    });
    assert_eq!(answer, expected);
}

#[test]
fn each_outcome_has_its_letter() {
    for (position, outcome) in [
        ("nim 1", "N"),
        ("nim 1 1", "P"),
        ("game 3/4", "L"),
        ("game -1", "R"),
        ("graph(a>a) a", "D"),
    ] {
        assert_eq!(solve(position)["outcome"], outcome, "{position}");
    }
}

#[test]
fn a_value_that_does_not_exist_or_is_out_of_reach_is_null() {
    for position in ["misere nim 2", "graph(a>a) a", "wythoff 1e18 1e18"] {
        let answer = solve(position);
        assert_eq!(answer.get("value"), Some(&Value::Null), "{position}");
    }
}

#[test]
fn a_partizan_value_comes_with_its_temperature_and_mean() {
    for (position, temperature, mean) in [
        ("game {1|-1}", "1", "0"),
        ("game 3/4", "-1/4", "3/4"),
        ("game -1", "-1", "-1"),
    ] {
        let answer = solve(position);
        assert_eq!(answer["temperature"], temperature, "{position}");
        assert_eq!(answer["mean"], mean, "{position}");
    }
}

#[test]
fn a_winning_move_names_its_player() {
    let expected = json!([{"player": "right", "to": "domineering ##"}]);
    assert_eq!(solve("domineering 1x2")["winning_moves"], expected);
    let expected = json!([
        {"player": "left", "to": "game 1"},
        {"player": "right", "to": "game -1"},
    ]);
    assert_eq!(solve("game {1|-1}")["winning_moves"], expected);
}

#[test]
fn a_lost_position_has_no_winning_move() {
    let answer = solve("nim 1 1");
    assert_eq!(answer["winning_moves"], json!([]));
    assert_eq!(answer["all_winning_moves"], true);
}

#[test]
fn the_list_of_moves_stops_at_its_limits() {
    for (heaps, most) in [(1001, 1000), (100_001, 5)] {
        let position = format!("nim{}", " 1".repeat(heaps));
        let answer = batch(&["--json"], position.as_bytes()).json(0);
        let count = answer["winning_moves"].as_array().unwrap().len();
        assert!((1..=most).contains(&count), "{count} of {heaps}");
        assert_eq!(answer["all_winning_moves"], false);
    }
}

#[test]
fn a_rule_is_read_from_its_file() {
    let answer = solve("rule(half.rhai) 10");
    assert_eq!(answer["value"], "*5");
    assert_eq!(answer["winning_moves"][0]["to"], "rule(half.rhai) 7");
}

#[test]
fn a_rule_that_fails_as_it_runs_is_bad_input() {
    let position = "rule(endless.rhai) 3";
    let complaint = run_with_rules(&["solve", position]).complaint(2);
    assert_contains(&complaint, position);
    let refusal = run_with_rules(&["solve", "--json", position]).json(2);
    assert_eq!(refusal["code"], "bad-rule");
    assert_eq!(refusal["at"], 0);
}

#[test]
fn a_position_may_be_several_words() {
    let whole = run(&["solve", "nim 3 4 5"]).printed(0);
    let in_words = run(&["solve", "nim", "3", "4", "5"]).printed(0);
    assert_eq!(in_words, whole);
}

#[test]
fn a_value_may_start_with_a_minus() {
    for (position, value) in [
        ("game -1/2", "-1/2"),
        ("game -{2|1}", "{-1|-2}"),
        ("game 1 - -v", "1v"),
    ] {
        let mut arguments = vec!["solve"];
        arguments.extend(position.split(' '));
        arguments.push("--json");
        assert_eq!(run(&arguments).json(0)["value"], value);
    }
}

#[test]
fn in_json_only_the_explanation_depends_on_the_language() {
    let mut english = solve("nim 1 2");
    let mut chinese = run(&["solve", "--json", "nim 1 2", "--lang", "zh"]).json(0);
    assert_ne!(english["explanation"].take(), chinese["explanation"].take());
    assert_eq!(english, chinese);
}

#[test]
fn a_search_that_runs_out_says_which_limit_it_met() {
    for (limit, cause) in [
        ("--max-memory=1", OUT_OF_MEMORY),
        ("--max-seconds=0.05", OUT_OF_TIME),
    ] {
        let text = run(&["solve", "cram 9x9", limit]).printed(3);
        assert_starts_with(&text, "cram 9x9\n");
        assert_contains(&text, "The outcome is unknown.");
        assert_contains(&text, cause);
    }
}

#[test]
fn a_search_that_runs_out_claims_nothing_in_json() {
    let mut answer = run(&["solve", "--json", "cram 9x9", "--max-memory", "1"]).json(3);
    let explanation = answer["explanation"].take();
    assert_contains(explanation[0].as_str().unwrap(), OUT_OF_MEMORY);
    let expected = json!({
        "position": "cram 9x9",
        "outcome": "unknown",
        "value": null,
        "winning_moves": [],
        "all_winning_moves": false,
        "explanation": null,
    });
    assert_eq!(answer, expected);
}

#[test]
fn the_limits_cover_the_position_itself() {
    let arrows: String = (0..400_000)
        .map(|from| format!("{from}>{} ", from + 1))
        .collect();
    let edges = arrows.replace('>', "-");
    let heaps = " 1".repeat(1_000_000);
    for (position, limit) in [
        (format!("graph({arrows}) 0"), "--max-memory=64"),
        (format!("hackenbush({edges})"), "--max-memory=64"),
        (format!("nim{heaps}"), "--max-seconds=0.000001"),
    ] {
        let input = format!("{position}\n");
        let answer = batch(&["--json", limit], input.as_bytes()).json(3);
        assert_eq!(answer["outcome"], "unknown");
        // `assert_eq!` would print megabytes.
        assert!(answer["position"] == position);
    }
}

#[test]
fn a_batch_goes_on_after_a_bad_line_and_exits_with_the_highest_status() {
    // It starts with a byte-order mark, and its last line is in GBK.
    let input = b"\xef\xbb\xbfnim 1\r\nnim x\n\ncram 9x9\n\xc4\xe1\xc4\xb7 2 2";
    let answers = batch(&["--json", "--max-memory", "1"], input).json_lines(3);
    assert_eq!(outcomes(&answers), json!(["N", null, "unknown", "P"]));
}

#[test]
fn each_position_of_a_batch_has_its_own_budget() {
    let input = b"cram 9x9\ncram 3x3\n";
    let answers = batch(&["--json", "--max-memory", "1"], input).json_lines(3);
    assert_eq!(outcomes(&answers), json!(["unknown", "P"]));
}

#[test]
fn a_batch_may_be_in_utf_16() {
    let input: Vec<u8> = "\u{feff}nim 1\r\nnim 2 2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let answers = batch(&["--json"], &input).json_lines(0);
    assert_eq!(outcomes(&answers), json!(["N", "P"]));
}

#[test]
fn an_empty_batch_prints_nothing() {
    assert_eq!(batch(&[], b"\n  \n").printed(0), "");
}

#[test]
fn a_batch_in_text_has_a_blank_line_after_each_position() {
    let first = run(&["solve", "nim 1"]).printed(0);
    let complaint = run(&["solve", "nim x"]).complaint(2);
    let last = run(&["solve", "nim 2 2"]).printed(0);
    let together = batch(&[], b"nim 1\n\nnim x\nnim 2 2\n");
    assert_eq!(together.status, 2);
    assert_eq!(together.out, format!("{first}\n\n{last}\n"));
    assert_eq!(together.err, complaint);
}

#[test]
fn whole_answers_in_text() {
    for (name, position) in [
        ("nim", "nim 3 4 5"),
        ("lost", "nim 2 2"),
        ("misere", "misere nim 1 1 1"),
        ("sum", "nim 3 + wythoff 1 2 + kayles 5"),
        ("grid", "cram 2x3"),
        ("partizan", "domineering 2x2"),
        ("draw", "graph(a>b b>a) a"),
    ] {
        let text = run(&["solve", position]).printed(0);
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn a_whole_answer_in_chinese() {
    let text = run(&["solve", "nim 3 4 5", "--lang", "zh"]).printed(0);
    insta::assert_snapshot!("nim_zh", text);
}

#[test]
fn whole_answers_in_json() {
    let text = batch(&["--json"], b"nim 3 4 5\ngame {1|-1}\nnmi 3\n").printed(2);
    insta::assert_snapshot!("json", text);
}

#[test]
fn the_outcome_alone_comes_with_one_move_for_each_player_who_has_one() {
    for (position, outcome, players) in [
        ("domineering 7x7", "N", vec!["left", "right"]),
        ("domineering 7x8", "R", vec!["right"]),
        ("game {0,1|-1,0}", "N", vec!["left", "right"]),
        ("nim 9 12 14", "N", vec!["either"]),
        ("nim 1 2 3", "P", vec![]),
    ] {
        let answer = run(&["solve", "--outcome", "--json", position]).json(0);
        assert_eq!(answer["outcome"], outcome, "{position}");
        let moves = answer["winning_moves"].as_array().unwrap();
        let movers: Vec<_> = moves.iter().map(|play| &play["player"]).collect();
        assert_eq!(movers, players, "{position}");
        assert_eq!(
            answer["all_winning_moves"],
            players.is_empty(),
            "{position}"
        );
    }
}

#[test]
fn a_board_is_searched_in_little_memory() {
    let arguments = [
        "solve",
        "--outcome",
        "--json",
        "--max-memory=1",
        "domineering 7x8",
    ];
    assert_eq!(run(&arguments).json(0)["outcome"], "R");
}
