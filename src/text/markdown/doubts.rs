//! The places where a text may not show what its author meant.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::prepare::{is_escaped, prepare, restore};
use super::{events, stars};
use crate::text::{Msg, abridge, fonts, msg, tex};

/// In characters.
const LONGEST_EXCERPT: usize = 24;

pub struct Doubt {
    /// The text from the doubtful place on.
    pub excerpt: String,
    pub cause: Msg,
}

fn doubt(text: &str, cause: impl FnOnce(&str) -> Msg) -> Doubt {
    let start: String = text
        .chars()
        .take_while(|&character| character != '\n')
        .take(2 * LONGEST_EXCERPT)
        .collect();
    let excerpt: String = restore(&start).chars().take(LONGEST_EXCERPT).collect();
    Doubt {
        cause: cause(excerpt.trim_end()),
        excerpt,
    }
}

fn count_cells(row: &str) -> usize {
    let row = row.trim().trim_matches('|');
    row.match_indices('|')
        .filter(|&(at, _)| !is_escaped(row, at))
        .count()
        + 1
}

/// The first markup in `range` that the parser left as plain text.
fn stray_markup(text: &str, range: Range<usize>) -> Option<Doubt> {
    let mut places =
        range.filter(|&at| matches!(text.as_bytes()[at], b'$' | b'*') && !is_escaped(text, at));
    places.find_map(|at| {
        let (before, rest) = (&text[..at], &text[at..]);
        let is_digit = |character: char| character.is_ascii_digit();
        let is_price = rest[1..].starts_with(is_digit) || before.trim_end().ends_with(is_digit);
        let is_power = before.ends_with(' ') && rest.starts_with("** ");
        if rest.starts_with('$') && !is_price && !before.ends_with('$') {
            Some(doubt(rest, |excerpt| msg!("warn-dollar", excerpt)))
        } else if rest.starts_with("**") && !is_power {
            Some(doubt(rest, |excerpt| msg!("warn-bold", excerpt)))
        } else {
            None
        }
    })
}

fn of_markup(source: &str) -> Vec<Doubt> {
    let text = prepare(source);
    let mut found = Vec::new();
    let mut columns = 0;
    let mut code_ends = 0;
    for (event, range) in events(&text) {
        let typed = &text[range.clone()];
        match event {
            _ if range.start < code_ends => {}
            Event::Start(Tag::CodeBlock(kind)) => {
                code_ends = range.end;
                // Indentation is layout, so `parse` reads such a block again.
                if !kind.is_fenced() {
                    found.extend(of_markup(
                        &typed
                            .lines()
                            .map(str::trim_start)
                            .collect::<Vec<_>>()
                            .join("\n"),
                    ));
                }
            }
            Event::Start(Tag::Table(alignments)) => columns = alignments.len(),
            Event::Start(Tag::TableRow) if count_cells(typed) > columns => {
                found.push(doubt(typed, |excerpt| msg!("warn-cells", excerpt)));
            }
            Event::Start(Tag::Emphasis) if stars::may_be_values(&text, range.clone()) => {
                found.push(doubt(typed, |excerpt| msg!("warn-italic", excerpt)));
            }
            Event::InlineMath(source) | Event::DisplayMath(source)
                if tex::asks_for_colour(&source) =>
            {
                found.push(doubt(source.trim_start(), |excerpt| {
                    msg!("warn-colour", excerpt)
                }));
            }
            Event::Text(_) => found.extend(stray_markup(&text, range)),
            _ => {}
        }
    }
    found
}

pub fn doubts(source: &str) -> Vec<Doubt> {
    let mut found = of_markup(source);
    let missing = fonts::missing(&source.replace(char::is_control, ""));
    if let Some(first) = missing.chars().next() {
        let cause = msg!(
            "warn-glyphs",
            characters = abridge(&missing, LONGEST_EXCERPT)
        );
        found.push(Doubt {
            excerpt: first.to_string(),
            cause,
        });
    }
    found
}
