//! Playing by copying.

use super::{LastMove, Reply};
use crate::explain::explainer::Explainer;
use crate::explain::options::MOST_OPTIONS_COUNTED;
use crate::math::Player;
use crate::rules::explanation::Reason;
use crate::rules::{Move, Part};
use crate::solve::{Pairing, allows_copying, symmetric_moves};
use crate::text::msg;
use crate::work::Halt;

impl Explainer<'_, '_> {
    pub(super) fn reply_by_copying(
        &mut self,
        player: Player,
        last: Option<&LastMove>,
    ) -> Result<Option<Reply>, Halt> {
        let Some(play) = self.first_move_to_pairs(player, last)? else {
            return Ok(None);
        };
        let after = self.position.after(&play);
        let why = if !after.can_move(player.opponent(), self.solver.budget())? {
            msg!("copy-reply-last")
        } else if last.is_none() {
            msg!("copy-reply-first")
        } else if play.to.iter().any(allows_copying) {
            msg!("copy-reply-image")
        } else {
            msg!("copy-reply-same")
        };
        let how = Reason::new(
            self.is_won_by(&play, player),
            self.sentence_of(&play).then(why),
        )
        .marking(self.position.describe(&play).marks);
        Ok(Some(Reply { play, how }))
    }

    /// The true copy is tried before any other move that restores the pairs.
    fn first_move_to_pairs(
        &mut self,
        player: Player,
        last: Option<&LastMove>,
    ) -> Result<Option<Move>, Halt> {
        let position = self.position;
        let budget = self.solver.budget();
        let mut moves = Vec::new();
        match last {
            Some(last) => moves.extend(self.exact_copy(player, last)?),
            None => moves.extend(symmetric_moves(position)),
        }
        if let Some(play) = self.first_that_pairs_off(moves)? {
            return Ok(Some(play));
        }
        let mut moves = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            let options = part.first_options(player, MOST_OPTIONS_COUNTED, budget)?;
            moves.extend(options.into_iter().map(|to| Move { part: index, to }));
        }
        moves.sort_by_cached_key(|play| !play.to.iter().any(allows_copying));
        if let Some(play) = self.first_that_pairs_off(moves)? {
            return Ok(Some(play));
        }
        // A heap may have too many options to go through, but a move to pairs is a winning move.
        let winning = self.solver.solve(position)?.winning;
        self.first_that_pairs_off(winning.moves_for(player).cloned().collect())
    }

    fn first_that_pairs_off(&self, moves: Vec<Move>) -> Result<Option<Move>, Halt> {
        for play in moves {
            let after = self.position.after(&play);
            if Pairing::of(&after.parts, self.solver.budget())?.is_some() {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// The last move made again, in a part that is just the negative of the one that it was made
    /// in.
    fn exact_copy(&self, player: Player, last: &LastMove) -> Result<Option<Move>, Halt> {
        let position = self.position;
        let twin = last.before.parts[last.play.part].negative();
        let left_by_last = last.play.part..last.play.part + last.play.to.len();
        let is_twin = |index: &usize| {
            !left_by_last.contains(index) && Some(&position.parts[*index]) == twin.as_ref()
        };
        let Some(part) = (0..position.parts.len()).find(is_twin) else {
            return Ok(None);
        };
        let Some(to) = last.play.to.iter().map(Part::negative).collect() else {
            return Ok(None);
        };
        let after = position.after(&Move { part, to });
        position.move_to(&after, player, self.solver.budget())
    }
}
