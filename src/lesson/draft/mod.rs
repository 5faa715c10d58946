//! A lesson that a teacher builds from positions, without writing RON.

mod new_step;
mod surroundings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use new_step::Purpose;
use surroundings::Surroundings;

use super::read::read_sound;
use super::{Lesson, Step, Text};
use crate::files::ron_reader::quote;
use crate::files::{self, Version};
use crate::play::{Level, Ply};
use crate::rules::{Position, View};
use crate::text::{Msg, markdown, msg};

/// The version of the format that a new lesson declares. It is the earliest that has all which a
/// draft can write, so that earlier releases open the lesson too.
const VERSION: u32 = 1;

/// The source of each script, by its name.
type ScriptSources = BTreeMap<String, String>;

/// A lesson that is being put together. It is held as pieces of text and not as values, so that
/// whatever an author wrote by hand in an opened file, comments too, is written back.
pub struct Draft {
    /// As it was typed. Only a new lesson uses it.
    pub title: String,
    id: String,
    /// `None` for a new lesson.
    surroundings: Option<Surroundings>,
    pub steps: Vec<DraftStep>,
    /// The scripts that its steps use.
    rules: ScriptSources,
    /// The file that it was opened from or last saved to.
    pub file: Option<Version>,
    /// Its text at that time.
    saved_text: String,
}

/// One step of a draft.
pub struct DraftStep {
    /// Its RON, with the comments before it and without the comma after it.
    text: String,
    pub step: Arc<Step>,
}

/// An unsaved draft, as it is stored between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDraft {
    pub title: String,
    id: String,
    #[serde(rename = "frame")]
    surroundings: Option<Surroundings>,
    pub steps: Vec<String>,
    rules: ScriptSources,
    pub file: Option<Version>,
}

impl Default for Draft {
    fn default() -> Self {
        // Progress is stored by id, so two teachers' lessons must not share one.
        let id = format!("lesson-{:08x}", fastrand::u32(..));
        Self {
            title: String::new(),
            id,
            surroundings: None,
            steps: Vec::new(),
            rules: ScriptSources::new(),
            file: None,
            saved_text: String::new(),
        }
    }
}

impl Draft {
    /// A draft that goes on from `lesson`.
    pub fn open(lesson: &Lesson, file: Option<Version>) -> Option<Self> {
        let pieces = surroundings::take_apart(&lesson.text)?;
        let mut draft = Self {
            id: lesson.id.clone(),
            surroundings: Some(pieces.surroundings),
            steps: pair_up(pieces.steps, lesson),
            rules: pieces.rules,
            file,
            ..Self::default()
        };
        draft.saved_text = draft.text();
        Some(draft)
    }

    /// What to store between runs, or `None` if it has nothing that its file lacks.
    pub fn kept(&self) -> Option<KeptDraft> {
        if !self.is_unsaved() {
            return None;
        }
        Some(KeptDraft {
            title: self.title.clone(),
            id: self.id.clone(),
            surroundings: self.surroundings.clone(),
            steps: self.step_texts(),
            rules: self.rules.clone(),
            file: self.file.clone().filter(Version::is_storable),
        })
    }

    /// The draft that `kept` was made from.
    pub fn restore(kept: KeptDraft) -> Result<Self, Msg> {
        let mut draft = Self {
            title: kept.title,
            id: kept.id,
            surroundings: kept.surroundings,
            rules: kept.rules,
            file: kept.file,
            ..Self::default()
        };
        let lesson = read_sound(&draft.text_with(&kept.steps))?;
        draft.steps = pair_up(kept.steps, &lesson);
        Ok(draft)
    }

    /// Whether `title` is used. An opened lesson keeps the title in its file.
    pub fn has_own_title(&self) -> bool {
        self.surroundings.is_none()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.steps.is_empty() && self.text() != self.saved_text
    }

