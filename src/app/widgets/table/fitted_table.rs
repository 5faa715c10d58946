//! A whole sheet as rows of cells, with headings that stay in view while the cells scroll.
//!
//! A table of one number reads like a page. A table of two lies as its colour map does: the first
//! number runs to the right, and the second upwards.

use egui::{Align, Painter, Pos2, Rect, Ui, pos2, vec2};

use super::cells::{CellMeasures, SheetCells, TINY_DIGIT_WIDTH};
use super::paging::Paging;
use super::slot_grid::{GridStart, SlotGrid};
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap, text};
use crate::app::style;
use crate::app::widgets::{self, layout, paint};
use crate::figure::Ink;
use crate::tables::{Cell, Place};
use crate::text::Msg;

/// Of the row of the columns' headings, and of the name of an axis.
const HEADING_HEIGHT: f32 = 22.0;
/// In digits, the room for a heading of one digit, with its sign and the space after it.
const COLUMN_HEADING_DIGITS: f32 = 2.2;

/// The table, fitted to a width.
struct FittedTable<'a> {
    cells: SheetCells<'a>,
    measures: CellMeasures,
    grid: SlotGrid,
    /// The width of the rows' headings.
    margin: f32,
    /// One column in this many has a heading, so that headings do not overlap.
    heading_step: usize,
}

/// Where headings are painted. They lie outside the grid, which clips what is painted in it.
struct Headings<'a> {
    painter: &'a Painter,
    cx: &'a Cx,
    /// The part of the screen in which the cells scroll.
    frame: Rect,
}

/// Fills `ui`, and returns the index that the user selects. Only a game of one number follows
/// `row_width`.
pub fn show(
    ui: &mut Ui,
    cx: &Cx,
    cells: SheetCells,
    row_width: u32,
    paging: &mut Paging,
) -> Option<u64> {
    let table = FittedTable::new(cells, layout::room(ui).x, row_width);
    let names = cells.sheet.extent.family.axis_names_with_variables();
    let [across, upwards, ..] = &names[..] else {
        ui.add_space(HEADING_HEIGHT);
        let height = layout::room(ui).y;
        return table.show(ui, cx, height, paging);
    };

    layout::top(ui, "upwards", HEADING_HEIGHT, |ui| {
        show_axis_name(ui, cx, format!("↑ {}", cx.say(upwards)));
    });
    let room = layout::room(ui) - vec2(table.margin, 2.0 * HEADING_HEIGHT);
    let chosen = table.show(ui, cx, table.grid.height_within(room), paging);
    ui.add_space(HEADING_HEIGHT);
    layout::row(ui, HEADING_HEIGHT, |ui| {
        ui.add_space(table.margin);
        show_axis_name(ui, cx, format!("{} →", cx.say(across)));
    });
    chosen
}

fn show_axis_name(ui: &mut Ui, cx: &Cx, name: String) {
    let font = style::regular(text::SMALL);
    widgets::label(ui, cx, &Msg::Raw(name), font, Ink::Text);
}

impl<'a> FittedTable<'a> {
    fn new(cells: SheetCells<'a>, width: f32, row_width: u32) -> Self {
        let last = cells.last_number();
        let mut columns = row_width as usize;
        let mut largest_column_heading = columns;
        let mut count = cells.sheet.cells.len();
        let mut start = GridStart::Top;
        if cells.is_grid() {
            let extent = &cells.sheet.extent;
            columns = extent.side(0) as usize;
            largest_column_heading = *extent.range(0).end() as usize;
            count = columns * extent.side(1) as usize;
            start = GridStart::Bottom;
        }

        let margin = gap::MEDIUM + TINY_DIGIT_WIDTH * cells.numeral(last, last).len() as f32;
        let measures = cells.measure((width - margin - SCROLL_BAR_ROOM) / columns as f32);
        let heading_digits = largest_column_heading.max(1).ilog10() as f32 + COLUMN_HEADING_DIGITS;
        Self {
            cells,
            measures,
            grid: SlotGrid {
                slot_size: measures.size,
                columns,
                count,
                start,
            },
            margin,
            heading_step: (TINY_DIGIT_WIDTH * heading_digits / measures.size.x).ceil() as usize,
        }
    }

