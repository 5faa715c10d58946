//! Following lessons, and practising.

use std::fs;
use std::sync::Arc;

use egui::{Key, Theme};

use super::driver::Driver;
use super::proving;
use crate::app::command::{Command, ScreenId};
use crate::app::launch::Opening;
use crate::games::REGISTRY;
use crate::lesson::steps::KindState;
use crate::lesson::steps::choice::ChoiceState;
use crate::lesson::steps::labelling::{LabelMethod, Labelling};
use crate::lesson::steps::sorting::Sorting;
use crate::lesson::{Attempt, Lesson, SharedState, course, glossary};
use crate::math::Outcome;
use crate::text::{Lang, Msg, msg};

/// No step of the course needs more presses than this.
const MOST_ACTS: usize = 400;

impl Driver {
    /// The attempt on screen, in practice or else in the lesson.
    pub fn attempt(&self) -> &Attempt {
        let screens = &self.app().screens;
        match screens.current {
            ScreenId::Practice => screens.practice.as_ref().unwrap().drill.attempt().unwrap(),
            _ => &screens.lesson.as_ref().unwrap().chance.attempt,
        }
    }

    /// Opens one of the course's lessons from the home page.
    pub fn open_lesson(&mut self, id: &str) {
        let index = course().iter().position(|lesson| lesson.id == id).unwrap();
        let title = course()[index].title.plain(self.app().cx.lang);
        self.press_named(&format!("{}. {title}", index + 1));
    }

    /// Opens a lesson from the home page, at the step with this index.
    pub fn open_at_step(&mut self, lesson: &Arc<Lesson>, index: usize) {
        self.command(Command::Go(ScreenId::Home));
        let lesson_id = lesson.id.clone();
        let step_id = lesson.steps[index].id.clone();
        let progress = &mut self.app_mut().cx.progress;
        progress.change(move |progress| progress.visit(&lesson_id).at = step_id.clone());
        self.command(Command::Study {
            lesson: lesson.clone(),
            path: None,
        });
    }

    /// Does the next thing that the step needs.
    pub fn act(&mut self) {
        let attempt = self.attempt();
        let shared = &attempt.shared;
        let lang = self.app().cx.lang;
        let control = match &attempt.state {
            KindState::Play(_) if attempt.awaits_starter() => right_starter(shared),
            KindState::Move(_) | KindState::Play(_) => {
                let view = shared.step.view;
                return self.play_well(view);
            }
            KindState::Number(step) => {
                let answer = step.right_answer(shared).unwrap();
                return self.enter(&msg!("your-answer"), &answer);
            }
            KindState::Predict(_) => right_prediction(shared),
            KindState::Choice(choice) => right_option(choice, lang),
            KindState::Sort(state) => right_bin(state.sorting().unwrap(), lang),
            KindState::Label(state) => right_cell_or_brush(state.labelling().unwrap()),
            KindState::Guess(_) => return self.build_true_claim(),
            KindState::Point(state) => state.unfound().unwrap().name.clone().capital(),
            KindState::Defend(_) => return self.defend_well(),
            KindState::Proof(state) => proving::last_card_that_follows(state, lang),
            KindState::Read(_)
            | KindState::Plot(_)
            | KindState::Table(_)
            | KindState::Graph(_)
            | KindState::Code(_) => {
                panic!("nothing to do in {}", shared.step.id)
            }
        };
        self.press(&control);
    }

    /// Gives a wrong answer to the step on screen. Returns false if it has none.
    pub fn answer_wrongly(&mut self) -> bool {
        let is_threatened =
            matches!(&self.attempt().state, KindState::Defend(state) if state.onward().is_some());
        if self.attempt().awaits_starter() || is_threatened {
            self.act();
        }
        let attempt = self.attempt();
        let shared = &attempt.shared;
        let lang = self.app().cx.lang;
        let control = match &attempt.state {
            KindState::Move(_) | KindState::Play(_) => {
                let view = shared.step.view;
                return attempt.may_move() && self.play_badly(view);
            }
            KindState::Number(_) => {
                self.enter(&msg!("your-answer"), "987");
                return true;
            }
            KindState::Predict(_) if shared.outcome() == Some(Outcome::N) => {
                Some(msg!("predict-p"))
            }
            KindState::Predict(_) => Some(msg!("predict-n")),
            KindState::Choice(choice) => wrong_option(choice, lang),
            KindState::Sort(state) => wrong_bin(state.sorting().unwrap(), lang),
            KindState::Label(state) => wrong_cell(state.labelling().unwrap()),
            KindState::Guess(_) => {
                self.test_formula("1 = 1");
                return true;
            }
            KindState::Point(state) => proving::wrong_target(state),
            KindState::Defend(_) => return self.play_badly(shared.step.view),
            KindState::Proof(state) => proving::false_card(state, lang),
            KindState::Read(_)
            | KindState::Plot(_)
            | KindState::Table(_)
            | KindState::Graph(_)
            | KindState::Code(_) => None,
        };
        if let Some(control) = &control {
            self.press(control);
        }
        control.is_some()
    }

