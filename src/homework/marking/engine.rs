//! The solver, with a memory: a class shares its positions, and a hard one is tried only once.

use std::collections::{BTreeMap, HashMap};

use crate::games::Scripts;
use crate::lesson::Answer;
use crate::math::{Outcome, Player};
use crate::rules::{Move, Position, View};
use crate::solve::Solver;
use crate::text::msg;
use crate::work::{Budget, Halt};

/// What has been found, or could not be, by the notation of its position.
type Findings<T> = HashMap<String, Result<T, Halt>>;

/// Answers questions about positions that name only the scripts of one file.
pub(super) struct Engine<'a> {
    pub scripts: Scripts,
    fresh_budget: &'a dyn Fn() -> Budget,
    outcomes: Findings<Outcome>,
    values: Findings<String>,
    move_counts: Findings<usize>,
    /// For Left and for Right.
    winning_moves: [Findings<Option<Move>>; 2],
}

impl<'a> Engine<'a> {
    pub fn new(rules: BTreeMap<String, String>, fresh_budget: &'a dyn Fn() -> Budget) -> Self {
        Self {
            scripts: Scripts::carried(rules),
            fresh_budget,
            outcomes: Findings::new(),
            values: Findings::new(),
            move_counts: Findings::new(),
            winning_moves: Default::default(),
        }
    }

    pub fn budget(&self) -> Budget {
        (self.fresh_budget)()
    }

    /// The position, in the words of `view`, and ready to be drawn.
    pub fn read(&self, text: &str, view: Option<View>) -> Result<Position, Halt> {
        let budget = self.budget();
        let position = Answer::read_position(text, &self.scripts, &budget)?.viewed(view);
        position.prepare(&budget)?;
        Ok(position)
    }

    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Halt> {
        recall(&mut self.outcomes, position, self.fresh_budget, |solver| {
            solver.outcome(position)
        })
    }

    /// Whether `side` wins with best play, when `mover` is to move.
    pub fn wins(&mut self, position: &Position, mover: Player, side: Player) -> Result<bool, Halt> {
        Ok(self.outcome(position)?.winner(mover) == Some(side))
    }

    /// As a learner types it: a Grundy value as a bare number, and any other in the notation.
    pub fn value(&mut self, position: &Position) -> Result<String, Halt> {
        recall(&mut self.values, position, self.fresh_budget, |solver| {
            if !position.has_value() {
                return Err(Halt::rule(msg!("results-bad-question")));
            }
            if position.is_impartial() {
                return Ok(solver.grundy_of_sum(&position.parts)?.to_string());
            }
            // This gives the cause, where the search itself is what fails.
            solver.outcome(position)?;
            solver.value_notation(position).ok_or(Halt::Allowance)
        })
    }

    /// How many winning moves Left has.
    pub fn count_of_winning_moves(&mut self, position: &Position) -> Result<usize, Halt> {
        let findings = &mut self.move_counts;
        recall(findings, position, self.fresh_budget, |solver| {
            let winning = solver.solve(position)?.winning;
            let count = winning.moves_for(Player::Left).count();
            winning.complete.then_some(count).ok_or(Halt::Allowance)
        })
    }

    /// One that is within reach.
    pub fn winning_move(&mut self, position: &Position, side: Player) -> Option<Move> {
        let findings = &mut self.winning_moves[side as usize];
        let found = recall(findings, position, self.fresh_budget, |solver| {
            solver.winning_move(position, side)
        });
        found.ok().flatten()
    }
}

fn recall<T: Clone>(
    findings: &mut Findings<T>,
    position: &Position,
    fresh_budget: &dyn Fn() -> Budget,
    find: impl FnOnce(&mut Solver) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let finding = findings.entry(position.to_string()).or_insert_with(|| {
        let budget = fresh_budget();
        let mut solver = Solver::new(&budget);
        find(&mut solver)
    });
    finding.clone()
}
