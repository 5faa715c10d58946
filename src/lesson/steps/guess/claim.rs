//! A claim that is made of parts: "n is a multiple of 4, or n is equal to 2".

use serde::{Deserialize, Serialize};

use super::Quantity;
use crate::text::{Msg, msg};

pub(super) const MOST_CLAUSES: usize = 3;

/// What is said of a quantity. Lessons are stored with these names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Test {
    Even,
    Odd,
    MultipleOf(Quantity),
    /// It leaves this remainder on division by the quantity.
    Remainder(u32, Quantity),
    Equals(Quantity),
    Below(Quantity),
    AtMost(Quantity),
    Above(Quantity),
    Square,
    PowerOfTwo,
    Prime,
    Fibonacci,
}

/// A quantity, and what is said of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Clause {
    #[serde(rename = "of")]
    pub quantity: Quantity,
    #[serde(rename = "is")]
    pub test: Test,
}

/// How the clauses of a claim are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Joiner {
    #[default]
    Or,
    And,
}

impl Joiner {
    pub fn word(self) -> Msg {
        match self {
            Self::Or => msg!("claim-or"),
            Self::And => msg!("claim-and"),
        }
    }
}

/// The player to move loses exactly when this holds.
#[derive(Clone, Debug)]
pub(super) struct PartsClaim {
    pub clauses: Vec<Clause>,
    pub joiner: Joiner,
}

impl PartsClaim {
    pub fn holds_of(&self, numbers: &[u32]) -> bool {
        let holds = |clause: &Clause| clause.holds_of(numbers).unwrap_or(false);
        match self.joiner {
            Joiner::Or => self.clauses.iter().any(holds),
            Joiner::And => self.clauses.iter().all(holds),
        }
    }

    /// The whole sentence.
    pub fn words(&self, names: &[String]) -> Msg {
        let clauses = self.clauses.iter().map(|clause| clause.words(names));
        let joined = clauses.reduce(|first, second| {
            msg!("claim-joined", first, joiner = self.joiner.word(), second)
        });
        msg!(
            "claim-sentence",
            condition = joined.unwrap_or(Msg::Raw(String::new()))
        )
    }
}

impl Clause {
    /// `None` if one of its quantities has no value.
    fn holds_of(&self, numbers: &[u32]) -> Option<bool> {
        let value = self.quantity.value(numbers)?;
        Some(match &self.test {
            Test::Even => value % 2 == 0,
            Test::Odd => value % 2 == 1,
            Test::MultipleOf(other) => value.is_multiple_of(other.value(numbers)?),
            Test::Remainder(remainder, other) => {
                value.checked_rem(other.value(numbers)?)? == u64::from(*remainder)
            }
            Test::Equals(other) => value == other.value(numbers)?,
            Test::Below(other) => value < other.value(numbers)?,
            Test::AtMost(other) => value <= other.value(numbers)?,
            Test::Above(other) => value > other.value(numbers)?,
            Test::Square => value.isqrt().pow(2) == value,
            Test::PowerOfTwo => value.is_power_of_two(),
            Test::Prime => is_prime(u32::try_from(value).ok()?),
            Test::Fibonacci => is_fibonacci(value),
        })
    }

    fn words(&self, names: &[String]) -> Msg {
        let of = self.quantity.words(names);
        let words = |other: &Quantity| other.words(names);
        match &self.test {
            Test::Even => msg!("clause-even", of),
            Test::Odd => msg!("clause-odd", of),
            Test::MultipleOf(other) => msg!("clause-multiple", of, other = words(other)),
            Test::Remainder(remainder, other) => {
                msg!("clause-remainder", of, remainder, other = words(other))
            }
            Test::Equals(other) => msg!("clause-equals", of, other = words(other)),
            Test::Below(other) => msg!("clause-below", of, other = words(other)),
            Test::AtMost(other) => msg!("clause-at-most", of, other = words(other)),
            Test::Above(other) => msg!("clause-above", of, other = words(other)),
            Test::Square => msg!("clause-square", of),
            Test::PowerOfTwo => msg!("clause-power", of),
            Test::Prime => msg!("clause-prime", of),
            Test::Fibonacci => msg!("clause-fibonacci", of),
        }
    }
}

fn is_prime(number: u32) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// 0 counts, as the sequence's first term.
fn is_fibonacci(number: u64) -> bool {
    let number = u128::from(number);
    let mut term = 0;
    let mut next = 1;
    while term < number {
        let sum = term + next;
        term = next;
        next = sum;
    }
    term == number
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(test: Test) -> Vec<u32> {
        let quantity = Quantity::First;
        let clause = Clause { quantity, test };
        (0..=13)
            .filter(|&n| clause.holds_of(&[n]) == Some(true))
            .collect()
    }

    #[test]
    fn each_test_picks_out_its_numbers() {
        let number = Quantity::Number;
        assert_eq!(members(Test::Prime), [2, 3, 5, 7, 11, 13]);
        assert_eq!(members(Test::Fibonacci), [0, 1, 2, 3, 5, 8, 13]);
        assert_eq!(members(Test::Square), [0, 1, 4, 9]);
        assert_eq!(members(Test::PowerOfTwo), [1, 2, 4, 8]);
        assert_eq!(members(Test::Remainder(1, number(4))), [1, 5, 9, 13]);
        assert_eq!(members(Test::AtMost(number(2))), [0, 1, 2]);
        assert_eq!(members(Test::MultipleOf(number(0))), [0]);
        assert!(members(Test::Remainder(0, number(0))).is_empty());
    }
}
