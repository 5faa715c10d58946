//! The theory of the Bash game, which rests on blocks of m + 1 stones.
//!
//! Whatever x one player takes, the other can take m + 1 − x, and so finish a block. No move takes
//! a whole block. So every move changes the remainder, and every smaller remainder is a move away.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::Bash;
use crate::games::common::heap::Heap;
use crate::games::common::sequence::TakeAndBreak;
use crate::games::nim;
use crate::math::Period;
use crate::rules::explanation::{Explanation, Reason, Subject};
use crate::rules::{
    Convention, ImpartialTheory, MisereTheory, Part, PeriodProof, PeriodicTheory, Ruling, Temper,
    Theorem, Visitor,
};
use crate::work::{Budget, Flow, Halt};

impl Heap<Bash> {
    /// The number of stones in a block.
    pub(super) fn block(&self) -> BigUint {
        &self.rule.most + 1u8
    }

    pub(super) fn remainder(&self) -> BigUint {
        &self.size % self.block()
    }

    /// What is left by the one move, if there is one, that leaves this remainder.
    pub(super) fn size_with_remainder(&self, remainder: &BigUint) -> Option<BigUint> {
        let block = self.block();
        if *remainder >= block {
            return None;
        }
        let amount = (&self.size + &block - remainder) % &block;
        if amount.is_zero() || amount > self.size {
            return None;
        }
        Some(&self.size - amount)
    }
}

/// The remainder of the heaps that the mover loses. In misère play it is the stone that is taken
/// last.
pub(super) fn losing_remainder(convention: Convention) -> BigUint {
    match convention {
        Convention::Normal => BigUint::ZERO,
        Convention::Misere => BigUint::one(),
    }
}

/// Whoever leaves the losing remainder can keep it by finishing each block, until it is all that is
/// left.
impl Theorem for Heap<Bash> {
    fn ruling(&self, convention: Convention) -> Option<Ruling> {
        if self.size.is_zero() {
            return None;
        }
        let left = self.size_with_remainder(&losing_remainder(convention));
        Some(Ruling::won_exactly_by(left.map(|left| self.with(left))))
    }

    fn explain_ruling(&self, subject: Subject) -> Option<Explanation> {
        (!self.size.is_zero()).then(|| self.explanation(subject))
    }
}

/// The options have every smaller remainder and never the same one, so the remainder is their mex.
impl ImpartialTheory for Heap<Bash> {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.remainder()))
    }

    fn options_with_grundy(&self, grundy: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let Some(left) = self.size_with_remainder(grundy) else {
            return Some(Ok(()));
        };
        Some(visitor.offer(&[self.with(left)]))
    }

    fn explain_grundy(&self, subject: Subject, _: &BigUint) -> Option<Reason> {
        (!self.size.is_zero()).then(|| self.explain_remainder(subject))
    }
}

/// A move that raises the remainder can be answered, in misère play too, so whole blocks count for
/// nothing.
impl MisereTheory for Heap<Bash> {
    fn temper(&self) -> Option<Temper> {
        Some(nim::temper(&self.remainder()))
    }

    fn misere_form(&self) -> Option<Part> {
        Some(nim::heap(self.remainder()))
    }
}

/// It is a subtraction game, whose proof depends only on the largest amount. So the others, of
/// which there may be too many to list, are left out.
impl PeriodicTheory for Heap<Bash> {
    fn proof(&self, period: Period) -> Option<PeriodProof> {
        let most = u64::try_from(&self.rule.most).ok()?;
        TakeAndBreak::subtraction(vec![most]).proof(period)
    }
}
