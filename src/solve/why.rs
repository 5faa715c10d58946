//! The explanation that goes with each way of reaching a verdict.

use super::method::Method;
use super::winning::WinningMoves;
use super::{Solver, WinningMove};
use crate::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::math::{Outcome, Player};
use crate::rules::{Move, Position};
use crate::text::{Msg, msg};
use crate::work::Halt;

/// The work allowed for examples. They mostly look up what the verdict has computed.
pub const WORK: u64 = 300_000;
/// Lists in an explanation stop at this length.
pub const MOST_LISTED: usize = 8;

pub fn unknown(halt: &Halt) -> Explanation {
    let gist = if let Halt::Rule(_) = halt {
        halt.cause()
    } else {
        halt.cause().then(msg!("why-unknown"))
    };
    Explanation {
        steps: vec![Reason::new(gist.clone())],
        idea: msg!("idea-search"),
        gist,
    }
}

/// "…and 3 more", if `total` is beyond what a list shows.
pub fn remainder(total: usize, shown: usize) -> Option<Reason> {
    (total > shown).then(|| Reason::new(msg!("why-more", n = total - shown)))
}

impl Solver<'_> {
    pub(super) fn explain(
        &mut self,
        position: &Position,
        outcome: Outcome,
        method: Method,
        harvest: &WinningMoves,
    ) -> Explanation {
        let mut explanation = match method {
            Method::Over => {
                let gist = if position.misere {
                    msg!("why-over-misere")
                } else {
                    msg!("why-over")
                };
                return Explanation {
                    steps: vec![Reason::at(gist.clone(), [Spot::Whole])],
                    idea: gist.clone(),
                    gist,
                };
            }
            Method::Backward => return self.explain_loopy(position, outcome),
            Method::Value(value) => {
                return self.explain_worth(position, (value, outcome), &harvest.moves);
            }
            Method::Search => return self.explain_search(position, outcome),
            Method::Sum(sum) if position.parts.len() == 1 && !position.misere => {
                return self.explain_mex(position, &sum.values[0], harvest);
            }
            Method::Sum(sum) => self.explain_sum(position, &sum, harvest),
            Method::Theorem {
                part,
                theorem,
                cancelled,
                ..
            } => {
                let mut explanation = theorem.explanation;
                let name = position.name_of(part);
                let others = if cancelled {
                    msg!("why-others-cancel", part = name)
                } else {
                    msg!("why-others-over", part = name)
                };
                let lead = (position.parts.len() > 1).then(|| Reason::at(others, [Spot::Whole]));
                explanation.steps = lead
                    .into_iter()
                    .chain(explanation.steps)
                    .map(|step| step.moved_to(part))
                    .collect();
                explanation
            }
        };
        explanation.steps.extend(match outcome {
            Outcome::P => self.replies(position),
            _ => winning_moves(position, harvest),
        });
        explanation
    }

    /// A few of the loser's moves, each with its answer.
    fn replies(&mut self, position: &Position) -> Option<Reason> {
        const SHOWN: usize = 4;
        if position.parts.len() > 2 * MOST_LISTED {
            return None;
        }
        let each = (SHOWN / position.parts.len()).max(1);
        let options = position.parts.iter().enumerate().flat_map(|(index, part)| {
            let options = part
                .first_options(Player::Left, each, self.budget)
                .unwrap_or_default();
            options.into_iter().map(move |to| Move { part: index, to })
        });
        let tries: Vec<_> = options.take(SHOWN).collect();
        let details: Vec<_> = tries
            .iter()
            .map_while(|play| self.consequence(position, play, Player::Left).ok())
            .collect();
        (!details.is_empty()).then(|| Reason::new(msg!("why-replies")).with_details(details))
    }

    /// What one move leads to.
    pub(super) fn consequence(
        &mut self,
        position: &Position,
        play: &Move,
        player: Player,
    ) -> Result<Reason, Halt> {
        let (description, after) = (position.describe(play), position.after(play));
        let outcome = self.outcome(&after)?;
        let (narrated, play) = (position.narrate(play), description.words);
        let text = match self.winning_move(&after, player.opponent())? {
            Some(reply) => msg!("why-answered", play, reply = after.narrate(&reply)),
            None if outcome.winner(player.opponent()) == Some(player) => {
                msg!("why-unanswered", play = narrated)
            }
            None if after.can_move(player.opponent(), self.budget)? => return Err(Halt::Allowance),
            None => msg!("why-last-move-loses", play),
        };
        Ok(Reason {
            badge: Some(outcome),
            ..Reason::new(text).marking(description.marks)
        })
    }
}

fn winning_moves(position: &Position, harvest: &WinningMoves) -> Option<Reason> {
    let words = |win: &WinningMove| msg!("sentence", text = position.narrate(&win.play));
    let row =
        |win: &WinningMove| Reason::new(words(win)).marking(position.describe(&win.play).marks);
    let (mut rows, n): (Vec<_>, _) = (
        harvest.moves.iter().take(MOST_LISTED).map(row).collect(),
        harvest.moves.len(),
    );
    let marks: Vec<_> = rows.iter().flat_map(|row| row.marks.clone()).collect();
    let text: Msg = match &rows[..] {
        [] => return None,
        [_] if harvest.complete => {
            return Some(
                Reason::new(msg!("why-only-move", play = words(&harvest.moves[0]))).marking(marks),
            );
        }
        _ if harvest.complete => msg!("why-all-moves", n),
        _ => msg!("why-some-moves"),
    };
    rows.extend(remainder(n, MOST_LISTED));
    Some(Reason::new(text).marking(marks).with_details(rows))
}
