//! The theory of the Bash game, which rests on blocks of m + 1 stones.
//!
//! Whatever x one player takes, the other can take m + 1 − x, and so finish a block. No move takes
//! a whole block. So every move changes the remainder, and every smaller remainder is a move away.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::Bash;
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::stones;
use crate::games::common::heap::Heap;
use crate::games::common::sequence::TakeAndBreak;
use crate::games::nim;
use crate::math::Period;
use crate::rules::{
    Convention, ImpartialTheory, MisereTheory, Part, PeriodProof, PeriodicTheory, Ruling, Temper,
    Theorem, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

impl Heap<Bash> {
    /// The number of stones in a block.
    fn block(&self) -> BigUint {
        &self.rule.most + 1u8
    }

    fn remainder(&self) -> BigUint {
        &self.size % self.block()
    }

    /// What is left by the one move, if there is one, that leaves this remainder.
    fn size_with_remainder(&self, remainder: &BigUint) -> Option<BigUint> {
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
fn losing_remainder(convention: Convention) -> BigUint {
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

    fn explain_ruling(&self, convention: Convention) -> Option<Explanation> {
        if self.size.is_zero() {
            return None;
        }
        let block = self.block();
        let idea = match convention {
            Convention::Normal => msg!("idea-bash", block),
            Convention::Misere => msg!("idea-bash-misere", block),
        };
        let mut steps = self.explain_blocks(convention);
        steps.push(self.explain_verdict(convention));
        Some(Explanation {
            gist: self.gist(),
            idea,
            steps,
        })
    }
}

impl Heap<Bash> {
    fn gist(&self) -> Msg {
        let block = self.block();
        let remainder = self.remainder();
        if remainder.is_zero() {
            msg!("gist-multiple", n = self.size, block)
        } else {
            msg!("gist-remainder", n = self.size, block, r = remainder)
        }
    }

    /// Divides a heap that is not empty into blocks, and says how a block is finished.
    fn explain_blocks(&self, convention: Convention) -> Vec<Reason> {
        let n = &self.size;
        let block = self.block();
        // In misère play the stone that will be taken last is set aside, and the blocks follow it.
        let set_aside = losing_remainder(convention);
        let (count, over) = (n - &set_aside).div_rem(&block);
        let end = n - &over;

        let all_blocks = if count.is_zero() {
            self.stones_from(&BigUint::ZERO)
        } else {
            stones::spot_for_range(0, &set_aside, &end)
        };
        let last_block = if count.is_zero() {
            all_blocks
        } else {
            stones::spot_for_range(0, &(&end - &block), &end)
        };

        let division = match convention {
            Convention::Normal => msg!("bash-divide", n, k = count, block, r = over),
            Convention::Misere => msg!("bash-divide-misere", n, k = count, block, r = over),
        };
        let pairing = msg!("bash-pairing", m = self.rule.most, block);
        vec![
            Reason::at(division, [all_blocks]),
            Reason::at(pairing, [last_block]),
        ]
    }

    /// Gives the winning move, or says why there is none.
    fn explain_verdict(&self, convention: Convention) -> Reason {
        let Some(left) = self.size_with_remainder(&losing_remainder(convention)) else {
            return self.explain_loss(convention);
        };
        let block = self.block();
        let amount = &self.size - &left;
        let text = match convention {
            Convention::Normal => msg!("bash-take-remainder", r = amount, left, block),
            Convention::Misere => msg!("bash-misere-take", amount, left, block),
        };
        Reason::at(text, [self.stones_from(&left)])
    }

    fn explain_loss(&self, convention: Convention) -> Reason {
        match convention {
            Convention::Normal => {
                let text = msg!("bash-whole-blocks", block = self.block());
                Reason::at(text, [self.stones_from(&BigUint::ZERO)])
            }
            Convention::Misere => {
                let set_aside = stones::spot_for_range(0, &BigUint::ZERO, &BigUint::one());
                Reason::at(msg!("bash-misere-lost"), [set_aside])
            }
        }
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

    fn explain_grundy(&self, grundy: &BigUint) -> Option<Reason> {
        // The stones that are over are marked, or all of them if none is over.
        let first_marked = if grundy.is_zero() {
            BigUint::ZERO
        } else {
            &self.size - grundy
        };
        let block = self.block();
        let text = msg!("bash-worth", n = self.size, block, value = grundy);
        Some(Reason::at(text, [self.stones_from(&first_marked)]))
    }
}

/// A move that raises the remainder can be answered, in misère play too, so whole blocks count for
/// nothing.
impl MisereTheory for Heap<Bash> {
    fn temper(&self) -> Temper {
        nim::temper(&self.remainder())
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
