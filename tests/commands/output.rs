//! What every command that prints does with its streams and its folder.

use crate::harness::{Folder, Run, run};

const LESSON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson-1.ron");

const PRINTING: [&[&str]; 7] = [
    &["solve", "nim 3"],
    &["solve", "--json", "nim 3"],
    &["table", "nim", "--to", "5", "--format", "csv"],
    &["table", "nim", "--to", "5", "--guess", "n"],
    &["period", "kayles"],
    &["check", LESSON],
    &["--help"],
];

fn run_into_closed_pipe(arguments: &[&str]) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::empty();
    let output = folder.command(arguments).stdout(writer).output().unwrap();
    Run::from(output)
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in PRINTING {
        run_into_closed_pipe(arguments).printed(0);
    }
}

#[test]
fn a_closed_pipe_stops_a_long_table() {
    run_into_closed_pipe(&["table", "nim", "--to", "1e9"]).printed(0);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_reported() {
    let folder = Folder::empty();
    for arguments in PRINTING {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = folder.command(arguments).stdout(full).output().unwrap();
        let complaint = Run::from(output).complaint(2);
        assert!(complaint.contains("the disk is full"), "{arguments:?}");
    }
}

#[test]
fn a_command_that_prints_leaves_no_file_and_no_home() {
    let folder = Folder::empty();
    for arguments in PRINTING {
        folder.run(arguments).printed(0);
        assert!(folder.names().is_empty(), "{arguments:?}");
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let complaint = run(&["solve", "nim \u{1b}[31m"]).complaint(2);
    assert!(!complaint.contains('\u{1b}'), "{complaint:?}");
}
