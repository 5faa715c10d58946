//! The empty squares of a board, as a figure.

use emath::{Rect, Vec2, pos2, vec2};

use super::grid::{LARGEST, cell_name, column_name};
use crate::figure::{Figure, Ink, Layer, Shape};

/// Where each cell is drawn.
#[derive(Clone, Copy)]
pub struct Squares {
    /// For a long row or column that winds: the cells in one straight stretch.
    stretch: Option<u32>,
}

impl Squares {
    pub fn at(self, x: u32, y: u32) -> Rect {
        let (column, line) = match self.stretch {
            None => (x, y),
            // One cell joins each stretch to the next, so cells touch on screen just where they are neighbours.
            Some(stretch) => {
                let (turns, along) = ((x + y) / (stretch + 1), (x + y) % (stretch + 1));
                let from_start = along.min(stretch - 1);
                let column = if turns % 2 == 0 {
                    from_start
                } else {
                    stretch - 1 - from_start
                };
                (column, 2 * turns + u32::from(along == stretch))
            }
        };
        Rect::from_min_size(
            pos2(0.5 + column as f32, 0.5 + line as f32),
            Vec2::splat(1.0),
        )
    }
}

fn square(rect: Rect) -> Shape {
    Shape::rect(rect.shrink(0.03), 0.1)
        .fill(Ink::Wash)
        .stroke(0.012, Ink::Line)
        .on(Layer::Ground)
}

/// With its lettering.
pub fn straight(height: u32, width: u32) -> (Figure, Squares) {
    let squares = Squares { stretch: None };
    let mut figure = Figure::sized(vec2(width as f32 + 1.0, height as f32 + 0.6));
    let size = (0.2 + 0.01 * width.max(height) as f32).min(0.45);
    for x in 0..width {
        figure.add(Shape::text(
            squares.at(x, 0).center_top() - vec2(0.0, 0.25),
            size,
            column_name(x),
            Ink::Muted,
        ));
    }
    for y in 0..height {
        figure.add(Shape::text(
            squares.at(0, y).left_center() - vec2(0.25, 0.0),
            size,
            y + 1,
            Ink::Muted,
        ));
        figure
            .shapes
            .extend((0..width).map(|x| square(squares.at(x, y))));
    }
    (figure, squares)
}

/// For a game in which direction does not matter: a long row or column winds, so that its cells stay large enough to
/// be touched.
pub fn winding(height: u32, width: u32) -> (Figure, Squares) {
    let length = height.max(width);
    if length <= LARGEST {
        return straight(height, width);
    }
    let stretch = (3 * length).isqrt();
    let squares = Squares {
        stretch: Some(stretch),
    };
    let mut figure = Figure::sized(vec2(
        stretch as f32 + 1.0,
        squares.at(length - 1, 0).bottom() + 0.1,
    ));
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        figure.add(square(squares.at(x, y)));
        figure.add(
            Shape::text(squares.at(x, y).center(), 0.28, cell_name(x, y), Ink::Muted)
                .on(Layer::Ground),
        );
    }
    (figure, squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_winding_row_only_neighbours_touch() {
        let (figure, squares) = winding(1, 100);
        for a in 0..100 {
            assert!(
                Rect::from_min_size(pos2(0.0, 0.0), figure.size).contains_rect(squares.at(a, 0))
            );
            for b in 0..a {
                let gap = squares
                    .at(a, 0)
                    .center()
                    .distance(squares.at(b, 0).center());
                assert_eq!(gap <= 1.0, a == b + 1, "{a} and {b}");
            }
        }
    }
}
