//! RON as people write it, read a field at a time so that every fault has its place and none hides another.

use std::cell::RefCell;
use std::fmt;

use ron::value::RawValue;
use ron::{Error, Options, extensions::Extensions};
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};

use crate::text::{Msg, abridge, msg, nearest};

const DEEPEST: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// In bytes.
    pub at: usize,
    pub cause: Msg,
}

pub fn line_and_column(text: &str, at: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(at)];
    (
        before.matches('\n').count() + 1,
        before
            .chars()
            .rev()
            .take_while(|&character| character != '\n')
            .count()
            + 1,
    )
}

pub fn options() -> Options {
    // A level of nesting takes two of ron's steps.
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(2 * DEEPEST)
}

/// Skips white space and comments.
fn skip_trivia(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|character: char| {
            character.is_whitespace() || matches!(character, '\u{200e}' | '\u{200f}')
        });
        text = if text.starts_with("//") {
            &text[text.find('\n').unwrap_or(text.len())..]
        } else if text.starts_with("/*") {
            skip_block_comment(text)
        } else {
            return text;
        };
    }
}

/// Block comments nest.
fn skip_block_comment(mut text: &str) -> &str {
    let mut depth = 0;
    while let Some(first) = text.chars().next() {
        let (length, change) = match text.get(..2) {
            Some("/*") => (2, 1),
            Some("*/") => (2, -1),
            _ => (first.len_utf8(), 0),
        };
        text = &text[length..];
        depth += change;
        if depth == 0 {
            break;
        }
    }
    text
}

/// The name before the brackets of the first value in `text`, which need not be sound.
pub fn leading_name(text: &str) -> &str {
    let text = skip_trivia(text);
    let text = text
        .strip_prefix("r#")
        .filter(|name| name.starts_with(char::is_alphabetic))
        .unwrap_or(text);
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .next()
        .unwrap_or_default()
}

/// `text` as a RON string, with Chinese left readable.
pub fn quote(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => character.escape_unicode().to_string(),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub struct RonText<'a> {
    pub text: &'a str,
    faults: RefCell<Vec<Fault>>,
}

/// One value in the text.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a RonText<'a>,
    /// With any white space and comments that follow it.
    pub text: &'a str,
}

impl<'a> RonText<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            faults: RefCell::default(),
        }
    }

    pub fn fault(&self, at: usize, cause: Msg) {
        self.faults.borrow_mut().push(Fault { at, cause });
    }

    pub fn faults(&self) -> Vec<Fault> {
        self.faults.take()
    }

    /// The whole text as one value, if its syntax is sound.
    pub fn root(&'a self) -> Option<Node<'a>> {
        if skip_trivia(self.text).is_empty() {
            self.fault(0, msg!("ron-empty"));
            return None;
        }
        // ron refuses a raw value that ends inside a line comment.
        let closed = format!("{}\n", self.text);
        match options().from_str::<&RawValue>(&closed) {
            Ok(raw) => {
                // The raw value starts after any `#![enable(…)]`.
                let start = raw.get_ron().as_ptr().addr() - closed.as_ptr().addr();
                Some(Node {
                    source: self,
                    text: skip_trivia(&self.text[start..]),
                })
            }
            Err(error) => {
                let line: usize = self
                    .text
                    .split_inclusive('\n')
                    .take(error.span.end.line - 1)
                    .map(str::len)
                    .sum();
                let at = self.text[line..]
                    .char_indices()
                    .nth(error.span.end.col - 1)
                    .map_or(self.text.len(), |(at, _)| line + at);
                self.fault(at, self.syntax(&error.code, at));
                None
            }
        }
    }

    fn syntax(&self, error: &Error, at: usize) -> Msg {
        let nearby = self.text[..at]
            .chars()
            .next_back()
            .into_iter()
            .chain(self.text[at..].trim_start().chars().take(1));
        let lookalike = nearby
            .last()
            .filter(|&found| "“”‘’，：（）【】｛｝\u{3000}\u{a0}".contains(found));
        match (error, lookalike) {
            (Error::InvalidEscape(_), _) => msg!("ron-backslash"),
            (Error::ExceededRecursionLimit, _) => msg!("ron-too-deep", most = DEEPEST),
            (Error::ExpectedStringEnd, _) => msg!("ron-open-string"),
            (_, Some(found)) => msg!("ron-lookalike", found),
            (Error::Eof | Error::UnclosedBlockComment, _) => msg!("ron-ends-early"),
            _ if self.text[at..].trim().is_empty() => msg!("ron-ends-early"),
            (
                Error::ExpectedComma
                | Error::ExpectedStructLikeEnd
                | Error::ExpectedArrayEnd
                | Error::ExpectedMapEnd,
                _,
            ) => msg!("ron-comma"),
            (Error::ExpectedMapColon, _) => msg!("ron-colon"),
            (Error::TrailingCharacters, _) => msg!("ron-trailing"),
            _ => msg!("ron-syntax", detail = abridge(&error.to_string(), 120)),
        }
    }
}

/// The entries of a struct or a map, in order, repeats and all.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entries(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key()? {
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}

impl<'a> Node<'a> {
    pub fn at(self) -> usize {
        self.text.as_ptr().addr() - self.source.text.as_ptr().addr()
    }

    pub fn fault<T>(self, cause: Msg) -> Option<T> {
        self.source.fault(self.at(), cause);
        None
    }

    fn child(self, raw: &'a RawValue) -> Self {
        Self {
            text: skip_trivia(raw.get_ron()),
            ..self
        }
    }

