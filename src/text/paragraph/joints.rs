//! Where a line may break, and how willingly.
//!
//! The Unicode rules give the places, so that no Chinese line starts with a full stop. They know
//! nothing of mathematics, so the places inside a number, a value, a tuple or an equation are
//! ranked here as ones to avoid.

use unicode_linebreak::{BreakOpportunity, linebreaks};

const RELATIONS: &str = "=≠≈<>≤≥‖∥";
const OPERATIONS: &str = "+−±×÷·⊕|%";
/// The operations that may also start a number.
const SIGNS: &str = "+−±";
const MODULO: &str = "mod";
/// The names of values that are written as words, each with its bracket.
const NAMED_VALUES: [&str; 2] = ["tiny(", "miny("];
const OPENING_BRACKETS: &str = "({⌊";
const CLOSING_BRACKETS: &str = ")}⌋";
const CLOSING_MARKS: &str = ")]}⌋,.;:!?…”’，。、；：！？）";

/// Deeper brackets hold no tighter, which bounds the work of parting a long value.
const DEEPEST_RANKED: usize = 6;

/// What holds the text together at a place where a line could break, from the loosest to the
/// tightest. Beyond `Free`, a line breaks there only inside something wider than a whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    /// The line must end.
    LineEnd,
    /// Between words.
    Free,
    /// After = or <, outside any brackets.
    Relation,
    /// After + or "mod", outside any brackets.
    Operation,
    /// After a comma, a bar or an operator, inside so many pairs of brackets.
    Bracketed(usize),
    /// The next line would start with an operator or a closing mark.
    Awkward,
    /// Inside one number or term, as in 1,000,000 or "P-position".
    Tight,
}

/// A place where a line could break.
pub struct Break {
    /// The byte at which the next line would start.
    pub at: usize,
    pub joint: Joint,
}

/// The places in order. The last is the end of the text, which ends a line.
pub fn breaks(text: &str) -> Vec<Break> {
    let depths = bracket_depths(text);
    let mut by_unicode = linebreaks(text).filter(|&(at, _)| at > 0).peekable();
    let mut breaks = Vec::new();
    for (start, character) in text.char_indices() {
        let at = start + character.len_utf8();
        let (before, after) = text.split_at(at);
        let joint = match by_unicode.next_if(|&(next, _)| next == at) {
            Some((_, BreakOpportunity::Mandatory)) => Joint::LineEnd,
            Some((_, BreakOpportunity::Allowed)) => joint_between(before, after, depths[at]),
            None if follows_unspaced_separator(before, after) => {
                joint_between(before, after, depths[at]).max(Joint::Operation)
            }
            None if is_sign_after_chinese(character, after) => Joint::Free,
            None => continue,
        };
        breaks.push(Break { at, joint });
    }
    breaks
}

/// Whether a line should not start with `character`.
pub fn is_closing_mark(character: char) -> bool {
    CLOSING_MARKS.contains(character)
}

/// `depth` is the number of mathematical brackets around the place.
fn joint_between(before: &str, after: &str, depth: usize) -> Joint {
    let trimmed = before.trim_end_matches(' ');
    let (Some(last), Some(next)) = (trimmed.chars().next_back(), after.chars().next()) else {
        return Joint::Free;
    };
    let is_spaced = trimmed.len() < before.len();
    let is_in_term = !is_spaced && is_mathematical(last) && is_mathematical(next);
    let follows_operator = is_operator(last) || ends_with_modulo(trimmed);
    let follows_item = depth > 0 && last == ',';

    // A sign that starts a number, as in "leaves −3", has nothing before it to stay with.
    let starts_number = SIGNS.contains(next) && !after[next.len_utf8()..].starts_with(' ');
    let is_operator_next = is_operator(next) && !starts_number;
    if is_operator_next || starts_with_modulo(after) {
        return Joint::Awkward;
    }
    // An ellipsis after a space goes with what follows, as in "…and 3 more".
    if is_closing_mark(next) && next != '…' {
        return Joint::Awkward;
    }
    let names_outcome = before.ends_with("P-") || before.ends_with("N-");
    let continues_term = is_in_term && !follows_operator && !follows_item && !starts_word(after);
    if names_outcome || continues_term {
        Joint::Tight
    } else if depth > 0 {
        Joint::Bracketed(depth.min(DEEPEST_RANKED))
    } else if RELATIONS.contains(last) {
        Joint::Relation
    } else if follows_operator {
        Joint::Operation
    } else {
        Joint::Free
    }
}

