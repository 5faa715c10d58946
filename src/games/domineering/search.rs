//! Domineering for the search on bitboards.

use std::array;

use super::Domineering;
use super::bounds::{Bounds, safe_starts, starts};
use crate::games::common::dominoes::Dominoes;
use crate::games::common::grid::GridSize;
use crate::games::common::search::{BATCH, Judgement, SearchRules, Shape, Word, indices};
use crate::math::Player;
use crate::rules::Part;

/// The side of the standard board.
const SHORT_SIDE: u32 = 8;

/// A board of one size, as each player sees it: turned so that the player's own dominoes lie flat.
pub struct DomineeringSearch<W> {
    /// By player.
    shapes: [Shape<W>; 2],
    /// By player, and then by the index of a domino's left cell: its cells in the other's view.
    turned: [Vec<W>; 2],
}

/// The free cells in both views.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Views<W> {
    mover: Player,
    own: W,
    other: W,
}

/// What the table knows a board by. It has no padding, so that more of the table is in the cache.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(Rust, packed)]
pub struct BoardKey<W: Word> {
    cells: W,
    /// The mover's lone dominoes, less the opponent's. They are not among the `cells`.
    spare_moves: i8,
    mover: Player,
}

impl<W: Word> DomineeringSearch<W> {
    /// `None` if the board does not fit in the word.
    pub fn of(size: GridSize) -> Option<Self> {
        let shapes = [Shape::of(size.transposed())?, Shape::of(size)?];
        let turned = shapes.map(|shape| {
            let GridSize { height, width } = shape.size;
            let turned_cell = |x: u32, y: u32| W::one() << (x * height + y) as usize;
            let turned_domino = |(x, y)| turned_cell(x, y) | turned_cell((x + 1).min(width - 1), y);
            shape.size.cells().map(turned_domino).collect()
        });
        Some(Self { shapes, turned })
    }
}

/// The two cells of the flat domino whose left one has this index.
#[inline(always)]
fn domino<W: Word>(start: usize) -> W {
    (W::one() | (W::one() << 1)) << start
}

/// The left cells of the mover's dominoes, without some that another is at least as good as.
///
/// A domino at the end of a row of free cells costs its player just the one move, and can only hurt
/// the opponent. So if one of those takes a cell from the opponent, no safe domino need be tried.
#[inline(always)]
fn sensible_starts<W: Word>(shape: &Shape<W>, free: W) -> W {
    let all = starts(shape, free);
    let safe = safe_starts(shape, free);
    let at_an_end = all & !((all << 1) & (all >> 1));
    if (at_an_end & !safe).is_zero() {
        all
    } else {
        all & !safe
    }
}

#[inline(always)]
fn judge_all<W: Word>(
    own_shape: &Shape<W>,
    other_shape: &Shape<W>,
    batch: &[Views<W>; BATCH],
) -> [Judgement; BATCH] {
    // The compiler makes vectors only of plain arrays of words.
    let own = batch.map(|views| views.own);
    let other = batch.map(|views| views.other);
    let mut wins = [0; BATCH];
    let mut loses = [0; BATCH];
    let mut prospects = [0; BATCH];
    for index in 0..BATCH {
        let movers = Bounds::of(own_shape, own[index]);
        let opponents = Bounds::of(other_shape, other[index]);
        wins[index] = u64::from(movers.wins_moving_first(own_shape));
        loses[index] = u64::from(opponents.wins_moving_second(other_shape));
        prospects[index] = i64::from(movers.plain_lead() - opponents.plain_lead());
    }
    array::from_fn(|index| Judgement {
        mover_wins: wins[index] != 0,
        mover_loses: loses[index] != 0,
        prospects: prospects[index] as i32,
    })
}

impl<W: Word> SearchRules for DomineeringSearch<W> {
    type State = Views<W>;
    /// The index of a domino's left cell, in its player's view.
    type Move = usize;
    type Key = BoardKey<W>;

    fn state(&self, part: &Part, mover: Player) -> Option<Views<W>> {
        let free = &part.downcast::<Dominoes<Domineering>>()?.free;
        let [lefts_shape, rights_shape] = &self.shapes;
        let rights = rights_shape.word(free)?;
        let views = [lefts_shape.word(&free.transposed())?, rights];
        Some(Views {
            mover,
            own: views[mover as usize],
            other: views[mover.opponent() as usize],
        })
    }

    #[inline(always)]
    fn moves(&self, views: Views<W>) -> impl Iterator<Item = usize> {
        indices(sensible_starts(
            &self.shapes[views.mover as usize],
            views.own,
        ))
    }

    #[inline(always)]
    fn allows(&self, views: Views<W>, start: usize) -> bool {
        (domino::<W>(start) & !views.own).is_zero()
    }

    #[inline(always)]
    fn after(&self, views: Views<W>, start: usize) -> Views<W> {
        Views {
            mover: views.mover.opponent(),
            own: views.other ^ self.turned[views.mover as usize][start],
            other: views.own ^ domino(start),
        }
    }

    #[inline(always)]
    fn judge(&self, batch: &[Views<W>; BATCH]) -> [Judgement; BATCH] {
        let mover = batch[0].mover;
        let mut own_shape = self.shapes[mover as usize];
        let mut other_shape = self.shapes[mover.opponent() as usize];
        if own_shape.most_rows.max(other_shape.most_rows) > SHORT_SIDE {
            return judge_all(&own_shape, &other_shape, batch);
        }
        // This copy has no loops within its loop, and so is compiled to vector instructions.
        own_shape.most_rows = SHORT_SIDE;
        other_shape.most_rows = SHORT_SIDE;
        judge_all(&own_shape, &other_shape, batch)
    }

    /// A cell with no free neighbour makes no difference, and nor does the place of a region that
    /// is just one domino. On a square board, nor does who moves, since each sees the board turned.
    #[inline(always)]
    fn key(&self, views: Views<W>) -> Self::Key {
        let shape = &self.shapes[views.mover as usize];
        let free = views.own;
        let in_rows = free & !shape.above_and_below(free);
        let in_columns = free & !shape.left(free) & !shape.right(free);
        let lone_flat = in_rows & !shape.right(free) & shape.left(in_rows & !shape.left(free));
        let lone_upright = in_columns & !shape.down(free) & shape.up(in_columns & !shape.up(free));
        let lone = lone_flat | shape.right(lone_flat) | lone_upright | shape.down(lone_upright);

        let live = free & shape.neighbours(free) & !lone;
        let is_square = shape.size.width == shape.size.height;
        BoardKey {
            cells: shape.reflections(live).into_iter().fold(live, W::min),
            spare_moves: lone_flat.count_ones() as i8 - lone_upright.count_ones() as i8,
            mover: if is_square { Player::Left } else { views.mover },
        }
    }
}
