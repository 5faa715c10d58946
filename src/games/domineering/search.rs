//! Domineering for the search on bitboards.

use super::Domineering;
use super::bounds::{Bounds, safe_starts, starts};
use crate::games::common::dominoes::Dominoes;
use crate::games::common::grid::GridSize;
use crate::games::common::search::{Judgement, SearchRules, Shape, Word, indices};
use crate::math::Player;
use crate::rules::Part;

/// The prospects at which a game is about level. The mover's coming move is not counted in them.
const LEVEL: i32 = -1;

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

impl<W: Word> SearchRules for DomineeringSearch<W> {
    type State = Views<W>;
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
    fn options(&self, views: Views<W>) -> impl Iterator<Item = Views<W>> {
        let Views { mover, own, other } = views;
        let domino = W::one() | (W::one() << 1);
        let turned = &self.turned[mover as usize];
        indices(sensible_starts(&self.shapes[mover as usize], own)).map(move |start| Views {
            mover: mover.opponent(),
            own: other ^ turned[start],
            other: own ^ (domino << start),
        })
    }

    #[inline(always)]
    fn judge(&self, views: Views<W>) -> Judgement {
        let own_shape = &self.shapes[views.mover as usize];
        let other_shape = &self.shapes[views.mover.opponent() as usize];
        let movers = Bounds::of(own_shape, views.own);
        let opponents = Bounds::of(other_shape, views.other);
        let prospects = movers.plain_lead() - opponents.plain_lead();
        // The full bounds take longer, and seldom succeed for a player who is well behind.
        if prospects <= LEVEL && opponents.wins_moving_second(other_shape) {
            Judgement::MoverLoses
        } else {
            Judgement::Open { prospects }
        }
    }

    #[inline(always)]
    fn is_plainly_won(&self, views: Views<W>) -> bool {
        let shape = &self.shapes[views.mover as usize];
        Bounds::of(shape, views.own).wins_moving_first(shape)
    }

    /// A cell with no free neighbour makes no difference. On a square board, nor does who moves,
    /// since each player sees the board turned.
    #[inline(always)]
    fn key(&self, views: Views<W>) -> Self::Key {
        let shape = &self.shapes[views.mover as usize];
        let live = views.own & shape.neighbours(views.own);
        let least = shape.reflections(live).into_iter().fold(live, W::min);
        let is_square = shape.size.width == shape.size.height;
        let mover = if is_square { Player::Left } else { views.mover };
        BoardKey {
            cells: least,
            mover,
        }
    }
}
