//! A position as a figure to export, whose lengths are in pieces.

use emath::{Vec2, pos2, vec2};

use super::explanation::set_explanation;
use super::text_setter::TextSetter;
use crate::explain::Analysis;
use crate::figure::Figure;
use crate::math::Player;
use crate::play::Level;
use crate::rules::Position;
use crate::scene::Scene;
use crate::text::Lang;

/// The proportions of the room that a board is arranged to fill.
const BOARD_SHAPE: Vec2 = vec2(4.0, 3.0);

const LEAST_EXPLANATION_WIDTH: f32 = 11.0;
/// The text grows with the board, so that a line is always this many ems long.
const EMS_PER_LINE: f32 = 34.0;
const GAP_UNDER_BOARD: f32 = 0.4;

/// A position's board; with an analysis, as the sandbox shows it at its fullest. It has the game's
/// usual view, so an analysis that is printed with it should be of `position.viewed(None)`.
pub fn board(position: &Position, analysis: Option<&Analysis>) -> Figure {
    let Some(analysis) = analysis else {
        return Scene::of(position).draw(BOARD_SHAPE);
    };
    let scene = Scene {
        grundy_of_parts: &analysis.grundy_of_parts,
        canonical: analysis.canonical.as_ref(),
        aids: Level::Reason.aids(position),
        ..Scene::of(position)
    };
    let mut figure = scene.draw_still(BOARD_SHAPE);
    figure.mark_winning(&analysis.marks_of_moves(position, Player::Left));
    figure
}

/// `board`, centred above the verdict and its explanation.
pub fn with_analysis(board: Figure, analysis: &Analysis, lang: Lang) -> Figure {
    let width = board.size.x.max(LEAST_EXPLANATION_WIDTH);
    let board_corner = pos2((width - board.size.x) / 2.0, 0.0);
    let text_corner = pos2(0.0, board.size.y + GAP_UNDER_BOARD);
    let setter = TextSetter::new(lang, width / EMS_PER_LINE, width);

    let mut figure = Figure::default();
    figure.insert(board_corner, board);
    figure.insert(text_corner, set_explanation(analysis, setter));
    figure
}
