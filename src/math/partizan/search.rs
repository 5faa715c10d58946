//! The values of positions that fit in a few machine words.

use std::any::TypeId;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Canonical, CanonicalStore, OptionList, table_entry_bytes};
use crate::math::Player;
use crate::work::Halt;

/// A position of a short partizan game that is cheap to copy and to hash.
pub trait CompactPosition: Copy + Eq + Hash + Send + 'static {
    /// The positions that `player` can move to.
    fn options(self, player: Player) -> impl Iterator<Item = Self>;

    /// Independent pieces whose sum is the position.
    fn pieces(self) -> impl Iterator<Item = SignedPiece<Self>>;
}

/// A piece as a standard form, which it shares with its negative so that one search values both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SignedPiece<T> {
    pub form: T,
    /// Whether the piece is the negative of `form`.
    pub is_negated: bool,
}

/// The values of the pieces met so far, by their standard forms.
type PieceValues<T> = FxHashMap<T, Canonical>;

impl CanonicalStore<'_> {
    /// The value of `position`. Those of the pieces met on the way are kept for later calls.
    pub fn of_position<T: CompactPosition>(&mut self, position: T) -> Result<Canonical, Halt> {
        // The table leaves the store during the search, which then need not look it up by type.
        let mut known = self.take_piece_values::<T>();
        let value = self.sum_of_pieces(position, &mut known);
        self.positions.insert(TypeId::of::<T>(), known);
        value
    }

    fn take_piece_values<T: CompactPosition>(&mut self) -> Box<PieceValues<T>> {
        if let Some(table) = self.positions.remove(&TypeId::of::<T>())
            && let Ok(known) = table.downcast::<PieceValues<T>>()
        {
            return known;
        }
        Box::default()
    }

    #[inline]
    fn sum_of_pieces<T: CompactPosition>(
        &mut self,
        position: T,
        known: &mut PieceValues<T>,
    ) -> Result<Canonical, Halt> {
        // Starting from 0 would cost one more sum for every position.
        let mut total = None;
        for piece in position.pieces() {
            let mut value = match known.get(&piece.form).copied() {
                Some(value) => value,
                None => self.of_new_piece(piece.form, known)?,
            };
            if piece.is_negated {
                value = self.negative(value)?;
            }
            total = match total {
                Some(earlier) => Some(self.sum(earlier, value)?),
                None => Some(value),
            };
        }
        match total {
            Some(total) => Ok(total),
            None => self.zero(),
        }
    }

    #[inline(never)]
    fn of_new_piece<T: CompactPosition>(
        &mut self,
        piece: T,
        known: &mut PieceValues<T>,
    ) -> Result<Canonical, Halt> {
        self.budget.descend()?;
        let mut options = [OptionList::new(), OptionList::new()];
        for player in Player::BOTH {
            for option in piece.options(player) {
                options[player as usize].push(self.sum_of_pieces(option, known)?);
            }
        }
        let value = self.of_options(options)?;
        self.hold(table_entry_bytes::<(T, Canonical)>())?;
        known.insert(piece, value);
        Ok(value)
    }
}
