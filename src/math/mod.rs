//! The vocabulary of the theory, and the budget that bounds every computation.

mod budget;
mod outcome;

pub use budget::{Budget, Flow, Halt, Limits, Watch};
pub use outcome::{Outcome, Player};

/// The least whole number that is not among `values`.
pub fn mex(values: &[u64]) -> u64 {
    let mut seen = vec![false; values.len() + 1];
    for &value in values {
        if let Some(slot) = usize::try_from(value).ok().and_then(|index| seen.get_mut(index)) {
            *slot = true;
        }
    }
    seen.iter().take_while(|&&present| present).count() as u64
}
