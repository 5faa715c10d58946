//! The way through homework: setting it, doing it, and its results.

use std::fs;
use std::path::Path;

use super::tour::Visitor;
use crate::app::command::{Command, ScreenId};
use crate::app::shell::tests::homework::{RESULTS, cell, name_file};
use crate::homework::Grade;
use crate::lesson::course;
use crate::text::msg;

const PUPILS: usize = 30;

pub fn visit(visitor: &mut Visitor) {
    let folder = tempfile::tempdir().unwrap();
    set(visitor);
    work(visitor, folder.path());
    look_through_results(visitor, folder.path());
}

fn set(visitor: &mut Visitor) {
    for (name, lesson) in [("a lesson", course().first().cloned()), ("exercises", None)] {
        visitor.driver.command(Command::SetHomework(lesson));
        visitor.look(&format!("setting {name}"));
        visitor.driver.press(&msg!("close"));
    }
}

fn work(visitor: &mut Visitor, folder: &Path) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/homework-1.ron");
    open(visitor, &path, ScreenId::Homework);
    visitor.look("asking for a name");
    let name = "Alexandra Featherstonehaugh";
    visitor.driver.enter(&msg!("homework-your-name"), name);
    visitor.look("a step");
    visitor.driver.press(&msg!("predict-n"));
    visitor.look("an answer");
    visitor.driver.press(&msg!("homework-to-hand-in"));
    visitor.look("handing in");
    visitor.driver.press(&msg!("homework-hand-in"));
    name_file(&mut visitor.driver, &folder.join("0 exercises.ron"));
    visitor.look("handed in");
}

fn look_through_results(visitor: &mut Visitor, folder: &Path) {
    visitor.driver.command(Command::Go(ScreenId::Results));
    visitor.look("no results");
    for pupil in 0..PUPILS {
        let text = RESULTS.replace("李明", &format!("学生 {pupil}"));
        fs::write(folder.join(format!("pupil {pupil}.ron")), text).unwrap();
    }
    fs::write(folder.join("damaged.ron"), "Results(").unwrap();
    open(visitor, folder, ScreenId::Results);
    visitor.look("pupils by steps");
    visitor.driver.press(&cell("学生 0", 3, Grade::RightLater));
    visitor.look("a losing move");
    visitor.driver.press(&msg!("results-tab-mistakes"));
    visitor.look("the commonest mistakes");
    visitor.driver.press(&msg!("results-tab-refusals", n = 1));
    visitor.look("files not read");
}

fn open(visitor: &mut Visitor, path: &Path, screen: ScreenId) {
    let driver = &mut visitor.driver;
    driver.command(Command::Go(ScreenId::Home));
    driver.command(Command::Open(path.into()));
    driver.wait_for(|driver| driver.app().screens.current == screen);
}
