//! The theory of the divisor game: parity says who wins, and the factors 2 give the Grundy value.

use num_bigint::BigUint;

use super::Divisor;
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::{Msg, ToMsg, msg};
use crate::work::{Budget, Halt};

/// How many divisors a sentence lists.
const MOST_LISTED: usize = 10;
/// Up to this number the mex of the options says more than the formula does.
const LARGEST_EXPLAINED_BY_MEX: u64 = 32;

/// An odd number has only odd divisors, so every move from it leaves an even number. From an even
/// number, subtracting 1 leaves an odd one. Play ends at 1, so the odd numbers lose.
///
/// In misère play 1 has won, so 2 loses and 3 wins. Then 4 wins by leaving 2, which no larger odd
/// number can reach, and from there on parity decides again.
impl Theorem for Divisor {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if self.number == 1 {
            return None;
        }
        let winning = self.winning_divisors(convention).into_iter();
        let options = winning.map(|divisor| Part::new(self.minus(divisor)));
        Some(Ruling::won_exactly_by(options))
    }

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        if self.number == 1 {
            return None;
        }
        let rule = match convention {
            Convention::Normal => msg!("divisor-rule"),
            Convention::Misere => msg!("divisor-misere-rule"),
        };
        let divisors = self.proper_divisors();
        let gist = self.gist(&divisors, convention);
        let parity = if self.is_odd() {
            Reason::at(gist.clone(), self.spots(&divisors))
        } else {
            at_number(gist.clone())
        };
        let mut steps = vec![at_number(rule), parity];
        if let Some(strategy) = self.explain_strategy(convention) {
            steps.push(strategy);
        }
        let idea = match convention {
            Convention::Normal => msg!("idea-divisor"),
            Convention::Misere => msg!("idea-divisor-misere"),
        };
        Some(Explanation { gist, idea, steps })
    }
}

impl Divisor {
    /// Whether the mover loses.
    fn is_lost(self, convention: Convention) -> bool {
        if convention.is_misere() && self.number <= 3 {
            self.number == 2
        } else {
            self.is_odd()
        }
    }

    fn winning_divisors(self, convention: Convention) -> Vec<u64> {
        let mut divisors = self.proper_divisors();
        divisors.retain(|&divisor| self.minus(divisor).is_lost(convention));
        divisors
    }

    fn gist(self, divisors: &[u64], convention: Convention) -> Msg {
        match self.number {
            2 if convention.is_misere() => msg!("divisor-misere-two"),
            3 if convention.is_misere() => msg!("divisor-misere-three"),
            n if self.is_odd() => msg!("divisor-odd", n, divisors = list(divisors)),
            n => msg!("divisor-even", n),
        }
    }

    /// How the winner plays. `None` if the game is over before the winner has a turn.
    fn explain_strategy(self, convention: Convention) -> Option<Reason> {
        let winning = self.winning_divisors(convention);
        if winning.is_empty() {
            return match convention {
                Convention::Normal => Some(at_number(msg!("divisor-hand-back"))),
                Convention::Misere if self.number == 2 => None,
                Convention::Misere => Some(at_number(msg!("divisor-misere-hand-back"))),
            };
        }
        let divisors = list(&winning);
        let text = match convention {
            Convention::Normal => msg!("divisor-give-odd", divisors),
            Convention::Misere => msg!("divisor-misere-give", divisors),
        };
        Some(Reason::at(text, self.spots(&winning)))
    }
}

/// A step that points at the number itself.
fn at_number(text: Msg) -> Reason {
    Reason::at(text, [Spot::Row(0)])
}

/// The first few divisors, with an ellipsis for any others.
fn list(divisors: &[u64]) -> Msg {
    let listed = divisors.iter().take(MOST_LISTED);
    let mut items: Vec<Msg> = listed.map(ToMsg::to_msg).collect();
    if divisors.len() > MOST_LISTED {
        items.push("…".to_msg());
    }
    Msg::list(items)
}

/// Let the number have k factors 2. Subtracting a divisor with j < k of them leaves exactly j, and
/// there is such a divisor for every j. Subtracting one with k leaves more than k. So the mex is k.
impl ImpartialTheory for Divisor {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.number.trailing_zeros().into()))
    }

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        if self.number <= LARGEST_EXPLAINED_BY_MEX {
            return None;
        }
        let odd = self.number >> self.number.trailing_zeros();
        let text = msg!("divisor-worth", n = self.number, value = grundy, odd);
        Some(at_number(text))
    }
}

/// There is no move from 1, so a search can leave it out.
impl Decomposable for Divisor {
    fn pieces(&self) -> Option<Vec<Part>> {
        (self.number == 1).then(Vec::new)
    }
}
