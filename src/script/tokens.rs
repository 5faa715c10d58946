//! A script as words, numbers, signs and comments. Rhai's own lexer gives no places for these, and
//! stops at a mistake, so it cannot serve text that is still being typed.

use std::ops::Range;

use super::plain_character;

const KEYWORDS: [&str; 18] = [
    "fn", "let", "const", "if", "else", "switch", "for", "in", "while", "loop", "do", "until",
    "break", "continue", "return", "throw", "true", "false",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Space,
    Comment,
    Keyword,
    Name,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    /// Any other single character.
    Sign,
}

pub struct Token {
    pub kind: TokenKind,
    /// With full-width characters made plain.
    pub text: String,
    /// In bytes of the source.
    pub place: Range<usize>,
    /// On which it starts, counted from 1.
    pub line: usize,
}

impl Token {
    /// 1 for an opening bracket of any kind, -1 for a closing one, and else 0.
    pub fn nesting(&self) -> i32 {
        match self.text.as_str() {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// Tokens that cover the whole of `source`, whatever it is.
pub fn tokens(source: &str) -> Vec<Token> {
    let characters: Vec<char> = source.chars().map(plain_character).collect();
    let starts = source.char_indices().map(|(start, _)| start);
    let offsets: Vec<usize> = starts.chain([source.len()]).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    let mut line = 1;
    while at < characters.len() {
        let (mut kind, length) = next_token(&characters[at..]);
        let text: String = characters[at..at + length].iter().collect();
        if KEYWORDS.contains(&text.as_str()) {
            kind = TokenKind::Keyword;
        }
        let line_ends = text.matches('\n').count();
        let place = offsets[at]..offsets[at + length];
        tokens.push(Token {
            kind,
            text,
            place,
            line,
        });
        at += length;
        line += line_ends;
    }
    tokens
}

/// The tokens without spaces and comments.
pub fn code_tokens(source: &str) -> Vec<Token> {
    let mut tokens = tokens(source);
    tokens.retain(|token| !matches!(token.kind, TokenKind::Space | TokenKind::Comment));
    tokens
}

/// The kind and the length of the token with which `rest` starts.
fn next_token(rest: &[char]) -> (TokenKind, usize) {
    let run = |belongs: fn(char) -> bool| rest.iter().take_while(|&&next| belongs(next)).count();
    let in_word = |next: char| next.is_alphanumeric() || next == '_';
    match rest {
        ['/', '/', ..] => (TokenKind::Comment, run(|next| next != '\n')),
        ['/', '*', ..] => (TokenKind::Comment, block_comment_length(rest)),
        ['"' | '\'' | '`', ..] => (TokenKind::Quoted, quoted_length(rest)),
        [first, ..] if first.is_whitespace() => (TokenKind::Space, run(char::is_whitespace)),
        [first, ..] if first.is_ascii_digit() => (TokenKind::Number, run(in_word)),
        [first, ..] if in_word(*first) => (TokenKind::Name, run(in_word)),
        _ => (TokenKind::Sign, 1),
    }
}

/// Such comments nest.
fn block_comment_length(rest: &[char]) -> usize {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 && at < rest.len() {
        let change = match rest[at..] {
            ['/', '*', ..] => 1,
            ['*', '/', ..] => -1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    at
}

/// Only a backtick's text goes on past its line.
fn quoted_length(rest: &[char]) -> usize {
    let quote = rest[0];
    let mut at = 1;
    while let Some(&next) = rest.get(at) {
        match next {
            _ if next == quote => return at + 1,
            '\n' if quote != '`' => return at,
            '\\' if quote != '`' => at += 2,
            _ => at += 1,
        }
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_cover_any_text() {
        for source in [
            "",
            "/*",
            "/* /* */ 甲 */ x",
            "\"a\\",
            "ｆｎ　f（）// 'x\n'y\n1",
            "`a\nb` /",
        ] {
            let pieces: String = tokens(source)
                .into_iter()
                .map(|token| &source[token.place])
                .collect();
            assert_eq!(pieces, source);
        }
    }

    #[test]
    fn comments_and_strings_hide_their_words() {
        let tokens = code_tokens("/* a /* b */ c */ let // d\n\"e }\" ｆ1");
        let read: Vec<_> = tokens
            .iter()
            .map(|token| (token.text.as_str(), token.line))
            .collect();
        assert_eq!(read, [("let", 1), ("\"e }\"", 2), ("f1", 2)]);
    }
}
