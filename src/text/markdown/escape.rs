//! Turning plain text into Markdown that shows it unchanged.

use super::formulas::find_formulas;

/// The characters that are markup wherever they stand.
const ALWAYS_MARKUP: &str = r"\`*_[]<>$&#|~";

/// Markdown that shows `text` as it stands.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        if needs_backslash(character, &text[..at]) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn needs_backslash(character: char, before: &str) -> bool {
    match character {
        // After a number, these would start a list.
        '.' | ')' => !before.is_empty() && before.bytes().all(|byte| byte.is_ascii_digit()),
        '+' | '-' | '=' | '!' => before.is_empty() || before.ends_with('\n'),
        _ => ALWAYS_MARKUP.contains(character),
    }
}

/// As [`escape()`], but what is clearly a formula stays one.
pub fn escape_around_formulas(text: &str) -> String {
    let mut escaped = String::new();
    let mut done = 0;
    for formula in find_formulas(text) {
        if formula.is_clear(text) {
            escaped.push_str(&escape(&text[done..formula.whole.start]));
            escaped.push_str(&text[formula.whole.clone()]);
            done = formula.whole.end;
        }
    }
    escaped.push_str(&escape(&text[done..]));
    escaped
}
