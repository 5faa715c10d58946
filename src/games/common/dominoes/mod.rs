//! What Cram and Domineering share: laying dominoes on the free cells of a grid.

mod board;
mod domino;

use std::fmt::Debug;
use std::hash::Hash;

pub use domino::Domino;
use fastrand::Rng;

use super::grid::{Grid, GridSize};
use crate::math::Player;
use crate::rules::{Abilities, Part, Resizable, Rules, Visitor};
use crate::text::Msg;
use crate::work::Flow;

/// Splitting an option into regions takes time in proportion to the board: a unit of work for this
/// many cells.
const CELLS_PER_UNIT_OF_WORK: u32 = 6;
/// The bytes of a part whose rows need no allocation of their own.
const INLINE_FOOTPRINT: usize = 80;
/// The bytes that an allocation takes beyond its contents.
const ALLOCATION_OVERHEAD: usize = 16;

/// What sets one game of dominoes apart from the other.
pub trait DominoRule: Clone + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// The game's name in the notation.
    const HEAD: &'static str;
    /// Whether either player may lay any domino. If not, the upright ones are Left's and the flat
    /// ones Right's.
    const IMPARTIAL: bool;

    /// The game's name for people.
    fn title() -> Msg;

    /// One sentence that says what a move is.
    fn rule() -> Msg;

    /// The theories that hold under this rule.
    fn theories(part: &Dominoes<Self>) -> Abilities<'_>;

    /// Why `player` has no domino for a free cell.
    fn no_room(player: Player) -> Msg;
}

/// A position of the game `R`. A covered cell is just a blocked one, however it came to be so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dominoes<R> {
    pub free: Grid,
    rule: R,
}

impl<R: DominoRule> Dominoes<R> {
    /// The part whose free cells are `free`.
    pub fn part(free: Grid) -> Part {
        Part::new(Self {
            free,
            rule: R::default(),
        })
    }

    fn legal_dominoes(&self, player: Player) -> impl Iterator<Item = Domino> {
        Domino::all(&self.free).filter(move |domino| R::IMPARTIAL || domino.owner() == player)
    }

    fn after(&self, domino: Domino) -> Part {
        Self::part(domino.laid_on(&self.free))
    }
}

impl<R: DominoRule> Rules for Dominoes<R> {
    fn head(&self) -> String {
        R::HEAD.to_owned()
    }

    fn body(&self) -> String {
        self.free.to_string()
    }

    fn title(&self, _: bool) -> Msg {
        R::title()
    }

    fn rule(&self) -> Msg {
        R::rule()
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        let work = u64::from(self.free.size().area() / CELLS_PER_UNIT_OF_WORK);
        self.legal_dominoes(player).try_for_each(|domino| {
            visitor.budget.spend(work)?;
            visitor.offer(&[self.after(domino)])
        })
    }

    fn is_impartial(&self) -> bool {
        R::IMPARTIAL
    }

    fn footprint(&self) -> usize {
        let rows = &self.free.rows;
        if rows.spilled() {
            INLINE_FOOTPRINT + ALLOCATION_OVERHEAD + size_of::<u32>() * rows.capacity()
        } else {
            INLINE_FOOTPRINT
        }
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            resizable: Some(self),
            ..R::theories(self)
        }
    }
}

impl<R: DominoRule> Resizable for Dominoes<R> {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        let size = GridSize::from_sizes(sizes)?;
        Ok(Self::part(Grid::whole(size)))
    }
}

/// A board of a size that suits the level, with a few cells blocked.
pub fn random_grid(random: &mut Rng, level: u32) -> Grid {
    let level = level as usize;
    let flat = GridSize {
        height: [2, 2, 3, 3, 4, 4][level],
        width: [3, 4, 3, 4, 4, 4][level],
    };
    let most_blocked = [2, 2, 3, 3, 5, 3][level];

    let size = if random.bool() {
        flat
    } else {
        flat.transposed()
    };
    let mut free = Grid::whole(size);
    for _ in 0..random.u32(0..=most_blocked) {
        let x = random.u32(0..size.width);
        let y = random.u32(0..size.height);
        free.toggle(x, y);
    }
    free
}
