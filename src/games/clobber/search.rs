//! Clobber for the search on bitboards.

use super::Clobber;
use crate::games::common::grid::GridSize;
use crate::games::common::search::{BATCH, Judgement, SearchRules, Shape, Word, indices};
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

/// A move, with a word for each of its two cells.
#[derive(Clone, Copy)]
pub struct CaptureBits<W> {
    from: W,
    to: W,
}

impl<W: Word> ClobberSearch<W> {
    /// `None` if the board does not fit in the word.
    pub fn of(size: GridSize) -> Option<Self> {
        Some(Self {
            shape: Shape::of(size)?,
        })
    }

    #[inline(always)]
    fn count_moves(&self, stones: Stones<W>) -> i32 {
        let Stones { own, other } = stones;
        let shape = &self.shape;
        let mut moves = 0;
        for beside in [
            shape.left(other),
            shape.right(other),
            shape.up(other),
            shape.down(other),
        ] {
            moves += (own & beside).count_ones() as i32;
        }
        moves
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
    type Move = CaptureBits<W>;
    type Key = Stones<W>;

    fn state(&self, part: &Part, mover: Player) -> Option<Stones<W>> {
        let stones = &part.downcast::<Clobber>()?.stones;
        Some(Stones {
            own: self.shape.word(&stones[mover as usize])?,
            other: self.shape.word(&stones[mover.opponent() as usize])?,
        })
    }

    #[inline(always)]
    fn moves(&self, stones: Stones<W>) -> impl Iterator<Item = CaptureBits<W>> {
        let Stones { own, other } = stones;
        indices(own & self.shape.neighbours(other)).flat_map(move |from| {
            let from = W::one() << from;
            let targets = indices(self.shape.neighbours(from) & other);
            targets.map(move |to| CaptureBits {
                from,
                to: W::one() << to,
            })
        })
    }

    #[inline(always)]
    fn allows(&self, stones: Stones<W>, capture: CaptureBits<W>) -> bool {
        !(stones.own & capture.from).is_zero() && !(stones.other & capture.to).is_zero()
    }

    #[inline(always)]
    fn after(&self, stones: Stones<W>, capture: CaptureBits<W>) -> Stones<W> {
        Stones {
            own: stones.other ^ capture.to,
            other: stones.own ^ capture.from ^ capture.to,
        }
    }

    #[inline(always)]
    fn judge(&self, batch: &[Stones<W>; BATCH]) -> [Judgement; BATCH] {
        let mut judgements = [Judgement::default(); BATCH];
        for (judgement, &stones) in judgements.iter_mut().zip(batch) {
            // Both players have as many moves, so this only puts the shortest searches first.
            judgement.prospects = self.count_moves(stones);
            judgement.mover_loses = judgement.prospects == 0;
        }
        judgements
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
