//! `lastmove results`.

use std::fs;

use crate::harness::{Folder, assert_contains, assert_starts_with};

const RESULTS: &str = include_str!("../fixtures/results-1.ron");
const STEPS: usize = 10;

fn of(name: &str) -> String {
    RESULTS.replace("李明", name)
}

fn folder_with(text: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("a.ron", text);
    folder
}

#[test]
fn json_has_an_object_for_each_step_with_the_same_marks_in_either_language() {
    for lang in ["en", "zh"] {
        let arguments = ["results", "a.ron", "--format", "json", "--lang", lang];
        let rows = folder_with(RESULTS).run(&arguments).json_lines(0);
        assert_eq!(rows.len(), STEPS);
        assert_eq!(rows[0]["name"], "李明");
        assert_eq!(rows[0]["mark"], "right");
        assert_eq!(rows[1]["mark"], "right-later");
        assert_eq!(rows[1]["position"], "wythoff 4 6");
        assert_eq!(rows[1]["tries"], 2);
        assert_eq!(rows[3]["answer"], "3/4");
        assert_eq!(rows[3]["correction"], "1/4");
        assert_eq!(rows[3]["solved"], false);
        assert_eq!(rows[9]["mark"], "unanswered");
    }
}

#[test]
fn text_is_a_table_under_the_title() {
    let printed = folder_with(RESULTS).run(&["results", "a.ron"]).printed(0);
    assert_starts_with(&printed, "Who wins, and how\nName  Step  Mark");
    assert_contains(&printed, "李明  3     Right later");
}

#[test]
fn csv_opens_in_a_spreadsheet_as_it_was_written() {
    let folder = folder_with(RESULTS);
    folder.write("b.ron", of("=SUM(1,2)"));
    let run = folder.run(&["results", "a.ron", "b.ron", "--format", "csv"]);
    assert_eq!(run.status, 0);
    assert_starts_with(&run.out, "\u{feff}homework,homework_id,name,hand_in,step,");
    assert_eq!(run.out.matches("\r\n").count(), 1 + 2 * STEPS);
    assert_contains(
        &run.out,
        "\"Who wins, and how\",hw-6b36e0c0-5a6b7c8d,李明,1,2,pair,",
    );
    assert_contains(&run.out, ",\"'=SUM(1,2)\",");
    assert_contains(&run.out, ",wrong,hackenbush BRR,'3/4,'1/4,false,");
}

#[test]
fn files_are_read_however_they_were_saved_or_sent() {
    let folder = Folder::empty();
    fs::create_dir_all(folder.path("class/late")).unwrap();
    let windows = |name| format!("\u{feff}{}", of(name).replace('\n', "\r\n"));
    let utf16 = windows("王芳");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("class/x.ron", RESULTS);
    folder.write("class/x (1).ron", RESULTS);
    folder.write("class/ADA.RON", windows("Ada"));
    folder.write("class/bo.ron.txt", of("Bo"));
    folder.write("class/late/wang.ron", utf16);
    folder.write("class/._x.ron", b"\0\x05\x16\x07\0");
    folder.write("class/notes.txt", "Due on Monday");
    let rows = folder
        .run(&["results", "class", "--format", "json"])
        .json_lines(0);
    let names: Vec<_> = rows.iter().step_by(STEPS).map(|row| &row["name"]).collect();
    assert_eq!(names, ["Ada", "Bo", "李明", "王芳"]);
}

#[test]
fn a_bad_file_is_named_and_hides_no_other() {
    let cut: String = RESULTS.chars().take(900).collect();
    let later = RESULTS.replace("format: 1", "format: 2, more: 1");
    for (text, cause) in [
        (cut.as_str(), "cannot be read"),
        (later.as_str(), "later version"),
        ("", "not a file of homework results"),
        (include_str!("../fixtures/lesson-1.ron"), "holds a lesson"),
        (
            include_str!("../fixtures/progress-2.ron"),
            "Set as homework",
        ),
    ] {
        let folder = folder_with(RESULTS);
        folder.write("bad.ron", text);
        let run = folder.run(&["results", "bad.ron", "a.ron", "--format", "json"]);
        assert_eq!(run.status, 2);
        assert_eq!(run.out.lines().count(), STEPS);
        assert_contains(&run.err, "bad.ron");
        assert_contains(&run.err, cause);
    }
}

#[test]
fn the_homework_itself_is_a_fault_only_if_there_is_nothing_else() {
    let folder = folder_with(RESULTS);
    folder.write("set.ron", include_str!("../fixtures/homework-1.ron"));
    assert_eq!(folder.run(&["results", "a.ron", "set.ron"]).status, 0);
    let complaint = folder.run(&["results", "set.ron"]).complaint(2);
    assert_contains(&complaint, "the homework itself");
}

#[test]
fn an_empty_folder_is_said_to_be_one() {
    let complaint = Folder::empty().run(&["results", "."]).complaint(2);
    assert_contains(&complaint, "no homework results");
}

#[test]
fn what_is_out_of_reach_is_unknown() {
    let hard = RESULTS.replacen("wythoff 3 5", "domineering 13x13", 1);
    let arguments = ["results", "a.ron", "--format=json", "--max-seconds=0.5"];
    let run = folder_with(&hard).run(&arguments);
    assert_eq!(run.status, 3);
    assert_contains(run.out.lines().next().unwrap(), "\"mark\":\"unknown\"");
    assert_contains(&run.err, "step 2 could not be marked");
}
