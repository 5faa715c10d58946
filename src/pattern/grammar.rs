//! What terms are made of. A piece's *cost* is about how much it adds to a formula's length, except
//! that what is common in games is cheap, so that the search reaches it sooner.

use super::clues::{growth_of_runs, suggested_numbers, xor_of_periodic_heaps};
use super::terms::{Sample, TermBank};
use crate::formula::{Slope, Term};
use crate::script::{Fold, Function, Operator};
use crate::tables::{Line, Sheet};
use crate::work::{Budget, Limits};

pub type Cost = u32;

/// What an operator, `&&`, `||` or `if` adds to the costs of the terms that it joins.
pub const JOIN_COST: Cost = 1;
/// What `==` adds between two conditions, where it is harder to read than `&&`.
pub const EQUIVALENCE_COST: Cost = 2;
/// No comparison costs less than `n == 0` does.
pub const CHEAPEST_CONDITION: Cost = 2;

/// Every remainder up to this one is tried. A larger one is tried only if the table suggests it.
const LARGEST_PLAIN_MODULUS: i64 = 8;
/// An irrational multiple is taken only of a term that costs at most this.
const DEAREST_UNDER_FLOOR: Cost = 4;
/// The terms in an item of the list are told apart on the items below this.
const ITEMS_TOLD_APART: u32 = 64;
const MOST_ITEM_TERMS: usize = 1500;

/// What a number adds to a comparison, or costs by itself.
pub fn cost_of_number(number: i64) -> Cost {
    match number.abs() {
        0..=1 => 1,
        2..=9 => 2,
        _ => 4,
    }
}

/// A way to make a term from one other.
#[derive(Clone, Copy)]
pub enum Unary {
    /// `x operator constant`.
    Before(Operator, i64),
    /// `constant operator x`.
    After(i64, Operator),
    /// With its second argument, if it takes one.
    Function(Function, i64),
    /// `max(x - 1, 0)`, for an x that can be 0.
    Predecessor,
    Floor(Slope),
}

impl Unary {
    #[inline(always)]
    pub fn apply(self, x: i64) -> Option<i64> {
        match self {
            Self::Before(operator, constant) => operator.apply(x, constant),
            Self::After(constant, operator) => operator.apply(constant, x),
            Self::Function(function, constant) => function.apply(x, constant),
            Self::Predecessor => Some((x - 1).max(0)),
            Self::Floor(slope) => slope.floor_times(x),
        }
    }

    pub fn of(self, x: Term) -> Term {
        match self {
            Self::Before(operator, constant) => x.with(operator, constant),
            Self::After(constant, operator) => Term::Number(constant).with(operator, x),
            Self::Function(function, _) if function.arity() == 1 => {
                Term::Function(function, vec![x])
            }
            Self::Function(function, constant) => {
                Term::Function(function, vec![x, constant.into()])
            }
            Self::Predecessor => {
                Term::Function(Function::Max, vec![x.with(Operator::Subtract, 1), 0.into()])
            }
            Self::Floor(slope) => Term::Floor(slope, Box::new(x)),
        }
    }

    /// Some are slow to work out, and never seen on a long term.
    pub fn suits(self, cost: Cost) -> bool {
        let is_slow = matches!(
            self,
            Self::Floor(_) | Self::Function(Function::PrimeFactors | Function::FibonacciFloor, _)
        );
        !is_slow || cost <= DEAREST_UNDER_FLOOR
    }

    /// Whether it is about a number's digits or factors. On a term with just a few outputs that is
    /// only a table of those in disguise, which is short but says nothing.
    pub fn needs_large_numbers(self) -> bool {
        matches!(self, Self::Function(..) | Self::Floor(_))
    }
}

/// A way to make a term from two others.
#[derive(Clone, Copy)]
pub enum Binary {
    Operator(Operator),
    Function(Function),
    Distance,
}

