//! The app in a window without a display, and the means to use it as a person does.
//!
//! | file | job |
//! |---|---|
//! | here | opening the window, and running its frames |
//! | `reading` | what a screen reader finds in it |
//! | `state` | what the app holds behind the screen |
//! | `input` | clicks, keys, text and dropped files |
//! | `navigation` | taking the keyboard's focus to a control |
//! | `moves` | making a move on a board |

mod input;
mod moves;
mod navigation;
mod reading;
mod state;

use std::rc::Rc;
use std::thread;
use std::time::Duration;

use egui::{Vec2, ViewportId, vec2};
use egui_kittest::{Harness, HarnessBuilder};
use tempfile::TempDir;

pub use input::{button_down, button_up};

use crate::app::command::Command;
use crate::app::dialogs::file_chooser::{SystemDialog, SystemDialogAnswer};
use crate::app::launch::{Launch, Opening};
use crate::app::shell::App;
use crate::text::Lang;

/// The size that the window opens at.
pub const WINDOW_SIZE: Vec2 = vec2(1024.0, 640.0);
/// Fixes the app's own random choices, such as the positions of exercises.
const SEED: u64 = 7;
/// Frames are far apart on the app's clock, so that animations and pauses take few of them.
const SECONDS_PER_FRAME: f32 = 0.45;
/// A window that still moves after so many frames is taken to move for ever.
const MOST_FRAMES: u64 = 100_000;
/// The window is at rest if it wants no frame within so many milliseconds.
const REST_MILLISECONDS: u128 = 200;
/// `wait_for` gives up after this many looks, which take at least a minute.
const MOST_LOOKS: u32 = 6000;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// One window. A method that gives it input returns once it is at rest again, and panics if what
/// it needs is not on screen.
pub struct Driver {
    pub harness: Harness<'static, App>,
    /// Whether the pointer is out of use.
    pub keyboard: bool,
    /// The user's store, which is deleted when the last window on it has gone.
    pub home: Rc<TempDir>,
}

/// The store of a user who has never run the program.
pub fn empty_home() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir().unwrap())
}

/// A desktop that has no file dialog.
fn no_dialog() -> SystemDialog {
    Rc::new(|request| (request.reply)(SystemDialogAnswer::Unavailable))
}

impl Driver {
    /// A window on an empty store.
    pub fn new(lang: Lang, opening: Opening) -> Self {
        Self::at(empty_home(), Some(lang), opening)
    }

    /// A window on the store `home`, in the stored language if `lang` is `None`. The system has no
    /// file dialog, so the app uses its own browser.
    pub fn at(home: Rc<TempDir>, lang: Option<Lang>, opening: Opening) -> Self {
        Self::on_system(home, lang, opening, no_dialog())
    }

    /// A window at the home page of an empty store, made by a harness of the caller's.
    pub fn in_window(builder: HarnessBuilder<App>, lang: Lang) -> Self {
        let home = empty_home();
        let launch = Launch {
            opening: Opening::Course,
            lang: Some(lang),
            home: home.path().into(),
            system_dialog: no_dialog(),
        };
        Self::launch(builder, home, launch)
    }

    /// As `at`, with `system_dialog` standing for the desktop.
    pub fn on_system(
        home: Rc<TempDir>,
        lang: Option<Lang>,
        opening: Opening,
        system_dialog: SystemDialog,
    ) -> Self {
        let launch = Launch {
            opening,
            lang,
            home: home.path().into(),
            system_dialog,
        };
        Self::launch(Harness::builder().with_size(WINDOW_SIZE), home, launch)
    }

    fn launch(builder: HarnessBuilder<App>, home: Rc<TempDir>, launch: Launch) -> Self {
        fastrand::seed(SEED);
        let harness = builder
            .with_step_dt(SECONDS_PER_FRAME)
            .with_max_steps(MOST_FRAMES)
            .build_eframe(|creation| App::new(&creation.egui_ctx, launch));
        let mut driver = Self {
            harness,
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

    /// Runs until nothing moves. The clock stands still during a search, so a slow machine changes
    /// nothing.
    pub fn settle(&mut self) {
        for _ in 0..MOST_FRAMES {
            while self.game().is_some_and(|game| game.is_thinking()) {
                thread::yield_now();
            }
            self.harness.step();
            self.check_no_job_crashed();
            if self.is_at_rest() {
                return;
            }
        }
        let causes = self.harness.ctx.repaint_causes();
        panic!(
            "the window never comes to rest: {causes:?}\n{}",
            self.texts()
        );
    }

    /// Has the app carry out a command, as if a view had asked for it.
    pub fn command(&mut self, command: Command) {
        self.app_mut().cx.emit(command);
        self.settle();
    }

    /// Waits in real time until `done`, for work on other threads that `settle` does not wait for.
    pub fn wait_for(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..MOST_LOOKS {
            self.settle();
            if done(self) {
                return;
            }
            thread::sleep(TIME_BETWEEN_LOOKS);
        }
        panic!("it never happened:\n{}", self.texts());
    }

    /// Whether the frame last drawn asked for no other soon.
    pub fn is_at_rest(&self) -> bool {
        let viewport = &self.harness.output().viewport_output[&ViewportId::ROOT];
        viewport.repaint_delay.as_millis() > REST_MILLISECONDS
    }

    /// A job's panic stays on its own thread, so it would not fail the test by itself.
    pub fn check_no_job_crashed(&self) {
        let has_crashed = self.app().notices.has("job-crashed");
        assert!(!has_crashed, "a job panicked:\n{}", self.texts());
    }
}
