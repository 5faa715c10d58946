//! Handing a position that is one board to its game's own search.

use super::Solver;
use crate::math::Player;
use crate::rules::{Move, Position};
use crate::work::Halt;

/// The table of such a search may take one part in so many of the memory that is left. A part of
/// the table is held twice while it grows, and a value may be looked for beside it.
const SHARE_OF_MEMORY: usize = 2;

impl Solver<'_> {
    /// Makes ready the search of a single board whose game has its own. Returns whether `position`
    /// is such a board.
    pub fn prepare_board_search(&mut self, position: &Position) -> bool {
        let [part] = &position.parts[..] else {
            return false;
        };
        if position.is_misere() {
            return false;
        }
        if !self
            .board_search
            .as_ref()
            .is_some_and(|search| search.suits(part))
        {
            let bytes = self.budget.spare_memory() / SHARE_OF_MEMORY;
            let theory = part.abilities().partizan;
            self.board_search = theory.and_then(|theory| theory.board_search(bytes));
        }
        self.board_search.is_some()
    }

    /// A winning move on such a board, if `player` has one.
    pub(super) fn winning_move_on_board(
        &mut self,
        position: &Position,
        player: Player,
    ) -> Result<Option<Move>, Halt> {
        let search = self.board_search.as_mut().ok_or(Halt::Crashed)?;
        let option = search.winning_option(&position.parts[0], player, self.budget)?;
        Ok(option.map(|to| Move { part: 0, to }))
    }
}
