//! The smallest pieces of RON: comments, names and strings.

/// Skips white space and comments.
pub fn skip_trivia(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_white_space);
        if text.starts_with("//") {
            let line_end = text.find('\n').unwrap_or(text.len());
            text = &text[line_end..];
        } else if text.starts_with("/*") {
            text = skip_block_comment(text);
        } else {
            return text;
        }
    }
}

/// RON also counts the left-to-right and right-to-left marks.
fn is_white_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200e}' | '\u{200f}')
}

/// Skips the comment that `text` starts with. Block comments nest.
fn skip_block_comment(mut text: &str) -> &str {
    let mut depth = 0;
    while let Some(first) = text.chars().next() {
        if let Some(rest) = text.strip_prefix("/*") {
            depth += 1;
            text = rest;
        } else if let Some(rest) = text.strip_prefix("*/") {
            depth -= 1;
            text = rest;
        } else {
            text = &text[first.len_utf8()..];
        }
        if depth == 0 {
            break;
        }
    }
    text
}

/// The name before the brackets of the first value in `text`, which need not be sound. It is empty
/// if there is none.
pub fn leading_name(text: &str) -> &str {
    let mut text = skip_trivia(text);
    // `r#` starts a raw name if a letter follows, and otherwise a raw string.
    if let Some(rest) = text.strip_prefix("r#")
        && rest.starts_with(char::is_alphabetic)
    {
        text = rest;
    }
    let ends_name = |character: char| !character.is_alphanumeric() && character != '_';
    text.split(ends_name).next().unwrap_or_default()
}

/// `text` as a RON string, with Chinese left readable.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        if matches!(character, '"' | '\\') {
            quoted.push('\\');
            quoted.push(character);
        } else if character.is_control() {
            quoted.extend(character.escape_unicode());
        } else {
            quoted.push(character);
        }
    }
    quoted.push('"');
    quoted
}
