//! Clobber for the search on bitboards.

use crate::games::common::search::{Judgement, SearchRules, Shape, Word, indices};

/// A board of one size.
pub struct ClobberSearch<W> {
    pub shape: Shape<W>,
}

/// The mover's stones and the opponent's. Which colour is which makes no difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stones<W> {
    pub own: W,
    pub other: W,
}

impl<W: Word> ClobberSearch<W> {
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
        let s=&self.shape;
        let movers = stones.own & s.neighbours(stones.other);
        if movers.is_zero() {
            return Judgement::MoverLoses;
        }
        let targets = stones.other & s.neighbours(stones.own);
        let c=|w:W| w.count_ones() as i32;
        let live=self.live(stones);
        let o=stones.own&live; let t=stones.other&live;
        let pairs=c(o&s.left(t))+c(o&s.right(t))+c(o&s.up(t))+c(o&s.down(t));
        use crate::p;
        Judgement::Open { prospects: p(0)*pairs+p(1)*c(movers)+p(2)*c(targets)+p(3)*c(o)+p(4)*c(t)+p(5)*c(o&s.neighbours(o))+p(6)*c(t&s.neighbours(t)) }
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
