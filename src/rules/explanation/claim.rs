//! What the sentences of an explanation assert, in a form that a test can check.

use num_bigint::BigUint;

use super::Strategy;
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::{Part, Position, Temper};

/// One assertion. In an impartial position, `player` is Left.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "claims are read by the tests that check them")
)]
pub enum Claim {
    /// A definition, a general theorem, a heading, or plain arithmetic. It is not for a sentence
    /// that says who wins a particular position, what a move leaves or what something is worth.
    Background,
    Outcome {
        position: Position,
        outcome: Outcome,
    },
    /// Whether `player` wins by moving first.
    FirstMove {
        position: Position,
        player: Player,
        wins: bool,
    },
    /// `player` has a move that leaves `after`.
    Move {
        position: Position,
        player: Player,
        after: Position,
    },
    /// `player` has such a move, and it wins.
    WinningMove {
        position: Position,
        player: Player,
        after: Position,
    },
    /// `player` has just so many winning moves.
    WinningMoveCount {
        position: Position,
        player: Player,
        count: usize,
    },
    /// Whoever starts, the player who wins with best play wins by this strategy, against every
    /// defence. In a draw, it never loses.
    StrategyWins {
        position: Position,
        strategy: Strategy,
    },
    /// The sum of `parts` has this Grundy value in normal play.
    Grundy { parts: Vec<Part>, value: BigUint },
    /// The options of the sum of `parts` have just these Grundy values, given in order.
    OptionValues { parts: Vec<Part>, values: Vec<u64> },
    /// The mex rule gives the part this value, where a position with no move has the value 1.
    MisereValue { part: Part, value: u64 },
    /// The part is tame with this temper, or wild if there is none.
    Temper { part: Part, temper: Option<Temper> },
    /// The two have the same game tree, and so play alike under both conventions.
    SameGame { part: Part, twin: Part },
    /// The sum of `parts` has the partizan value that is written `notation`.
    Value { parts: Vec<Part>, notation: String },
    /// One value less another has this outcome: L if it is greater, and P if they are equal. Both
    /// are in the notation.
    Difference {
        minuend: String,
        subtrahend: String,
        outcome: Outcome,
    },
    /// The numbers at which best play stops, when Left starts and when Right does.
    Stops {
        parts: Vec<Part>,
        stops: [Dyadic; 2],
    },
    Temperature {
        parts: Vec<Part>,
        temperature: Dyadic,
        mean: Dyadic,
    },
    /// `player` can make `safe` moves whatever the opponent does, and never more than `at_most`.
    MoveCount {
        parts: Vec<Part>,
        player: Player,
        safe: u32,
        at_most: u32,
    },
}
