//! Domineering: Left lays upright dominoes on the free cells, and Right flat ones.
//!
//! No general solution is known. A board is the sum of its connected regions, whose values are
//! searched for, in a single machine word where they fit.

use super::common::bitboard::Bits;
use super::common::dominoes::{DominoRule, Dominoes, random_grid};
use super::common::grid::Grid;
use super::{Game, Sizes};
use crate::math::partizan::{Canonical, CanonicalStore, CompactPosition, SignedPiece};
use crate::math::{Dyadic, Player};
use crate::notation::{Parsed, Reader};
use crate::rules::{Abilities, Decomposable, Part, PartizanTheory, Region};
use crate::text::{Msg, msg};
use crate::work::Halt;

pub static DOMINEERING: Game = Game {
    id: "domineering",
    names: &["domineering", "多米诺", "横竖骨牌", "骨牌"],
    read,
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

/// The rule under which a domino's direction says who may lay it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Domineering;

fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let free = Grid::read(reader, "domineering ..#/...")?;
    Ok(vec![Dominoes::<Domineering>::part(free)])
}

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
        match player {
            Player::Left => msg!("illegal-upright"),
            Player::Right => msg!("illegal-flat"),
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

impl PartizanTheory for Dominoes<Domineering> {
    /// Transposing the board exchanges the players' moves.
    fn negative(&self) -> Part {
        Self::part(self.free.transposed())
    }

    fn longest_play(&self) -> Option<u32> {
        Some(self.free.count() / 2)
    }

    fn canonical(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        // A single column is all Left's, and a single row all Right's. Its owner packs it.
        if let Some(runs) = self.free.runs() {
            let moves: i32 = runs.iter().map(|&length| length as i32 / 2).sum();
            let for_left = if self.free.width == 1 { moves } else { -moves };
            return Some(store.of_nus(Dyadic::from(for_left)));
        }
        if let Some(canonical) = canonical_in_a_word(&self.free, store) {
            return Some(canonical);
        }
        let negative = canonical_in_a_word(&self.free.transposed(), store)?;
        Some(negative.and_then(|canonical| store.negative(canonical)))
    }

    fn regions(&self) -> Vec<Region> {
        let region = |cells: Grid| Region {
            spots: cells.spots(),
            part: Self::part(cells),
        };
        self.free.regions().map(region).collect()
    }

    fn prospects(&self, player: Player) -> i32 {
        let for_left = room_for_flat(&self.free.transposed()) - room_for_flat(&self.free);
        match player {
            Player::Left => for_left,
            Player::Right => -for_left,
        }
    }
}

/// The flat dominoes that fit side by side, counting twice those that no upright one can spoil.
fn room_for_flat(free: &Grid) -> i32 {
    let row = |y: usize| free.rows.get(y).copied().unwrap_or(0);
    let mut room = 0;
    for (y, &cells) in free.rows.iter().enumerate() {
        let above = if y == 0 { 0 } else { row(y - 1) };
        let safe_cells = cells & !above & !row(y + 1);
        room += dominoes_in_row(cells) + dominoes_in_row(safe_cells);
    }
    room
}

/// How many flat dominoes fit in the cells of one row, packed from the left.
fn dominoes_in_row(mut cells: u32) -> i32 {
    let mut count = 0;
    loop {
        let left_ends = cells & (cells >> 1);
        if left_ends == 0 {
            return count;
        }
        cells &= !(0b11 << left_ends.trailing_zeros());
        count += 1;
    }
}

impl Decomposable for Dominoes<Domineering> {
    /// A domino lies within one region, and keeps its direction in a mirror.
    fn pieces(&self) -> Option<Vec<Part>> {
        let piece = |region: Grid| Self::part(region.trimmed().least_reflection());
        Some(self.free.regions().map(piece).collect())
    }
}

/// `None` if the board fits in no shape of word.
fn canonical_in_a_word(free: &Grid, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
    if let Some(bits) = Bits::<8>::of(free) {
        return Some(store.of_position(FreeCells(bits)));
    }
    if let Some(bits) = Bits::<16>::of(free) {
        return Some(store.of_position(FreeCells(bits)));
    }
    let bits = Bits::<32>::of(free)?;
    Some(store.of_position(FreeCells(bits)))
}

/// A position in one word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FreeCells<const WIDTH: u32>(Bits<WIDTH>);

impl<const WIDTH: u32> FreeCells<WIDTH> {
    /// The one form of a region under shifts, reflections and, where the word has room for it,
    /// transposition. A transposed region is the negative.
    #[inline]
    fn standard_form(region: Bits<WIDTH>) -> SignedPiece<Self> {
        let own = Self::least_reflection(region);
        match region.transposed().map(Self::least_reflection) {
            Some(transposed) if transposed < own => SignedPiece {
                form: Self(transposed),
                is_negated: true,
            },
            _ => SignedPiece {
                form: Self(own),
                is_negated: false,
            },
        }
    }

    /// The least of a region's reflections, each moved to the top left corner.
    #[inline]
    fn least_reflection(region: Bits<WIDTH>) -> Bits<WIDTH> {
        let cornered = |image: Bits<WIDTH>| image.0 >> image.margin();
        let images = region.reflections().into_iter();
        Bits(images.map(cornered).fold(u64::MAX, u64::min))
    }
}

impl<const WIDTH: u32> CompactPosition for FreeCells<WIDTH> {
    #[inline]
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let Self(free) = self;
        // A domino starts at each free cell that has another below it, or to its right.
        let starts = match player {
            Player::Left => free.0 & free.moved_up(),
            Player::Right => free.0 & free.moved_left(),
        };
        let to_second_cell = match player {
            Player::Left => WIDTH,
            Player::Right => 1,
        };
        Bits::<WIDTH>(starts)
            .cells()
            .map(move |start| Self(Bits(free.0 ^ start ^ (start << to_second_cell))))
    }

    #[inline]
    fn pieces(self) -> impl Iterator<Item = SignedPiece<Self>> {
        self.0.regions().map(Self::standard_form)
    }
}
