//! A sheet as cells: the whole table with its headings, or only its P-positions.

use egui::{Align, Color32, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use super::slot_grid::SlotGrid;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{self, cut_top, paint};
use crate::figure::Ink;
use crate::math::Outcome;
use crate::tables::{Place, Sheet, TableEntry, shade};
use crate::text::msg;

/// The width of a digit, as a share of the size of the type.
const DIGIT_SHARE: f32 = 0.58;
const TINY_DIGIT_WIDTH: f32 = text::TINY * DIGIT_SHARE;
const SCROLL_BAR_ROOM: f32 = gap::MEDIUM;

const COLUMN_HEADING_HEIGHT: f32 = 22.0;
/// In digits, the room for a heading of one digit, with its sign and the space after it.
const COLUMN_HEADING_DIGITS: f32 = 2.2;
/// In digits, what the rows' headings gain to make room for "a \ b" above them.
const CORNER_DIGITS: f32 = 2.0;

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
const CELL_RADIUS: f32 = 4.0;
const WIDEST_SHARP_CELL: f32 = 24.0;
/// How much ink the paper of a cell takes: at the least, and how much more for the largest value.
/// Even then, text can be read on it.
const LEAST_TINT: f32 = 0.03;
const TINT_RANGE: f32 = 0.47;

const COUNT_HEIGHT: f32 = 26.0;
/// Each of the P-positions is listed on a pill, which has a margin inside its slot.
const PILL_SLOT_HEIGHT: f32 = 36.0;
const PILL_PADDING: f32 = 26.0;
const PILL_MARGIN: f32 = 3.0;
const PILL_RADIUS: f32 = 15.0;
const PILL_EDGE_WIDTH: f32 = 1.5;

/// A sheet, and how its cells are to be drawn in this frame.
#[derive(Clone, Copy)]
pub struct SheetCells<'a> {
    pub sheet: &'a Sheet,
    pub is_binary: bool,
    pub selected: Option<Place>,
}

/// The whole table, fitted to a rectangle. Its slots are the sheet's entries.
struct FittedTable<'a> {
    cells: SheetCells<'a>,
    grid: SlotGrid,
    /// Whether the rows and the columns are a game's two numbers.
    is_square: bool,
    numeral_size: f32,
    /// One column in this many has a heading, so that headings do not overlap.
    heading_step: usize,
}

impl SheetCells<'_> {
    /// Returns the place that the user selects. Only a game of one number follows `row_width`.
    pub fn show_table(self, ui: &mut Ui, cx: &Cx, rect: Rect, row_width: u32) -> Option<Place> {
        let table = FittedTable::new(self, rect, row_width);
        // The headings lie outside the grid, which clips what is painted in it.
        let outside = ui.painter().clone();
        if table.is_square {
            let corner = rect.min + vec2(0.0, COLUMN_HEADING_HEIGHT / 2.0);
            paint_heading(&outside, cx, corner, Align::Min, "a \\ b");
        }
        let mut first_row = None;
        let paint_slot = |painter: &Painter, index: usize, cell: Rect| {
            table.paint_cell(painter, cx, index, cell);
            let row = index / table.grid.columns;
            if *first_row.get_or_insert(row) == row {
                table.paint_column_heading(&outside, cx, index, cell);
            }
            table.paint_row_heading(&outside, cx, index, cell);
        };
        let is_selected = |index: usize| self.selected == Some(self.place(index));
        let chosen = table.grid.show(ui, cx, is_selected, paint_slot)?;
        Some(self.place(chosen))
    }

    /// Returns the place that the user selects.
    pub fn show_p_positions(self, ui: &mut Ui, cx: &Cx, mut rect: Rect) -> Option<Place> {
        let losing = &self.sheet.p_indices;
        let heading = cut_top(&mut rect, COUNT_HEIGHT);
        widgets::row(ui, heading, "count", Align::Min, |ui| {
            let total = self.sheet.entries.len();
            let count = msg!("losing-count", n = losing.len(), total);
            widgets::label(ui, cx, &count, style::regular(text::SMALL), Ink::Muted);
        });

        let last = self.last_number();
        let longest_name = self.name((last, last)).len() as f32;
        let width = PILL_PADDING + text::CONTROL * DIGIT_SHARE * longest_name;
        let grid = SlotGrid {
            frame: rect,
            slot_size: vec2(width, PILL_SLOT_HEIGHT),
            columns: ((rect.width() - SCROLL_BAR_ROOM) / width).max(1.0) as usize,
            count: losing.len(),
        };
        let place_in = |slot: usize| self.place(losing[slot] as usize);
        let is_selected = |slot: usize| self.selected == Some(place_in(slot));
        let paint_slot = |painter: &Painter, slot: usize, room: Rect| {
            paint_pill(painter, cx, room, &self.name(place_in(slot)));
        };
        let chosen = grid.show(ui, cx, is_selected, paint_slot)?;
        Some(place_in(chosen))
    }

    fn place(&self, index: usize) -> Place {
        self.sheet.extent.place(index as u64)
    }

    fn last_number(&self) -> u32 {
        *self.sheet.extent.numbers.end()
    }

    /// In binary it has as many bits as `largest`, so that the bits line up.
    fn numeral(&self, number: u32, largest: u32) -> String {
        if self.is_binary {
            let bits = largest.max(1).ilog2() as usize + 1;
            format!("{number:0bits$b}")
        } else {
            number.to_string()
        }
    }

    /// "7", or "(1, 2)"
    fn name(&self, (a, b): Place) -> String {
        let last = self.last_number();
        if self.sheet.extent.family.is_square() {
            format!("({}, {})", self.numeral(a, last), self.numeral(b, last))
        } else {
            self.numeral(a, last)
        }
    }

    /// The size of a cell that holds `digits`, where `share` is its share of the table's width.
    fn cell_size(&self, share: f32, digits: f32) -> Vec2 {
        // A wide row gives up its numerals before its shape: the colours still show the pattern.
        let keeps_numerals = self.sheet.extent.family.is_square() || self.is_binary;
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
}

