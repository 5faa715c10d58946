//! Telling the dollars around formulas from the dollars of prices.

use std::ops::Range;

use crate::text::tex;

/// The most bytes of letters in a row that are still taken for variables, as in `xy`.
const LONGEST_PRODUCT: usize = 2;

/// Where a formula stands in a text, in bytes.
pub struct FormulaPlace {
    /// With its dollars.
    pub whole: Range<usize>,
    /// Without the dollars, and without any spaces just inside single ones.
    pub source: Range<usize>,
    /// `$` or `$$`.
    pub dollars: &'static str,
}

impl FormulaPlace {
    pub fn is_displayed(&self) -> bool {
        self.dollars == "$$"
    }

    /// Whether it cannot be two prices, or anything else but a formula.
    pub fn is_clear(&self, text: &str) -> bool {
        let closes_before_digit = text[self.whole.end..].starts_with(is_digit);
        !closes_before_digit && tex::typeset_inline(&text[self.source.clone()]).is_ok()
    }
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether the character at the byte `at` follows a backslash that is not itself escaped.
pub fn is_escaped(text: &str, at: usize) -> bool {
    let backwards = text[..at].bytes().rev();
    let backslashes = backwards.take_while(|&byte| byte == b'\\').count();
    backslashes % 2 == 1
}

/// Whether the dollar at the byte `at` stands by a number, as in "$5" or "5 $".
pub fn may_be_price(text: &str, at: usize) -> bool {
    text[at + 1..].starts_with(is_digit) || text[..at].trim_end().ends_with(is_digit)
}

/// The formulas of a text that has no code in it, in order.
pub fn find_formulas(text: &str) -> Vec<FormulaPlace> {
    let mut found = Vec::new();
    let mut done = 0;
    for (at, _) in text.match_indices('$') {
        if at < done || is_escaped(text, at) {
            continue;
        }
        if let Some(formula) = formula_at(text, at) {
            done = formula.whole.end;
            found.push(formula);
        }
    }
    found
}

/// The formula that the dollar at `start` opens, if it opens one.
fn formula_at(text: &str, start: usize) -> Option<FormulaPlace> {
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
    let formula = FormulaPlace {
        whole: start..to + dollars.len(),
        source: from..to,
        dollars,
    };
    if formula.is_displayed() || typed == typed.trim() {
        Some(formula)
    } else {
        padded_formula(text, formula)
    }
}

/// The parser takes `$ x $` for plain text, because of the spaces inside its dollars. Such a
/// candidate is a formula only if nothing suggests otherwise, and its source then loses the spaces.
fn padded_formula(text: &str, candidate: FormulaPlace) -> Option<FormulaPlace> {
    let typed = &text[candidate.source.clone()];
    let has_tex_symbols = typed.contains(['\\', '^', '_', '=']);
    if may_be_price(text, candidate.whole.start) && !has_tex_symbols {
        return None;
    }
    let after = &text[candidate.whole.end..];
    let opens_another =
        after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '\\');
    if opens_another || !looks_like_tex(typed) {
        return None;
    }
    let start = candidate.source.end - typed.trim_start().len();
    let end = candidate.source.start + typed.trim_end().len();
    let formula = FormulaPlace {
        source: start..end,
        ..candidate
    };
    formula.is_clear(text).then_some(formula)
}

/// Whether `source` has a command, or else has letters or digits but no words.
fn looks_like_tex(source: &str) -> bool {
    if source.contains('\\') {
        return true;
    }
    let has_words = source
        .split(|character: char| !character.is_alphabetic())
        .any(|letters| letters.len() > LONGEST_PRODUCT);
    !has_words && source.contains(char::is_alphanumeric)
}
