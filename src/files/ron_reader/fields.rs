//! Reading a struct's fields by name, and noticing those that are missing or unknown.

use ron::value::RawValue;

use super::{RonNode, options, unknown_name};
use crate::text::msg;

/// A struct's fields. The known ones are those that the reader asks for, so it must ask for all of
/// them before it calls [`Self::finish`].
pub struct RonFields<'a> {
    /// The struct itself.
    pub node: RonNode<'a>,
    entries: Vec<(String, RonNode<'a>)>,
    /// The names asked for so far, each once.
    known: Vec<&'static str>,
}

impl<'a> RonFields<'a> {
    pub(super) fn new(node: RonNode<'a>, entries: Vec<(String, RonNode<'a>)>) -> Self {
        Self {
            node,
            entries,
            known: Vec::new(),
        }
    }

    /// The field's value, without any `Some(…)` around it. A field that is `None` counts as absent.
    pub fn optional(&mut self, name: &'static str) -> Option<RonNode<'a>> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        let &(_, value) = self.entries.iter().find(|(key, _)| key == name)?;
        match value.name() {
            "None" => None,
            "Some" => match options().from_str::<Option<&RawValue>>(value.text) {
                Ok(Some(raw)) => Some(value.child(raw)),
                Ok(None) | Err(_) => None,
            },
            _ => Some(value),
        }
    }

    /// As [`Self::optional`], but it is a fault if the field is absent.
    pub fn required(&mut self, name: &'static str) -> Option<RonNode<'a>> {
        match self.optional(name) {
            Some(value) => Some(value),
            None => self.node.fault(msg!("ron-missing-field", name)),
        }
    }

    /// The field's value, or the default if it is absent or faulty.
    pub fn or_default<T: Default>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(RonNode<'a>) -> Option<T>,
    ) -> T {
        self.optional(name).and_then(read).unwrap_or_default()
    }

    /// Reads the field `format`, and refuses a file that this version could misread. The formats
    /// that it knows are those from 1 to `latest`.
    pub fn format_version(&mut self, latest: u32) -> Option<u32> {
        let node = self.required("format")?;
        match node.number()? {
            0 => node.fault(msg!("format-zero", latest)),
            found if found > latest => node.fault(msg!("format-later", found, latest)),
            found => Some(found),
        }
    }

    /// Records a fault for each field that nobody asked for.
    pub fn finish(self) {
        for (key, value) in &self.entries {
            if !self.known.contains(&key.as_str()) {
                let cause = unknown_name(msg!("ron-field"), key, &self.known);
                self.node.source.fault(value.key_offset(key), cause);
            }
        }
    }
}
