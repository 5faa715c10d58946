//! Every term of a grammar up to a cost, built from the cheapest up.
//!
//! Two terms that agree on the whole sample are the same for the search, so only the first, which
//! is the cheaper, is kept and built on. That is what keeps their number within reach. A term is
//! also dropped if it is ever undefined, negative or huge there, or is always the same.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::grammar::{Binary, Cost, Grammar, Unary};
use crate::formula::{Inputs, Term};
use crate::script::Numbers;
use crate::work::{Budget, Flow, Halt, until_enough};

/// A set of the sample's positions, a bit for each.
pub type Mask = u128;
/// An index into a bank.
pub type TermId = u32;

pub const LARGEST_SAMPLE: usize = Mask::BITS as usize;
const LARGEST_OUTPUT: i64 = 1 << 30;
/// A term that never reaches this has few outputs, unless the sample's numbers are small too.
const LARGE_OUTPUT: i64 = 12;
const DEAREST_TERM: Cost = 12;

/// The few positions on which a search compares its terms.
pub struct Sample {
    pub positions: Vec<Numbers>,
    pub answers: Vec<i64>,
    pub list_start: usize,
}

impl Sample {
    /// Positions of one number each, with no answers.
    pub fn of_numbers(numbers: impl Iterator<Item = i64>) -> Self {
        Self {
            positions: numbers
                .map(|number| Numbers::from_elem(number, 1))
                .collect(),
            answers: Vec::new(),
            list_start: 1,
        }
    }

    /// The positions of whose index `holds` is true.
    pub fn mask(&self, holds: impl Fn(usize) -> bool) -> Mask {
        (0..self.positions.len()).fold(0, |mask, index| mask | Mask::from(holds(index)) << index)
    }

    pub fn everything(&self) -> Mask {
        self.mask(|_| true)
    }
}

/// How a term is made.
#[derive(Clone, Copy)]
enum TermRecipe {
    /// An index into the grammar's leaves.
    Leaf(usize),
    Unary(Unary, TermId),
    Binary(Binary, TermId, TermId),
}

/// Terms in order of cost, with what each gives on a sample.
pub struct TermBank<'a> {
    grammar: &'a Grammar,
    pub sample: &'a Sample,
    most: usize,
    recipes: Vec<TermRecipe>,
    costs: Vec<Cost>,
    /// Those of one term after another.
    outputs: Vec<i32>,
    /// By the hash of the outputs. A collision only loses a term.
    by_outputs: FxHashMap<u64, TermId>,
}

impl<'a> TermBank<'a> {
    /// The `most` cheapest terms.
    pub fn grow(
        grammar: &'a Grammar,
        sample: &'a Sample,
        most: usize,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let length = (most + 1) * sample.positions.len();
        if length * size_of::<i32>() > budget.spare_memory() / 2 {
            return Err(Halt::Memory);
        }
        let mut bank = Self {
            grammar,
            sample,
            most,
            recipes: Vec::new(),
            costs: Vec::new(),
            outputs: Vec::with_capacity(length),
            by_outputs: FxHashMap::default(),
        };
        until_enough((1..=DEAREST_TERM).try_for_each(|cost| bank.add_all_of(cost, budget)))?;
        Ok(bank)
    }

    pub fn ids(&self) -> Range<TermId> {
        0..self.recipes.len() as TermId
    }

    pub fn ids_costing(&self, cost: Cost) -> Range<TermId> {
        let start = self.costs.partition_point(|&own| own < cost);
        let end = self.costs.partition_point(|&own| own <= cost);
        start as TermId..end as TermId
    }

    pub fn cost(&self, id: TermId) -> Cost {
        self.costs[id as usize]
    }

    #[inline]
    pub fn outputs(&self, id: TermId) -> &[i32] {
        let width = self.sample.positions.len();
        &self.outputs[id as usize * width..][..width]
    }

    /// The term that gives exactly these outputs.
    pub fn find(&self, outputs: &[i32]) -> Option<TermId> {
        let id = *self.by_outputs.get(&FxBuildHasher.hash_one(outputs))?;
        (self.outputs(id) == outputs).then_some(id)
    }

    pub fn term(&self, id: TermId) -> Term {
        self.term_with(id, &|leaf| self.grammar.leaves[leaf].0.clone())
    }

    /// For a grammar whose only leaf is one number: each term with `Term::Item` in its place.
    pub fn terms_in_an_item(&self) -> impl Iterator<Item = (Term, Cost)> {
        self.ids()
            .map(|id| (self.term_with(id, &|_| Term::Item), self.cost(id)))
    }

