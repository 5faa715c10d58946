//! The cheapest condition that holds on some positions of the sample and fails on others.
//!
//! It is one literal of the bank, or is built as a list of cases: a literal that holds only on
//! wanted positions settles those, by `||`, and the search goes on with the rest. Its mirror image
//! settles unwanted ones, by `&&`. Only the literals that settle most for their cost are followed.

use std::cmp::Reverse;

use super::conditions::{ConditionBank, Literal};
use super::grammar::{CHEAPEST_CONDITION, Cost, EQUIVALENCE_COST, JOIN_COST};
use super::terms::Mask;
use crate::formula::Term;
use crate::script::Operator;
use crate::work::{Budget, Halt};

/// How many literals are followed of each ranking, by the number of cases that may still come.
const FOLLOWED: [usize; 3] = [0, 2, 5];
/// How many of the cheapest conditions are tried as the test of an `if`, and beside `==`.
const TRIED_AS_TEST: usize = 24;
const TRIED_AS_SIDE: usize = 5000;
const CONDITIONS_PER_WORK: usize = 64;

/// A formula with its cost.
#[derive(Clone)]
pub struct Candidate {
    pub term: Term,
    pub cost: Cost,
}

/// The cheapest candidate so far, of those that cost less than a bound.
pub struct Cheapest {
    pub found: Option<Candidate>,
    /// What the next must cost less than.
    pub bound: Cost,
}

impl Cheapest {
    pub fn below(bound: Cost) -> Self {
        Self { found: None, bound }
    }

    pub fn offer(&mut self, cost: Cost, term: impl FnOnce() -> Term) {
        if cost < self.bound {
            self.bound = cost;
            self.found = Some(Candidate { term: term(), cost });
        }
    }
}

/// What a condition must do. It is free on the other positions.
#[derive(Clone, Copy)]
pub struct Demand {
    pub holds: Mask,
    pub fails: Mask,
}

impl Demand {
    fn mirrored(self) -> Self {
        Self {
            holds: self.fails,
            fails: self.holds,
        }
    }

    fn within(self, mask: Mask) -> Self {
        Self {
            holds: self.holds & mask,
            fails: self.fails & mask,
        }
    }
}

/// A literal that holds on some wanted positions, and on no unwanted one.
#[derive(Clone, Copy)]
struct Case {
    literal: Literal,
    mask: Mask,
    cost: Cost,
    settled: u32,
}

pub struct Cover<'a> {
    pub bank: &'a ConditionBank<'a>,
    pub budget: &'a Budget,
}

