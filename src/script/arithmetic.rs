//! The operators and functions on whole numbers. Scripts and the formulas that are found for a
//! table share them, so both mean the same by a name.

use crate::math::zeckendorf;

/// An operator between two whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    Xor,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    /// In the order of the variants, since `symbol` looks one up by its number.
    const SYMBOLS: [(Self, &str); 17] = [
        (Self::Add, "+"),
        (Self::Subtract, "-"),
        (Self::Multiply, "*"),
        (Self::Divide, "/"),
        (Self::Remainder, "%"),
        (Self::Power, "**"),
        (Self::ShiftLeft, "<<"),
        (Self::ShiftRight, ">>"),
        (Self::BitAnd, "&"),
        (Self::BitOr, "|"),
        (Self::Xor, "^"),
        (Self::Equal, "=="),
        (Self::Unequal, "!="),
        (Self::Less, "<"),
        (Self::AtMost, "<="),
        (Self::Greater, ">"),
        (Self::AtLeast, ">="),
    ];

    pub fn named(symbol: &str) -> Option<Self> {
        let (operator, _) = Self::SYMBOLS.iter().find(|(_, own)| *own == symbol)?;
        Some(*operator)
    }

    pub fn symbol(self) -> &'static str {
        Self::SYMBOLS[self as usize].1
    }

    #[inline]
    pub fn is_comparison(self) -> bool {
        self.opposite().is_some()
    }

    /// The comparison that holds exactly when this one does not.
    #[inline]
    pub fn opposite(self) -> Option<Self> {
        Some(match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
            Self::AtMost => Self::Greater,
            _ => return None,
        })
    }

    /// A comparison gives 1 or 0. `None` where Rhai fails, and for a shift outside 0 to 63, on
    /// which languages disagree.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::ShiftLeft => a.checked_shl(b.try_into().ok()?),
            Self::ShiftRight => a.checked_shr(b.try_into().ok()?),
            Self::BitAnd => Some(a & b),
            Self::BitOr => Some(a | b),
            Self::Xor => Some(a ^ b),
            Self::Equal => Some(i64::from(a == b)),
            Self::Unequal => Some(i64::from(a != b)),
            Self::Less => Some(i64::from(a < b)),
            Self::AtMost => Some(i64::from(a <= b)),
            Self::Greater => Some(i64::from(a > b)),
            Self::AtLeast => Some(i64::from(a >= b)),
        }
    }
}

/// A function of one or two whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Function {
    Abs,
    Min,
    Max,
    Gcd,
    Isqrt,
    CountOnes,
    TrailingZeros,
    TrailingOnes,
    BitLength,
    /// How many primes multiply to the number, counting repeats. It is 0 for 0.
    PrimeFactors,
    /// The largest Fibonacci number that is at most the number.
    FibonacciFloor,
    /// The largest power of the second number that is at most the first, and at least 1.
    PowerFloor,
}

impl Function {
    /// In the order of the variants, since `name` looks one up by its number.
    pub const NAMES: [(Self, &str); 12] = [
        (Self::Abs, "abs"),
        (Self::Min, "min"),
        (Self::Max, "max"),
        (Self::Gcd, "gcd"),
        (Self::Isqrt, "isqrt"),
        (Self::CountOnes, "count_ones"),
        (Self::TrailingZeros, "trailing_zeros"),
        (Self::TrailingOnes, "trailing_ones"),
        (Self::BitLength, "bit_length"),
        (Self::PrimeFactors, "prime_factors"),
        (Self::FibonacciFloor, "fibonacci_floor"),
        (Self::PowerFloor, "power_floor"),
    ];

