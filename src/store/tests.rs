//! Progress is never lost.

use std::fs;
use std::path::Path;

use super::*;
use crate::files::FileKind;
use crate::lesson::{Draft, course};
use crate::text::Msg;
use crate::work::Budget;

fn finish(stored_file: &mut StoredFile<Progress>, step: impl ToString) {
    let step = step.to_string();
    stored_file.change(move |progress| _ = progress.visit("nim").done.insert(step.clone()));
}

fn done(folder: &Path) -> usize {
    StoredFile::<Progress>::open(folder)
        .get()
        .lessons
        .get("nim")
        .map_or(0, |visit| visit.done.len())
}

fn notices(stored_file: &mut StoredFile<Progress>) -> String {
    Msg::Joined(stored_file.take_notices()).say(Lang::En)
}

#[test]
fn files_of_format_1_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let progress: Progress = import(&fixtures.join("progress-1.ron")).unwrap();
    assert!(
        progress.is_done("nim", "copy")
            && progress.has_star("nim", "hard")
            && progress.is_done("我的课", "一")
    );
    assert_eq!(
        (
            progress.last.as_deref(),
            progress.practice["nim"].level,
            progress.practice["nim"].missed.len()
        ),
        (Some("nim"), 2, 1)
    );
    let settings: Settings = import(&fixtures.join("settings-1.ron")).unwrap();
    assert_eq!(
        settings,
        Settings {
            format: 1,
            lang: Some(Lang::Zh),
            theme: Theme::HighContrast,
            text_size: 125,
            reduced_motion: true
        }
    );
    assert!(import::<Progress>(&fixtures.join("settings-1.ron")).is_err());
    let rules = import::<Rulebook>(&fixtures.join("rules-1.ron"))
        .unwrap()
        .rules;
    assert!(rules["mine-1"].contains("取 1 或 \"4\" 颗\n"));
    assert!(
        crate::games::parse_with("rule(mine-1) 5", &crate::games::Scripts::carried(rules)).is_ok()
    );
}

/// These files were saved by the first release itself.
#[test]
fn what_the_first_release_saved_opens_whole() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released");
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

    let text = fs::read_to_string(released.join("lesson.ron")).unwrap();
    let lesson = crate::lesson::read_sound(&text).unwrap();
    assert_eq!(lesson.title.say(Lang::En), "Wythoff for Year 10");
    assert_eq!(lesson.steps.len(), 7);
}

#[test]
fn two_windows_keep_each_others_progress() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let folder = home.path();
            scope.spawn(move || {
                let mut stored_file = StoredFile::open(folder);
                (0..15).for_each(|step| finish(&mut stored_file, format!("{window}-{step}")));
                stored_file.refresh();
            });
        }
    });
    assert_eq!(done(home.path()), 30);
}

#[test]
fn a_damaged_or_later_file_is_kept_aside_untouched() {
    let home = tempfile::tempdir().unwrap();
    let files: [(&[u8], _); 3] = [
        (b"(format: 1, lessons: {\"ni", "kept"),
        (b"(format: 9, novel: 1)", "later version"),
        (b"\0\0\0\x01", "damaged"),
    ];
    for (number, (bytes, told)) in (1..).zip(files) {
        fs::write(home.path().join("progress.ron"), bytes).unwrap();
        let mut stored_file = StoredFile::open(home.path());
        assert!(notices(&mut stored_file).contains(told));
        finish(&mut stored_file, "a");
        assert_eq!(
            fs::read(home.path().join(format!("progress.kept-{number}.ron"))).unwrap(),
            bytes
        );
        assert_eq!(done(home.path()), 1);
    }
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_caught_up_with() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("blocked");
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut stored_file = StoredFile::open(&folder);
    finish(&mut stored_file, "a");
    assert!(notices(&mut stored_file).contains("Cannot write"));
    finish(&mut stored_file, "b");
    assert!(stored_file.get().is_done("nim", "a") && notices(&mut stored_file).is_empty());
    fs::remove_file(&folder).unwrap();
    finish(&mut stored_file, "c");
    assert_eq!(done(&folder), 3);
}

