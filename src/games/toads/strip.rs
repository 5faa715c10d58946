//! A strip of Toads and Frogs in two machine words, and the places where it falls apart.

use std::iter;
use std::ops::Range;

use super::StripCell;
use crate::games::common::bitboard::Bits;
use crate::math::Player;
use crate::math::partizan::{CompactPosition, SignedPiece};

/// The cells that a word holds.
const WORD: usize = u64::BITS as usize;

/// A strip with a bit for each cell, the leftmost lowest. So `word >> 1` tells each cell about its
/// right neighbour, and `word << 1` about its left one.
///
/// A cell that is in both words is a wall. So is every cell past the end, and there is always one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Strip {
    toads: u64,
    frogs: u64,
}

impl Strip {
    /// `None` if the cells leave no room for a wall after them.
    pub fn of(cells: &[StripCell]) -> Option<Self> {
        if cells.len() >= WORD {
            return None;
        }
        let word_of = |player: Player| {
            let mut word = u64::MAX;
            for &cell in cells.iter().rev() {
                let is_set = cell == StripCell::Animal(player) || cell == StripCell::Wall;
                word = (word << 1) | u64::from(is_set);
            }
            word
        };
        Some(Self {
            toads: word_of(Player::Left),
            frogs: word_of(Player::Right),
        })
    }

    /// The walls, and the largest set of animals that all block one another.
    ///
    /// An animal is stuck if the cell ahead is fixed, and either cannot be jumped or has another
    /// fixed cell beyond it. Starting from all animals, those that are not stuck are dropped until
    /// the rest are. None of those can be the first to move, so none ever moves. Nor is one ever
    /// jumped, since the jump would start from the fixed cell ahead of it.
    #[inline]
    fn fixed(self) -> u64 {
        let Self { toads, frogs } = self;
        let walls = toads & frogs;
        let mut fixed = toads | frogs;
        loop {
            let stuck_toads = toads & (fixed >> 1) & ((toads >> 1) | (fixed >> 2));
            // The low bits stand for the left end, which a frog can neither step nor jump past.
            let stuck_frogs = frogs & ((fixed << 1) | 0b1) & ((frogs << 1) | (fixed << 2) | 0b11);
            let still_fixed = walls | (fixed & (stuck_toads | stuck_frogs));
            if still_fixed == fixed {
                return fixed;
            }
            fixed = still_fixed;
        }
    }

    /// The stretches between fixed cells that have an animal in them. They are independent games.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = Range<u32>> {
        let mut rest = !self.fixed();
        let next_run = move || {
            if rest == 0 {
                return None;
            }
            let start = rest.trailing_zeros();
            let end = start + (rest >> start).trailing_ones();
            rest &= u64::MAX << end;
            Some(start..end)
        };
        iter::from_fn(next_run).filter(move |run| self.has_animal_in(run))
    }

    #[inline]
    fn has_animal_in(self, run: &Range<u32>) -> bool {
        let from_start = (self.toads | self.frogs) >> run.start;
        (from_start << (WORD - run.len())) != 0
    }

    /// The lesser of `run` as a strip of its own and its negative. That is the run in a mirror,
    /// where toads become frogs.
    #[inline]
    fn standard_form(self, run: Range<u32>) -> SignedPiece<Self> {
        let walls = u64::MAX << run.len();
        let own = Self {
            toads: (self.toads >> run.start) | walls,
            frogs: (self.frogs >> run.start) | walls,
        };
        let mirrored = |word: u64| (word.reverse_bits() >> (WORD - run.len())) | walls;
        let negative = Self {
            toads: mirrored(own.frogs),
            frogs: mirrored(own.toads),
        };
        SignedPiece {
            form: own.min(negative),
            is_negated: negative < own,
        }
    }
}

impl CompactPosition for Strip {
    #[inline]
    fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let toads = self.toads & !self.frogs;
        let frogs = self.frogs & !self.toads;
        let free = !(self.toads | self.frogs);
        let can_step = match player {
            Player::Left => toads & (free >> 1),
            Player::Right => frogs & (free << 1),
        };
        let can_jump = match player {
            Player::Left => toads & (frogs >> 1) & (free >> 2),
            Player::Right => frogs & (toads << 1) & (free << 2),
        };
        // `Bits` only lists the bits here, so its width does not matter.
        Bits::<32>(can_step | can_jump).cells().map(move |from| {
            let distance = if from & can_step != 0 { 1 } else { 2 };
            match player {
                Player::Left => Self {
                    toads: self.toads ^ from ^ (from << distance),
                    ..self
                },
                Player::Right => Self {
                    frogs: self.frogs ^ from ^ (from >> distance),
                    ..self
                },
            }
        })
    }

    #[inline]
    fn pieces(self) -> impl Iterator<Item = SignedPiece<Self>> {
        self.runs().map(move |run| self.standard_form(run))
    }
}
