//! A game's own search for the winner, which is far quicker than the solver's general one.

use super::Part;
use crate::math::Player;
use crate::work::{Budget, Halt};

/// A search of the boards of one game and one size, in normal play. It remembers what it finds.
pub trait BoardSearch: Send {
    fn suits(&self, part: &Part) -> bool;

    /// An option of a part that suits it, with which `player` wins. `None` if there is none.
    fn winning_option(
        &mut self,
        part: &Part,
        player: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<Part>>, Halt>;
}
