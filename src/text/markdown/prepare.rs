//! Rewriting an author's Markdown where CommonMark would read it against its clear meaning.
//!
//! Two noncharacters carry the meaning through the parser, and [`restore`] takes them out of what
//! it gives back.

use std::ops::Range;

use pulldown_cmark::{Event, OffsetIter, Options, Parser, Tag};

use super::formulas::{FormulaPlace, find_formulas, is_escaped};

/// CommonMark lets `**` open or close beside punctuation only if a space is on its other side, and
/// Chinese has no spaces. To the parser this is a letter, so a `**` between two of them can do
/// either.
const HIDDEN_LETTER: char = '\u{fdd0}';
/// A `|` that does not end a table's cell.
const HIDDEN_BAR: char = '\u{fdd1}';
/// How many characters from a bar its braces may be. No typed value is longer, and looking further
/// would make a long line slow.
const BRACE_REACH: usize = 200;

/// `source` as the parser should see it. Code and prose are told apart first, since dollars and
/// stars mean nothing in code.
pub fn prepare(source: &str) -> String {
    let mut prepared = String::new();
    let mut done = 0;
    for (event, range) in Parser::new_ext(source, Options::ENABLE_MATH).into_offset_iter() {
        let typed = &source[range.clone()];
        let code = match event {
            Event::Code(_) if !typed.contains('\n') => hide_bars(typed),
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => typed.to_owned(),
            _ => continue,
        };
        push_prose(source, done..range.start, &mut prepared);
        prepared.push_str(&code);
        done = range.end;
    }
    push_prose(source, done..source.len(), &mut prepared);
    prepared
}

/// What the parser finds in a prepared text, each event with its range of bytes.
pub fn events(prepared: &str) -> OffsetIter<'_> {
    Parser::new_ext(prepared, Options::ENABLE_MATH | Options::ENABLE_TABLES).into_offset_iter()
}

/// A piece of a prepared text, without the noncharacters.
pub fn restore(text: &str) -> String {
    text.replace(HIDDEN_LETTER, "").replace(HIDDEN_BAR, "|")
}

/// Prepares a range of `text` that has no code in it.
fn push_prose(text: &str, range: Range<usize>, prepared: &mut String) {
    let prose = &text[range.clone()];
    let mut done = range.start;
    for formula in find_formulas(prose) {
        push_words(text, done..range.start + formula.whole.start, prepared);
        push_formula(prose, &formula, prepared);
        done = range.start + formula.whole.end;
    }
    push_words(text, done..range.end, prepared);
}

fn push_formula(prose: &str, formula: &FormulaPlace, prepared: &mut String) {
    let source = &prose[formula.source.clone()];
    let needs_protection = source.contains(['|', '\n']) && formula.is_clear(prose);
    prepared.push_str(formula.dollars);
    if !needs_protection {
        prepared.push_str(source);
    } else if formula.is_displayed() && may_join_lines(source) {
        // A line that starts with + or - would start a list.
        prepared.push_str(&hide_bars(&source.replace('\n', " ")));
    } else {
        prepared.push_str(&hide_bars(source));
    }
    prepared.push_str(formula.dollars);
}

/// A TeX comment and the mark of a quotation both depend on where the lines end.
fn may_join_lines(source: &str) -> bool {
    let is_quoted = |line: &str| line.trim_start().starts_with('>');
    !source.contains('%') && !source.lines().any(is_quoted)
}

fn hide_bars(text: &str) -> String {
    let mut hidden = String::new();
    for (at, character) in text.char_indices() {
        if character == '|' && !is_escaped(text, at) {
            hidden.push(HIDDEN_BAR);
        } else {
            hidden.push(character);
        }
    }
    hidden
}

/// Prepares a range of `text` that has neither code nor formulas in it. Each `**` with no space
/// beside it may then open or close, and the bars of values such as `{0|1}` end no cell.
fn push_words(text: &str, range: Range<usize>, prepared: &mut String) {
    let mut at = range.start;
    while let Some(character) = text[at..range.end].chars().next() {
        let mut end = at + character.len_utf8();
        if character == '*' && !is_escaped(text, at) {
            let after_stars = text[at..range.end].trim_start_matches('*');
            end = range.end - after_stars.len();
            push_stars(text, at..end, prepared);
        } else if character == '|' && !is_escaped(text, at) && is_bar_in_braces(text, at) {
            prepared.push(HIDDEN_BAR);
        } else {
            prepared.push(character);
        }
        at = end;
    }
}

fn push_stars(text: &str, range: Range<usize>, prepared: &mut String) {
    let is_visible = |neighbour: char| !neighbour.is_whitespace();
    let touches_both_sides =
        text[..range.start].ends_with(is_visible) && text[range.end..].starts_with(is_visible);
    let stars = &text[range];
    if stars.starts_with("**") && touches_both_sides {
        prepared.push(HIDDEN_LETTER);
        prepared.push_str(stars);
        prepared.push(HIDDEN_LETTER);
    } else {
        prepared.push_str(stars);
    }
}

/// Whether the bar at the byte `at` is inside braces that open and close on its line.
fn is_bar_in_braces(text: &str, at: usize) -> bool {
    let backwards = text[..at].chars().rev();
    let forwards = text[at + 1..].chars();
    brace_balance(backwards) > 0 && brace_balance(forwards) < 0
}

/// Opening braces less closing ones, up to the end of the line or of [`BRACE_REACH`].
fn brace_balance(characters: impl Iterator<Item = char>) -> isize {
    let mut balance = 0;
    for character in characters.take(BRACE_REACH) {
        match character {
            '\n' => break,
            '{' => balance += 1,
            '}' => balance -= 1,
            _ => {}
        }
    }
    balance
}
