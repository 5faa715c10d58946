//! What the app holds behind the screen. Only `game` knows where each screen keeps its game.

use super::Driver;
use crate::app::command::ScreenId;
use crate::app::shell::App;
use crate::lesson::draft::Draft;
use crate::play::{Match, Ply};
use crate::store::KeptTables;

impl Driver {
    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut()
    }

    /// The game of the slide, step or exercise in front, if it has one. On any other screen it is
    /// the one on the sandbox's board.
    pub fn game(&self) -> Option<&Match> {
        let screens = &self.app().screens;
        if let Some(presenter) = &screens.presenter {
            return presenter.slide().attempt.game();
        }
        match screens.current {
            ScreenId::Lesson => screens.lesson.as_ref()?.chance.attempt.game(),
            ScreenId::Homework => screens
                .homework
                .as_ref()?
                .sitting
                .as_ref()?
                .attempt()
                .game(),
            ScreenId::Practice => screens.practice.as_ref()?.drill.attempt()?.game(),
            _ => Some(screens.sandbox.shown_game()),
        }
    }

    /// Where that game stands now.
    pub fn ply(&self) -> &Ply {
        self.game().unwrap().now()
    }

    /// The position on the board, in the notation.
    pub fn position(&self) -> String {
        self.ply().position.to_string()
    }

    /// The lesson in the editor, which must have one.
    pub fn draft(&self) -> &Draft {
        self.app().screens.teach.draft().unwrap()
    }

    /// What the Tables screen, which must have been opened, would keep for the next start.
    pub fn kept_tables(&self) -> KeptTables {
        self.app().screens.tables.as_ref().unwrap().kept()
    }
}
