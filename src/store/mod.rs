//! What is kept between runs: progress, settings, rules and work in hand, each in a file with a format version.

mod keeper;
mod progress;
mod rulebook;
mod saved_game;
mod slot;
mod stored_file;
#[cfg(test)]
mod tests;
mod work;

use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};
pub use keeper::Keeper;
pub use progress::Progress;
pub use rulebook::{Rule, Rulebook};
pub use saved_game::SavedGame;
use serde::{Deserialize, Serialize};
pub use slot::{Slot, pieces};
pub use stored_file::{Stored, StoredFile, decode, export, import};
pub use work::{
    KeptEditor, KeptSandbox, KeptTables, Origin, Piece, PieceKind, RuleKind, TablesTab, Work,
};

use crate::figure::Theme;
use crate::text::Lang;

/// The folder for settings, progress and the user's lessons.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os("LASTMOVE_HOME")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let names = AppStrategyArgs {
        top_level_domain: "org".into(),
        author: "lastmove".into(),
        app_name: "lastmove".into(),
    };
    chosen
        .or_else(|| {
            Some(
                etcetera::app_strategy::choose_native_strategy(names)
                    .ok()?
                    .data_dir(),
            )
        })
        .unwrap_or_else(|| ".lastmove".into())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: u32,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// In per cent.
    pub text_size: u32,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            lang: None,
            theme: Theme::Light,
            text_size: 100,
            reduced_motion: false,
        }
    }
}

impl Stored for Settings {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "settings";
}
