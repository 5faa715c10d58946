//! Reading values, and making new ones.

use std::sync::Arc;

use super::{Entry, Group, Key, Node, RonPath, RonValue, Segment};
use crate::files::ron_reader::{leading_name, options, quote};

impl RonValue {
    pub(super) fn group(&self) -> Option<&Group> {
        match &self.0 {
            Node::Atom(_) => None,
            Node::Group(group) => Some(group),
        }
    }

    fn entries(&self) -> &[Entry] {
        self.group().map_or(&[], |group| &group.entries)
    }

    pub fn is_list(&self) -> bool {
        self.group()
            .is_some_and(|group| group.opening.ends_with('['))
    }

    /// Whether it is a struct or a map.
    pub fn has_fields(&self) -> bool {
        let are_keyed = self.entries().iter().all(|entry| entry.key.is_some());
        self.group().is_some() && !self.is_list() && are_keyed
    }

    /// Whether it is `Some(…)`.
    pub(super) fn is_some(&self) -> bool {
        self.name() == "Some" && self.len() == 1 && !self.has_fields()
    }

    /// A bare name, or the name before round brackets. It is empty if there is neither.
    pub fn name(&self) -> &str {
        match &self.0 {
            Node::Atom(text) if text.ends_with(['"', '#']) => "",
            Node::Atom(text) => leading_name(text),
            Node::Group(group) => leading_name(&group.name),
        }
    }

    /// What it says, if it is a string.
    pub fn string(&self) -> Option<String> {
        match &self.0 {
            Node::Atom(text) => options().from_str(text).ok(),
            Node::Group(_) => None,
        }
    }

    /// How many items, fields or pairs it has.
    pub fn len(&self) -> usize {
        self.entries().len()
    }

    pub fn items(&self) -> impl Iterator<Item = &Self> {
        self.entries().iter().map(|entry| &entry.value)
    }

    /// The name of each field, or each key of a map. Those of a list are empty.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let entries = self.entries().iter();
        entries.map(|entry| entry.key.as_ref().map_or("", |key| &key.name))
    }

    pub(super) fn index_of(&self, segment: &Segment) -> Option<usize> {
        match segment {
            Segment::Field(name) => self.keys().position(|key| key == name),
            Segment::Item(index) => (*index < self.len()).then_some(*index),
        }
    }

    /// The value at `path` from here. One that is `None` counts as absent, as it does for readers.
    pub fn get(&self, path: &RonPath) -> Option<&Self> {
        let mut value = self;
        for segment in path.segments() {
            value = &value.entries()[value.index_of(segment)?].value;
            if value.is_some() {
                value = &value.entries()[0].value;
            }
        }
        (value.name() != "None").then_some(value)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.get(&RonPath::default().field(name))
    }

    /// Whether it has the field `name`, and that is `true`.
    pub fn has_flag(&self, name: &str) -> bool {
        self.field(name).is_some_and(|flag| flag.name() == "true")
    }

    /// A name that is known to the program.
    pub fn word(name: &'static str) -> Self {
        Self(Node::Atom(name.into()))
    }

    pub fn number(number: impl Into<u64>) -> Self {
        Self(Node::Atom(number.into().to_string().into()))
    }

    /// A string as a person would write it: with its lines as lines, and raw if it has TeX.
    pub fn quoted(text: &str) -> Self {
        let has_odd_control = text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t'));
        let written = if has_odd_control {
            quote(text)
        } else if text.contains(['"', '\\']) {
            let mut hashes = String::new();
            while text.contains(&format!("\"{hashes}")) {
                hashes.push('#');
            }
            format!("r{hashes}\"{text}\"{hashes}")
        } else {
            format!("\"{text}\"")
        };
        Self(Node::Atom(written.into()))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let entries = items.into_iter().map(|item| Entry::new(None, item));
        Self::of_entries("", "[", entries, "]")
    }

    /// Such as `Heap(2)`.
    pub fn tuple(name: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        let entries = items.into_iter().map(|item| Entry::new(None, item));
        Self::of_entries(name, "(", entries, ")")
    }

    /// A struct. Its name may be empty.
    pub fn record(
        name: &'static str,
        fields: impl IntoIterator<Item = (&'static str, Self)>,
    ) -> Self {
        let entry = |(name, value)| Entry::new(Some(Key::of_field(name)), value);
        Self::of_entries(name, "(", fields.into_iter().map(entry), ")")
    }

    pub fn map<'a>(pairs: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entry = |(key, value)| Entry::new(Some(Key::of_map(key)), value);
        Self::of_entries("", "{", pairs.into_iter().map(entry), "}")
    }

    /// A group on one line.
    fn of_entries(
        name: &str,
        opening: &str,
        entries: impl Iterator<Item = Entry>,
        closing: &str,
    ) -> Self {
        let mut group = Group {
            name: name.to_owned(),
            opening: opening.to_owned(),
            remark: String::new(),
            entries: entries.collect(),
            closing: closing.to_owned(),
        };
        group.respace();
        Self(Node::Group(Arc::new(group)))
    }
}

impl Entry {
    pub(super) fn new(key: Option<Key>, value: RonValue) -> Self {
        Self {
            before: String::new(),
            key,
            value,
            comma: String::new(),
            remark: String::new(),
        }
    }
}

impl Key {
    pub(super) fn of_field(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            text: format!("{name}: "),
        }
    }

    pub(super) fn of_map(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            text: format!("{}: ", quote(name)),
        }
    }
}
