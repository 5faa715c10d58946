//! The explanation of a sum in normal play: each part as its Nim heap, and then Bouton's columns.

use num_bigint::BigUint;
use num_traits::Zero;

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, note_the_rest};
use crate::figure::Spot;
use crate::games::{MOST_TERMS, first_few, in_binary, xor_of};
use crate::math::Player;
use crate::rules::explanation::{Claim, Concept, Explanation, Reason, Strategy};
use crate::rules::{Convention, Move, Part};
use crate::solve::{NimSum, Solution, nim_sum};
use crate::text::{Msg, ToMsg, msg};

const MOST_COLUMNS_MARKED: usize = 12;
/// A column further left than this is named as a power of 2.
const MOST_BITS_SPELT_OUT: u64 = 20;

impl Explainer<'_, '_> {
    pub fn explain_nim_sum(&mut self, sum: &NimSum, solution: &Solution) -> Explanation {
        let total = nim_sum(&sum.values);
        let equation = equation(&sum.values);
        let is_nim = self.is_plain_nim();
        let lead = msg!("sum-like-nim");
        let is_worth = self.is_worth(&total);
        let mut idea = if total.is_zero() {
            let text = if is_nim {
                msg!("sum-nim-lost")
            } else {
                lead.then(msg!("sum-lost", equation))
            };
            Reason::new(is_worth, text).marking(self.whole_position())
        } else if let Some(play) = main_move(sum, solution) {
            let why = if is_nim {
                msg!("sum-nim-won")
            } else {
                msg!("sum-won", equation = equation_after(sum, play))
            };
            let mut idea = self.move_to_zero(play, why);
            if !is_nim {
                idea.text = lead.then(idea.text);
            }
            idea
        } else {
            let text = lead.then(msg!("sum-won-somehow", equation));
            Reason::new(is_worth, text).marking(self.whole_position())
        };
        // A part whose value is out of reach leaves nothing to take the XOR of after a move in it.
        let strategy = if sum.zero_by_theorem.is_empty() {
            Strategy::NimSum
        } else {
            Strategy::Search
        };
        idea = idea.and(self.is_decided_by(strategy)).using(Concept::Xor);

        let gist = match (is_nim, total.is_zero()) {
            (true, true) => msg!("gist-balanced", equation),
            (true, false) => msg!("gist-unbalanced", equation),
            (false, _) => msg!("gist-values", equation),
        };
        let hint = if is_nim {
            msg!("hint-columns")
        } else {
            msg!("hint-values")
        };
        Explanation {
            idea,
            gist,
            hint,
            steps: self.nim_sum_steps(sum, solution),
        }
    }

    pub fn nim_sum_steps(&mut self, sum: &NimSum, solution: &Solution) -> Vec<Reason> {
        let mut steps = Vec::new();
        if !self.is_plain_nim() {
            let lead = if self.known.has(Concept::Grundy) {
                Reason::new(Claim::Background, msg!("why-sprague-grundy")).using(Concept::Grundy)
            } else {
                Reason::new(Claim::Background, msg!("sum-heaps"))
            };
            steps.push(self.parts_as_heaps(lead, sum));
        }
        steps.extend(self.column_steps(sum, main_move(sum, solution)));
        steps
    }

    pub fn is_plain_nim(&self) -> bool {
        self.position.parts.iter().all(Part::is_nim_heap)
    }

    pub fn is_worth(&self, value: &BigUint) -> Claim {
        Claim::Grundy {
            parts: self.position.parts.clone(),
            value: value.clone(),
        }
    }

    /// `lead`, with a line under it that turns each part into a Nim heap.
    pub fn parts_as_heaps(&mut self, lead: Reason, sum: &NimSum) -> Reason {
        let count = self.position.parts.len();
        let mut lines: Vec<_> = (0..count.min(MOST_LISTED))
            .map(|index| self.part_as_heap(sum, index))
            .collect();
        note_the_rest(&mut lines, count, MOST_LISTED);
        lead.marking(self.whole_position()).with_details(lines)
    }

