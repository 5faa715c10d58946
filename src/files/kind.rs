//! Recognising the files that the program writes, by what they hold.

use std::path::Path;

use super::ron_reader::{RonNode, RonText, leading_name};
use crate::text::{Msg, msg};

const EXPORT_EXTENSIONS: [&str; 4] = ["svg", "png", "pdf", "csv"];

/// What a file in RON holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Lesson,
    Sandbox,
    Progress,
    Settings,
    Rules,
    /// What a window keeps for its next start.
    Work,
    /// The list of recent files.
    Recent,
    /// What a teacher sets.
    Homework,
    /// What a window keeps of homework that is being done.
    Answers,
    /// What a pupil hands in.
    Results,
}

impl FileKind {
    /// The kind of `text`, by the name of its outermost struct or else by that struct's fields.
    /// Whatever is nothing else counts as a lesson, since the checker then says what is wrong with
    /// it.
    pub fn of(text: &str) -> Self {
        // A name at the very start spares parsing the text.
        if let Some(kind) = Self::named(leading_name(text)) {
            return kind;
        }
        let source = RonText::new(text);
        match source.root() {
            Some(root) if root.name().is_empty() => Self::of_unnamed(root),
            Some(root) => Self::named(root.name()).unwrap_or(Self::Lesson),
            None => Self::Lesson,
        }
    }

    fn named(name: &str) -> Option<Self> {
        match name {
            "Sandbox" => Some(Self::Sandbox),
            "Work" => Some(Self::Work),
            "Homework" => Some(Self::Homework),
            "Answers" => Some(Self::Answers),
            "Results" => Some(Self::Results),
            _ => None,
        }
    }

    fn of_unnamed(root: RonNode<'_>) -> Self {
        let fields = root.entries(msg!("want-fields")).unwrap_or_default();
        let has_any = |names: &[&str]| {
            fields
                .iter()
                .any(|(name, _)| names.contains(&name.as_str()))
        };
        // The order matters: a lesson can have `rules` too.
        if has_any(&["handed_in"]) {
            Self::Results
        } else if has_any(&["id", "title", "steps"]) {
            Self::Lesson
        } else if has_any(&["lessons"]) {
            Self::Progress
        } else if has_any(&["lang", "theme", "text_size", "reduced_motion"]) {
            Self::Settings
        } else if has_any(&["rules"]) {
            Self::Rules
        } else if has_any(&["history"]) {
            Self::Sandbox
        } else if has_any(&["files"]) {
            Self::Recent
        } else {
            Self::Lesson
        }
    }

    /// What such a file holds, as a phrase for the user.
    pub fn contents(self) -> Msg {
        match self {
            Self::Lesson => msg!("contents-lesson"),
            Self::Sandbox => msg!("contents-sandbox"),
            Self::Progress => msg!("contents-progress"),
            Self::Settings => msg!("contents-settings"),
            Self::Rules => msg!("contents-rules"),
            Self::Work => msg!("contents-work"),
            Self::Recent => msg!("contents-recent"),
            Self::Homework => msg!("homework-contents"),
            Self::Answers => msg!("homework-contents-answers"),
            Self::Results => msg!("homework-contents-results"),
        }
    }
}

/// Whether the file is a picture, a worksheet or a table, by its name. Those are written for other
/// programs, and never read again.
pub fn is_export(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    EXPORT_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
