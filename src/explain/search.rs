//! The explanation where only a search knows: the options, and what each leads to.

use super::explainer::Explainer;
use super::options::FirstMove;
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::math::Outcome;
use crate::text::msg;

impl Explainer<'_, '_> {
    pub fn explain_search(&mut self, outcome: Outcome) -> Explanation {
        let position = self.position;
        let n = self.solver.positions_searched();
        let lead = if !position.is_impartial() {
            msg!("why-search-partizan", n)
        } else if position.parts.len() == 1 {
            msg!("why-search", n)
        } else {
            // An impartial sum is searched only in misère play.
            msg!("why-search-misere", n)
        };
        let mut steps = vec![Reason::new(lead).marking(self.whole_position())];
        for &player in position.sides() {
            let winning_move = self.solver.winning_move(position, player).ok().flatten();
            let first_move = if outcome.wins_moving_first(player) {
                FirstMove::Wins(Vec::from_iter(winning_move))
            } else {
                FirstMove::Loses
            };
            steps.push(self.options_of(player, first_move));
        }
        let verdict = outcome.verdict();
        if !position.is_impartial() {
            let text = msg!("why-class", verdict, letter = outcome.letter());
            steps.push(Reason::at(text, [Spot::Whole]));
        }
        Explanation {
            gist: msg!("gist-search", verdict),
            idea: msg!("idea-search"),
            steps,
        }
    }
}
