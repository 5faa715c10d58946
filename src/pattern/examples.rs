//! The answers of a table, in order of size. The smaller ones are for fitting a formula, and the
//! larger ones for testing it, so that a formula which passes has foretold something.

use std::ops::Range;

use crate::formula::{Formula, Inputs};
use crate::script::Numbers;
use crate::tables::{Coordinates, Sheet, TableEntry, sum_of_numbers};

/// An index into the examples.
pub type Example = usize;

/// With fewer, nothing is worth looking for.
const FEWEST_EXAMPLES: usize = 4;
/// In the order of size, a range is divided into so many steps.
const SIZE_STEPS: u64 = 1 << 24;

/// What a formula is to say of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    /// 1 if the player to move wins, and else 0.
    Wins,
    Value,
}

impl Sought {
    fn answer(self, entry: TableEntry) -> Option<i64> {
        match self {
            Self::Wins => Some(i64::from(entry.mover_wins())),
            Self::Value => entry.value(),
        }
    }
}

pub struct Examples<'a> {
    pub sheet: &'a Sheet,
    sought: Sought,
    /// The index in the sheet of each.
    indices: Vec<u32>,
    answers: Vec<i64>,
    /// The first of those that are kept for the test.
    pub test_start: Example,
    /// The answer that most positions have, if more than half have one.
    usual_answer: Option<i64>,
    /// How many examples on average are one position, with its heaps in different orders.
    orders: f64,
}

impl<'a> Examples<'a> {
    /// `None` if there are too few, or if some solved position does not have what is `sought`.
    pub fn of(sheet: &'a Sheet, sought: Sought) -> Option<Self> {
        let mut indices: Vec<u32> = sheet.entries().map(|(index, _)| index as u32).collect();
        if sheet.extent.family.is_grid() {
            indices.sort_by_cached_key(|&index| size(sheet, index));
        }
        let answers = indices
            .iter()
            .map(|&index| sought.answer(sheet.entry(index.into())?));
        let answers: Vec<_> = answers.collect::<Option<_>>()?;
        if answers.len() < FEWEST_EXAMPLES {
            return None;
        }
        let is_usual = |answer: &i64| {
            2 * answers.iter().filter(|&other| other == answer).count() > answers.len()
        };
        let mut examples = Self {
            sheet,
            sought,
            usual_answer: [0, 1].into_iter().find(is_usual),
            test_start: 2 * answers.len() / 3,
            orders: 1.0,
            indices,
            answers,
        };
        examples.keep_rare_ones_for_the_test();
        Some(examples)
    }

    /// Where P-positions thin out, the last third might have none, and then would test nothing.
    fn keep_rare_ones_for_the_test(&mut self) {
        let rare = self.rare_ones(0..self.count());
        let kept = rare.len() / 4;
        if kept > 0 {
            self.test_start = self.test_start.min(rare[rare.len() - kept]);
        }
    }

    /// For a table in which the order of the heaps does not matter.
    pub fn in_any_order(self) -> Self {
        let ascending = self
            .indices
            .iter()
            .filter(|&&index| self.sheet.ascends(index.into()));
        Self {
            orders: self.count() as f64 / ascending.count().max(1) as f64,
            ..self
        }
    }

    pub fn count(&self) -> usize {
        self.answers.len()
    }

    pub fn answer(&self, example: Example) -> i64 {
        self.answers[example]
    }

    /// Whether its answer is not the one that most have.
    pub fn is_rare(&self, example: Example) -> bool {
        Some(self.answers[example]) != self.usual_answer
    }

    pub fn rare_ones(&self, among: Range<Example>) -> Vec<Example> {
        among.filter(|&example| self.is_rare(example)).collect()
    }

    pub fn numbers(&self, example: Example) -> Numbers {
        self.sheet
            .extent
            .signed_numbers(self.indices[example].into())
    }

    /// The index of the first number of the list, or the count of numbers if there is no list.
    pub fn list_start(&self) -> usize {
        self.sheet.extent.family.names.list_start()
    }

    /// The answer of the position with these numbers, if the table has it.
    pub fn answer_at(&self, numbers: &[i64]) -> Option<i64> {
        let numbers: Option<Coordinates> = numbers
            .iter()
            .map(|&number| number.try_into().ok())
            .collect();
        self.sought
            .answer(self.sheet.entry(self.sheet.extent.index(&numbers?)?)?)
    }

    pub fn agrees(&self, formula: &Formula, example: Example) -> bool {
        let numbers = self.numbers(example);
        let inputs = Inputs {
            true_value: &|numbers| self.answer_at(numbers),
            ..Inputs::of(&numbers, self.list_start())
        };
        formula.evaluate(inputs) == Some(self.answers[example])
    }

    /// About how many bits it takes to say which positions have the rare answers. A formula that is
    /// nearly as long explains nothing.
    pub fn information(&self) -> f64 {
        self.information_with_orders() / self.orders
    }

    fn information_with_orders(&self) -> f64 {
        let count = self.count() as f64;
        let rare = self.rare_ones(0..self.count()).len() as f64;
        if self.usual_answer.is_none() {
            return count;
        }
        let bits = |share: f64| {
            if share > 0.0 {
                -share * (share / count).log2()
            } else {
                0.0
            }
        };
        bits(rare) + bits(count - rare)
    }
}

/// How far into its range a position's furthest number is, and then the sum of them all.
fn size(sheet: &Sheet, index: u32) -> (u64, u64) {
    let extent = &sheet.extent;
    let numbers = extent.numbers(index.into());
    let depths = numbers.iter().enumerate().map(|(axis, number)| {
        u64::from(number - extent.range(axis).start()) * SIZE_STEPS / extent.side(axis)
    });
    (depths.max().unwrap_or(0), sum_of_numbers(&numbers))
}
