//! Playing by the backward labels, where play may not end.

use super::Reply;
use crate::explain::explainer::Explainer;
use crate::math::Player;
use crate::work::Halt;

impl Explainer<'_, '_> {
    /// The shortest win, or else a move that keeps the draw. `None` if every move loses.
    pub(super) fn reply_by_labels(&mut self, player: Player) -> Result<Option<Reply>, Halt> {
        let rated = self.solver.rated_moves(self.position)?;
        let Some(how) = self.explain_best_move(&rated, player) else {
            return Ok(None);
        };
        let best = rated.into_iter().next();
        Ok(best.map(|best| Reply {
            play: best.play,
            how,
        }))
    }
}
