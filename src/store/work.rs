//! Work in hand: a sandbox, a table or an unsaved lesson, as a window keeps it for its next start.

use serde::{Deserialize, Serialize};

use super::{SavedGame, Stored};
use crate::files::Version;
use crate::lesson::draft::KeptDraft;
use crate::lesson::steps::table::TablesTab;
use crate::tables::RuleForm;

/// The contents of a slot's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    format: u32,
    pub piece: ScreenWork,
}

impl Stored for Work {
    /// Format 2 keeps a lesson as one text, and `KeptDraft` reads both. Format 3 has a table's tab
    /// `Runs`.
    const FORMAT: u32 = 3;
    const NAME: &'static str = "work";
    const NAMED: bool = true;

    fn migrate(&mut self) {
        self.format = Self::FORMAT;
    }
}

impl From<ScreenWork> for Work {
    fn from(piece: ScreenWork) -> Self {
        Self {
            format: Self::FORMAT,
            piece,
        }
    }
}

/// A *piece* of work, as the stored format calls it: what one screen holds, and can be opened again
/// on its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScreenWork {
    Sandbox(KeptSandbox),
    Tables(KeptTables),
    Lesson(KeptDraft),
}

/// Which screen a piece belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkKind {
    Sandbox,
    Tables,
    Lesson,
}

impl WorkKind {
    pub const ALL: [Self; 3] = [Self::Sandbox, Self::Tables, Self::Lesson];

    /// How the names of its files start.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::Sandbox => "sandbox-",
            Self::Tables => "tables-",
            Self::Lesson => "lesson-",
        }
    }
}

impl ScreenWork {
    /// Whether it holds anything that the user made, and has nowhere else.
    pub fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Sandbox(kept) => {
                let is_users_own = kept.game.move_count() > 0 || kept.origin != Origin::Given;
                is_users_own && !kept.is_saved
            }
            Self::Tables(_) | Self::Lesson(_) => true,
        }
    }
}

/// Where a sandbox's first position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A menu, a lesson or a plot.
    Given,
    Typed,
    /// Drawn, edited on the board or pasted.
    Made,
}

/// A sandbox, with what is needed to tell whether losing it would matter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptSandbox {
    pub game: SavedGame,
    pub origin: Origin,
    /// The file that Save writes to.
    pub file: Option<Version>,
    /// Whether that file has the same moves.
    pub is_saved: bool,
}

/// The Tables view. Its texts are as they were typed, right or wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptTables {
    pub game: String,
    pub from: String,
    pub to: String,
    pub tab: TablesTab,
    /// How many entries of a sequence go in a row.
    pub row_width: u32,
    /// Whether values are written in binary.
    pub binary: bool,
    /// Whether the misère game is shown beside the normal one.
    pub beside_misere: bool,
    pub guess: String,
    /// Whether the rule editor is open.
    pub editing: bool,
    pub editor: KeptEditor,
}

/// The ways to write a rule in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleKind {
    Script,
    Subtraction,
    Octal,
}

/// The rule editor of the Tables view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptEditor {
    pub kind: RuleKind,
    pub form: RuleForm,
    /// The script's name. Its text is in the rulebook.
    pub script: String,
}