impl Cover<'_> {
    /// For a demand on the whole sample, in all the ways that there are.
    pub fn whole(&self, demand: Demand, bound: Cost) -> Result<Option<Candidate>, Halt> {
        let mut cheapest = Cheapest::below(bound);
        self.offer_single(demand, &mut cheapest)?;
        self.offer_equivalences(demand, &mut cheapest);
        self.offer_cases(demand, FOLLOWED.len() - 1, &mut cheapest)?;
        self.offer_choices(demand, &mut cheapest)?;
        Ok(cheapest.found)
    }

    /// With at most `cases` cases before the last literal.
    pub fn by_cases(
        &self,
        demand: Demand,
        cases: usize,
        bound: Cost,
    ) -> Result<Option<Candidate>, Halt> {
        let mut cheapest = Cheapest::below(bound);
        self.offer_single(demand, &mut cheapest)?;
        self.offer_cases(demand, cases, &mut cheapest)?;
        Ok(cheapest.found)
    }

    /// Every literal that costs less than `bound`, the cheapest first, with where it holds.
    fn literals(&self, bound: Cost) -> Result<impl Iterator<Item = (Literal, Mask, Cost)>, Halt> {
        let conditions = &self.bank.conditions;
        let count = conditions.partition_point(|condition| condition.cost < bound);
        self.budget.spend((count / CONDITIONS_PER_WORK) as u64)?;
        Ok(conditions[..count].iter().flat_map(|condition| {
            condition
                .literals(self.bank.all)
                .map(|(literal, mask)| (literal, mask, condition.cost))
        }))
    }

    fn offer_single(&self, demand: Demand, cheapest: &mut Cheapest) -> Result<(), Halt> {
        if demand.holds == 0 || demand.fails == 0 {
            cheapest.offer(1, || Term::Truth(demand.fails == 0));
            return Ok(());
        }
        let cared = demand.holds | demand.fails;
        let mut literals = self.literals(cheapest.bound)?;
        if let Some((literal, _, cost)) = literals.find(|(_, mask, _)| mask & cared == demand.holds)
        {
            cheapest.offer(cost, || self.bank.term(literal));
        }
        Ok(())
    }

    fn offer_cases(
        &self,
        demand: Demand,
        cases: usize,
        cheapest: &mut Cheapest,
    ) -> Result<(), Halt> {
        if cases == 0 {
            return Ok(());
        }
        for is_mirrored in [false, true] {
            let demand = if is_mirrored {
                demand.mirrored()
            } else {
                demand
            };
            for case in self.best_cases(demand, FOLLOWED[cases], cheapest.bound)? {
                let spare = cheapest.bound.saturating_sub(case.cost + JOIN_COST);
                if let Some(rest) = self.by_cases(demand.within(!case.mask), cases - 1, spare)? {
                    cheapest.offer(case.cost + JOIN_COST + rest.cost, || {
                        let either = Term::Or(Box::new([self.bank.term(case.literal), rest.term]));
                        if is_mirrored {
                            either.negated()
                        } else {
                            either
                        }
                    });
                }
            }
        }
        Ok(())
    }

    /// The `count` cases that settle most for their cost, and then those that settle most of all.
    fn best_cases(&self, demand: Demand, count: usize, bound: Cost) -> Result<Vec<Case>, Halt> {
        // Some literal must follow, and be joined on.
        let literals = self.literals(bound.saturating_sub(CHEAPEST_CONDITION + JOIN_COST))?;
        let mut cases: Vec<_> = literals
            .filter(|(_, mask, _)| mask & demand.fails == 0 && mask & demand.holds != 0)
            .map(|(literal, mask, cost)| Case {
                literal,
                mask,
                cost,
                settled: (mask & demand.holds).count_ones(),
            })
            .collect();
        let rankings: [fn(&Case) -> u32; 2] = [
            |case| 1000 * case.settled / (case.cost * case.cost),
            |case| case.settled,
        ];
        let mut best: Vec<Case> = Vec::new();
        for ranking in rankings {
            for _ in 0..count {
                let Some(&case) = cases.iter().min_by_key(|case| Reverse(ranking(case))) else {
                    break;
                };
                // Those that settle no more than it does, and cost no less, add nothing.
                cases.retain(|other| {
                    other.cost < case.cost || other.mask & demand.holds & !case.mask != 0
                });
                best.push(case);
            }
        }
        Ok(best)
    }

    /// `(one) == (other)`, where the demand leaves no position free. `other` must then agree with
    /// `one` just where the demand holds, so it can be looked up.
    fn offer_equivalences(&self, demand: Demand, cheapest: &mut Cheapest) {
        for condition in self.bank.conditions.iter().take(TRIED_AS_SIDE) {
            let [(one, mask), _] = condition.literals(self.bank.all);
            if let Some((other, cost)) = self.bank.find(self.bank.all & !(mask ^ demand.holds)) {
                cheapest.offer(condition.cost + cost + EQUIVALENCE_COST, || {
                    self.bank
                        .term(one)
                        .with(Operator::Equal, self.bank.term(other))
                });
            }
        }
    }

    /// `if test { one } else { other }`.
    fn offer_choices(&self, demand: Demand, cheapest: &mut Cheapest) -> Result<(), Halt> {
        for condition in self.bank.conditions.iter().take(TRIED_AS_TEST) {
            let [(test, mask), _] = condition.literals(self.bank.all);
            let cost = condition.cost + JOIN_COST;
            let spare = cheapest.bound.saturating_sub(cost + CHEAPEST_CONDITION);
            let Some(then) = self.by_cases(demand.within(mask), 0, spare)? else {
                continue;
            };
            let cost = cost + then.cost;
            let spare = cheapest.bound.saturating_sub(cost);
            if let Some(otherwise) = self.by_cases(demand.within(!mask), 0, spare)? {
                cheapest.offer(cost + otherwise.cost, || {
                    Term::If(Box::new([self.bank.term(test), then.term, otherwise.term]))
                });
            }
        }
        Ok(())
    }
}
