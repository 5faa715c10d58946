//! Laying out a table of Markdown. Its first row is the heading.

use egui::{Vec2, vec2};

use super::typesetter::{SpanWeight, Typesetter};
use crate::app::page::PageItem;
use crate::app::sizes::text;
use crate::text::markdown::Span;
use crate::text::paragraph::Paragraph;

/// In ems: how much wider a column is than its widest cell, if there is room.
const COLUMN_PADDING: f32 = 1.2;
/// In ems: how much of a column stays free when its cells wrap.
const LEAST_COLUMN_PADDING: f32 = 0.4;
/// In ems: how much higher a row is than its highest cell.
const ROW_PADDING: f32 = 0.3;
const HEADING_RULE: f32 = 2.0;
const ROW_RULE: f32 = 1.0;

/// The spans of one cell.
type TableCell = Vec<Span>;

/// The measures that all the rows of a table share.
struct TableColumns {
    font_size: f32,
    widths: Vec<f32>,
    total_width: f32,
    /// From the left edge of the page.
    left: f32,
}

impl Typesetter<'_> {
    pub(super) fn set_table(&mut self, rows: &[Vec<TableCell>]) -> Vec2 {
        let columns = self.fit_columns(rows);
        let mut y = self.top;
        for (index, row) in rows.iter().enumerate() {
            y += self.set_row(row, weight_of_row(index), &columns, y);
            let thickness = if index == 0 { HEADING_RULE } else { ROW_RULE };
            let size = vec2(columns.total_width, thickness);
            self.place(vec2(columns.left, y), PageItem::Rule { size });
        }
        let width = if self.words.centred {
            self.width
        } else {
            columns.total_width
        };
        // The last rule hangs below its row, and may be the heading's.
        vec2(width, y - self.top + HEADING_RULE)
    }

    /// A wide table shrinks before its cells wrap.
    fn fit_columns(&self, rows: &[Vec<TableCell>]) -> TableColumns {
        let full_size = self.words.size;
        let full_width: f32 = self.natural_widths(rows, full_size).iter().sum();
        let fitting_size = (full_size * self.width / full_width).floor();
        let font_size = fitting_size.clamp(full_size.min(text::SMALL), full_size);

        let mut widths = self.natural_widths(rows, font_size);
        let natural_width: f32 = widths.iter().sum();
        let squeeze = (self.width / natural_width).min(1.0);
        for width in &mut widths {
            *width *= squeeze;
        }
        let total_width: f32 = widths.iter().sum();
        let left = if self.words.centred {
            (self.width - total_width) / 2.0
        } else {
            0.0
        };
        TableColumns {
            font_size,
            widths,
            total_width,
            left,
        }
    }

    /// The width that each column needs so that none of its cells wraps.
    fn natural_widths(&self, rows: &[Vec<TableCell>], font_size: f32) -> Vec<f32> {
        let count = rows.iter().map(Vec::len).max().unwrap_or(1);
        (0..count)
            .map(|column| self.widest_cell(rows, column, font_size) + COLUMN_PADDING * font_size)
            .collect()
    }

    fn widest_cell(&self, rows: &[Vec<TableCell>], column: usize, font_size: f32) -> f32 {
        let mut widest: f32 = 0.0;
        for (index, row) in rows.iter().enumerate() {
            if let Some(cell) = row.get(column) {
                let unwrapped = self.wrap(cell, weight_of_row(index), font_size, f32::MAX);
                widest = widest.max(unwrapped.width);
            }
        }
        widest
    }

    /// Centres each cell in its place, and returns the height of the row.
    fn set_row(
        &mut self,
        row: &[TableCell],
        weight: SpanWeight,
        columns: &TableColumns,
        top: f32,
    ) -> f32 {
        let font_size = columns.font_size;
        let padding = font_size * LEAST_COLUMN_PADDING;
        let cells: Vec<Paragraph> = row
            .iter()
            .zip(&columns.widths)
            .map(|(cell, &width)| self.wrap(cell, weight, font_size, width - padding))
            .collect();
        let highest = cells.iter().map(|cell| cell.height).fold(0.0, f32::max);
        let height = highest + ROW_PADDING * font_size;
        let mut left = columns.left;
        for (paragraph, &width) in cells.into_iter().zip(&columns.widths) {
            let x = left + (width - paragraph.width) / 2.0;
            let y = top + (height - paragraph.height) / 2.0;
            self.place(
                vec2(x, y),
                PageItem::Paragraph {
                    paragraph,
                    font_size,
                },
            );
            left += width;
        }
        height
    }
}

fn weight_of_row(index: usize) -> SpanWeight {
    if index == 0 {
        SpanWeight::Bold
    } else {
        SpanWeight::AsMarked
    }
}
