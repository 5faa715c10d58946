//! The explanation of a sum that plays like Nim: each part as its heap, then the binary columns or,
//! near the end of misère play, the count of heaps of one.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::explainer::Explainer;
use super::lists::{MOST_LISTED, first_few, note_the_rest, whole_parts};
use crate::rules::explanation::{Explanation, Reason};
use crate::figure::Spot;
use crate::rules::{Convention, Part, Temper};
use crate::solve::{NimSum, WinningMoves, nim_sum};
use crate::text::{Msg, ToMsg, abridge, msg};

const MOST_COLUMNS_MARKED: usize = 12;
/// A column further left than this is named as a power of 2.
const MOST_BITS_SPELT_OUT: u64 = 20;
/// In characters.
const LONGEST_BINARY: usize = 26;
/// How the winning move is found is shown for this many parts.
const MOST_PARTS_WORKED: usize = 3;

impl Explainer<'_, '_> {
    pub fn explain_nim_sum(&mut self, sum: &NimSum, winning: &WinningMoves) -> Explanation {
        let mut steps = if self.is_plain_nim() {
            Vec::new()
        } else {
            self.parts_as_heaps(sum)
        };
        let mut explanation = match sum.firm_count() {
            Some(0) => self.explain_only_small_heaps(sum),
            Some(1) if is_won_by_leaving_small_heaps(sum, winning) => {
                self.explain_one_large_heap(sum)
            }
            _ => self.explain_by_columns(sum, winning),
        };
        steps.append(&mut explanation.steps);
        Explanation {
            steps,
            ..explanation
        }
    }

    fn is_plain_nim(&self) -> bool {
        self.position.parts.iter().all(Part::is_nim_heap)
    }

    /// The steps that turn each part into a Nim heap.
    fn parts_as_heaps(&mut self, sum: &NimSum) -> Vec<Reason> {
        let lead = match self.position.convention {
            Convention::Normal => msg!("why-sprague-grundy"),
            Convention::Misere => msg!("why-tame"),
        };
        let mut steps = vec![Reason::new(lead).marking(self.whole_position())];
        let count = self.position.parts.len();
        for index in 0..count.min(MOST_LISTED) {
            steps.push(self.part_as_heap(sum, index));
        }
        note_the_rest(&mut steps, count, MOST_LISTED);
        steps
    }

    fn part_as_heap(&mut self, sum: &NimSum, index: usize) -> Reason {
        let part = &self.position.parts[index];
        let value = &sum.values[index];
        let mut step = if sum.zero_by_theorem.contains(&index)
            && let Some(theorem) = part.abilities().theorem
            && let Some(argument) = theorem.explain_ruling(Convention::Normal)
        {
            Reason::at(argument.gist.then(msg!("why-worth-nothing")), [Spot::Whole])
        } else {
            self.explain_grundy(part, value)
        };
        if value.bits() <= 1 && sum.is_firm(index) {
            step.text = step.text.then(msg!("why-counts-as-large"));
        }
        step.text = self.position.about(index, step.text).capital();
        step.details.clear();
        if self.position.parts.len() > 1 {
            step.marks.push(Spot::Value.of(index));
        }
        step.moved_to(index)
    }

    /// Misère play with every part fickle: only the number of heaps of one matters.
    fn explain_only_small_heaps(&self, sum: &NimSum) -> Explanation {
        let lead = if self.is_plain_nim() {
            msg!("why-small-heaps")
        } else {
            msg!("why-small-parts")
        };
        let ones = heaps_of_one(sum);
        let n = ones.len();
        let gist = if n % 2 == 1 {
            msg!("why-ones-odd", n)
        } else {
            msg!("why-ones-even", n)
        };
        let steps = vec![
            Reason::new(lead).marking(self.whole_position()),
            Reason::new(gist.clone()).marking(whole_parts(ones)),
        ];
        Explanation {
            gist,
            idea: msg!("idea-odd-ones"),
            steps,
        }
    }

    /// Misère play with one firm part: it is brought down to leave an odd number of heaps of one.
    fn explain_one_large_heap(&self, sum: &NimSum) -> Explanation {
        let large = firm_parts(sum).next().unwrap_or(0);
        let ones = heaps_of_one(sum);
        let n = ones.iter().filter(|&&one| one != large).count();
        let leave = usize::from(n % 2 == 0);
        let gist = msg!("why-one-large", part = self.position.name_of(large));
        let counted = whole_parts(ones.into_iter().chain([large]));
        let steps = vec![
            Reason::new(gist.clone()).marking(whole_parts([large])),
            Reason::new(msg!("why-leave-odd", n, leave)).marking(counted),
        ];
        Explanation {
            gist,
            idea: msg!("idea-odd-ones"),
            steps,
        }
    }

