//! The empty squares of a board, as a figure. A square's side is one unit.

use emath::{Rect, Vec2, pos2, vec2};

use super::grid::{GridSize, LARGEST_SIDE, cell_name, column_name};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::rules::Appearance;
use crate::text::msg;

/// The radius of a square's corners.
pub const SQUARE_RADIUS: f32 = 0.1;
/// The radius of the corners of whatever covers two squares.
pub const PAIR_RADIUS: f32 = 0.16;
/// The room around the squares, which holds the lettering above them and to their left.
const MARGIN: f32 = 0.5;

/// Where each cell of a board is drawn.
#[derive(Clone, Copy)]
pub enum Squares {
    /// In its own row and column.
    Straight,
    /// Along a path that runs to and fro, with `stretch` cells between one turn and the next.
    Winding { stretch: u32 },
}

impl Squares {
    /// For a game in which direction does not matter: a long row or column winds, so that its
    /// cells stay large enough to be touched.
    pub fn winding_if_long(size: GridSize) -> Self {
        let length = size.height.max(size.width);
        if length <= LARGEST_SIDE {
            return Self::Straight;
        }
        // A stretch and its turn take two lines, so this is about half as wide again as it is high.
        let stretch = (3 * length).isqrt();
        Self::Winding { stretch }
    }

    /// The square of the cell (x, y).
    pub fn at(self, x: u32, y: u32) -> Rect {
        let (column, line) = match self {
            Self::Straight => (x, y),
            // In a single row or column, one of x and y is 0.
            Self::Winding { stretch } => winding_place(x + y, stretch),
        };
        let corner = pos2(MARGIN + column as f32, MARGIN + line as f32);
        Rect::from_min_size(corner, Vec2::splat(1.0))
    }

    /// The rectangle that covers two cells.
    pub fn span(self, [first, second]: [(u32, u32); 2]) -> Rect {
        self.at(first.0, first.1).union(self.at(second.0, second.1))
    }

    /// The empty board, with its lettering.
    pub fn draw(self, size: GridSize) -> Figure {
        match self {
            Self::Straight => self.draw_straight(size),
            Self::Winding { stretch } => self.draw_winding(size, stretch),
        }
    }

    /// The columns and rows are named in the margin.
    fn draw_straight(self, size: GridSize) -> Figure {
        let GridSize { height, width } = size;
        let mut figure = Figure::sized(vec2(width as f32 + 1.0, height as f32 + 0.6));
        // A larger board is shown at a smaller scale, which its lettering makes up for.
        let text_size = (0.2 + 0.01 * width.max(height) as f32).min(0.45);
        for x in 0..width {
            let above = self.at(x, 0).center_top() - vec2(0.0, MARGIN / 2.0);
            figure.add(Shape::text(above, text_size, column_name(x), Ink::Muted));
        }
        for y in 0..height {
            let beside = self.at(0, y).left_center() - vec2(MARGIN / 2.0, 0.0);
            figure.add(Shape::text(beside, text_size, y + 1, Ink::Muted));
            for x in 0..width {
                figure.add(self.empty_square(x, y));
            }
        }
        figure
    }

    /// Each square holds its own name.
    fn draw_winding(self, size: GridSize, stretch: u32) -> Figure {
        let last = self.at(size.width - 1, size.height - 1);
        let mut figure = Figure::sized(vec2(stretch as f32 + 1.0, last.bottom() + 0.1));
        for (x, y) in size.cells() {
            figure.add(self.empty_square(x, y));
            let name = Shape::text(self.at(x, y).center(), 0.28, cell_name(x, y), Ink::Muted);
            figure.add(name.on(Layer::Ground));
        }
        figure
    }

    /// The shape of a cell's square, with no ink yet.
    pub fn face(self, x: u32, y: u32) -> Shape {
        Shape::rect(self.at(x, y).shrink(0.03), SQUARE_RADIUS)
    }

    fn empty_square(self, x: u32, y: u32) -> Shape {
        self.face(x, y)
            .fill(Ink::Wash)
            .stroke(0.012, Ink::Line)
            .on(Layer::Ground)
    }

    /// Lets a cell be clicked. It has a name only while editing, since a move takes two cells.
    pub fn add_cell_target(self, figure: &mut Figure, x: u32, y: u32, appearance: &Appearance) {
        let name = appearance
            .editing
            .then(|| msg!("edit-cell", cell = cell_name(x, y)));
        figure.add_target(Spot::Cell(x, y), self.at(x, y), SQUARE_RADIUS, name);
    }
}

/// The column and line of the cell that is `index` along a winding path. One cell joins each
/// stretch to the next, so cells touch on screen just where they are neighbours.
fn winding_place(index: u32, stretch: u32) -> (u32, u32) {
    let turns = index / (stretch + 1);
    let along = index % (stretch + 1);
    let is_joint = along == stretch;
    let from_start = along.min(stretch - 1);
    let column = if turns.is_multiple_of(2) {
        from_start
    } else {
        stretch - 1 - from_start
    };
    (column, 2 * turns + u32::from(is_joint))
}

/// Adds the dials that `GridSize::adjusted` answers to.
pub fn add_size_dials(figure: &mut Figure) {
    pieces::add_dials(figure, &[msg!("dial-rows"), msg!("dial-columns")]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_winding_row_only_neighbours_touch() {
        let size = GridSize {
            height: 1,
            width: 100,
        };
        let squares = Squares::winding_if_long(size);
        let bounds = squares.draw(size).bounds();
        for a in 0..size.width {
            let square = squares.at(a, 0);
            assert!(bounds.contains_rect(square));
            for b in 0..a {
                let gap = square.center().distance(squares.at(b, 0).center());
                assert_eq!(gap <= 1.0, a == b + 1, "{a} and {b}");
            }
        }
    }
}
