//! Fitting a formula to a table: finding the cheapest that is right on a sample, again and again as
//! the sample grows, and with more effort each time that nothing good comes of it.
//!
//! A formula that is right on the whole table is right on the sample, so the sample rules out no
//! answer. And a candidate that fails brings its refutations into the sample, which rules it out.

use super::conditions::{Breadth, ConditionBank};
use super::cover::{Candidate, Cover, Demand};
use super::examples::Examples;
use super::grammar::{Cost, Grammar};
use super::growing_sample::GrowingSample;
use super::terms::{LARGEST_SAMPLE, Sample, TermBank};
use super::values::ValueSearch;
use crate::formula::Formula;
use crate::work::{Budget, Halt};

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    terms: usize,
    breadth: Breadth,
    /// How often it may begin again.
    rounds: u32,
    /// It is skipped if a formula of at most this cost is known.
    content_with: Cost,
    /// Whether it also looks for a formula that fails on a few small positions.
    allows_exceptions: bool,
}

pub const EFFORTS: [Effort; 3] = [
    Effort {
        terms: 2500,
        breadth: Breadth {
            pairs: 15_000,
            joined: 100,
        },
        rounds: 12,
        content_with: 3,
        allows_exceptions: true,
    },
    Effort {
        terms: 20_000,
        breadth: Breadth {
            pairs: 80_000,
            joined: 200,
        },
        rounds: 4,
        content_with: 9,
        allows_exceptions: false,
    },
    Effort {
        terms: 120_000,
        breadth: Breadth {
            pairs: 200_000,
            joined: 300,
        },
        rounds: 2,
        content_with: 13,
        allows_exceptions: false,
    },
];

/// A formula of this cost is believed on any table, and none that is dearer than `DEAREST`.
pub const ALWAYS_BELIEVED: Cost = 7;
const DEAREST: Cost = 20;
/// Between those, each unit of cost must explain this many bits of the table.
const BITS_PER_COST: f64 = 3.5;
/// The dearest formula that may have exceptions, the most that it may have, and what each costs.
const DEAREST_WITH_EXCEPTIONS: Cost = 9;
const MOST_EXCEPTIONS: usize = 6;
pub const EXCEPTION_COST: Cost = 3;

/// A formula that holds on all the examples.
#[derive(Clone)]
pub struct Fit {
    pub formula: Formula,
    pub cost: Cost,
    pub fitted: usize,
    pub tested: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GoalKind {
    Condition,
    Value,
    Recurrence,
}

/// A formula that is being looked for, and the best so far.
pub struct Goal<'a> {
    examples: &'a Examples<'a>,
    kind: GoalKind,
    pub best: Option<Fit>,
    /// For a formula without exceptions. It is kept from one effort to the next.
    exact: GrowingSample,
}

impl<'a> Goal<'a> {
    pub fn condition(examples: &'a Examples, known: Option<Fit>) -> Self {
        Self::new(examples, GoalKind::Condition, known)
    }

    pub fn value(examples: &'a Examples, known: Option<Fit>) -> Self {
        Self::new(examples, GoalKind::Value, known)
    }

    fn new(examples: &'a Examples, kind: GoalKind, best: Option<Fit>) -> Self {
        Self {
            examples,
            kind,
            best,
            exact: GrowingSample::new(examples, 0),
        }
    }

    pub fn offer(&mut self, fit: Fit) {
        if self.best.as_ref().is_none_or(|best| fit.cost < best.cost) {
            self.best = Some(fit);
        }
    }

    /// What a better formula must cost less than.
    fn bound(&self) -> Cost {
        let earned = (self.examples.information() / BITS_PER_COST) as Cost;
        let bound = earned.clamp(ALWAYS_BELIEVED, DEAREST) + 1;
        self.best
            .as_ref()
            .map_or(bound, |best| bound.min(best.cost))
    }
}

