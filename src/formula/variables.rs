//! The names of a position's numbers, which are the same in every language.

use crate::tables::{Family, LIST};

/// What a formula calls a position's numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Variables {
    /// Of the first numbers. Any others make up the list.
    pub names: Vec<String>,
    /// How many numbers there are in all.
    pub count: usize,
}

impl Variables {
    pub fn of(family: &Family) -> Self {
        Self {
            names: family.names.in_formulas(),
            count: family.arity,
        }
    }

    pub fn has_list(&self) -> bool {
        self.count > self.names.len()
    }

    pub fn name(&self, index: usize) -> String {
        match self.names.get(index) {
            Some(name) => name.clone(),
            None => format!("{LIST}[{}]", index - self.names.len()),
        }
    }
}
