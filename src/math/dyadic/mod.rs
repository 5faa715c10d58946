//! Exact fractions whose denominators are powers of two. They are the numbers among short games.

mod simplest;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
pub use simplest::Endpoint;

/// The binary places of the small form.
const PLACES: u64 = 24;
/// The bytes that the large form takes apart from its digits, roughly.
const LARGE_FORM_BYTES: usize = 64;
/// More binary places than any picture can show.
const DRAWN_PLACES: u64 = 40;

/// A dyadic rational of any size. Its exponent is the k of its denominator 2^k, in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dyadic(Form);

/// Each number has one form, the small one if it fits, so the derived equality and hash are right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// The number times 2^`PLACES`.
    Small(i64),
    Large(Arc<LowestTerms>),
}

/// `numerator` over 2^`exponent`, where the numerator is odd unless the exponent is 0.
#[derive(Debug, PartialEq, Eq, Hash)]
struct LowestTerms {
    numerator: BigInt,
    exponent: u64,
}

/// A number in lowest terms, written out in decimal.
pub struct Digits {
    pub is_negative: bool,
    /// Without a sign.
    pub numerator: String,
    /// `None` for an integer.
    pub denominator: Option<String>,
}

impl Dyadic {
    pub const ZERO: Self = Self(Form::Small(0));

    /// `numerator` over 2^`exponent`, which need not be in lowest terms.
    pub fn new(numerator: BigInt, exponent: u64) -> Self {
        let common_twos = match numerator.trailing_zeros() {
            Some(zeros) => zeros.min(exponent),
            None => exponent,
        };
        let numerator = numerator >> common_twos;
        let exponent = exponent - common_twos;
        if let Some(shift) = PLACES.checked_sub(exponent)
            && let Some(scaled) = (&numerator << shift).to_i64()
        {
            return Self(Form::Small(scaled));
        }
        Self(Form::Large(Arc::new(LowestTerms {
            numerator,
            exponent,
        })))
    }

    /// 1 over 2^`exponent`.
    pub fn unit(exponent: u64) -> Self {
        match PLACES.checked_sub(exponent) {
            Some(shift) => Self(Form::Small(1 << shift)),
            None => Self::new(BigInt::from(1), exponent),
        }
    }

    /// The numerator, and the exponent of the denominator, in lowest terms.
    pub fn lowest_terms(&self) -> (BigInt, u64) {
        (self.numerator(), self.exponent())
    }

    /// The numerator in lowest terms.
    pub fn numerator(&self) -> BigInt {
        match &self.0 {
            Form::Small(scaled) => BigInt::from(*scaled >> (PLACES - self.exponent())),
            Form::Large(terms) => terms.numerator.clone(),
        }
    }

    /// The exponent of the denominator in lowest terms, which is 0 for an integer.
    pub fn exponent(&self) -> u64 {
        match &self.0 {
            Form::Small(scaled) => PLACES.saturating_sub(scaled.trailing_zeros().into()),
            Form::Large(terms) => terms.exponent,
        }
    }

    pub fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    /// The bytes that it answers for beyond its own. A long denominator counts as much as a long
    /// numerator, since adding or comparing writes it out.
    pub fn heap_bytes(&self) -> usize {
        match &self.0 {
            Form::Small(_) => 0,
            Form::Large(terms) => {
                let bits = terms.numerator.bits().max(terms.exponent);
                LARGE_FORM_BYTES + (bits / 8) as usize
            }
        }
    }

    /// Divided by 2, `times` times.
    pub fn halved(&self, times: u64) -> Self {
        Self::new(self.numerator(), self.exponent() + times)
    }

    /// Rounded down to a multiple of `unit(exponent)`.
    pub fn floor(&self, exponent: u64) -> Self {
        if self.exponent() <= exponent {
            return self.clone();
        }
        // Dropping low bits rounds down, for negative numbers too.
        match &self.0 {
            Form::Small(scaled) => {
                let kept_bits = -1i64 << (PLACES - exponent);
                Self(Form::Small(*scaled & kept_bits))
            }
            Form::Large(terms) => {
                let dropped_bits = terms.exponent - exponent;
                Self::new(&terms.numerator >> dropped_bits, exponent)
            }
        }
    }

    /// An approximation, for drawing only.
    pub fn to_f64(&self) -> f64 {
        let (numerator, exponent) = self.floor(DRAWN_PLACES).lowest_terms();
        numerator.to_f64().unwrap_or(f64::MAX) / 2f64.powi(exponent as i32)
    }

    pub fn digits(&self) -> Digits {
        let (numerator, exponent) = self.lowest_terms();
        Digits {
            is_negative: numerator.is_negative(),
            numerator: numerator.abs().to_string(),
            denominator: (exponent > 0).then(|| (BigInt::from(1) << exponent).to_string()),
        }
    }

    /// The numerator over 2^`exponent`, which must be at least the number's own denominator.
    fn numerator_over(&self, exponent: u64) -> BigInt {
        self.numerator() << (exponent - self.exponent())
    }

    #[cold]
    fn compare_large(&self, other: &Self) -> Ordering {
        let exponent = self.exponent().max(other.exponent());
        self.numerator_over(exponent)
            .cmp(&other.numerator_over(exponent))
    }
}

impl From<i32> for Dyadic {
    fn from(integer: i32) -> Self {
        Self(Form::Small(i64::from(integer) << PLACES))
    }
}

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Form::Small(a), Form::Small(b)) = (&self.0, &other.0) {
            a.cmp(b)
        } else {
            self.compare_large(other)
        }
    }
}

impl PartialOrd for Dyadic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        if let (Form::Small(a), Form::Small(b)) = (&self.0, &other.0)
            && let Some(sum) = a.checked_add(*b)
        {
            return Dyadic(Form::Small(sum));
        }
        let exponent = self.exponent().max(other.exponent());
        let numerator = self.numerator_over(exponent) + other.numerator_over(exponent);
        Dyadic::new(numerator, exponent)
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        if let Form::Small(scaled) = self.0
            && let Some(negative) = scaled.checked_neg()
        {
            return Dyadic(Form::Small(negative));
        }
        Dyadic::new(-self.numerator(), self.exponent())
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        self + &-other
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.digits();
        let sign = if digits.is_negative { "-" } else { "" };
        write!(out, "{sign}{}", digits.numerator)?;
        if let Some(denominator) = digits.denominator {
            write!(out, "/{denominator}")?;
        }
        Ok(())
    }
}
