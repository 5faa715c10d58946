//! The ways of winning that an explanation can state. `explain::reply` plays each just as it is
//! described here.

/// A rule for choosing a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// Leave a position whose pieces pair off, each with its negative, or are `Symmetric`.
    Copy,
    /// Make the first winning move of the game's own `Ruling`. The theorem must rule, and name a
    /// move, in every position that play can then reach.
    Rule,
    /// Leave a Grundy value of 0.
    NimSum,
    /// In misère play with tame parts: leave a Nim-sum of 0 with some part firm, or a Nim-sum of 1
    /// with every part fickle.
    TameSum,
    /// Make the moves that the opponent cannot spoil, and so outlast the opponent.
    SafeMoves,
    /// In a part with the highest temperature, make a move that keeps the best stop.
    Hottest,
    /// Leave a value that is at least as good as 0.
    Value,
    /// Where play may not end: go by the backward labels, taking the shortest win.
    Backward,
    /// Make a move that a search shows to win.
    Search,
}
