//! `lastmove worksheet`: a sheet and its key.

use std::fs;

use crate::harness::{Folder, OUT_OF_TIME, assert_contains, run_with_rules};
use crate::pictures::{Size, pdf_pages};

/// It has no `Debug`, so that a failure cannot print two whole PDFs.
#[derive(PartialEq)]
struct Worksheet {
    sheet: Vec<u8>,
    key: Vec<u8>,
}

#[track_caller]
fn worksheet(games_and_options: &[&str]) -> Worksheet {
    let folder = Folder::with_rules();
    let mut arguments = vec!["worksheet", "--output", "q.pdf"];
    arguments.extend_from_slice(games_and_options);
    assert_eq!(folder.run(&arguments).printed(0), "");
    Worksheet {
        sheet: folder.read("q.pdf"),
        key: folder.read("q-key.pdf"),
    }
}

/// Two exercises from a fixed seed, unless `options` say otherwise.
#[track_caller]
fn short_worksheet(options: &[&str]) -> Worksheet {
    let mut arguments = vec!["nim", "--count=2", "--seed=7"];
    arguments.extend_from_slice(options);
    worksheet(&arguments)
}

#[test]
fn a_sheet_and_its_key_replace_any_files_of_their_names() {
    let folder = Folder::empty();
    folder.write("q.pdf", "old");
    folder.write("q-key.pdf", "old");
    folder
        .run(&["worksheet", "nim", "--count=1", "-o", "q.pdf"])
        .printed(0);
    assert_eq!(folder.names(), ["q-key.pdf", "q.pdf"]);
    assert_eq!(pdf_pages(&folder.read("q.pdf")).len(), 1);
    assert_eq!(pdf_pages(&folder.read("q-key.pdf")).len(), 1);
}

#[test]
fn a_sheet_and_its_key_are_written_together_or_not_at_all() {
    let folder = Folder::empty();
    folder.write("q.pdf", "old");
    fs::create_dir(folder.path("q-key.pdf")).unwrap();
    let complaint = folder
        .run(&["worksheet", "nim", "--count=1", "-o", "q.pdf"])
        .complaint(2);
    assert_contains(&complaint, "q-key.pdf");
    assert_eq!(folder.read_text("q.pdf"), "old");
}

#[test]
fn the_key_is_not_the_sheet() {
    let made = short_worksheet(&[]);
    assert!(made.sheet != made.key);
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let first = short_worksheet(&[]);
    let second = short_worksheet(&[]);
    assert!(first == second);
}

#[test]
fn the_defaults_are_those_of_the_manual() {
    let by_default = worksheet(&["nim", "--seed=7"]);
    let spelt_out = worksheet(&[
        "nim",
        "--seed=7",
        "--count=8",
        "--level=2",
        "--questions=outcome,move",
        "--variants=1",
        "--title=Who wins, and why?",
        "--paper=a4",
    ]);
    assert!(by_default == spelt_out);
}

#[test]
fn each_option_changes_both_the_sheet_and_the_key() {
    let plain = short_worksheet(&[]);
    for option in [
        ["--seed", "8"],
        ["--count", "3"],
        ["--level", "6"],
        ["--questions", "value"],
        ["--title", "-Quiz"],
        ["--lang", "zh"],
    ] {
        let changed = short_worksheet(&option);
        assert!(changed.sheet != plain.sheet, "{option:?}");
        assert!(changed.key != plain.key, "{option:?}");
    }
}

#[test]
fn each_variant_starts_a_page() {
    let made = short_worksheet(&["--count=1", "--variants=3"]);
    assert_eq!(pdf_pages(&made.sheet).len(), 3);
    assert_eq!(pdf_pages(&made.key).len(), 3);
}

#[test]
fn the_paper_sets_the_size_of_the_pages() {
    for (paper, width, height) in [("a4", 595.0, 842.0), ("Letter", 612.0, 792.0)] {
        let made = short_worksheet(&["--paper", paper]);
        let expected = Size { width, height };
        assert_eq!(pdf_pages(&made.sheet)[0].rounded(), expected);
        assert_eq!(pdf_pages(&made.key)[0].rounded(), expected);
    }
}

