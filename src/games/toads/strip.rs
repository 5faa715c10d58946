//! A strip of Toads and Frogs in two machine words, and the places where it falls apart.

use std::ops::Range;

use super::Cell;
use crate::games::common::bitboard::Bits;
use crate::math::Player;
use crate::math::partizan::CompactPosition;

/// A cell that is in both words is a wall. So is every cell past the end, and there is always one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Strip {
    toads: u64,
    frogs: u64,
}

impl Strip {
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let word = |player| {
            let holds = |cell: Cell| cell == Cell::Held(player) || cell == Cell::Wall;
            cells
                .iter()
                .rev()
                .fold(u64::MAX, |word, &cell| word << 1 | u64::from(holds(cell)))
        };
        (cells.len() < 64).then(|| Self {
            toads: word(Player::Left),
            frogs: word(Player::Right),
        })
    }

    /// The largest set of animals that all block one another. None of them will ever move or be jumped.
    #[inline]
    fn fixed(self) -> u64 {
        let (Self { toads, frogs }, mut fixed) = (self, self.toads | self.frogs);
        loop {
            let stuck_toads = toads & fixed >> 1 & (toads >> 1 | fixed >> 2);
            let stuck_frogs = frogs & (fixed << 1 | 1) & (frogs << 1 | fixed << 2 | 3);
            let still = toads & frogs | fixed & (stuck_toads | stuck_frogs);
            if std::mem::replace(&mut fixed, still) == still {
                return fixed;
            }
        }
    }

    /// The stretches between fixed animals that have an animal in them.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = Range<u32>> {
        let mut open = !self.fixed();
        let next = move || {
            let start = (open != 0).then(|| open.trailing_zeros())?;
            let end = start + (open >> start).trailing_ones();
            open &= u64::MAX << end;
            Some(start..end)
        };
        std::iter::from_fn(next)
            .filter(move |run| (self.toads | self.frogs) >> run.start << (64 - run.len()) != 0)
    }
}

impl CompactPosition for Strip {
    #[inline]
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let (toads, frogs, free) = (
            self.toads & !self.frogs,
            self.frogs & !self.toads,
            !(self.toads | self.frogs),
        );
        let (steps, jumps) = match player {
            Player::Left => (toads & free >> 1, toads & frogs >> 1 & free >> 2),
            Player::Right => (frogs & free << 1, frogs & toads << 1 & free << 2),
        };
        Bits::<32>(steps | jumps).cells().map(move |from| {
            let length = if from & steps != 0 { 1 } else { 2 };
            match player {
                Player::Left => Self {
                    toads: self.toads ^ from ^ from << length,
                    ..self
                },
                Player::Right => Self {
                    frogs: self.frogs ^ from ^ from >> length,
                    ..self
                },
            }
        })
    }

    /// In a mirror toads become frogs, which gives the negative.
    #[inline]
    fn pieces(self) -> impl Iterator<Item = (Self, bool)> {
        self.runs().map(move |run| {
            let wall = u64::MAX << run.len();
            let [toads, frogs] = [self.toads, self.frogs].map(|word| word >> run.start | wall);
            let mirror = |word: u64| word.reverse_bits() >> (64 - run.len()) | wall;
            (Self { toads, frogs }, false).min((
                Self {
                    toads: mirror(frogs),
                    frogs: mirror(toads),
                },
                true,
            ))
        })
    }
}
