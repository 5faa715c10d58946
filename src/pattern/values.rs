//! The cheapest term that gives the sample's values.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::conditions::{Breadth, ConditionBank};
use super::cover::{Candidate, Cheapest, Cover, Demand};
use super::examples::Examples;
use super::grammar::{CHEAPEST_CONDITION, Cost, JOIN_COST, cost_of_number};
use super::terms::{Mask, TermBank, TermId};
use crate::formula::Term;
use crate::script::Operator;
use crate::work::{Budget, Flow, Halt};

const LONGEST_LOOKUP: usize = 16;
/// How many terms are tried as the first of two branches, and how many as the second for each.
const FIRST_BRANCHES: usize = 12;
const SECOND_BRANCHES: usize = 2;
/// For looking up, all over the sample, the positions that one term points at.
const WORK_PER_EARLIER_VALUE: u64 = 4;

/// From an answer and one operand, gives the other operand.
type Inverse = fn(i64, i64) -> Option<i64>;

/// The operators whose second operand follows from the first and the answer, so that it can be
/// looked up. That reaches terms of twice the bank's cost.
const INVERTIBLE: [(Operator, Inverse); 4] = [
    (Operator::Add, |answer, x| Some(answer - x)),
    (Operator::Subtract, |answer, x| Some(x - answer)),
    (Operator::Xor, |answer, x| Some(answer ^ x)),
    (Operator::Multiply, |answer, x| {
        answer.checked_div(x).filter(|y| x * y == answer)
    }),
];

/// A term that gives the right value on a part of the sample.
#[derive(Clone, Copy)]
struct Branch {
    kind: BranchKind,
    /// Where it is right.
    mask: Mask,
    cost: Cost,
}

#[derive(Clone, Copy)]
enum BranchKind {
    Number(i64),
    Term(TermId),
    /// The value of the position that has this term for its last number.
    ValueAt(TermId),
}

pub struct ValueSearch<'a> {
    pub terms: &'a TermBank<'a>,
    pub breadth: Breadth,
    pub budget: &'a Budget,
}

