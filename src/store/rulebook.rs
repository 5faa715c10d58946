//! The rules that the user has written in the editor.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Stored, StoredFile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rulebook {
    format: u32,
    /// Each script by its name.
    pub rules: BTreeMap<String, String>,
}

impl Default for Rulebook {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            rules: BTreeMap::new(),
        }
    }
}

impl Stored for Rulebook {
    const FORMAT: u32 = 1;
    const NAME: &'static str = "rules";
}

impl Rulebook {
    fn free_name(&self) -> String {
        (1..)
            .map(|n| format!("mine-{n}"))
            .find(|name| !self.rules.contains_key(name))
            .unwrap_or_default()
    }

    /// Adds the rules of `other` that are new. One whose name is taken gets another.
    pub fn merge(&mut self, other: &Self) {
        for (name, source) in &other.rules {
            if !self.rules.values().any(|own| own == source) {
                let name = if self.rules.contains_key(name) {
                    self.free_name()
                } else {
                    name.clone()
                };
                self.rules.insert(name, source.clone());
            }
        }
    }
}

/// A rule as this window last saw it.
#[derive(Clone)]
pub struct Rule {
    pub name: String,
    pub source: String,
}

impl StoredFile<Rulebook> {
    /// Stores `source` in place of `edited`, and returns its name. If there is none, or another window has changed it
    /// meanwhile, it is a new rule. The name is chosen under the lock, so two windows never take the same one.
    pub fn store_rule(&mut self, edited: Option<Rule>, source: String) -> String {
        let chosen = Rc::new(RefCell::new(String::new()));
        let name = chosen.clone();
        self.change(move |book| {
            let is_unchanged = |rule: &&Rule| {
                book.rules
                    .get(&rule.name)
                    .is_none_or(|stored| *stored == rule.source)
            };
            let target = edited
                .as_ref()
                .filter(is_unchanged)
                .map_or_else(|| book.free_name(), |rule| rule.name.clone());
            if source.trim().is_empty() {
                book.rules.remove(&target);
            } else {
                book.rules.insert(target.clone(), source.clone());
            }
            name.replace(target);
        });
        chosen.take()
    }
}
