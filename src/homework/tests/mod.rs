//! Homework from setting to marking, without a screen. The tests share the helpers here.

mod agreement;
mod handed_in;
mod pupils;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::kept::KeptAnswers;
use super::*;
use crate::figure::cells::CellLabel;
use crate::files::FileKind;
use crate::games::parse;
use crate::lesson::steps::KindState;
use crate::lesson::steps::guess::Wording;
use crate::lesson::steps::play::Starter;
use crate::lesson::{Attempt, read_sound};
use crate::math::{Outcome, Player};
use crate::store;
use crate::text::Lang;
use crate::work::{Budget, Limits};

const RESULTS: &str = include_str!("../../../tests/fixtures/results-1.ron");
const EXERCISES: &str = include_str!("../../../tests/fixtures/homework-1.ron");

fn budget() -> Budget {
    Budget::new(Limits::default())
}

fn homework_of(steps: &str) -> Arc<Homework> {
    let text = format!("Lesson(format: 5, id: \"a\", title: \"A\", steps: [{steps}])");
    let tasks = Tasks::of_lesson(&read_sound(&text).unwrap()).unwrap();
    Arc::new(Homework::new("Week 1", tasks).unwrap())
}

fn sit(home: &TempDir, homework: &Arc<Homework>, name: &str) -> Sitting {
    let name = PupilName::new(name).unwrap();
    let steps = homework.steps_for(&name, &budget()).unwrap();
    let mut sitting = Sitting::open(home.path(), homework.clone(), name, steps);
    settle(&mut sitting);
    sitting
}

/// The clock stands still during a search.
fn settle(sitting: &mut Sitting) {
    let mut now = 0.0;
    while sitting.tick(now) {
        thread::yield_now();
        let game = sitting.attempt().game();
        if !game.is_some_and(|game| game.is_thinking()) {
            now += 1.0;
        }
    }
    sitting.tick(now);
}

fn act(sitting: &mut Sitting, action: impl FnOnce(&mut Attempt)) {
    action(sitting.attempt_mut());
    settle(sitting);
}

fn play(sitting: &mut Sitting, to: &str) {
    act(sitting, |attempt| {
        let now = &attempt.game().unwrap().now().position;
        let chosen = now.move_to(&parse(to).unwrap(), Player::Left, &budget());
        attempt.shared.play(&chosen.unwrap().unwrap());
    });
}

fn book_of(paths: &[PathBuf]) -> Gradebook {
    let mut book = Gradebook::default();
    book.add(Batch::read(paths, &budget).unwrap());
    book
}

fn book_of_texts(texts: &[&str]) -> Gradebook {
    let folder = tempfile::tempdir().unwrap();
    for (index, text) in texts.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.ron")), text).unwrap();
    }
    book_of(&[folder.path().into()])
}

/// Hands in, and marks the file.
fn marked(sitting: &mut Sitting) -> Vec<MarkedStep> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    store::export(&sitting.hand_in(), &path).unwrap();
    let mut book = book_of(&[path]);
    book.sheets.remove(0).rows.remove(0).hand_in.steps
}

fn grades(book: &Gradebook) -> Vec<&'static str> {
    let steps = book.sheets[0].columns().iter();
    steps.map(|step| step.grade.code()).collect()
}

fn position_shown(marking: &Marking) -> String {
    marking.board.as_ref().unwrap().position.to_string()
}
