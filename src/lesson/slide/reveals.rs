//! Counting the reveals of a board, such as its P-squares.

use emath::Vec2;

use crate::lesson::Step;
use crate::play::Match;
use crate::scene::{Aid, Scene};

/// How many reveals a game's board has. Counting them takes a whole figure, so it is done once for
/// each position and not in every frame.
#[derive(Default)]
pub(super) struct BoardReveals {
    count: usize,
    counted_at: Option<PlaceInHistory>,
}

/// What tells one board of a game from the next. The position alone does not, since a board keeps
/// the size that it had earlier in the game.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlaceInHistory {
    revision: u64,
    cursor: usize,
}

impl PlaceInHistory {
    pub(super) fn of(game: &Match) -> Self {
        Self {
            revision: game.revision(),
            cursor: game.cursor(),
        }
    }
}

impl BoardReveals {
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Counts again, if `game` has changed.
    pub(super) fn follow(&mut self, game: &Match, step: &Step) {
        let place = PlaceInHistory::of(game);
        if self.counted_at == Some(place) {
            return;
        }
        let scene = Scene {
            view: step.view,
            ..game.scene(step.show.with(Aid::Groups))
        };
        // The frame only arranges the parts, so any gives the same count.
        self.count = scene.draw(Vec2::splat(1.0)).keep_reveals(usize::MAX);
        self.counted_at = Some(place);
    }
}
