//! The answer to a problem, in one line and without its reasons.

use super::tasks::Problem;
use crate::math::{Outcome, Player};
use crate::play::Question;
use crate::text::{Msg, ToMsg, msg};

impl Problem {
    /// It names up to `most_moves` winning moves of a player.
    pub(super) fn answer(&self, most_moves: usize) -> Msg {
        match self.exercise.question {
            Question::Outcome => self.winner(),
            Question::Move if self.asks_how() => self.winner_and_moves(most_moves),
            Question::Move => self
                .winning_moves(Player::Left, most_moves)
                .unwrap_or_else(|| msg!("paper-no-move")),
            Question::Value => self.value(),
        }
    }

    fn winner(&self) -> Msg {
        match self.outcome {
            Outcome::N => msg!("predict-n"),
            Outcome::P => msg!("predict-p"),
            outcome => outcome.verdict(),
        }
    }

    fn winner_and_moves(&self, most: usize) -> Msg {
        let position = &self.exercise.position;
        let mut sentences = vec![msg!("paper-sentence", words = self.winner())];
        for &player in position.sides() {
            let Some(moves) = self.winning_moves(player, most) else {
                continue;
            };
            sentences.push(match player {
                _ if position.is_impartial() => msg!("paper-how", moves),
                Player::Left => msg!("paper-how-left", moves),
                Player::Right => msg!("paper-how-right", moves),
            });
        }
        if sentences.len() == 1 {
            sentences.push(msg!("paper-no-move"));
        }
        Msg::Joined(sentences)
    }

    /// `None` if there is none.
    fn winning_moves(&self, player: Player, most: usize) -> Option<Msg> {
        let moves = || self.analysis.moves_for(player);
        let named = moves()
            .take(most)
            .map(|play| self.exercise.position.describe(play).words)
            .reduce(|first, second| msg!("either", first, second))?;
        if moves().count() > most {
            return Some(msg!("paper-among-others", moves = named));
        }
        Some(named)
    }

    /// A Grundy value is given as a plain number, not as a nimber.
    fn value(&self) -> Msg {
        if let Some(grundy) = &self.analysis.grundy {
            return grundy.to_msg();
        }
        match self.analysis.value_shown() {
            Some(value) => Msg::Raw(value),
            None => msg!("why-unknown"),
        }
    }
}
