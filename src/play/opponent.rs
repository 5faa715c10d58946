//! How the computer picks a move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Ply;
use crate::math::Player;
use crate::rules::{Move, Part, Position};
use crate::solve::best_looking_moves;
use crate::work::Budget;

/// How many of a part's options are drawn from, when there is no good move to find.
const MOST_OPTIONS_DRAWN_FROM: usize = 400;
/// A lost game is dragged out with small moves, which leaves the learner the most to get right.
const SMALL_MOVES_PER_NUMBER: usize = 3;

// Bounds on looking ahead for a move that does not lose at once, on the window's thread.
const MOST_MOVES_TRIED: usize = 12;
const MOST_REPLIES_TRIED: usize = 60;
const MOST_PARTS_LOOKED_INTO: usize = 20;

/// The computer as a player. Sandboxes are stored with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub side: Player,
    pub strength: Strength,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Perfect,
    /// Plays at random one time in three.
    Fallible,
    Random,
}

/// The computer's move. `None` if there is none, or none can be listed in time.
pub fn choose(ply: &Ply, strength: Strength, random: &mut Rng) -> Option<Move> {
    let is_careful = match strength {
        Strength::Perfect => true,
        Strength::Fallible => random.u8(0..3) > 0,
        Strength::Random => false,
    };
    if is_careful {
        good_move(ply, random)
            .or_else(|| estimated_move(ply, random))
            .or_else(|| stubborn_move(ply, random))
    } else {
        random_moves(ply, random, |_| MOST_OPTIONS_DRAWN_FROM)
            .into_iter()
            .next()
    }
}

/// A move that is known to win, or else to draw.
fn good_move(ply: &Ply, random: &mut Rng) -> Option<Move> {
    let analysis = ply.analysis()?;
    let winning: Vec<_> = analysis.moves_for(ply.player).collect();
    let chosen = if winning.is_empty() {
        random.choice(&analysis.drawing)
    } else if ply.position.is_loopy() {
        // Where play can circle, only the shortest win is sure to arrive.
        winning.first().copied()
    } else {
        random.choice(winning)
    };
    chosen.cloned()
}

/// A move that looks best, where none is known to win.
fn estimated_move(ply: &Ply, random: &mut Rng) -> Option<Move> {
    random.choice(best_looking_moves(
        &ply.position,
        ply.player,
        &Budget::brief(),
    ))
}

/// A small move that does not lose at once, if there is one.
fn stubborn_move(ply: &Ply, random: &mut Rng) -> Option<Move> {
    let moves = random_moves(ply, random, |part| match part.numbers().len() {
        0 => MOST_OPTIONS_DRAWN_FROM,
        numbers => SMALL_MOVES_PER_NUMBER * numbers,
    });
    let mut tried = moves.iter().take(MOST_MOVES_TRIED);
    let lasting = tried.find(|play| !loses_at_once(&ply.position.after(play), ply.player));
    lasting.or(moves.first()).cloned()
}

/// The first few moves in one random part that has any, shuffled. `most` says how many.
fn random_moves(ply: &Ply, random: &mut Rng, most: impl Fn(&Part) -> usize) -> Vec<Move> {
    let mut indices: Vec<_> = (0..ply.position.parts.len()).collect();
    random.shuffle(&mut indices);
    for index in indices {
        let part = &ply.position.parts[index];
        let first_options = |most| part.first_options(ply.player, most, &Budget::brief());
        // A slow rule may give one option in time where it cannot give them all.
        if let Ok(mut options) = first_options(most(part)).or_else(|_| first_options(1))
            && !options.is_empty()
        {
            random.shuffle(&mut options);
            return options
                .into_iter()
                .map(|to| Move { part: index, to })
                .collect();
        }
    }
    Vec::new()
}

/// Whether `player`, having left `after`, can be seen to lose before getting another move.
fn loses_at_once(after: &Position, player: Player) -> bool {
    let budget = Budget::brief();
    let opponent = player.opponent();
    if after.convention.stuck_player_wins() {
        return after.can_move(opponent, &budget) == Ok(false);
    }
    if after.parts.len() > MOST_PARTS_LOOKED_INTO {
        return false;
    }
    let Ok(replies) = after.first_moves(opponent, MOST_REPLIES_TRIED, &budget) else {
        return false;
    };
    replies
        .iter()
        .any(|reply| after.after(reply).can_move(player, &budget) == Ok(false))
}