    /// Takes `height` for the cells and the rows' headings. The caller leaves room for the columns'
    /// headings at the edge where the grid starts.
    fn show(&self, ui: &mut Ui, cx: &Cx, height: f32, paging: &mut Paging) -> Option<u64> {
        let outside = ui.painter().clone();
        let chosen = layout::top(ui, "cells", height, |ui| {
            layout::gutter(ui, "headings", self.margin);
            layout::rest(ui, |ui| {
                let headings = Headings {
                    painter: &outside,
                    cx,
                    frame: ui.available_rect_before_wrap(),
                };
                self.show_grid(ui, cx, &headings, paging)
            })
        })?;
        let index = self.index(chosen)?;
        (self.cells.sheet.cell(index)? != Cell::Gap).then_some(index)
    }

    fn show_grid(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        headings: &Headings,
        paging: &mut Paging,
    ) -> Option<usize> {
        let mut first_row = None;
        let paint_slot = |painter: &Painter, slot: usize, cell: Rect| {
            if let Some(index) = self.index(slot) {
                self.cells.paint(painter, cx, index, cell, self.measures);
            }
            let row = slot / self.grid.columns;
            if *first_row.get_or_insert(row) == row {
                self.paint_column_heading(headings, slot, cell);
            }
            self.paint_row_heading(headings, slot, cell);
        };
        let is_selected = |slot: usize| self.cells.selected == self.index(slot);
        self.grid.show(ui, cx, paging, is_selected, paint_slot)
    }

    fn index(&self, slot: usize) -> Option<u64> {
        self.cells
            .sheet
            .extent
            .index_in(self.cells.layer, self.place(slot))
    }

    fn place(&self, slot: usize) -> Place {
        let extent = &self.cells.sheet.extent;
        if !self.cells.is_grid() {
            return extent.place(slot as u64);
        }
        let row = (slot / self.grid.columns) as u32;
        let column = (slot % self.grid.columns) as u32;
        (
            extent.range(0).start() + column,
            extent.range(1).end() - row,
        )
    }

    /// Heads the column of `cell`, if it is one that has a heading and there is room for that.
    fn paint_column_heading(&self, headings: &Headings, slot: usize, cell: Rect) {
        let column = slot % self.grid.columns;
        if !column.is_multiple_of(self.heading_step) {
            return;
        }
        let heading = if self.cells.is_grid() {
            let (a, _) = self.place(slot);
            a.to_string()
        } else {
            format!("+{column}")
        };
        let frame = headings.frame;
        let y = match self.grid.start {
            GridStart::Top => frame.top() - HEADING_HEIGHT / 2.0,
            GridStart::Bottom => frame.bottom() + HEADING_HEIGHT / 2.0,
        };
        let x = cell.center().x;
        let half_width = TINY_DIGIT_WIDTH * heading.len() as f32 / 2.0;
        if x >= frame.left() && x + half_width <= frame.right() {
            headings.paint(pos2(x, y), Align::Center, &heading);
        }
    }

    /// Heads the row of `cell`, if that is the cell at the frame's left edge and the whole heading
    /// is level with the frame.
    fn paint_row_heading(&self, headings: &Headings, slot: usize, cell: Rect) {
        let frame = headings.frame.shrink2(vec2(0.0, text::TINY / 2.0));
        let is_at_edge = cell.x_range().contains(frame.left() + 0.5);
        if !is_at_edge || !frame.y_range().contains(cell.center().y) {
            return;
        }
        let (a, b) = self.place(slot);
        let number = if self.cells.is_grid() {
            b
        } else {
            a - (slot % self.grid.columns) as u32
        };
        let heading = self.cells.numeral(number, self.cells.last_number());
        let at = pos2(frame.left() - gap::SMALL, cell.center().y);
        headings.paint(at, Align::Max, &heading);
    }
}

impl Headings<'_> {
    fn paint(&self, at: Pos2, align: Align, heading: &str) {
        let font = style::regular(text::TINY);
        let colour = self.cx.colour(Ink::Muted);
        paint::text(self.painter, at, align, heading, font, colour);
    }
}
