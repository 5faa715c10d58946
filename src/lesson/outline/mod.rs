//! A step that is yet to be written into a lesson.
//!
//! `screens` makes one of each thing that a screen can show, and `rules` finds the scripts that
//! must go with it.

mod rules;
mod screens;

use std::collections::BTreeMap;

use super::{Step, Text};
use crate::files::ron_reader::quote;
use crate::rules::{Position, View};
use crate::text::Msg;
use rules::CarriedRules;

/// The kind and the fields of a step that shows what a screen shows. It has no id yet.
#[derive(Clone, Debug, PartialEq)]
pub struct StepOutline {
    /// The kind's name in RON.
    pub kind: &'static str,
    pub fields: Vec<OutlinedField>,
    /// The source of each script that its positions name, by that name.
    pub scripts: BTreeMap<String, String>,
}

/// One field of a step.
#[derive(Clone, Debug, PartialEq)]
pub struct OutlinedField {
    pub name: &'static str,
    /// Its value in RON.
    pub ron: String,
}

impl StepOutline {
    pub fn new(kind: &'static str) -> Self {
        Self {
            kind,
            fields: Vec::new(),
            scripts: BTreeMap::new(),
        }
    }

    pub fn with(mut self, name: &'static str, ron: impl ToString) -> Self {
        let ron = ron.to_string();
        self.fields.push(OutlinedField { name, ron });
        self
    }

    /// A step of this `kind` with the words and the board of `step`, but none of its aids.
    pub fn of_words_and_board(kind: &'static str, step: &Step) -> Self {
        let mut outline = Self::new(kind);
        let texts = [
            ("title", step.title.as_ref()),
            ("text", Some(&step.text)),
            ("card", step.card.as_ref()),
            ("then", step.then.as_ref()),
        ];
        for (name, text) in texts {
            if let Some(text) = text {
                outline = outline.with(name, text_in_ron(text));
            }
        }
        if !step.hints.is_empty() {
            outline = outline.with("hints", list_in_ron(step.hints.iter().map(text_in_ron)));
        }
        match &step.position {
            Some(position) => outline.with_board(position, step.view),
            None => outline,
        }
    }

    fn with_words(self, title: &Msg, text: &Msg) -> Self {
        self.with("title", text_in_ron(&Text::from(title)))
            .with("text", text_in_ron(&Text::from(text)))
    }

    fn with_board(mut self, position: &Position, view: Option<View>) -> Self {
        let carried = CarriedRules::of(position).position;
        self.scripts.extend(carried.scripts());
        self = self.with("position", quote(&carried.to_string()));
        if let Some(view) = view {
            self = self.with("view", format!("{view:?}"));
        }
        let layout = position.layout();
        if !layout.is_empty() {
            self = self.with("layout", format!("{layout:?}"));
        }
        self
    }
}

/// A map from each language's code to its Markdown.
fn text_in_ron(Text(by_language): &Text) -> String {
    let entries: Vec<String> = by_language
        .iter()
        .map(|(code, text)| format!("{}: {}", quote(code), quote(text)))
        .collect();
    format!("{{{}}}", entries.join(", "))
}

fn list_in_ron(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}