    fn term_with(&self, id: TermId, leaf: &dyn Fn(usize) -> Term) -> Term {
        match self.recipes[id as usize] {
            TermRecipe::Leaf(index) => leaf(index),
            TermRecipe::Unary(piece, x) => piece.of(self.term_with(x, leaf)),
            TermRecipe::Binary(piece, x, y) => {
                piece.of(self.term_with(x, leaf), self.term_with(y, leaf))
            }
        }
    }

    /// It ends with `Halt::Enough` when the bank is full.
    fn add_all_of(&mut self, cost: Cost, budget: &Budget) -> Flow {
        let largest_number = self.sample.positions.iter().flatten().copied().max();
        let large = LARGE_OUTPUT.min(largest_number.unwrap_or(0) * 2 / 3 + 1);
        let scratch = &mut Vec::new();
        let mut add = |bank: &mut Self, recipe: TermRecipe| {
            budget.spend(1)?;
            bank.add(recipe, cost, scratch)
        };
        for (index, (_, own_cost)) in self.grammar.leaves.iter().enumerate() {
            if *own_cost == cost {
                add(self, TermRecipe::Leaf(index))?;
            }
        }
        for &(piece, own_cost) in &self.grammar.unary {
            let rest = cost.saturating_sub(own_cost);
            for x in self.ids_costing(rest).filter(|_| piece.suits(rest)) {
                if !piece.needs_large_numbers()
                    || self
                        .outputs(x)
                        .iter()
                        .any(|&output| i64::from(output) >= large)
                {
                    add(self, TermRecipe::Unary(piece, x))?;
                }
            }
        }
        for piece in Binary::ALL {
            let rest = cost.saturating_sub(piece.cost());
            for first_cost in 1..rest {
                let seconds = self.ids_costing(rest - first_cost);
                for x in self.ids_costing(first_cost) {
                    let start = if piece.is_commutative() {
                        seconds.start.max(x)
                    } else {
                        seconds.start
                    };
                    for y in start..seconds.end {
                        add(self, TermRecipe::Binary(piece, x, y))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, recipe: TermRecipe, cost: Cost, outputs: &mut Vec<i32>) -> Flow {
        outputs.clear();
        let is_allowed = self.work_out(recipe, outputs).is_some();
        if !is_allowed || outputs.iter().all(|&output| output == outputs[0]) {
            return Ok(());
        }
        let id = self.recipes.len() as TermId;
        let hash = FxBuildHasher.hash_one(&outputs[..]);
        let first_alike = *self.by_outputs.entry(hash).or_insert(id);
        if first_alike != id {
            return Ok(());
        }
        self.recipes.push(recipe);
        self.costs.push(cost);
        self.outputs.extend_from_slice(outputs);
        if self.recipes.len() < self.most {
            Ok(())
        } else {
            Err(Halt::Enough)
        }
    }

    /// `None` at the first output that a term may not have.
    fn work_out(&self, recipe: TermRecipe, outputs: &mut Vec<i32>) -> Option<()> {
        let allowed = |output: i64| {
            (0..=LARGEST_OUTPUT)
                .contains(&output)
                .then_some(output as i32)
        };
        match recipe {
            TermRecipe::Leaf(index) => {
                let (term, _) = &self.grammar.leaves[index];
                for numbers in &self.sample.positions {
                    outputs.push(allowed(
                        term.evaluate(Inputs::of(numbers, self.sample.list_start))?,
                    )?);
                }
            }
            TermRecipe::Unary(piece, x) => {
                for &x in self.outputs(x) {
                    outputs.push(allowed(piece.apply(x.into())?)?);
                }
            }
            TermRecipe::Binary(piece, x, y) => {
                for (&x, &y) in self.outputs(x).iter().zip(self.outputs(y)) {
                    outputs.push(allowed(piece.apply(x.into(), y.into())?)?);
                }
            }
        }
        Some(())
    }

    /// What each output of a term goes with among the sample's answers, if each goes with just one
    /// and is below `most`. An output that never occurs has `None`.
    pub fn answers_by_output(&self, id: TermId, most: usize) -> Option<Vec<Option<i64>>> {
        let mut answers = Vec::new();
        for (&output, &answer) in self.outputs(id).iter().zip(&self.sample.answers) {
            let output = Some(output as usize).filter(|&output| output < most)?;
            if answers.len() <= output {
                answers.resize(output + 1, None);
            }
            if *answers[output].get_or_insert(answer) != answer {
                return None;
            }
        }
        Some(answers)
    }
}
