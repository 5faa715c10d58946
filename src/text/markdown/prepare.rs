//! Rewriting an author's Markdown where CommonMark would read it against its clear meaning.
//!
//! Two noncharacters carry the meaning through the parser, and `restore` takes them out of what it gives back.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::text::tex;

/// CommonMark lets `**` open or close beside punctuation only if a space is on its other side, and Chinese has no
/// spaces. To the parser this is a letter, so a `**` between two of them can do either.
const LETTER: char = '\u{fdd0}';
/// A `|` that does not end a table's cell.
const BAR: &str = "\u{fdd1}";

pub fn restore(text: &str) -> String {
    text.replace(LETTER, "").replace(BAR, "|")
}

/// Text between dollars that is a formula.
pub struct Formula {
    pub whole: Range<usize>,
    /// Without the dollars, and without any spaces just inside them.
    source: Range<usize>,
    dollars: &'static str,
}

impl Formula {
    /// Whether it cannot be two prices, or anything else but a formula.
    pub fn is_clear(&self, text: &str) -> bool {
        let runs_on = text[self.whole.end..].starts_with(|next: char| next.is_ascii_digit());
        !runs_on && tex::typeset(&text[self.source.clone()], false).is_ok()
    }
}

pub fn is_escaped(text: &str, at: usize) -> bool {
    text[..at]
        .bytes()
        .rev()
        .take_while(|&byte| byte == b'\\')
        .count()
        % 2
        == 1
}

/// Whether `source` has symbols, and no words outside its commands.
fn looks_like_tex(source: &str) -> bool {
    let is_word = |run: &str| run.len() > 2 && !run.contains('\\');
    let has_words = source
        .split(|c: char| !c.is_alphabetic() && c != '\\')
        .any(is_word);
    source.contains('\\') || !has_words && source.contains(char::is_alphanumeric)
}

/// The formula that the dollar at `start` opens, if it opens one.
fn formula_at(text: &str, start: usize) -> Option<Formula> {
    let dollars = if text[start..].starts_with("$$") {
        "$$"
    } else {
        "$"
    };
    let from = start + dollars.len();
    let to = text[from..]
        .match_indices(dollars)
        .map(|(at, _)| from + at)
        .find(|&at| !is_escaped(text, at))?;
    let typed = &text[from..to];
    if typed.trim().is_empty() || typed.contains("\n\n") {
        return None;
    }
    let whole = start..to + dollars.len();
    if dollars == "$$" || typed == typed.trim() {
        return Some(Formula {
            whole,
            source: from..to,
            dollars,
        });
    }
    let opens_another =
        text[whole.end..].starts_with(|next: char| next.is_ascii_alphanumeric() || next == '\\');
    let is_digit = |character: char| character.is_ascii_digit();
    let may_be_price = typed.starts_with(is_digit) || text[..start].trim_end().ends_with(is_digit);
    if may_be_price && !typed.contains(['\\', '^', '_', '=']) {
        return None;
    }
    let source = to - typed.trim_start().len()..from + typed.trim_end().len();
    let formula = Formula {
        whole,
        source,
        dollars,
    };
    (!opens_another && looks_like_tex(typed) && formula.is_clear(text)).then_some(formula)
}

/// The formulas of a text that has no code in it, in order.
pub fn formulas(text: &str) -> Vec<Formula> {
    let mut found: Vec<Formula> = Vec::new();
    for (at, _) in text.match_indices('$') {
        if found.last().is_none_or(|last| last.whole.end <= at) && !is_escaped(text, at) {
            found.extend(formula_at(text, at));
        }
    }
    found
}

fn hide_bars(text: &str) -> String {
    let hidden = |(at, character): (usize, char)| match character {
        '|' if !is_escaped(text, at) => BAR,
        _ => &text[at..at + character.len_utf8()],
    };
    text.char_indices().map(hidden).collect()
}

/// A line of a displayed formula that starts with + or - would start a list. Its lines are joined, unless one has a
/// TeX comment, or the mark of a quotation.
fn protect(source: &str, is_displayed: bool) -> String {
    let may_join = is_displayed
        && !source.contains('%')
        && !source
            .lines()
            .any(|line| line.trim_start().starts_with('>'));
    if may_join {
        hide_bars(&source.replace('\n', " "))
    } else {
        hide_bars(source)
    }
}

/// Frees each `**` that has no space beside it, and hides the bars of values such as `{0|1}`.
fn prepare_words(text: &str, range: Range<usize>, prepared: &mut String) {
    let mut at = range.start;
    while let Some(character) = text[at..range.end].chars().next() {
        let rest = &text[at..range.end];
        let is_markup = matches!(character, '*' | '|') && !is_escaped(text, at);
        let stars = if is_markup {
            rest.len() - rest.trim_start_matches('*').len()
        } else {
            0
        };
        let length = stars.max(character.len_utf8());
        let (before, after) = (&text[..at], &text[at + length..]);
        let is_solid = |neighbour: char| !neighbour.is_whitespace();
        if stars >= 2 && before.ends_with(is_solid) && after.starts_with(is_solid) {
            *prepared += &format!("{LETTER}{}{LETTER}", &rest[..stars]);
        } else if is_markup && character == '|' && is_in_braces(before, after) {
            *prepared += BAR;
        } else {
            *prepared += &rest[..length];
        }
        at += length;
    }
}

/// Whether a place is inside braces that close on its line.
fn is_in_braces(before: &str, after: &str) -> bool {
    /// No typed value is longer, and looking further would make a long line slow.
    const REACH: usize = 200;
    let depth = |line: &mut dyn Iterator<Item = char>| -> isize {
        let near = line.take(REACH).take_while(|&character| character != '\n');
        near.map(|character| isize::from(character == '{') - isize::from(character == '}'))
            .sum()
    };
    depth(&mut before.chars().rev()) > 0 && depth(&mut after.chars()) < 0
}

fn prepare_prose(text: &str, range: Range<usize>, prepared: &mut String) {
    let prose = &text[range.clone()];
    let mut done = range.start;
    for formula in formulas(prose) {
        prepare_words(text, done..range.start + formula.whole.start, prepared);
        let source = &prose[formula.source.clone()];
        let is_fragile = source.contains(['|', '\n']) && formula.is_clear(prose);
        *prepared += formula.dollars;
        *prepared += &if is_fragile {
            protect(source, formula.dollars == "$$")
        } else {
            source.to_owned()
        };
        *prepared += formula.dollars;
        done = range.start + formula.whole.end;
    }
    prepare_words(text, done..range.end, prepared);
}

pub fn prepare(source: &str) -> String {
    let mut prepared = String::new();
    let mut done = 0;
    for (event, range) in Parser::new_ext(source, Options::ENABLE_MATH).into_offset_iter() {
        let code = &source[range.clone()];
        let code = match event {
            Event::Code(_) if !code.contains('\n') => hide_bars(code),
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => code.to_owned(),
            _ => continue,
        };
        prepare_prose(source, done..range.start, &mut prepared);
        prepared += &code;
        done = range.end;
    }
    prepare_prose(source, done..source.len(), &mut prepared);
    prepared
}