/// The writer that `a_kill_at_any_moment_leaves_a_whole_file` kills.
#[test]
#[ignore = "started by another test"]
fn writer() {
    if let Some(folder) = std::env::var_os("LASTMOVE_TEST_WRITER") {
        let mut stored_file = StoredFile::open(Path::new(&folder));
        (done(Path::new(&folder))..5000).for_each(|step| finish(&mut stored_file, step));
        assert_eq!(done(Path::new(&folder)), 5000);
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_file() {
    let home = tempfile::tempdir().unwrap();
    let stored = || {
        import::<Progress>(&home.path().join("progress.ron"))
            .unwrap()
            .lessons["nim"]
            .done
            .len()
    };
    finish(&mut StoredFile::open(home.path()), 0);
    for _ in 0..6 {
        let before = stored();
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["--ignored", "store::tests::writer"])
            .env("LASTMOVE_TEST_WRITER", home.path());
        let mut writer = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        while stored() < before + 3 && writer.try_wait().unwrap().is_none() {}
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(stored() >= before + 3);
    }
}

#[test]
fn export_reset_and_import_bring_everything_back() {
    let home = tempfile::tempdir().unwrap();
    let mut stored_file = StoredFile::open(home.path());
    finish(&mut stored_file, "a");
    let copy = stored_file.reset().unwrap();
    assert_eq!(done(home.path()), 0);
    finish(&mut stored_file, "b");
    let imported = import(&copy).unwrap();
    stored_file.change(move |progress| progress.merge(&imported));
    assert_eq!(done(home.path()), 2);
}

#[test]
fn editing_a_lesson_keeps_the_steps_that_remain() {
    let (mut lesson, mut progress) = ((*course()[0]).clone(), Progress::default());
    let visit = progress.visit(&lesson.id);
    visit
        .done
        .extend(lesson.steps[..3].iter().map(|step| step.id.clone()));
    visit.at = lesson.steps[2].id.clone();
    lesson.steps.swap(0, 5);
    assert_eq!(
        (
            progress.standing(&lesson).steps.0,
            progress.resume_at(&lesson)
        ),
        (3, 2)
    );
    lesson.steps.remove(2);
    assert_eq!(
        (
            progress.standing(&lesson).steps.0,
            progress.resume_at(&lesson)
        ),
        (2, 0)
    );
}

#[test]
fn a_sandbox_of_format_1_opens_whole_and_saves_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let saved: SavedGame =
        import(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/sandbox-1.ron"))
            .unwrap();
    let game = saved.game(&Budget::brief()).unwrap();
    assert_eq!(
        (game.plies().len(), game.cursor(), game.now().player),
        (4, 2, crate::math::Player::Right)
    );
    export(
        &SavedGame::of(&game, saved.analysis, saved.view),
        &folder.path().join("a.ron"),
    )
    .unwrap();
    assert_eq!(
        FileKind::of(&fs::read_to_string(folder.path().join("a.ron")).unwrap()),
        FileKind::Sandbox
    );
    assert_eq!(import(&folder.path().join("a.ron")), Ok(saved));
}

#[test]
fn a_sandbox_with_an_illegal_move_is_refused_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        include_str!("../../tests/fixtures/sandbox-1.ron").replace("wythoff 5 3", "wythoff 5 4");
    fs::write(folder.path().join("a.ron"), text).unwrap();
    let refusal = import::<SavedGame>(&folder.path().join("a.ron"))
        .unwrap()
        .game(&Budget::brief())
        .err()
        .unwrap();
    assert!(refusal.say(Lang::En).contains("Move 3"));
}

#[test]
fn comments_never_make_progress_look_damaged() {
    let sound = include_str!("../../tests/fixtures/progress-1.ron").trim_end();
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
        assert!(
            stored_file.get().is_done("nim", "copy") && FileKind::of(&text) == FileKind::Progress
        );
    }
}

#[test]
fn work_of_format_1_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let piece = |name: &str| {
        import::<Work>(&fixtures.join(format!("work-{name}-1.ron")))
            .unwrap()
            .piece
    };
    let (Piece::Sandbox(sandbox), Piece::Tables(tables), Piece::Lesson(draft)) =
        (piece("sandbox"), piece("tables"), piece("lesson"))
    else {
        panic!("a piece is of another kind");
    };
    assert_eq!(
        sandbox
            .game
            .game(&Budget::brief())
            .unwrap()
            .now()
            .position
            .to_string(),
        "nim 1 4 5"
    );
    assert_eq!(
        (sandbox.origin, sandbox.file.unwrap().path),
        (Origin::Typed, "/lessons/game.ron".into())
    );
    assert_eq!(
        (
            &*tables.game,
            &*tables.guess,
            &*tables.editor.form.subtraction()
        ),
        ("wythoff", "a ^ b", "subtract(1,3,4)")
    );
    let draft = Draft::restore(draft).unwrap();
    assert!(draft.is_unsaved() && draft.steps.len() == 1 && draft.text().contains("// 保留"));
}

