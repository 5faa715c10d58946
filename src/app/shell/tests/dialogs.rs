//! Open and Save, with the system's dialog and without; and the window that all dialogs share.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::{Driver, empty_home};
use super::sandbox::sandbox;
use crate::app::command::Command;
use crate::app::dialogs::file_chooser::{SystemDialogAnswer, SystemDialogRequest};
use crate::app::launch::Opening;
use crate::games::parse;
use crate::text::{Lang, msg};

/// How one of the system's dialogs gives its answer to the app.
type Reply = Box<dyn FnOnce(SystemDialogAnswer) + Send>;

/// A desktop whose file dialogs stay open until the test answers them.
#[derive(Default)]
struct Desktop {
    open_dialogs: Rc<RefCell<Vec<Reply>>>,
}

impl Desktop {
    /// A window on this desktop, with a game in the sandbox.
    fn open_sandbox(&self) -> Driver {
        let dialogs = self.open_dialogs.clone();
        let system =
            Rc::new(move |request: SystemDialogRequest| dialogs.borrow_mut().push(request.reply));
        let opening = Opening::Sandbox(parse("nim 3 4 5").unwrap());
        Driver::on_system(empty_home(), Some(Lang::En), opening, system)
    }

    /// Closes the dialog, which must be the only one.
    fn answer(&self, driver: &mut Driver, answer: SystemDialogAnswer) {
        let mut dialogs = self.open_dialogs.take();
        assert_eq!(dialogs.len(), 1, "one dialog should be open");
        let reply = dialogs.remove(0);
        reply(answer);
        driver.settle();
    }
}

#[test]
fn one_dialog_opens_at_a_time_and_its_name_gets_an_ending() {
    let desktop = Desktop::default();
    let mut driver = desktop.open_sandbox();
    for key in [Key::S, Key::S, Key::O] {
        driver.shortcut(Modifiers::COMMAND, key);
    }
    let named = driver.home.path().join("Lesson 3.2");
    desktop.answer(&mut driver, SystemDialogAnswer::Chosen(named.clone()));
    assert!(driver.home.path().join("Lesson 3.2.ron").exists());
    assert!(!named.exists());

    // The system knows nothing of the file with the ending.
    driver.shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    desktop.answer(&mut driver, SystemDialogAnswer::Chosen(named));
    assert!(driver.shows(&msg!("replace-title")));
}

#[test]
fn cancel_is_cancel_and_a_late_failure_opens_the_browser_with_the_keyboard() {
    let desktop = Desktop::default();
    let mut driver = desktop.open_sandbox();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    desktop.answer(&mut driver, SystemDialogAnswer::Cancelled);
    assert!(!driver.app().file_chooser.is_open());

    driver.shortcut(Modifiers::COMMAND, Key::S);
    desktop.answer(&mut driver, SystemDialogAnswer::Unavailable);
    let named = driver.home.path().join("typed");
    driver.type_line(named.to_str().unwrap());
    assert!(named.with_extension("ron").exists());
}

#[test]
fn a_dialog_that_hangs_can_be_left_and_its_answer_still_counts() {
    let desktop = Desktop::default();
    let mut driver = desktop.open_sandbox();
    driver.shortcut(Modifiers::COMMAND, Key::S);
    driver.press(&msg!("browse-here"));
    assert!(driver.shows(&msg!("browse-up")));

    driver.key(Key::Escape);
    let path = driver.home.path().join("late.ron");
    desktop.answer(&mut driver, SystemDialogAnswer::Chosen(path.clone()));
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
    assert!(driver.shows_words("七年级"));
    assert!(!driver.shows_words("notes.txt"));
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
fn a_dialog_scrolls_in_a_low_window_and_close_comes_last() {
    let mut driver = sandbox(Lang::En, "nim 1 2");
    driver.harness.set_size(vec2(853.0, 300.0));
    driver.command(Command::ShowSettings);
    driver.press(&msg!("reset"));
    assert!(driver.has_control(&msg!("reset-confirm")));

    let controls = driver.all_controls();
    let last = controls.last().unwrap();
    assert_eq!(last.accesskit_node().label().as_deref(), Some("Close"));
    assert!(driver.harness.ctx.content_rect().contains_rect(last.rect()));
}
