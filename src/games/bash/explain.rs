//! The argument by blocks in words, as it applies to one heap.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;

use super::Bash;
use super::theory::losing_remainder;
use crate::figure::stones;
use crate::games::common::heap::Heap;
use crate::games::common::ideas;
use crate::rules::Convention;
use crate::rules::explanation::{Claim, Explanation, Reason, Strategy, Subject};
use crate::text::{Msg, msg};

impl Heap<Bash> {
    /// Why a heap that is not empty has its outcome.
    pub(super) fn explanation(&self, subject: Subject) -> Explanation {
        let block = self.block();
        let hint = match subject.convention {
            Convention::Normal => msg!("bash-hint", block),
            Convention::Misere => msg!("bash-hint-misere", block),
        };
        let idea = match self.size_with_remainder(&losing_remainder(subject.convention)) {
            Some(left) => self.idea_of_win(subject, left),
            None => self.idea_of_loss(subject),
        };
        Explanation {
            idea,
            gist: self.gist(),
            hint,
            steps: self.explain_blocks(subject.convention),
        }
    }

    /// Why a heap that is not empty plays like a Nim heap of its remainder.
    pub(super) fn explain_remainder(&self, subject: Subject) -> Reason {
        let n = &self.size;
        let block = self.block();
        let value = self.remainder();
        let text = if *n < block {
            msg!("bash-worth-small", n)
        } else {
            msg!("bash-worth", n, block, value)
        };
        // The stones that are over are marked, or all of them if none is over.
        let first_marked = if value.is_zero() {
            BigUint::ZERO
        } else {
            n - &value
        };
        let marked = self.stones_from(&first_marked);
        Reason::at(subject.is_worth(value), text, [marked])
    }

    fn idea_of_win(&self, subject: Subject, left: BigUint) -> Reason {
        let option = [self.with(left.clone())];
        if left == losing_remainder(subject.convention) {
            return ideas::win_at_once(subject, Strategy::Rule, &option);
        }
        let block = self.block();
        let words = |play: Msg| match subject.convention {
            Convention::Normal => msg!("bash-won", play, left, block),
            Convention::Misere => msg!("bash-won-misere", play, left, block),
        };
        ideas::win(subject, Strategy::Rule, &option, words)
    }

    fn idea_of_loss(&self, subject: Subject) -> Reason {
        let n = &self.size;
        let block = self.block();
        let text = match subject.convention {
            Convention::Normal => msg!("bash-lost", n, block),
            Convention::Misere if *n < block => return ideas::loss_at_once(subject),
            Convention::Misere => msg!("bash-lost-misere", n, block),
        };
        ideas::loss(subject, Strategy::Rule, text)
    }

    fn gist(&self) -> Msg {
        let n = &self.size;
        let block = self.block();
        let r = self.remainder();
        if r.is_zero() {
            msg!("bash-gist-multiple", n, block)
        } else {
            msg!("bash-gist-remainder", n, block, r)
        }
    }

    /// Divides the heap into blocks, and says how one is finished. There is nothing to say if it
    /// holds no whole block.
    fn explain_blocks(&self, convention: Convention) -> Vec<Reason> {
        let block = self.block();
        // In misère play the stone that will be taken last is set aside, and the blocks follow it.
        let set_aside = losing_remainder(convention);
        let n = &self.size - &set_aside;
        let (k, r) = n.div_rem(&block);
        if k.is_zero() {
            return Vec::new();
        }
        let end = &self.size - &r;
        let all_blocks = stones::spot_for_range(0, &set_aside, &end);
        let last_block = stones::spot_for_range(0, &(&end - &block), &end);

        let mut division = if r.is_zero() {
            msg!("bash-divide-exactly", n, k, block)
        } else {
            msg!("bash-divide", n, k, block, r)
        };
        if convention.is_misere() {
            division = msg!("heaps-set-aside", n).then(division);
        }
        let pairing = msg!("bash-pairing", m = self.rule.most, block);
        vec![
            Reason::at(Claim::Background, division, [all_blocks]),
            Reason::at(Claim::Background, pairing, [last_block]),
        ]
    }
}