#[test]
fn the_oldest_sandboxes_make_room_but_lessons_and_unknown_files_stay() {
    let home = tempfile::tempdir().unwrap();
    let sandbox = include_str!("../../tests/fixtures/work-sandbox-1.ron");
    for number in 0..60 {
        fs::write(
            home.path().join(format!("sandbox-{number:02}.ron")),
            sandbox,
        )
        .unwrap();
        fs::write(
            home.path().join(format!("lesson-{number}.ron")),
            include_str!("../../tests/fixtures/work-lesson-1.ron"),
        )
        .unwrap();
    }
    fs::write(home.path().join("sandbox-later.ron"), "Work(format: 9)").unwrap();
    let slot = std::sync::Arc::new(Slot::fresh(home.path(), PieceKind::Sandbox));
    Keeper::start(home.path().into(), || ())
        .keep(&slot, Some(decode::<Work>(sandbox).unwrap().piece));

    assert_eq!(
        PieceKind::ALL.map(|kind| pieces(home.path(), kind).len()),
        [51, 0, 60]
    );
    assert!(slot.path().exists() && home.path().join("sandbox-later.ron").exists());
    assert!(!home.path().join("sandbox-00.ron").exists());
}

#[test]
fn two_windows_that_edit_one_rule_keep_both_versions() {
    let home = tempfile::tempdir().unwrap();
    let mut first = StoredFile::<Rulebook>::open(home.path());
    let name = first.store_rule(None, "shared".into());
    let mut second = StoredFile::<Rulebook>::open(home.path());
    let seen = Rule {
        name,
        source: "shared".into(),
    };
    assert_eq!(
        first.store_rule(Some(seen.clone()), "first".into()),
        "mine-1"
    );
    assert_eq!(second.store_rule(Some(seen), "second".into()), "mine-2");
    assert!(second.get().rules.values().eq(["first", "second"]));
}

#[test]
fn a_game_with_too_many_options_to_list_still_opens() {
    use crate::math::Player;
    use crate::play::{Level, Match};
    use crate::rules::Pick;
    use crate::work::Limits;
    fastrand::seed(1);
    for text in [
        "nim 10^30 7",
        "wythoff 10^20 10^19",
        "moore(2) 10^9 10^12 10^15 77",
        "lasker 1000000000003 1000000000007 5",
        "kayles 10^12 10^9",
        "staircase 10^12 10^9 10^15",
        "fibonacci 10^15",
        "euclid 10^18 7",
        "game *100000000 + nim 10^6",
    ] {
        let mut game = Match::new(crate::games::parse(text).unwrap(), Player::Left, None);
        for turn in 0..4 {
            game.settle();
            let now = game.now();
            let picks = [0, 1].map(|row| Pick::Amount(row, 123_456_789u32.into()));
            let selected = now.position.parts[0]
                .select(&picks)
                .and_then(|selection| selection.option.ok());
            let typed = selected.map(|to| crate::rules::Move { part: 0, to });
            match typed
                .or_else(|| now.position.choose(0, &picks[0], now.player).ok())
                .filter(|_| turn == 0)
            {
                Some(chosen) => game.play(&chosen),
                None => game.reply(),
            }
        }
        let saved = SavedGame::of(&game, Level::Hidden, None);
        let opened = saved
            .game(&Budget::new(Limits::default()))
            .map(|game| SavedGame::of(&game, Level::Hidden, None));
        assert_eq!(opened, Ok(saved), "{text}");
    }
}

#[test]
fn a_file_whose_encoding_was_guessed_is_kept_before_it_is_rewritten() {
    let stray_byte = ["两堆石子".as_bytes(), b"\xe8 "].concat();
    for (script, told) in [
        (&b"mis\xe8re"[..], "was not UTF-8"),
        (&stray_byte, "damaged"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let bytes = [b"(format: 1, rules: {\"a\": \"// ", script, b"\"})"].concat();
        fs::write(home.path().join("rules.ron"), &bytes).unwrap();
        let mut stored_file = StoredFile::<Rulebook>::open(home.path());
        stored_file.store_rule(None, "new".into());
        let notices = Msg::Joined(stored_file.take_notices()).say(Lang::En);
        assert!(notices.contains(told), "{notices}");
        assert_eq!(
            fs::read(home.path().join("rules.kept-1.ron")).unwrap(),
            bytes
        );
    }
}