    /// Bouton's argument.
    fn explain_by_columns(&mut self, sum: &NimSum, winning: &WinningMoves) -> Explanation {
        let values = &sum.values;
        let total = nim_sum(values);
        let equation = equation(values);
        let mut steps = Vec::new();
        if self.position.is_misere() {
            steps.push(
                Reason::new(msg!("why-misere-as-normal")).marking(whole_parts(firm_parts(sum))),
            );
        }

        let width = values.iter().map(BigUint::bits).max().unwrap_or(0).max(1);
        let list = Msg::list(first_few(values, |value| in_binary(value, width)));
        steps.push(Reason::at(msg!("why-binary", list), columns(0..width)));
        if total.is_zero() {
            steps.push(Reason::at(
                msg!("why-even-columns", equation),
                columns(0..width),
            ));
            steps.push(Reason::new(msg!("why-any-move-unbalances")).marking(self.whole_position()));
        } else {
            let odd: Vec<_> = (0..total.bits())
                .rev()
                .filter(|&bit| total.bit(bit))
                .collect();
            let names = Msg::list(first_few(&odd, |&bit| column_name(bit)));
            let text = msg!("why-odd-columns", n = odd.len(), names, equation);
            steps.push(Reason::at(text, columns(odd)));
            steps.extend(self.balancing_steps(values, &total, winning));
        }

        if !self.is_plain_nim() {
            return Explanation {
                gist: msg!("gist-values", equation),
                idea: msg!("idea-values"),
                steps,
            };
        }
        let gist = if total.is_zero() {
            msg!("gist-balanced", equation)
        } else {
            msg!("gist-unbalanced", equation)
        };
        Explanation {
            gist,
            idea: msg!("idea-columns"),
            steps,
        }
    }

    /// For the first few parts with a winning move, how that move evens the columns.
    fn balancing_steps(
        &mut self,
        values: &[BigUint],
        total: &BigUint,
        winning: &WinningMoves,
    ) -> Vec<Reason> {
        let top = total.bits() - 1;
        let by_part = winning
            .moves
            .chunk_by(|win, next| win.play.part == next.play.part);
        let mut steps = Vec::new();
        for moves in by_part.take(MOST_PARTS_WORKED) {
            let index = moves[0].play.part;
            let value = &values[index];
            let target = value ^ total;
            // In misère play, a move that leaves only heaps of one wins for another reason.
            let balancing = moves
                .iter()
                .find(|win| self.solver.grundy_of_sum(&win.play.to).as_ref() == Ok(&target));
            let Some(win) = balancing else { continue };
            let part = self.position.name_of(index);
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
            let marks = self.position.describe(&win.play).marks;
            steps.push(Reason::at(text, columns([top])).marking(marks));
        }
        steps
    }
}

/// Whether the firm part can be brought down to win, and every winning move leaves its part fickle.
fn is_won_by_leaving_small_heaps(sum: &NimSum, winning: &WinningMoves) -> bool {
    let wins_in_the_firm_part = winning.moves.iter().any(|win| sum.is_firm(win.play.part));
    let mut left = winning.moves.iter().flat_map(|win| &win.play.to);
    wins_in_the_firm_part && left.all(|part| part.temper() == Some(Temper::Fickle))
}

fn firm_parts(sum: &NimSum) -> impl Iterator<Item = usize> {
    (0..sum.values.len()).filter(|&index| sum.is_firm(index))
}

fn heaps_of_one(sum: &NimSum) -> Vec<usize> {
    (0..sum.values.len())
        .filter(|&index| sum.values[index].is_one())
        .collect()
}

/// "3 ⊕ 4 ⊕ 5 = 2"
fn equation(values: &[BigUint]) -> Msg {
    let terms = Msg::between(" ⊕ ", first_few(values, ToMsg::to_msg));
    Msg::between(" = ", [terms, nim_sum(values).to_msg()])
}

/// "3 = 011"
fn in_binary(value: &BigUint, width: u64) -> Msg {
    let digits = format!("{value:0width$b}", width = width as usize);
    Msg::between(
        " = ",
        [value.to_msg(), abridge(&digits, LONGEST_BINARY).to_msg()],
    )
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
