//! Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a jump over one opponent.

mod board;
mod strip;

use strip::Strip;

use super::Game;
use crate::figure::Spot;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::notation::ErrorCode;
use crate::notation::{Parsed, Reader};
use crate::rules::{Abilities, Decomposable, Part, PartizanTheory, Region, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::{Flow, Halt};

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
    exercise: |random, level| {
        let (each, free) = [(2, 2), (2, 2), (2, 3), (3, 2), (3, 2), (3, 3)][level as usize];
        let mut cells = ["T".repeat(each - 1), "F".repeat(each - 1), ".".repeat(free)]
            .concat()
            .into_bytes();
        random.shuffle(&mut cells);
        format!("toads T{}F", String::from_utf8_lossy(&cells))
    },
    #[cfg(test)]
    small: &[
        "toads [TF.][TF.][TF.][TF.][TF.]",
        "toads T.[TF]T[TF]F[T.].F",
    ],
};

/// As many as a grid has.
const MOST_CELLS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cell {
    Free,
    Held(Player),
    /// Outside a region.
    Wall,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Toads(Vec<Cell>);

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    reader.skip_spaces();
    let start = reader.at;
    let typed = reader
        .take_while(|cell| "tf.…_□◻☐".contains(cell))
        .replace('…', "...");
    if typed.is_empty() || reader.peek().is_some_and(|next| !matches!(next, ' ' | '+')) {
        return Err(reader.error(reader.at, ErrorCode::BadGrid, msg!("toads-symbols")));
    }
    if typed.len() > MOST_CELLS {
        return Err(reader.error(
            start,
            ErrorCode::Limit,
            msg!("toads-too-long", most = MOST_CELLS),
        ));
    }
    let cell = |letter| match letter {
        't' => Cell::Held(Player::Left),
        'f' => Cell::Held(Player::Right),
        _ => Cell::Free,
    };
    Ok(vec![Part::new(Toads(typed.chars().map(cell).collect()))])
}

impl Toads {
    /// Where the animal at `from` can go.
    fn landing(&self, from: usize) -> Option<usize> {
        let Cell::Held(owner) = *self.0.get(from)? else {
            return None;
        };
        let ahead = |steps| {
            if owner == Player::Left {
                Some(from + steps)
            } else {
                from.checked_sub(steps)
            }
        };
        let steps = if self.0.get(ahead(1)?) == Some(&Cell::Held(owner.opponent())) {
            2
        } else {
            1
        };
        ahead(steps).filter(|&to| self.0.get(to) == Some(&Cell::Free))
    }

    fn moved(&self, from: usize, player: Player) -> Option<Part> {
        let (to, mut cells) = (
            self.landing(from)
                .filter(|_| self.0[from] == Cell::Held(player))?,
            self.0.clone(),
        );
        cells.swap(from, to);
        Some(Part::new(Self(cells)))
    }
}

impl Rules for Toads {
    fn head(&self) -> String {
        "toads".to_owned()
    }

    fn body(&self) -> String {
        self.0
            .iter()
            .map(|cell| {
                if let Cell::Held(owner) = *cell {
                    ['T', 'F'][owner as usize]
                } else {
                    '.'
                }
            })
            .collect()
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-toads")
    }

    fn rule(&self) -> Msg {
        msg!("rule-toads")
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        (0..self.0.len())
            .filter_map(|from| self.moved(from, player))
            .try_for_each(|option| {
                visitor.budget.spend(self.0.len() as u64 / 4)?;
                visitor.offer(&[option])
            })
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn footprint(&self) -> usize {
        80 + self.0.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            partizan: Some(self),
            decomposable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl PartizanTheory for Toads {
    fn negative(&self) -> Part {
        let other = |&cell: &Cell| {
            if let Cell::Held(owner) = cell {
                Cell::Held(owner.opponent())
            } else {
                cell
            }
        };
        Part::new(Self(self.0.iter().rev().map(other).collect()))
    }

    fn longest_play(&self) -> Option<u32> {
        u32::try_from(self.0.len().pow(2)).ok()
    }

    fn canonical(&self, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        Some(values.of_position(Strip::of(&self.0)?))
    }

    fn regions(&self) -> Vec<Region> {
        let region = |run: std::ops::Range<u32>| {
            let cells = (0..)
                .zip(&self.0)
                .map(|(at, &cell)| if run.contains(&at) { cell } else { Cell::Wall });
            Region {
                part: Part::new(Self(cells.collect())),
                spots: run.map(|at| Spot::Cell(at, 0)).collect(),
            }
        };
        Strip::of(&self.0)
            .into_iter()
            .flat_map(Strip::runs)
            .map(region)
            .collect()
    }
}

impl Decomposable for Toads {
    fn pieces(&self) -> Option<Vec<Part>> {
        let runs = Strip::of(&self.0)?.runs();
        Some(
            runs.map(|run| Part::new(Self(self.0[run.start as usize..run.end as usize].to_vec())))
                .collect(),
        )
    }
}
