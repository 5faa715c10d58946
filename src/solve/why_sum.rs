//! Explanations of sums that play like Nim: each part as its heap, the binary columns, and the misère twist.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::Solver;
use super::method::{Sum, nim_sum};
use super::why::{MOST_LISTED, remainder};
use super::winning::WinningMoves;
use crate::explanation::{Explanation, Reason};
use crate::figure::{Mark, Spot};
use crate::rules::{Position, Temper};
use crate::text::{Msg, ToMsg, abridge, msg};

fn wholes(parts: impl Iterator<Item = usize>) -> Vec<Mark> {
    parts.take(24).map(|part| Spot::Whole.of(part)).collect()
}

/// "3 ⊕ 4 ⊕ 5 = 2"
fn equation(values: &[BigUint]) -> Msg {
    let mut terms: Vec<_> = values.iter().take(MOST_LISTED).map(ToMsg::to_msg).collect();
    terms.extend((values.len() > MOST_LISTED).then(|| "…".to_msg()));
    Msg::between(
        " = ",
        [Msg::between(" ⊕ ", terms), nim_sum(values).to_msg()],
    )
}

/// "4", or "2^70" for a column too far left to name by its worth.
fn column(bit: u64) -> Msg {
    if bit < 20 {
        Msg::Count(1 << bit)
    } else {
        Msg::Raw(format!("2^{bit}"))
    }
}