    /// Solves the step on screen without a miss.
    pub fn solve_step(&mut self) {
        for _ in 0..MOST_ACTS {
            let shared = &self.attempt().shared;
            if shared.solved {
                assert!(!shared.missed, "{}", shared.step.id);
                return;
            }
            self.act();
        }
        panic!("{} does not end", self.attempt().step().id);
    }

    fn finish_lesson(&mut self, lesson: &Lesson) {
        self.open_lesson(&lesson.id);
        for (index, step) in lesson.steps.iter().enumerate() {
            assert_eq!(self.attempt().step().id, step.id);
            self.check_controls();
            self.solve_step();
            if index + 1 == lesson.steps.len() {
                self.press(&msg!("finish"));
            } else {
                self.press(&msg!("next"));
            }
        }
        assert!(self.shows(&msg!("lesson-finished")), "{}", lesson.id);
        self.press(&msg!("back-to-course"));
        let standing = self.app().cx.progress.get().of_lesson(lesson);
        assert!(standing.is_finished(), "{}: {standing:?}", lesson.id);
        assert_eq!(standing.stars, standing.challenges, "{}", lesson.id);
    }

    fn finish_course(&mut self) {
        for lesson in course() {
            self.finish_lesson(lesson);
        }
        let total = course().iter().filter(|lesson| !lesson.optional).count();
        assert!(self.shows(&msg!("home-progress", finished = total, total)));
    }
}

// Each of these names the control to press next.

fn right_starter(shared: &SharedState) -> Msg {
    let side = shared.step.kind.as_dyn().side();
    if shared.outcome().unwrap().wins_moving_first(side) {
        msg!("i-start")
    } else {
        msg!("opponent-starts")
    }
}

fn right_prediction(shared: &SharedState) -> Msg {
    match shared.outcome().unwrap() {
        Outcome::N => msg!("predict-n"),
        Outcome::P => msg!("predict-p"),
        Outcome::D => msg!("predict-d"),
        other => other.verdict(),
    }
}

fn right_option(choice: &ChoiceState, lang: Lang) -> Msg {
    let option = choice.options.iter().rfind(|option| option.right).unwrap();
    Msg::Raw(option.text.plain(lang))
}

fn right_bin(sorting: &Sorting, lang: Lang) -> Msg {
    let card = &sorting.cards[sorting.current().unwrap()];
    let bin = &sorting.bins[*card.right_bins.last().unwrap()];
    msg!("sort-into", kind = bin.name.plain(lang))
}

/// A blank cell that the brush suits, or else the brush for the first blank cell.
fn right_cell_or_brush(labelling: &Labelling) -> Msg {
    let table = &labelling.table;
    let blanks: Vec<_> = (0..table.cells.len())
        .filter(|&index| !labelling.filled[index])
        .map(|index| &table.cells[index])
        .collect();
    if let Some(cell) = blanks.iter().find(|cell| cell.label == labelling.brush) {
        return msg!("cell-blank", name = table.survey.name(cell.at));
    }
    assert_ne!(labelling.method, LabelMethod::Sieve);
    msg!("brush", label = blanks[0].label.text())
}

/// The one with the longest text.
fn wrong_option(choice: &ChoiceState, lang: Lang) -> Option<Msg> {
    let wrong = choice.options.iter().filter(|option| !option.right);
    let texts = wrong.map(|option| option.text.plain(lang));
    texts.max_by_key(String::len).map(Msg::Raw)
}

fn wrong_bin(sorting: &Sorting, lang: Lang) -> Option<Msg> {
    let card = &sorting.cards[sorting.current()?];
    let index = (0..sorting.bins.len()).find(|index| !card.right_bins.contains(index))?;
    Some(msg!(
        "sort-into",
        kind = sorting.bins[index].name.plain(lang)
    ))
}

