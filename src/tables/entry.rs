//! What a table finds out about one position.

use std::sync::Arc;

use crate::math::Outcome;
use crate::text::Msg;

/// What a long table keeps of every position that it has solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// `None` if the family has no Grundy values.
    pub grundy: Option<u32>,
    /// A partizan position's value, if that was asked for and is a whole number.
    pub integer: Option<i32>,
    pub outcome: Outcome,
}

impl TableEntry {
    /// What a formula that gives a number must give here.
    pub fn value(self) -> Option<i64> {
        self.grundy.map(i64::from).or(self.integer.map(i64::from))
    }

    /// What a formula that gives a condition must give here.
    pub fn mover_wins(self) -> bool {
        self.outcome == Outcome::N
    }
}

/// A partizan position's value, as text.
#[derive(Debug, PartialEq, Eq)]
pub struct CanonicalText {
    /// `None` if it is too long.
    pub notation: Option<String>,
    /// For people. It is folded if it is long.
    pub symbols: String,
    pub integer: Option<i32>,
}

/// One line of a table.
#[derive(Clone, Debug)]
pub enum Row {
    /// With the canonical form, if that was asked for and is within reach.
    Solved(TableEntry, Option<Arc<CanonicalText>>),
    /// The numbers make no position, for this reason.
    Gap(Msg),
    /// The user's rule fails here, or somewhere that play can go from here.
    Failed(Msg),
}

impl Row {
    /// The entry, or why there is none.
    pub fn entry(&self) -> Result<TableEntry, &Msg> {
        match self {
            Self::Solved(entry, _) => Ok(*entry),
            Self::Gap(cause) | Self::Failed(cause) => Err(cause),
        }
    }

    pub fn canonical(&self) -> Option<&CanonicalText> {
        match self {
            Self::Solved(_, canonical) => canonical.as_deref(),
            Self::Gap(_) | Self::Failed(_) => None,
        }
    }
}
