//! What several games share.

pub mod bitboard;
pub mod dominoes;
pub mod drawing;
pub mod grid;
pub mod heap;
pub mod row;
pub mod sequence;
pub mod squares;

/// A theorem's ruling together with its argument.
pub struct Argued {
    pub outcome: crate::math::Outcome,
    pub winning: Vec<Vec<crate::rules::Part>>,
    pub complete: bool,
    pub explanation: crate::explanation::Explanation,
}

impl Argued {
    pub fn ruling(self) -> crate::rules::Ruling {
        crate::rules::Ruling {
            outcome: self.outcome,
            winning: self.winning,
            complete: self.complete,
        }
    }
}
