//! Quadratic irrationals, whose multiples can be rounded down in whole numbers alone.

use super::Term;
use crate::script::{Function, Operator};

/// The number (`whole` + √`radicand`) / `divisor`, which is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slope {
    pub whole: i64,
    pub radicand: i64,
    pub divisor: i64,
}

impl Slope {
    pub const GOLDEN: Self = Self {
        whole: 1,
        radicand: 5,
        divisor: 2,
    };

    /// ⌊αx⌋ for an x that is not negative. Rounding the root down first changes nothing, since the
    /// rest of the numerator is whole.
    #[inline]
    pub fn floor_times(self, x: i64) -> Option<i64> {
        let root = self.radicand.checked_mul(x.checked_mul(x)?)?.isqrt();
        (x >= 0).then_some((self.whole * x + root) / self.divisor)
    }

    /// The same calculation on `x`, in the functions that a script has.
    pub(super) fn spelt_out(self, x: &Term) -> Term {
        let square = x.clone().with(Operator::Power, 2);
        let radicand = Term::Number(self.radicand).with(Operator::Multiply, square);
        let root = Term::Function(Function::Isqrt, vec![radicand]);
        let multiple = match self.whole.abs() {
            1 => x.clone(),
            factor => Term::Number(factor).with(Operator::Multiply, x.clone()),
        };
        let numerator = match self.whole {
            0 => root,
            1.. => multiple.with(Operator::Add, root),
            _ => root.with(Operator::Subtract, multiple),
        };
        match self.divisor {
            1 => numerator,
            divisor => numerator.with(Operator::Divide, divisor),
        }
    }

    /// "√2", or "(1 + √5)/2".
    pub fn symbols(self) -> String {
        let root = format!("√{}", self.radicand);
        let numerator = match self.whole {
            0 => root,
            1.. => format!("{} + {root}", self.whole),
            _ => format!("{root} − {}", -self.whole),
        };
        match self.divisor {
            1 => numerator,
            divisor => format!("({numerator})/{divisor}"),
        }
    }
}
