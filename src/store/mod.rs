//! What is kept between runs: progress, settings, rules, saved sandboxes, work in hand and the list
//! of recent files.
//!
//! Each file is RON with a format version. The names that serde gives to types, fields and
//! variants are in users' files, so they must stay.

mod chances;
mod home;
mod keeper;
mod lock_file;
mod migration;
mod progress;
mod recent;
mod rulebook;
mod saved_game;
mod settings;
mod slot;
mod stored;
mod stored_file;
#[cfg(test)]
mod tests;
mod work;

pub use home::home;
pub use keeper::Keeper;
pub use progress::{LessonProgress, Progress};
pub use recent::{Recent, RecentFile, RecentKind};
pub use rulebook::{NamedRule, Rulebook};
pub use saved_game::{SavedGame, find_move};
pub use settings::Settings;
pub use slot::{Slot, work_files};
pub use stored::{Stored, decode, export, import};
pub use stored_file::StoredFile;
pub use work::{KeptEditor, KeptSandbox, KeptTables, Origin, RuleKind, ScreenWork, Work, WorkKind};
