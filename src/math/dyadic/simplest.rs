//! The simplest number in an interval: the one that is born first.

use super::Dyadic;

/// One end of an interval of numbers.
#[derive(Clone, Debug)]
pub struct Endpoint {
    pub number: Dyadic,
    /// Whether the number itself is in the interval.
    pub is_included: bool,
}

impl Endpoint {
    fn negative(&self) -> Self {
        Self {
            number: -&self.number,
            is_included: self.is_included,
        }
    }

    /// The least multiple of `Dyadic::unit(exponent)` that this lower end allows.
    fn first_multiple(&self, exponent: u64) -> Dyadic {
        let floor = self.number.floor(exponent);
        if self.is_included && floor == self.number {
            floor
        } else {
            &floor + &Dyadic::unit(exponent)
        }
    }
}

impl Dyadic {
    /// The simplest number from `low` to `high`, or `None` if the interval is empty. An end that is
    /// `None` sets no limit.
    ///
    /// That is 0 if it fits. Otherwise it is the integer nearest to 0 that fits, and if there is
    /// none, the one number with the least denominator.
    pub fn simplest(low: Option<&Endpoint>, high: Option<&Endpoint>) -> Option<Self> {
        if let Some(low) = low
            && low.number >= Self::ZERO
        {
            return simplest_non_negative(low, high);
        }
        match high {
            Some(high) if !fits_under(&Self::ZERO, Some(high)) => {
                let mirrored_high = low.map(Endpoint::negative);
                let mirrored = simplest_non_negative(&high.negative(), mirrored_high.as_ref())?;
                Some(-&mirrored)
            }
            _ => Some(Self::ZERO),
        }
    }
}

fn fits_under(number: &Dyadic, high: Option<&Endpoint>) -> bool {
    high.is_none_or(|high| *number < high.number || (high.is_included && *number == high.number))
}

/// The simplest number in an interval whose lower end is at least 0.
///
/// If a multiple of some unit fits, so does a multiple of any finer unit, so the coarsest unit is
/// found by bisection. One that is finer than both ends will do, unless the interval is empty.
fn simplest_non_negative(low: &Endpoint, high: Option<&Endpoint>) -> Option<Dyadic> {
    let high_exponent = high.map_or(0, |high| high.number.exponent());
    let mut least = 0;
    let mut most = 1 + low.number.exponent().max(high_exponent);
    while least < most {
        let middle = (least + most) / 2;
        if fits_under(&low.first_multiple(middle), high) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    let simplest = low.first_multiple(least);
    fits_under(&simplest, high).then_some(simplest)
}
