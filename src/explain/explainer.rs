//! Choosing the explanation: the calculation that goes with the solver's method, and before it the
//! simplest idea that holds.

use super::lists::whole_parts;
use crate::figure::{Mark, Spot};
use crate::games::explain_disguise;
use crate::math::partizan::Canonical;
use crate::math::{Outcome, Player};
use crate::rules::explanation::{
    Claim, Concepts, Explanation, OptionRow, Reason, Strategy, Subject,
};
use crate::rules::{Convention, Move, Part, Position};
use crate::solve::{AppliedTheorem, Method, Solution, Solver};
use crate::text::{Msg, msg};

/// The most work that goes into finding out whether a game is another in disguise.
const WORK_FOR_A_DISGUISE: u64 = 60_000;

/// Explains one position. It asks the solver about the options that it gives as examples.
pub struct Explainer<'a, 'budget> {
    pub solver: &'a mut Solver<'budget>,
    pub position: &'a Position,
    /// What the reader has met.
    pub known: Concepts,
}

impl<'a, 'budget> Explainer<'a, 'budget> {
    pub fn new(solver: &'a mut Solver<'budget>, position: &'a Position, known: Concepts) -> Self {
        Self {
            solver,
            position,
            known,
        }
    }

    /// A part of the position, as its game is asked to explain it.
    pub fn subject<'p>(&self, part: &'p Part, convention: Convention) -> Subject<'p> {
        Subject {
            part,
            convention,
            known: self.known,
        }
    }

    pub fn is(&self, outcome: Outcome) -> Claim {
        Claim::Outcome {
            position: self.position.clone(),
            outcome,
        }
    }

    pub fn is_decided_by(&self, strategy: Strategy) -> Claim {
        Claim::StrategyWins {
            position: self.position.clone(),
            strategy,
        }
    }

    pub fn is_won_by(&self, play: &Move, player: Player) -> Claim {
        Claim::WinningMove {
            position: self.position.clone(),
            player,
            after: self.position.after(play),
        }
    }

    /// A move of the position, to be drawn with `caption` beside it.
    pub fn option_row(&self, play: &Move, mover: Player, caption: Msg) -> OptionRow {
        OptionRow {
            before: self.position.clone(),
            mover,
            after: self.position.after(play),
            caption,
        }
    }

    /// A mark on each part that is drawn.
    pub fn whole_position(&self) -> Vec<Mark> {
        whole_parts(0..self.position.parts.len())
    }
}

impl Explainer<'_, '_> {
    /// `canonical` is the value of a position that a search decided, if it was found afterwards.
    pub fn explain(&mut self, solution: &Solution, canonical: Option<Canonical>) -> Explanation {
        if matches!(solution.method, Method::Over) {
            return self.explain_end(solution.outcome);
        }
        let copying = self.explain_copying(solution);
        if let Some(copying) = &copying
            && !self.position.is_impartial()
        {
            // The canonical forms of a game and its negative would only bury the point.
            return self.with_moves(copying.clone(), solution);
        }
        let calculation = self
            .explain_by_method(solution, canonical)
            .filter(|explanation| self.known.covers(explanation.concepts()));
        match (copying, calculation) {
            (_, Some(own)) if own.strategy() == Some(Strategy::Copy) => own,
            (Some(copying), _) => self.with_numbers(copying, solution),
            (None, Some(calculation)) => calculation,
            (None, None) => self.explain_search(solution),
        }
    }

    /// Bears out the idea of copying with the Grundy values, if the reader has met them.
    fn with_numbers(&mut self, mut copying: Explanation, solution: &Solution) -> Explanation {
        let Method::NimSum(sum) = &solution.method else {
            return self.with_moves(copying, solution);
        };
        let is_one_part = self.position.parts.len() == 1;
        let steps = if is_one_part {
            self.value_of_one_part(&sum.values[0])
        } else {
            self.nim_sum_steps(sum, solution)
        };
        let lists_moves = steps
            .iter()
            .flat_map(|step| &step.details)
            .any(|line| line.option.is_some());
        copying.steps = steps;
        if !self.known.covers(copying.concepts()) {
            copying.steps.clear();
        } else if lists_moves {
            return copying;
        }
        self.with_moves(copying, solution)
    }

