//! The files that the program stores, and those of homework.

use std::path::Path;
use std::{fs, slice};

use super::{fuzz, read_project_file};
use crate::homework::{Batch, Gradebook, Homework, Verdict, to_csv};
use crate::lesson::draft::Draft;
use crate::store::{
    Progress, Recent, Rulebook, SavedGame, ScreenWork, Settings, Work, decode, import,
};
use crate::text::Lang;
use crate::work::Budget;

#[test]
fn a_stored_file_opens_or_is_refused() {
    let files = [
        "tests/fixtures/sandbox-1.ron",
        "tests/fixtures/sandbox-2.ron",
        "tests/fixtures/progress-1.ron",
        "tests/fixtures/progress-2.ron",
        "tests/fixtures/settings-1.ron",
        "tests/fixtures/rules-1.ron",
        "tests/fixtures/recent-1.ron",
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fuzz(&files.map(read_project_file), 4, |text| {
        fs::write(&path, text).unwrap();
        check_stored_file(&path);
    });
}

/// Reads the file as each kind in turn. Every refusal must have words in Chinese.
fn check_stored_file(path: &Path) {
    let game = import::<SavedGame>(path).and_then(|saved| saved.game(&Budget::brief()));
    let refusals = [
        game.err(),
        import::<Progress>(path).err(),
        import::<Settings>(path).err(),
        import::<Rulebook>(path).err(),
        import::<Recent>(path).err(),
    ];
    for refusal in refusals.into_iter().flatten() {
        assert!(!refusal.say(Lang::Zh).is_ascii());
    }
}

#[test]
fn kept_work_opens_or_is_refused() {
    let files = [
        "tests/fixtures/work-lesson-1.ron",
        "tests/fixtures/work-lesson-2.ron",
        "tests/fixtures/work-sandbox-1.ron",
        "tests/fixtures/work-tables-1.ron",
        "tests/fixtures/work-tables-3.ron",
    ];
    fuzz(&files.map(read_project_file), 4, |text| {
        let refusal = match decode::<Work>(text).map(|work| work.piece) {
            Ok(ScreenWork::Sandbox(kept)) => kept.game.game(&Budget::brief()).err(),
            Ok(ScreenWork::Lesson(kept)) => Draft::restore(kept).err(),
            Ok(ScreenWork::Tables(_)) => None,
            Err(refusal) => Some(refusal),
        };
        assert!(refusal.is_none_or(|refusal| !refusal.say(Lang::Zh).is_ascii()));
    });
}

#[test]
fn homework_opens_or_is_refused() {
    let seeds = [read_project_file("tests/fixtures/homework-1.ron")];
    fuzz(&seeds, 10, |text| {
        if let Err(refusal) = Homework::read(text) {
            assert!(!refusal.say(Lang::Zh).is_ascii());
        }
    });
}

#[test]
fn results_are_marked_and_drawn_or_refused() {
    let seeds = [read_project_file("tests/fixtures/results-1.ron")];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fuzz(&seeds, 10, |text| {
        fs::write(&path, text).unwrap();
        let mut book = Gradebook::default();
        let addition = book.add(Batch::read(slice::from_ref(&path), &Budget::brief).unwrap());
        assert_eq!(addition.added + addition.refused, 1);
        assert!(to_csv(&book, Lang::Zh).ends_with("\r\n"));
        let mistakes = book.sheets.iter().flat_map(|sheet| &sheet.mistakes);
        for board in mistakes.filter_map(|mistake| mistake.marking.board.as_ref()) {
            assert!(
                board
                    .draw(emath::vec2(4.0, 3.0), Verdict::Wrong)
                    .size
                    .is_finite()
            );
        }
    });
}
