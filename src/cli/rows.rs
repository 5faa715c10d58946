//! The rows of a table on standard output, printed as they are found.

use std::io::{self, BufWriter, IsTerminal, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::json::{AnswerFormat, to_json};
use crate::tables::{
    CanonicalText, Columns, Extent, FAILED_SIGN, TableEntry, Tabulator, UNKNOWN_OUTCOME,
    canonical_notation, delimited_line,
};
use crate::text::{Lang, msg};
use crate::work::{Budget, Flow, Halt};

/// In bytes. A terminal has no buffer, so that it shows each row at once.
const BUFFER_SIZE: usize = 1 << 16;
/// In characters: the widths of the English titles.
const LEAST_VALUE_WIDTH: usize = 5;
const OUTCOME_WIDTH: usize = 7;
const CANONICAL_WIDTH: usize = 9;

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

/// A row as a script reads it: its numbers, `value`, which is the Grundy value or null, `outcome`,
/// and perhaps `canonical`.
pub struct JsonRow<'a> {
    pub columns: &'a Columns<'a>,
    pub numbers: &'a [u32],
    pub entry: Option<TableEntry>,
    pub canonical: Option<&'a CanonicalText>,
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(None)?;
        for (name, number) in self.columns.family.names.columns.iter().zip(self.numbers) {
            row.serialize_entry(name, number)?;
        }
        row.serialize_entry("value", &self.entry.and_then(|entry| entry.grundy))?;
        row.serialize_entry(
            "outcome",
            self.entry
                .map_or(UNKNOWN_OUTCOME, |entry| entry.outcome.letter()),
        )?;
        if self.columns.has_canonical {
            row.serialize_entry("canonical", &canonical_notation(self.entry, self.canonical))?;
        }
        row.end()
    }
}

/// Prints the table of `extent`. It stops early if nobody reads the output. A row without an answer
/// is marked, and the first such gives the error at the end.
pub fn print_rows(
    extent: &Extent,
    columns: &Columns,
    format: TableFormat,
    context: &Context,
) -> Flow {
    let formatter = RowFormatter::new(extent, columns, format);
    if io::stdout().is_terminal() {
        // Rows that scroll past are their own progress bar.
        write_rows(extent, &formatter, &context.fresh_budget(), context)
    } else {
        context.with_progress(|budget| write_rows(extent, &formatter, budget, context))
    }
}

fn write_rows(
    extent: &Extent,
    formatter: &RowFormatter,
    budget: &Budget,
    context: &Context,
) -> Flow {
    let stdout = io::stdout();
    let capacity = if stdout.is_terminal() { 0 } else { BUFFER_SIZE };
    let mut writer = BufWriter::with_capacity(capacity, stdout.lock());

    if let Some(heading) = formatter.heading(context.lang) {
        context.output.record(writeln!(writer, "{heading}"));
    }
    let mut first_fault = None;
    // The count of rows before the first that has an answer. If none has, there is only the error.
    let mut held_back = Some(0);
    let tabulator = Tabulator::new(extent).with_canonical(formatter.columns.has_canonical);
    let tabulated = tabulator.rows(budget, |numbers, row| {
        if let Err(cause) = row.entry() {
            first_fault.get_or_insert_with(|| cause.clone());
            if let Some(count) = &mut held_back {
                *count += 1;
                return Ok(());
            }
        }
        let unprinted = held_back.take().unwrap_or(0);
        for index in 0..unprinted {
            let line = formatter.row(&extent.numbers(index), None, None);
            context.output.record(writeln!(writer, "{line}"));
        }
        let line = formatter.row(numbers, row.entry().ok(), row.canonical());
        context.output.record(writeln!(writer, "{line}"));
        if context.output.is_open() {
            Ok(())
        } else {
            Err(Halt::Enough)
        }
    });
    context.output.record(writer.flush());
    first_fault.map_or(tabulated, |cause| Err(Halt::rule(cause)))
}

/// Turns the rows of one table into lines.
struct RowFormatter<'a> {
    columns: &'a Columns<'a>,
    format: TableFormat,
    /// Of the columns of text. They are fixed before any value is known, so a cell may overflow.
    widths: Vec<usize>,
}

impl<'a> RowFormatter<'a> {
    fn new(extent: &Extent, columns: &'a Columns, format: TableFormat) -> Self {
        let digits = extent.largest().to_string().len();
        let names = &extent.family.names.columns;
        let mut widths: Vec<_> = names.iter().map(|name| digits.max(name.len())).collect();
        widths.extend([
            digits.max(LEAST_VALUE_WIDTH),
            OUTCOME_WIDTH,
            CANONICAL_WIDTH,
        ]);
        Self {
            columns,
            format,
            widths,
        }
    }

    fn heading(&self, lang: Lang) -> Option<String> {
        match self.format {
            TableFormat::Json => None,
            TableFormat::Csv => Some(delimited_line(&self.columns.head(), ',')),
            TableFormat::Text => {
                let mut titles = self.columns.family.names.columns.clone();
                titles.extend([
                    msg!("column-value").say(lang),
                    msg!("column-outcome").say(lang),
                ]);
                if self.columns.has_canonical {
                    titles.push(msg!("column-canonical").say(lang));
                }
                Some(self.aligned(&titles))
            }
        }
    }

    fn row(
        &self,
        numbers: &[u32],
        entry: Option<TableEntry>,
        canonical: Option<&CanonicalText>,
    ) -> String {
        let columns = self.columns;
        match self.format {
            TableFormat::Json => to_json(&JsonRow {
                columns,
                numbers,
                entry,
                canonical,
            }),
            TableFormat::Csv => delimited_line(&columns.fields(numbers, entry, canonical), ','),
            TableFormat::Text => {
                let mut fields = columns.fields(numbers, entry, canonical);
                if entry.is_none() {
                    FAILED_SIGN.clone_into(&mut fields[numbers.len() + 1]);
                }
                self.aligned(&fields)
            }
        }
    }

    fn aligned(&self, cells: &[String]) -> String {
        let padded: Vec<String> = cells
            .iter()
            .zip(&self.widths)
            .map(|(cell, &width)| right_aligned(dash_if_empty(cell), width))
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
