//! What Cram and Domineering share: laying dominoes on the free cells of a grid.

use std::fmt::Debug;
use std::hash::Hash;

use emath::{Rect, Vec2};

use super::grid::{Grid, cell_name};
use super::squares;
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::math::Player;
use crate::rules::{Abilities, Appearance, Board, Part, Pick, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

pub trait DominoRule: Clone + Debug + Default + Eq + Hash + Send + Sync + 'static {
    const HEAD: &'static str;
    const IMPARTIAL: bool;

    fn title() -> Msg;
    fn rule() -> Msg;
    /// The theories that hold under this rule.
    fn theories(part: &Dominoes<Self>) -> Abilities<'_>;
    /// Why `player` has no domino for a free cell.
    fn no_room(player: Player) -> Msg;
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dominoes<R> {
    pub grid: Grid,
    rule: R,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domino {
    pub x: u32,
    pub y: u32,
    pub upright: bool,
}

impl Domino {
    pub fn cells(self) -> [(u32, u32); 2] {
        [
            (self.x, self.y),
            (
                self.x + u32::from(!self.upright),
                self.y + u32::from(self.upright),
            ),
        ]
    }

    pub fn spot(self) -> Spot {
        Spot::Domino {
            x: self.x,
            y: self.y,
            upright: self.upright,
        }
    }

    fn words(self) -> Msg {
        let [first, second] = self.cells().map(|(x, y)| cell_name(x, y));
        msg!("cover", first, second)
    }

    /// The domino that turns `before` into `after`.
    pub fn between(before: &Grid, after: &Grid) -> Option<Self> {
        let covered: Vec<_> = before
            .cells()
            .filter(|&(x, y)| before.is_free(x, y) && !after.is_free(x, y))
            .collect();
        let [(x, y), second] = covered[..] else {
            return None;
        };
        Some(Self {
            x,
            y,
            upright: second.0 == x,
        })
        .filter(|domino| domino.cells()[1] == second)
    }

    pub fn all(grid: &Grid) -> impl Iterator<Item = Self> {
        let fits = |domino: &Self| domino.cells().into_iter().all(|(x, y)| grid.is_free(x, y));
        grid.cells()
            .flat_map(|(x, y)| [true, false].map(|upright| Self { x, y, upright }))
            .filter(fits)
    }

    pub fn laid_on(self, grid: &Grid) -> Grid {
        let mut after = grid.clone();
        self.cells()
            .into_iter()
            .for_each(|(x, y)| after.toggle(x, y));
        after
    }
}

impl<R: DominoRule> Dominoes<R> {
    pub fn part(grid: Grid) -> Part {
        Part::new(Self {
            grid,
            rule: R::default(),
        })
    }

    fn legal(&self, player: Player) -> impl Iterator<Item = Domino> {
        Domino::all(&self.grid)
            .filter(move |domino| R::IMPARTIAL || domino.upright == (player == Player::Left))
    }
}

impl<R: DominoRule> Rules for Dominoes<R> {
    fn head(&self) -> String {
        R::HEAD.to_owned()
    }

    fn body(&self) -> String {
        self.grid.to_string()
    }

    fn title(&self, _: bool) -> Msg {
        R::title()
    }

    fn rule(&self) -> Msg {
        R::rule()
    }

    fn options(&self, player: Player, visitor: &mut Visitor) -> Flow {
        self.legal(player).try_for_each(|domino| {
            // Splitting an option into regions takes time in proportion to the board.
            visitor
                .budget
                .spend(u64::from(self.grid.width * self.grid.height() / 6))?;
            visitor.offer(&[Self::part(domino.laid_on(&self.grid))])
        })
    }

    fn is_impartial(&self) -> bool {
        R::IMPARTIAL
    }

    fn footprint(&self) -> usize {
        80 + if self.grid.rows.spilled() {
            16 + 4 * self.grid.rows.capacity()
        } else {
            0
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
        let (height, width) = super::grid::rectangle(sizes)?;
        Ok(Self::part(Grid::open(height, width)))
    }
}

fn tile(rect: Rect, ink: Ink) -> [Shape; 4] {
    let along = if rect.height() > rect.width() {
        Vec2::Y
    } else {
        Vec2::X
    };
    let (middle, across) = (rect.center(), along.rot90() * 0.28);
    [
        Shape::rect(rect.shrink(0.09), 0.16).fill(ink),
        Shape::line([middle - across, middle + across], 0.025, Ink::Paper).faded(0.6),
        Shape::circle(middle - along * 0.46, 0.08).fill(Ink::Paper),
        Shape::circle(middle + along * 0.46, 0.08).fill(Ink::Paper),
    ]
}

impl<R: DominoRule> Board for Dominoes<R> {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let frame = if R::IMPARTIAL {
            squares::winding
        } else {
            squares::straight
        };
        let (mut figure, squares) = frame(self.grid.height(), self.grid.width);
        let span = |domino: Domino| {
            domino
                .cells()
                .into_iter()
                .fold(Rect::NOTHING, |rect, (x, y)| rect.union(squares.at(x, y)))
        };
        let start = &appearance.start(self).grid;
        for (x, y) in self.grid.cells() {
            if !start.is_free(x, y) {
                figure.add(Shape::rect(squares.at(x, y).shrink(0.03), 0.1).fill(Ink::Blocked));
            }
            figure.add_target(
                Spot::Cell(x, y),
                squares.at(x, y),
                0.1,
                appearance
                    .editing
                    .then(|| msg!("edit-cell", cell = cell_name(x, y))),
            );
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-rows"), msg!("dial-columns")]);
            return figure;
        }
        let grids: Vec<_> = appearance
            .past
            .iter()
            .filter_map(Part::downcast::<Self>)
            .chain([self])
            .map(|board| &board.grid)
            .collect();
        for domino in grids
            .windows(2)
            .filter_map(|pair| Domino::between(pair[0], pair[1]))
        {
            let ink = if R::IMPARTIAL {
                Ink::Stone
            } else {
                Ink::of_player(if domino.upright {
                    Player::Left
                } else {
                    Player::Right
                })
            };
            figure.add_piece(domino.spot(), tile(span(domino), ink));
            figure.add_area(domino.spot(), span(domino), 0.16);
        }
        self.legal(appearance.player).for_each(|domino| {
            figure.add_target(domino.spot(), span(domino), 0.16, domino.words())
        });
        if !R::IMPARTIAL {
            self.legal(appearance.player.opponent())
                .for_each(|domino| figure.add_area(domino.spot(), span(domino), 0.16));
        }
        figure
    }

    fn choose(&self, pick: &Pick, player: Player) -> Result<Vec<Part>, Msg> {
        match (
            self.legal(player)
                .find(|domino| *pick == Pick::Spot(domino.spot())),
            pick,
        ) {
            (Some(domino), _) => Ok(vec![Self::part(domino.laid_on(&self.grid))]),
            (None, &Pick::Spot(Spot::Cell(x, y))) if !self.grid.is_free(x, y) => {
                Err(msg!("illegal-covered"))
            }
            (None, _) => Err(R::no_room(player)),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let domino = option
            .iter()
            .find_map(Part::downcast::<Self>)
            .and_then(|after| Domino::between(&self.grid, &after.grid));
        domino.map_or_else(
            || (R::title(), Vec::new()),
            |domino| (domino.words(), vec![domino.spot()]),
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let grid = &self.grid;
        match spot {
            Spot::Cell(x, y) => Some(Grid::from_fn(grid.height(), grid.width, |a, b| {
                grid.is_free(a, b) != ((a, b) == (x, y))
            })),
            Spot::Adjust { dial, up } => grid.resized(dial, up),
            _ => None,
        }
        .map(Self::part)
    }
}

/// A board of a size that suits the level, with a few cells blocked.
pub fn random_grid(random: &mut fastrand::Rng, level: u32) -> Grid {
    let (short, long) = [(2, 3), (2, 4), (3, 3), (3, 4), (4, 4), (4, 4)][level as usize];
    let mut grid = if random.bool() {
        Grid::open(short, long)
    } else {
        Grid::open(long, short)
    };
    for _ in 0..random.u32(0..=[2, 2, 3, 3, 5, 3][level as usize]) {
        grid.toggle(random.u32(0..grid.width), random.u32(0..grid.height()));
    }
    grid
}
