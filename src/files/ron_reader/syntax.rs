//! ron's syntax errors, in words that tell an author what to change.

use ron::error::{Error, SpannedError};

use super::{DEEPEST, LocatedFault};
use crate::text::{Msg, abridge, msg};

/// What word processors and Chinese input methods put in place of plain punctuation and spaces.
const LOOKALIKES: &str = "“”‘’，：（）【】｛｝\u{3000}\u{a0}";
/// The most characters of ron's own words that a fault quotes.
const LONGEST_DETAIL: usize = 120;

/// The place and cause of the error that ron found in `text`.
pub fn syntax_fault(text: &str, error: &SpannedError) -> LocatedFault {
    let end = &error.span.end;
    let at = offset_of(text, end.line, end.col);
    let cause = syntax_cause(&error.code, text, at);
    LocatedFault { at, cause }
}

/// The byte at a line and column that both start at 1, or the end of `text` if they are beyond it.
fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let earlier_lines = text.split_inclusive('\n').take(line - 1);
    let line_start: usize = earlier_lines.map(str::len).sum();
    match text[line_start..].char_indices().nth(column - 1) {
        Some((in_line, _)) => line_start + in_line,
        None => text.len(),
    }
}

fn syntax_cause(error: &Error, text: &str, at: usize) -> Msg {
    // These errors have their own cause, whichever character happens to be near.
    match error {
        Error::InvalidEscape(_) => return msg!("ron-backslash"),
        Error::ExceededRecursionLimit => return msg!("ron-too-deep", most = DEEPEST),
        Error::ExpectedStringEnd => return msg!("ron-open-string"),
        _ => {}
    }
    if let Some(found) = lookalike_at(text, at) {
        return msg!("ron-lookalike", found);
    }
    if text[at..].trim().is_empty() {
        return msg!("ron-ends-early");
    }
    match error {
        Error::Eof | Error::UnclosedBlockComment => msg!("ron-ends-early"),
        Error::ExpectedComma
        | Error::ExpectedStructLikeEnd
        | Error::ExpectedArrayEnd
        | Error::ExpectedMapEnd => msg!("ron-comma"),
        Error::ExpectedMapColon => msg!("ron-colon"),
        Error::TrailingCharacters => msg!("ron-trailing"),
        _ => {
            let detail = abridge(&error.to_string(), LONGEST_DETAIL);
            msg!("ron-syntax", detail)
        }
    }
}

/// The first visible character from `at` on, or failing that the character before `at`, if it is
/// one of [`LOOKALIKES`].
fn lookalike_at(text: &str, at: usize) -> Option<char> {
    let (before, after) = text.split_at(at);
    let next = after.trim_start().chars().next();
    let suspect = next.or_else(|| before.chars().next_back())?;
    LOOKALIKES.contains(suspect).then_some(suspect)
}
