//! What a screen offers for export.

use egui::vec2;

use super::game_board::BoardSetup;
use crate::explain::Analysis;
use crate::export;
use crate::figure::Figure;
use crate::play::{Level, Match};
use crate::rules::View;
use crate::text::{Lang, Msg, msg};

/// A board or a plot, without its analysis and with it.
pub struct Picture {
    pub name: Msg,
    plain: Figure,
    solved: Figure,
    analysis: Option<Analysis>,
}

impl Picture {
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

    pub fn of_game(game: &Match, view: Option<View>) -> Self {
        let [plain, solved] = [Level::Hidden, Level::Reason].map(|level| {
            BoardSetup {
                aids: level.aids(&game.now().position),
                view,
                ..BoardSetup::of(game)
            }
            .figure(vec2(4.0, 3.0))
        });
        Self {
            name: msg!("board"),
            plain,
            solved,
            analysis: game.now().analysis().cloned(),
        }
    }

    pub fn figure(&self, analysed: bool, lang: Lang) -> Figure {
        match &self.analysis {
            _ if !analysed => self.plain.clone(),
            Some(analysis) => export::with_analysis(self.solved.clone(), analysis, lang),
            None => self.solved.clone(),
        }
    }
}
