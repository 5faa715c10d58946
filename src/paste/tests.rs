//! Pastes, and all that they may mean.

use super::*;
use crate::games::parse;
use crate::work::Limits;

fn read(typed: &str, text: &str, current: &str) -> Result<Readings, ReadFailure> {
    let paste = Paste {
        text: text.into(),
        typed: typed.into(),
        current: parse(current).unwrap(),
        scripts: Scripts::default(),
    };
    paste.readings(&Budget::new(Limits::default()))
}

/// The notation of each reading, with a heap of Nim on the board.
fn offered(typed: &str, text: &str) -> Vec<String> {
    let readings = read(typed, text, "nim 1").unwrap();
    readings
        .offered
        .iter()
        .map(|reading| reading.position.to_string())
        .collect()
}

#[test]
fn a_line_that_may_be_a_header_is_read_both_ways() {
    assert_eq!(
        offered("graph", "3 2\r\n2 1\r\n1 0\r\n"),
        ["graph(2>1 1>0) 2", "graph(3>2 2>1 1>0) 3"]
    );
    let unnamed = offered("nim 1", "3 2\n2 1\n1 0");
    for meant in [
        "graph(2>1 1>0) 2",
        "graph(3>2 2>1 1>0) 3",
        "hackenbush(3-2G 2-1G 1-0G)",
        "nim 3 2 2 1 1 0",
    ] {
        assert!(
            unnamed.iter().any(|reading| reading == meant),
            "{meant} is not in {unnamed:?}"
        );
    }
}

#[test]
fn a_judges_sample_gives_its_cases_first() {
    let sample = "3\n2\n1 1\n2\n1 0\n3\n4 5 6\n";
    for readings in [
        offered("nim ", sample),
        offered("", &format!("nim {sample}")),
        offered("", sample),
    ] {
        assert_eq!(readings[..3], ["nim 1 1", "nim 1 0", "nim 4 5 6"]);
        assert_eq!(readings.last().unwrap(), "nim 3 2 1 1 2 1 0 3 4 5 6");
    }
    assert_eq!(
        offered("misere bash(3)", "2 5 7\n1 9\n0")[..2],
        ["misere bash(3) 5 7", "misere bash(3) 9"]
    );
    assert_eq!(
        offered("wythoff", "2\n1 2\n4 7"),
        ["wythoff 1 2", "wythoff 4 7"]
    );
}

#[test]
fn headers_with_tokens_and_headers_of_trees_are_read() {
    assert_eq!(
        offered("", "4 2 2\n1 2\n2 3\n1 4")[0],
        "graph(1>2 2>3 4) 1 4"
    );
    assert_eq!(
        offered("", "3 2\n1 2\n2 3\n2\n1 2")[0],
        "graph(1>2 2>3) 1 2"
    );
    assert_eq!(
        offered("", "4\n1 2\n2 3\n1 4")[..2],
        ["hackenbush(0-2G 2-3G 0-4G)", "graph(1>2 2>3 1>4) 1"]
    );
    assert_eq!(
        offered("hackenbush", "2\n2\n1 2\n3\n1 2\n1 3"),
        ["hackenbush(0-2G)", "hackenbush(0-2G 0-3G)"]
    );
}

#[test]
fn a_paste_with_one_meaning_has_one_reading() {
    assert_eq!(offered("", "A -> B\nB,甲\n\n"), ["graph(A>B B>甲) A"]);
    assert_eq!(
        offered("", "game over\nover end"),
        ["graph(game>over over>end) game"]
    );
    assert_eq!(
        offered("", "domineering\n..#\n...\n"),
        ["domineering ..#/..."]
    );
    assert_eq!(offered("cram ", "..#\n..."), ["cram ..#/..."]);
    assert_eq!(offered("nim ", "3 4 5\n"), ["nim 3 4 5"]);
    assert_eq!(offered("", "nim 1 2\nkayles 7"), ["nim 1 2", "kayles 7"]);
}

#[test]
fn a_board_without_a_name_is_of_the_current_game() {
    let readings = read("", "xo\nox", "clobber BR").unwrap();
    assert_eq!(readings.offered[0].position.to_string(), "clobber BR/RB");
}

#[test]
fn what_is_left_out_is_counted() {
    let readings = read("wythoff", &"1 2\n".repeat(30), "nim 1").unwrap();
    assert_eq!(readings.offered.len(), MOST_CASES);
    assert_eq!(readings.omitted, 30 - MOST_CASES);
}

#[test]
fn nonsense_is_refused() {
    assert!(read("nim", "1.5 2\n3 -4", "nim 1").is_err());
    assert!(read("", " \n", "nim 1").is_err());
}
