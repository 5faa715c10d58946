//! The theory of Fibonacci Nim, which rests on the Zeckendorf sum: every number is, in just one
//! way, a sum of Fibonacci numbers of which no two are neighbours.

use num_bigint::BigUint;

use super::Fibonacci;
use crate::math::zeckendorf;
use crate::rules::explanation::{Explanation, Subject};
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::work::{Budget, Halt};

/// The mover wins just when the smallest term may be taken. Any next term is more than twice as
/// large, so the opponent cannot take that one in turn. Taking less than a term leaves a new
/// smallest term of at most twice what was taken, so the opponent can.
///
/// Misère play is normal play with the last stone set aside.
impl Theorem for Fibonacci {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        let terms = zeckendorf(self.contested_stones(convention)?);
        Some(Ruling::won_exactly_by(self.winning_options(&terms)))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        let stones = self.contested_stones(subject.convention)?;
        Some(self.explanation(subject, stones))
    }
}

impl Fibonacci {
    /// The stones that are played for as in normal play. `None` if there is no move.
    fn contested_stones(self, convention: Convention) -> Option<u64> {
        let set_aside = u64::from(convention.is_misere());
        (self.largest_amount() > 0).then(|| self.size - set_aside)
    }

    /// A winning move takes the smallest few of `terms`, which come largest first, and leaves the
    /// next one, if there is one, out of reach.
    fn winning_options(self, terms: &[u64]) -> Vec<Part> {
        let mut options = Vec::new();
        for kept_count in (0..terms.len()).rev() {
            let (kept, taken) = terms.split_at(kept_count);
            let amount: u64 = taken.iter().sum();
            if amount <= self.most && kept.last().is_none_or(|&next| next > 2 * amount) {
                options.push(self.after_taking(amount));
            }
        }
        options
    }
}

/// No formula is known; this only refuses a hopeless search at once. A position is a size and a
/// limit, and has a move for each amount, so the work grows as the cube of the size.
impl ImpartialTheory for Fibonacci {
    fn grundy(&self, budget: &Budget) -> Option<Result<BigUint, Halt>> {
        let estimated_work = self.size.saturating_pow(3) / 100;
        match budget.afford(estimated_work) {
            Ok(()) => None,
            Err(halt) => Some(Err(halt)),
        }
    }
}

/// All limits from the size up allow the same moves, so a search meets them as one.
impl Decomposable for Fibonacci {
    fn pieces(&self) -> Option<Vec<Part>> {
        let most = self.largest_amount();
        if most == 0 {
            return Some(Vec::new());
        }
        Some(vec![Part::new(Self { most, ..*self })])
    }
}
