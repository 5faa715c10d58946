//! A window without a display, and a pair of hands.

use std::path::Path;
use std::rc::Rc;

use egui::{Key, Modifiers, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use crate::app::command::ScreenId;
use crate::app::dialogs::file_chooser::{Answer, SystemDialog};
use crate::app::launch::{Launch, Opening};
use crate::app::shell::App;
use crate::figure::Spot;
use crate::games::tests::{is_same_move, selection_for};
use crate::play::Match;
use crate::rules::{Move, Pick, View};
use crate::scene::Scene;
use crate::text::{Lang, Msg, msg};

pub struct Driver {
    pub harness: Harness<'static, App>,
    /// Whether the pointer is out of use.
    pub keyboard: bool,
    pub home: Rc<tempfile::TempDir>,
}

impl Driver {
    pub fn new(lang: Lang, opening: Opening) -> Self {
        Self::at(tempfile::tempdir().unwrap().into(), Some(lang), opening)
    }

    pub fn at(home: Rc<tempfile::TempDir>, lang: Option<Lang>, opening: Opening) -> Self {
        Self::on_system(
            home,
            lang,
            opening,
            Rc::new(|request| (request.reply)(Answer::Unavailable)),
        )
    }

    /// `system_dialog` stands for the desktop.
    pub fn on_system(
        home: Rc<tempfile::TempDir>,
        lang: Option<Lang>,
        opening: Opening,
        system_dialog: SystemDialog,
    ) -> Self {
        fastrand::seed(7);
        let launch = Launch {
            opening,
            lang,
            home: home.path().into(),
            system_dialog,
        };
        let builder = Harness::builder()
            .with_size(vec2(1024.0, 640.0))
            .with_step_dt(0.45)
            .with_max_steps(100_000);
        let mut driver = Self {
            harness: builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch)),
            keyboard: false,
            home,
        };
        driver.settle();
        driver
    }

    /// Ends the window without a word to it, as a shutdown does, and starts another.
    pub fn restarted(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::at(home, Some(Lang::En), Opening::Course)
    }

    /// A second window on the same store.
    pub fn another(&self) -> Self {
        Self::at(self.home.clone(), Some(Lang::En), Opening::Course)
    }

    pub fn shortcut(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Types into whatever has the keyboard, and presses Enter.
    pub fn type_line(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.key(Key::Enter);
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(egui::Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Presses the first control whose name starts so.
    pub fn press_starting(&mut self, start: &str) {
        self.wait_for(|driver| driver.texts().lines().any(|name| name.starts_with(start)));
        let texts = self.texts();
        self.press_named(texts.lines().find(|name| name.starts_with(start)).unwrap());
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn say(&self, text: &Msg) -> String {
        self.app().cx.say(text)
    }

    pub fn game(&self) -> Option<&Match> {
        let app = self.app();
        match app.screens.current {
            _ if let Some(presenter) = &app.screens.presenter => {
                presenter.slide().attempt.game.as_ref()
            }
            ScreenId::Lesson => app.screens.lesson.as_ref()?.attempt.game.as_ref(),
            ScreenId::Practice => app
                .screens
                .practice
                .as_ref()?
                .drill
                .current
                .as_ref()?
                .1
                .game
                .as_ref(),
            _ => Some(&app.screens.sandbox.game),
        }
    }

    /// Runs until nothing moves. The clock stands still during a search, so a slow machine changes nothing.
    pub fn settle(&mut self) {
        for _ in 0..100_000 {
            while self.game().is_some_and(|game| game.is_thinking()) {
                std::thread::yield_now();
            }
            self.harness.step();
            assert!(
                !self.app().notices.has("job-crashed"),
                "a job panicked:\n{}",
                self.texts()
            );
            if self.harness.output().viewport_output[&egui::ViewportId::ROOT]
                .repaint_delay
                .as_millis()
                > 200
            {
                return;
            }
        }
        panic!("the window never comes to rest");
    }

    pub fn wait_for(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..6000 {
            self.settle();
            if done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("it never happened:\n{}", self.texts());
    }

    /// Everything that a screen reader would find.
    pub fn texts(&self) -> String {
        let text = |node: Node| node.accesskit_node().label().or_else(|| node.value());
        self.harness
            .root()
            .children_recursive()
            .filter_map(text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn shows(&self, text: &Msg) -> bool {
        self.texts().contains(&self.say(text))
    }

    fn control(&self, name: &str) -> Node<'_> {
        let named = |node: &Node| {
            node.accesskit_node().role() != Role::Label
                && node.accesskit_node().label().as_deref() == Some(name)
        };
        self.harness
            .root()
            .children_recursive()
            .filter(named)
            .last()
            .unwrap_or_else(|| panic!("no control “{name}” among:\n{}", self.texts()))
    }

    fn focus(&self) -> Option<Rect> {
        self.harness
            .query_all_by(|node| node.is_focused() && node.label().is_some())
            .next()
            .map(|node| node.rect())
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Tab to the control, or to its board and then by the arrows.
    fn reach(&mut self, name: &str) {
        let mut visited = Vec::new();
        for _ in 0..400 {
            let target = self.control(name);
            if target.is_focused() {
                return;
            }
            let board = self
                .harness
                .query_all_by_role(Role::Canvas)
                .map(|board| board.rect())
                .find(|board| board.contains(target.rect().center()));
            let key = match self
                .focus()
                .filter(|focus| board.is_some_and(|board| board.contains(focus.center())))
            {
                Some(focus) => {
                    let gap = target.rect().center() - focus.center();
                    let across = (
                        if gap.x < 0.0 {
                            Key::ArrowLeft
                        } else {
                            Key::ArrowRight
                        },
                        gap.x.abs(),
                    );
                    let down = (
                        if gap.y < 0.0 {
                            Key::ArrowUp
                        } else {
                            Key::ArrowDown
                        },
                        gap.y.abs(),
                    );
                    let mut keys = if across.1 > down.1 {
                        vec![across.0, down.0]
                    } else {
                        vec![down.0, across.0]
                    };
                    keys.extend([
                        Key::ArrowLeft,
                        Key::ArrowDown,
                        Key::ArrowRight,
                        Key::ArrowUp,
                    ]);
                    let key = keys
                        .into_iter()
                        .find(|&key| !visited.contains(&(focus, key)))
                        .unwrap_or_else(|| panic!("no arrow leads to “{name}”"));
                    visited.push((focus, key));
                    key
                }
                None => Key::Tab,
            };
            // The work comes after the navigation, so going backwards is the short way.
            self.harness.key_press_modifiers(
                if key == Key::Tab && self.app().screens.current == ScreenId::Lesson {
                    Modifiers::SHIFT
                } else {
                    Modifiers::NONE
                },
                key,
            );
            self.harness.run_steps(2);
        }
        panic!("the keyboard cannot reach “{name}”");
    }

    pub fn press_named(&mut self, name: &str) {
        if self.keyboard {
            self.reach(name);
            return self.key(Key::Enter);
        }
        self.control(name).scroll_to_me();
        self.settle();
        self.control(name).click();
        self.settle();
    }

    pub fn press(&mut self, name: &Msg) {
        self.press_named(&self.say(name));
    }

    pub fn hover(&mut self, name: &Msg) {
        self.control(&self.say(name)).hover();
        self.settle();
    }

    pub fn choose(&mut self, menu: &Msg, item: &Msg) {
        self.press(menu);
        self.press(item);
    }

    /// Replaces the text of a field, and presses Enter.
    pub fn enter(&mut self, field: &Msg, text: &str) {
        if self.keyboard {
            self.reach(&self.say(field))
        } else {
            self.press(field)
        }
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.key(Key::Enter);
    }

    /// Makes the move on the board, by its place or by a typed amount.
    pub fn play(&mut self, chosen: &Move, view: Option<View>) {
        let game = self.game().unwrap();
        let (now, cursor) = (game.now(), game.cursor());
        let figure = Scene {
            view,
            ..game.scene(Default::default())
        }
        .draw(vec2(4.0, 3.0));
        if let Some(spots) = selection_for(&now.position, chosen) {
            for name in spots.iter().map(|spot| {
                figure
                    .area(spot.of(chosen.part))
                    .unwrap()
                    .name
                    .clone()
                    .unwrap()
            }) {
                self.press(&name.capital());
            }
            self.press(&msg!("confirm-move"));
            return assert!(
                self.game().unwrap().cursor() > cursor,
                "{chosen:?} was not played"
            );
        }
        let numbers = now.position.parts[chosen.part]
            .numbers()
            .into_iter()
            .zip(chosen.to.iter().flat_map(|part| part.numbers()));
        let amount = numbers
            .map(|(before, after)| before.clone().max(after.clone()) - after)
            .max()
            .unwrap_or_default();
        let pick = |spot| {
            if let Spot::Amount(slot) = spot {
                Pick::Amount(slot, amount.clone())
            } else {
                Pick::Spot(spot)
            }
        };
        let makes_it = |area: &&crate::figure::Area| {
            area.name.is_some()
                && now
                    .position
                    .choose(area.mark.part, &pick(area.mark.spot), now.player)
                    .is_ok_and(|play| is_same_move(&play, chosen))
        };
        let area = figure.areas.iter().find(makes_it).unwrap().clone();
        self.press(&area.name.unwrap().capital());
        if matches!(area.mark.spot, Spot::Amount(_)) {
            self.enter(&msg!("amount"), &amount.to_string());
        }
        assert!(
            self.game().unwrap().cursor() > cursor,
            "{chosen:?} was not played"
        );
    }

    /// Plays the engine's first winning move, or any move if there is none.
    pub fn play_well(&mut self, view: Option<View>) {
        let now = self.game().unwrap().now();
        let any = || {
            now.position
                .first_moves(now.player, 1, &crate::work::Budget::brief())
                .unwrap()
                .remove(0)
        };
        let chosen = now
            .analysis()
            .unwrap()
            .moves_for(now.player)
            .next()
            .cloned()
            .unwrap_or_else(any);
        self.play(&chosen, view);
    }

    pub fn drop_file(&mut self, path: &Path) {
        #[derive(Debug)]
        struct Dropped(std::path::PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.harness
            .input_mut()
            .dropped_files
            .push(std::sync::Arc::new(Dropped(path.into())));
        self.settle();
    }

    /// Every control has a name, and lies within the width of the window.
    pub fn check_controls(&self) {
        for node in self.harness.query_all_by(|node| {
            matches!(
                node.role(),
                Role::Button | Role::Link | Role::Tab | Role::TextInput
            )
        }) {
            let name = node.accesskit_node().label().unwrap_or_default();
            assert!(
                !name.trim().is_empty()
                    && node.rect().left() >= 0.0
                    && node.rect().right() <= 1024.5,
                "“{name}” at {:?}",
                node.rect()
            );
        }
    }
}
