//! Recognising the files that the program writes, by what they hold.

use std::path::Path;

use super::ron_reader::{RonText, leading_name};
use crate::text::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Lesson,
    Sandbox,
    Progress,
    Settings,
    Rules,
    /// What a window keeps for its next start.
    Work,
}

impl FileKind {
    /// Whatever is nothing else counts as a lesson, since the checker then says what is wrong with it.
    pub fn of(text: &str) -> Self {
        let source = RonText::new(text);
        let root = source.root();
        match root.map_or_else(|| leading_name(text), |root| root.name()) {
            "Sandbox" => return Self::Sandbox,
            "Work" => return Self::Work,
            "" => {}
            _ => return Self::Lesson,
        }
        let fields = root
            .and_then(|root| root.entries(msg!("want-fields")))
            .unwrap_or_default();
        let has = |names: &[&str]| {
            fields
                .iter()
                .any(|(name, _)| names.contains(&name.as_str()))
        };
        if has(&["id", "title", "steps"]) {
            Self::Lesson
        } else if has(&["lessons"]) {
            Self::Progress
        } else if has(&["lang", "theme", "text_size", "reduced_motion"]) {
            Self::Settings
        } else if has(&["rules"]) {
            Self::Rules
        } else if has(&["history"]) {
            Self::Sandbox
        } else {
            Self::Lesson
        }
    }

    pub fn contents(self) -> Msg {
        match self {
            Self::Lesson => msg!("contents-lesson"),
            Self::Sandbox => msg!("contents-sandbox"),
            Self::Progress => msg!("contents-progress"),
            Self::Settings => msg!("contents-settings"),
            Self::Rules => msg!("contents-rules"),
            Self::Work => msg!("contents-work"),
        }
    }
}

/// Whether it is a picture, a worksheet or a table: written for other programs, and never read again.
pub fn is_export(path: &Path) -> bool {
    path.extension().is_some_and(|end| {
        ["svg", "png", "pdf", "csv"]
            .iter()
            .any(|known| end.eq_ignore_ascii_case(known))
    })
}
