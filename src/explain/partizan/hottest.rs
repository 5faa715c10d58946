//! The moves of a player who plays in the hottest part.
//!
//! Such a player takes a summand with the highest temperature, and makes a best move there: one to
//! which no other is preferred, as `is_preferred` has it. When no summand is hot, the player leaves
//! a value at least as good as 0.

use super::moves::ValuedMove;
use super::summands::Summand;
use crate::explain::explainer::Explainer;
use crate::math::{Dyadic, Player};
use crate::rules::explanation::{Claim, Concept, Reason};
use crate::rules::{Move, Part};
use crate::work::Halt;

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

    /// Every move that the strategy could make, as it is stated.
    pub(super) fn hottest_moves(&mut self, player: Player) -> Result<Vec<Move>, Halt> {
        let hot = self.hot_summands()?;
        let Some(hottest) = hot.first() else {
            return Ok(match self.choose_hottest(player)? {
                Some(HottestChoice::ByValue(valued)) => vec![valued.play],
                _ => Vec::new(),
            });
        };
        let mut moves = Vec::new();
        for tied in hot
            .iter()
            .filter(|each| each.temperature == hottest.temperature)
        {
            for option in self.best_options_in(&tied.summand, player)? {
                moves.push(self.move_in(&tied.summand, option, player)?);
            }
        }
        Ok(moves)
    }

    /// The summand must be hot, so that each player has a move in it.
    pub(super) fn preferred_move_in(
        &mut self,
        summand: &Summand,
        player: Player,
    ) -> Result<Move, Halt> {
        let best = self.best_options_in(summand, player)?.into_iter().next();
        self.move_in(summand, best.ok_or(Halt::Crashed)?, player)
    }

    fn best_options_in(
        &mut self,
        summand: &Summand,
        player: Player,
    ) -> Result<Vec<Vec<Part>>, Halt> {
        let part = &summand.region.part;
        let options = part.first_options(player, usize::MAX, self.solver.budget())?;
        let mut values = Vec::new();
        for option in &options {
            values.push(self.solver.canonical(option)?);
        }
        let mut best = Vec::new();
        for (option, &value) in options.into_iter().zip(&values) {
            let mut is_best = true;
            for &rival in &values {
                is_best = is_best && !self.is_preferred(player, rival, value)?;
            }
            if is_best {
                best.push(option);
            }
        }
        Ok(best)
    }

    /// The move of the whole position that takes the summand to `option`.
    fn move_in(&self, summand: &Summand, option: Vec<Part>, player: Player) -> Result<Move, Halt> {
        let part = summand.part;
        if summand.region.is_whole() {
            return Ok(Move { part, to: option });
        }
        // A region's move is the move of its part that touches the same spots.
        let marks = summand.marks_of_move(&option);
        let budget = self.solver.budget();
        let options = self.position.parts[part].first_options(player, usize::MAX, budget)?;
        let mut moves = options.into_iter().map(|to| Move { part, to });
        moves
            .find(|play| self.position.describe(play).marks == marks)
            .ok_or(Halt::Crashed)
    }
}
