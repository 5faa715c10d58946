//! Seeded random clicks, keys and resizes. `LASTMOVE_ROUNDS` sets how many, and `LASTMOVE_SEED` which.

use std::rc::Rc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use fastrand::Rng;

use super::driver::Driver;
use crate::app::command::ScreenId;
use crate::app::dialogs::file_chooser::{Answer, Request};
use crate::app::launch::Opening;
use crate::fuzz::{mutated, positions, setting};
use crate::text::{Lang, msg};

const KEYS: [Key; 20] = {
    use Key::*;
    [
        Tab, Tab, Enter, Space, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, PageDown,
        PageDown, PageUp, Backspace, F5, Home, End, A, Z, Y, S,
    ]
};

impl Driver {
    fn somewhere(&self, random: &mut Rng) -> Pos2 {
        let window = self.harness.ctx.content_rect();
        let controls = self.harness.query_all_by(|node| {
            matches!(
                node.role(),
                Role::Button | Role::Tab | Role::TextInput | Role::Link
            )
        });
        // The bar at the top would otherwise take the monkey away before it had got anywhere.
        let least = if random.u8(..12) == 0 { 0.0 } else { 54.0 };
        let centres: Vec<_> = controls
            .map(|node| node.rect().center())
            .filter(|at| at.y > least && window.contains(*at))
            .collect();
        let anywhere = pos2(
            window.width() * random.f32(),
            window.height() * random.f32(),
        );
        random
            .choice(centres)
            .filter(|_| random.u8(..4) > 0)
            .unwrap_or(anywhere)
    }

    fn fidget(&mut self, random: &mut Rng, texts: &[String]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let (at, modifiers) = (
            self.somewhere(random),
            [Modifiers::COMMAND, Modifiers::SHIFT]
                .get(random.usize(..6))
                .copied(),
        );
        let events = match random.u8(..100) {
            0..55 => vec![Event::PointerMoved(at), button(at, true), button(at, false)],
            55..60 => {
                let to = self.somewhere(random);
                vec![
                    Event::PointerMoved(at),
                    button(at, true),
                    Event::PointerMoved(to),
                    button(to, false),
                ]
            }
            60..85 => {
                return self.harness.key_press_modifiers(
                    modifiers.unwrap_or_default(),
                    KEYS[random.usize(..KEYS.len())],
                );
            }
            85..93 => {
                let text = random.choice(texts).unwrap();
                self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
                let text = if random.bool() {
                    text.clone()
                } else {
                    mutated(text, texts, random)
                };
                let text = text.replace(|character: char| !(' '..='~').contains(&character), "尼");
                vec![if random.u8(..4) == 0 {
                    Event::Paste(text.replace(' ', "\n"))
                } else {
                    Event::Text(text)
                }]
            }
            93..98 => {
                let delta = vec2(0.0, 600.0 * random.f32() - 400.0);
                vec![Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Point,
                    delta,
                    phase: egui::TouchPhase::Move,
                    source: egui::MouseWheelSource::Trackpad,
                    modifiers: Modifiers::NONE,
                }]
            }
            _ => {
                let pixels = vec2(800.0 + 1200.0 * random.f32(), 500.0 + 700.0 * random.f32());
                self.harness
                    .set_size(pixels / self.harness.ctx.zoom_factor());
                Vec::new()
            }
        };
        events
            .into_iter()
            .for_each(|event| self.harness.event(event));
    }

    /// Escape closes whatever is open, and then the bar answers.
    fn check_not_stuck(&mut self) {
        for _ in 0..4 {
            self.harness.key_press(Key::Escape);
            self.harness.run_steps(2);
        }
        for (name, screen) in [
            (msg!("practice"), ScreenId::Practice),
            (msg!("sandbox"), ScreenId::Sandbox),
        ] {
            let name = self.say(&name);
            let is_it =
                |node: &egui_kittest::Node| node.accesskit_node().label().as_deref() == Some(&name);
            self.harness
                .query_all_by_role(Role::Tab)
                .find(is_it)
                .unwrap_or_else(|| panic!("stuck at:\n{}", self.texts()))
                .click();
            self.harness.run_steps(3);
            assert_eq!(
                self.app().screens.current,
                screen,
                "stuck at:\n{}",
                self.texts()
            );
        }
    }
}

#[test]
fn a_monkey_neither_crashes_the_window_nor_gets_it_stuck() {
    let mut random = Rng::with_seed(setting("LASTMOVE_SEED", 1));
    let home = Rc::new(tempfile::tempdir().unwrap());
    let folder = home.path().to_owned();
    let choose = move |request: Request| {
        let name = ["a.ron", "b.ron", "c.svg", "d.pdf"][fastrand::usize(..4)];
        (request.reply)(Answer::Chosen(folder.join(name)));
    };
    let mut driver = Driver::on_system(home, Some(Lang::En), Opening::Course, Rc::new(choose));
    let texts = [
        positions(),
        ["1", "7", "40", "n % 4", "1/2", "wythoff", "kayles"]
            .repeat(8)
            .into_iter()
            .map(str::to_owned)
            .collect(),
    ]
    .concat();
    for round in 1..=setting("LASTMOVE_ROUNDS", 1500) {
        driver.fidget(&mut random, &texts);
        driver.harness.step();
        assert!(
            !driver.app().notices.has("job-crashed"),
            "{}",
            driver.texts()
        );
        if round % 10_000 == 0 {
            println!("{round} events");
        }
        if round % 250 == 0 {
            driver.check_not_stuck();
            let screen = [
                ScreenId::Home,
                ScreenId::Home,
                ScreenId::Sandbox,
                ScreenId::Sandbox,
                ScreenId::Tables,
                ScreenId::Practice,
            ];
            driver.harness.state_mut().screens.current = screen[random.usize(..screen.len())];
        }
    }
}

#[test]
fn a_window_that_shrinks_at_once_is_laid_out_again() {
    let mut driver = Driver::new(Lang::En, Opening::Course);
    for name in [
        msg!("tables"),
        msg!("sandbox"),
        msg!("practice"),
        msg!("settings"),
    ] {
        driver.press(&name);
        for pixels in [
            vec2(3000.0, 2000.0),
            vec2(800.0, 500.0),
            vec2(40.0, 30.0),
            vec2(1024.0, 640.0),
        ] {
            driver
                .harness
                .set_size(pixels / driver.harness.ctx.zoom_factor());
            driver.settle();
        }
        driver.check_controls();
    }
}