/// Whether the place is after the operator or comma in such as `1+2` or `1,000`. The Unicode rules
/// allow no break there, but it is better than one between two digits.
fn follows_unspaced_separator(before: &str, after: &str) -> bool {
    let mut backwards = before.chars().rev();
    let (Some(last), Some(earlier)) = (backwards.next(), backwards.next()) else {
        return false;
    };
    let is_separator = |character: char| is_operator(character) || matches!(character, ',' | '/');
    let ends_operand =
        is_mathematical(earlier) && !is_separator(earlier) && !OPENING_BRACKETS.contains(earlier);
    let starts_operand = |next: char| {
        is_mathematical(next)
            && !is_closing_mark(next)
            && (SIGNS.contains(next) || !is_separator(next))
    };
    is_separator(last) && ends_operand && after.starts_with(starts_operand)
}

/// The Unicode rules take the minus of 是-3 for a hyphen, which would stay with the word before it.
fn is_sign_after_chinese(last: char, after: &str) -> bool {
    let is_chinese = ('\u{4e00}'..='\u{9fff}').contains(&last);
    let number = after.strip_prefix('-');
    is_chinese && number.is_some_and(|number| number.starts_with(is_mathematical))
}

/// For each byte of `text` and for its end, how many pairs of brackets stand around the place
/// before it. A pair counts only if there is no word in it, so a remark in brackets does not.
fn bracket_depths(text: &str) -> Vec<usize> {
    let mut changes = vec![0isize; text.len() + 1];
    let mut open = Vec::new();
    let mut end_of_name = 0;
    for (start, character) in text.char_indices() {
        let rest = &text[start..];
        let end = start + character.len_utf8();
        if OPENING_BRACKETS.contains(character) {
            open.push(end);
        } else if CLOSING_BRACKETS.contains(character) {
            if let Some(inside) = open.pop() {
                changes[inside] += 1;
                changes[end] -= 1;
            }
        } else if starts_with_modulo(rest) {
            end_of_name = start + MODULO.len();
        } else if let Some(name) = NAMED_VALUES.iter().find(|name| rest.starts_with(**name)) {
            end_of_name = start + name.len();
        } else if start >= end_of_name && is_prose(character, rest) {
            open.clear();
        }
    }
    let mut depths = Vec::with_capacity(changes.len());
    let mut depth: isize = 0;
    for change in changes {
        depth += change;
        depths.push(depth.unsigned_abs());
    }
    depths
}

/// Whether `rest`, which starts with `character`, starts with something that no formula holds.
fn is_prose(character: char, rest: &str) -> bool {
    starts_word(rest) || (character != ' ' && !is_mathematical(character))
}

fn is_operator(character: char) -> bool {
    RELATIONS.contains(character) || OPERATIONS.contains(character)
}

/// Whether it can be part of a number, a value or a formula.
fn is_mathematical(character: char) -> bool {
    let is_greek = ('Α'..='ω').contains(&character);
    // The blocks of arrows, of mathematical operators and of technical signs.
    let is_symbol = ('\u{2190}'..='\u{23ff}').contains(&character);
    character.is_ascii_graphic()
        || is_greek
        || is_symbol
        || is_operator(character)
        || "–…′¹²³".contains(character)
}

/// One letter alone is a variable.
fn starts_word(text: &str) -> bool {
    let start = text.as_bytes().get(..2);
    start.is_some_and(|bytes| bytes.iter().all(u8::is_ascii_alphabetic))
}

fn starts_with_modulo(text: &str) -> bool {
    text.strip_prefix(MODULO)
        .is_some_and(|rest| rest.starts_with(' '))
}

fn ends_with_modulo(text: &str) -> bool {
    text.strip_suffix(MODULO)
        .is_some_and(|rest| rest.ends_with([' ', '(']))
}
