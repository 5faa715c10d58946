//! The simplest number against its definition, and arithmetic across the two forms.

use num_bigint::BigInt;

use super::{Dyadic, Endpoint};

/// Every number that is simplest between two of the `eighths` is born within this many days.
const DAYS: u32 = 12;

/// The multiples of 1/8 from −5/2 to 5/2, each as an open end and as a closed one.
fn eighths() -> Vec<Endpoint> {
    let mut endpoints = Vec::new();
    for numerator in -20..=20 {
        for is_included in [false, true] {
            endpoints.push(Endpoint {
                number: Dyadic::from(numerator).halved(3),
                is_included,
            });
        }
    }
    endpoints
}

/// Walks down the tree of numbers from 0 towards the interval. The steps are whole until the walk
/// first turns back, and from then on each is half of the last.
fn first_on_the_way_down(low: &Endpoint, high: &Endpoint) -> Option<Dyadic> {
    let mut x = Dyadic::ZERO;
    let mut exponent = 0;
    let mut was_too_low = None;
    for _ in 0..DAYS {
        let too_low = x < low.number || (x == low.number && !low.is_included);
        let too_high = x > high.number || (x == high.number && !high.is_included);
        if !too_low && !too_high {
            return Some(x);
        }
        let turns_back = was_too_low == Some(!too_low);
        if exponent > 0 || turns_back {
            exponent += 1;
        }
        was_too_low = Some(too_low);
        let step = Dyadic::unit(exponent);
        x = if too_low { &x + &step } else { &x - &step };
    }
    None
}

#[test]
fn the_simplest_number_is_the_first_on_the_way_down_the_tree_of_numbers() {
    let endpoints = eighths();
    for low in &endpoints {
        for high in &endpoints {
            assert_eq!(
                Dyadic::simplest(Some(low), Some(high)),
                first_on_the_way_down(low, high),
                "{low:?} {high:?}"
            );
        }
    }
}

#[test]
fn large_and_small_forms_meet() {
    let tiny = Dyadic::unit(100);
    // It is just too large for the small form, which its negative fits.
    let huge = Dyadic::new(BigInt::from(1) << 39, 0);
    let one = Dyadic::from(1);
    assert_eq!(&(&huge + &tiny) - &tiny, huge);
    assert_eq!(&(&huge + &one) - &huge, one);
    assert_eq!(-&-&huge, huge);
    assert_eq!((-&tiny).floor(0).to_string(), "-1");
}

#[test]
fn the_simplest_number_may_need_the_large_form() {
    let open = |number| Endpoint {
        number,
        is_included: false,
    };
    let low = open(Dyadic::ZERO);
    let high = open(Dyadic::unit(100));
    assert_eq!(
        Dyadic::simplest(Some(&low), Some(&high)),
        Some(Dyadic::unit(101))
    );
}