    /// The name before a struct's brackets.
    pub fn name(self) -> &'a str {
        leading_name(self.text)
    }

    /// A number or a name, without the comments after it.
    pub fn word(self) -> &'a str {
        self.text
            .split(|character: char| character.is_whitespace() || character == '/')
            .next()
            .unwrap_or_default()
    }

    /// Where a struct's fields begin, just inside its bracket.
    pub fn inside(self) -> usize {
        let name = self.name();
        let bracket = skip_trivia(
            self.text
                .split_once(name)
                .map_or(self.text, |(_, rest)| rest),
        );
        self.at() + self.text.len() - bracket.len() + 1
    }

    pub fn is_string(self) -> bool {
        self.text
            .trim_start_matches('r')
            .trim_start_matches('#')
            .starts_with('"')
    }

    fn mismatch<T>(self, wanted: Msg) -> Option<T> {
        let first_line = self.text.lines().next().unwrap_or_default().trim_end();
        self.fault(msg!(
            "ron-wrong-kind",
            wanted,
            found = abridge(first_line, 30)
        ))
    }

    /// `wanted` describes the value, for when it is something else.
    pub fn read<T: DeserializeOwned>(self, wanted: Msg) -> Option<T> {
        match options().from_str(self.text).map_err(|error| error.code) {
            Ok(value) => Some(value),
            Err(Error::NoSuchEnumVariant {
                expected, found, ..
            }) => self.fault(unknown(msg!("ron-choice"), &found, expected)),
            Err(_) => self.mismatch(wanted),
        }
    }

    pub fn string(self) -> Option<String> {
        self.read(msg!("want-string"))
    }

    pub fn number(self) -> Option<u32> {
        self.read(msg!("want-number"))
    }

    pub fn flag(self) -> Option<bool> {
        self.read(msg!("want-flag"))
    }

    pub fn choice<T: DeserializeOwned>(self) -> Option<T> {
        self.read(msg!("want-choice"))
    }

    /// Reads every item, even after a faulty one.
    pub fn list<T>(self, item: impl FnMut(Self) -> Option<T>) -> Option<Vec<T>> {
        let Ok(items) = options().from_str::<Vec<&RawValue>>(self.text) else {
            return self.mismatch(msg!("want-list"));
        };
        let read: Vec<_> = items
            .into_iter()
            .map(|raw| self.child(raw))
            .map(item)
            .collect();
        read.into_iter().collect()
    }

    pub fn entries(self, wanted: Msg) -> Option<Vec<(String, Self)>> {
        let Ok(Entries(entries)) = options().from_str(self.text) else {
            return self.mismatch(wanted);
        };
        let entries: Vec<_> = entries
            .into_iter()
            .map(|(key, raw)| (key, self.child(raw)))
            .collect();
        let mut seen = std::collections::HashSet::new();
        for (key, node) in entries.iter().filter(|(key, _)| !seen.insert(key)) {
            self.source
                .fault(node.key_at(key), msg!("ron-repeated-field", name = key));
        }
        Some(entries)
    }

    pub fn fields(self) -> Option<Fields<'a>> {
        Some(Fields {
            node: self,
            entries: self.entries(msg!("want-fields"))?,
            known: Vec::new(),
        })
    }

    /// Where `key` stands, just before this value.
    pub fn key_at(self, key: &str) -> usize {
        self.source.text[..self.at()]
            .rfind(key)
            .unwrap_or(self.at())
    }
}

/// "There is no field “x”", with the likeliest and the known ones.
pub fn unknown(what: Msg, found: &str, known: &[&str]) -> Msg {
    let guess =
        nearest(found, known.iter().copied()).map(|nearest| msg!("ron-did-you-mean", nearest));
    let sentences = [
        Some(msg!("ron-unknown", what, name = abridge(found, 40))),
        guess,
        Some(msg!("ron-known", known = Msg::list(known))),
    ];
    Msg::Joined(sentences.into_iter().flatten().collect())
}

/// A struct's fields. The known ones are those that the reader asks for.
pub struct Fields<'a> {
    pub node: Node<'a>,
    entries: Vec<(String, Node<'a>)>,
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn optional(&mut self, name: &'static str) -> Option<Node<'a>> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        let node = self.entries.iter().find(|(key, _)| key == name)?.1;
        match node.name() {
            "None" => None,
            "Some" => options()
                .from_str::<Option<&RawValue>>(node.text)
                .ok()
                .flatten()
                .map(|raw| node.child(raw)),
            _ => Some(node),
        }
    }

    pub fn required(&mut self, name: &'static str) -> Option<Node<'a>> {
        self.optional(name)
            .or_else(|| self.node.fault(msg!("ron-missing-field", name)))
    }

    /// The field's value, or the default if it is absent or faulty.
    pub fn or_default<T: Default>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(Node<'a>) -> Option<T>,
    ) -> T {
        self.optional(name).and_then(read).unwrap_or_default()
    }

    /// Reports the fields that nobody asked for.
    pub fn finish(self) {
        for (key, node) in self
            .entries
            .iter()
            .filter(|(key, _)| !self.known.contains(&key.as_str()))
        {
            self.node.source.fault(
                node.key_at(key),
                unknown(msg!("ron-field"), key, &self.known),
            );
        }
    }

    /// Reads `format`, and refuses a file that this version could misread.
    pub fn format(&mut self, latest: u32) -> Option<u32> {
        let node = self.required("format")?;
        match node.number()? {
            0 => node.fault(msg!("format-zero", latest)),
            found if found > latest => node.fault(msg!("format-later", found, latest)),
            found => Some(found),
        }
    }
}
