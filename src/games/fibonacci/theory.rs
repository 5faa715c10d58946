//! The theory of Fibonacci Nim, which rests on the Zeckendorf sum: every number is, in just one
//! way, a sum of Fibonacci numbers of which no two are neighbours.

use num_bigint::BigUint;

use super::Fibonacci;
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::math::zeckendorf;
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::{Msg, msg};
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

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        let stones = self.contested_stones(convention)?;
        let terms = zeckendorf(stones);
        let smallest = *terms.last()?;

        let is_won = smallest <= self.most;
        let gist = if is_won {
            msg!("fibonacci-reach", smallest, most = self.most)
        } else {
            msg!("fibonacci-short", smallest, most = self.most)
        };
        let strategy = if is_won {
            msg!("fibonacci-safe")
        } else {
            msg!("fibonacci-answered")
        };

        let heap = [Spot::Row(0)];
        let mut steps = Vec::new();
        if convention.is_misere() {
            steps.push(Reason::at(msg!("fibonacci-misere", n = stones), heap));
        }
        steps.push(Reason::at(describe_sum(stones, &terms), heap));
        steps.push(Reason::at(gist.clone(), [self.last_stones(smallest)]));
        steps.push(Reason::at(strategy, heap));
        Some(Explanation {
            gist,
            idea: msg!("idea-fibonacci"),
            steps,
        })
    }
}

impl Fibonacci {
    /// The stones that are played for as in normal play. `None` if not one of them can be taken.
    fn contested_stones(self, convention: Convention) -> Option<u64> {
        let set_aside = u64::from(convention.is_misere());
        if self.size <= set_aside || self.most == 0 {
            return None;
        }
        Some(self.size - set_aside)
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

fn describe_sum(n: u64, terms: &[u64]) -> Msg {
    if terms.len() == 1 {
        msg!("fibonacci-whole", n)
    } else {
        msg!("fibonacci-parts", n, parts = Msg::between(" + ", terms))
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
