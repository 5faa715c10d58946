//! The tree of a formula, and its value at a position.

use smallvec::SmallVec;

use super::Slope;
use crate::script::{Fold, Function, Operator, uneven_columns};

/// A number or a condition that depends on a position's numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i64),
    Truth(bool),
    /// The position's number with this index.
    Variable(usize),
    Operation(Operator, Box<[Term; 2]>),
    Function(Function, Vec<Term>),
    /// ⌊αx⌋.
    Floor(Slope, Box<Term>),
    Not(Box<Term>),
    And(Box<[Term; 2]>),
    Or(Box<[Term; 2]>),
    /// The condition, and the two branches.
    If(Box<[Term; 3]>),
    /// The entry of a table at an index.
    Lookup(Vec<i64>, Box<Term>),
    /// Whether a term is one of these numbers.
    Among(Box<Term>, Vec<i64>),
    /// Within `Fold` and `Count`: the number of the list that is being looked at.
    Item,
    /// Of a term in `Item`, over the list.
    Fold(Fold, Box<Term>),
    /// How many of the list meet a condition on `Item`.
    Count(Box<Term>),
    /// How many of the list equal a term.
    CountOf(Box<Term>),
    /// How many binary columns of the list have a count of ones that this does not divide.
    Columns(i64),
    /// The number with this index, once the list is in ascending order.
    Sorted(usize),
    /// The true value of the position that has this term for its last number.
    ValueAt(Box<Term>),
}

/// Gives the true value of the position with some numbers, if that is known.
type TrueValues<'a> = &'a dyn Fn(&[i64]) -> Option<i64>;

/// What a term is worked out from.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub numbers: &'a [i64],
    /// The index of the first number of the list, which goes on to the end.
    pub list_start: usize,
    pub item: i64,
    pub true_value: TrueValues<'a>,
}

impl<'a> Inputs<'a> {
    /// For a term that asks for no other position's value.
    pub fn of(numbers: &'a [i64], list_start: usize) -> Self {
        Self {
            numbers,
            list_start,
            item: 0,
            true_value: &|_| None,
        }
    }

    fn list(&self) -> &'a [i64] {
        &self.numbers[self.list_start..]
    }
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl Term {
    /// `self operator other`.
    pub fn with(self, operator: Operator, other: impl Into<Self>) -> Self {
        Self::Operation(operator, Box::new([self, other.into()]))
    }

    /// The opposite condition, with the negation taken as far in as it goes.
    pub fn negated(self) -> Self {
        match self {
            Self::Truth(truth) => Self::Truth(!truth),
            Self::Not(condition) => *condition,
            Self::Operation(operator, sides) if let Some(opposite) = operator.opposite() => {
                Self::Operation(opposite, sides)
            }
            Self::And(sides) => Self::Or(Box::new(sides.map(Self::negated))),
            Self::Or(sides) => Self::And(Box::new(sides.map(Self::negated))),
            other => Self::Not(Box::new(other)),
        }
    }

    /// Whether it is true or false, and not a number.
    pub fn is_condition(&self) -> bool {
        match self {
            Self::Truth(_) | Self::Not(_) | Self::And(_) | Self::Or(_) | Self::Among(..) => true,
            Self::Operation(operator, _) => operator.is_comparison(),
            Self::If(parts) => parts[1].is_condition(),
            _ => false,
        }
    }

    pub(super) fn children(&self) -> &[Self] {
        match self {
            Self::Number(_)
            | Self::Truth(_)
            | Self::Variable(_)
            | Self::Item
            | Self::Columns(_)
            | Self::Sorted(_) => &[],
            Self::Operation(_, sides) | Self::And(sides) | Self::Or(sides) => &sides[..],
            Self::If(parts) => &parts[..],
            Self::Function(_, arguments) => arguments,
            Self::Floor(_, child)
            | Self::Not(child)
            | Self::Lookup(_, child)
            | Self::Among(child, _)
            | Self::Fold(_, child)
            | Self::Count(child)
            | Self::CountOf(child)
            | Self::ValueAt(child) => std::slice::from_ref(child),
        }
    }

    /// The term itself, and all the terms within it.
    pub fn subterms(&self) -> Vec<&Self> {
        let mut all = vec![self];
        all.extend(self.children().iter().flat_map(Self::subterms));
        all
    }

    /// A condition gives 1 or 0. `None` where a script would fail.
    pub fn evaluate(&self, inputs: Inputs) -> Option<i64> {
        let of = |term: &Self| term.evaluate(inputs);
        match self {
            Self::Number(number) => Some(*number),
            Self::Truth(truth) => Some(i64::from(*truth)),
            Self::Variable(index) => inputs.numbers.get(*index).copied(),
            Self::Operation(operator, sides) => operator.apply(of(&sides[0])?, of(&sides[1])?),
            Self::Function(function, arguments) => function.apply(
                of(arguments.first()?)?,
                arguments.get(1).map_or(Some(0), of)?,
            ),
            Self::Floor(slope, x) => slope.floor_times(of(x)?),
            Self::Not(condition) => Some(1 - of(condition)?),
            Self::And(sides) if of(&sides[0])? == 0 => Some(0),
            Self::Or(sides) if of(&sides[0])? == 1 => Some(1),
            Self::And(sides) | Self::Or(sides) => of(&sides[1]),
            Self::If(parts) => of(&parts[if of(&parts[0])? == 1 { 1 } else { 2 }]),
            Self::Lookup(table, index) => table.get(usize::try_from(of(index)?).ok()?).copied(),
            Self::Among(term, numbers) => Some(i64::from(numbers.contains(&of(term)?))),
            Self::Item => Some(inputs.item),
            Self::Fold(fold, term) => fold.apply(&term.for_each_item(inputs)?),
            Self::Count(condition) => Fold::Sum.apply(&condition.for_each_item(inputs)?),
            Self::CountOf(term) => {
                let wanted = of(term)?;
                Some(inputs.list().iter().filter(|&&item| item == wanted).count() as i64)
            }
            Self::Columns(modulus) => uneven_columns(inputs.list(), *modulus),
            Self::Sorted(index) => {
                let mut list = Self::Item.for_each_item(inputs)?;
                list.sort_unstable();
                list.get(*index).copied()
            }
            Self::ValueAt(last) => {
                let (own_last, others) = inputs.numbers.split_last()?;
                // Only a smaller position explains anything, and lets a program's recursion end.
                let last = of(last).filter(|last| last < own_last)?;
                (inputs.true_value)(&[others, &[last]].concat())
            }
        }
    }

    fn for_each_item(&self, inputs: Inputs) -> Option<SmallVec<[i64; 8]>> {
        inputs
            .list()
            .iter()
            .map(|&item| self.evaluate(Inputs { item, ..inputs }))
            .collect()
    }
}
