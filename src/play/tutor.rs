//! The tutor's answer to a learner's mistake, made from the engine's analysis alone.

pub use super::hints::{Hint, hints_for};
use super::{Match, Ply};
use crate::explain::why_it_is_over;
use crate::text::{Msg, msg};

/// How much the tutor may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tutoring {
    Silent,
    /// Shows what happened, but keeps the theory for the learner to find.
    Plain,
    /// Gives the theory too.
    Reasons,
}

/// What the tutor says about a move that gave the game away.
pub struct Remark {
    /// The index of the ply to try again from.
    pub retry: usize,
    /// The mistake, and then the reply to it if that has been made.
    pub lines: Vec<RemarkLine>,
}

/// What the tutor says about one move.
pub struct RemarkLine {
    /// The index of the ply that the move led to, whose board goes beside the text.
    pub ply: usize,
    pub text: Msg,
}

/// Whether the move that led to the ply at `index` threw away a win or a draw. A move from a lost
/// position never does.
pub fn gave_away(game: &Match, index: usize) -> bool {
    let Some(earlier) = index.checked_sub(1) else {
        return false;
    };
    let Some([before, after]) = game.plies().get(earlier..=index) else {
        return false;
    };
    let was_won = before.winner_with_best_play() == Some(before.player);
    let is_lost = after.winner_with_best_play() == Some(after.player);
    (was_won && (is_lost || after.is_drawn())) || (before.is_drawn() && is_lost)
}

/// What to say about the learner's latest mistake, for as long as it decides the game.
pub fn remark(game: &Match, tutoring: Tutoring) -> Option<Remark> {
    if tutoring == Tutoring::Silent {
        return None;
    }
    let turning_point = (1..=game.cursor()).rfind(|&index| gave_away(game, index))?;
    let retry = turning_point - 1;
    if !game.is_human(game.plies()[retry].player) {
        return None;
    }

    let mistake = &game.plies()[turning_point];
    let mut opening = vec![msg!("tutor-left", play = mistake.narration.as_ref()?)];
    opening.extend(gist(mistake, tutoring));
    let mut lines = vec![RemarkLine {
        ply: turning_point,
        text: Msg::Joined(opening),
    }];
    if turning_point < game.cursor() {
        let reply = &game.plies()[turning_point + 1];
        let moral = match gist(reply, tutoring) {
            Some(gist) => gist,
            None if reply.is_drawn() => msg!("tutor-drawn"),
            None => msg!("tutor-no-way-back"),
        };
        lines.push(RemarkLine {
            ply: turning_point + 1,
            text: msg!("tutor-answered", reply = reply.narration.as_ref()?).then(moral),
        });
    }
    Some(Remark { retry, lines })
}

/// Why the ply has its outcome, if the tutor may say that.
fn gist(ply: &Ply, tutoring: Tutoring) -> Option<Msg> {
    if ply.is_over() {
        return Some(why_it_is_over(ply.position.convention));
    }
    // Without an outcome, the gist only says why the search failed.
    if tutoring != Tutoring::Reasons || ply.outcome().is_none() {
        return None;
    }
    Some(ply.analysis()?.explanation.gist.clone())
}
