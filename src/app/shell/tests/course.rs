//! Following lessons, and practising.

use egui::Key;

use super::driver::Driver;
use crate::app::command::ScreenId;
use crate::app::launch::Opening;
use crate::lesson::{Attempt, Kind, LabelMethod, Task, course};
use crate::math::Outcome;
use crate::text::{Lang, Msg, msg};

impl Driver {
    pub fn attempt(&self) -> &Attempt {
        match self.app().screens.current {
            ScreenId::Practice => {
                &self
                    .app()
                    .screens
                    .practice
                    .as_ref()
                    .unwrap()
                    .drill
                    .current
                    .as_ref()
                    .unwrap()
                    .1
            }
            _ => &self.app().screens.lesson.as_ref().unwrap().attempt,
        }
    }

    pub fn open_lesson(&mut self, id: &str) {
        let index = course().iter().position(|lesson| lesson.id == id).unwrap();
        self.press_named(&format!(
            "{}. {}",
            index + 1,
            course()[index].title.plain(self.app().cx.lang)
        ));
    }

    /// Does the next thing that the step needs.
    fn act(&mut self) {
        let (attempt, lang) = (self.attempt(), self.app().cx.lang);
        let start = || {
            attempt
                .game
                .as_ref()
                .unwrap()
                .start()
                .analysis()
                .unwrap()
                .known()
                .unwrap()
        };
        match (&attempt.step.kind, &attempt.task) {
            (_, Task::ChooseFirst) => self.press(&if start().wins_moving_first(attempt.side()) {
                msg!("i-start")
            } else {
                msg!("opponent-starts")
            }),
            (Kind::Move { .. } | Kind::Play { .. }, _) => self.play_well(attempt.step.view),
            (Kind::Predict, _) => self.press(&match start() {
                Outcome::N => msg!("predict-n"),
                Outcome::P => msg!("predict-p"),
                Outcome::D => msg!("predict-d"),
                other => other.verdict(),
            }),
            (Kind::Choice(options), _) => self.press_named(
                &options
                    .iter()
                    .rfind(|option| option.right)
                    .unwrap()
                    .text
                    .plain(lang),
            ),
            (Kind::Number(_), _) => {
                self.enter(&msg!("your-answer"), &attempt.right_number().unwrap())
            }
            (_, Task::Sorting(sorting)) => {
                let kind = *sorting.cards[sorting.current().unwrap()]
                    .kinds
                    .last()
                    .unwrap();
                self.press(&msg!("sort-into", kind = sorting.kinds[kind].0.plain(lang)));
            }
            (_, Task::Labelling(labelling)) => {
                let cells = || {
                    labelling
                        .table
                        .cells
                        .iter()
                        .zip(&labelling.filled)
                        .filter(|(_, filled)| !**filled)
                        .map(|(cell, _)| cell)
                };
                match cells().find(|cell| cell.label == labelling.brush) {
                    Some(cell) => self.press(&msg!(
                        "cell-blank",
                        name = labelling.table.survey.name(cell.at)
                    )),
                    None => {
                        assert_ne!(labelling.method, LabelMethod::Sieve);
                        self.press(&msg!("brush", label = cells().next().unwrap().label.text()));
                    }
                }
            }
            (kind, _) => panic!("nothing to do in {kind:?}"),
        }
    }

    pub fn solve_step(&mut self) {
        for _ in 0..400 {
            if self.attempt().solved {
                return assert!(!self.attempt().missed, "{}", self.attempt().step.id);
            }
            self.act();
        }
        panic!("{} does not end", self.attempt().step.id);
    }

    fn finish_course(&mut self) {
        for lesson in course() {
            self.open_lesson(&lesson.id);
            for (index, step) in lesson.steps.iter().enumerate() {
                assert_eq!(self.attempt().step.id, step.id);
                self.check_controls();
                self.solve_step();
                self.press(&if index + 1 == lesson.steps.len() {
                    msg!("finish")
                } else {
                    msg!("next")
                });
            }
            let standing = self.app().cx.progress.get().standing(lesson);
            assert!(
                standing.is_finished() && standing.stars.0 == standing.stars.1,
                "{}: {standing:?}",
                lesson.id
            );
        }
        let total = course().iter().filter(|lesson| !lesson.optional).count();
        assert!(self.shows(&msg!("home-progress", finished = total, total)));
    }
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
    assert!(
        std::fs::read_to_string(driver.home.path().join("progress.ron"))
            .unwrap()
            .contains("\"nim\"")
    );
    for _ in 0..6 {
        driver.press(&if driver.attempt().solved {
            msg!("next")
        } else {
            msg!("skip")
        });
    }
    driver.key(Key::PageUp);
    let mut again = Driver::at(driver.home.clone(), Some(Lang::En), Opening::Course);
    again.press(&msg!("continue", title = "Nim"));
    assert_eq!(again.app().screens.lesson.as_ref().unwrap().index, 5);
    let last = course()[5].steps.last().unwrap();
    again.press(&msg!(
        "go-to-step",
        n = course()[5].steps.len(),
        title = last.title.as_ref().unwrap().plain(Lang::En)
    ));
    assert_eq!(again.attempt().step.id, last.id);
}

#[test]
fn a_mistake_is_refuted_and_the_hints_climb_to_the_move() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    let lesson = driver.home.path().join("a.ron");
    let step = r#"Move(id: "m", text: "Use [XOR](#xor).", position: "nim 3 4 5", hints: ["Think in columns."], challenge: true)"#;
    std::fs::write(
        &lesson,
        format!(r#"Lesson(format: 1, id: "a", title: "A", steps: [{step}])"#),
    )
    .unwrap();
    driver.drop_file(&lesson);
    driver.press_named("Heap 3: take 3");
    assert!(
        driver.shows(&msg!("gave-away"))
            && driver
                .texts()
                .contains("take 3 in heap 2, leaving (3, 1, 2)")
    );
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
    assert!(progress.is_done("a", "m") && !progress.has_star("a", "m"));
    driver.press(&msg!("define", words = "XOR"));
    assert!(
        driver.texts().contains(
            &crate::lesson::glossary()
                .iter()
                .find(|term| term.id == "xor")
                .unwrap()
                .text
                .plain(Lang::En)
        )
    );
}

#[test]
fn practice_grows_harder_in_every_game() {
    let mut driver = Driver::new(Lang::Zh, Opening::Course);
    driver.press(&msg!("practice"));
    for game in crate::games::REGISTRY {
        driver.choose(&msg!("choose-game"), &game.title());
        for _ in 0..4 {
            driver.solve_step();
            driver.press(&msg!("next"));
        }
        let record = &driver.app().cx.progress.get().practice[game.id];
        assert_eq!((record.level, record.right), (1, 4), "{}", game.id);
    }
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    driver.press_named("中文");
    assert!(driver.texts().contains("沙盒"));
    for name in [
        msg!("settings"),
        msg!("theme-dark"),
        msg!("motion-reduced"),
        Msg::Raw("115%".into()),
    ] {
        driver.press(&name);
    }
    let again = Driver::at(driver.home.clone(), None, Opening::Course);
    let context = &again.harness.ctx;
    assert_eq!(
        (again.app().cx.lang, context.theme(), context.zoom_factor()),
        (Lang::Zh, egui::Theme::Dark, 1.15)
    );
    assert!(again.app().cx.settings.get().reduced_motion);
}
