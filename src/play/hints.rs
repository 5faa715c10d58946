//! The engine's hints for the player to move, each of which tells more than the last.

use super::Ply;
use super::tutor::Tutoring;
use crate::figure::{Mark, Spot};
use crate::rules::Move;
use crate::text::{Msg, msg};
use crate::work::Budget;

/// The winning move is looked for among so many, to be named with its neighbours.
const MOST_MOVES_SEARCHED: usize = 200;

/// One hint.
#[derive(Clone, Debug)]
pub struct Hint {
    pub text: Msg,
    /// What to light up on the board.
    pub marks: Vec<Mark>,
    /// Whether the hint is the answer itself.
    pub tells: bool,
}

fn nudge(text: Msg, marks: Vec<Mark>) -> Hint {
    Hint {
        text,
        marks,
        tells: false,
    }
}

/// The hints in order: the idea, where to look, and the move. There are none until the analysis
/// has ended.
pub fn hints_for(ply: &Ply, tutoring: Tutoring) -> Vec<Hint> {
    if ply.is_over() || tutoring == Tutoring::Silent {
        return Vec::new();
    }
    let Some(analysis) = ply.analysis() else {
        return Vec::new();
    };
    let Some(winning) = analysis.moves_for(ply.player).next() else {
        return vec![nudge(why_no_move_wins(ply), Vec::new())];
    };
    let idea = match tutoring {
        Tutoring::Reasons => analysis.explanation.hint.clone(),
        _ => msg!("hint-plain"),
    };
    let mut hints = vec![nudge(idea, Vec::new())];
    if ply.position.parts.len() > 1 {
        let text = msg!("hint-part", part = ply.position.name_of(winning.part));
        hints.push(nudge(text, vec![Spot::Whole.of(winning.part)]));
    } else if let Some(hint) = shortlist(ply, winning) {
        hints.push(hint);
    }
    let description = ply.position.describe(winning);
    hints.push(Hint {
        text: msg!("hint-move", play = description.words),
        marks: description.marks,
        tells: true,
    });
    hints
}

fn why_no_move_wins(ply: &Ply) -> Msg {
    if ply.winner_with_best_play() == Some(ply.player.opponent()) {
        msg!("hint-lost")
    } else if ply.is_drawn() {
        msg!("tutor-drawn")
    } else {
        msg!("hint-unknown")
    }
}

/// The winning move among its neighbours in the list of moves. `None` if that rules none out.
fn shortlist(ply: &Ply, winning: &Move) -> Option<Hint> {
    let moves = ply
        .position
        .first_moves(ply.player, MOST_MOVES_SEARCHED, &Budget::brief())
        .ok()?;
    let length = match moves.len() {
        0..=2 => return None,
        3 | 4 => 2,
        _ => 3,
    };
    // The list is cut into fixed blocks, so that the winner is not always in the middle.
    let index = moves.iter().position(|play| play == winning)?;
    let start = (index / length * length).min(moves.len() - length);

    let mut names = Vec::new();
    let mut marks = Vec::new();
    for play in &moves[start..start + length] {
        let description = ply.position.describe(play);
        names.push(description.words);
        marks.extend(description.marks);
    }
    Some(nudge(
        msg!("hint-shortlist", moves = Msg::list(names)),
        marks,
    ))
}
