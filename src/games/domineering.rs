//! Domineering: Left lays upright dominoes, and Right flat ones.

use super::Game;
use super::dominoes::{DominoRule, Dominoes, random_grid};
use super::grid::Grid;
use crate::math::Player;
use crate::rules::{Part, Theory};
use crate::text::{Msg, msg};

pub static DOMINEERING: Game = Game {
    id: "domineering",
    names: &["domineering", "多米诺", "横竖骨牌", "骨牌"],
    read: |reader| Ok(vec![Dominoes::<Domineering>::part(Grid::read(reader, "domineering ..#/...")?)]),
    example: "domineering 3x4",
    exercise: |random, level| format!("domineering {}", random_grid(random, level)),
    #[cfg(test)]
    small: &["domineering [1-3]x[1-4]", "domineering [.#][.#][.#]/[.#][.#][.#]/[.#][.#]."],
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Domineering;

impl DominoRule for Domineering {
    const HEAD: &'static str = "domineering";
    const IMPARTIAL: bool = false;

    fn title() -> Msg {
        msg!("game-domineering")
    }

    fn rule() -> Msg {
        msg!("rule-domineering")
    }

    fn no_room(player: Player) -> Msg {
        if player == Player::Left { msg!("illegal-upright") } else { msg!("illegal-flat") }
    }
}

/// The flat dominoes that fit side by side, counting twice those that no upright one can spoil.
fn flat_room(grid: &Grid) -> i32 {
    let packed = |mut row: u32| {
        let mut count = 0;
        while row & row >> 1 != 0 {
            row &= !(3 << (row & row >> 1).trailing_zeros());
            count += 1;
        }
        count
    };
    let row = |y: usize| grid.rows.get(y).copied().unwrap_or(0);
    (0..grid.rows.len()).map(|y| packed(row(y)) + packed(row(y) & !row(y.wrapping_sub(1)) & !row(y + 1))).sum()
}

impl Theory for Dominoes<Domineering> {
    fn pieces(&self) -> Option<Vec<Part>> {
        Some(self.grid.regions().map(|region| Self::part(region.trimmed().least_reflection())).collect())
    }

    fn longest_play(&self) -> Option<u32> {
        Some(self.grid.count() / 2)
    }

    fn promise(&self, player: Player) -> i32 {
        let for_left = flat_room(&self.grid.transposed()) - flat_room(&self.grid);
        if player == Player::Left { for_left } else { -for_left }
    }
}
