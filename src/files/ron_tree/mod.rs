//! RON as a tree that can be edited, and that prints again with no character lost: comments, blank
//! lines and spacing stay wherever nothing was changed.
//!
//! A copy of a tree shares all that neither has changed since, so keeping many costs little.

mod edit;
mod layout;
mod parse;
mod path;
#[cfg(test)]
mod tests;
mod value;

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

pub use path::{RonPath, Segment};

/// A whole text in RON. Whatever is done to it, its syntax stays sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RonTree {
    before: String,
    root: RonValue,
    after: String,
}

/// One value, with all that is written inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RonValue(Node);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    /// A string, a number or a name, as it was typed.
    Atom(Arc<str>),
    Group(Arc<Group>),
}

/// A struct, a tuple, a list or a map.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    /// What stands before round brackets. It may be empty.
    name: String,
    /// From the name to just after the opening bracket.
    opening: String,
    /// A comment that ends the line of that bracket.
    remark: String,
    entries: Vec<Entry>,
    /// From the last entry to just after the closing bracket.
    closing: String,
}

/// An item, a field or a pair of a map, with the comments that move with it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    /// White space, and the comments over it.
    before: String,
    key: Option<Key>,
    value: RonValue,
    /// From the value to just after its comma. It is empty if the entry was written without one.
    comma: String,
    /// A comment that ends its line, with the spaces before that.
    remark: String,
}

/// The name of a field, or the key of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Key {
    /// Without any quotes.
    name: String,
    /// As it was typed, with the colon and the space up to the value.
    text: String,
}

impl RonTree {
    pub fn root(&self) -> &RonValue {
        &self.root
    }

    /// The innermost value that the byte `at` of the printed text belongs to.
    pub fn path_at(&self, at: usize) -> RonPath {
        let mut path = RonPath::default();
        let mut value = &self.root;
        let mut at = at.saturating_sub(self.before.len());
        while let Some(group) = value.group()
            && let Some(place) = group.entry_at(at)
        {
            let entry = &group.entries[place.index];
            if !value.is_some() {
                path = match &entry.key {
                    Some(key) if group.opening.ends_with('(') => path.field(&key.name),
                    _ => path.item(place.index),
                };
            }
            value = &entry.value;
            at = place.within_value;
        }
        path
    }
}

/// Where a byte stands in a group.
struct PlaceInGroup {
    index: usize,
    /// It is 0 for a byte of the entry's key.
    within_value: usize,
}

impl Group {
    fn entry_at(&self, at: usize) -> Option<PlaceInGroup> {
        let mut start = self.beginning().len();
        if at < start {
            return None;
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let value_start = start + entry.before.len() + entry.key_text().len();
            let end = value_start + entry.value.to_string().len();
            if at < end {
                let within_value = at.saturating_sub(value_start);
                return Some(PlaceInGroup {
                    index,
                    within_value,
                });
            }
            start = end + self.ending(index).len();
        }
        None
    }

    /// What is printed before the first entry.
    fn beginning(&self) -> String {
        format!(
            "{}{}{}",
            self.name,
            self.opening,
            self.ended(&self.remark, 0)
        )
    }

    /// What is printed after the value of an entry. One that has been moved may lack its comma.
    fn ending(&self, index: usize) -> String {
        let entry = &self.entries[index];
        let lacks_comma = entry.comma.is_empty() && index + 1 < self.entries.len();
        let comma = if lacks_comma { "," } else { &entry.comma };
        format!("{comma}{}", self.ended(&entry.remark, index + 1))
    }

    /// `remark` with a line break, unless the entry at `next` or the closing starts with one.
    fn ended(&self, remark: &str, next: usize) -> String {
        let next = self.entries.get(next);
        let following = next.map_or(&self.closing, |next| &next.before);
        if remark.is_empty() || following.starts_with('\n') {
            remark.to_owned()
        } else {
            format!("{remark}\n")
        }
    }
}

impl Entry {
    fn key_text(&self) -> &str {
        self.key.as_ref().map_or("", |key| &key.text)
    }
}

impl Display for RonTree {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}{}{}", self.before, self.root, self.after)
    }
}

impl Display for RonValue {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let group = match &self.0 {
            Node::Atom(text) => return out.write_str(text),
            Node::Group(group) => group,
        };
        out.write_str(&group.beginning())?;
        for (index, entry) in group.entries.iter().enumerate() {
            write!(out, "{}{}{}", entry.before, entry.key_text(), entry.value)?;
            out.write_str(&group.ending(index))?;
        }
        out.write_str(&group.closing)
    }
}
