//! What a screen offers for export.

use egui::{Vec2, vec2};

use super::game_board::BoardSetup;
use crate::explain::Analysis;
use crate::export;
use crate::figure::Figure;
use crate::play::{Level, Match};
use crate::rules::View;
use crate::text::{Lang, Msg, msg};

/// The proportions of the frame that a board is arranged for.
const BOARD_PROPORTIONS: Vec2 = vec2(4.0, 3.0);

/// A board or a plot, without its analysis and with it.
pub struct Picture {
    pub name: Msg,
    plain: Figure,
    solved: Figure,
    /// What is written out with the solved figure. Only a game has one.
    analysis: Option<Analysis>,
}

impl Picture {
    /// A table or a plot, before and after it is filled in.
    pub fn of_table(plain: Figure, solved: Figure) -> Self {
        Self {
            name: msg!("plot"),
            plain,
            solved,
            analysis: None,
        }
    }

    /// A picture that has no analysis to leave out.
    pub fn of_figure(figure: Figure) -> Self {
        Self::of_table(figure.clone(), figure)
    }

    /// The board of `game` as it stands now.
    pub fn of_game(game: &Match, view: Option<View>) -> Self {
        Self {
            name: msg!("board"),
            plain: board_figure(game, view, Level::Hidden),
            solved: board_figure(game, view, Level::Reason),
            analysis: game.now().analysis().cloned(),
        }
    }

    /// The figure to export, which gives the answers away only if it is to be `analysed`.
    pub fn figure(&self, analysed: bool, lang: Lang) -> Figure {
        if !analysed {
            return self.plain.clone();
        }
        match &self.analysis {
            Some(analysis) => export::with_analysis(self.solved.clone(), analysis, lang),
            None => self.solved.clone(),
        }
    }
}

fn board_figure(game: &Match, view: Option<View>, level: Level) -> Figure {
    let setup = BoardSetup {
        aids: level.aids(&game.now().position),
        view,
        ..BoardSetup::of(game)
    };
    setup.figure(BOARD_PROPORTIONS)
}