/// A blank cell that the brush does not suit.
fn wrong_cell(labelling: &Labelling) -> Option<Msg> {
    let table = &labelling.table;
    let mut cells = table.cells.iter().zip(&labelling.filled);
    let (cell, _) = cells.find(|(cell, filled)| !**filled && cell.label != labelling.brush)?;
    Some(msg!("cell-blank", name = table.survey.name(cell.at)))
}

#[test]
fn the_course_can_be_finished_by_clicks_in_english() {
    Driver::new(Lang::En, Opening::Course).finish_course();
}

#[test]
fn the_course_can_be_finished_by_clicks_in_chinese() {
    Driver::new(Lang::Zh, Opening::Course).finish_course();
}

#[test]
fn the_course_can_be_finished_by_keyboard_alone() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.keyboard = true;
    driver.finish_course();
}

#[test]
fn no_step_is_a_dead_end_and_the_place_is_kept() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.open_lesson("nim");
    let stored = fs::read_to_string(driver.home.path().join("progress.ron")).unwrap();
    assert!(stored.contains("\"nim\""));
    for _ in 0..6 {
        if driver.attempt().shared.solved {
            driver.press(&msg!("next"));
        } else {
            driver.press(&msg!("skip"));
        }
    }
    driver.key(Key::PageUp);

    let mut again = Driver::at(driver.home.clone(), Some(Lang::En), Opening::Course);
    again.press(&msg!("continue", title = "Nim"));
    assert_eq!(again.app().screens.lesson.as_ref().unwrap().index, 5);
    let steps = &course()[5].steps;
    let last = steps.last().unwrap();
    let title = last.title.as_ref().unwrap().plain(Lang::En);
    again.press(&msg!("go-to-step", n = steps.len(), title));
    assert_eq!(again.attempt().step().id, last.id);
}

#[test]
fn a_mistake_is_refuted_and_the_hints_climb_to_the_move() {
    const LESSON: &str = r#"Lesson(format: 1, id: "a", title: "A", steps: [
        Move(id: "m", text: "Use [XOR](#xor).", position: "nim 3 4 5",
            hints: ["Think in columns."], challenge: true),
    ])"#;
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let path = driver.home.path().join("a.ron");
    fs::write(&path, LESSON).unwrap();
    driver.drop_file(&path);

    driver.press_named("Heap 3: take 3");
    assert!(driver.shows(&msg!("gave-away")));
    let refutation = "take 3 in heap 2, leaving (3, 1, 2)";
    assert!(driver.texts().contains(refutation));
    driver.press(&msg!("try-again"));
    for hint in [
        "Think in columns.",
        "in binary",
        "Look at heap 1.",
        "take 2 in heap 1",
    ] {
        assert!(!driver.texts().contains(hint));
        driver.press(&msg!("hint"));
        assert!(driver.texts().contains(hint), "{hint}");
    }
    driver.press_named("Heap 1: take 2");
    let progress = driver.app().cx.progress.get();
    assert!(progress.is_done("a", "m"));
    assert!(!progress.has_star("a", "m"));

    driver.press(&msg!("define", words = "XOR"));
    let term = glossary().iter().find(|term| term.id == "xor").unwrap();
    assert!(driver.texts().contains(&term.text.plain(Lang::En)));
}

#[test]
fn practice_grows_harder_in_every_game() {
    let mut driver = Driver::new(Lang::Zh, Opening::Course);
    driver.press(&msg!("practice"));
    for game in REGISTRY {
        driver.choose(&msg!("choose-game"), &game.title());
        for _ in 0..4 {
            driver.solve_step();
            driver.press(&msg!("next"));
        }
        let record = &driver.app().cx.progress.get().practice[game.id];
        assert_eq!(record.level, 1, "{}", game.id);
        assert_eq!(record.right, 4, "{}", game.id);
    }
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press_named("中文");
    assert!(driver.texts().contains("沙盒"));
    driver.press(&msg!("settings"));
    driver.press(&msg!("theme-dark"));
    driver.press(&msg!("motion-reduced"));
    driver.press_named("115%");

    let again = Driver::at(driver.home.clone(), None, Opening::Course);
    assert_eq!(again.app().cx.lang, Lang::Zh);
    assert_eq!(again.harness.ctx.theme(), Theme::Dark);
    assert_eq!(again.harness.ctx.zoom_factor(), 1.15);
    assert!(again.app().cx.settings.get().reduced_motion);
}
