//! What the board can show beyond the pieces.

use serde::{Deserialize, Serialize};

use crate::rules::{Part, Position};

/// Something that the board shows beyond the pieces. Lessons are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aid {
    /// The structure that the theory sees, such as blocks of four stones, or the P-squares.
    Groups,
    /// The value of each part.
    Values,
    /// Each part's Grundy value in binary.
    Columns,
    /// Those columns with their Nim-sum.
    Xor,
    /// Who wins.
    Verdict,
    /// The winning moves.
    Moves,
    /// The explanation.
    Reason,
    Thermograph,
}

/// A set of aids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aids(u8);

impl Aids {
    fn bit(aid: Aid) -> u8 {
        1 << aid as u8
    }

    pub fn has(self, aid: Aid) -> bool {
        self.0 & Self::bit(aid) != 0
    }

    pub fn with(self, aid: Aid) -> Self {
        Self(self.0 | Self::bit(aid))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Adds the aids that an explanation of `position` points at.
    pub fn explaining(self, position: &Position) -> Self {
        let aids = self.with(Aid::Groups).with(Aid::Reason);
        if !position.is_impartial() {
            return aids.with(Aid::Values);
        }
        if let [part] = &position.parts[..] {
            let is_labelled = part.style().is_labelled_by_values;
            return if is_labelled {
                aids.with(Aid::Values)
            } else {
                aids
            };
        }
        if position.parts.iter().all(Part::is_nim_heap) {
            aids.with(Aid::Xor)
        } else {
            aids.with(Aid::Xor).with(Aid::Values)
        }
    }
}

impl FromIterator<Aid> for Aids {
    fn from_iter<I: IntoIterator<Item = Aid>>(aids: I) -> Self {
        aids.into_iter().fold(Self::default(), Self::with)
    }
}
