//! The rows of a table on standard output, printed as they are found.

use std::io::{self, BufWriter, IsTerminal, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::json::{AnswerFormat, to_json};
use crate::tables::{Extent, Family, Place, TableEntry, csv_head, csv_row};
use crate::text::{Lang, msg};
use crate::work::{Budget, Halt};

/// In bytes. A terminal has no buffer, so that it shows each row at once.
const BUFFER_SIZE: usize = 1 << 16;
/// In characters: the widths of the English titles.
const LEAST_VALUE_WIDTH: usize = 5;
const OUTCOME_WIDTH: usize = 7;

/// How rows are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    /// Aligned columns, for people.
    Text,
    Csv,
    /// An object on each line.
    Json,
}

impl TableFormat {
    /// The format of whatever is not a row.
    pub fn for_answers(self) -> AnswerFormat {
        match self {
            Self::Text | Self::Csv => AnswerFormat::Text,
            Self::Json => AnswerFormat::Json,
        }
    }
}

/// A row as a script reads it. `value` is the Grundy value, or null in a game that has none.
#[derive(Serialize)]
#[serde(untagged)]
pub enum JsonRow {
    OneNumber {
        n: u32,
        value: Option<u32>,
        outcome: &'static str,
    },
    TwoNumbers {
        a: u32,
        b: u32,
        value: Option<u32>,
        outcome: &'static str,
    },
}

impl JsonRow {
    pub fn new(family: &Family, (a, b): Place, entry: TableEntry) -> Self {
        let value = entry.grundy;
        let outcome = entry.outcome.letter();
        if family.is_square() {
            Self::TwoNumbers {
                a,
                b,
                value,
                outcome,
            }
        } else {
            Self::OneNumber {
                n: a,
                value,
                outcome,
            }
        }
    }
}

/// Prints the table of `extent`. It stops early if nobody reads the output.
pub fn print_rows(extent: &Extent, format: TableFormat, context: &Context) -> Result<(), Halt> {
    if io::stdout().is_terminal() {
        // Rows that scroll past are their own progress bar.
        write_rows(extent, format, &context.fresh_budget(), context)
    } else {
        context.with_progress(|budget| write_rows(extent, format, budget, context))
    }
}

fn write_rows(
    extent: &Extent,
    format: TableFormat,
    budget: &Budget,
    context: &Context,
) -> Result<(), Halt> {
    let stdout = io::stdout();
    let capacity = if stdout.is_terminal() { 0 } else { BUFFER_SIZE };
    let mut writer = BufWriter::with_capacity(capacity, stdout.lock());
    let layout = RowLayout::new(extent, format);

    if let Some(heading) = layout.heading(context.lang) {
        context.output.record(writeln!(writer, "{heading}"));
    }
    let tabulated = extent.tabulate(budget, |place, entry| {
        let row = layout.row(place, entry);
        context.output.record(writeln!(writer, "{row}"));
        if context.output.is_open() {
            Ok(())
        } else {
            Err(Halt::Enough)
        }
    });
    context.output.record(writer.flush());
    tabulated
}

/// Turns the entries of one table into lines.
struct RowLayout<'a> {
    family: &'a Family,
    format: TableFormat,
    /// Of the columns of text. They are fixed before any value is known, so a cell may overflow.
    widths: Vec<usize>,
}

impl<'a> RowLayout<'a> {
    fn new(extent: &'a Extent, format: TableFormat) -> Self {
        let digits = extent.numbers.end().to_string().len();
        let mut widths = vec![digits; extent.family.variables().len()];
        widths.push(digits.max(LEAST_VALUE_WIDTH));
        widths.push(OUTCOME_WIDTH);
        Self {
            family: &extent.family,
            format,
            widths,
        }
    }

    fn heading(&self, lang: Lang) -> Option<String> {
        match self.format {
            TableFormat::Json => None,
            TableFormat::Csv => Some(csv_head(self.family)),
            TableFormat::Text => {
                let value = msg!("column-value").say(lang);
                let outcome = msg!("column-outcome").say(lang);
                let mut titles: Vec<&str> = self.family.variables().to_vec();
                titles.push(&value);
                titles.push(&outcome);
                Some(self.aligned(&titles))
            }
        }
    }

    fn row(&self, place: Place, entry: TableEntry) -> String {
        match self.format {
            TableFormat::Json => to_json(&JsonRow::new(self.family, place, entry)),
            TableFormat::Csv => csv_row(self.family, place, entry),
            TableFormat::Text => {
                let csv = csv_row(self.family, place, entry);
                let cells: Vec<&str> = csv.split(',').map(dash_if_empty).collect();
                self.aligned(&cells)
            }
        }
    }

    fn aligned(&self, cells: &[&str]) -> String {
        let padded: Vec<String> = cells
            .iter()
            .zip(&self.widths)
            .map(|(cell, &width)| right_aligned(cell, width))
            .collect();
        padded.join("  ")
    }
}

fn dash_if_empty(cell: &str) -> &str {
    if cell.is_empty() { "-" } else { cell }
}

/// `width` is in a terminal's columns, of which a Chinese character takes two.
fn right_aligned(cell: &str, width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(cell.width()));
    format!("{padding}{cell}")
}
