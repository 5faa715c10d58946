//! The cells of a sheet: their numerals, their size and their colours.

use egui::{Align, Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::app::widgets::paint;
use crate::figure::Ink;
use crate::math::Outcome;
use crate::tables::{Cell, FAILED_SIGN, Sheet, TableEntry, shade};

/// The width of a digit, as a share of the size of the type.
pub const DIGIT_SHARE: f32 = 0.58;
pub const TINY_DIGIT_WIDTH: f32 = text::TINY * DIGIT_SHARE;

const NARROWEST_CELL: f32 = 6.0;
const WIDEST_CELL: f32 = 58.0;
const LOWEST_CELL: f32 = 14.0;
const LOWEST_BINARY_CELL: f32 = 24.0;
const HIGHEST_CELL: f32 = 34.0;
/// The room beside its digits that a cell is given, if it must keep its numeral.
const NUMERAL_PADDING: f32 = 9.0;
/// A numeral shrinks to leave this much of any cell's width.
const LEAST_NUMERAL_PADDING: f32 = 5.0;
/// The largest size of a numeral, as a share of the cell's height.
const NUMERAL_SHARE: f32 = 0.62;
/// A smaller numeral is left out.
const SMALLEST_NUMERAL: f32 = 9.0;
/// The cell of a P-position is round, so that it differs by more than its colour.
const P_CELL_RADIUS: f32 = HIGHEST_CELL / 2.0;
const CROSS_WIDTH: f32 = 1.5;
const CELL_RADIUS: f32 = 4.0;
const WIDEST_SHARP_CELL: f32 = 24.0;
/// How much ink the paper of a cell takes: at the least, and how much more for the largest value.
/// Even then, text can be read on it.
const LEAST_TINT: f32 = 0.03;
const TINT_RANGE: f32 = 0.47;

/// A sheet, and how its cells are to be drawn in this frame.
#[derive(Clone, Copy)]
pub struct SheetCells<'a> {
    pub sheet: &'a Sheet,
    pub is_binary: bool,
    /// The one that is shown, of a table of more than two numbers.
    pub layer: u64,
    /// An index into the sheet.
    pub selected: Option<u64>,
    /// The indices at which a guess fails, ascending.
    pub wrong: &'a [u32],
}

/// The measures that all the cells of a table share.
#[derive(Clone, Copy)]
pub struct CellMeasures {
    pub size: Vec2,
    numeral_size: f32,
}

impl SheetCells<'_> {
    /// Whether the game has two numbers, or more.
    pub fn is_grid(&self) -> bool {
        self.sheet.extent.family.is_grid()
    }

    pub fn last_number(&self) -> u32 {
        self.sheet.extent.largest()
    }

    pub fn is_wrong(&self, index: u64) -> bool {
        self.wrong.binary_search(&(index as u32)).is_ok()
    }

    /// In binary it has as many bits as `largest`, so that the bits line up.
    pub fn numeral(&self, number: u32, largest: u32) -> String {
        if self.is_binary {
            let bits = largest.max(1).ilog2() as usize + 1;
            format!("{number:0bits$b}")
        } else {
            number.to_string()
        }
    }

    /// `share` is a cell's share of the table's width.
    pub fn measure(&self, share: f32) -> CellMeasures {
        let largest = self.sheet.largest_grundy;
        let mut digits = self
            .numeral(largest, largest)
            .len()
            .max(self.sheet.longest_canonical);
        if self.is_grid() {
            digits = digits.max(self.sheet.extent.range(0).end().to_string().len());
        }
        let size = self.cell_size(share, digits as f32);
        CellMeasures {
            size,
            numeral_size: numeral_size(size, digits as f32),
        }
    }

    fn cell_size(&self, share: f32, digits: f32) -> Vec2 {
        // A wide row gives up its numerals before its shape: the colours still show the pattern.
        let keeps_numerals = self.is_grid() || self.is_binary || self.sheet.longest_canonical > 0;
        let narrowest = if keeps_numerals {
            NUMERAL_PADDING + TINY_DIGIT_WIDTH * digits
        } else {
            NARROWEST_CELL
        };
        let lowest = if self.is_binary {
            LOWEST_BINARY_CELL
        } else {
            LOWEST_CELL
        };
        let width = share.min(WIDEST_CELL).max(narrowest).floor();
        vec2(width, width.clamp(lowest, HIGHEST_CELL))
    }

    /// Paints nothing if the sheet has not reached `index`, or has no position there.
    pub fn paint(
        &self,
        painter: &Painter,
        cx: &Cx,
        index: u64,
        cell: Rect,
        measures: CellMeasures,
    ) {
        let entry = match self.sheet.cell(index) {
            Some(Cell::Solved(entry)) => entry,
            Some(Cell::Failed) => return paint_failure(painter, cx, cell, measures.numeral_size),
            Some(Cell::Gap) | None => return,
        };
        let largest = self.sheet.largest_grundy;
        let is_p = entry.outcome == Outcome::P;
        let radius = if is_p {
            P_CELL_RADIUS
        } else if measures.size.x > WIDEST_SHARP_CELL {
            CELL_RADIUS
        } else {
            0.0
        };
        painter.rect_filled(cell.shrink(1.0), radius, cell_colour(cx, entry, largest));
        if measures.numeral_size >= SMALLEST_NUMERAL {
            let label = match entry.grundy {
                Some(grundy) => self.numeral(grundy, largest),
                None => self.sheet.label(index, entry),
            };
            let font = style::bold_if(measures.numeral_size, is_p);
            let colour = cx.colour(if is_p { Ink::Paper } else { Ink::Text });
            paint::text(painter, cell.center(), Align::Center, &label, font, colour);
        }
        if self.is_wrong(index) {
            cross_out(painter, cx, cell.shrink(1.0));
        }
    }
}

fn paint_failure(painter: &Painter, cx: &Cx, cell: Rect, numeral_size: f32) {
    let edge = (1.0, cx.colour(Ink::Muted));
    painter.rect(
        cell.shrink(1.0),
        0.0,
        cx.colour(Ink::Wash),
        edge,
        StrokeKind::Inside,
    );
    if numeral_size >= SMALLEST_NUMERAL {
        let font = style::bold(numeral_size);
        paint::text(
            painter,
            cell.center(),
            Align::Center,
            FAILED_SIGN,
            font,
            cx.colour(Ink::Text),
        );
    }
}

/// Marks a counterexample with a frame and one stroke, which leave its numeral legible.
pub fn cross_out(painter: &Painter, cx: &Cx, cell: Rect) {
    let stroke = (CROSS_WIDTH, cx.colour(Ink::Right));
    painter.rect_stroke(cell, 0.0, stroke, StrokeKind::Inside);
    painter.line_segment([cell.left_bottom(), cell.right_top()], stroke);
}

/// The largest whole size of type in which `digits` fit in `cell`.
fn numeral_size(cell: Vec2, digits: f32) -> f32 {
    let fitting_across = (cell.x - LEAST_NUMERAL_PADDING) / (DIGIT_SHARE * digits);
    let fitting = fitting_across.min(cell.y * NUMERAL_SHARE);
    fitting.min(text::BODY).floor()
}

fn cell_colour(cx: &Cx, entry: TableEntry, largest: u32) -> Color32 {
    let (ink, strength) = shade(entry, largest);
    if entry.outcome == Outcome::P {
        return cx.colour(ink);
    }
    let tint = LEAST_TINT + TINT_RANGE * strength;
    cx.colour(Ink::Paper).lerp_to_gamma(cx.colour(ink), tint)
}
