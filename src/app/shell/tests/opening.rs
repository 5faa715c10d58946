//! Open recognises every kind of file that the program writes.

use std::path::{Path, PathBuf};

use super::driver::Driver;
use crate::app::command::ScreenId;
use crate::app::launch::Opening;
use crate::figure::Theme;
use crate::text::{Lang, msg};

fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    folder.join(name)
}

/// A window that was launched with this fixture.
fn opened(name: &str) -> Driver {
    Driver::new(Lang::En, Opening::Path(fixture(name)))
}

/// As `opened`, after the user has agreed to import it. It must not be taken for a lesson.
fn imported(name: &str) -> Driver {
    let mut driver = opened(name);
    assert!(driver.app().screens.home.own_lessons.entries.is_empty());
    driver.press(&msg!("import-confirm"));
    driver
}

#[test]
fn progress_is_not_imported_unasked() {
    let driver = opened("progress-1.ron");
    assert!(driver.app().cx.progress.get().lessons.is_empty());
}

#[test]
fn progress_is_imported() {
    let driver = imported("progress-1.ron");
    assert!(driver.app().cx.progress.get().is_done("nim", "copy"));
}

#[test]
fn settings_are_imported() {
    let driver = imported("settings-1.ron");
    assert_eq!(driver.app().cx.theme(), Theme::HighContrast);
}

#[test]
fn rules_are_imported() {
    let driver = imported("rules-1.ron");
    assert!(driver.app().cx.rulebook.get().rules.contains_key("mine-1"));
}

#[test]
fn lessons_games_and_tables_open_on_their_own_screens() {
    for (name, screen) in [
        ("lesson-1.ron", ScreenId::Lesson),
        ("sandbox-1.ron", ScreenId::Sandbox),
        ("work-sandbox-1.ron", ScreenId::Sandbox),
        ("work-tables-1.ron", ScreenId::Tables),
    ] {
        assert_eq!(opened(name).app().screens.current, screen, "{name}");
    }
}

#[test]
fn an_unsaved_lesson_becomes_the_draft() {
    let driver = opened("work-lesson-1.ron");
    assert_eq!(driver.draft().steps().count(), 1);
}

#[test]
fn an_export_is_said_to_be_one() {
    let driver = opened("sheet.pdf");
    assert!(driver.shows(&msg!("file-is-export", path = fixture("sheet.pdf"))));
}
