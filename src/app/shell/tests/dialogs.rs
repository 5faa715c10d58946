//! Open and Save, with the system's dialog and without.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use egui::{Key, Modifiers};

use super::driver::Driver;
use super::sandbox::sandbox;
use crate::app::command::ScreenId;
use crate::app::dialogs::file_chooser::{Answer, Request};
use crate::app::launch::Opening;
use crate::figure::Theme;
use crate::games::parse;
use crate::text::{Lang, msg};

/// The system's dialogs that are on screen.
#[derive(Clone, Default)]
struct Desktop(Rc<RefCell<Vec<Reply>>>);

type Reply = Box<dyn FnOnce(Answer) + Send>;

impl Desktop {
    fn with_sandbox() -> (Self, Driver) {
        let desktop = Self::default();
        let dialogs = desktop.0.clone();
        let system = Rc::new(move |request: Request| dialogs.borrow_mut().push(request.reply));
        let opening = Opening::Sandbox(parse("nim 3 4 5").unwrap());
        (
            desktop,
            Driver::on_system(
                tempfile::tempdir().unwrap().into(),
                Some(Lang::En),
                opening,
                system,
            ),
        )
    }

    fn answer(&self, driver: &mut Driver, answer: Answer) {
        let [reply] = <[Reply; 1]>::try_from(self.0.take())
            .ok()
            .expect("one dialog is open");
        reply(answer);
        driver.settle();
    }
}

#[test]
fn one_dialog_opens_at_a_time_and_its_name_gets_an_ending() {
    let (desktop, mut driver) = Desktop::with_sandbox();
    for key in [Key::S, Key::S, Key::O] {
        driver.shortcut(Modifiers::COMMAND, key);
    }
    let named = driver.home.path().join("Lesson 3.2");
    desktop.answer(&mut driver, Answer::Chosen(named.clone()));
    assert!(driver.home.path().join("Lesson 3.2.ron").exists() && !named.exists());

    // The system knows nothing of the file with the ending.
    driver.shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    desktop.answer(&mut driver, Answer::Chosen(named));
    assert!(driver.shows(&msg!("replace-title")));
}

#[test]
fn cancel_is_cancel_and_a_late_failure_opens_the_browser_with_the_keyboard() {
    let (desktop, mut driver) = Desktop::with_sandbox();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    desktop.answer(&mut driver, Answer::Cancelled);
    assert!(!driver.app().file_chooser.is_open());

    driver.shortcut(Modifiers::COMMAND, Key::S);
    desktop.answer(&mut driver, Answer::Unavailable);
    let named = driver.home.path().join("typed");
    driver.type_line(named.to_str().unwrap());
    assert!(named.with_extension("ron").exists());
}

#[test]
fn a_dialog_that_hangs_can_be_left_and_its_answer_still_counts() {
    let (desktop, mut driver) = Desktop::with_sandbox();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    driver.press(&msg!("browse-here"));
    assert!(driver.shows(&msg!("browse-up")));
    driver.key(Key::Escape);
    let path = driver.home.path().join("late.ron");
    desktop.answer(&mut driver, Answer::Chosen(path.clone()));
    assert!(path.exists());
}

#[test]
fn the_browser_is_used_by_keyboard_and_by_pointer() {
    let mut driver = sandbox(Lang::En, "nim 1 2");
    let root = driver.home.path().join("school");
    fs::create_dir_all(root.join("七年级")).unwrap();
    fs::write(root.join("notes.txt"), "").unwrap();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    driver.type_line(root.join("missing/game").to_str().unwrap());
    assert!(driver.shows(&msg!("browse-missing", path = root.join("missing"))));
    driver.type_line(root.to_str().unwrap());
    assert!(driver.texts().contains("七年级") && !driver.texts().contains("notes.txt"));
    for key in [Key::ArrowDown, Key::Enter, Key::Enter] {
        driver.key(key);
    }
    assert!(root.join("七年级/sandbox.ron").exists());

    driver.enter(&msg!("position"), "kayles 5");
    driver.shortcut(Modifiers::COMMAND, Key::O);
    driver.press(&msg!("browse-up"));
    driver.press_named("七年级");
    driver.press_named("sandbox.ron");
    driver.press(&msg!("browse-open"));
    assert_eq!(driver.position(), "nim 1 2");
}

#[test]
fn open_recognises_every_kind_of_file_that_is_written() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let open = |name: &str| Driver::new(Lang::En, Opening::Path(fixtures.join(name)));
    let imported = |name: &str| {
        let mut driver = open(name);
        assert!(driver.app().screens.home.own_lessons.entries.is_empty());
        driver.press(&msg!("import-confirm"));
        driver
    };
    assert!(
        open("progress-1.ron")
            .app()
            .cx
            .progress
            .get()
            .lessons
            .is_empty()
    );
    assert!(
        imported("progress-1.ron")
            .app()
            .cx
            .progress
            .get()
            .is_done("nim", "copy")
    );
    assert_eq!(
        imported("settings-1.ron").app().cx.theme(),
        Theme::HighContrast
    );
    assert!(
        imported("rules-1.ron")
            .app()
            .cx
            .rulebook
            .get()
            .rules
            .contains_key("mine-1")
    );
    for (name, screen) in [
        ("lesson-1.ron", ScreenId::Lesson),
        ("sandbox-1.ron", ScreenId::Sandbox),
        ("work-sandbox-1.ron", ScreenId::Sandbox),
        ("work-tables-1.ron", ScreenId::Tables),
    ] {
        assert_eq!(open(name).app().screens.current, screen, "{name}");
    }
    assert_eq!(
        open("work-lesson-1.ron")
            .app()
            .dialogs
            .add_to_lesson
            .draft
            .steps
            .len(),
        1
    );
    assert!(open("sheet.pdf").shows(&msg!("file-is-export", path = fixtures.join("sheet.pdf"))));
}
