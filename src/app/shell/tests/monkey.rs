//! Seeded random clicks, keys and resizes. `LASTMOVE_ROUNDS` sets how many, and `LASTMOVE_SEED`
//! which.

use std::path::Path;
use std::rc::Rc;

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, Role, TouchPhase, Vec2, pos2,
    vec2,
};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;

use super::driver::{Driver, WINDOW_SIZE, button_down, button_up, empty_home};
use crate::app::command::{Command, ScreenId};
use crate::app::dialogs::file_chooser::{SystemDialogAnswer, SystemDialogRequest};
use crate::app::launch::Opening;
use crate::app::sizes::BAR_HEIGHT;
use crate::fuzz::{mutated, positions, setting};
use crate::lesson::course;
use crate::lesson::draft::Draft;
use crate::text::{Lang, msg};

const DEFAULT_ROUNDS: u64 = 1500;
const ROUNDS_BETWEEN_CHECKS: u64 = 250;
const ROUNDS_BETWEEN_REPORTS: u64 = 10_000;

/// The keys to press. One that stands twice is twice as likely.
const KEYS: [Key; 20] = {
    use Key::*;
    [
        Tab, Tab, Enter, Space, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageDown,
        PageDown, PageUp, Backspace, F5, Home, End, A, Z, Y, S,
    ]
};
/// Where to go on from after a check. One that stands twice is twice as likely.
const SCREENS: [ScreenId; 6] = [
    ScreenId::Home,
    ScreenId::Home,
    ScreenId::Sandbox,
    ScreenId::Sandbox,
    ScreenId::Tables,
    ScreenId::Practice,
];
/// What the fields other than a position's may take.
const SHORT_TEXTS: [&str; 7] = ["1", "7", "40", "n % 4", "1/2", "wythoff", "kayles"];
/// Each short text is this many times as likely as each position.
const SHORT_TEXT_WEIGHT: usize = 8;
/// What the system's dialog chooses among, in the store's folder.
const FILE_NAMES: [&str; 4] = ["a.ron", "b.ron", "c.svg", "d.pdf"];

/// The wheel turns by an amount from this one, which is downwards, up to `SCROLL_RANGE` more.
const LOWEST_SCROLL: f32 = -400.0;
const SCROLL_RANGE: f32 = 600.0;
/// The window takes a size in pixels from this one up to `SIZE_RANGE` more.
const SMALLEST_SIZE: Vec2 = vec2(800.0, 500.0);
const SIZE_RANGE: Vec2 = vec2(1200.0, 700.0);

/// A user who acts at random, and does not wait for the window to come to rest.
struct Monkey {
    driver: Driver,
    random: Rng,
    /// What it types, as it is or mutated.
    texts: Vec<String>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let home = empty_home();
        let folder = home.path().to_owned();
        let choose_file = move |request: SystemDialogRequest| {
            let name = fastrand::choice(FILE_NAMES).unwrap();
            (request.reply)(SystemDialogAnswer::Chosen(folder.join(name)));
        };
        let driver = Driver::on_system(home, Some(Lang::En), Opening::Course, Rc::new(choose_file));
        let mut texts = positions();
        for _ in 0..SHORT_TEXT_WEIGHT {
            texts.extend(SHORT_TEXTS.map(str::to_owned));
        }
        Self {
            driver,
            random: Rng::with_seed(seed),
            texts,
        }
    }

    /// Does one thing, and lets the window take it in.
    fn act(&mut self) {
        let place = self.random_place();
        let modifiers = self.random_modifiers();
        // The ranges are percentages.
        match self.random.u8(..100) {
            0..55 => self.click(place),
            55..60 => self.drag_from(place),
            60..85 => self.press_key(modifiers),
            85..93 => self.replace_text(),
            93..98 => self.scroll(),
            _ => self.resize(),
        }
        self.driver.harness.step();
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.random.u8(..count) == 0
    }

    /// Mostly the centre of a control, and otherwise anywhere in the window.
    fn random_place(&mut self) -> Pos2 {
        let window = self.driver.harness.ctx.content_rect();
        // The bar at the top would otherwise take the monkey away before it had got anywhere.
        let top = if self.one_in(12) { 0.0 } else { BAR_HEIGHT };
        let centres: Vec<Pos2> = self
            .driver
            .all_controls()
            .iter()
            .map(|control| control.rect().center())
            .filter(|centre| centre.y > top && window.contains(*centre))
            .collect();
        let anywhere = pos2(
            window.width() * self.random.f32(),
            window.height() * self.random.f32(),
        );
        let Some(centre) = self.random.choice(centres) else {
            return anywhere;
        };
        if self.one_in(4) { anywhere } else { centre }
    }

    fn random_modifiers(&mut self) -> Modifiers {
        match self.random.usize(..6) {
            0 => Modifiers::COMMAND,
            1 => Modifiers::SHIFT,
            _ => Modifiers::NONE,
        }
    }

    fn click(&self, place: Pos2) {
        let harness = &self.driver.harness;
        harness.event(Event::PointerMoved(place));
        harness.event(button_down(place));
        harness.event(button_up(place));
    }

    fn drag_from(&mut self, from: Pos2) {
        let to = self.random_place();
        let harness = &self.driver.harness;
        harness.event(Event::PointerMoved(from));
        harness.event(button_down(from));
        harness.event(Event::PointerMoved(to));
        harness.event(button_up(to));
    }

    fn press_key(&mut self, modifiers: Modifiers) {
        let key = self.random.choice(KEYS).unwrap();
        self.driver.harness.key_press_modifiers(modifiers, key);
    }

    /// Selects all, and types or pastes over it.
    fn replace_text(&mut self) {
        let text = self.random_text();
        let event = if self.one_in(4) {
            Event::Paste(text.replace(' ', "\n"))
        } else {
            Event::Text(text)
        };
        let harness = &self.driver.harness;
        harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        harness.event(event);
    }

    /// Printable ASCII, with one Chinese character in place of any other.
    fn random_text(&mut self) -> String {
        let sound = self.random.choice(&self.texts).unwrap();
        let text = if self.random.bool() {
            sound.clone()
        } else {
            mutated(sound, &self.texts, &mut self.random)
        };
        text.replace(|character: char| !(' '..='~').contains(&character), "尼")
    }

    fn scroll(&mut self) {
        let amount = LOWEST_SCROLL + SCROLL_RANGE * self.random.f32();
        self.driver.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, amount),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        });
    }

    fn resize(&mut self) {
        let width = SMALLEST_SIZE.x + SIZE_RANGE.x * self.random.f32();
        let height = SMALLEST_SIZE.y + SIZE_RANGE.y * self.random.f32();
        set_size_in_pixels(&mut self.driver, vec2(width, height));
    }

    fn go_to_random_screen(&mut self) {
        let screen = self.random.choice(SCREENS).unwrap();
        self.driver.app_mut().screens.current = screen;
    }
}

