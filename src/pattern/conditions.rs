//! The comparisons of a bank's terms, and the junctions of the cheapest of those. As with terms,
//! just the cheapest is kept of all that agree on the sample, or that disagree all over it.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::grammar::{Cost, EQUIVALENCE_COST, JOIN_COST, cost_of_number};
use super::terms::{Mask, TermBank, TermId};
use crate::formula::Term;
use crate::script::{Function, Operator};
use crate::work::{Budget, Flow, Halt, until_enough};

/// The largest number that a cheap term is compared with.
const LARGEST_CONSTANT: usize = 64;
/// The most outputs that a term may have, for it to be asked which of them it has.
const LARGEST_SET: usize = 40;

/// How much of a bank is made into conditions.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// How many pairs of terms are compared.
    pub pairs: usize,
    /// How many of the cheapest comparisons are joined in pairs.
    pub joined: usize,
}

/// A condition or its opposite.
#[derive(Clone, Copy)]
pub struct Literal {
    pub index: u32,
    pub is_negated: bool,
}

#[derive(Clone, Copy)]
enum ConditionRecipe {
    WithConstant(TermId, Operator, i64),
    WithTerm(TermId, Operator, TermId),
    /// The term has one of the outputs whose bits are set.
    Among(TermId, u64),
    Both(Literal, Literal),
    Alike(Literal, Literal),
}

#[derive(Clone, Copy)]
pub struct Condition {
    /// Where it holds.
    pub mask: Mask,
    pub cost: Cost,
    /// An index into the bank's recipes, which sorting leaves alone.
    index: u32,
}

impl Condition {
    /// The condition and its opposite, each with where it holds. `all` is the whole sample.
    #[inline]
    pub fn literals(&self, all: Mask) -> [(Literal, Mask); 2] {
        let literal = |is_negated| Literal {
            index: self.index,
            is_negated,
        };
        [
            (literal(false), self.mask),
            (literal(true), all & !self.mask),
        ]
    }
}

pub struct ConditionBank<'a> {
    terms: &'a TermBank<'a>,
    /// The whole sample.
    pub all: Mask,
    /// The cheapest first.
    pub conditions: Vec<Condition>,
    recipes: Vec<ConditionRecipe>,
    /// The cheapest for each way to divide the sample, by the side without its first position.
    by_division: FxHashMap<Mask, Condition>,
}

impl<'a> ConditionBank<'a> {
    /// `target` is where the condition that is being looked for holds, if one is.
    pub fn grow(
        terms: &'a TermBank,
        target: Option<Mask>,
        breadth: Breadth,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let mut bank = Self {
            terms,
            all: terms.sample.everything(),
            conditions: Vec::new(),
            recipes: Vec::new(),
            by_division: FxHashMap::default(),
        };
        for id in terms.ids() {
            budget.spend(1)?;
            bank.compare_with_constants(id);
        }
        until_enough(bank.compare_pairs(breadth.pairs, budget))?;
        if let Some(target) = target {
            bank.add_sets(target);
            bank.add_equations_on(target, budget)?;
            bank.add_equations_on(bank.all & !target, budget)?;
        }
        bank.sort();
        bank.join_cheapest(breadth.joined, budget)?;
        bank.sort();
        Ok(bank)
    }

    /// The literal that holds exactly on `mask`, with its cost.
    pub fn find(&self, mask: Mask) -> Option<(Literal, Cost)> {
        let condition = self.by_division.get(&self.division(mask))?;
        Some((
            Literal {
                index: condition.index,
                is_negated: condition.mask != mask,
            },
            condition.cost,
        ))
    }

    pub fn term(&self, literal: Literal) -> Term {
        let term = match self.recipes[literal.index as usize] {
            ConditionRecipe::WithConstant(x, operator, constant) => {
                compared(self.terms.term(x), operator, constant)
            }
            ConditionRecipe::WithTerm(x, operator, y) => {
                self.terms.term(x).with(operator, self.terms.term(y))
            }
            ConditionRecipe::Among(x, set) => {
                let members = (0..u64::BITS)
                    .filter(|bit| set >> bit & 1 == 1)
                    .map(i64::from);
                Term::Among(Box::new(self.terms.term(x)), members.collect())
            }
            ConditionRecipe::Both(first, second) => {
                Term::And(Box::new([self.term(first), self.term(second)]))
            }
            ConditionRecipe::Alike(first, second) => {
                self.term(first).with(Operator::Equal, self.term(second))
            }
        };
        if literal.is_negated {
            term.negated()
        } else {
            term
        }
    }

    /// Of `mask` and the rest of the sample, the one without the first position.
    fn division(&self, mask: Mask) -> Mask {
        if mask & 1 == 0 {
            mask
        } else {
            self.all & !mask
        }
    }

    fn add(&mut self, recipe: ConditionRecipe, mask: Mask, cost: Cost) {
        let division = self.division(mask);
        let is_as_cheap = |known: &Condition| known.cost <= cost;
        if division == 0 || self.by_division.get(&division).is_some_and(is_as_cheap) {
            return;
        }
        let index = self.recipes.len() as u32;
        self.recipes.push(recipe);
        self.by_division
            .insert(division, Condition { mask, cost, index });
    }

    fn sort(&mut self) {
        self.conditions = self.by_division.values().copied().collect();
        self.conditions
            .sort_unstable_by_key(|condition| (condition.cost, condition.index));
    }