impl<'a> FittedTable<'a> {
    fn new(cells: SheetCells<'a>, rect: Rect, row_width: u32) -> Self {
        let sheet = cells.sheet;
        let is_square = sheet.extent.family.is_square();
        let last = cells.last_number();
        let mut columns = row_width as usize;
        let mut largest_column_heading = columns;
        let mut row_heading_digits = cells.numeral(last, last).len() as f32;
        let mut cell_digits = cells
            .numeral(sheet.largest_grundy, sheet.largest_grundy)
            .len();
        if is_square {
            columns = sheet.extent.side() as usize;
            largest_column_heading = last as usize;
            row_heading_digits += CORNER_DIGITS;
            cell_digits = cell_digits.max(last.to_string().len());
        }

        let margin = gap::MEDIUM + TINY_DIGIT_WIDTH * row_heading_digits;
        let share = (rect.width() - margin - SCROLL_BAR_ROOM) / columns as f32;
        let cell = cells.cell_size(share, cell_digits as f32);
        let heading_digits = largest_column_heading.max(1).ilog10() as f32 + COLUMN_HEADING_DIGITS;
        Self {
            cells,
            grid: SlotGrid {
                frame: Rect::from_min_max(rect.min + vec2(margin, COLUMN_HEADING_HEIGHT), rect.max),
                slot_size: cell,
                columns,
                count: sheet.entries.len(),
            },
            is_square,
            numeral_size: numeral_size(cell, cell_digits as f32),
            heading_step: (TINY_DIGIT_WIDTH * heading_digits / cell.x).ceil() as usize,
        }
    }

    fn paint_cell(&self, painter: &Painter, cx: &Cx, index: usize, cell: Rect) {
        let sheet = self.cells.sheet;
        let entry = sheet.entries[index];
        let is_p = entry.outcome == Outcome::P;
        let radius = if is_p {
            P_CELL_RADIUS
        } else if self.grid.slot_size.x > WIDEST_SHARP_CELL {
            CELL_RADIUS
        } else {
            0.0
        };
        let ground = cell_colour(cx, entry, sheet.largest_grundy);
        painter.rect_filled(cell.shrink(1.0), radius, ground);
        if self.numeral_size >= SMALLEST_NUMERAL {
            let label = match entry.grundy {
                Some(grundy) => self.cells.numeral(grundy, sheet.largest_grundy),
                None => entry.outcome.letter().to_owned(),
            };
            let font = style::bold_if(self.numeral_size, is_p);
            let colour = cx.colour(if is_p { Ink::Paper } else { Ink::Text });
            paint::text(painter, cell.center(), Align::Center, &label, font, colour);
        }
    }

    /// Heads the column of `cell`, if it is one that has a heading and its middle is in view.
    fn paint_column_heading(&self, painter: &Painter, cx: &Cx, index: usize, cell: Rect) {
        let frame = self.grid.frame;
        let column = index % self.grid.columns;
        if !column.is_multiple_of(self.heading_step) || !frame.x_range().contains(cell.center().x) {
            return;
        }
        let heading = if self.is_square {
            let (_, b) = self.cells.place(index);
            b.to_string()
        } else {
            format!("+{column}")
        };
        let at = pos2(cell.center().x, frame.top() - COLUMN_HEADING_HEIGHT / 2.0);
        paint_heading(painter, cx, at, Align::Center, &heading);
    }

    /// Heads the row of `cell`, if that is the cell at the frame's left edge and its middle is
    /// level with the frame.
    fn paint_row_heading(&self, painter: &Painter, cx: &Cx, index: usize, cell: Rect) {
        let frame = self.grid.frame;
        let is_at_edge = cell.x_range().contains(frame.left() + 0.5);
        if !is_at_edge || !frame.y_range().contains(cell.center().y) {
            return;
        }
        let (a, _) = self.cells.place(index);
        let first_in_row = if self.is_square {
            a
        } else {
            a - (index % self.grid.columns) as u32
        };
        let heading = self.cells.numeral(first_in_row, self.cells.last_number());
        let at = pos2(frame.left() - gap::SMALL, cell.center().y);
        paint_heading(painter, cx, at, Align::Max, &heading);
    }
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

fn paint_heading(painter: &Painter, cx: &Cx, at: Pos2, align: Align, heading: &str) {
    let font = style::regular(text::TINY);
    paint::text(painter, at, align, heading, font, cx.colour(Ink::Muted));
}

fn paint_pill(painter: &Painter, cx: &Cx, slot: Rect, name: &str) {
    let pill = slot.shrink(PILL_MARGIN);
    let ground = cx.colour(Ink::PSoft);
    let edge = (PILL_EDGE_WIDTH, cx.colour(Ink::P));
    painter.rect(pill, PILL_RADIUS, ground, edge, StrokeKind::Inside);
    let font = style::regular(text::CONTROL);
    let colour = cx.colour(Ink::Text);
    paint::text(painter, slot.center(), Align::Center, name, font, colour);
}
