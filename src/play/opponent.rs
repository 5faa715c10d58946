//! How the computer picks a move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Ply;
use crate::rules::{Move, Position};
use crate::work::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Perfect,
    /// Plays at random one time in three.
    Fallible,
    Random,
}

const SAMPLE: usize = 400;

pub fn choose(ply: &Ply, strength: Strength, random: &mut Rng) -> Option<Move> {
    let careful =
        strength == Strength::Perfect || strength == Strength::Fallible && random.u8(0..3) > 0;
    let winning: Vec<_> = ply
        .analysis()
        .into_iter()
        .flat_map(|analysis| analysis.moves_for(ply.player))
        .collect();
    if careful && !winning.is_empty() {
        // Where play can circle, only the shortest win is sure to arrive.
        return if ply.position.is_loopy() {
            winning.first().copied()
        } else {
            random.choice(winning)
        }
        .cloned();
    }
    if let Some(draw) = ply
        .analysis()
        .filter(|_| careful)
        .and_then(|analysis| random.choice(&analysis.drawing))
    {
        return Some(draw.clone());
    }
    let mut parts: Vec<_> = (0..ply.position.parts.len()).collect();
    random.shuffle(&mut parts);
    let (part, mut options) = parts.into_iter().find_map(|index| {
        let part = &ply.position.parts[index];
        // A lost game is dragged out with small moves, which leaves the learner the most to get right.
        let most = if careful && !part.numbers().is_empty() {
            3 * part.numbers().len()
        } else {
            SAMPLE
        };
        let options = [most, 1]
            .into_iter()
            .find_map(|most| part.first_options(ply.player, most, &Budget::brief()).ok())?;
        (!options.is_empty()).then_some((index, options))
    })?;
    random.shuffle(&mut options);
    let moves: Vec<_> = options
        .into_iter()
        .take(12)
        .map(|to| Move { part, to })
        .collect();
    moves
        .iter()
        .find(|play| careful && !loses_at_once(ply, &ply.position.after(play)))
        .or(moves.first())
        .cloned()
}

fn loses_at_once(ply: &Ply, after: &Position) -> bool {
    let (budget, other) = (Budget::brief(), ply.player.opponent());
    if after.is_misere() || after.parts.len() > 20 {
        return after.convention.stuck_player_wins() && after.can_move(other, &budget) == Ok(false);
    }
    let replies = after.first_moves(other, 60, &budget).unwrap_or_default();
    replies
        .iter()
        .any(|reply| after.after(reply).can_move(ply.player, &budget) == Ok(false))
}
