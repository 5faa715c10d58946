//! The rules that the user has written in the editor.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Stored, StoredFile};

/// The user's scripts, which a position names as in `rule(mine-1) 5`.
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
    /// Adds the rules of `other` that are new. One whose name is taken gets another.
    pub fn merge(&mut self, other: &Self) {
        for (name, source) in &other.rules {
            if self.rules.values().any(|own| own == source) {
                continue;
            }
            let name = if self.rules.contains_key(name) {
                self.unused_name()
            } else {
                name.clone()
            };
            self.rules.insert(name, source.clone());
        }
    }

    /// Does the work of `store_rule` on this book.
    fn put(&mut self, edited: Option<&NamedRule>, source: &str) -> String {
        let name = match edited {
            Some(rule) if !self.has_changed(rule) => rule.name.clone(),
            _ => self.unused_name(),
        };
        if source.trim().is_empty() {
            self.rules.remove(&name);
        } else {
            self.rules.insert(name.clone(), source.to_owned());
        }
        name
    }

    /// Whether the book now has other text under the rule's name.
    fn has_changed(&self, rule: &NamedRule) -> bool {
        let stored = self.rules.get(&rule.name);
        stored.is_some_and(|source| *source != rule.source)
    }

    fn unused_name(&self) -> String {
        (1..)
            .map(|number| format!("mine-{number}"))
            .find(|name| !self.rules.contains_key(name))
            .unwrap_or_default()
    }
}

/// A rule as this window last saw it.
#[derive(Clone)]
pub struct NamedRule {
    pub name: String,
    pub source: String,
}

impl StoredFile<Rulebook> {
    /// Stores `source` in place of `edited`, and returns its name. If there is none, or another
    /// window has changed it meanwhile, it is a new rule. A blank source removes the rule.
    ///
    /// The name is chosen under the lock, so two windows never take the same one.
    pub fn store_rule(&mut self, edited: Option<NamedRule>, source: String) -> String {
        // A change returns nothing and may outlive this call, so it leaves the name in a cell.
        let name = Rc::new(RefCell::new(String::new()));
        let shared_name = Rc::clone(&name);
        self.change(move |book| {
            *shared_name.borrow_mut() = book.put(edited.as_ref(), &source);
        });
        name.take()
    }

    /// Gives a rule another name. Nothing happens if that has been taken meanwhile.
    pub fn rename_rule(&mut self, old: String, new: String) {
        self.change(move |book| {
            if !book.rules.contains_key(&new)
                && let Some(source) = book.rules.remove(&old)
            {
                book.rules.insert(new.clone(), source);
            }
        });
    }

    /// It stays if another window has changed it meanwhile.
    pub fn delete_rule(&mut self, rule: NamedRule) {
        self.change(move |book| {
            if !book.has_changed(&rule) {
                book.rules.remove(&rule.name);
            }
        });
    }
}
