//! A board of Clobber in two machine words, for the search.

use std::iter;

use crate::games::common::bitboard::Bits;
use crate::games::common::grid::Grid;
use crate::math::Player;
use crate::math::partizan::{CompactPosition, SignedPiece};

/// A position with a word for each colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CompactClobber<const WIDTH: u32> {
    /// Left's stones and Right's.
    stones: [Bits<WIDTH>; 2],
}

impl<const WIDTH: u32> CompactClobber<WIDTH> {
    fn new(blue: Bits<WIDTH>, red: Bits<WIDTH>) -> Self {
        Self {
            stones: [blue, red],
        }
    }

    /// `None` if the board is too wide or too high.
    pub fn of([blue, red]: &[Grid; 2]) -> Option<Self> {
        Some(Self::new(Bits::of(blue)?, Bits::of(red)?))
    }

    fn occupied(self) -> Bits<WIDTH> {
        let [blue, red] = self.stones;
        Bits(blue.0 | red.0)
    }

    /// The positions that `player` reaches by moving the stone at `from`.
    fn captures_from(self, from: u64, player: Player) -> impl Iterator<Item = Self> {
        let own = player as usize;
        let other = player.opponent() as usize;
        let targets = Bits::<WIDTH>(from).neighbours() & self.stones[other].0;
        Bits::<WIDTH>(targets).cells().map(move |to| {
            let mut after = self;
            after.stones[own].0 ^= from | to;
            after.stones[other].0 ^= to;
            after
        })
    }

    fn within(self, group: Bits<WIDTH>) -> Self {
        let [blue, red] = self.stones;
        Self::new(Bits(blue.0 & group.0), Bits(red.0 & group.0))
    }

    /// `None` unless the word is square.
    fn transposed(self) -> Option<Self> {
        let [blue, red] = self.stones;
        Some(Self::new(blue.transposed()?, red.transposed()?))
    }

    fn reflections(self) -> impl Iterator<Item = Self> {
        let [blue, red] = self.stones;
        iter::zip(blue.reflections(), red.reflections()).map(|(blue, red)| Self::new(blue, red))
    }

    /// Moved to the top left corner, with the lesser word as Left's. Exchanging the colours
    /// gives the negative.
    fn cornered_and_ordered(self) -> SignedPiece<Self> {
        let margin = self.occupied().margin();
        let blue = Bits::<WIDTH>(self.stones[0].0 >> margin);
        let red = Bits::<WIDTH>(self.stones[1].0 >> margin);
        SignedPiece {
            form: Self::new(blue.min(red), blue.max(red)),
            is_negated: red < blue,
        }
    }

    /// The least form of a group under all the symmetries that the word has room for. `None` if
    /// the group has a single colour, and so no moves.
    fn standard_form(self) -> Option<SignedPiece<Self>> {
        let least = iter::once(self)
            .chain(self.transposed())
            .flat_map(Self::reflections)
            .map(Self::cornered_and_ordered)
            .min()?;
        // A colour with no stones would be the lesser word.
        let has_both_colours = least.form.stones[0].0 != 0;
        has_both_colours.then_some(least)
    }
}

impl<const WIDTH: u32> CompactPosition for CompactClobber<WIDTH> {
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        self.stones[player as usize]
            .cells()
            .flat_map(move |from| self.captures_from(from, player))
    }

    fn pieces(self) -> impl Iterator<Item = SignedPiece<Self>> {
        self.occupied()
            .regions()
            .filter_map(move |group| self.within(group).standard_form())
    }
}
