//! The names under which a lesson carries its scripts. One that was read from a file is named by
//! its path, which means nothing on a pupil's computer and may tell of the teacher's.

use std::collections::BTreeMap;
use std::path::Path;

use crate::games::{Scripts, parse_with};
use crate::rules::Position;

/// A position whose scripts are named without their folders.
pub(super) struct CarriedRules {
    pub position: Position,
    /// The new name for each old one.
    names: BTreeMap<String, String>,
}

impl CarriedRules {
    /// The names stay as they are if the shorter ones would not tell the scripts apart.
    pub fn of(position: &Position) -> Self {
        Self::renamed(position).unwrap_or_else(|| Self {
            position: position.clone(),
            names: BTreeMap::new(),
        })
    }

    /// `None` if no name changes, or the new ones will not do.
    fn renamed(position: &Position) -> Option<Self> {
        let mut names = BTreeMap::new();
        let mut sources = BTreeMap::new();
        for (name, source) in position.scripts() {
            let short = without_folders(&name).to_owned();
            let earlier = sources.insert(short.clone(), source);
            if earlier.is_some() {
                return None;
            }
            if short != name {
                names.insert(name, short);
            }
        }
        if names.is_empty() {
            return None;
        }
        let notation = rename(&position.to_string(), &names);
        let position = parse_with(&notation, &Scripts::carried(sources)).ok()?;
        Some(Self { position, names })
    }

    /// `notation` with the new names.
    pub fn rewrite(&self, notation: &str) -> String {
        rename(notation, &self.names)
    }
}

fn rename(notation: &str, names: &BTreeMap<String, String>) -> String {
    let mut renamed = notation.to_owned();
    for (old, new) in names {
        renamed = renamed.replace(old, new);
    }
    renamed
}

/// A name such as "1/2" is no path, so it takes a root or an extension to make one.
fn without_folders(name: &str) -> &str {
    let path = Path::new(name);
    if !path.has_root() && path.extension().is_none() {
        return name;
    }
    let file_name = path.file_name().and_then(|file_name| file_name.to_str());
    file_name.unwrap_or(name)
}