impl Binary {
    pub const ALL: [Self; 13] = [
        Self::Operator(Operator::Add),
        Self::Operator(Operator::Subtract),
        Self::Operator(Operator::Xor),
        Self::Operator(Operator::Remainder),
        Self::Operator(Operator::Divide),
        Self::Function(Function::Min),
        Self::Function(Function::Max),
        Self::Distance,
        Self::Operator(Operator::BitOr),
        Self::Operator(Operator::BitAnd),
        Self::Operator(Operator::ShiftRight),
        Self::Operator(Operator::Multiply),
        Self::Function(Function::Gcd),
    ];

    pub fn cost(self) -> Cost {
        if matches!(
            self,
            Self::Function(Function::Gcd) | Self::Operator(Operator::ShiftRight)
        ) {
            2
        } else {
            1
        }
    }

    pub fn is_commutative(self) -> bool {
        !matches!(
            self,
            Self::Operator(
                Operator::Subtract | Operator::Remainder | Operator::Divide | Operator::ShiftRight
            )
        )
    }

    #[inline(always)]
    pub fn apply(self, x: i64, y: i64) -> Option<i64> {
        match self {
            Self::Operator(operator) => operator.apply(x, y),
            Self::Function(function) => function.apply(x, y),
            Self::Distance => Some((x - y).abs()),
        }
    }

    pub fn of(self, x: Term, y: Term) -> Term {
        match self {
            Self::Operator(operator) => x.with(operator, y),
            Self::Function(function) => Term::Function(function, vec![x, y]),
            Self::Distance => Term::Function(Function::Abs, vec![x.with(Operator::Subtract, y)]),
        }
    }
}

/// The pieces for one table.
pub struct Grammar {
    /// The terms that are not made from others.
    pub leaves: Vec<(Term, Cost)>,
    pub unary: Vec<(Unary, Cost)>,
}

impl Grammar {
    pub fn of(sheet: &Sheet, ignores_order: bool) -> Self {
        let family = &sheet.extent.family;
        let mut grammar = Self {
            leaves: Vec::new(),
            unary: unary_pieces(&suggested_numbers(sheet)),
        };
        let list = family.names.list.clone().filter(|list| list.len() > 1);
        let scalars = list.as_ref().map_or(family.arity, |list| list.start);
        grammar
            .leaves
            .extend((0..scalars).map(|index| (Term::Variable(index), 1)));
        if let Some(list) = list {
            grammar.add_folds(sheet.extent.largest());
            // A formula that needs no single heap is likelier to hold for longer lists too.
            if list.len() == 2 || !ignores_order {
                let cost = if ignores_order { 2 } else { 1 };
                grammar
                    .leaves
                    .extend(list.clone().map(|index| (Term::Variable(index), cost)));
            }
            grammar
                .leaves
                .extend((1..list.len() - 1).map(|index| (Term::Sorted(index), 2)));
        } else if family.arity >= 2 {
            let [a, b] = [family.arity - 2, family.arity - 1].map(Term::Variable);
            for pair in [
                Binary::Distance,
                Binary::Function(Function::Min),
                Binary::Function(Function::Max),
            ] {
                grammar.leaves.push((pair.of(a.clone(), b.clone()), 2));
            }
        } else if let Some(growth) = growth_of_runs(&Line::through(sheet, 0, 0)) {
            grammar.add_leading_digits(growth.round() as i64);
        }
        grammar
            .leaves
            .extend(xor_of_periodic_heaps(sheet).map(|term| (term, 5)));
        grammar
    }

