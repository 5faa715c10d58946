//! Choosing the explanation that goes with the solver's method.

use super::lists::whole_parts;
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::{Mark, Spot};
use crate::math::Outcome;
use crate::rules::{Convention, Position};
use crate::solve::{AppliedTheorem, Method, Solution, Solver};
use crate::text::{Msg, msg};

/// Explains one position. It asks the solver about the options that it gives as examples.
pub struct Explainer<'a, 'budget> {
    pub solver: &'a mut Solver<'budget>,
    pub position: &'a Position,
    /// What the reader has met.
    pub known: Concepts,
}

impl<'a, 'budget> Explainer<'a, 'budget> {
    pub fn new(solver: &'a mut Solver<'budget>, position: &'a Position, known: Concepts) -> Self {
        Self { solver, position, known }
    }

    /// A part of the position, as its game is asked to explain it.
    pub fn subject<'p>(&self, part: &'p Part, convention: Convention) -> Subject<'p> {
        Subject { part, convention, known: self.known }
    }

    pub fn is(&self, outcome: Outcome) -> Claim {
        Claim::Outcome { position: self.position.clone(), outcome }
    }

    pub fn is_decided_by(&self, strategy: Strategy) -> Claim {
        Claim::StrategyWins { position: self.position.clone(), strategy }
    }

    pub fn is_won_by(&self, play: &Move, player: Player) -> Claim {
        Claim::WinningMove { position: self.position.clone(), player, after: self.position.after(play) }
    }

    /// A move of the position, to be drawn with `caption` beside it.
    pub fn option_row(&self, play: &Move, mover: Player, caption: Msg) -> OptionRow {
        OptionRow { before: self.position.clone(), mover, after: self.position.after(play), caption }
    }

    pub fn explain(&mut self, solution: &Solution) -> Explanation {
        let is_one_part_in_normal_play =
            self.position.parts.len() == 1 && !self.position.is_misere();
        match &solution.method {
            Method::Over => explain_end(self.position.convention),
            Method::Theorem(theorem) => match self.explain_theorem(theorem) {
                Some(explanation) => self.with_moves(explanation, solution),
                // The theorem gives no argument, but the options still show who wins.
                None => self.explain_search(solution.outcome),
            },
            Method::NimSum(sum) if is_one_part_in_normal_play => {
                self.explain_one_value(&sum.values[0], &solution.winning)
            }
            Method::NimSum(sum) => {
                let explanation = self.explain_nim_sum(sum, &solution.winning);
                self.with_moves(explanation, solution)
            }
            Method::Canonical(value) => self.explain_canonical(*value, solution),
            Method::Search => self.explain_search(solution.outcome),
            Method::Backward => self.explain_loopy(solution.outcome),
        }
    }

    /// A mark on each part that is drawn.
    pub fn whole_position(&self) -> Vec<Mark> {
        whole_parts(0..self.position.parts.len())
    }

    /// The game's own argument, put in its part's place.
    fn explain_theorem(&self, applied: &AppliedTheorem) -> Option<Explanation> {
        let theorem = self.position.parts[applied.part].abilities().theorem?;
        let mut explanation = theorem.explain_ruling(self.position.convention)?;
        if self.position.parts.len() > 1 {
            let part = self.position.name_of(applied.part);
            let text = if applied.others_cancel {
                msg!("why-others-cancel", part)
            } else {
                msg!("why-others-over", part)
            };
            explanation.steps.insert(0, Reason::at(text, [Spot::Whole]));
        }
        let steps = explanation.steps.into_iter();
        explanation.steps = steps.map(|step| step.moved_to(applied.part)).collect();
        Some(explanation)
    }

    /// Ends a general argument with this position's winning moves, or with how moves are answered.
    fn with_moves(&mut self, mut explanation: Explanation, solution: &Solution) -> Explanation {
        let last_step = match solution.outcome {
            Outcome::P => self.replies(),
            _ => self.winning_moves(&solution.winning),
        };
        if let Some(step) = last_step {
            explanation.steps.push(step);
        }
        explanation
    }
}

/// Who has won a position with no moves, in a sentence.
pub fn why_it_is_over(convention: Convention) -> Msg {
    match convention {
        Convention::Normal => msg!("why-over"),
        Convention::Misere => msg!("why-over-misere"),
    }
}

fn explain_end(convention: Convention) -> Explanation {
    let gist = why_it_is_over(convention);
    Explanation {
        steps: vec![Reason::at(gist.clone(), [Spot::Whole])],
        idea: gist.clone(),
        gist,
    }
}
