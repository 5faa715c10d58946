//! Domineering: Left lays upright dominoes, and Right flat ones.

use super::Game;
use super::common::bitboard::Bits;
use super::common::dominoes::{DominoRule, Dominoes, random_grid};
use super::common::grid::Grid;
use crate::games::Sizes;
use crate::math::partizan::{Canonical, CanonicalStore, CompactPosition};
use crate::math::{Dyadic, Player};
use crate::rules::{Abilities, Decomposable, Part, PartizanTheory, Region};
use crate::text::{Msg, msg};
use crate::work::Halt;

pub static DOMINEERING: Game = Game {
    id: "domineering",
    names: &["domineering", "多米诺", "横竖骨牌", "骨牌"],
    read: |reader| {
        Ok(vec![Dominoes::<Domineering>::part(Grid::read(
            reader,
            "domineering ..#/...",
        )?)])
    },
    example: "domineering 3x4",
    sizes: Some(Sizes::Rectangle),
    exercise: |random, level| format!("domineering {}", random_grid(random, level)),
    #[cfg(test)]
    small: &[
        "domineering [1-3]x[1-4]",
        "domineering [.#][.#][.#]/[.#][.#][.#]/[.#][.#].",
        "domineering ..[.#]..#..[.#]./#[.#].#...#.#",
        "domineering ..#./.##./[.#].../.###/.##./#.../#.##/..#[.#]/.#..",
        "domineering .##..##..##.###.[.#]./[.#]##.###..##..##..#",
    ],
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
        if player == Player::Left {
            msg!("illegal-upright")
        } else {
            msg!("illegal-flat")
        }
    }

    fn theories(part: &Dominoes<Self>) -> Abilities<'_> {
        Abilities {
            partizan: Some(part),
            decomposable: Some(part),
            ..Abilities::NONE
        }
    }
}

/// The free cells of a board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Free<const WIDTH: u32>(Bits<WIDTH>);

impl<const WIDTH: u32> CompactPosition for Free<WIDTH> {
    #[inline]
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let (Self(free), [_, left, _, up]) = (self, self.0.steps());
        let (partners, step) = if player == Player::Left {
            (up, WIDTH)
        } else {
            (left, 1)
        };
        Bits::<WIDTH>(free.0 & partners)
            .cells()
            .map(move |cell| Self(Bits(free.0 ^ cell ^ cell << step)))
    }

    /// Transposing a region exchanges the players' moves.
    #[inline]
    fn pieces(self) -> impl Iterator<Item = (Self, bool)> {
        let least = |region: Bits<WIDTH>| {
            Bits(
                region
                    .reflections()
                    .into_iter()
                    .fold(u64::MAX, |least, image| {
                        least.min(image.0 >> image.margin())
                    }),
            )
        };
        self.0.regions().map(
            move |region| match (least(region), region.transposed().map(least)) {
                (own, Some(other)) if other < own => (Self(other), true),
                (own, _) => (Self(own), false),
            },
        )
    }
}

fn value_in_a_word(grid: &Grid, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
    (Bits::<8>::of(grid).map(|free| values.of_position(Free(free))))
        .or_else(|| Some(values.of_position(Free(Bits::<16>::of(grid)?))))
        .or_else(|| Some(values.of_position(Free(Bits::<32>::of(grid)?))))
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
    (0..grid.rows.len())
        .map(|y| packed(row(y)) + packed(row(y) & !row(y.wrapping_sub(1)) & !row(y + 1)))
        .sum()
}

impl PartizanTheory for Dominoes<Domineering> {
    fn negative(&self) -> Part {
        Self::part(self.grid.transposed())
    }

    fn longest_play(&self) -> Option<u32> {
        Some(self.grid.count() / 2)
    }

    fn canonical(&self, values: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        // A line is all one player's, who packs it.
        if let Some(runs) = self.grid.runs() {
            let moves: i32 = runs.iter().map(|&length| length as i32 / 2).sum();
            return Some(values.of_nus(Dyadic::from(if self.grid.width == 1 {
                moves
            } else {
                -moves
            })));
        }
        value_in_a_word(&self.grid, values).or_else(|| {
            Some(
                value_in_a_word(&self.grid.transposed(), values)?
                    .and_then(|value| values.negative(value)),
            )
        })
    }

    fn regions(&self) -> Vec<Region> {
        self.grid
            .regions()
            .map(|grid| Region {
                spots: grid.spots(),
                part: Self::part(grid),
            })
            .collect()
    }

    fn prospects(&self, player: Player) -> i32 {
        let for_left = flat_room(&self.grid.transposed()) - flat_room(&self.grid);
        if player == Player::Left {
            for_left
        } else {
            -for_left
        }
    }
}

impl Decomposable for Dominoes<Domineering> {
    fn pieces(&self) -> Option<Vec<Part>> {
        Some(
            self.grid
                .regions()
                .map(|region| Self::part(region.trimmed().least_reflection()))
                .collect(),
        )
    }
}