    fn part_as_heap(&mut self, sum: &NimSum, index: usize) -> Reason {
        let part = &self.position.parts[index];
        let subject = self.subject(part, Convention::Normal);
        let mut line = if sum.zero_by_theorem.contains(&index)
            && let Some(theorem) = part.abilities().theorem
            && let Some(argument) = theorem.explain_ruling(subject)
        {
            let text = argument.gist.clone().then(msg!("why-worth-nothing"));
            let mut line = Reason::at(subject.is_worth(0u8), text, [Spot::Whole]);
            line.concepts = argument.concepts();
            line
        } else {
            self.explain_grundy(part, &sum.values[index])
        };
        line.text = self.position.about(index, line.text).capital();
        line.diagram = None;
        line.frame = None;
        line.marks.push(Spot::Value.of(index));
        line.moved_to(index)
    }

    /// Bouton's argument, with how it finds `play`, which evens the columns.
    pub fn column_steps(&self, sum: &NimSum, play: Option<&Move>) -> Vec<Reason> {
        let values = &sum.values;
        let total = nim_sum(values);
        let equation = equation(values);
        let width = values.iter().map(BigUint::bits).max().unwrap_or(0);
        let mut steps = Vec::new();
        if width > 1 {
            let text = in_binary(values.iter().cloned());
            steps.push(Reason::at(Claim::Background, text, columns(0..width)));
        }
        if width > 0 && total.is_zero() {
            let text = msg!("why-even-columns", equation);
            steps.push(Reason::at(self.is_worth(&total), text, columns(0..width)));
        } else if width > 0 {
            let odd: Vec<_> = (0..total.bits())
                .rev()
                .filter(|&bit| total.bit(bit))
                .collect();
            let names = Msg::list(first_few(odd.iter().copied().map(column_name), MOST_TERMS));
            let text = msg!("why-odd-columns", n = odd.len(), names, equation);
            steps.push(Reason::at(self.is_worth(&total), text, columns(odd)));
            steps.extend(play.map(|play| self.balancing_step(sum, play)));
        }
        steps
            .into_iter()
            .map(|step| step.using(Concept::Xor))
            .collect()
    }

    fn balancing_step(&self, sum: &NimSum, play: &Move) -> Reason {
        let total = nim_sum(&sum.values);
        let top = total.bits() - 1;
        let value = &sum.values[play.part];
        let target = value ^ &total;
        let part = self.position.name_of(play.part);
        let text = if target < *value {
            msg!(
                "why-shrink",
                part,
                column = column_name(top),
                value,
                total,
                target
            )
        } else {
            msg!("why-grow", part, value, total, target)
        };
        let leaves = Claim::Grundy {
            parts: play.to.clone(),
            value: target,
        };
        Reason::at(leaves, text, columns([top]))
            .and(self.is_won_by(play, Player::Left))
            .marking(self.position.describe(play).marks)
    }
}

/// The winning move that the argument finds: one that lowers its part's value, if there is one.
pub fn main_move<'a>(sum: &NimSum, solution: &'a Solution) -> Option<&'a Move> {
    let total = nim_sum(&sum.values);
    let lowers = |play: &&Move| (&sum.values[play.part] ^ &total) < sum.values[play.part];
    let moves = || solution.winning.moves_for(Player::Left);
    moves().find(lowers).or(moves().next())
}

/// "3 ⊕ 4 ⊕ 5 = 2"
pub fn equation(values: &[BigUint]) -> Msg {
    let terms = xor_of(values, MOST_TERMS);
    Msg::between(" = ", [terms, nim_sum(values).to_msg()])
}

/// The equation once `play` has made the Nim-sum 0.
pub fn equation_after(sum: &NimSum, play: &Move) -> Msg {
    let mut values = sum.values.clone();
    values[play.part] ^= nim_sum(&sum.values);
    equation(&values)
}

/// "4", or "2^70".
fn column_name(bit: u64) -> Msg {
    if bit < MOST_BITS_SPELT_OUT {
        Msg::Count(1 << bit)
    } else {
        Msg::Raw(format!("2^{bit}"))
    }
}

fn columns(bits: impl IntoIterator<Item = u64>) -> impl Iterator<Item = Spot> {
    bits.into_iter()
        .take(MOST_COLUMNS_MARKED)
        .map(|bit| Spot::Bit(bit as u32))
}
