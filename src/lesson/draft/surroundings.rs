//! Cutting a lesson's text into its steps and what surrounds them, with no character lost.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::ScriptSources;
use crate::files::ron_reader::{RonText, offset_in, options};

/// The text of an opened lesson, less its steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Frame")]
pub struct Surroundings {
    /// Up to the lesson's opening bracket, after which a field can be added.
    opening: String,
    /// From there to the opening bracket of the list of steps.
    before_steps: String,
    after_steps: String,
    /// Whether it has the field `rules`.
    pub declares_rules: bool,
}

impl Surroundings {
    /// The lesson's text, with `new_fields` before its own, and with `steps` as its steps.
    pub fn around(&self, new_fields: &str, steps: &str) -> String {
        let pieces = [
            &self.opening,
            new_fields,
            &self.before_steps,
            steps,
            &self.after_steps,
        ];
        pieces.concat()
    }
}

/// A lesson's text, taken apart.
pub struct LessonPieces {
    pub surroundings: Surroundings,
    /// Each has the comments before it, which so move with it.
    pub steps: Vec<String>,
    pub rules: ScriptSources,
}

/// `text` must be that of a sound lesson.
pub fn take_apart(text: &str) -> Option<LessonPieces> {
    let source = RonText::new(text);
    let mut fields = source.root()?.fields()?;
    let fields_start = fields.node.fields_offset();
    let list = fields.required("steps")?;
    let steps_start = list.offset() + 1;
    let items: Vec<&RawValue> = options().from_str(list.text).ok()?;

    let mut steps = Vec::new();
    let mut start = steps_start;
    for item in items {
        let end = offset_in(text, item.get_ron()) + item.get_ron().len();
        steps.push(text[start..end].to_owned());
        start = match text[end..].trim_start().strip_prefix(',') {
            Some(after_comma) => offset_in(text, after_comma),
            None => end,
        };
    }

    let rules: Option<ScriptSources> = fields
        .optional("rules")
        .and_then(|node| options().from_str(node.text).ok());
    let surroundings = Surroundings {
        opening: text[..fields_start].to_owned(),
        before_steps: text[fields_start..steps_start].to_owned(),
        after_steps: text[start..].to_owned(),
        declares_rules: rules.is_some(),
    };
    Some(LessonPieces {
        surroundings,
        steps,
        rules: rules.unwrap_or_default(),
    })
}
