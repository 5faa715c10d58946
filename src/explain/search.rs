//! The explanation that needs no theory: the options, and what each leads to.

use super::explainer::Explainer;
use super::options::FirstMove;
use crate::math::{Outcome, Player};
use crate::rules::Move;
use crate::rules::explanation::{Explanation, Reason, Strategy};
use crate::solve::Solution;
use crate::text::{Msg, msg};

/// Less than half of an explanation's work, so that Left's options leave some for Right's.
const WORK_FOR_A_SIDE: u64 = 120_000;

impl Explainer<'_, '_> {
    pub fn explain_search(&mut self, solution: &Solution) -> Explanation {
        let position = self.position;
        let outcome = solution.outcome;
        let mut idea = Reason::new(self.is(outcome), Msg::Joined(Vec::new()));
        let mut sentences = Vec::new();
        let mut steps = Vec::from_iter(self.name_a_wild_part().ok().flatten());
        for &player in position.sides() {
            let winning = solution.winning.moves_for(player).next();
            if let Some(play) = winning {
                idea = idea
                    .and(self.is_won_by(play, player))
                    .marking(position.describe(play).marks);
            }
            sentences.push(self.how_moving_first_ends(outcome, player, winning));
            let first_move = if outcome.wins_moving_first(player) {
                FirstMove::Wins(Vec::from_iter(winning.cloned()))
            } else {
                FirstMove::Loses
            };
            let budget = self.solver.budget();
            let step = budget.within(WORK_FOR_A_SIDE, || self.options_of(player, first_move));
            steps.push(match winning {
                Some(play) if position.has_value() => {
                    self.with_safe_moves_after(step, play, player)
                }
                _ => step,
            });
        }
        idea.text = Msg::Joined(sentences);
        if idea.marks.is_empty() {
            idea.marks = self.whole_position();
        }
        Explanation {
            idea: idea.and(self.is_decided_by(Strategy::Search)),
            gist: msg!("gist-search", verdict = outcome.verdict()),
            hint: msg!("hint-search"),
            steps,
        }
    }

    fn how_moving_first_ends(&self, outcome: Outcome, who: Player, winning: Option<&Move>) -> Msg {
        let position = self.position;
        let budget = self.solver.budget();
        let is_stuck = position.can_move(who, budget) == Ok(false);
        let wins = outcome.wins_moving_first(who);
        match winning {
            Some(play) if position.is_impartial() => {
                self.sentence_of(play).then(self.why_it_wins(play, who))
            }
            Some(play) => msg!("search-side-wins", who, play = position.narrate(play)),
            None if is_stuck && wins => msg!("why-stuck-wins", who),
            None if is_stuck => msg!("why-no-first-move", who),
            None if wins && position.is_impartial() => msg!("search-won-somehow"),
            None if wins => msg!("search-side-wins-somehow", who),
            None if position.is_impartial() => msg!("search-lost"),
            None => msg!("search-side-loses", who, other = who.opponent()),
        }
    }

    /// Why a move that a search has found wins.
    pub fn why_it_wins(&self, play: &Move, player: Player) -> Msg {
        let after = self.position.after(play);
        match after.can_move(player.opponent(), self.solver.budget()) {
            Ok(false) => msg!("search-last-move"),
            _ => msg!("search-won"),
        }
    }
}
