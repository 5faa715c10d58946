//! The places where a text may not show what its author meant.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::formulas::{is_escaped, may_be_price};
use super::indentation::flush_left;
use super::prepare::{events, prepare, restore};
use super::stars;
use crate::text::{Msg, abridge, fonts, msg, tex};

/// In characters.
const LONGEST_EXCERPT: usize = 24;

/// A warning to the author of a text.
pub struct Doubt {
    /// The text from the doubtful place on, by which the place can be found in the file.
    pub excerpt: String,
    pub cause: Msg,
}

impl Doubt {
    /// A doubt about the start of `text`, which is prepared. `cause` is given the excerpt to quote.
    fn about(text: &str, cause: impl FnOnce(&str) -> Msg) -> Self {
        // More is taken than is needed, since restoring it removes characters.
        let start: String = text
            .chars()
            .take_while(|&character| character != '\n')
            .take(2 * LONGEST_EXCERPT)
            .collect();
        let excerpt: String = restore(&start).chars().take(LONGEST_EXCERPT).collect();
        Self {
            cause: cause(excerpt.trim_end()),
            excerpt,
        }
    }
}

/// The doubts about the markup of `source` in order, and then any about its characters.
pub fn doubts(source: &str) -> Vec<Doubt> {
    let mut found = markup_doubts(source);
    if let Some(doubt) = font_doubt(source) {
        found.push(doubt);
    }
    found
}

/// One doubt for all the characters that the fonts lack.
fn font_doubt(source: &str) -> Option<Doubt> {
    let lacking = fonts::missing_characters(&source.replace(char::is_control, ""));
    let first = lacking.chars().next()?;
    let characters = abridge(&lacking, LONGEST_EXCERPT);
    Some(Doubt {
        excerpt: first.to_string(),
        cause: msg!("warn-glyphs", characters),
    })
}

fn markup_doubts(source: &str) -> Vec<Doubt> {
    let text = prepare(source);
    let mut found = Vec::new();
    let mut columns = 0;
    let mut code_end = 0;
    for (event, range) in events(&text) {
        if range.start < code_end {
            continue;
        }
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                code_end = range.end;
                // Indentation is layout, so `parse` reads such a block again.
                if !kind.is_fenced() {
                    found.extend(markup_doubts(&flush_left(&text[range])));
                }
            }
            Event::Start(Tag::Table(alignments)) => columns = alignments.len(),
            other => {
                if let Some(doubt) = event_doubt(&other, &text, range, columns) {
                    found.push(doubt);
                }
            }
        }
    }
    found
}

/// The doubt about an event at `range` of `text`. The latest table has `columns` columns.
fn event_doubt(event: &Event, text: &str, range: Range<usize>, columns: usize) -> Option<Doubt> {
    let typed = &text[range.clone()];
    match event {
        Event::Start(Tag::TableRow) if count_cells(typed) > columns => {
            Some(Doubt::about(typed, |excerpt| msg!("warn-cells", excerpt)))
        }
        Event::Start(Tag::Emphasis) if stars::may_be_values(text, range.clone()) => {
            Some(Doubt::about(typed, |excerpt| msg!("warn-italic", excerpt)))
        }
        Event::InlineMath(source) | Event::DisplayMath(source) if tex::asks_for_colour(source) => {
            let source = source.trim_start();
            Some(Doubt::about(source, |excerpt| msg!("warn-colour", excerpt)))
        }
        Event::Text(_) => first_stray_markup(text, range),
        _ => None,
    }
}

fn count_cells(row: &str) -> usize {
    let row = row.trim().trim_matches('|');
    let bars = row.match_indices('|');
    bars.filter(|&(at, _)| !is_escaped(row, at)).count() + 1
}

/// The first markup in `range` that the parser left as plain text.
fn first_stray_markup(text: &str, range: Range<usize>) -> Option<Doubt> {
    for at in range {
        let byte = text.as_bytes()[at];
        if byte == b'$' && is_stray_dollar(text, at) {
            let rest = &text[at..];
            return Some(Doubt::about(rest, |excerpt| msg!("warn-dollar", excerpt)));
        }
        if byte == b'*' && is_stray_bold(text, at) {
            let rest = &text[at..];
            return Some(Doubt::about(rest, |excerpt| msg!("warn-bold", excerpt)));
        }
    }
    None
}

/// Of `$$`, only the first dollar counts.
fn is_stray_dollar(text: &str, at: usize) -> bool {
    !is_escaped(text, at) && !may_be_price(text, at) && !text[..at].ends_with('$')
}

fn is_stray_bold(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    // As in `2 ** 3`.
    let is_power = before.ends_with(' ') && rest.starts_with("** ");
    !is_escaped(text, at) && rest.starts_with("**") && !is_power
}
