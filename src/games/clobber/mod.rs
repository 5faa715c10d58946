//! Clobber: move a stone onto a neighbour of the other colour, which is removed.
//!
//! Left's stones are blue and Right's are red. No general solution is known. A board is the sum of
//! its groups of touching stones, whose values are searched for.

mod board;
mod compact;
mod search;
mod theory;

use fastrand::Rng;

use super::common::dominoes::Domino;
use super::common::grid::{Grid, GridNotation, GridSize};
use super::{Game, Sizes};
use crate::math::Player;
use crate::notation::{Parsed, Reader};
use crate::rules::{Abilities, Part, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static CLOBBER: Game = Game {
    id: "clobber",
    names: &["clobber", "吃子棋"],
    read,
    example: "clobber BRB/RBR/BR.",
    sizes: Some(Sizes::Rectangle),
    exercise,
    #[cfg(test)]
    small: &[
        "clobber [BR][BR][BR.]/[BR.]R[BR]",
        "clobber B[BR][BR]RB[BR.]R.BR",
        "clobber B/R/[BR]/B/./R/[BR]/B/R",
    ],
};

fn exercise(random: &mut Rng, level: u32) -> String {
    /// Each cell is drawn from these, so that few are empty.
    const CELLS: [char; 7] = ['B', 'B', 'B', 'R', 'R', 'R', '.'];

    let size = GridSize {
        height: [1, 1, 2, 2, 2, 3][level as usize],
        width: [5, 6, 3, 3, 4, 3][level as usize],
    };
    let rows = size.spell(|_, _| CELLS[random.usize(..CELLS.len())]);
    format!("clobber {rows}")
}

const NOTATION: GridNotation<'static> = GridNotation {
    symbols: "br.",
    synonyms: &[('x', 'b'), ('o', 'r'), ('w', 'r')],
    example: "clobber BRB/RB.",
};

/// Splitting an option into groups takes time in proportion to the board: a unit of work for this
/// many cells.
const CELLS_PER_UNIT_OF_WORK: u32 = 3;
/// The bytes of a part, apart from the rows of its grids.
const BASE_FOOTPRINT: usize = 160;

/// A board with stones on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Clobber {
    /// Left's stones and Right's. The grids have the same size, and share no cell.
    stones: [Grid; 2],
}

/// A move: the stone at `from` takes the place of the one at `to`.
#[derive(Clone, Copy)]
struct Capture {
    /// The two cells, in no direction.
    pair: Domino,
    from: (u32, u32),
    to: (u32, u32),
}

/// Reads a size such as `3x4`, which is filled in alternating colours, or a board spelt out.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.skip_spaces();
    let board = if reader.at_number() {
        Clobber::chequered(GridSize::read(reader)?)
    } else {
        let rows = NOTATION.read_rows(reader)?;
        Clobber::from_fn(rows.size(), |x, y| match rows.at(x, y) {
            'b' => Some(Player::Left),
            'r' => Some(Player::Right),
            _ => None,
        })
    };
    Ok(vec![Part::new(board)])
}

/// The letter of a player's stones, in the notation and on the board.
fn letter(owner: Player) -> char {
    match owner {
        Player::Left => 'B',
        Player::Right => 'R',
    }
}

impl Clobber {
    /// The board on which the cell (x, y) holds a stone of `owner(x, y)`, if that is a player.
    fn from_fn(size: GridSize, owner: impl Fn(u32, u32) -> Option<Player>) -> Self {
        let stones_of = |player: Player| Grid::from_fn(size, |x, y| owner(x, y) == Some(player));
        Self {
            stones: Player::BOTH.map(stones_of),
        }
    }

    /// A full board in alternating colours, with Left's in the top left corner.
    fn chequered(size: GridSize) -> Self {
        Self::from_fn(size, |x, y| Some(Player::BOTH[(x + y) as usize % 2]))
    }

    fn size(&self) -> GridSize {
        self.stones[0].size()
    }

    /// `None` if the cell is empty, or off the board.
    fn owner(&self, (x, y): (u32, u32)) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.stones[player as usize].contains(x, y))
    }

    fn occupied(&self) -> Grid {
        Grid::from_fn(self.size(), |x, y| self.owner((x, y)).is_some())
    }

    /// Each pair of neighbours that differ in colour gives either player one move.
    fn captures(&self, player: Player) -> Vec<Capture> {
        let occupied = self.occupied();
        Domino::all(&occupied)
            .filter_map(|pair| self.capture_within(pair, player))
            .collect()
    }

    /// The move of `player` within a pair of stones. `None` if they have the same colour.
    fn capture_within(&self, pair: Domino, player: Player) -> Option<Capture> {
        let [first, second] = pair.cells();
        let first_owner = self.owner(first);
        if first_owner == self.owner(second) {
            return None;
        }
        let first_moves = first_owner == Some(player);
        Some(Capture {
            pair,
            from: if first_moves { first } else { second },
            to: if first_moves { second } else { first },
        })
    }

    fn after(&self, player: Player, capture: Capture) -> Part {
        let Capture { from, to, .. } = capture;
        let mut after = self.clone();
        after.stones[player as usize].toggle(from.0, from.1);
        after.stones[player as usize].toggle(to.0, to.1);
        after.stones[player.opponent() as usize].toggle(to.0, to.1);
        Part::new(after)
    }
}

impl Rules for Clobber {
    fn head(&self) -> String {
        "clobber".to_owned()
    }

    fn body(&self) -> String {
        let size = self.size();
        size.spell(|x, y| self.owner((x, y)).map_or('.', letter))
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-clobber")
    }

    fn rule(&self) -> Msg {
        msg!("rule-clobber")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        let work = u64::from(self.size().area() / CELLS_PER_UNIT_OF_WORK);
        for capture in self.captures(player) {
            visitor.budget.spend(work)?;
            visitor.offer(&[self.after(player, capture)])?;
        }
        Ok(())
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        let bytes_per_grid = size_of::<u32>() * self.stones[0].rows.capacity();
        BASE_FOOTPRINT + 2 * bytes_per_grid
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            decomposable: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Resizable for Clobber {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let size = GridSize::from_sizes(sizes)?;
        Ok(Part::new(Self::chequered(size)))
    }
}
