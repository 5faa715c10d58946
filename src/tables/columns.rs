//! A table as lines of fields, for comma-separated text and for the command's rows.

use super::{CanonicalText, Family, TableEntry};
use crate::solve::nimber_notation;

/// In the place of the outcome, where a row has none.
pub const UNKNOWN_OUTCOME: &str = "unknown";

/// The columns of a table that has a line for each position.
pub struct Columns<'a> {
    pub family: &'a Family,
    /// Whether the last is the canonical form.
    pub has_canonical: bool,
}

impl Columns<'_> {
    pub fn head(&self) -> Vec<String> {
        let mut names = self.family.names.columns.clone();
        names.extend(["value", "outcome"].map(str::to_owned));
        names.extend(self.has_canonical.then(|| "canonical".to_owned()));
        names
    }

    /// A value is left blank if there is none.
    pub fn fields(
        &self,
        numbers: &[u32],
        entry: Option<TableEntry>,
        canonical: Option<&CanonicalText>,
    ) -> Vec<String> {
        let mut fields: Vec<_> = numbers.iter().map(u32::to_string).collect();
        let grundy = entry.and_then(|entry| entry.grundy);
        fields.push(grundy.map_or_else(String::new, |grundy| grundy.to_string()));
        fields.push(
            entry
                .map_or(UNKNOWN_OUTCOME, |entry| entry.outcome.letter())
                .to_owned(),
        );
        if self.has_canonical {
            fields.push(canonical_notation(entry, canonical).unwrap_or_default());
        }
        fields
    }
}

/// A position's value in the notation, which for an impartial one is a nimber.
pub fn canonical_notation(
    entry: Option<TableEntry>,
    canonical: Option<&CanonicalText>,
) -> Option<String> {
    match entry?.grundy {
        Some(grundy) => Some(nimber_notation(&grundy.into())),
        None => canonical?.notation.clone(),
    }
}

/// Without a line end. Only a value such as `{1,*|0}` needs quotes, and none has quotes in it.
pub fn delimited_line(fields: &[String], separator: char) -> String {
    let mut line = String::new();
    for (index, field) in fields.iter().enumerate() {
        if index > 0 {
            line.push(separator);
        }
        let quote = if field.contains(separator) { "\"" } else { "" };
        line.extend([quote, field, quote]);
    }
    line
}
