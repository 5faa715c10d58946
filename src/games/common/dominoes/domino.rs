//! A pair of neighbouring cells.

use crate::figure::Spot;
use crate::games::common::grid::Grid;
use crate::math::Player;

/// The cell (x, y), with the one below it if `upright`, or else the one to its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domino {
    pub x: u32,
    pub y: u32,
    pub upright: bool,
}

impl Domino {
    /// Every domino whose cells are both in `grid`: in reading order, the upright one first.
    pub fn all(grid: &Grid) -> impl Iterator<Item = Self> {
        grid.size()
            .cells()
            .flat_map(|(x, y)| [true, false].map(|upright| Self { x, y, upright }))
            .filter(move |domino| domino.lies_in(grid))
    }

    /// The domino made of the cells that are in `before` but not in `after`, if they make one.
    pub fn between(before: &Grid, after: &Grid) -> Option<Self> {
        let covered: Vec<_> = before
            .size()
            .cells()
            .filter(|&(x, y)| before.contains(x, y) && !after.contains(x, y))
            .collect();
        let [(x, y), second] = covered[..] else {
            return None;
        };
        let upright = second.0 == x;
        let domino = Self { x, y, upright };
        (domino.second_cell() == second).then_some(domino)
    }

    /// The lower cell, or the one on the right.
    pub fn second_cell(self) -> (u32, u32) {
        if self.upright {
            (self.x, self.y + 1)
        } else {
            (self.x + 1, self.y)
        }
    }

    pub fn cells(self) -> [(u32, u32); 2] {
        [(self.x, self.y), self.second_cell()]
    }

    pub fn spot(self) -> Spot {
        let Self { x, y, upright } = self;
        Spot::Domino { x, y, upright }
    }

    /// Who may lay it in Domineering.
    pub fn owner(self) -> Player {
        if self.upright {
            Player::Left
        } else {
            Player::Right
        }
    }

    pub fn lies_in(self, grid: &Grid) -> bool {
        self.cells().into_iter().all(|(x, y)| grid.contains(x, y))
    }

    /// The cells that are still free once it is laid. Both of its own must be in `free`.
    pub fn laid_on(self, free: &Grid) -> Grid {
        let mut after = free.clone();
        for (x, y) in self.cells() {
            after.toggle(x, y);
        }
        after
    }
}
