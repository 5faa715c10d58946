//! How much one press shows. These numbers decide how many presses a class takes.

use super::plan::Disclosure;

/// So many cells of a table or P-squares come singly, and then all the rest.
pub(super) const SINGLE_CASES: usize = 2;
/// The same for the cards of a sort.
pub(super) const SINGLE_CARDS: usize = 2;
/// After so many moves in a row that were left to the engine, it plays the game to its end.
pub(super) const SINGLE_ENGINE_MOVES: usize = 2;
/// The author's `then` comes in the same press as any of these. After anything else it waits, so
/// that the class can say it first.
pub(super) const THEN_COMES_WITH: &[Disclosure] =
    &[Disclosure::Answer, Disclosure::Moves, Disclosure::Aids];

/// The marker goes through so many moves one by one. With more, it takes the letter first.
pub(super) const MOST_MOVES_IN_ONE_STAGE: usize = 8;
/// A letter with more moves than this is offered in several ranges.
pub(super) const MOST_MOVES_IN_GROUP: usize = 10;

/// Between the moves of a game that the engine plays to its end.
pub(super) const SECONDS_BETWEEN_MOVES: f64 = 0.7;
/// The engine waits so long for a verdict before it moves without one.
pub(super) const SECONDS_FOR_A_VERDICT: f64 = 4.0;
/// It leaves a game unfinished after so many moves.
pub(super) const MOST_MOVES_PLAYED_OUT: usize = 200;
