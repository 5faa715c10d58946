//! Markdown reduced to the blocks and spans that a lesson can show.
//!
//! A text is rewritten by `prepare`, read by pulldown-cmark, and gathered into blocks by `parse`.
//! `doubts` reads the same events, and warns the author where the result may be a surprise.

mod doubts;
mod escape;
mod formulas;
mod indentation;
mod parse;
mod prepare;
mod stars;
#[cfg(test)]
mod tests;

pub use doubts::doubts;
pub use escape::{escape, escape_around_formulas};
pub use indentation::dedent;
pub use parse::parse;

use super::tex;

/// How some words are shown. The default is plain prose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpanStyle {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// The glossary entry that the span links to.
    pub term: Option<String>,
}

impl SpanStyle {
    pub(super) fn into_code(self) -> Self {
        Self { code: true, ..self }
    }
}

/// A stretch of a paragraph or of a table's cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// Plain text in one style. A `\n` in it ends the line.
    Words(String, SpanStyle),
    /// TeX, without its dollars.
    Formula(String),
}

impl Span {
    fn unformatted(&self) -> String {
        match self {
            Self::Words(text, _) => text.clone(),
            Self::Formula(source) => tex::spoken(source),
        }
    }
}

/// A part of a text that starts on a new line. Blocks do not nest: a list or a quotation is a
/// series of paragraphs.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkdownBlock {
    Paragraph {
        spans: Vec<Span>,
        /// The "•" or "3." before the first paragraph of a list's item.
        bullet: Option<String>,
        /// How many lists it is inside.
        indent: usize,
        quoted: bool,
        heading: bool,
    },
    /// The TeX of a formula that has a line to itself.
    Formula(String),
    Code(String),
    /// Rows of cells, starting with the heading.
    Table(Vec<Vec<Vec<Span>>>),
}

impl MarkdownBlock {
    /// The spans in reading order. A displayed formula or a block of code has none.
    pub fn spans(&self) -> Vec<&Span> {
        match self {
            Self::Paragraph { spans, .. } => spans.iter().collect(),
            Self::Table(rows) => rows.iter().flatten().flatten().collect(),
            Self::Formula(_) | Self::Code(_) => Vec::new(),
        }
    }

    fn unformatted(&self) -> String {
        match self {
            Self::Paragraph { spans, .. } => spans.iter().map(Span::unformatted).collect(),
            Self::Formula(source) => tex::spoken(source),
            Self::Code(text) => text.clone(),
            Self::Table(_) => {
                let texts: Vec<_> = self.spans().into_iter().map(Span::unformatted).collect();
                texts.join(" ")
            }
        }
    }
}

/// The words alone, with formulas in plain symbols: for screen readers, and for places with no room
/// for typesetting.
pub fn plain_text(source: &str) -> String {
    let texts: Vec<_> = parse(source)
        .iter()
        .map(MarkdownBlock::unformatted)
        .collect();
    texts.join("\n")
}
