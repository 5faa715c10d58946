//! Wythoff's game as a queen that walks to the corner of a chessboard.

use emath::{Pos2, Rect, TSTransform, vec2};
use num_traits::ToPrimitive;

use super::Wythoff;
use crate::figure::cells::GridAxes;
use crate::figure::stones::Purpose;
use crate::figure::{Figure, Ink, Layer, Manner, Shape, Spot, pieces};
use crate::math::Outcome;
use crate::rules::Appearance;
use crate::text::msg;

/// The most squares along a side. Larger positions are shown as heaps.
const LARGEST_SIDE: u32 = 32;
const SMALLEST_SIDE: u32 = 6;
const SMALLEST_SIDE_WHILE_EDITING: u32 = 12;
/// While editing the board grows by this many squares at a time, so that it seldom shifts.
const SIDE_STEP_WHILE_EDITING: u32 = 4;

/// A crown on a disc.
fn queen_shapes(at: Pos2) -> Vec<Shape> {
    const TIPS: [(f32, f32); 5] = [
        (-0.25, -0.12),
        (-0.13, -0.2),
        (0.0, -0.24),
        (0.13, -0.2),
        (0.25, -0.12),
    ];

    let point = |x: f32, y: f32| at + vec2(x, y);
    let mut shapes = vec![Shape::circle(at, 0.44).fill(Ink::Text)];
    for (x, y) in TIPS {
        let tip = point(x, y);
        let foot = x * 0.42;
        let spike = [tip, point(foot + 0.065, 0.13), point(foot - 0.065, 0.13)];
        shapes.push(Shape::polygon(spike).fill(Ink::Paper));
        shapes.push(Shape::circle(tip, 0.036).fill(Ink::Paper));
    }
    let band = Rect::from_min_max(point(-0.18, 0.16), point(0.18, 0.23));
    shapes.push(Shape::rect(band, 0.03).fill(Ink::Paper));
    shapes
        .into_iter()
        .map(|shape| shape.on(Layer::Over))
        .collect()
}

/// The squares along a side, to show the coordinates up to `largest` and a little more.
fn side_for(largest: u32, appearance: &Appearance) -> u32 {
    let needed = largest + 1;
    let side = if appearance.editing {
        (needed + 2)
            .next_multiple_of(SIDE_STEP_WHILE_EDITING)
            .max(SMALLEST_SIDE_WHILE_EDITING)
    } else {
        (needed + 1).max(SMALLEST_SIDE)
    };
    side.min(LARGEST_SIDE)
}

/// Adds a queen who shows in a thumbnail, however many squares it has. At an edge she stands a
/// little further in, so as to stay on the board.
fn add_large_queen(figure: &mut Figure, axes: &GridAxes, at: Pos2) {
    const SQUARES_PER_QUEEN: f32 = 7.0;

    let scale = (axes.side as f32 / SQUARES_PER_QUEEN).max(1.0);
    let centre = all_squares(axes).shrink(scale / 2.0).clamp(at);
    for mut shape in queen_shapes(Pos2::ZERO) {
        shape.transform(TSTransform::new(centre.to_vec2(), scale));
        figure.add(shape);
    }
}

fn all_squares(axes: &GridAxes) -> Rect {
    let far_corner = axes.square(axes.side - 1, axes.side - 1);
    axes.square(0, 0).union(far_corner)
}

/// Adds the line around the board, and the one around the corner where the game ends.
fn add_outlines(figure: &mut Figure, axes: &GridAxes) {
    let corner = axes.square(0, 0);
    let around_board = Shape::rect(all_squares(axes), 0.0).stroke(0.03, Ink::Line);
    let around_corner = Shape::rect(corner.shrink(0.04), 0.08).stroke(0.05, Ink::Muted);
    figure.add(around_board.on(Layer::Track));
    figure.add(around_corner.on(Layer::Track));
}

impl Wythoff {
    /// Where the queen stands. `None` if that is beyond the largest board.
    pub(super) fn queen(&self) -> Option<(u32, u32)> {
        let x = self.heaps[0].to_u32()?;
        let y = self.heaps[1].to_u32()?;
        (x.max(y) < LARGEST_SIDE).then_some((x, y))
    }

    pub(super) fn queen_spot(&self) -> Option<Spot> {
        self.queen().map(|(x, y)| Spot::Cell(x, y))
    }

    /// `None` if the queen is beyond the largest board.
    pub(super) fn draw_chessboard(&self, appearance: &Appearance) -> Option<Figure> {
        let (queen_x, queen_y) = self.queen()?;
        // The board keeps the size that it had when play began.
        let start = appearance.start(self).queen();
        let largest_at_start = start.map_or(0, |(x, y)| x.max(y));
        let axes = GridAxes {
            first: 0,
            side: side_for(largest_at_start.max(queen_x).max(queen_y), appearance),
        };
        let mut figure = axes.draw();
        for x in 0..axes.side {
            for y in 0..axes.side {
                self.add_square(&mut figure, &axes, (x, y), appearance);
            }
        }
        add_outlines(&mut figure, &axes);
        let queen_centre = axes.square(queen_x, queen_y).center();
        if appearance.thumbnail {
            add_large_queen(&mut figure, &axes, queen_centre);
        } else {
            figure.add_piece("queen", queen_shapes(queen_centre));
        }
        Some(figure)
    }

    /// Adds one square, with a badge if it is shown as a P-position, or else a dot if the queen can
    /// move to it.
    fn add_square(
        &self,
        figure: &mut Figure,
        axes: &GridAxes,
        (x, y): (u32, u32),
        appearance: &Appearance,
    ) {
        let square = axes.square(x, y);
        let position = Self::new(x, y);
        let is_move = appearance.purpose() == Purpose::Play && self.can_reach(&position);
        if (x + y).is_multiple_of(2) {
            figure.add(Shape::rect(square, 0.0).fill(Ink::Wash).on(Layer::Ground));
        }
        if appearance.groups && position.is_p_position(appearance.convention) {
            // A presenter reveals them outwards from the corner, as they are worked out.
            let reveal_order = Some((x + y) * axes.side + x);
            let badge = pieces::badge(square.center(), 0.33, Outcome::P).map(|shape| Shape {
                reveal_order,
                ..shape.moving(Manner::Grow)
            });
            figure.add_piece(("badge", x, y), badge);
        } else if is_move {
            let dot = Shape::circle(square.center(), 0.09).fill(Ink::Muted);
            figure.add(dot.faded(0.55).on(Layer::Track));
        }
        let name = (is_move || appearance.editing).then(|| msg!("square", x, y));
        figure.add_target(Spot::Cell(x, y), square, 0.1, name);
    }
}
