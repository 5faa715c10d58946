//! Strips and grids of labelled cells: tables of outcomes and Grundy values, and the set whose mex
//! is taken.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::{Figure, Ink, Layer, Manner, Shape, Spot, strip_arrows, text_width};
use crate::math::Outcome;
use crate::text::{Msg, msg};

const CELL_SIZE: Vec2 = vec2(1.0, 1.0);
/// The radius of the corners of a cell's area, and of an outline around it.
const CELL_RADIUS: f32 = 0.18;
/// The radius of the corners of the tile inside a cell.
const TILE_RADIUS: f32 = 0.16;
/// A number on a tile is shrunk to this width.
const WIDEST_NUMBER: f32 = 0.8;

/// What a cell of a table says of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellLabel {
    Outcome(Outcome),
    Grundy(u64),
}

impl CellLabel {
    pub fn text(self) -> String {
        match self {
            Self::Outcome(outcome) => outcome.letter().to_owned(),
            Self::Grundy(grundy) => grundy.to_string(),
        }
    }

    /// The labels that follow from a P-position spread out from it.
    fn manner(self) -> Manner {
        match self {
            Self::Outcome(Outcome::P) | Self::Grundy(0) => Manner::Source,
            _ => Manner::Ripple,
        }
    }

    /// The shapes that show the label on `tile`, whose centre is `at`. A P-position is ringed.
    fn shapes(self, tile: Shape, at: Pos2) -> Vec<Shape> {
        let text = |size: f32, ink: Ink| Shape::text(at, size, self.text(), ink);
        match self {
            Self::Outcome(Outcome::P) | Self::Grundy(0) => {
                let ring = Shape::circle(at, 0.33).stroke(0.05, Ink::P);
                vec![tile.fill(Ink::PSoft), ring, text(0.4, Ink::P).bold()]
            }
            Self::Outcome(outcome) => {
                let (strong, soft) = Ink::of_outcome(outcome);
                vec![tile.fill(soft), text(0.4, strong)]
            }
            Self::Grundy(_) => {
                let number = text(0.42, Ink::Text).bold().fit(WIDEST_NUMBER);
                vec![tile.fill(Ink::Wash), number]
            }
        }
    }
}

/// Adds a cell that can be clicked. It is blank if it has no label.
fn add_cell(
    figure: &mut Figure,
    rect: Rect,
    (x, y): (u32, u32),
    name: Msg,
    label: Option<CellLabel>,
) {
    let tile = Shape::rect(rect.shrink(0.05), TILE_RADIUS).on(Layer::Ground);
    let spoken = match label {
        Some(label) => {
            let shapes = label.shapes(tile, rect.center()).into_iter();
            figure.add_piece(
                (x, y, label),
                shapes.map(|shape| shape.moving(label.manner())),
            );
            msg!("cell-labelled", name, label = label.text())
        }
        None => {
            let blank = tile.fill(Ink::Page).stroke(0.02, Ink::Shine).faded(0.7);
            figure.add_piece(("blank", x, y), [blank.moving(Manner::Ripple)]);
            msg!("cell-blank", name)
        }
    };
    figure.add_target(Spot::Cell(x, y), rect, CELL_RADIUS, spoken);
}

/// Cells numbered from `first`, in lines of `per_line`. Cell `n` is `Spot::Cell(n, 0)`, and has its
/// number under it.
pub fn strip(first: u32, labels: &[Option<CellLabel>], per_line: u32) -> Figure {
    const LINE_HEIGHT: f32 = 1.75;
    let mut figure = Figure::default();
    for (n, &label) in (first..).zip(labels) {
        let column = (n - first) % per_line;
        let line = (n - first) / per_line;
        let corner = pos2(column as f32, 0.1 + LINE_HEIGHT * line as f32);
        let rect = Rect::from_min_size(corner, CELL_SIZE);
        add_cell(&mut figure, rect, (n, 0), Msg::Count(n), label);
        figure.add(Shape::text(corner + vec2(0.5, 1.25), 0.32, n, Ink::Muted).fit(0.92));
        figure.size = figure.size.max(corner.to_vec2() + vec2(1.0, 1.5));
    }
    figure
}

/// The frame of a square board whose first number runs to the right and whose second runs up.
pub struct GridAxes {
    /// The number at which both axes begin.
    pub first: u32,
    /// How many squares there are along each axis.
    pub side: u32,
}

impl GridAxes {
    /// Where the square for the numbers (x, y) lies. Both must be on the axes.
    pub fn square(&self, x: u32, y: u32) -> Rect {
        /// The room for the numbers, left of the squares.
        const LEFT_MARGIN: f32 = 0.75;
        let column = x - self.first;
        let row_from_top = self.first + self.side - 1 - y;
        let corner = pos2(LEFT_MARGIN + column as f32, row_from_top as f32);
        Rect::from_min_size(corner, CELL_SIZE)
    }

