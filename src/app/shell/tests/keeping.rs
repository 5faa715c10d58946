//! However a window ends, its work is there at the next start.

use std::fs;

use egui::{Key, Modifiers};

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::launch::Opening;
use crate::text::{Lang, msg};

impl Driver {
    fn add_step(&mut self) {
        self.choose(&msg!("file"), &msg!("add-to-lesson"));
        self.press(&msg!("purpose-show"));
    }

    fn resume_earlier(&mut self, start: &str) {
        self.wait_for(|driver| {
            driver.key(Key::Escape);
            driver.choose(&msg!("file"), &msg!("earlier-work"));
            driver.texts().contains(start)
        });
        self.press_starting(start);
    }
}

#[test]
fn a_game_and_an_unsaved_lesson_both_come_back() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    driver.press(&msg!("level-verdict"));
    driver.add_step();
    let (game, lesson) = (
        driver.app().screens.sandbox.saved(),
        driver.app().dialogs.add_to_lesson.draft.text(),
    );

    let mut driver = driver.restarted().restarted();
    assert_eq!(
        (
            driver.app().screens.sandbox.saved(),
            driver.app().dialogs.add_to_lesson.draft.text()
        ),
        (game, lesson)
    );
    driver.choose(&msg!("sandbox"), &msg!("undo"));
    assert_eq!(driver.position(), "nim 3 4 5");
}

#[test]
fn work_is_on_the_disk_while_the_window_is_still_open() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    driver.wait_for(|driver| {
        let files = crate::store::pieces(
            &driver.app().cx.work_folder(),
            crate::store::PieceKind::Sandbox,
        );
        files.iter().any(|(_, path)| {
            fs::read_to_string(path)
                .unwrap()
                .contains(&driver.position())
        })
    });
}

#[test]
fn a_drawing_without_moves_comes_back() {
    let mut driver = sandbox(Lang::En, "graph(a>b c) a");
    driver.press(&msg!("edit"));
    let [b, c] = ["b", "c"].map(|name| driver.centre(&msg!("edit-tokens", name)));
    driver.drag(b, c);
    driver.drag(b, b + egui::vec2(150.0, 60.0));
    driver.press(&msg!("edit-done"));
    let drawn = driver.game().unwrap().now().position.clone();

    let driver = driver.restarted();
    assert_eq!(driver.position(), "graph(a>b b>c) a");
    assert_eq!(
        driver.game().unwrap().now().position.layout(),
        drawn.layout()
    );
}

#[test]
fn the_tables_view_comes_back() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press(&msg!("tables"));
    driver.enter(&msg!("table-game"), "wythoff");
    driver.enter(&msg!("table-to"), "12");
    driver.enter(&msg!("your-formula"), "a ^ b");
    driver.press(&msg!("series-p"));
    let kept = driver.app().screens.tables.as_ref().unwrap().kept();

    let mut driver = driver.restarted();
    driver.press(&msg!("tables"));
    assert_eq!(driver.app().screens.tables.as_ref().unwrap().kept(), kept);
    assert!(driver.texts().contains("of the 169 positions"));
}

#[test]
fn what_is_replaced_is_in_the_list_of_earlier_work() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.play_well(None);
    let played = driver.position();
    driver.add_step();
    driver.choose(&msg!("draft-new"), &msg!("close"));
    driver.enter(&msg!("position"), "kayles 17");
    driver.choose(&msg!("choose-game"), &msg!("game-wythoff"));

    driver.resume_earlier("Sandbox: nim 3 4 5, 2 moves");
    assert_eq!(driver.position(), played);
    driver.resume_earlier("Sandbox: kayles 17, 0 moves");
    assert_eq!(driver.position(), "kayles 17");
    driver.resume_earlier("Lesson: My lesson, 1 step");
    assert_eq!(driver.app().dialogs.add_to_lesson.draft.steps.len(), 1);
}

#[test]
fn two_windows_keep_each_others_games_and_rules() {
    let mut first = sandbox(Lang::En, "nim 3 4 5");
    first.play_well(None);
    let mut second = first.another();
    second.press(&msg!("sandbox"));
    second.enter(&msg!("position"), "kayles 17");
    let played = first.position();
    for driver in [&mut first, &mut second] {
        driver.choose(&msg!("tables"), &msg!("game-custom"));
    }
    first.write("fn moves(n) { /* first */ }");
    second.write("fn moves(n) { /* second */ }");
    drop(second);

    let third = first.restarted();
    let fourth = third.another();
    let mut positions = [third.position(), fourth.position()];
    positions.sort();
    assert_eq!(positions, ["kayles 17".to_owned(), played]);
    let rules = &third.app().cx.rulebook.get().rules;
    assert!(rules["mine-1"].contains("first") && rules["mine-2"].contains("second"));
}

