//! Exact fractions whose denominators are powers of two.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

/// The binary places of the small form.
const PLACES: u64 = 24;

/// Each number has one form: the small one if it fits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dyadic(Form);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    Small(i64),
    /// In lowest terms: the numerator, and the exponent of the denominator.
    Large(Arc<(BigInt, u64)>),
}

impl Dyadic {
    pub const ZERO: Self = Self(Form::Small(0));

    pub fn new(numerator: BigInt, exponent: u64) -> Self {
        let common = numerator
            .trailing_zeros()
            .map_or(exponent, |zeros| zeros.min(exponent));
        let (numerator, exponent) = (numerator >> common, exponent - common);
        let small = PLACES
            .checked_sub(exponent)
            .and_then(|shift| (&numerator << shift).to_i64());
        Self(small.map_or_else(|| Form::Large(Arc::new((numerator, exponent))), Form::Small))
    }

    /// The numerator, and the exponent of the denominator, in lowest terms.
    pub fn terms(&self) -> (BigInt, u64) {
        match &self.0 {
            Form::Small(fixed) => (
                (fixed >> (PLACES - self.exponent())).into(),
                self.exponent(),
            ),
            Form::Large(terms) => (**terms).clone(),
        }
    }

    pub fn exponent(&self) -> u64 {
        match &self.0 {
            Form::Small(fixed) => PLACES.saturating_sub(fixed.trailing_zeros().into()),
            Form::Large(terms) => terms.1,
        }
    }

    /// The bytes that it holds beyond its own.
    pub fn bytes(&self) -> usize {
        if let Form::Large(terms) = &self.0 {
            64 + (terms.0.bits().max(terms.1) / 8) as usize
        } else {
            0
        }
    }

    /// 1 over 2 to the `exponent`.
    pub fn unit(exponent: u64) -> Self {
        PLACES.checked_sub(exponent).map_or_else(
            || Self::new(1.into(), exponent),
            |shift| Self(Form::Small(1 << shift)),
        )
    }

    /// Divided by 2, `times` times.
    pub fn halved(&self, times: u64) -> Self {
        let (numerator, exponent) = self.terms();
        Self::new(numerator, exponent + times)
    }

    /// Rounded down to a multiple of `unit(exponent)`.
    pub fn floor(&self, exponent: u64) -> Self {
        match self.0 {
            _ if self.exponent() <= exponent => self.clone(),
            Form::Small(fixed) => Self(Form::Small(fixed & -1 << (PLACES - exponent))),
            Form::Large(ref terms) => Self::new(&terms.0 >> (terms.1 - exponent), exponent),
        }
    }

    /// The number born first between two bounds, each with whether it is itself allowed.
    pub fn simplest(low: Option<(Self, bool)>, high: Option<(Self, bool)>) -> Option<Self> {
        let fits_under = |x: &Self| {
            high.as_ref()
                .is_none_or(|(bound, closed)| x < bound || *closed && x == bound)
        };
        if !fits_under(&Self::ZERO) && low.as_ref().is_none_or(|(bound, _)| *bound < Self::ZERO) {
            let [low, high] = [high, low].map(|end| end.map(|(bound, closed)| (-&bound, closed)));
            return Self::simplest(low, high).map(|x| -&x);
        }
        let Some((low, closed)) = low.filter(|(bound, _)| *bound >= Self::ZERO) else {
            return Some(Self::ZERO);
        };
        let first_over = |exponent| match low.floor(exponent) {
            floor if closed && floor == low => floor,
            floor => &floor + &Self::unit(exponent),
        };
        // If a number with some denominator fits, so does one with any larger, so the least is found by halving.
        let (mut least, mut most) = (
            0,
            1 + low
                .exponent()
                .max(high.as_ref().map_or(0, |(bound, _)| bound.exponent())),
        );
        while least < most {
            let middle = (least + most) / 2;
            if fits_under(&first_over(middle)) {
                most = middle
            } else {
                least = middle + 1
            }
        }
        Some(first_over(least)).filter(fits_under)
    }

    /// For drawing only.
    pub fn roughly(&self) -> f64 {
        let (numerator, exponent) = self.floor(40).terms();
        numerator.to_f64().unwrap_or(f64::MAX) / 2f64.powi(exponent as i32)
    }

    pub fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    fn aligned(&self, other: &Self) -> (BigInt, BigInt, u64) {
        let ((a, m), (b, n)) = (self.terms(), other.terms());
        (a << (m.max(n) - m), b << (m.max(n) - n), m.max(n))
    }

    /// The sign, the numerator and the denominator unless it is 1.
    pub fn digits(&self) -> (bool, String, Option<String>) {
        let (numerator, exponent) = self.terms();
        let denominator = (!exponent.is_zero()).then(|| (BigInt::from(1) << exponent).to_string());
        (
            numerator.is_negative(),
            numerator.abs().to_string(),
            denominator,
        )
    }
}

impl From<i32> for Dyadic {
    fn from(whole: i32) -> Self {
        Self(Form::Small(i64::from(whole) << PLACES))
    }
}

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        #[cold]
        fn large(a: &Dyadic, b: &Dyadic) -> Ordering {
            let (a, b, _) = a.aligned(b);
            a.cmp(&b)
        }
        if let (Form::Small(a), Form::Small(b)) = (&self.0, &other.0) {
            a.cmp(b)
        } else {
            large(self, other)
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
        let (a, b, exponent) = self.aligned(other);
        Dyadic::new(a + b, exponent)
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        if let Form::Small(fixed) = self.0
            && let Some(negative) = fixed.checked_neg()
        {
            return Dyadic(Form::Small(negative));
        }
        let (numerator, exponent) = self.terms();
        Dyadic::new(-numerator, exponent)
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
        let (negative, numerator, denominator) = self.digits();
        write!(out, "{}{numerator}", if negative { "-" } else { "" })?;
        denominator.map_or(Ok(()), |denominator| write!(out, "/{denominator}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_simplest_number_is_the_first_on_the_way_down_the_tree_of_numbers() {
        let eighths = || {
            (-20..=20).flat_map(|n| [false, true].map(|closed| (Dyadic::from(n).halved(3), closed)))
        };
        for (low, high) in eighths().flat_map(|low| eighths().map(move |high| (low.clone(), high)))
        {
            let (mut x, mut exponent, mut was_low, mut expected) = (Dyadic::ZERO, 0, None, None);
            for _ in 0..12 {
                let too_low = x < low.0 || x == low.0 && !low.1;
                if !too_low && (x < high.0 || x == high.0 && high.1) {
                    expected = Some(x);
                    break;
                }
                exponent += u64::from(exponent > 0 || was_low.replace(too_low) == Some(!too_low));
                x = if too_low {
                    &x + &Dyadic::unit(exponent)
                } else {
                    &x - &Dyadic::unit(exponent)
                };
            }
            assert_eq!(
                Dyadic::simplest(Some(low.clone()), Some(high.clone())),
                expected,
                "{low:?} {high:?}"
            );
        }
    }

    #[test]
    fn large_and_small_forms_meet() {
        let (tiny, huge) = (Dyadic::unit(100), Dyadic::new(BigInt::from(1) << 39, 0));
        assert_eq!(&(&huge + &tiny) - &tiny, huge);
        assert_eq!(&(&huge + &Dyadic::from(1)) - &huge, Dyadic::from(1));
        assert_eq!(-&-&huge, huge);
        assert_eq!((-&tiny).floor(0).to_string(), "-1");
        assert_eq!(
            Dyadic::simplest(Some((Dyadic::ZERO, false)), Some((tiny, false))),
            Some(Dyadic::unit(101))
        );
    }
}
