//! The moves that look best, for where no verdict is in reach.

use crate::math::Player;
use crate::rules::{Move, Part, Position};
use crate::work::Budget;

/// The moves that most improve the prospects of `player`, among those that `budget` lasts for.
/// There are none if they all look alike.
pub fn best_looking_moves(position: &Position, player: Player, budget: &Budget) -> Vec<Move> {
    let prospects = |part: &Part| {
        let theory = part.abilities().partizan;
        theory.map_or(0, |theory| theory.prospects(player))
    };
    let mut rated = Vec::new();
    for (index, part) in position.parts.iter().enumerate() {
        if position.is_misere() || part.is_impartial() {
            continue;
        }
        let before = prospects(part);
        let flow = part.visit(player, budget, |option| {
            let gain = option.iter().map(prospects).sum::<i32>() - before;
            let play = Move {
                part: index,
                to: option.to_vec(),
            };
            rated.push((gain, play));
            Ok(())
        });
        if flow.is_err() {
            break;
        }
    }
    let count = rated.len();
    let best = rated.iter().map(|(gain, _)| *gain).max();
    rated.retain(|(gain, _)| Some(*gain) == best);
    if rated.len() == count {
        return Vec::new();
    }
    rated.into_iter().map(|(_, play)| play).collect()
}
