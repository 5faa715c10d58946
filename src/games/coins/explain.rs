//! A row of coins as a Nim heap for each head, in words.

use super::{CoinRule, Coins, MOST_COINS_DRAWN, coin_spot};
use crate::figure::Spot;
use crate::games::common::ideas;
use crate::games::common::terms::{MOST_TERMS, balancing, in_binary, xor_of};
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy, Subject};
use crate::rules::{Part, Resizable};
use crate::text::{Msg, msg};

impl CoinRule {
    fn formula_in_words(self) -> Msg {
        match self {
            Self::Turtles => msg!("turtles-worth"),
            Self::MockTurtles => msg!("mock-turtles-worth"),
            Self::Ruler => msg!("ruler-worth"),
        }
    }
}

impl Coins {
    /// Why the row has its Grundy value, in one line. `None` if it has no head.
    pub(super) fn explain_value(&self, subject: Subject) -> Option<Reason> {
        let text = self.rule.formula_in_words().then(self.nim_sum_in_words()?);
        let mut reason = step(subject.is_worth(self.nim_sum()), text, self.head_places());
        for place in self.head_places().take(MOST_TERMS) {
            let lone_head = self.resized(&[place as u32 + 1]).ok()?;
            reason = reason.and(Claim::Grundy {
                parts: vec![lone_head],
                value: self.rule.grundy(place).into(),
            });
        }
        Some(reason)
    }

    /// The whole explanation. `winning` is an option of value 0, if there is one. `None` if the row
    /// has no head.
    pub(super) fn explanation(
        &self,
        subject: Subject,
        winning: Option<&[Part]>,
    ) -> Option<Explanation> {
        let mut steps = vec![self.explain_value(subject)?];
        if self.has_several_heads() {
            let binary = in_binary(self.head_values().map(|grundy| grundy as u128));
            steps.push(step(Claim::Background, binary, self.head_places()));
            steps.extend(winning.and_then(|option| self.explain_move(subject, option)));
        }
        Some(Explanation {
            idea: self.idea(subject, winning),
            gist: self.nim_sum_in_words()?,
            hint: msg!("coins-hint"),
            steps,
        })
    }

    fn idea(&self, subject: Subject, winning: Option<&[Part]>) -> Reason {
        let strategy = Strategy::NimSum;
        let idea = match winning {
            // The one winning move turns the lone head, and nothing else.
            Some(option) if !self.has_several_heads() => {
                return ideas::win_at_once(subject, strategy, option);
            }
            Some(option) => ideas::win(subject, strategy, option, |play| msg!("coins-won", play)),
            None => ideas::loss(subject, strategy, msg!("coins-lost")),
        };
        idea.using(Concept::Xor).using(Concept::Grundy)
    }

    fn has_several_heads(&self) -> bool {
        self.head_places().nth(1).is_some()
    }

    fn nim_sum_in_words(&self) -> Option<Msg> {
        let value = self.nim_sum();
        if self.has_several_heads() {
            let terms = xor_of(self.head_values(), MOST_TERMS);
            return Some(msg!("coins-sum", terms, value));
        }
        let place = self.head_places().next()?;
        Some(msg!("coins-one", n = place + 1, value))
    }

    /// How the winning move is found. It replaces the value of its rightmost coin by the XOR of the
    /// values of the others that it turns.
    fn explain_move(&self, subject: Subject, option: &[Part]) -> Option<Reason> {
        let after = option.iter().find_map(Part::downcast::<Self>)?;
        let turned = self.turned_to_reach(after);
        let (&head, others) = turned.split_last()?;
        let name = msg!("coin", n = head + 1);
        let grundy = self.rule.grundy(head);
        let target = grundy ^ self.nim_sum();
        let how = match others {
            [] => msg!("coins-turn-alone"),
            [other] => msg!("coins-turn-one-more", n = other + 1, target),
            _ => {
                let values = others.iter().map(|&place| self.rule.grundy(place));
                let terms = xor_of(values, MOST_TERMS);
                msg!("coins-turn-more", terms, target)
            }
        };
        let text = balancing(name, grundy as u128, self.nim_sum() as u128).then(how);
        let claim = subject.is_won_by_moving_to(option.to_vec());
        Some(step(claim, text, turned))
    }
}

/// A step that points at those of `places` that are drawn, or else at the whole row. The places
/// come from the left.
fn step(claim: Claim, text: Msg, places: impl IntoIterator<Item = usize>) -> Reason {
    let drawn = places
        .into_iter()
        .take_while(|&place| place < MOST_COINS_DRAWN);
    let mut spots: Vec<Spot> = drawn.map(coin_spot).collect();
    if spots.is_empty() {
        spots.push(Spot::Whole);
    }
    Reason::at(claim, text, spots)
        .using(Concept::Xor)
        .using(Concept::Grundy)
}