impl ValueSearch<'_> {
    /// A term that needs no other position's value.
    pub fn closed_form(&self, bound: Cost) -> Result<Option<Candidate>, Halt> {
        let mut cheapest = Cheapest::below(bound);
        let branches = self.plain_branches()?;
        let all = self.terms.sample.everything();
        if let Some(whole) = branches.iter().find(|branch| branch.mask == all) {
            cheapest.offer(whole.cost, || self.term(whole));
        }
        self.offer_operations(&mut cheapest)?;
        self.offer_lookups(&mut cheapest);
        self.offer_choices(&branches, &branches, &mut cheapest)?;
        Ok(cheapest.found)
    }

    /// A choice between a term and the value of an earlier position.
    pub fn recurrence(&self, examples: &Examples, bound: Cost) -> Result<Option<Candidate>, Halt> {
        let sample = self.terms.sample;
        let mut earlier = Vec::new();
        for id in self.terms.ids() {
            self.budget.spend(WORK_PER_EARLIER_VALUE)?;
            let outputs = self.terms.outputs(id);
            let mask = sample.mask(|index| {
                let mut numbers = sample.positions[index].clone();
                let own_last = numbers.pop();
                let is_earlier = own_last.is_some_and(|last| last > i64::from(outputs[index]));
                numbers.push(outputs[index].into());
                is_earlier && examples.answer_at(&numbers) == Some(sample.answers[index])
            });
            earlier.push(Branch {
                kind: BranchKind::ValueAt(id),
                mask,
                cost: self.terms.cost(id) + 1,
            });
        }
        let mut cheapest = Cheapest::below(bound);
        self.offer_choices(&self.plain_branches()?, &distinct(earlier), &mut cheapest)?;
        Ok(cheapest.found)
    }

    /// The cheapest first.
    fn plain_branches(&self) -> Result<Vec<Branch>, Halt> {
        let sample = self.terms.sample;
        let mut branches = Vec::new();
        for &number in &sample.answers {
            let mask = sample.mask(|index| sample.answers[index] == number);
            branches.push(Branch {
                kind: BranchKind::Number(number),
                mask,
                cost: cost_of_number(number),
            });
        }
        for id in self.terms.ids() {
            self.budget.spend(1)?;
            let outputs = self.terms.outputs(id);
            let mask = sample.mask(|index| sample.answers[index] == i64::from(outputs[index]));
            branches.push(Branch {
                kind: BranchKind::Term(id),
                mask,
                cost: self.terms.cost(id),
            });
        }
        Ok(distinct(branches))
    }

    fn term(&self, branch: &Branch) -> Term {
        match branch.kind {
            BranchKind::Number(number) => Term::Number(number),
            BranchKind::Term(id) => self.terms.term(id),
            BranchKind::ValueAt(id) => Term::ValueAt(Box::new(self.terms.term(id))),
        }
    }

    fn offer_operations(&self, cheapest: &mut Cheapest) -> Flow {
        let terms = self.terms;
        let answers = &terms.sample.answers;
        let mut wanted = Vec::new();
        for x in terms.ids() {
            self.budget.spend(1)?;
            for (operator, inverse) in INVERTIBLE {
                wanted.clear();
                wanted.extend(answers.iter().zip(terms.outputs(x)).map_while(
                    |(&answer, &output)| {
                        i32::try_from(inverse(answer, output.into())?)
                            .ok()
                            .filter(|&other| other >= 0)
                    },
                ));
                if wanted.len() < answers.len() {
                    continue;
                }
                if wanted.iter().all(|&other| other == wanted[0]) {
                    let number = i64::from(wanted[0]);
                    cheapest.offer(terms.cost(x) + JOIN_COST + cost_of_number(number), || {
                        terms.term(x).with(operator, number)
                    });
                } else if let Some(y) = terms.find(&wanted) {
                    cheapest.offer(terms.cost(x) + JOIN_COST + terms.cost(y), || {
                        terms.term(x).with(operator, terms.term(y))
                    });
                }
            }
        }
        Ok(())
    }

    /// A short table, at a term that decides the value.
    fn offer_lookups(&self, cheapest: &mut Cheapest) {
        let most = LONGEST_LOOKUP.min(self.terms.sample.positions.len() / 3);
        for id in self.terms.ids() {
            let answers = self.terms.answers_by_output(id, most);
            if let Some(table) =
                answers.and_then(|answers| answers.into_iter().collect::<Option<Vec<_>>>())
            {
                let cost = self.terms.cost(id) + JOIN_COST + table.len() as Cost;
                cheapest.offer(cost, || Term::Lookup(table, Box::new(self.terms.term(id))));
            }
        }
    }

    /// `if test { first } else { second }`, for two branches that are right everywhere between them.
    fn offer_choices(
        &self,
        firsts: &[Branch],
        seconds: &[Branch],
        cheapest: &mut Cheapest,
    ) -> Flow {
        let pairs = self.complementary_pairs(firsts, seconds, cheapest.bound);
        if pairs.is_empty() {
            return Ok(());
        }
        let bank = ConditionBank::grow(self.terms, None, self.breadth, self.budget)?;
        let cover = Cover {
            bank: &bank,
            budget: self.budget,
        };
        for [first, second] in pairs {
            let cost = first.cost + second.cost + JOIN_COST;
            let demand = Demand {
                holds: first.mask & !second.mask,
                fails: second.mask & !first.mask,
            };
            if let Some(test) = cover.by_cases(demand, 1, cheapest.bound.saturating_sub(cost))? {
                cheapest.offer(cost + test.cost, || {
                    Term::If(Box::new([test.term, self.term(&first), self.term(&second)]))
                });
            }
        }
        Ok(())
    }

    /// Those that could cost less than `bound` with a test. One of each pair is right on much of the
    /// sample for its cost.
    fn complementary_pairs(
        &self,
        firsts: &[Branch],
        seconds: &[Branch],
        bound: Cost,
    ) -> Vec<[Branch; 2]> {
        let all = self.terms.sample.everything();
        let promising = |branches: &[Branch]| {
            let mut branches = branches.to_vec();
            branches
                .sort_by_key(|branch| Reverse(100 * branch.mask.count_ones() / (branch.cost + 4)));
            branches.truncate(FIRST_BRANCHES);
            branches
        };
        let partners = |one: Branch, others: &[Branch]| -> Vec<Branch> {
            let affordable = others
                .iter()
                .take_while(|other| one.cost + other.cost + JOIN_COST + CHEAPEST_CONDITION < bound);
            affordable
                .filter(|other| one.mask | other.mask == all)
                .take(SECOND_BRANCHES)
                .copied()
                .collect()
        };
        let mut pairs = Vec::new();
        for first in promising(firsts) {
            pairs.extend(
                partners(first, seconds)
                    .into_iter()
                    .map(|second| [first, second]),
            );
        }
        for second in promising(seconds) {
            pairs.extend(
                partners(second, firsts)
                    .into_iter()
                    .map(|first| [first, second]),
            );
        }
        pairs.sort_by_key(|[first, second]| first.cost + second.cost);
        pairs
    }
}

/// The cheapest for each part of the sample, the cheapest first.
fn distinct(mut branches: Vec<Branch>) -> Vec<Branch> {
    branches.sort_by_key(|branch| branch.cost);
    let mut seen = FxHashSet::default();
    branches.retain(|branch| branch.mask != 0 && seen.insert(branch.mask));
    branches
}
