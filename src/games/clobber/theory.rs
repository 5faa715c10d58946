//! How a board of Clobber falls into groups, and their values.

use rustc_hash::FxHashSet;

use super::Clobber;
use super::compact::CompactClobber;
use super::search::ClobberSearch;
use crate::games::common::grid::Grid;
use crate::games::common::search::Search;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore};
use crate::rules::{BoardSearch, Decomposable, Part, PartizanTheory, Region};
use crate::work::Halt;

impl Clobber {
    /// The board with the same change made to each player's stones.
    fn map_stones(&self, change: impl Fn(&Grid) -> Grid) -> Self {
        Self {
            stones: self.stones.each_ref().map(change),
        }
    }

    /// The groups of touching stones that have both colours, each where it lies on the board.
    ///
    /// No stone ever moves to an empty cell, so groups never meet. One of a single colour has no
    /// moves.
    fn groups(&self) -> impl Iterator<Item = Self> {
        self.occupied()
            .regions()
            .map(move |region| self.within(&region))
            .filter(|group| group.stones.iter().all(|stones| stones.count() > 0))
    }

    /// The board with just the stones in `region`.
    fn within(&self, region: &Grid) -> Self {
        self.map_stones(|stones| {
            Grid::from_fn(region.size(), |x, y| {
                stones.contains(x, y) && region.contains(x, y)
            })
        })
    }

    /// A group without the empty rows and columns around it.
    fn trimmed(&self) -> Self {
        let occupied = self.occupied();
        self.map_stones(|stones| stones.cut_to(&occupied))
    }

    /// The least of the board, its mirror images and its half turn, which are all one game.
    fn least_reflection(&self) -> Self {
        let [blue, red] = self.stones.each_ref().map(Grid::reflections);
        let images = blue.into_iter().zip(red).map(<[Grid; 2]>::from);
        Self {
            stones: images.fold(self.stones.clone(), Ord::min),
        }
    }

    fn stones_that_can_move(&self, player: Player) -> i32 {
        let captures = self.captures(player);
        let stones: FxHashSet<_> = captures.iter().map(|capture| capture.from).collect();
        stones.len() as i32
    }

    /// `None` if the board fits in no shape of word.
    fn canonical_in_words(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        if let Some(compact) = CompactClobber::<8>::of(&self.stones) {
            return Some(store.of_position(compact));
        }
        if let Some(compact) = CompactClobber::<16>::of(&self.stones) {
            return Some(store.of_position(compact));
        }
        let compact = CompactClobber::<32>::of(&self.stones)?;
        Some(store.of_position(compact))
    }
}

impl PartizanTheory for Clobber {
    fn negative(&self) -> Part {
        let [blue, red] = self.stones.clone();
        Part::new(Self {
            stones: [red, blue],
        })
    }

    /// Each move removes a stone.
    fn longest_play(&self) -> Option<u32> {
        Some(self.stones.iter().map(Grid::count).sum())
    }

    fn canonical(&self, store: &mut CanonicalStore) -> Option<Result<Canonical, Halt>> {
        if let Some(canonical) = self.canonical_in_words(store) {
            return Some(canonical);
        }
        // A high, narrow board may fit on its side, which is the same game.
        self.map_stones(Grid::transposed).canonical_in_words(store)
    }

    fn regions(&self) -> Vec<Region> {
        let region = |group: Self| Region {
            spots: group.occupied().spots(),
            part: Part::new(group),
        };
        self.groups().map(region).collect()
    }

    /// A player whose moves are spread over more stones keeps more of them after a capture.
    fn prospects(&self, player: Player) -> i32 {
        self.stones_that_can_move(player) - self.stones_that_can_move(player.opponent())
    }

    fn board_search(&self, bytes: usize) -> Option<Box<dyn BoardSearch>> {
        if let Some(rules) = ClobberSearch::<u64>::of(self.size()) {
            return Some(Search::boxed(rules, bytes));
        }
        Some(Search::boxed(
            ClobberSearch::<u128>::of(self.size())?,
            bytes,
        ))
    }
}

impl Decomposable for Clobber {
    fn pieces(&self) -> Option<Vec<Part>> {
        let piece = |group: Self| Part::new(group.trimmed().least_reflection());
        Some(self.groups().map(piece).collect())
    }
}