    /// `None` if there is no more to show than the options.
    fn explain_by_method(
        &mut self,
        solution: &Solution,
        canonical: Option<Canonical>,
    ) -> Option<Explanation> {
        let is_one_part = self.position.parts.len() == 1;
        let explanation = match &solution.method {
            Method::Over | Method::Copying(_) => return None,
            Method::Theorem(theorem) => self.explain_theorem(theorem, solution.outcome)?,
            Method::NimSum(sum) if is_one_part && !self.position.is_misere() => {
                let value = &sum.values[0];
                let winning = solution.winning.moves_for(Player::Left).next();
                match self
                    .explain_by_own_rule(value, winning)
                    .or_else(|| self.explain_disguise())
                {
                    Some(explanation) => explanation,
                    None => return self.explain_by_mex(value, solution),
                }
            }
            Method::NimSum(sum) if !self.position.is_misere() => {
                self.explain_nim_sum(sum, solution)
            }
            Method::NimSum(sum) if !is_one_part => self.explain_tame_sum(sum, solution)?,
            Method::Canonical(value) => return Some(self.explain_canonical(*value, solution)),
            Method::Search if !self.position.is_impartial() => {
                let by_value = canonical.map(|value| self.explain_canonical(value, solution));
                return by_value.or_else(|| self.explain_by_counting(solution.outcome));
            }
            Method::NimSum(_) | Method::Search => self.explain_disguise()?,
            Method::Backward => return Some(self.explain_loopy(solution.outcome)),
        };
        Some(self.with_moves(explanation, solution))
    }

    /// The game's own argument, put in its part's place.
    fn explain_theorem(&self, applied: &AppliedTheorem, outcome: Outcome) -> Option<Explanation> {
        let part = &self.position.parts[applied.part];
        let subject = self.subject(part, self.position.convention);
        let mut explanation = part.abilities().theorem?.explain_ruling(subject)?;
        if self.position.parts.len() > 1 {
            let name = self.position.name_of(applied.part);
            let lead = if applied.others_cancel {
                msg!("why-others-cancel", part = name)
            } else {
                msg!("why-others-over", part = name)
            };
            // The game's own strategy has no answer to a move in another part.
            let own_strategy = explanation.strategy().filter(|_| !applied.others_cancel);
            let idea = &mut explanation.idea;
            idea.text = lead.then(idea.text.clone()).capital();
            let of_the_whole = self.is_decided_by(own_strategy.unwrap_or(Strategy::Search));
            idea.claims.splice(0..0, [self.is(outcome), of_the_whole]);
        }
        Some(explanation.moved_to(applied.part))
    }

    fn explain_disguise(&self) -> Option<Explanation> {
        let [part] = &self.position.parts[..] else {
            return None;
        };
        let budget = self.solver.budget();
        let subject = self.subject(part, self.position.convention);
        budget.within(WORK_FOR_A_DISGUISE, || explain_disguise(subject, budget))
    }

    /// Ends an argument with this position's winning moves, or with how moves are answered.
    fn with_moves(&mut self, mut explanation: Explanation, solution: &Solution) -> Explanation {
        if solution.outcome == Outcome::P {
            let strategy = explanation.strategy().unwrap_or(Strategy::Search);
            explanation.steps.extend(self.replies(strategy));
        } else {
            let mut claims = explanation.idea.claims.iter();
            let names_a_move = claims.any(|claim| matches!(claim, Claim::WinningMove { .. }));
            if solution.winning.moves.len() > usize::from(names_a_move) {
                explanation
                    .steps
                    .extend(self.winning_moves(&solution.winning));
            }
        }
        explanation
    }

    fn explain_end(&self, outcome: Outcome) -> Explanation {
        let gist = why_it_is_over(self.position.convention);
        Explanation {
            idea: Reason::at(self.is(outcome), gist.clone(), [Spot::Whole]),
            hint: gist.clone(),
            gist,
            steps: Vec::new(),
        }
    }
}

/// Who has won a position with no moves, in a sentence.
pub fn why_it_is_over(convention: Convention) -> Msg {
    match convention {
        Convention::Normal => msg!("why-over"),
        Convention::Misere => msg!("why-over-misere"),
    }
}
