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
}

impl FileKind {
    /// The kind of `text`, by the name of its outermost struct or else by that struct's fields.
    /// Whatever is nothing else counts as a lesson, since the checker then says what is wrong with
    /// it.
    pub fn of(text: &str) -> Self {
        let source = RonText::new(text);
        let root = source.root();
        let name = match root {
            Some(root) => root.name(),
            None => leading_name(text),
        };
        match (name, root) {
            ("Sandbox", _) => Self::Sandbox,
            ("Work", _) => Self::Work,
            ("", Some(root)) => Self::of_unnamed(root),
            _ => Self::Lesson,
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
        if has_any(&["id", "title", "steps"]) {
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
