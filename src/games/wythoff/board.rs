//! Wythoff's game as two heaps, and as a queen walking to the corner.

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::{CheckedSub, ToPrimitive, Zero};

use super::Wythoff;
use crate::figure::cells::GridAxes;
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::heap::{adjusted, picked_amount};
use crate::math::{Outcome, Player};
use crate::rules::{Appearance, Board, BoardStyle, Part, Pick, View};
use crate::text::{Msg, msg};

const LARGEST_ON_BOARD: u32 = 31;
/// The slot of the typed amount that is taken from both heaps.
const BOTH: u32 = 2;

fn queen(at: Pos2) -> Vec<Shape> {
    let point = |x: f32, y: f32| at + vec2(x, y);
    let mut shapes = vec![Shape::circle(at, 0.44).fill(Ink::Text)];
    for (tip, top) in [
        (-0.25, -0.12),
        (-0.13, -0.2),
        (0.0, -0.24),
        (0.13, -0.2),
        (0.25, -0.12),
    ] {
        let foot = tip * 0.42;
        shapes.push(
            Shape::polygon([
                point(tip, top),
                point(foot + 0.065, 0.13),
                point(foot - 0.065, 0.13),
            ])
            .fill(Ink::Paper),
        );
        shapes.push(Shape::circle(point(tip, top), 0.036).fill(Ink::Paper));
    }
    shapes.push(
        Shape::rect(
            Rect::from_min_max(point(-0.18, 0.16), point(0.18, 0.23)),
            0.03,
        )
        .fill(Ink::Paper),
    );
    shapes
        .into_iter()
        .map(|shape| shape.on(Layer::Over))
        .collect()
}

impl Wythoff {
    fn coordinates(&self) -> Option<(u32, u32)> {
        self.0[0]
            .to_u32()
            .zip(self.0[1].to_u32())
            .filter(|&(x, y)| x.max(y) <= LARGEST_ON_BOARD)
    }

    pub(super) fn square(&self) -> Option<Spot> {
        self.coordinates().map(|(x, y)| Spot::Cell(x, y))
    }

    /// The places that a move touches, in both views.
    pub(super) fn spots_of_move(&self, to: &Self) -> Vec<Spot> {
        let rows = (0..2)
            .filter(|&row| to.0[row] != self.0[row])
            .map(|row| stones::spot_for_range(row as u32, &to.0[row], &self.0[row]));
        rows.chain(
            self.coordinates()
                .zip(to.coordinates())
                .map(|(from, to)| Spot::Path(from, to)),
        )
        .collect()
    }

    fn chessboard(&self, (a, b): (u32, u32), largest: u32, appearance: &Appearance) -> Figure {
        let side = if appearance.editing {
            (largest + 3).next_multiple_of(4).max(12)
        } else {
            (largest + 2).max(6)
        };
        let axes = GridAxes {
            first: 0,
            side: side.min(LARGEST_ON_BOARD + 1),
        };
        let mut figure = axes.draw();
        for (x, y) in (0..axes.side).flat_map(|x| (0..axes.side).map(move |y| (x, y))) {
            let (square, there) = (axes.square(x, y), Self::of(x, y));
            let reachable = !appearance.editing && self.can_reach(&there);
            if (x + y) % 2 == 0 {
                figure.add(Shape::rect(square, 0.0).fill(Ink::Wash).on(Layer::Ground));
            }
            if appearance.groups && there.loses(appearance.convention.is_misere()) {
                let secret = Some((x + y) * axes.side + x);
                figure
                    .shapes
                    .extend(
                        pieces::badge(square.center(), 0.33, Outcome::P).map(|shape| Shape {
                            reveal_order: secret,
                            ..shape
                        }),
                    );
            } else if reachable {
                figure.add(
                    Shape::circle(square.center(), 0.09)
                        .fill(Ink::Muted)
                        .faded(0.55)
                        .on(Layer::Track),
                );
            }
            figure.add_target(
                Spot::Cell(x, y),
                square,
                0.1,
                (reachable || appearance.editing).then(|| msg!("square", x, y)),
            );
        }
        let frame = axes
            .square(0, 0)
            .union(axes.square(axes.side - 1, axes.side - 1));
        figure.add(
            Shape::rect(frame, 0.0)
                .stroke(0.03, Ink::Line)
                .on(Layer::Track),
        );
        figure.add(
            Shape::rect(axes.square(0, 0).shrink(0.04), 0.08)
                .stroke(0.05, Ink::Muted)
                .on(Layer::Track),
        );
        figure.add_piece("queen", queen(axes.square(a, b).center()));
        figure
    }

