//! Cutting a text into a tree. ron has checked its syntax, so this only finds where things end.

use std::sync::Arc;

use super::{Entry, Group, Key, Node, RonTree, RonValue};
use crate::files::ron_reader::{LocatedFault, RonText, leading_name, skip_trivia};
use crate::text::msg;

const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];
const CLOSING_BRACKETS: [char; 3] = [')', ']', '}'];

impl RonTree {
    pub fn parse(text: &str) -> Result<Self, LocatedFault> {
        let source = RonText::new(text);
        let Some(root) = source.root() else {
            let fault = source.take_faults().into_iter().next();
            return Err(fault.unwrap_or(LocatedFault {
                at: 0,
                cause: msg!("ron-empty"),
            }));
        };
        let mut cursor = Cursor { rest: text };
        Ok(Self {
            before: cursor.take(root.offset()),
            root: cursor.value(),
            after: cursor.rest.to_owned(),
        })
    }
}

/// The part of a text that has not been cut up yet.
struct Cursor<'a> {
    rest: &'a str,
}

impl Cursor<'_> {
    fn take(&mut self, length: usize) -> String {
        let (taken, rest) = self.rest.split_at(self.rest.ceil_char_boundary(length));
        self.rest = rest;
        taken.to_owned()
    }

    fn trivia(&mut self) -> String {
        self.take(self.rest.len() - skip_trivia(self.rest).len())
    }

    /// One of `marks` with the trivia before it, if that comes next.
    fn punctuation(&mut self, marks: &[char]) -> Option<String> {
        let after = skip_trivia(self.rest).strip_prefix(marks)?;
        Some(self.take(self.rest.len() - after.len()))
    }

    fn value(&mut self) -> RonValue {
        if let Some(opening) = self.punctuation(&OPENING_BRACKETS) {
            return self.group(String::new(), opening);
        }
        let atom = self.take(atom_length(self.rest));
        match self.punctuation(&['(']) {
            Some(opening) => self.group(atom, opening),
            None => RonValue(Node::Atom(atom.into())),
        }
    }

    fn group(&mut self, name: String, opening: String) -> RonValue {
        let remark = self.remark();
        let mut entries = Vec::new();
        let closing = loop {
            if let Some(closing) = self.punctuation(&CLOSING_BRACKETS) {
                break closing;
            }
            if self.rest.is_empty() {
                break String::new();
            }
            entries.push(self.entry());
        };
        RonValue(Node::Group(Arc::new(Group {
            name,
            opening,
            remark,
            entries,
            closing,
        })))
    }

    fn entry(&mut self) -> Entry {
        let before = self.trivia();
        let mut key = None;
        let mut value = self.value();
        if let Some(colon) = self.punctuation(&[':']) {
            let typed = value.to_string();
            let name = value.string();
            key = Some(Key {
                name: name.unwrap_or_else(|| leading_name(&typed).to_owned()),
                text: [typed, colon, self.trivia()].concat(),
            });
            value = self.value();
        }
        Entry {
            before,
            key,
            value,
            comma: self.punctuation(&[',']).unwrap_or_default(),
            remark: self.remark(),
        }
    }

    fn remark(&mut self) -> String {
        if !self.rest.trim_start_matches([' ', '\t']).starts_with("//") {
            return String::new();
        }
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }
}

/// The length of the string, character, number or name with which `text` starts. It is never 0.
fn atom_length(text: &str) -> usize {
    // Of a string, this is its prefix, such as `r#`.
    let word = text.split(ends_word).next().unwrap_or_default();
    let rest = &text[word.len()..];
    let Some(quote) = rest
        .chars()
        .next()
        .filter(|&next| matches!(next, '"' | '\''))
    else {
        return word.len().max(1);
    };
    let inside = &rest[1..];
    let length_inside = if word.contains('r') {
        let end = format!("\"{}", word.trim_start_matches(['b', 'r']));
        inside.find(&end).map(|at| at + end.len())
    } else {
        length_with_escapes(inside, quote)
    };
    word.len() + 1 + length_inside.unwrap_or(inside.len())
}

/// Up to and with the first `quote` that is not escaped.
fn length_with_escapes(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Some(at + 1);
        }
        if character == '\\' {
            characters.next();
        }
    }
    None
}

/// Outside ASCII a name may hold more than letters, such as accents. Only white space ends it.
fn ends_word(character: char) -> bool {
    if character.is_ascii() {
        return !character.is_ascii_alphanumeric() && !"_+-.#".contains(character);
    }
    skip_trivia(&character.to_string()).is_empty()
}