    /// A figure with the numbers along both axes, and with room for the squares.
    pub fn draw(&self) -> Figure {
        let side = self.side as f32;
        let mut figure = Figure::sized(vec2(side + 0.85, side + 0.7));
        // A larger board is shown at a smaller scale, so its numbers grow to stay legible.
        let text_size = (0.26 + side * 0.011).min(0.55);
        for n in self.first..self.first + self.side {
            let below = self.square(n, self.first).center_bottom() + vec2(0.0, 0.38);
            figure.add(Shape::text(below, text_size, n, Ink::Muted));
            let beside = self.square(self.first, n).left_center() - vec2(0.15, 0.0);
            figure.add(Shape::text(beside, text_size, n, Ink::Muted).align(Align::Max));
        }
        figure
    }
}

/// A square table of cells, with both numbers counted from `first`. `labels` runs through the
/// second number fastest.
pub fn grid(first: u32, side: u32, labels: &[Option<CellLabel>]) -> Figure {
    let axes = GridAxes { first, side };
    let mut figure = axes.draw();
    for (index, &label) in (0..side * side).zip(labels) {
        let x = first + index / side;
        let y = first + index % side;
        let name = Msg::Raw(format!("({x}, {y})"));
        add_cell(&mut figure, axes.square(x, y), (x, y), name, label);
    }
    figure
}

/// The numbers up to the mex and a little beyond, filled where an option has that Grundy value. The
/// mex, which is the first gap, is ringed. A long strip loses its start.
pub fn mex_strip(grundies: &[u64], mex: u64) -> Figure {
    const MOST_TILES: u64 = 12;
    const MOST_PAST_MEX: u64 = 3;

    let greatest = grundies.iter().copied().max().unwrap_or(0);
    let last = greatest.clamp(mex, mex + MOST_PAST_MEX);
    let first = last.saturating_sub(MOST_TILES - 1);
    let mut figure = Figure::sized(vec2((last - first + 1) as f32, 1.5));
    for number in first..=last {
        let at = pos2((number - first) as f32 + 0.5, 0.5);
        let tile = Shape::rect(Rect::from_pos(at).expand(0.44), TILE_RADIUS);
        let numeral = |ink: Ink| Shape::text(at, 0.5, number, ink).bold().fit(WIDEST_NUMBER);
        if grundies.contains(&number) {
            figure.add(tile.fill(Ink::Stone));
            figure.add(numeral(Ink::Paper));
        } else if number == mex {
            figure.add(tile.fill(Ink::LookSoft).stroke(0.07, Ink::Look));
            figure.add(numeral(Ink::Look));
        } else {
            figure.add(tile.stroke(0.03, Ink::Line));
            figure.add(numeral(Ink::Muted));
        }
        if number == mex {
            figure.add(Shape::text(at + vec2(0.0, 0.75), 0.42, "mex", Ink::Look));
        }
    }
    figure
}

/// Outlines a cell and the cells that it can move to. In a strip, an arrow also goes to each.
pub fn show_options(figure: &mut Figure, from: (u32, u32), options: &[(u32, u32)], in_strip: bool) {
    let Some(start) = cell_rect(figure, from) else {
        return;
    };
    figure.add(cell_outline(start, Ink::Text));
    for &option in options {
        let Some(end) = cell_rect(figure, option) else {
            continue;
        };
        figure.add(cell_outline(end, Ink::Look));
        if in_strip {
            figure.shapes.extend(strip_arrows::arrow(start, end));
        }
    }
}

fn cell_rect(figure: &Figure, (x, y): (u32, u32)) -> Option<Rect> {
    figure.area(Spot::Cell(x, y).of(0)).map(|area| area.rect)
}

fn cell_outline(cell: Rect, ink: Ink) -> Shape {
    Shape::rect(cell.shrink(0.03), CELL_RADIUS)
        .stroke(0.06, ink)
        .on(Layer::Over)
}

/// `figure` under a caption, and centred if the caption is wider.
pub fn captioned(figure: Figure, caption: &Msg, text_size: f32) -> Figure {
    const PADDING: f32 = 0.1;
    let caption_width = text_width(caption) * text_size + 2.0 * PADDING;
    let mut whole = Figure::sized(vec2(caption_width, 0.0));
    let at = pos2(PADDING, text_size * 0.7);
    whole.add(Shape::text(at, text_size, caption, Ink::Muted).align(Align::Min));

    let indent = (caption_width - figure.size.x).max(0.0) / 2.0;
    whole.insert(pos2(indent, text_size * 1.6), figure);
    whole
}
