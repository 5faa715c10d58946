//! Domineering: Left lays upright dominoes on the free cells, and Right flat ones.
//!
//! No general solution is known. A board is the sum of its connected regions, whose values are
//! searched for. Where that is out of reach, a search for the winner alone goes much further.

mod bounds;
mod compact;
mod room;
mod search;

use compact::canonical_in_a_word;
use room::{packing, room_for_flat, safe_cells};
use search::DomineeringSearch;

use super::common::dominoes::{Domino, DominoRule, Dominoes, random_grid};
use super::common::grid::Grid;
use super::common::search::Search;
use super::{Game, Sizes};
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::math::{Dyadic, Player};
use crate::notation::{Parsed, Reader};
use crate::rules::{Abilities, BoardSearch, Decomposable, MoveCount, Part, PartizanTheory, Region};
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

/// The free cells of the standard board, 8x8.
const MOST_CELLS_SEARCHED_IN_SECONDS: u32 = 64;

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

    fn board_search(&self, bytes: usize) -> Option<Box<dyn BoardSearch>> {
        let size = self.free.size();
        if let Some(rules) = DomineeringSearch::<u64>::of(size) {
            return Some(Search::boxed(rules, bytes));
        }
        Some(Search::boxed(DomineeringSearch::<u128>::of(size)?, bytes))
    }

    fn is_searched_in_seconds(&self) -> bool {
        self.free.count() <= MOST_CELLS_SEARCHED_IN_SECONDS
    }

    fn count_moves(&self, player: Player) -> Option<MoveCount> {
        let safe = packing(&safe_cells(&self.free, player), player);
        let option = |domino: Domino| vec![Self::part(domino.laid_on(&self.free))];
        Some(MoveCount {
            safe: safe.into_iter().map(option).collect(),
            at_most: packing(&self.free, player).len() as u32,
        })
    }
}

impl Decomposable for Dominoes<Domineering> {
    /// A domino lies within one region, and keeps its direction in a mirror.
    fn pieces(&self) -> Option<Vec<Part>> {
        let piece = |region: Grid| Self::part(region.trimmed().least_reflection());
        Some(self.free.regions().map(piece).collect())
    }
}
