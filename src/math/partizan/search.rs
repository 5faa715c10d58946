//! The values of positions that fit in a few machine words.

use std::any::TypeId;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Canonical, CanonicalStore, List, entry};
use crate::math::Player;
use crate::work::Halt;

pub trait Compact: Copy + Eq + Hash + Send + 'static {
    fn options(self, player: Player) -> impl Iterator<Item = Self>;
    /// Independent pieces in a standard form, each with whether that form is its negative.
    fn pieces(self) -> impl Iterator<Item = (Self, bool)>;
}

impl CanonicalStore<'_> {
    pub fn of_position<T: Compact>(&mut self, position: T) -> Result<Canonical, Halt> {
        let known = self
            .positions
            .remove(&TypeId::of::<T>())
            .and_then(|table| table.downcast().ok());
        let mut known: Box<FxHashMap<T, Canonical>> = known.unwrap_or_default();
        let value = self.of_pieces(position, &mut known);
        self.positions.insert(TypeId::of::<T>(), known);
        value
    }

    #[inline]
    fn of_pieces<T: Compact>(
        &mut self,
        position: T,
        known: &mut FxHashMap<T, Canonical>,
    ) -> Result<Canonical, Halt> {
        let mut total = None;
        for (piece, negated) in position.pieces() {
            let value = known
                .get(&piece)
                .copied()
                .map_or_else(|| self.of_piece(piece, known), Ok)?;
            let value = if negated {
                self.negative(value)?
            } else {
                value
            };
            total = Some(total.map_or(Ok(value), |total| self.sum(total, value))?);
        }
        total.map_or_else(|| self.zero(), Ok)
    }

    #[inline(never)]
    fn of_piece<T: Compact>(
        &mut self,
        piece: T,
        known: &mut FxHashMap<T, Canonical>,
    ) -> Result<Canonical, Halt> {
        self.budget.descend()?;
        let mut options = [List::new(), List::new()];
        for player in Player::BOTH {
            for option in piece.options(player) {
                options[player as usize].push(self.of_pieces(option, known)?);
            }
        }
        let value = self.of_options(options)?;
        self.hold(entry::<(T, Canonical)>())?;
        known.insert(piece, value);
        Ok(value)
    }
}
