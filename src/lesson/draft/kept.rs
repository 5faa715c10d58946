//! An unsaved draft, as it is stored between runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::files::Version;
use crate::files::ron_reader::quote;
use crate::text::{Lang, Msg, markdown};

/// A draft without its history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDraft")]
pub struct KeptDraft {
    /// For the list of earlier work. It may be empty.
    pub title: String,
    text: String,
    pub file: Option<Version>,
}

/// A `KeptDraft` of any format of work. Format 1 has no `text`, but the pieces of one.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "KeptDraft")]
struct StoredDraft {
    title: String,
    text: String,
    file: Option<Version>,

    id: String,
    /// `None` for a lesson that came from no file.
    frame: Option<Frame>,
    /// Each without its comma.
    steps: Vec<String>,
    rules: BTreeMap<String, String>,
}

/// The text of a lesson, less its steps.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Frame {
    /// Up to the lesson's opening bracket.
    opening: String,
    before_steps: String,
    after_steps: String,
    /// Whether it has the field `rules`.
    declares_rules: bool,
}

impl From<StoredDraft> for KeptDraft {
    fn from(mut stored: StoredDraft) -> Self {
        if stored.text.is_empty() {
            stored.text = stored.joined();
        }
        Self {
            title: stored.title,
            text: stored.text,
            file: stored.file,
        }
    }
}

impl StoredDraft {
    fn joined(&self) -> String {
        let steps: String = self.steps.iter().map(|step| format!("{step},")).collect();
        let rules = self.rules_field();
        if let Some(frame) = &self.frame {
            let pieces = [
                &frame.opening,
                &rules,
                &frame.before_steps,
                &steps,
                &frame.after_steps,
            ];
            return pieces.map(String::as_str).concat();
        }
        let id = quote(&self.id);
        let title = quote(&markdown::escape_around_formulas(self.title.trim()));
        format!(
            "Lesson(\n    format: 1,\n    id: {id},\n    title: {title},{rules}\n    \
             steps: [{steps}\n    ],\n)\n"
        )
    }

    /// The field `rules`, or nothing if no field has to be added.
    fn rules_field(&self) -> String {
        let is_declared = self
            .frame
            .as_ref()
            .is_some_and(|frame| frame.declares_rules);
        if is_declared || self.rules.is_empty() {
            return String::new();
        }
        let mut entries = String::new();
        for (name, source) in &self.rules {
            entries += &format!("\n        {}: {},", quote(name), quote(source));
        }
        format!("\n    rules: {{{entries}\n    }},")
    }
}

impl Draft {
    /// What to store between runs, or `None` if nothing would be lost with it.
    pub fn kept(&self, lang: Lang) -> Option<KeptDraft> {
        self.is_unsaved().then(|| KeptDraft {
            title: self.title(lang),
            text: self.text(),
            file: self.file.clone().filter(Version::is_storable),
        })
    }

    /// The draft that `kept` was made from.
    pub fn restore(kept: KeptDraft) -> Result<Self, Msg> {
        let draft = Self::open(&kept.text, kept.file)?;
        Ok(Self {
            saved: None,
            is_new: draft.file.is_none(),
            ..draft
        })
    }
}
