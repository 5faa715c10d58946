//! Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a jump over
//! one opponent, always to a free cell.
//!
//! No general solution is known. A strip falls apart where animals block one another for good, and
//! the values of the pieces are searched for.

mod board;
mod strip;
mod theory;

use fastrand::Rng;

use super::Game;
use crate::math::Player;
use crate::notation::{ErrorCode, Parsed, Reader};
use crate::rules::{Abilities, Part, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub static TOADS: Game = Game {
    id: "toads",
    names: &[
        "toads",
        "toads and frogs",
        "蟾蜍与青蛙",
        "蟾蜍和青蛙",
        "蟾蜍",
    ],
    read,
    example: "toads TT..FF",
    sizes: None,
    exercise,
    #[cfg(test)]
    small: &[
        "toads [TF.][TF.][TF.][TF.][TF.]",
        "toads T.[TF]T[TF]F[T.].F",
    ],
};

/// A toad at the left end and a frog at the right, with the other cells shuffled between them.
fn exercise(random: &mut Rng, level: u32) -> String {
    let others_of_each_kind = [1, 1, 1, 2, 2, 2][level as usize];
    let free_cells = [2, 2, 3, 2, 2, 3][level as usize];
    let toads = "T".repeat(others_of_each_kind);
    let frogs = "F".repeat(others_of_each_kind);
    let mut between = [toads, frogs, ".".repeat(free_cells)].concat().into_bytes();
    random.shuffle(&mut between);
    format!("toads T{}F", String::from_utf8_lossy(&between))
}

/// A strip has at most as many cells as a grid.
const MOST_CELLS: usize = 1024;
/// Copying an option takes time in proportion to the strip: a unit of work for this many cells.
const CELLS_PER_UNIT_OF_WORK: u64 = 4;
/// The bytes of a part, apart from a byte for each cell.
const BASE_FOOTPRINT: usize = 80;

/// What one cell of a strip holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum StripCell {
    Free,
    /// Left's toad or Right's frog.
    Animal(Player),
    /// A cell outside a region, which can be neither entered nor jumped.
    Wall,
}

/// A strip with animals on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Toads {
    /// From left to right.
    cells: Vec<StripCell>,
}

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.skip_spaces();
    let start = reader.at;
    // Word processors turn three dots into one character.
    let typed = reader
        .take_while(|symbol| "tf.…_□◻☐".contains(symbol))
        .replace('…', "...");
    let ends_badly = reader.peek().is_some_and(|next| !matches!(next, ' ' | '+'));
    if typed.is_empty() || ends_badly {
        return Err(reader.error(reader.at, ErrorCode::BadGrid, msg!("toads-symbols")));
    }
    if typed.chars().count() > MOST_CELLS {
        let cause = msg!("toads-too-long", most = MOST_CELLS);
        return Err(reader.error(start, ErrorCode::Limit, cause));
    }
    let cell = |symbol: char| match symbol {
        't' => StripCell::Animal(Player::Left),
        'f' => StripCell::Animal(Player::Right),
        _ => StripCell::Free,
    };
    Ok(vec![Toads::part(typed.chars().map(cell).collect())])
}

/// The letter of a player's animals, in the notation and on the board.
fn letter(owner: Player) -> char {
    match owner {
        Player::Left => 'T',
        Player::Right => 'F',
    }
}

impl Toads {
    fn part(cells: Vec<StripCell>) -> Part {
        Part::new(Self { cells })
    }

    /// Where the animal at `from` can go. `None` if it is blocked, or there is none.
    fn landing(&self, from: usize) -> Option<usize> {
        let StripCell::Animal(owner) = *self.cells.get(from)? else {
            return None;
        };
        let ahead = |distance: usize| match owner {
            Player::Left => Some(from + distance),
            Player::Right => from.checked_sub(distance),
        };
        let next = ahead(1)?;
        let faces_opponent = self.holds(next, StripCell::Animal(owner.opponent()));
        let to = if faces_opponent { ahead(2)? } else { next };
        self.holds(to, StripCell::Free).then_some(to)
    }

    /// Whether the strip has a cell at `index`, and it holds `wanted`.
    fn holds(&self, index: usize, wanted: StripCell) -> bool {
        self.cells.get(index) == Some(&wanted)
    }

    /// The option in which the animal at `from` has moved. `None` if `player` cannot move it.
    fn after(&self, from: usize, player: Player) -> Option<Part> {
        if !self.holds(from, StripCell::Animal(player)) {
            return None;
        }
        let to = self.landing(from)?;
        let mut cells = self.cells.clone();
        cells.swap(from, to);
        Some(Self::part(cells))
    }
}

impl Rules for Toads {
    fn head(&self) -> String {
        "toads".to_owned()
    }

    fn body(&self) -> String {
        let symbol = |cell: &StripCell| match *cell {
            StripCell::Animal(owner) => letter(owner),
            StripCell::Free | StripCell::Wall => '.',
        };
        self.cells.iter().map(symbol).collect()
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-toads")
    }

    fn rule(&self) -> Msg {
        msg!("rule-toads")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        let work = self.cells.len() as u64 / CELLS_PER_UNIT_OF_WORK;
        for from in 0..self.cells.len() {
            if let Some(option) = self.after(from, player) {
                visitor.budget.spend(work)?;
                visitor.offer(&[option])?;
            }
        }
        Ok(())
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        BASE_FOOTPRINT + self.cells.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            decomposable: Some(self),
            ..Abilities::NONE
        }
    }
}