    fn heaps(&self, start: &Self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::default();
        for row in 0..2 {
            let stones = RowOfStones {
                row: row as u32,
                size: &self.0[row],
                start_size: &start.0[row],
                grouping: None,
                crowded: true,
                editing: appearance.editing,
            };
            let mut heap = stones.draw();
            for area in &mut heap.areas {
                area.name = area
                    .name
                    .take()
                    .map(|text| msg!("in-part", part = msg!("name-heap", n = row + 1), text));
            }
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        if appearance.editing {
            return figure;
        }
        let mut at = pos2(stones::COUNT_WIDTH + 0.08, figure.size.y + 0.5);
        figure.add(
            Shape::text(
                pos2(stones::COUNT_WIDTH - 0.2, at.y),
                0.32,
                msg!("both"),
                Ink::Muted,
            )
            .align(Align::Max),
        );
        let most = self.smaller().to_u64().unwrap_or(u64::MAX);
        for n in 1..=most.min(if most > 16 { 5 } else { 16 }) {
            pieces::add_button(&mut figure, at, n, Spot::Take(n), msg!("take-both", n));
            at.x += 1.0;
        }
        if most > 16 {
            at.x += pieces::add_button(
                &mut figure,
                at,
                msg!("take-amount"),
                Spot::Amount(BOTH),
                msg!("take-both-amount"),
            );
        }
        figure.size = figure.size.max(vec2(at.x, at.y + 0.5));
        figure
    }
}

impl Board for Wythoff {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let start = appearance.start(self);
        let view = appearance.view.unwrap_or(if appearance.crowded {
            View::Heaps
        } else {
            View::Board
        });
        let mut figure = match self.coordinates().filter(|_| view == View::Board) {
            Some((a, b)) => self.chessboard(
                (a, b),
                start
                    .coordinates()
                    .map_or(0, |(x, y)| x.max(y))
                    .max(a)
                    .max(b),
                appearance,
            ),
            None => self.heaps(start, appearance),
        };
        if appearance.editing && !appearance.crowded {
            pieces::add_dials(&mut figure, &[msg!("axis-first"), msg!("axis-second")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let mut to = self.clone();
        match *pick {
            Pick::Spot(Spot::Cell(x, y)) => {
                to = Some(Self::of(x, y))
                    .filter(|to| self.can_reach(to))
                    .ok_or_else(|| msg!("illegal-queen"))?
            }
            Pick::Spot(Spot::Stone {
                row: row @ 0..2, ..
            })
            | Pick::Amount(row @ 0..2, _) => {
                to.0[row as usize] -= picked_amount(pick, &self.0[row as usize])?;
            }
            _ => {
                let amount = picked_amount(pick, self.smaller())?;
                to.0.iter_mut().for_each(|heap| *heap -= &amount);
            }
        }
        Ok(vec![Part::new(to)])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let to = option.iter().find_map(Part::downcast).unwrap_or(self);
        let [first, second]: [BigUint; 2] =
            [0, 1].map(|row| self.0[row].checked_sub(&to.0[row]).unwrap_or_default());
        let words = match () {
            () if second.is_zero() => msg!("take-first", n = first),
            () if first.is_zero() => msg!("take-second", n = second),
            () => msg!("take-both", n = first),
        };
        (words, self.spots_of_move(to))
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut to = self.clone();
        match spot {
            Spot::Cell(x, y) => to = Self::of(x, y),
            Spot::Stone { row, index } => {
                to.0[row as usize] =
                    stones::size_after_edit(self.0.get(row as usize)?.to_u32()?, index).into()
            }
            Spot::Adjust { dial, up } => {
                to.0[dial as usize] = adjusted(self.0.get(dial as usize)?, up, 0)?
            }
            _ => return None,
        }
        Some(Part::new(to))
    }

    fn style(&self) -> BoardStyle {
        BoardStyle {
            has_views: self.coordinates().is_some(),
            ..BoardStyle::default()
        }
    }
}
