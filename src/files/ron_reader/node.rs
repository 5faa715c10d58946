//! One value of a text in RON, and the ways to read it.

use std::collections::HashSet;
use std::fmt;

use ron::Error;
use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};

use super::tokens::{leading_name, skip_trivia};
use super::{RonFields, RonText, offset_in, options, unknown_name};
use crate::text::{Msg, abridge, msg};

/// The most characters of a wrong value that a fault quotes.
const LONGEST_EXCERPT: usize = 30;

/// One value in the text. Its syntax is sound, but it may not be what the reader wants: a method
/// that reads it returns `None` only after a fault has been recorded.
#[derive(Clone, Copy)]
pub struct RonNode<'a> {
    pub(super) source: &'a RonText<'a>,
    /// The value as it was typed, with any white space and comments that follow it.
    pub text: &'a str,
}

impl<'a> RonNode<'a> {
    /// The first value in `text`, which must be a slice of the text of `source`.
    pub(super) fn new(source: &'a RonText<'a>, text: &'a str) -> Self {
        Self {
            source,
            text: skip_trivia(text),
        }
    }

    /// A value that ron has found inside this one.
    pub(super) fn child(self, raw: &'a RawValue) -> Self {
        Self::new(self.source, raw.get_ron())
    }

    /// The byte of the whole text at which the value starts.
    pub fn offset(self) -> usize {
        offset_in(self.source.text, self.text)
    }

    /// The byte at which `key` stands, just before this value.
    pub fn key_offset(self, key: &str) -> usize {
        let start = self.offset();
        self.source.text[..start].rfind(key).unwrap_or(start)
    }

    /// Records a fault at this value. The result is always `None`, for the reader to return.
    pub fn fault<T>(self, cause: Msg) -> Option<T> {
        self.source.fault(self.offset(), cause);
        None
    }

    fn mismatch<T>(self, wanted: Msg) -> Option<T> {
        let first_line = self.text.lines().next().unwrap_or_default();
        let found = abridge(first_line.trim_end(), LONGEST_EXCERPT);
        self.fault(msg!("ron-wrong-kind", wanted, found))
    }

    /// The name before a struct's brackets. It is empty if there is none.
    pub fn name(self) -> &'a str {
        leading_name(self.text)
    }

    /// A number or a name, without the comments after it.
    pub fn word(self) -> &'a str {
        let ends_word = |character: char| character.is_whitespace() || character == '/';
        self.text.split(ends_word).next().unwrap_or_default()
    }

    /// Whether the value is a string, plain or raw.
    pub fn is_string(self) -> bool {
        let after_prefix = self.text.trim_start_matches('r').trim_start_matches('#');
        after_prefix.starts_with('"')
    }

    /// The value as a `T`. `wanted` describes a `T`, for when the value is something else.
    pub fn read<T: DeserializeOwned>(self, wanted: Msg) -> Option<T> {
        match options().from_str(self.text).map_err(|error| error.code) {
            Ok(value) => Some(value),
            Err(Error::NoSuchEnumVariant {
                expected, found, ..
            }) => self.fault(unknown_name(msg!("ron-choice"), &found, expected)),
            Err(_) => self.mismatch(wanted),
        }
    }

    pub fn string(self) -> Option<String> {
        self.read(msg!("want-string"))
    }

    pub fn number(self) -> Option<u32> {
        self.read(msg!("want-number"))
    }

    /// `true` or `false`.
    pub fn flag(self) -> Option<bool> {
        self.read(msg!("want-flag"))
    }

    /// A variant of the enum `T`.
    pub fn choice<T: DeserializeOwned>(self) -> Option<T> {
        self.read(msg!("want-choice"))
    }

    /// The items of a list, or `None` if `read_item` refuses any. Every item is read, even after a
    /// faulty one, so that all their faults are recorded.
    pub fn list<T>(self, mut read_item: impl FnMut(Self) -> Option<T>) -> Option<Vec<T>> {
        let Ok(raw_items) = options().from_str::<Vec<&RawValue>>(self.text) else {
            return self.mismatch(msg!("want-list"));
        };
        let mut items = Vec::with_capacity(raw_items.len());
        for raw in raw_items {
            items.push(read_item(self.child(raw)));
        }
        items.into_iter().collect()
    }

    /// The keys and values of a struct or a map, in order. A repeated key is a fault, but is kept.
    /// `wanted` describes the value, for when it is something else.
    pub fn entries(self, wanted: Msg) -> Option<Vec<(String, Self)>> {
        let Ok(RawEntries(raw_entries)) = options().from_str(self.text) else {
            return self.mismatch(wanted);
        };
        let entries: Vec<_> = raw_entries
            .into_iter()
            .map(|(key, raw)| (key, self.child(raw)))
            .collect();
        let mut seen = HashSet::new();
        for (key, value) in &entries {
            let is_new = seen.insert(key);
            if !is_new {
                let cause = msg!("ron-repeated-field", name = key);
                self.source.fault(value.key_offset(key), cause);
            }
        }
        Some(entries)
    }

    /// The fields of a struct, to be read by name.
    pub fn fields(self) -> Option<RonFields<'a>> {
        let entries = self.entries(msg!("want-fields"))?;
        Some(RonFields::new(self, entries))
    }
}

/// The entries of a struct or a map, in order, repeats and all. It is its own serde visitor.
struct RawEntries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for RawEntries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RawEntries(Vec::new()))
    }
}

impl<'a> Visitor<'a> for RawEntries<'a> {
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
