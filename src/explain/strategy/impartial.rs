//! Playing by a game's own rule, by the Nim-sum, and by a search.

use super::Reply;
use crate::explain::explainer::Explainer;
use crate::explain::nim_sum::equation_after;
use crate::math::Player;
use crate::rules::Move;
use crate::rules::explanation::{Concept, Reason};
use crate::solve::NimSum;
use crate::text::msg;
use crate::work::Halt;

impl Explainer<'_, '_> {
    /// The rule is that of the first part with a move. No other has one, where this is claimed.
    pub(super) fn reply_by_rule(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        let convention = self.position.convention;
        for (index, part) in self.position.parts.iter().enumerate() {
            if !part.can_move(player, self.solver.budget())? {
                continue;
            }
            let by_theorem = || {
                let theorem = part.abilities().theorem?;
                let to = theorem.ruling(convention)?.winning.into_iter().next()?;
                let explanation = theorem.explain_ruling(self.subject(part, convention))?;
                Some(Reply {
                    play: Move { part: index, to },
                    how: explanation.idea.moved_to(index),
                })
            };
            return Ok(by_theorem());
        }
        Ok(None)
    }

    pub(super) fn reply_by_nim_sum(&mut self) -> Result<Option<Reply>, Halt> {
        let Some((sum, play)) = self.move_in_sum()? else {
            return Ok(None);
        };
        let how = if self.position.parts.len() > 1 {
            let equation = equation_after(&sum, &play);
            self.move_to_zero(&play, msg!("sum-restored", equation))
                .using(Concept::Xor)
        } else if let Some(own) = self.explain_by_own_rule(&sum.values[0], Some(&play)) {
            own.idea
        } else {
            self.move_to_zero(&play, msg!("mex-restored", value = sum.values[0]))
                .using(Concept::Grundy)
        };
        Ok(Some(Reply { play, how }))
    }

    pub(super) fn reply_by_tame_sum(&mut self) -> Result<Option<Reply>, Halt> {
        let Some((_, play)) = self.move_in_sum()? else {
            return Ok(None);
        };
        let after = self.solver.as_nim_sum(&self.position.after(&play))?;
        let how = self.tame_move(&play, &after.ok_or(Halt::Allowance)?);
        Ok(Some(Reply { play, how }))
    }

    pub(super) fn reply_by_search(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        let Some(play) = self.solver.winning_move(self.position, player)? else {
            return Ok(None);
        };
        let text = self
            .sentence_of(&play)
            .then(self.why_it_wins(&play, player));
        let how = Reason::new(self.is_won_by(&play, player), text)
            .marking(self.position.describe(&play).marks);
        Ok(Some(Reply { play, how }))
    }

    /// The position as Nim heaps, and the move that Bouton's rule gives in it.
    fn move_in_sum(&mut self) -> Result<Option<(NimSum, Move)>, Halt> {
        let Some(sum) = self.solver.as_nim_sum(self.position)? else {
            return Ok(None);
        };
        let play = self.solver.first_move_in_sum(self.position, &sum)?;
        Ok(play.map(|play| (sum, play)))
    }
}
