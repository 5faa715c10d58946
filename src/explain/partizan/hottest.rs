//! Playing in the hottest part, and finding out whether that wins.
//!
//! The strategy takes the summand with the highest temperature, and the first of them in a tie. It
//! moves there to the option that it prefers: see `is_preferred`. When no summand is hot, it makes
//! the first move that leaves a value at least as good as 0.

use rustc_hash::FxHashSet;

use super::moves::ValuedMove;
use super::summands::Summand;
use crate::explain::explainer::Explainer;
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::rules::{Move, Position};
use crate::work::Halt;

/// The work allowed for trying the strategy against every defence.
const WORK_FOR_TRIAL: u64 = 100_000;
/// What the trial is charged for each part of each position, which it divides and values.
const WORK_PER_PART: u64 = 10;

/// A summand whose temperature is above 0.
pub struct HotSummand {
    pub summand: Summand,
    pub temperature: Dyadic,
    mean: Dyadic,
}

impl HotSummand {
    pub fn claim(&self) -> Claim {
        Claim::Temperature {
            parts: self.summand.alone().parts,
            temperature: self.temperature.clone(),
            mean: self.mean.clone(),
        }
    }
}

/// The strategy's move.
pub enum HottestChoice {
    /// `play` is in the first of `hot`, which holds every hot summand.
    InHottest { hot: Vec<HotSummand>, play: Move },
    /// No summand is hot.
    ByValue(ValuedMove),
}

impl HottestChoice {
    fn play(&self) -> &Move {
        match self {
            Self::InHottest { play, .. } => play,
            Self::ByValue(valued) => &valued.play,
        }
    }
}

/// Adds the claims that make the first of `hot` the hottest.
pub fn with_temperatures(reason: Reason, hot: &[HotSummand]) -> Reason {
    let claims = hot.iter().map(HotSummand::claim);
    claims
        .fold(reason, Reason::and)
        .using(Concept::Value)
        .using(Concept::Temperature)
}

impl Explainer<'_, '_> {
    /// The hottest first.
    pub(super) fn hot_summands(&mut self) -> Result<Vec<HotSummand>, Halt> {
        let mut hot = Vec::new();
        for summand in self.summands()? {
            let store = self.solver.store();
            if store.is_hot(summand.value) {
                let graph = store.thermograph(summand.value)?;
                hot.push(HotSummand {
                    summand,
                    temperature: graph.temperature,
                    mean: graph.mean,
                });
            }
        }
        hot.sort_by(|first, second| second.temperature.cmp(&first.temperature));
        Ok(hot)
    }

    /// `None` if no summand is hot and no move wins.
    pub fn choose_hottest(&mut self, player: Player) -> Result<Option<HottestChoice>, Halt> {
        let hot = self.hot_summands()?;
        if let Some(hottest) = hot.first() {
            let play = self.preferred_move_in(&hottest.summand, player)?;
            return Ok(Some(HottestChoice::InHottest { hot, play }));
        }
        let total = self.solver.canonical(&self.position.parts)?;
        for play in self
            .position
            .first_moves(player, usize::MAX, self.solver.budget())?
        {
            let valued = self.valued_move(total, play)?;
            if valued.wins_for(player) {
                return Ok(Some(HottestChoice::ByValue(valued)));
            }
        }
        Ok(None)
    }

    /// The summand must be hot, so that each player has a move in it.
    pub(super) fn preferred_move_in(
        &mut self,
        summand: &Summand,
        player: Player,
    ) -> Result<Move, Halt> {
        let budget = self.solver.budget();
        let options = summand
            .region
            .part
            .first_options(player, usize::MAX, budget)?;
        let mut best = options.first().ok_or(Halt::Crashed)?;
        for option in &options {
            let value = self.solver.canonical(option)?;
            let rival = self.solver.canonical(best)?;
            if self.is_preferred(player, value, rival)? {
                best = option;
            }
        }
        let part = summand.part;
        if summand.region.is_whole() {
            return Ok(Move {
                part,
                to: best.clone(),
            });
        }
        // A region's move is the move of its part that touches the same spots.
        let marks = summand.marks_of_move(best);
        let options = self.position.parts[part].first_options(player, usize::MAX, budget)?;
        let mut moves = options.into_iter().map(|to| Move { part, to });
        moves
            .find(|play| self.position.describe(play).marks == marks)
            .ok_or(Halt::Crashed)
    }

    /// Whether the strategy is shown to win against every defence, whoever starts.
    pub(super) fn hottest_passes_trial(&mut self, outcome: Outcome) -> bool {
        let budget = self.solver.budget();
        budget.within(WORK_FOR_TRIAL, || {
            Player::BOTH.into_iter().all(|starter| {
                outcome.winner(starter).is_some_and(|winner| {
                    self.hottest_wins(winner, starter, &mut FxHashSet::default()) == Ok(true)
                })
            })
        })
    }

    /// Whether `player` wins by the strategy with `mover` to move. `won` holds positions in which
    /// the opponent is to move, and that is known already.
    fn hottest_wins(
        &mut self,
        player: Player,
        mover: Player,
        won: &mut FxHashSet<Position>,
    ) -> Result<bool, Halt> {
        let position = self.position;
        let budget = self.solver.budget();
        budget.descend()?;
        budget.spend(WORK_PER_PART * position.parts.len() as u64)?;
        let moves = if mover == player {
            match self.choose_hottest(player)? {
                Some(choice) => vec![choice.play().clone()],
                None => return Ok(false),
            }
        } else if won.contains(position) {
            return Ok(true);
        } else {
            position.first_moves(mover, usize::MAX, budget)?
        };
        for play in &moves {
            let after = position.after(play);
            let mut next = Explainer::new(self.solver, &after, self.known);
            if !next.hottest_wins(player, mover.opponent(), won)? {
                return Ok(false);
            }
        }
        if mover != player {
            won.insert(position.clone());
        }
        Ok(true)
    }
}
