//! Telling the stars of values, such as `*2` and `{*|*}`, from the stars around words in italics.

use std::ops::Range;

use super::formulas::is_digit;
use super::prepare::restore;

/// Besides a digit, what a value can have just before its final star, as in `↑*`.
const BEFORE_FINAL_STAR: &str = "↑↓⇑⇓^}";
/// What can follow a value, but starts no words in italics.
const NEVER_FIRST_IN_ITALICS: &str = "|,，、。)）}=+;；:：";
/// What can come before a value's star, but ends no words in italics.
const NEVER_LAST_IN_ITALICS: &str = "{|(（=+、↑↓⇑⇓";

/// What the parser took for italics, with its surroundings. The two stars are in none of the parts.
struct Italics<'a> {
    before: &'a str,
    inside: &'a str,
    after: &'a str,
}

impl<'a> Italics<'a> {
    /// `None` if it is marked by underscores.
    fn at(text: &'a str, range: Range<usize>) -> Option<Self> {
        let inside = text[range.clone()].strip_prefix('*')?.strip_suffix('*')?;
        Some(Self {
            before: &text[..range.start],
            inside,
            after: &text[range.end..],
        })
    }
}

/// Whether the stars at the ends of `range` are clearly not meant as italics.
pub fn are_values(text: &str, range: Range<usize>) -> bool {
    let Some(italics) = Italics::at(text, range) else {
        return false;
    };
    let inside = restore(italics.inside);
    first_star_ends_value(italics.before, &inside)
        || second_star_starts_value(&inside, italics.after)
}

fn first_star_ends_value(before: &str, inside: &str) -> bool {
    before.ends_with(|last: char| is_digit(last) || BEFORE_FINAL_STAR.contains(last))
        || inside.starts_with(|first: char| NEVER_FIRST_IN_ITALICS.contains(first))
}

fn second_star_starts_value(inside: &str, after: &str) -> bool {
    // As in `*2,*`.
    let continues_list = inside.starts_with(is_digit) && inside.ends_with([',', '，']);
    // As in `加上*m`.
    let starts_variable = inside.ends_with(|last: char| !last.is_ascii())
        && after.starts_with(|next: char| next.is_ascii_alphabetic());
    after.starts_with(is_digit)
        || inside.ends_with(|last: char| NEVER_LAST_IN_ITALICS.contains(last))
        || continues_list
        || starts_variable
}

/// Whether stars that are shown as italics may yet be values, or signs of multiplication.
pub fn may_be_values(text: &str, range: Range<usize>) -> bool {
    if are_values(text, range.clone()) {
        return false;
    }
    let Some(Italics { before, inside, .. }) = Italics::at(text, range) else {
        return false;
    };
    inside.starts_with(is_digit) || before.ends_with(|last: char| last.is_ascii_alphabetic())
}
