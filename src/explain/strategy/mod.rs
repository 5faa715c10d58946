//! Playing a stated strategy. Each is followed just as `Strategy` describes it, and never with the
//! help of a better one, so that a test can find it out if it loses.

mod backward;
mod copy;
mod impartial;
mod partizan;

use super::explainer::Explainer;
use crate::math::Player;
use crate::rules::explanation::{Concepts, Reason, Strategy};
use crate::rules::{Move, Position};
use crate::solve::Solver;
use crate::work::Halt;

/// A position in which a strategy is to move.
#[derive(Clone)]
pub struct Turn {
    pub position: Position,
    pub player: Player,
    /// The move that it answers. `None` at the start.
    pub last: Option<LastMove>,
}

/// The opponent's move, with the position that it was made in.
#[derive(Clone)]
pub struct LastMove {
    pub before: Position,
    pub play: Move,
}

/// A strategy's move.
#[derive(Clone, Debug)]
pub struct Reply {
    pub play: Move,
    /// How the strategy gave that move, in a sentence or two that name it. Its marks are on the
    /// board before the move.
    pub how: Reason,
}

/// The move of `strategy`. `None` if it has none here, which is never so where it was claimed to
/// win and there is a move.
pub fn reply(
    solver: &mut Solver,
    strategy: Strategy,
    turn: &Turn,
    known: Concepts,
) -> Result<Option<Reply>, Halt> {
    let player = turn.player;
    let mut explainer = Explainer::new(solver, &turn.position, known);
    match strategy {
        Strategy::Copy => explainer.reply_by_copying(player, turn.last.as_ref()),
        Strategy::Rule => explainer.reply_by_rule(player),
        Strategy::NimSum => explainer.reply_by_nim_sum(),
        Strategy::TameSum => explainer.reply_by_tame_sum(),
        Strategy::SafeMoves => explainer.reply_by_safe_move(player),
        Strategy::Hottest => explainer.reply_in_hottest(player),
        Strategy::Value => explainer.reply_by_value(player),
        Strategy::Backward => explainer.reply_by_labels(player),
        Strategy::Search => explainer.reply_by_search(player),
    }
}
