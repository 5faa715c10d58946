//! The theory of the divisor game: parity says who wins, and the factors 2 give the Grundy value.

use num_bigint::BigUint;

use super::Divisor;
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::first_few;
use crate::math::Outcome;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Convention, Decomposable, ImpartialTheory, Part, Ruling, Theorem};
use crate::text::{Msg, msg};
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

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        if self.number == 1 {
            return None;
        }
        let convention = subject.convention;
        let rule = match convention {
            Convention::Normal => msg!("divisor-rule"),
            Convention::Misere => msg!("divisor-misere-rule"),
        };
        let mut steps = vec![Reason::at(Claim::Background, rule, [Spot::Row(0)])];
        if self.is_odd() && self.is_lost(convention) {
            let divisors = self.proper_divisors();
            let listed = Msg::list(first_few(&divisors, MOST_LISTED));
            let text = msg!("divisor-all-odd", n = self.number, divisors = listed);
            let spots = self.spots(&divisors);
            steps.push(Reason::at(subject.is(Outcome::P), text, spots));
        }
        let hint = match convention {
            Convention::Normal => msg!("divisor-hint"),
            Convention::Misere => msg!("divisor-hint-misere"),
        };
        Some(Explanation {
            idea: self.idea(subject),
            gist: self.gist(convention),
            hint,
            steps,
        })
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

    fn gist(self, convention: Convention) -> Msg {
        match self.number {
            n @ (2 | 3) if convention.is_misere() => msg!("divisor-exception", n),
            n if self.is_odd() => msg!("divisor-odd", n),
            n => msg!("divisor-even", n),
        }
    }

    fn idea(self, subject: Subject) -> Reason {
        let convention = subject.convention;
        // The smallest number that loses is the one at which the result is plain.
        let smallest_lost = if convention.is_misere() { 2 } else { 1 };
        let Some(&divisor) = self.winning_divisors(convention).first() else {
            let n = self.number;
            let text = match convention {
                Convention::Normal => msg!("divisor-lost", n),
                Convention::Misere if n == smallest_lost => return ideas::loss_at_once(subject),
                Convention::Misere => msg!("divisor-lost-misere", n),
            };
            return ideas::loss(subject, Strategy::Rule, text);
        };
        let left = self.number - divisor;
        let option = [Part::new(self.minus(divisor))];
        if left == smallest_lost {
            return ideas::win_at_once(subject, Strategy::Rule, &option);
        }
        ideas::win(subject, Strategy::Rule, &option, |play| match convention {
            Convention::Normal => msg!("divisor-won", play, left),
            Convention::Misere => msg!("divisor-won-misere", play, left),
        })
    }
}

/// Let the number have k factors 2. Subtracting a divisor with j < k of them leaves exactly j, and
/// there is such a divisor for every j. Subtracting one with k leaves more than k. So the mex is k.
impl ImpartialTheory for Divisor {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.number.trailing_zeros().into()))
    }

    fn explain_grundy(&self, subject: Subject, grundy: &BigUint) -> Option<Reason> {
        if self.number <= LARGEST_EXPLAINED_BY_MEX {
            return None;
        }
        let odd = self.number >> self.number.trailing_zeros();
        let text = if self.is_odd() {
            msg!("divisor-worth-odd", n = self.number)
        } else {
            msg!("divisor-worth", n = self.number, value = grundy, odd)
        };
        let reason = Reason::at(subject.is_worth(grundy.clone()), text, [Spot::Row(0)]);
        Some(reason.using(Concept::Grundy))
    }
}

/// There is no move from 1, so a search can leave it out.
impl Decomposable for Divisor {
    fn pieces(&self) -> Option<Vec<Part>> {
        (self.number == 1).then(Vec::new)
    }
}