    /// Writes the lesson, unless it is too large to be opened again.
    pub fn save(&mut self, path: &Path) -> Result<(), Msg> {
        let text = self.text();
        if text.len() > files::LARGEST_FILE {
            return Err(files::too_large(path, files::LARGEST_FILE));
        }
        files::write(path, text.as_bytes())?;
        self.file = Some(Version::of(path, text.as_bytes()));
        self.saved_text = text;
        Ok(())
    }

    /// Appends a step for the position at `ply`, or says why it would not pass `check`.
    pub fn add(
        &mut self,
        purpose: Purpose,
        words: &str,
        ply: &Ply,
        level: Level,
        view: Option<View>,
    ) -> Result<(), Msg> {
        let id = self.unused_step_id();
        let text = new_step::write(&id, purpose, words, ply, level, view)?;
        self.declare_scripts(&ply.position)?;
        let texts = vec![text];
        let alone = read_sound(&self.text_with(&texts))?;
        self.steps.extend(pair_up(texts, &alone));
        Ok(())
    }

    fn unused_step_id(&self) -> String {
        loop {
            let id = format!("step-{:06x}", fastrand::u32(..1 << 24));
            if self.steps.iter().all(|known| known.step.id != id) {
                return id;
            }
        }
    }

    /// Adds the scripts of `position` to `rules`. A name stands for one script, and the `rules`
    /// that an author wrote are left as they are.
    fn declare_scripts(&mut self, position: &Position) -> Result<(), Msg> {
        for (name, source) in position.scripts() {
            let fits = match self.rules.get(&name) {
                Some(known) => *known == source,
                None => !self.file_declares_rules(),
            };
            if !fits {
                return Err(msg!("draft-other-rule", name));
            }
            self.rules.insert(name, source);
        }
        Ok(())
    }

    fn file_declares_rules(&self) -> bool {
        self.surroundings
            .as_ref()
            .is_some_and(|surroundings| surroundings.declares_rules)
    }

    /// The whole lesson in RON.
    pub fn text(&self) -> String {
        self.text_with(&self.step_texts())
    }

    fn step_texts(&self) -> Vec<String> {
        self.steps.iter().map(|step| step.text.clone()).collect()
    }

    /// The lesson in RON, with `step_texts` in place of its steps.
    fn text_with(&self, step_texts: &[String]) -> String {
        let steps: String = step_texts.iter().map(|text| format!("{text},")).collect();
        let rules = self.rules_field();
        if let Some(surroundings) = &self.surroundings {
            return surroundings.around(&rules, &steps);
        }
        let id = quote(&self.id);
        let title = text_value(&self.title, &msg!("draft-untitled"));
        format!(
            "Lesson(\n    format: {VERSION},\n    id: {id},\n    title: {title},{rules}\n    \
             steps: [{steps}\n    ],\n)\n"
        )
    }

    /// The field `rules`, or nothing if no field has to be added.
    fn rules_field(&self) -> String {
        if self.file_declares_rules() || self.rules.is_empty() {
            return String::new();
        }
        let mut entries = String::new();
        for (name, source) in &self.rules {
            entries += &format!("\n        {}: {},", quote(name), quote(source));
        }
        format!("\n    rules: {{{entries}\n    }},")
    }
}

/// The steps of `lesson`, each with the text that it was read from.
fn pair_up(texts: Vec<String>, lesson: &Lesson) -> Vec<DraftStep> {
    let steps = lesson.steps.iter().cloned();
    std::iter::zip(texts, steps)
        .map(|(text, step)| DraftStep { text, step })
        .collect()
}

/// The RON for what the teacher typed, which stays text but for its formulas. If nothing was
/// typed, the RON for `fallback` in both languages.
fn text_value(typed: &str, fallback: &Msg) -> String {
    let typed = typed.trim();
    if !typed.is_empty() {
        return quote(&markdown::escape_around_formulas(typed));
    }
    let Text(by_language) = Text::from(fallback);
    let entries: Vec<String> = by_language
        .iter()
        .map(|(code, text)| format!("{}: {}", quote(code), quote(text)))
        .collect();
    format!("{{{}}}", entries.join(", "))
}