impl Solver<'_> {
    pub(super) fn explain_sum(
        &mut self,
        position: &Position,
        sum: &Sum,
        harvest: &WinningMoves,
    ) -> Explanation {
        let plain = position.parts.iter().all(|part| part.is_nim_heap());
        let mut steps = if plain {
            Vec::new()
        } else {
            self.parts_as_heaps(position, sum)
        };
        let of_temper = |wanted: Temper| {
            wholes(
                sum.tempers
                    .iter()
                    .flatten()
                    .enumerate()
                    .filter(|&(_, &temper)| temper == wanted)
                    .map(|(index, _)| index),
            )
        };
        let ones: Vec<_> = (0..sum.values.len())
            .filter(|&index| sum.values[index].is_one())
            .collect();
        let (gist, idea) = match sum.firm() {
            Some(0) => {
                let n = ones.len();
                steps.push(
                    Reason::new(if plain {
                        msg!("why-small-heaps")
                    } else {
                        msg!("why-small-parts")
                    })
                    .marking(of_temper(Temper::Fickle)),
                );
                let gist = if n % 2 == 1 {
                    msg!("why-ones-odd", n)
                } else {
                    msg!("why-ones-even", n)
                };
                steps.push(Reason::new(gist.clone()).marking(wholes(ones.into_iter())));
                (gist, msg!("idea-odd-ones"))
            }
            Some(1)
                if harvest.moves.iter().all(|win| {
                    win.play
                        .to
                        .iter()
                        .all(|part| part.temper() == Some(Temper::Fickle))
                }) && !harvest.moves.is_empty() =>
            {
                let firm = of_temper(Temper::Firm);
                let (part, n) = (
                    firm[0].part,
                    ones.iter().filter(|&&one| one != firm[0].part).count(),
                );
                let gist = msg!("why-one-large", part = position.name_of(part));
                steps.push(Reason::new(gist.clone()).marking(firm));
                let leave = usize::from(n % 2 == 0);
                steps.push(
                    Reason::new(msg!("why-leave-odd", n, leave))
                        .marking(wholes(ones.into_iter().chain([part]))),
                );
                (gist, msg!("idea-odd-ones"))
            }
            firm => {
                steps.extend(firm.map(|_| {
                    Reason::new(msg!("why-misere-as-normal")).marking(of_temper(Temper::Firm))
                }));
                steps.extend(self.columns(position, &sum.values, harvest));
                let equation = equation(&sum.values);
                let gist = if !plain {
                    msg!("gist-values", equation)
                } else if nim_sum(&sum.values).is_zero() {
                    msg!("gist-balanced", equation)
                } else {
                    msg!("gist-unbalanced", equation)
                };
                (
                    gist,
                    if plain {
                        msg!("idea-columns")
                    } else {
                        msg!("idea-values")
                    },
                )
            }
        };
        Explanation { gist, idea, steps }
    }

    fn parts_as_heaps(&mut self, position: &Position, sum: &Sum) -> Vec<Reason> {
        let lead = if position.misere {
            msg!("why-tame")
        } else {
            msg!("why-sprague-grundy")
        };
        let mut steps = vec![Reason::new(lead).marking(wholes(0..position.parts.len()))];
        for (index, (part, value)) in position
            .parts
            .iter()
            .zip(&sum.values)
            .enumerate()
            .take(MOST_LISTED)
        {
            let mut step = match part
                .theorem(false)
                .filter(|_| sum.unsearched.contains(&index))
            {
                Some(theorem) => Reason::at(
                    theorem.explanation.gist.then(msg!("why-worth-nothing")),
                    [Spot::Whole],
                ),
                None => part
                    .explain_value(value)
                    .unwrap_or_else(|| self.mex_step(std::slice::from_ref(part), value)),
            };
            if value.bits() <= 1
                && sum
                    .tempers
                    .as_ref()
                    .is_some_and(|tempers| tempers[index] == Temper::Firm)
            {
                step.text = step.text.then(msg!("why-counts-as-large"));
            }
            step.details.clear();
            step.text = position.about(index, step.text).capital();
            steps.push(
                step.marking((position.parts.len() > 1).then_some(Spot::Value.of(0)))
                    .moved_to(index),
            );
        }
        steps.extend(remainder(position.parts.len(), MOST_LISTED));
        steps
    }

    fn columns(
        &mut self,
        position: &Position,
        values: &[BigUint],
        harvest: &WinningMoves,
    ) -> Vec<Reason> {
        let (total, width) = (
            nim_sum(values),
            values.iter().map(BigUint::bits).max().unwrap_or(0).max(1),
        );
        let columns = |bits: &mut dyn Iterator<Item = u64>| {
            bits.take(12)
                .map(|bit| Spot::Bit(bit as u32))
                .collect::<Vec<_>>()
        };
        let binary = |value: &BigUint| {
            Msg::between(
                " = ",
                [
                    value.to_msg(),
                    abridge(&format!("{value:0width$b}", width = width as usize), 26).to_msg(),
                ],
            )
        };
        let list = Msg::list(
            values
                .iter()
                .take(MOST_LISTED)
                .map(binary)
                .chain((values.len() > MOST_LISTED).then(|| "…".to_msg())),
        );
        let mut steps = vec![Reason::at(
            msg!("why-binary", list),
            columns(&mut (0..width)),
        )];
        let equation = equation(values);
        let Some(top) = total.bits().checked_sub(1) else {
            steps.push(Reason::at(
                msg!("why-even-columns", equation),
                columns(&mut (0..width)),
            ));
            steps.push(
                Reason::new(msg!("why-any-move-unbalances")).marking(wholes(0..values.len())),
            );
            return steps;
        };
        let odd: Vec<_> = (0..=top).rev().filter(|&bit| total.bit(bit)).collect();
        let names = Msg::list(
            odd.iter()
                .take(MOST_LISTED)
                .map(|&bit| column(bit))
                .chain((odd.len() > MOST_LISTED).then(|| "…".to_msg())),
        );
        steps.push(Reason::at(
            msg!("why-odd-columns", n = odd.len(), names, equation),
            columns(&mut odd.iter().copied()),
        ));
        let by_part = harvest
            .moves
            .chunk_by(|a, b| a.play.part == b.play.part)
            .take(3);
        for moves in by_part {
            let index = moves[0].play.part;
            let (part, value, target) = (
                position.name_of(index),
                &values[index],
                &values[index] ^ &total,
            );
            // In misère play, a move that leaves only ones wins for another reason.
            let Some(win) = moves
                .iter()
                .find(|win| self.value_of_all(&win.play.to).as_ref() == Ok(&target))
            else {
                continue;
            };
            let text = match target < *value {
                true => msg!(
                    "why-shrink",
                    part,
                    column = column(top),
                    value,
                    total,
                    target
                ),
                false => msg!("why-grow", part, value, total, target),
            };
            steps.push(
                Reason::at(text, [Spot::Bit(top as u32)])
                    .marking(position.describe(&win.play).marks),
            );
        }
        steps
    }
}
