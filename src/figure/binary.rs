//! The Grundy values of a sum's parts in binary, in columns beside the board, with their xor.

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;

use super::{Figure, Ink, Layer, Shape, Spot};
use crate::text::msg;

/// More binary digits than this cannot be read on a board.
const MOST_BITS: u64 = 12;
/// With more columns than this, the headings reach three digits and need wider columns.
const MOST_NARROW_COLUMNS: u64 = 7;
/// How far the board moves down to leave room for the headings.
const HEADROOM: f32 = 0.7;
/// The distance between rows that are not level with their parts.
const ROW_HEIGHT: f32 = 0.9;
/// The radius of a column's corners.
const COLUMN_RADIUS: f32 = 0.14;

/// `board` with each part's Grundy value in binary to its right. There are at least `least_bits`
/// columns, which keeps those that play has emptied.
///
/// The board comes back as it is if the values are too long, or if a part is not drawn.
pub fn binary_columns(
    board: Figure,
    grundies: &[BigUint],
    least_bits: u64,
    with_xor: bool,
) -> Figure {
    let longest = grundies.iter().map(BigUint::bits).max().unwrap_or(0);
    let bits = longest.max(least_bits).max(1);
    let parts: Vec<Rect> = (0..grundies.len())
        .filter_map(|part| board.area(Spot::Whole.of(part)))
        .map(|area| area.rect)
        .collect();
    if bits > MOST_BITS || parts.len() < grundies.len() {
        return board;
    }

    let table = BinaryTable::new(&board, &parts, grundies, bits, with_xor);
    let mut figure = Figure::sized(vec2(table.right + 0.1, table.bottom));
    figure.insert(pos2(0.0, HEADROOM), board);
    for bit in 0..bits {
        table.add_column(&mut figure, bit);
    }
    if !table.level_with_parts {
        table.add_row_labels(&mut figure);
    }
    if with_xor {
        table.add_rule(&mut figure);
    }
    figure
}

/// The numbers to show, a row for each part, and where they go in the finished figure.
struct BinaryTable<'a> {
    grundies: &'a [BigUint],
    /// The xor of the values, if it is shown.
    nim_sum: Option<BigUint>,
    /// Whether the parts lie one under another, so that each row can be level with its part.
    /// Otherwise the rows are evenly spaced, and labelled.
    level_with_parts: bool,
    /// The y of the middle of each part's row.
    row_ys: Vec<f32>,
    /// The y of the line between the parts' rows and their xor.
    rule_y: f32,
    column_width: f32,
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

impl<'a> BinaryTable<'a> {
    /// `parts` says where each part lies on `board`. There must be at least one.
    fn new(
        board: &Figure,
        parts: &[Rect],
        grundies: &'a [BigUint],
        bits: u64,
        with_xor: bool,
    ) -> Self {
        let level_with_parts = are_stacked(parts);
        let top = if level_with_parts {
            HEADROOM + parts[0].center().y - 1.25
        } else {
            (board.size.y - ROW_HEIGHT * parts.len() as f32).max(0.0) / 2.0
        };
        let row_ys = if level_with_parts {
            rows_level_with(parts)
        } else {
            evenly_spaced_rows(top, parts.len())
        };
        // Rows that are not level with their parts need room for labels.
        let gap: f32 = if level_with_parts { 0.7 } else { 1.5 };
        let left = board.size.x + gap;
        let column_width: f32 = if bits > MOST_NARROW_COLUMNS {
            0.85
        } else {
            0.7
        };
        let rule_y = row_ys[parts.len() - 1] + 0.6;
        Self {
            grundies,
            nim_sum: with_xor.then(|| xor_of(grundies)),
            level_with_parts,
            row_ys,
            rule_y,
            column_width,
            left,
            right: left + column_width * bits as f32,
            top,
            bottom: if with_xor { rule_y + 1.0 } else { rule_y },
        }
    }

    /// The y of the middle of the xor's row.
    fn xor_y(&self) -> f32 {
        self.rule_y + 0.5
    }

    /// The x at which the labels of rows end.
    fn label_x(&self) -> f32 {
        self.left - 0.15
    }

    /// Adds a heading and the digits under it. The column is shaded if its xor is 1.
    fn add_column(&self, figure: &mut Figure, bit: u64) {
        let x = self.right - self.column_width * (bit as f32 + 0.5);
        let heading = Shape::text(pos2(x, self.top + 0.35), 0.36, 1u32 << bit, Ink::Muted);
        figure.add_flipping(("heading", bit), heading.fit(self.column_width * 0.86));
        for (row, (grundy, &y)) in self.grundies.iter().zip(&self.row_ys).enumerate() {
            let is_one = grundy.bit(bit);
            let shape = digit(pos2(x, y), is_one, Ink::Text);
            figure.add_flipping(("digit", bit, row, is_one), shape);
        }

        let half_width = self.column_width * 0.44;
        let column = Rect::from_x_y_ranges(x - half_width..=x + half_width, self.top..=self.bottom);
        figure.add_area(Spot::Bit(bit as u32), column, COLUMN_RADIUS);

        if let Some(nim_sum) = &self.nim_sum {
            let is_one = nim_sum.bit(bit);
            let shape = digit(pos2(x, self.xor_y()), is_one, Ink::N);
            figure.add_flipping(("xor", bit, is_one), shape);
            if is_one {
                let shading = Shape::rect(column, COLUMN_RADIUS).fill(Ink::NSoft);
                figure.add_flipping(("shading", bit), shading.on(Layer::Ground));
            }
        }
    }

    fn add_row_labels(&self, figure: &mut Figure) {
        for (grundy, &y) in self.grundies.iter().zip(&self.row_ys) {
            let at = pos2(self.label_x(), y);
            let label = Shape::text(at, 0.34, format!("*{grundy}"), Ink::Muted);
            figure.add(label.align(Align::Max));
        }
    }

    /// Adds the line over the xor's row, and that row's label.
    fn add_rule(&self, figure: &mut Figure) {
        let ends = [pos2(self.left, self.rule_y), pos2(self.right, self.rule_y)];
        figure.add(Shape::line(ends, 0.03, Ink::Text));
        let at = pos2(self.label_x(), self.xor_y());
        figure.add(Shape::text(at, 0.36, msg!("xor"), Ink::Muted).align(Align::Max));
    }
}

/// Whether each part lies under the one before it, allowing for rounding.
fn are_stacked(parts: &[Rect]) -> bool {
    parts
        .windows(2)
        .all(|pair| pair[1].top() >= pair[0].bottom() - 0.01)
}

/// The y of the middle of each part, once the board has moved down.
fn rows_level_with(parts: &[Rect]) -> Vec<f32> {
    parts
        .iter()
        .map(|part| HEADROOM + part.center().y)
        .collect()
}

/// The y of the middle of each row, under headings that begin at `top`.
fn evenly_spaced_rows(top: f32, count: usize) -> Vec<f32> {
    (0..count)
        .map(|row| HEADROOM + (top + ROW_HEIGHT * row as f32 + ROW_HEIGHT / 2.0))
        .collect()
}

fn xor_of(grundies: &[BigUint]) -> BigUint {
    grundies
        .iter()
        .fold(BigUint::ZERO, |sum, grundy| sum ^ grundy)
}

/// A bold 1 in `ink`, or a muted 0.
fn digit(at: Pos2, is_one: bool, ink: Ink) -> Shape {
    const SIZE: f32 = 0.5;
    if is_one {
        Shape::text(at, SIZE, "1", ink).bold()
    } else {
        Shape::text(at, SIZE, "0", Ink::Muted)
    }
}