#[test]
fn a_lesson_that_changed_on_the_disk_is_not_overwritten_unasked() {
    let mut driver = sandbox(Lang::En, "nim 2 2");
    driver.add_step();
    driver.press(&msg!("save"));
    let path = driver.save_to("class.ron");
    driver.press(&msg!("purpose-predict"));
    let edited = fs::read_to_string(&path).unwrap() + "// from an editor";
    fs::write(&path, &edited).unwrap();

    // What the file was is remembered across a restart.
    let mut driver = driver.restarted();
    driver.press(&msg!("sandbox"));
    driver.choose(&msg!("file"), &msg!("add-to-lesson"));
    driver.press(&msg!("save"));
    assert!(driver.shows(&msg!("file-changed", path)));
    driver.key(Key::Enter);
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    assert!(
        fs::read_to_string(path.with_file_name("class (2).ron"))
            .unwrap()
            .contains("Predict")
    );
    assert!(
        driver
            .restarted()
            .app()
            .dialogs
            .add_to_lesson
            .draft
            .steps
            .is_empty()
    );
}

#[test]
fn save_writes_to_the_open_file_and_save_as_asks_for_another() {
    let mut driver = sandbox(Lang::En, "nim 3 4 5");
    driver.shortcut(Modifiers::COMMAND, Key::S);
    let path = driver.save_to("game.ron");
    let before = fs::read_to_string(&path).unwrap();
    driver.play_well(None);

    driver.shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    assert!(driver.app().file_chooser.is_open() && fs::read_to_string(&path).unwrap() == before);
    driver.key(Key::Escape);
    driver.shortcut(Modifiers::COMMAND, Key::S);
    assert!(
        !driver.app().file_chooser.is_open()
            && fs::read_to_string(&path)
                .unwrap()
                .contains(&driver.position())
    );

    fs::write(&path, "something else").unwrap();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), "something else");
    driver.press(&msg!("replace"));
    assert!(fs::read_to_string(&path).unwrap().starts_with("Sandbox("));
}

#[test]
fn a_store_that_cannot_be_written_is_reported() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    fs::write(
        driver.app().cx.work_folder(),
        "a file where the folder should be",
    )
    .unwrap();
    driver.press(&msg!("sandbox"));
    driver.play_well(None);
    driver.wait_for(|driver| driver.shows(&msg!("work-not-kept")));

    fs::remove_file(driver.app().cx.work_folder()).unwrap();
    let played = driver.position();
    assert_eq!(driver.restarted().position(), played);
}

#[test]
fn a_kept_search_waits_until_the_sandbox_is_shown() {
    let mut driver = sandbox(Lang::En, "nim 1");
    driver
        .harness
        .state_mut()
        .screens
        .sandbox
        .edit(crate::games::parse("domineering 12x12").unwrap());
    driver.harness.step();

    let mut driver = driver.restarted();
    assert!(driver.position() == "domineering 12x12" && driver.game().unwrap().status().is_none());
    driver.harness.state_mut().screens.current = crate::app::command::ScreenId::Sandbox;
    driver.harness.step();
    assert!(driver.game().unwrap().status().is_some());
}

#[test]
fn save_asks_before_it_rewrites_a_lesson_whose_encoding_was_guessed() {
    let mut driver = sandbox(Lang::En, "nim 2 2");
    let path = driver.home.path().join("old.ron");
    let bytes = b"Lesson(format: 1, id: \"a\", title: \"mis\xe8re\", steps: [Read(id: \"a\", text: \"A\")])";
    fs::write(&path, bytes).unwrap();
    driver
        .harness
        .state_mut()
        .open(path.clone(), crate::app::file_action::FileAction::OpenDraft);
    driver.settle();
    driver.choose(&msg!("purpose-show"), &msg!("save"));
    assert!(driver.app().file_chooser.is_open() && fs::read(&path).unwrap() == bytes);
}
