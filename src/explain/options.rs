//! The steps that list a position's moves, each with what it leads to.

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, marks_or_first_part, note_the_rest};
use crate::rules::explanation::Reason;
use crate::math::Player;
use crate::rules::Move;
use crate::solve::WinningMoves;
use crate::text::{ToMsg, msg};

const MOST_REPLIES: usize = 4;
/// Each reply solves the whole sum again, so a longer sum gets none.
const MOST_PARTS_WITH_REPLIES: usize = 2 * MOST_LISTED;
const MOST_OPTIONS_SHOWN: usize = 16;
/// From this many options on, their number is not given.
pub const MOST_OPTIONS_COUNTED: usize = 2000;

/// Whether a player wins by moving first.
pub enum FirstMove {
    /// By any of these moves, and perhaps by others.
    Wins(Vec<Move>),
    Loses,
}

impl Explainer<'_, '_> {
    /// The step that names the winning moves, if any are known.
    pub fn winning_moves(&self, winning: &WinningMoves) -> Option<Reason> {
        let sentence = |play: &Move| msg!("sentence", text = self.position.narrate(play));
        let marks_of = |play: &Move| self.position.describe(play).marks;
        let text = match &winning.moves[..] {
            [] => return None,
            [only] if winning.complete => {
                let text = msg!("why-only-move", play = sentence(&only.play));
                return Some(Reason::new(text).marking(marks_of(&only.play)));
            }
            all if winning.complete => msg!("why-all-moves", n = all.len()),
            _ => msg!("why-some-moves"),
        };
        let mut step = Reason::new(text);
        for win in winning.moves.iter().take(MOST_LISTED) {
            let marks = marks_of(&win.play);
            step.marks.extend(&marks);
            step.details
                .push(Reason::new(sentence(&win.play)).marking(marks));
        }
        note_the_rest(&mut step.details, winning.moves.len(), MOST_LISTED);
        Some(step)
    }

    /// The step that gives a few of the loser's moves, each with its answer.
    pub fn replies(&mut self) -> Option<Reason> {
        let parts = &self.position.parts;
        if parts.len() > MOST_PARTS_WITH_REPLIES {
            return None;
        }
        let from_each_part = (MOST_REPLIES / parts.len()).max(1);
        let mut tries = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            if tries.len() >= MOST_REPLIES {
                break;
            }
            if let Ok(options) =
                part.first_options(Player::Left, from_each_part, self.solver.budget())
            {
                tries.extend(options.into_iter().map(|to| Move { part: index, to }));
            }
        }
        let details = self.consequences(&tries, Player::Left);
        if details.is_empty() {
            return None;
        }
        Some(Reason::new(msg!("why-replies")).with_details(details))
    }

    /// The step that gives one player's moves and what each leads to, the winning ones first.
    pub fn options_of(&mut self, player: Player, first_move: FirstMove) -> Reason {
        let position = self.position;
        let all = position
            .first_moves(player, MOST_OPTIONS_COUNTED, self.solver.budget())
            .ok();
        let count = all
            .as_ref()
            .map(Vec::len)
            .filter(|&count| count < MOST_OPTIONS_COUNTED);

        let who = if position.is_impartial() {
            msg!("the-mover")
        } else {
            player.to_msg()
        };
        let is_stuck = count == Some(0);
        let (text, mut shown) = match first_move {
            FirstMove::Wins(moves) if is_stuck => (msg!("why-stuck-wins", who), moves),
            FirstMove::Wins(moves) => (msg!("why-first-wins", who), moves),
            FirstMove::Loses if is_stuck => (msg!("why-stuck-loses", who), Vec::new()),
            FirstMove::Loses => (msg!("why-first-loses", who), Vec::new()),
        };
        shown.truncate(MOST_OPTIONS_SHOWN);
        let marks = shown
            .iter()
            .flat_map(|play| position.describe(play).marks)
            .collect();
        let room = MOST_OPTIONS_SHOWN - shown.len();
        let others = all
            .into_iter()
            .flatten()
            .filter(|play| !shown.contains(play));
        shown.extend(others.take(room).collect::<Vec<_>>());

        let mut lines = self.consequences(&shown, player);
        let wins = |line: &Reason| {
            line.badge.and_then(|left| left.winner(player.opponent())) == Some(player)
        };
        lines.sort_by_key(|line| !wins(line));
        if let Some(count) = count {
            let listed = lines.len();
            note_the_rest(&mut lines, count, listed);
        }
        Reason::new(text)
            .marking(marks_or_first_part(marks))
            .with_details(lines)
    }

    /// A line for each move, up to the first whose consequence is out of reach.
    fn consequences(&mut self, moves: &[Move], player: Player) -> Vec<Reason> {
        moves
            .iter()
            .map_while(|play| self.consequence(play, player))
            .collect()
    }

    /// What one move leads to. `None` if that is out of reach.
    fn consequence(&mut self, play: &Move, player: Player) -> Option<Reason> {
        let opponent = player.opponent();
        let description = self.position.describe(play);
        let after = self.position.after(play);
        let outcome = self.solver.outcome(&after).ok()?;
        let text = if let Some(reply) = self.solver.winning_move(&after, opponent).ok()? {
            msg!(
                "why-answered",
                play = description.words,
                reply = after.narrate(&reply)
            )
        } else if outcome.winner(opponent) == Some(player) {
            msg!("why-unanswered", play = self.position.narrate(play))
        } else if after.can_move(opponent, self.solver.budget()).ok()? {
            // Some reply wins, but it was not found.
            return None;
        } else {
            msg!("why-last-move-loses", play = description.words)
        };
        Some(
            Reason::new(text)
                .marking(description.marks)
                .with_badge(outcome),
        )
    }
}