fn set_size_in_pixels(driver: &mut Driver, pixels: Vec2) {
    let points = pixels / driver.harness.ctx.zoom_factor();
    driver.harness.set_size(points);
}

/// Escape closes whatever is open, and then the bar answers.
fn check_not_stuck(driver: &mut Driver) {
    const MOST_OPEN_AT_ONCE: usize = 8;
    for _ in 0..MOST_OPEN_AT_ONCE {
        driver.harness.key_press(Key::Escape);
        driver.harness.run_steps(2);
    }
    for (name, screen) in [
        (msg!("practice"), ScreenId::Practice),
        (msg!("sandbox"), ScreenId::Sandbox),
    ] {
        click_tab(driver, &driver.say(&name));
        driver.harness.run_steps(3);
        let current = driver.app().screens.current;
        assert_eq!(current, screen, "stuck at:\n{}", driver.texts());
    }
}

fn click_tab(driver: &Driver, name: &str) {
    let is_named = |node: &Node| node.accesskit_node().label().as_deref() == Some(name);
    let Some(tab) = driver.harness.query_all_by_role(Role::Tab).find(is_named) else {
        panic!("stuck at:\n{}", driver.texts());
    };
    tab.click();
}

#[test]
fn a_monkey_neither_crashes_the_window_nor_gets_it_stuck() {
    let mut monkey = Monkey::new(setting("LASTMOVE_SEED", 1));
    for round in 1..=setting("LASTMOVE_ROUNDS", DEFAULT_ROUNDS) {
        monkey.act();
        monkey.driver.check_no_job_crashed();
        if round.is_multiple_of(ROUNDS_BETWEEN_REPORTS) {
            println!("{round} events");
        }
        if round.is_multiple_of(ROUNDS_BETWEEN_CHECKS) {
            check_not_stuck(&mut monkey.driver);
            monkey.go_to_random_screen();
        }
    }
}

#[test]
fn a_monkey_at_the_teachers_screens_leaves_a_lesson_that_can_be_opened() {
    const ROUNDS_AT_A_SCREEN: u64 = 100;
    let mut monkey = Monkey::new(setting("LASTMOVE_SEED", 1));
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for _ in 0..setting("LASTMOVE_ROUNDS", DEFAULT_ROUNDS) / ROUNDS_AT_A_SCREEN {
        let lesson = monkey.random.choice(course()).unwrap().clone();
        let command = match monkey.random.u8(..8) {
            0 => Command::Open(fixtures.join("homework-1.ron")),
            1 => Command::Open(fixtures.join("results-1.ron")),
            2 => Command::PresentLesson(lesson),
            _ => Command::CopyLesson(lesson),
        };
        monkey.driver.app_mut().cx.emit(command);
        for _ in 0..ROUNDS_AT_A_SCREEN {
            monkey.act();
            monkey.driver.check_no_job_crashed();
        }
        if let Some(draft) = monkey.driver.app().screens.teach.draft() {
            let text = draft.tree().to_string();
            assert!(Draft::open(&text, None).is_ok(), "{text}");
        }
        check_not_stuck(&mut monkey.driver);
    }
}

#[test]
fn a_window_that_shrinks_at_once_is_laid_out_again() {
    const HUGE: Vec2 = vec2(3000.0, 2000.0);
    const TINY: Vec2 = vec2(40.0, 30.0);
    let mut driver = Driver::new(Lang::En, Opening::Course);
    for name in [
        msg!("tables"),
        msg!("sandbox"),
        msg!("practice"),
        msg!("teach"),
        msg!("draft-new"),
        msg!("settings"),
    ] {
        driver.press(&name);
        for pixels in [HUGE, SMALLEST_SIZE, TINY, WINDOW_SIZE] {
            set_size_in_pixels(&mut driver, pixels);
            driver.settle();
        }
        driver.check_controls();
    }
}
