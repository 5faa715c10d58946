//! The explanation of a position in which play can go on for ever.

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, note_the_rest};
use crate::rules::explanation::{Explanation, Reason};
use crate::math::Outcome;
use crate::rules::Convention;
use crate::solve::RatedMove;
use crate::text::msg;

/// Here the list of moves is the whole argument, so it may be longer than most.
const MOST_MOVES_SHOWN: usize = 2 * MOST_LISTED;

impl Explainer<'_, '_> {
    pub fn explain_loopy(&mut self, outcome: Outcome) -> Explanation {
        let gist = match outcome {
            Outcome::N => msg!("why-loopy-n"),
            Outcome::P => msg!("why-loopy-p"),
            _ => msg!("why-loopy-d"),
        };
        let method = match self.position.convention {
            Convention::Normal => msg!("why-backwards"),
            Convention::Misere => msg!("why-backwards-misere"),
        };
        let mut lines = Vec::new();
        if let Ok(rated) = self.solver.rated_moves(self.position) {
            lines.extend(
                rated
                    .iter()
                    .take(MOST_MOVES_SHOWN)
                    .map(|rated| self.leads_to(rated)),
            );
            note_the_rest(&mut lines, rated.len(), MOST_MOVES_SHOWN);
        }
        let step = |text| Reason::new(text).marking(self.whole_position());
        let steps = vec![
            step(msg!("why-loopy")),
            step(method.then(msg!("why-rest-draws"))),
            step(gist.clone()).with_details(lines),
        ];
        Explanation {
            gist,
            idea: msg!("idea-loopy"),
            steps,
        }
    }

    fn leads_to(&self, rated: &RatedMove) -> Reason {
        let description = self.position.describe(&rated.play);
        let text = msg!(
            "why-leads-to",
            play = description.words,
            letter = rated.leaves.letter()
        );
        Reason::new(text)
            .marking(description.marks)
            .with_badge(rated.leaves)
    }
}
