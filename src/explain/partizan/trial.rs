//! Finding out whether playing in the hottest part wins, by playing it against every defence.
//!
//! A learner may break a tie either way, so every move that the strategy allows must win.

use rustc_hash::FxHashSet;

use crate::explain::explainer::Explainer;
use crate::math::{Outcome, Player};
use crate::rules::Position;
use crate::rules::explanation::Concepts;
use crate::solve::Solver;
use crate::work::Halt;

/// It keeps an explanation within a frame. A trial that needs more states no strategy.
const WORK_FOR_TRIAL: u64 = 40_000;
/// What the trial is charged for each part of each position, which it divides and values.
const WORK_PER_PART: u64 = 10;

/// The games of one player who follows the strategy.
struct Trial<'a, 'budget> {
    solver: &'a mut Solver<'budget>,
    player: Player,
    /// Positions that the player has been shown to win, with who is to move.
    won: FxHashSet<(Position, Player)>,
}

/// Whether the strategy is shown to win for the winner, whoever starts.
pub fn hottest_always_wins(solver: &mut Solver, position: &Position, outcome: Outcome) -> bool {
    solver.budget().within(WORK_FOR_TRIAL, || {
        Player::BOTH.into_iter().all(|starter| {
            outcome.winner(starter).is_some_and(|player| {
                let won = FxHashSet::default();
                Trial {
                    solver,
                    player,
                    won,
                }
                .wins(position, starter)
                    == Ok(true)
            })
        })
    })
}

impl Trial<'_, '_> {
    fn wins(&mut self, position: &Position, mover: Player) -> Result<bool, Halt> {
        let key = (position.clone(), mover);
        if self.won.contains(&key) {
            return Ok(true);
        }
        let budget = self.solver.budget();
        budget.descend()?;
        budget.spend(WORK_PER_PART * position.parts.len() as u64)?;
        let moves = if mover == self.player {
            Explainer::new(self.solver, position, Concepts::ALL).hottest_moves(mover)?
        } else {
            position.first_moves(mover, usize::MAX, budget)?
        };
        if moves.is_empty() {
            return Ok(mover != self.player);
        }
        for play in &moves {
            if !self.wins(&position.after(play), mover.opponent())? {
                return Ok(false);
            }
        }
        self.won.insert(key);
        Ok(true)
    }
}
