//! Proving without a search that the player who lays flat dominoes outlasts the other.
//!
//! The idea of bounding both players' moves is from Breuker, Uiterwijk and van den Herik, and from
//! Bullock's Obsequi. The bound here is a pairing argument.
//!
//! *The opponent's moves.* Take every other cell of each column of free cells, as few as will do,
//! so that every upright domino covers one. These are the *key cells*. The opponent has at most one
//! move for each key cell that the player does not cover first.
//!
//! *The player's moves.* A *safe* domino lies on cells that no upright one can reach, and is sure
//! to be laid. Beside those, the player *claims* some dominoes, of which no upright one can touch
//! two. Laying one gains a move, the key cells under it, and any safe domino that it shuts in above
//! or below. If the player always lays the heaviest claim that is left, the opponent spoils at most
//! every other one.
//!
//! What the player is sure to gain, less the key cells, is the player's *lead* in moves. A lead of
//! 0 wins for the player who moves second, and a lead of 1 for the one who moves first.

use crate::games::common::search::{Shape, Word};

/// A claim gains at most its own move, two key cells and two safe dominoes.
const HEAVIEST_CLAIM: usize = 5;

/// A board as one player sees it, with the part of the lead that is quick to count.
#[derive(Clone, Copy)]
pub struct Bounds<W> {
    free: W,
    /// The key cells, where each column's are counted from its top.
    from_top: W,
    /// The left cells of the safe dominoes.
    safe: W,
}

/// At index k, how many claims gain more than k.
type ClaimCounts = [i32; HEAVIEST_CLAIM];

impl<W: Word> Bounds<W> {
    #[inline(always)]
    pub fn of(shape: &Shape<W>, free: W) -> Self {
        Self {
            free,
            from_top: every_other(shape, free, |cells, rows| shape.down_by(cells, rows)),
            safe: packed(safe_starts(shape, free)),
        }
    }

    /// The lead without the claims: the player's safe moves, less the most that the opponent has.
    #[inline(always)]
    pub fn plain_lead(self) -> i32 {
        self.safe.count_ones() as i32 - self.from_top.count_ones() as i32
    }

    #[inline(always)]
    pub fn wins_moving_first(self, shape: &Shape<W>) -> bool {
        let gained: i32 = self
            .count_claims(shape)
            .iter()
            .map(|count| (count + 1) >> 1)
            .sum();
        self.plain_lead() + gained > 0
    }

    #[inline(always)]
    pub fn wins_moving_second(self, shape: &Shape<W>) -> bool {
        let gained: i32 = self
            .count_claims(shape)
            .iter()
            .map(|count| count >> 1)
            .sum();
        self.plain_lead() + gained >= 0
    }

    #[inline(always)]
    fn count_claims(self, shape: &Shape<W>) -> ClaimCounts {
        let Self {
            free,
            from_top,
            safe,
        } = self;
        let has_above = free & shape.down(free);
        let has_below = free & shape.up(free);
        let shuts_above = starts(shape, shape.down(has_below & !has_above));
        let shuts_below = starts(shape, shape.up(has_above & !has_below));
        let from_bottom = every_other(shape, free, |cells, rows| shape.up_by(cells, rows));
        let keys = from_top | from_bottom;

        // The heaviest kinds are claimed first. Claims in alternate rows cannot touch.
        let mut room = free & !covered(safe);
        let mut claims = W::zero();
        for wanted in [
            shuts_above | shuts_below,
            keys & (keys >> 1),
            keys | (keys >> 1),
        ] {
            for rows in [!shape.even_rows, shape.even_rows] {
                let new = packed(starts(shape, room) & wanted & rows);
                claims = claims | new;
                room = room & !covered(new) & !shape.above_and_below(covered(new));
            }
        }

        // A column of even length may have its key cells counted from the top and then from the
        // bottom, but not the other way round. So those from the top end at the first claimed cell
        // that is from the bottom.
        let claimed_from_bottom = covered(claims) & from_bottom & !from_top;
        let down = |cells, rows| shape.down_by(cells, rows);
        let from_there_down = spread(shape, claimed_from_bottom, free, 1, down);
        let keys = from_bottom | (from_top & !from_there_down);

        let mut more_than = [W::zero(); HEAVIEST_CLAIM];
        more_than[0] = claims;
        for gain in [keys, keys >> 1, shuts_above, shuts_below] {
            for k in (1..HEAVIEST_CLAIM).rev() {
                more_than[k] = more_than[k] | (more_than[k - 1] & gain);
            }
        }
        let mut counts = [0; HEAVIEST_CLAIM];
        for (count, claims) in counts.iter_mut().zip(more_than) {
            *count = claims.count_ones() as i32;
        }
        counts
    }
}

/// The left cells of the flat dominoes that no upright one can touch.
#[inline(always)]
pub fn safe_starts<W: Word>(shape: &Shape<W>, free: W) -> W {
    starts(shape, free & !shape.above_and_below(free))
}

/// The left cells of the flat dominoes that lie on `cells`.
#[inline(always)]
pub fn starts<W: Word>(shape: &Shape<W>, cells: W) -> W {
    cells & shape.left(cells)
}

/// As many of the dominoes that begin at `starts` as can lie side by side: every other one of each
/// run. Adding its lowest bit to a run clears it, which sorts the runs by where they begin.
#[inline(always)]
fn packed<W: Word>(starts: W) -> W {
    let firsts = starts & !(starts << 1);
    let even_runs = starts & !starts.wrapping_add(&(firsts & W::EVEN_BITS));
    starts & !(even_runs ^ W::EVEN_BITS)
}

/// Both cells of each domino that begins at `starts`.
#[inline(always)]
fn covered<W: Word>(starts: W) -> W {
    starts | (starts << 1)
}

/// The second cell of each column of free cells, the fourth, and so on, in the direction of `step`.
#[inline(always)]
fn every_other<W: Word>(shape: &Shape<W>, free: W, step: impl Fn(W, u32) -> W) -> W {
    let after_one = free & step(free, 1);
    let after_two = after_one & step(after_one, 1);
    spread(shape, after_one & !after_two, after_two, 2, step)
}

/// `cells`, and all that steps of so many `rows` reach from them by way of `open` cells. The steps
/// double in length (Kogge and Stone), since each must wait for the one before.
#[inline(always)]
fn spread<W: Word>(
    shape: &Shape<W>,
    mut cells: W,
    mut open: W,
    mut rows: u32,
    step: impl Fn(W, u32) -> W,
) -> W {
    while rows < shape.most_rows {
        cells = cells | (step(cells, rows) & open);
        open = open & step(open, rows);
        rows *= 2;
    }
    cells
}
