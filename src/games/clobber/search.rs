//! Clobber for the search on bitboards.

use super::Clobber;
use crate::games::common::grid::GridSize;
use crate::games::common::search::{Judgement, SearchRules, Shape, Word, indices};
use crate::math::Player;
use crate::rules::Part;

/// A board of one size.
pub struct ClobberSearch<W> {
    shape: Shape<W>,
}

/// The mover's stones and the opponent's. Which colour is which makes no difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stones<W> {
    own: W,
    other: W,
}

impl<W: Word> ClobberSearch<W> {
    /// `None` if the board does not fit in the word.
    pub fn of(size: GridSize) -> Option<Self> {
        Some(Self {
            shape: Shape::of(size)?,
        })
    }

    /// The stones of the groups that have both colours. No other stone can ever move or be taken.
    #[inline(always)]
    fn live(&self, stones: Stones<W>) -> W {
        let occupied = stones.own | stones.other;
        let mut live = stones.own & self.shape.neighbours(stones.other);
        loop {
            let grown = live | (self.shape.neighbours(live) & occupied);
            if grown == live {
                return live;
            }
            live = grown;
        }
    }
}

impl<W: Word> SearchRules for ClobberSearch<W> {
    type State = Stones<W>;
    type Key = Stones<W>;

    fn state(&self, part: &Part, mover: Player) -> Option<Stones<W>> {
        let stones = &part.downcast::<Clobber>()?.stones;
        Some(Stones {
            own: self.shape.word(&stones[mover as usize])?,
            other: self.shape.word(&stones[mover.opponent() as usize])?,
        })
    }

    #[inline(always)]
    fn options(&self, stones: Stones<W>) -> impl Iterator<Item = Stones<W>> {
        let Stones { own, other } = stones;
        indices(own & self.shape.neighbours(other)).flat_map(move |from| {
            let from = W::one() << from;
            indices(self.shape.neighbours(from) & other).map(move |to| {
                let to = W::one() << to;
                Stones {
                    own: other ^ to,
                    other: own ^ from ^ to,
                }
            })
        })
    }

    #[inline(always)]
    fn judge(&self, stones: Stones<W>) -> Judgement {
        let Stones { own, other } = stones;
        let shape = &self.shape;
        let beside_other = [
            shape.left(other),
            shape.right(other),
            shape.up(other),
            shape.down(other),
        ];
        let mut moves = 0;
        for cells in beside_other {
            moves += (own & cells).count_ones() as i32;
        }
        // Both players have as many moves, so this only puts the shortest searches first.
        match moves {
            0 => Judgement::MoverLoses,
            _ => Judgement::Open { prospects: moves },
        }
    }

    #[inline(always)]
    fn key(&self, stones: Stones<W>) -> Stones<W> {
        let live = self.live(stones);
        let own_images = self.shape.reflections(stones.own & live);
        let other_images = self.shape.reflections(stones.other & live);
        let images = own_images.into_iter().zip(other_images);
        let least = images.map(|(own, other)| Stones { own, other }).min();
        least.unwrap_or(stones)
    }
}
