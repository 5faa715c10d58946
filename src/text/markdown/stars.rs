//! Telling the stars of values, such as `*2` and `{*|*}`, from the stars around words in italics.

use std::ops::Range;

use super::prepare::restore;

/// What the parser took for italics, with its surroundings.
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

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether the stars at the ends of `range` are clearly not meant as italics.
pub fn are_values(text: &str, range: Range<usize>) -> bool {
    let Some(Italics {
        before,
        inside,
        after,
    }) = Italics::at(text, range)
    else {
        return false;
    };
    let inside = restore(inside);
    let first_ends_a_value = before.ends_with(|last| is_digit(last) || "↑↓⇑⇓^}".contains(last))
        || inside.starts_with(|first| "|,，、。)）}=+;；:：".contains(first));
    let second_starts_a_value = after.starts_with(is_digit)
        || inside.ends_with(|last| "{|(（=+、↑↓⇑⇓".contains(last))
        || inside.starts_with(is_digit) && inside.ends_with([',', '，'])
        || inside.ends_with(|last: char| !last.is_ascii())
            && after.starts_with(|next: char| next.is_ascii_alphabetic());
    first_ends_a_value || second_starts_a_value
}

/// Whether stars that are shown as italics may yet be values, or signs of multiplication.
pub fn may_be_values(text: &str, range: Range<usize>) -> bool {
    let doubtful = |italics: Italics| {
        italics.inside.starts_with(is_digit)
            || italics
                .before
                .ends_with(|last: char| last.is_ascii_alphabetic())
    };
    !are_values(text, range.clone()) && Italics::at(text, range).is_some_and(doubtful)
}
