//! `lastmove figure`, in each format.

use std::fs;

use crate::harness::{Folder, OUT_OF_MEMORY, assert_contains, run, run_with_rules};
use crate::pictures::{Size, pdf_pages, png_size, svg_size, svg_texts};

/// The board of `nim 3 4 5`, in points.
const BOARD: Size = Size {
    width: 353.0,
    height: 245.0,
};

/// The file that `figure` writes for `nim 3 4 5`.
#[track_caller]
fn draw(name: &str, options: &[&str]) -> Vec<u8> {
    let folder = Folder::empty();
    let mut arguments = vec!["figure", "nim 3 4 5", "-o", name];
    arguments.extend_from_slice(options);
    assert_eq!(folder.run(&arguments).printed(0), "");
    assert_eq!(folder.names(), [name]);
    folder.read(name)
}

#[track_caller]
fn draw_svg(options: &[&str]) -> String {
    String::from_utf8(draw("a.svg", options)).unwrap()
}

#[test]
fn an_svg_keeps_its_labels_as_text() {
    let svg = draw_svg(&[]);
    assert_eq!(svg_size(&svg).rounded(), BOARD);
    assert_eq!(svg_texts(&svg), ["3", "4", "5"]);
}

#[test]
fn a_png_has_more_pixels_than_the_board_has_points() {
    let expected = Size {
        width: 882.0,
        height: 612.0,
    };
    assert_eq!(png_size(&draw("a.png", &[])), expected);
}

#[test]
fn a_pdf_is_one_page_of_the_size_of_the_board() {
    let pages = pdf_pages(&draw("a.pdf", &[]));
    assert_eq!(pages.len(), 1);
    assert_eq!(pages[0].rounded(), BOARD);
}

#[test]
fn the_ending_may_be_in_capitals() {
    assert!(draw("a.SVG", &[]).starts_with(b"<svg "));
}

#[test]
fn the_analysis_is_added_in_the_chosen_language() {
    for (language, mark, verdict) in [
        ("en", "XOR", "The player to move wins (N)."),
        ("zh", "异或", "轮到的一方必胜（N）。"),
    ] {
        let svg = draw_svg(&["--analysis", "--lang", language]);
        assert!(svg_size(&svg).height > BOARD.height);
        let words = svg_texts(&svg).join(" ");
        assert_contains(&words, mark);
        assert_contains(&words, verdict);
    }
}

#[test]
fn the_marks_are_those_of_the_analysis_without_its_sentences() {
    let marked = draw_svg(&["--marks"]);
    let explained = draw_svg(&["--analysis"]);
    let marks = svg_texts(&marked);
    assert!(marks.contains(&"XOR"), "{marks:?}");
    assert!(!marks.iter().any(|text| text.contains("wins")), "{marks:?}");
    assert!(svg_size(&marked).height < svg_size(&explained).height);
    assert_eq!(draw_svg(&["--marks", "--analysis"]), explained);
}

#[test]
fn a_position_may_be_several_words_and_have_a_minus() {
    let folder = Folder::empty();
    folder
        .run(&["figure", "game -1/2", "-o", "whole.svg"])
        .printed(0);
    folder
        .run(&["figure", "game", "-1/2", "--output", "words.svg"])
        .printed(0);
    assert_eq!(folder.read_text("words.svg"), folder.read_text("whole.svg"));
}

#[test]
fn bad_input_writes_nothing() {
    let folder = Folder::empty();
    for (position, name, cause) in [
        ("nmi 3", "a.svg", "Did you mean “nim”?"),
        ("nim 3", "a.txt", "must end in .svg, .png or .pdf"),
        ("nim 3", "none/a.svg", "Cannot write"),
    ] {
        let complaint = folder.run(&["figure", position, "-o", name]).complaint(2);
        assert_contains(&complaint, cause);
    }
    assert!(folder.names().is_empty());
}

#[test]
fn a_rule_that_fails_in_the_analysis_is_bad_input() {
    let arguments = [
        "figure",
        "rule(endless.rhai) 3",
        "--analysis",
        "-o",
        "a.svg",
    ];
    assert_contains(&run_with_rules(&arguments).complaint(2), "might never end");
}

#[test]
fn an_analysis_that_runs_out_is_still_drawn() {
    let folder = Folder::empty();
    let arguments = [
        "figure",
        "cram 9x9",
        "--analysis",
        "--max-memory=1",
        "-o",
        "a.svg",
    ];
    assert_contains(&folder.run(&arguments).complaint(3), OUT_OF_MEMORY);
    let svg = folder.read_text("a.svg");
    assert!(svg_texts(&svg).contains(&"The outcome is unknown."));
}

#[test]
fn a_board_alone_needs_no_search() {
    run(&["figure", "cram 9x9", "--max-memory=1", "-o", "a.svg"]).printed(0);
}

#[test]
fn an_existing_file_is_replaced() {
    let folder = Folder::empty();
    folder.write("a.svg", "old");
    folder.run(&["figure", "nim 3", "-o", "a.svg"]).printed(0);
    assert_eq!(svg_texts(&folder.read_text("a.svg")), ["3"]);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::empty();
    folder.write("a.svg", "old");
    let path = folder.path("a.svg");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    let refused = folder.run(&["figure", "nim 3", "-o", "a.svg"]);
    // Windows may not remove a folder that holds a read-only file.
    fs::set_permissions(&path, writable).unwrap();
    assert_contains(&refused.complaint(2), "read-only");
    assert_eq!(folder.read_text("a.svg"), "old");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed() {
    let folder = Folder::empty();
    folder.write("target.svg", "old");
    std::os::unix::fs::symlink("target.svg", folder.path("link.svg")).unwrap();
    folder
        .run(&["figure", "nim 3", "-o", "link.svg"])
        .printed(0);
    assert!(folder.path("link.svg").is_symlink());
    assert_eq!(svg_texts(&folder.read_text("target.svg")), ["3"]);
}