    /// The sum, XOR, largest and smallest of the list, also after a change to each item, and counts.
    fn add_folds(&mut self, largest: u32) {
        let items = Self {
            leaves: vec![(Term::Variable(0), 1)],
            unary: self.unary.clone(),
        };
        let sample = Sample::of_numbers((0..=largest.min(ITEMS_TOLD_APART - 1)).map(i64::from));
        let bank = TermBank::grow(
            &items,
            &sample,
            MOST_ITEM_TERMS,
            &Budget::new(Limits::default()),
        );
        for (term, cost) in bank.iter().flat_map(|bank| bank.terms_in_an_item()) {
            let is_plain = term == Term::Item;
            for fold in Fold::ALL {
                // The XOR of the heaps' values is what a sum of games comes to.
                let extra = if is_plain {
                    0
                } else if fold == Fold::Xor {
                    1
                } else {
                    2
                };
                self.leaves
                    .push((Term::Fold(fold, Box::new(term.clone())), cost + extra));
            }
        }
        let is_odd = Term::Item
            .with(Operator::Remainder, 2)
            .with(Operator::Equal, 1);
        self.leaves.push((Term::Count(Box::new(is_odd)), 2));
        for number in 0..=3 {
            let cost = if number < 2 { 2 } else { 3 };
            for operator in [Operator::Greater, Operator::Equal] {
                self.leaves.push((
                    Term::Count(Box::new(Term::Item.with(operator, number))),
                    cost,
                ));
            }
        }
        for modulus in [3, 4] {
            self.leaves.push((Term::Columns(modulus), 3));
        }
        for extreme in [Fold::Max, Fold::Min] {
            self.leaves.push((
                Term::CountOf(Box::new(Term::Fold(extreme, Box::new(Term::Item)))),
                3,
            ));
        }
    }

    /// Where runs grow by a whole factor, the first digit in that base says which run it is.
    fn add_leading_digits(&mut self, base: i64) {
        if base < 2 {
            return;
        }
        let n = Term::Variable(0);
        for x in [
            n.clone(),
            Unary::Predecessor.of(n.clone()),
            n.with(Operator::Add, 1),
        ] {
            let power = Unary::Function(Function::PowerFloor, base).of(x.clone());
            self.leaves.push((power.clone(), 3));
            self.leaves.push((x.with(Operator::Divide, power), 4));
        }
    }
}

fn unary_pieces(suggested: &[i64]) -> Vec<(Unary, Cost)> {
    let function = |function: Function| Unary::Function(function, 0);
    let cheap = [
        Unary::Before(Operator::Remainder, 2),
        Unary::Before(Operator::Add, 1),
        Unary::Before(Operator::Subtract, 1),
        Unary::Predecessor,
        Unary::Before(Operator::Divide, 2),
        Unary::After(2, Operator::Multiply),
        function(Function::CountOnes),
        function(Function::TrailingZeros),
        function(Function::TrailingOnes),
    ];
    let mut dearer = vec![
        Unary::Before(Operator::Add, 2),
        Unary::Before(Operator::Subtract, 2),
        Unary::Before(Operator::Divide, 3),
        Unary::Before(Operator::Divide, 4),
        Unary::After(3, Operator::Multiply),
        Unary::After(1, Operator::ShiftLeft),
        function(Function::BitLength),
        function(Function::Isqrt),
        function(Function::PrimeFactors),
        function(Function::FibonacciFloor),
        Unary::Floor(Slope::GOLDEN),
        Unary::Floor(Slope {
            whole: 0,
            radicand: 2,
            divisor: 1,
        }),
    ];
    dearer.extend(
        (3..=LARGEST_PLAIN_MODULUS).map(|modulus| Unary::Before(Operator::Remainder, modulus)),
    );
    dearer.extend(
        suggested
            .iter()
            .map(|&number| Unary::Before(Operator::Divide, number)),
    );
    // Of equals the first is kept, and a remainder reads better than a count of bits.
    let remainders = suggested
        .iter()
        .map(|&number| Unary::Before(Operator::Remainder, number));
    let mut pieces: Vec<_> = remainders.chain(cheap).map(|piece| (piece, 1)).collect();
    pieces.extend(dearer.into_iter().map(|piece| (piece, 2)));
    pieces.extend(slopes().into_iter().map(|slope| (Unary::Floor(slope), 3)));
    pieces
}

/// The roots of x² = px + q with the smallest coefficients.
fn slopes() -> Vec<Slope> {
    let mut slopes = Vec::new();
    for radicand in [2, 3, 5] {
        slopes.extend((-1..=2).map(|whole| Slope {
            whole,
            radicand,
            divisor: 1,
        }));
    }
    for radicand in [5, 13, 17] {
        slopes.extend([-1, 1, 3].map(|whole| Slope {
            whole,
            radicand,
            divisor: 2,
        }));
    }
    slopes
}