    /// The dearer the term, the fewer constants it meets.
    fn compare_with_constants(&mut self, id: TermId) {
        let cost = self.terms.cost(id);
        let largest = match cost {
            ..=3 => LARGEST_CONSTANT,
            4 => 12,
            _ => 1,
        };
        let mut equal = vec![0; largest + 1];
        for (bit, &output) in self.terms.outputs(id).iter().enumerate() {
            if let Some(mask) = equal.get_mut(output as usize) {
                *mask |= 1 << bit;
            }
        }
        let mut above = self.all;
        for (constant, mask) in (0..).zip(equal) {
            above &= !mask;
            let cost = cost + cost_of_number(constant);
            let recipe = |operator| ConditionRecipe::WithConstant(id, operator, constant);
            self.add(recipe(Operator::Equal), mask, cost);
            self.add(recipe(Operator::Greater), above, cost);
        }
    }

    /// Takes the pairs by their total cost, and ends with `Halt::Enough` after `most`.
    fn compare_pairs(&mut self, most: usize, budget: &Budget) -> Flow {
        let terms = self.terms;
        let dearest = terms.ids().last().map_or(0, |id| terms.cost(id));
        let mut count = 0;
        for total in 2..=2 * dearest {
            for first_cost in 1..=total / 2 {
                let seconds = terms.ids_costing(total - first_cost);
                for x in terms.ids_costing(first_cost) {
                    for y in seconds.start.max(x + 1)..seconds.end {
                        budget.spend(1)?;
                        self.compare(x, y);
                        count += 1;
                        if count >= most {
                            return Err(Halt::Enough);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn compare(&mut self, x: TermId, y: TermId) {
        let mut less: Mask = 0;
        let mut equal: Mask = 0;
        for (left, right) in self
            .terms
            .outputs(x)
            .iter()
            .zip(self.terms.outputs(y))
            .rev()
        {
            less = less << 1 | Mask::from(left < right);
            equal = equal << 1 | Mask::from(left == right);
        }
        // Of two forms, the one with less to work out on its smaller side reads better.
        let [smaller, larger] = [x.min(y), x.max(y)].map(|id| self.terms.cost(id));
        let cost = smaller + larger + JOIN_COST + Cost::from(smaller > 2);
        let recipe = |operator| ConditionRecipe::WithTerm(x, operator, y);
        self.add(recipe(Operator::Equal), equal, cost);
        self.add(recipe(Operator::Less), less, cost);
        self.add(recipe(Operator::AtMost), less | equal, cost);
    }

    /// For each term of few outputs that decides the target: that it has one of the rarer kind.
    fn add_sets(&mut self, target: Mask) {
        let most = LARGEST_SET.min(self.terms.sample.positions.len() / 2);
        for id in self.terms.ids() {
            let Some(answers) = self.terms.answers_by_output(id, most) else {
                continue;
            };
            let set_of = |wanted: i64| {
                let members = (0..)
                    .zip(&answers)
                    .filter(|(_, answer)| **answer == Some(wanted));
                members.fold(0_u64, |set, (bit, _)| set | 1 << bit)
            };
            let (set, mask) = if set_of(1).count_ones() < set_of(0).count_ones() {
                (set_of(1), target)
            } else {
                (set_of(0), self.all & !target)
            };
            self.add(
                ConditionRecipe::Among(id, set),
                mask,
                self.terms.cost(id) + JOIN_COST + set.count_ones(),
            );
        }
    }

    /// The equations that hold all over `mask`, however dear their sides are. Terms that agree there
    /// have the same hash of those outputs, so no pairs need be tried.
    fn add_equations_on(&mut self, mask: Mask, budget: &Budget) -> Flow {
        let bits: Vec<usize> = (0..Mask::BITS as usize)
            .filter(|bit| mask >> bit & 1 == 1)
            .collect();
        let mut cheapest: FxHashMap<u64, TermId> = FxHashMap::default();
        let mut outputs = Vec::new();
        for id in self.terms.ids() {
            budget.spend(1)?;
            outputs.clear();
            outputs.extend(bits.iter().map(|&bit| self.terms.outputs(id)[bit]));
            let first = *cheapest
                .entry(FxBuildHasher.hash_one(&outputs))
                .or_insert(id);
            if first != id {
                self.compare(first, id);
            }
        }
        Ok(())
    }

    /// A disjunction is the opposite of a conjunction of opposites, so it needs no recipe.
    fn join_cheapest(&mut self, count: usize, budget: &Budget) -> Flow {
        let cheapest: Vec<_> = self.conditions.iter().take(count).copied().collect();
        for (index, second) in cheapest.iter().enumerate() {
            budget.spend(index as u64)?;
            for first in &cheapest[..index] {
                let cost = first.cost + second.cost;
                let firsts = first.literals(self.all);
                let seconds = second.literals(self.all);
                for (one, one_mask) in firsts {
                    for (other, other_mask) in seconds {
                        self.add(
                            ConditionRecipe::Both(one, other),
                            one_mask & other_mask,
                            cost + JOIN_COST,
                        );
                    }
                }
                let alike = self.all & !(first.mask ^ second.mask);
                self.add(
                    ConditionRecipe::Alike(firsts[0].0, seconds[0].0),
                    alike,
                    cost + EQUIVALENCE_COST,
                );
            }
        }
        Ok(())
    }
}

/// `x operator constant`, in its plainest form.
fn compared(x: Term, operator: Operator, constant: i64) -> Term {
    if let Term::Function(Function::Abs, arguments) = &x
        && let [Term::Operation(Operator::Subtract, sides)] = &arguments[..]
        && (operator, constant) == (Operator::Equal, 0)
    {
        return Term::Operation(Operator::Equal, sides.clone());
    }
    x.with(operator, constant)
}
