//! Indenting a script by its brackets.

use super::tokens::{Token, TokenKind, code_tokens, tokens};

/// One level.
const INDENT: &str = "    ";
/// Deeper lines are indented no further, so that indenting cannot make a script huge.
const DEEPEST: usize = 12;

/// The indentation of a line that comes after `before`, and whose own text is `line`.
pub fn indentation_after(before: &str, line: &str) -> String {
    let depth = code_tokens(before).iter().map(Token::nesting).sum();
    indentation(depth, code_tokens(line).first())
}

/// A line that starts by closing a bracket stands level with the line that opened it.
fn indentation(depth: i32, first: Option<&Token>) -> String {
    let depth = depth + first.map_or(0, Token::nesting).min(0);
    INDENT.repeat(usize::try_from(depth).unwrap_or(0).min(DEEPEST))
}

/// `source` with every line indented. Nothing changes but the spaces around line ends.
pub fn reindented(source: &str) -> String {
    let source = source.trim_start_matches([' ', '\t']);
    let tokens = tokens(source);
    let mut result = String::new();
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        let line_ends = token.text.matches('\n').count();
        if token.kind != TokenKind::Space || line_ends == 0 {
            result += &source[token.place.clone()];
            continue;
        }
        result += &"\n".repeat(line_ends);
        if let Some(next) = tokens.get(index + 1) {
            result += &indentation(depth, Some(next));
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_follow_their_brackets_and_not_those_in_comments() {
        let typed = "  fn f() { // {\nif a {  \n\t\tb;\n\n} else {\nc;\n      }\n  }\n";
        let tidy = "fn f() { // {\n    if a {\n        b;\n\n    } else {\n        c;\n    }\n}\n";
        assert_eq!(reindented(typed), tidy);
        assert_eq!(indentation_after("fn f() {\n if a {", ""), INDENT.repeat(2));
        assert_eq!(indentation_after("fn f() {\n if a {", "  }"), INDENT);
        assert_eq!(indentation_after("}}", "}"), "");
    }
}
