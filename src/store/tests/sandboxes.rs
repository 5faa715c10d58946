//! Sandboxes are checked as they open, and only the oldest are cleared away.

use std::fs;
use std::sync::Arc;

use super::fixture_text;
use crate::games::parse;
use crate::math::Player;
use crate::play::{Level, Match};
use crate::rules::{Move, Pick};
use crate::store::{Keeper, SavedGame, Slot, Work, WorkKind, decode, export, import, work_files};
use crate::text::Lang;
use crate::work::{Budget, Limits};

#[test]
fn a_sandbox_with_an_illegal_move_is_refused_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let text = fixture_text("sandbox-1.ron").replace("wythoff 5 3", "wythoff 5 4");
    fs::write(&path, text).unwrap();

    let saved: SavedGame = import(&path).unwrap();
    let refusal = saved.game(&Budget::brief()).err().unwrap();
    assert!(refusal.say(Lang::En).contains("Move 3"));
}

#[test]
fn a_game_that_the_first_release_lacks_raises_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    for (start, format) in [
        ("staircase 1 3", "format: 1"),
        ("nimble 1 3", "format: 2"),
        ("misere nim 2 + silver-dollar 1 4", "format: 2"),
    ] {
        let game = Match::new(parse(start).unwrap(), Player::Left, None);
        let saved = SavedGame::of(&game, Level::default(), None);
        export(&saved, &path).unwrap();
        assert!(
            fs::read_to_string(&path).unwrap().contains(format),
            "{start}"
        );
        assert_eq!(import(&path), Ok(saved));
    }
}

#[test]
fn a_sandbox_has_format_2_only_if_its_script_needs_that() {
    for name in ["sandbox-1.ron", "sandbox-2.ron"] {
        let saved: SavedGame = decode(&fixture_text(name)).unwrap();
        let game = saved.game(&Budget::new(Limits::default())).unwrap();
        assert_eq!(SavedGame::of(&game, saved.analysis, saved.view), saved);
    }
}

/// A move that a user could type, far down the list of options, if the game has one.
fn typed_move(game: &Match) -> Option<Move> {
    let now = game.now();
    let picks = [0, 1].map(|row| Pick::Amount(row, 123_456_789u32.into()));
    if let Some(selection) = now.position.parts[0].select(&picks)
        && let Ok(to) = selection.option
    {
        return Some(Move { part: 0, to });
    }
    now.position.choose(0, &picks[0], now.player).ok()
}

/// Four moves from `start`: a typed one if possible, and then the computer's.
fn short_match(start: &str) -> Match {
    let mut game = Match::new(parse(start).unwrap(), Player::Left, None);
    game.settle();
    match typed_move(&game) {
        Some(play) => game.play(&play),
        None => game.reply(),
    }
    for _ in 0..3 {
        game.settle();
        game.reply();
    }
    game
}

#[test]
fn a_game_with_too_many_options_to_list_still_opens() {
    fastrand::seed(1);
    for start in [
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
        let saved = SavedGame::of(&short_match(start), Level::Hidden, None);
        let opened = saved.game(&Budget::new(Limits::default()));
        let saved_again = opened.map(|game| SavedGame::of(&game, Level::Hidden, None));
        assert_eq!(saved_again, Ok(saved), "{start}");
    }
}

#[test]
fn the_oldest_sandboxes_make_room_but_lessons_and_unknown_files_stay() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    let sandbox = fixture_text("work-sandbox-1.ron");
    let lesson = fixture_text("work-lesson-1.ron");
    for number in 0..60 {
        fs::write(folder.join(format!("sandbox-{number:02}.ron")), &sandbox).unwrap();
        fs::write(folder.join(format!("lesson-{number}.ron")), &lesson).unwrap();
    }
    fs::write(folder.join("sandbox-later.ron"), "Work(format: 9)").unwrap();

    let slot = Arc::new(Slot::fresh(folder, WorkKind::Sandbox));
    let keeper = Keeper::start(folder.into(), || ());
    keeper.keep(&slot, Some(decode::<Work>(&sandbox).unwrap().piece));
    drop(keeper);

    assert_eq!(work_files(folder, WorkKind::Sandbox).len(), 51);
    assert_eq!(work_files(folder, WorkKind::Tables).len(), 0);
    assert_eq!(work_files(folder, WorkKind::Lesson).len(), 60);
    assert!(slot.path().exists());
    assert!(folder.join("sandbox-later.ron").exists());
    assert!(!folder.join("sandbox-00.ron").exists());
}
