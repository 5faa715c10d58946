//! Nim on the odd stairs, in words.

use num_bigint::BigUint;

use super::{MOST_STAIRS_DRAWN, Staircase};
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::{MOST_TERMS, balancing, in_binary, xor_of};
use crate::rules::Part;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::text::{Msg, msg};

/// The indices of the stairs that people call 1 and 2.
const FIRST_ODD_STAIR: usize = 0;
const FIRST_EVEN_STAIR: usize = 1;

impl Staircase {
    /// Why the staircase has its Grundy value, in one line.
    pub(super) fn explain_value(&self, subject: Subject) -> Reason {
        let text = msg!("staircase-only-odd").then(self.nim_sum_in_words());
        self.on_odd_stairs(subject.is_worth(self.nim_sum()), text)
    }

    /// The whole explanation. `winning` is an option of value 0, if there is one.
    pub(super) fn explanation(&self, subject: Subject, winning: Option<&[Part]>) -> Explanation {
        let mut steps = Vec::new();
        if self.occupied(FIRST_EVEN_STAIR).next().is_some() {
            let spots = self.alternate_spots(FIRST_EVEN_STAIR);
            steps.push(Reason::at(Claim::Background, msg!("staircase-even"), spots));
        }
        let worth = subject.is_worth(self.nim_sum());
        steps.push(self.on_odd_stairs(worth, self.nim_sum_in_words()));
        if self.has_several_heaps() {
            steps.push(self.on_odd_stairs(Claim::Background, in_binary(self.heaps())));
        }
        steps.extend(winning.and_then(|option| self.explain_move(subject, option)));

        let lead = msg!("staircase-only-odd");
        let idea = match winning {
            Some(option) => ideas::win(subject, Strategy::NimSum, option, |play| {
                lead.then(msg!("staircase-won", play))
            }),
            None => ideas::loss(subject, Strategy::NimSum, lead.then(msg!("staircase-lost"))),
        };
        Explanation {
            idea: idea.using(Concept::Xor),
            gist: self.nim_sum_in_words(),
            hint: msg!("staircase-hint"),
            steps,
        }
    }

    /// Of every other stair from the index `first`, the indices of those that have stones.
    fn occupied(&self, first: usize) -> impl Iterator<Item = usize> {
        let stairs = (first..self.stairs.len()).step_by(2);
        stairs.filter(|&stair| self.stairs[stair] > 0)
    }

    /// The Nim heaps that the staircase plays as.
    fn heaps(&self) -> impl Iterator<Item = u128> {
        self.occupied(FIRST_ODD_STAIR)
            .map(|stair| self.stairs[stair])
    }

    fn has_several_heaps(&self) -> bool {
        self.heaps().nth(1).is_some()
    }

    fn nim_sum_in_words(&self) -> Msg {
        let value = BigUint::from(self.nim_sum());
        if self.has_several_heaps() {
            let terms = xor_of(self.heaps(), MOST_TERMS);
            return msg!("staircase-sum", terms, value);
        }
        match self.occupied(FIRST_ODD_STAIR).next() {
            Some(stair) => msg!("staircase-one", stair = stair + 1, value),
            None => msg!("staircase-none"),
        }
    }

    /// How the winning move is found. `None` if it just clears the only odd stair that has stones.
    fn explain_move(&self, subject: Subject, option: &[Part]) -> Option<Reason> {
        let after = option.iter().find_map(Part::downcast::<Self>)?;
        let mut odd_stairs = (FIRST_ODD_STAIR..self.stairs.len()).step_by(2);
        let stair = odd_stairs.find(|&stair| after.stairs[stair] != self.stairs[stair])?;
        let stones = self.stairs[stair];
        let mut text = balancing(msg!("stair", n = stair + 1), stones, self.nim_sum());
        if after.stairs[stair] > stones {
            let n = BigUint::from(after.stairs[stair] - stones);
            text = text.then(msg!("staircase-from-above", n, stair = stair + 2));
        } else if !self.has_several_heaps() {
            return None;
        }
        let spot = if stair < MOST_STAIRS_DRAWN {
            Spot::Row(stair as u32)
        } else {
            Spot::Whole
        };
        let claim = subject.is_won_by_moving_to(option.to_vec());
        Some(Reason::at(claim, text, [spot]).using(Concept::Xor))
    }

    fn on_odd_stairs(&self, claim: Claim, text: Msg) -> Reason {
        Reason::at(claim, text, self.alternate_spots(FIRST_ODD_STAIR)).using(Concept::Xor)
    }

    /// The spots of every other stair that is drawn, from the one at index `first`.
    fn alternate_spots(&self, first: usize) -> impl Iterator<Item = Spot> {
        (first..self.stairs.len().min(MOST_STAIRS_DRAWN))
            .step_by(2)
            .map(|stair| Spot::Row(stair as u32))
    }
}