    /// The function of that name, if it takes `arity` numbers.
    pub fn named(name: &str, arity: usize) -> Option<Self> {
        let (function, _) = Self::NAMES.iter().find(|(_, own)| *own == name)?;
        (function.arity() == arity).then_some(*function)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub fn arity(self) -> usize {
        match self {
            Self::Min | Self::Max | Self::Gcd | Self::PowerFloor => 2,
            _ => 1,
        }
    }

    /// `None` outside its domain. A function of one number ignores `b`.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Abs => a.checked_abs(),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Gcd => Some(num_integer::gcd(a.unsigned_abs(), b.unsigned_abs()).cast_signed()),
            Self::Isqrt => a.checked_isqrt(),
            Self::CountOnes => Some(a.count_ones().into()),
            Self::TrailingZeros => Some(a.trailing_zeros().into()),
            Self::TrailingOnes => Some(a.trailing_ones().into()),
            Self::BitLength => Some((u64::BITS - u64::try_from(a).ok()?.leading_zeros()).into()),
            Self::PrimeFactors => Some(prime_factors(a.try_into().ok()?)),
            Self::FibonacciFloor => {
                let terms = zeckendorf(a.try_into().ok()?);
                Some(terms.first().map_or(0, |&term| term.cast_signed()))
            }
            Self::PowerFloor => b.checked_pow(a.max(1).checked_ilog(b)?),
        }
    }
}

fn prime_factors(number: u64) -> i64 {
    if number < 2 {
        return 0;
    }
    let factors = num_prime::nt_funcs::factorize64(number);
    factors.values().map(|&repeats| repeats as i64).sum()
}

/// A way to make one number of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fold {
    Sum,
    Xor,
    Max,
    Min,
}

impl Fold {
    pub const ALL: [Self; 4] = [Self::Sum, Self::Xor, Self::Max, Self::Min];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|fold| fold.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Xor => "xor",
            Self::Max => "max",
            Self::Min => "min",
        }
    }

    /// `None` on overflow, and for the largest or smallest of no numbers.
    pub fn apply(self, numbers: &[i64]) -> Option<i64> {
        let mut numbers = numbers.iter().copied();
        match self {
            Self::Sum => numbers.try_fold(0, i64::checked_add),
            Self::Xor => Some(numbers.fold(0, |sum, number| sum ^ number)),
            Self::Max => numbers.max(),
            Self::Min => numbers.min(),
        }
    }
}

/// In how many binary columns `modulus` does not divide the count of ones. `None` if it is 0.
pub fn uneven_columns(numbers: &[i64], modulus: i64) -> Option<i64> {
    let ones = |column: u32| {
        numbers
            .iter()
            .map(|number| number >> column & 1)
            .sum::<i64>()
    };
    let width = i64::BITS
        - numbers
            .iter()
            .fold(0, |all, number| all | number)
            .leading_zeros();
    let uneven = (0..width).map(|column| Some(i64::from(ones(column).checked_rem(modulus)? != 0)));
    uneven.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_reads_back() {
        for (operator, _) in Operator::SYMBOLS {
            assert_eq!(Operator::named(operator.symbol()), Some(operator));
        }
        for (function, _) in Function::NAMES {
            let read = Function::named(function.name(), function.arity());
            assert_eq!(read, Some(function));
        }
    }

    #[test]
    fn the_functions_give_their_values_and_refuse_what_has_none() {
        for (function, a, b, expected) in [
            (Function::BitLength, 0, 0, Some(0)),
            (Function::BitLength, 8, 0, Some(4)),
            (Function::BitLength, -1, 0, None),
            (Function::PrimeFactors, 1, 0, Some(0)),
            (Function::PrimeFactors, 360, 0, Some(6)),
            (Function::FibonacciFloor, 0, 0, Some(0)),
            (Function::FibonacciFloor, 54, 0, Some(34)),
            (
                Function::FibonacciFloor,
                i64::MAX,
                0,
                Some(7540113804746346429),
            ),
            (Function::PowerFloor, 0, 18, Some(1)),
            (Function::PowerFloor, 324, 18, Some(324)),
            (Function::PowerFloor, 5, 1, None),
        ] {
            assert_eq!(function.apply(a, b), expected, "{function:?} {a} {b}");
        }
    }
}
