//! A board of Domineering in one machine word, for finding its canonical form.

use crate::games::common::bitboard::Bits;
use crate::games::common::grid::Grid;
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore, CompactPosition, SignedPiece};
use crate::work::Halt;

/// `None` if the board fits in no shape of word.
pub fn canonical_in_a_word(
    free: &Grid,
    store: &mut CanonicalStore,
) -> Option<Result<Canonical, Halt>> {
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
