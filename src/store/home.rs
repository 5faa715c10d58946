//! Where the program keeps its files.

use std::env;
use std::path::PathBuf;

use etcetera::app_strategy::choose_native_strategy;
use etcetera::{AppStrategy, AppStrategyArgs};

/// The folder for settings, progress and the user's lessons: the one that `LASTMOVE_HOME` names,
/// else the system's usual place, else one in the current folder. It may not exist yet.
pub fn home() -> PathBuf {
    if let Some(folder) = env::var_os("LASTMOVE_HOME")
        && !folder.is_empty()
    {
        return PathBuf::from(folder);
    }
    let names = AppStrategyArgs {
        top_level_domain: "org".into(),
        author: "lastmove".into(),
        app_name: "lastmove".into(),
    };
    match choose_native_strategy(names) {
        Ok(strategy) => strategy.data_dir(),
        Err(_) => PathBuf::from(".lastmove"),
    }
}
