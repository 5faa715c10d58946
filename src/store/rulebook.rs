//! The rules that the user has written in the editor.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rulebook {
    format: u32,
    /// Each script by its name.
    pub rules: BTreeMap<String, String>,
}

impl Default for Rulebook {
    fn default() -> Self {
        Self { format: Self::FORMAT, rules: BTreeMap::new() }
    }
}

impl Stored for Rulebook {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "rules";
}
