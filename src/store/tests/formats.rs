//! Files that earlier releases wrote keep opening.

use std::fs;
use std::path::Path;

use super::{fixture, fixture_text, notices};
use crate::figure::Theme;
use crate::files::FileKind;
use crate::games::{Scripts, parse_with};
use crate::lesson::draft::Draft;
use crate::lesson::read_sound;
use crate::math::Player;
use crate::store::{
    Origin, Progress, Rulebook, SavedGame, ScreenWork, Settings, StoredFile, Work, export, import,
};
use crate::text::Lang;
use crate::work::Budget;

fn kept_work(name: &str) -> ScreenWork {
    import::<Work>(&fixture(name)).unwrap().piece
}

#[test]
fn progress_of_format_1_opens_whole() {
    let progress: Progress = import(&fixture("progress-1.ron")).unwrap();
    assert!(progress.is_done("nim", "copy"));
    assert!(progress.has_star("nim", "hard"));
    assert!(progress.is_done("我的课", "一"));
    assert_eq!(progress.last.as_deref(), Some("nim"));
    assert_eq!(progress.practice["nim"].level, 2);
    assert_eq!(progress.practice["nim"].missed.len(), 1);
}

#[test]
fn progress_of_format_2_opens_whole() {
    let progress: Progress = import(&fixture("progress-2.ron")).unwrap();
    assert!(progress.has_star("nim", "hard"));
    assert!(progress.lessons["nim"].finished);
    assert_eq!(progress.lessons["nim"].spent["hard"], 2);
    assert!(!progress.lessons["我的课"].finished);
    assert_eq!(progress.practice["nim"].level, 2);
}

#[test]
fn settings_of_format_1_open_whole_and_only_as_settings() {
    let settings: Settings = import(&fixture("settings-1.ron")).unwrap();
    let expected = Settings {
        format: 1,
        lang: Some(Lang::Zh),
        theme: Theme::HighContrast,
        text_size: 125,
        reduced_motion: true,
    };
    assert_eq!(settings, expected);
    assert!(import::<Progress>(&fixture("settings-1.ron")).is_err());
}

#[test]
fn rules_of_format_1_open_whole() {
    let rulebook: Rulebook = import(&fixture("rules-1.ron")).unwrap();
    assert!(rulebook.rules["mine-1"].contains("取 1 或 \"4\" 颗\n"));
    assert!(parse_with("rule(mine-1) 5", &Scripts::carried(rulebook.rules)).is_ok());
}

#[test]
fn a_sandbox_of_format_1_opens_whole_and_saves_the_same() {
    let saved: SavedGame = import(&fixture("sandbox-1.ron")).unwrap();
    let game = saved.game(&Budget::brief()).unwrap();
    assert_eq!(game.plies().len(), 4);
    assert_eq!(game.cursor(), 2);
    assert_eq!(game.now().player, Player::Right);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    export(&SavedGame::of(&game, saved.analysis, saved.view), &path).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    assert_eq!(FileKind::of(&text), FileKind::Sandbox);
    assert_eq!(import(&path), Ok(saved));
}

#[test]
fn a_kept_sandbox_of_format_1_opens_whole() {
    let ScreenWork::Sandbox(sandbox) = kept_work("work-sandbox-1.ron") else {
        panic!("the piece is of another kind");
    };
    let game = sandbox.game.game(&Budget::brief()).unwrap();
    assert_eq!(game.now().position.to_string(), "nim 1 4 5");
    assert_eq!(sandbox.origin, Origin::Typed);
    assert_eq!(sandbox.file.unwrap().path, Path::new("/lessons/game.ron"));
}

#[test]
fn kept_tables_of_format_1_open_whole() {
    let ScreenWork::Tables(tables) = kept_work("work-tables-1.ron") else {
        panic!("the piece is of another kind");
    };
    assert_eq!(tables.game, "wythoff");
    assert_eq!(tables.guess, "a ^ b");
    assert_eq!(tables.editor.form.subtraction(), "subtract(1,3,4)");
}

#[test]
fn kept_tables_of_format_3_open_whole() {
    let ScreenWork::Tables(tables) = kept_work("work-tables-3.ron") else {
        panic!("the piece is of another kind");
    };
    assert_eq!(tables.to, "6, 40");
    assert_eq!(tables.tab, crate::lesson::steps::table::TablesTab::Runs);
}

#[test]
fn a_kept_lesson_of_each_format_opens_whole() {
    for fixture in ["work-lesson-1.ron", "work-lesson-2.ron"] {
        let ScreenWork::Lesson(kept) = kept_work(fixture) else {
            panic!("the piece is of another kind");
        };
        let draft = Draft::restore(kept).unwrap();
        assert!(draft.is_unsaved());
        let lesson = read_sound(&draft.tree().to_string()).unwrap();
        assert_eq!(lesson.steps.len(), 1);
        assert!(lesson.text.contains("// 保留"));
    }
}

/// These files were saved by the first release itself.
#[test]
fn what_the_first_release_saved_opens_whole() {
    let released = fixture("released");
    let home = tempfile::tempdir().unwrap();
    for name in ["progress.ron", "settings.ron", "rules.ron"] {
        fs::copy(released.join(name), home.path().join(name)).unwrap();
    }

    let mut progress = StoredFile::<Progress>::open(home.path());
    assert_eq!(notices(&mut progress), "");
    assert_eq!(progress.get().lessons.len(), 7);
    assert_eq!(progress.get().last.as_deref(), Some("lesson-e303a019"));
    assert!(progress.get().is_done("class-nim", "rules"));
    assert_eq!(progress.get().practice["simple-nim"].right, 1);

    let settings: Settings = import(&released.join("settings.ron")).unwrap();
    assert_eq!(settings.theme, Theme::Light);
    assert_eq!(settings.text_size, 100);

    let rulebook = StoredFile::<Rulebook>::open(home.path());
    assert!(rulebook.get().rules["mine-1"].contains("for k in [1, 4]"));

    let saved: SavedGame = import(&released.join("sandbox.ron")).unwrap();
    let game = saved.game(&Budget::brief()).unwrap();
    assert_eq!(game.now().position.to_string(), "wythoff 9 7");
    assert!(game.computer.is_some());

    let lesson = read_sound(&fixture_text("released/lesson.ron")).unwrap();
    assert_eq!(lesson.title.say(Lang::En), "Wythoff for Year 10");
    assert_eq!(lesson.steps.len(), 7);
}

#[test]
fn comments_never_make_progress_look_damaged() {
    let whole_file = fixture_text("progress-1.ron");
    let sound = whole_file.trim_end();
    for text in [
        format!("{sound} // note"),
        format!("/* a /* nested */ comment */ {sound}"),
        format!("# ! [ enable ( implicit_some ) ] {sound}"),
        sound.replacen("format: 1", "format: /* /* */ */ 1 // one\n", 1),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("progress.ron"), &text).unwrap();
        let mut stored_file = StoredFile::<Progress>::open(home.path());
        assert_eq!(notices(&mut stored_file), "", "{text}");
        assert!(stored_file.get().is_done("nim", "copy"), "{text}");
        assert_eq!(FileKind::of(&text), FileKind::Progress, "{text}");
    }
}
