//! The characters and words of the notation, read as forgivingly as can be done without guessing.

use super::{ErrorCode, NotationError, Parsed};
use crate::rules::Convention;
use crate::text::{Msg, abridge, msg};
use crate::work::{Budget, Halt};

/// In bytes. It bounds a position both as it is typed and with its numbers written out in full.
pub const LONGEST_TEXT: usize = 32 << 20;
/// In characters: how far the end of a word is looked for.
const LONGEST_WORD: usize = 200;
/// In characters: how much of what was typed an error quotes.
pub const LONGEST_QUOTED: usize = 30;
/// How far Unicode's full-width forms are from the ASCII characters that they stand for.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// What a character typed through an input method, or mended by a word processor, stands for.
/// ASCII letters become small, and every kind of space becomes `' '`.
fn fold(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)
            .unwrap_or(character)
            .to_ascii_lowercase(),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '【' | '〔' | '「' => '[',
        '】' | '〕' | '」' => ']',
        '》' | '〉' => '>',
        '×' | '✕' => 'x',
        '⁄' => '/',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        'è' | 'é' | 'È' | 'É' => 'e',
        // Characters without width, and the combining accents of "misère".
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{300}' | '\u{301}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

/// Whether `character` may stand between the letters of a name without changing it.
fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '-' | '_')
}

/// A place in a text. It gives each character folded to its plain form, so `Ｎ` is seen as `n`.
///
/// A method whose name starts with `eat` says whether it found what it looks for, and moves only
/// if it did. To look further ahead, read from a clone.
#[derive(Clone)]
pub struct Reader<'a> {
    pub(super) text: &'a str,
    /// In bytes from the start of the text.
    pub at: usize,
    /// In all the lists so far.
    pub(super) heaps_read: usize,
    /// About how long the numbers so far are in full: `1e999` is short to type and long to hold.
    pub(super) digits_read: usize,
    /// The work of the arithmetic done so far in values, which share one allowance.
    pub arithmetic_work: u64,
    /// That of the position being read. Misère play forbids arithmetic in values.
    pub convention: Convention,
    /// What the reading is charged to. With `None`, only the notation's own limits apply.
    pub budget: Option<&'a Budget>,
    /// Why the budget ended the reading, if it did.
    pub halt: Option<Halt>,
}

impl<'a> Reader<'a> {
    /// At the start of `text`, in normal play and without a budget.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            heaps_read: 0,
            digits_read: 0,
            arithmetic_work: 0,
            convention: Convention::Normal,
            budget: None,
            halt: None,
        }
    }

    /// Charges the budget, if there is one, for work done and for memory that the position will
    /// need. A halt becomes an error that ends the reading, and is kept in `halt`.
    pub fn charge(&mut self, work: u64, bytes: usize) -> Parsed<()> {
        let Some(budget) = self.budget else {
            return Ok(());
        };
        let Err(halt) = budget.spend(work).and_then(|()| budget.hold(bytes)) else {
            return Ok(());
        };
        let error = NotationError::general(ErrorCode::Limit, halt.cause());
        self.halt = Some(halt);
        Err(error)
    }

    /// A fault that starts at the byte `at`.
    pub fn error(&self, at: usize, code: ErrorCode, message: Msg) -> NotationError {
        NotationError {
            code,
            at: self.text[..at].chars().count(),
            message,
        }
    }

    /// The error for a word that has no place here.
    pub fn unexpected(&self) -> NotationError {
        let found = self.word_at(self.at);
        self.error(self.at, ErrorCode::Syntax, msg!("unexpected", found))
    }

    /// The word that starts at the byte `at`, as it was typed, for an error to quote. Where a
    /// separator stands there, it is that separator.
    pub fn word_at(&self, at: usize) -> String {
        let word: String = self.text[at..]
            .chars()
            .take_while(|&character| !matches!(fold(character), ' ' | ','))
            .take(LONGEST_WORD)
            .collect();
        if word.is_empty() {
            let end = self.text.ceil_char_boundary(at + 1);
            return self.text[at..end].to_owned();
        }
        abridge(&word, LONGEST_QUOTED)
    }

    /// What is still to be read, as it was typed.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character. `None` at the end of the text.
    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(fold)
    }

    /// The character that comes after `skipped` others.
    pub(super) fn peek_after(&self, skipped: usize) -> Option<char> {
        self.rest().chars().nth(skipped).map(fold)
    }

    /// Moves past one character, if any is left.
    pub fn advance(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    /// Takes characters for as long as they are `wanted`, and gives them folded.
    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(character) = self.peek()
            && wanted(character)
        {
            taken.push(character);
            self.advance();
        }
        taken
    }

    pub fn skip_spaces(&mut self) {
        while self.peek() == Some(' ') {
            self.advance();
        }
    }

    /// Skips spaces, and says whether a plus sign or the end of the text comes next.
    pub fn at_part_end(&mut self) -> bool {
        self.skip_spaces();
        matches!(self.peek(), None | Some('+'))
    }

    /// Takes the spaces that come next if a line ends among them.
    pub fn eat_line_end(&mut self) -> bool {
        let start = self.at;
        self.skip_spaces();
        let found = self.text[start..self.at].contains(['\n', '\r']);
        if !found {
            self.at = start;
        }
        found
    }

    /// Takes `symbol` if it comes next after any spaces.
    pub fn eat(&mut self, symbol: char) -> bool {
        let start = self.at;
        self.skip_spaces();
        let found = self.peek() == Some(symbol);
        if found {
            self.advance();
        } else {
            self.at = start;
        }
        found
    }

    /// Takes `symbol`, which must come next after any spaces.
    pub fn expect(&mut self, symbol: char) -> Parsed<()> {
        self.skip_spaces();
        if self.eat(symbol) {
            return Ok(());
        }
        Err(self.error(self.at, ErrorCode::Syntax, msg!("expected-symbol", symbol)))
    }

    /// Takes `name`, whatever its case and however it is spaced or hyphenated, unless it is only
    /// the start of a longer word.
    pub fn eat_name(&mut self, name: &str) -> bool {
        let start = self.at;
        let is_spelt = self.follow_spelling(name);
        let runs_on = name.ends_with(|last: char| last.is_ascii_alphabetic())
            && self.peek().is_some_and(|next| next.is_ascii_alphabetic());
        if !is_spelt || runs_on {
            self.at = start;
        }
        self.at > start
    }

    /// Moves on for as long as the text spells `name`, and says whether it spells all of it.
    fn follow_spelling(&mut self, name: &str) -> bool {
        let start = self.at;
        for letter in name.chars().map(fold).filter(|&letter| !is_gap(letter)) {
            self.skip_spaces();
            if self.at > start && self.peek().is_some_and(is_gap) {
                self.advance();
            }
            if !self.eat(letter) {
                return false;
            }
        }
        true
    }
}
