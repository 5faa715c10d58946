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

/// How much of its analysis a picture shows. Each adds to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureDetail {
    Plain,
    /// What the analysis draws on the board, or fills a table with.
    Marks,
    /// The verdict and its reasons, in words under the board.
    Explanation,
}

impl PictureDetail {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Marks, Self::Explanation];

    pub fn title(self) -> Msg {
        match self {
            Self::Plain => msg!("without-analysis"),
            Self::Marks => msg!("paper-with-marks"),
            Self::Explanation => msg!("paper-with-explanation"),
        }
    }
}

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

    /// The most that it can show.
    pub fn fullest_detail(&self) -> PictureDetail {
        match self.analysis {
            Some(_) => PictureDetail::Explanation,
            None => PictureDetail::Marks,
        }
    }

    /// The figure to export.
    pub fn figure(&self, detail: PictureDetail, lang: Lang) -> Figure {
        match (detail, &self.analysis) {
            (PictureDetail::Plain, _) => self.plain.clone(),
            (PictureDetail::Explanation, Some(analysis)) => {
                export::with_analysis(self.solved.clone(), analysis, lang)
            }
            _ => self.solved.clone(),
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
