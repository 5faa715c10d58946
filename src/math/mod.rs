//! The vocabulary of the theory.

mod backward;
mod dyadic;
mod outcome;
pub mod partizan;
mod period;

pub use backward::{ends_first, grundy_values, label_backwards};
pub use dyadic::Dyadic;
pub use outcome::{Outcome, Player};
pub use period::Period;

/// The least whole number that is not among `values`.
pub fn mex(values: &[u64]) -> u64 {
    let mut seen = vec![false; values.len() + 1];
    for &value in values {
        if let Some(slot) = usize::try_from(value)
            .ok()
            .and_then(|index| seen.get_mut(index))
        {
            *slot = true;
        }
    }
    seen.iter().take_while(|&&present| present).count() as u64
}

/// `number` as a sum of Fibonacci numbers, no two of them neighbours, the largest first.
pub fn zeckendorf(mut number: u64) -> Vec<u64> {
    let terms: Vec<_> =
        std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)))
            .map(|(_, term)| term)
            .collect();
    terms
        .into_iter()
        .rev()
        .filter(|&term| number.checked_sub(term).map(|rest| number = rest).is_some())
        .collect()
}