/// The searches on one table, which share a grammar and a budget.
pub struct FormulaSearch<'a> {
    grammar: &'a Grammar,
    budget: &'a Budget,
    /// Whether time or memory has ended one of them.
    pub was_cut_short: bool,
}

impl<'a> FormulaSearch<'a> {
    pub fn new(grammar: &'a Grammar, budget: &'a Budget) -> Self {
        Self {
            grammar,
            budget,
            was_cut_short: false,
        }
    }

    /// Looks for a cheaper formula than the goal has. It fails only if it is stopped.
    pub fn improve(&mut self, goal: &mut Goal, effort: Effort) -> Result<(), Halt> {
        match self.try_to_improve(goal, effort) {
            Err(Halt::Time | Halt::Memory) => self.was_cut_short = true,
            flow => flow?,
        }
        Ok(())
    }

    pub fn recurrence(&mut self, examples: &Examples) -> Result<Option<Fit>, Halt> {
        let mut goal = Goal::new(examples, GoalKind::Recurrence, None);
        for effort in EFFORTS {
            self.improve(
                &mut goal,
                Effort {
                    allows_exceptions: false,
                    ..effort
                },
            )?;
        }
        Ok(goal.best)
    }

    fn try_to_improve(&self, goal: &mut Goal, effort: Effort) -> Result<(), Halt> {
        let is_good_enough = |best: &Fit| best.cost <= effort.content_with;
        if goal.best.as_ref().is_some_and(is_good_enough) {
            return Ok(());
        }
        let examples = goal.examples;
        let bound = goal.bound();
        if let Some(fit) = self.fit(&mut goal.exact, examples, goal.kind, effort, bound)? {
            goal.offer(fit);
        }
        if effort.allows_exceptions {
            let bound = goal
                .bound()
                .saturating_sub(EXCEPTION_COST)
                .min(DEAREST_WITH_EXCEPTIONS + 1);
            // The smallest positions are left out of the sample, so the formula may fail on them.
            let left_out = (examples.test_start / 4).min(LARGEST_SAMPLE);
            let growing = &mut GrowingSample::new(examples, left_out);
            if let Some(fit) = self.fit(growing, examples, goal.kind, effort, bound)?
                && fit.formula.exceptions.len() <= MOST_EXCEPTIONS
                && fit.cost < goal.bound()
            {
                goal.offer(fit);
            }
        }
        Ok(())
    }

    fn fit(
        &self,
        growing: &mut GrowingSample,
        examples: &Examples,
        kind: GoalKind,
        effort: Effort,
        bound: Cost,
    ) -> Result<Option<Fit>, Halt> {
        for _ in 0..effort.rounds {
            let bound = bound.min(growing.bound(examples));
            let Some(candidate) =
                self.cheapest(&growing.sample(examples), examples, kind, effort, bound)?
            else {
                break;
            };
            let fit = growing.judge(candidate, examples);
            if fit.is_some() {
                return Ok(fit);
            }
        }
        Ok(None)
    }

    /// The cheapest that is right on the sample.
    fn cheapest(
        &self,
        sample: &Sample,
        examples: &Examples,
        kind: GoalKind,
        effort: Effort,
        bound: Cost,
    ) -> Result<Option<Candidate>, Halt> {
        let budget = self.budget;
        let terms = &TermBank::grow(self.grammar, sample, effort.terms, budget)?;
        let values = ValueSearch {
            terms,
            breadth: effort.breadth,
            budget,
        };
        match kind {
            GoalKind::Value => values.closed_form(bound),
            GoalKind::Recurrence => values.recurrence(examples, bound),
            GoalKind::Condition => {
                let holds = sample.mask(|index| sample.answers[index] == 1);
                let bank = &ConditionBank::grow(terms, Some(holds), effort.breadth, budget)?;
                Cover { bank, budget }.whole(
                    Demand {
                        holds,
                        fails: bank.all & !holds,
                    },
                    bound,
                )
            }
        }
    }
}
