//! What several games share.

pub mod bitboard;
pub mod dominoes;
pub mod drawing;
pub mod grid;
pub mod heap;
pub mod ideas;
pub mod row;
pub mod search;
pub mod sequence;
pub mod squares;
pub mod terms;