#[test]
fn games_of_every_kind_share_a_sheet() {
    let made = worksheet(&[
        "kayles",
        "misere bash(4)",
        "bash",
        "capped-nim",
        "green-hackenbush",
        "rule(half.rhai)",
        "--count=6",
        "--seed=7",
    ]);
    assert!(!pdf_pages(&made.sheet).is_empty());
    assert!(!pdf_pages(&made.key).is_empty());
}

#[test]
fn a_game_without_values_is_asked_for_its_outcome_instead() {
    let value = worksheet(&["misere nim", "--questions=value", "--count=1", "--seed=7"]);
    let outcome = worksheet(&["misere nim", "--questions=outcome", "--count=1", "--seed=7"]);
    assert!(value == outcome);
}

#[test]
fn bad_input_is_refused() {
    for (game, name, cause) in [
        ("nmi", "q.pdf", "Did you mean “nim”?"),
        ("nim 3", "q.pdf", "without its numbers"),
        ("rule(endless.rhai)", "q.pdf", "might never end"),
        ("nim", "q.svg", "must end in .pdf"),
        ("nim", "none/q.pdf", "Cannot write"),
    ] {
        let arguments = ["worksheet", game, "--count=1", "--seed=7", "-o", name];
        assert_contains(&run_with_rules(&arguments).complaint(2), cause);
    }
}

#[test]
fn a_search_that_runs_out_writes_nothing() {
    let folder = Folder::empty();
    let arguments = [
        "worksheet",
        "cram",
        "--level=6",
        "--seed=1",
        "--max-seconds=0.000001",
        "--output=q.pdf",
    ];
    assert_contains(&folder.run(&arguments).complaint(3), OUT_OF_TIME);
    assert!(folder.names().is_empty());
}

#[test]
fn own_positions_and_grids_need_no_game_and_may_be_repeated() {
    let one = worksheet(&["--position", "nim 1 2"]);
    let two = worksheet(&["--position", "nim 1 2", "--position", "rule(half.rhai) 9"]);
    assert!(one.sheet != two.sheet);

    let grids = worksheet(&["--grid", "wythoff _ _", "15", "--grid", "nim _ _", "15"]);
    assert_eq!(pdf_pages(&grids.sheet).len(), 2);
    let outcomes = worksheet(&["--grid", "kayles", "20"]);
    let values = worksheet(&["--value-grid", "kayles", "20"]);
    assert!(outcomes.key != values.key);
}

#[test]
fn a_game_may_follow_a_grid_or_a_position() {
    let before = worksheet(&[
        "nim",
        "--seed=7",
        "--grid",
        "nim",
        "5",
        "--position",
        "nim 1",
    ]);
    let after = worksheet(&[
        "--seed=7",
        "--position",
        "nim 1",
        "--grid",
        "nim",
        "5",
        "nim",
    ]);
    assert!(before == after);
}

#[test]
fn a_bad_position_or_grid_is_refused_by_name() {
    let cases: [(&[&str], &str); 6] = [
        (&["--grid", "nim _ _ _", "3"], "room for two numbers"),
        (&["--grid", "nim"], "A value is missing for --grid"),
        (&["--position", "nmi 3"], "Did you mean “nim”?"),
        (
            &["--position", "rule(endless.rhai) 3"],
            "“rule(endless.rhai) 3”",
        ),
        (&["--grid", "wythoff _ _", "16"], "from 1 to 15"),
        (&["--value-grid", "nim 3", "5"], "without its numbers"),
    ];
    for (options, cause) in cases {
        let arguments = [&["worksheet", "-o", "q.pdf"][..], options].concat();
        assert_contains(&run_with_rules(&arguments).complaint(2), cause);
    }
}

#[test]
fn too_many_positions_are_refused() {
    let mut arguments = vec!["worksheet", "-o", "q.pdf"];
    arguments.extend(["--position=nim 1"; 201]);
    assert_contains(&run_with_rules(&arguments).complaint(2), "at most 200");
}
