//! The winning moves of a sum that plays like Nim.
//!
//! A move wins if it leaves a Nim-sum of 0, that is, if it gives its part the Nim-sum of the other
//! parts. In misère play the same holds while a firm part remains; a move that leaves only fickle
//! parts must leave a Nim-sum of 1 instead.

use num_bigint::BigUint;
use num_traits::One;

use super::{NimSum, Solver, WinningMoves, nim_sum};
use crate::math::Player;
use crate::rules::{Move, Part, Position, Temper, Visitor};
use crate::work::{Flow, Halt, until_enough};

impl Solver<'_> {
    /// The first move that wins by this rule. `sum` is `position` as Nim heaps.
    pub fn first_move_in_sum(
        &mut self,
        position: &Position,
        sum: &NimSum,
    ) -> Result<Option<Move>, Halt> {
        let mut winning = WinningMoves::first_only();
        until_enough(self.winning_by_sum(position, sum, &mut winning))?;
        Ok(winning.moves.pop().map(|win| win.play))
    }

    pub(super) fn winning_by_sum(
        &mut self,
        position: &Position,
        sum: &NimSum,
        winning: &mut WinningMoves,
    ) -> Flow {
        let total = nim_sum(&sum.values);
        let firm_count = sum.firm_count();
        let sum_of_others = |index: usize| &sum.values[index] ^ &total;

        // Parts whose value can drop are sure to have a move, so they go before any that may use up
        // the allowance.
        let mut order: Vec<_> = (0..position.parts.len()).collect();
        order.sort_by_cached_key(|&index| sum_of_others(index) > sum.values[index]);

        let flow = order.into_iter().try_for_each(|index| {
            let part = &position.parts[index];
            let mut add = |option: &[Part]| winning.add(None, index, option);
            let are_others_fickle = firm_count == Some(usize::from(sum.is_firm(index)));
            if are_others_fickle {
                self.winning_beside_fickle(part, &sum_of_others(index), &mut add)
            } else {
                self.options_with_grundy(part, &sum_of_others(index), &mut add)
            }
        });
        winning.moves.sort_by_key(|win| win.play.part);
        flow
    }

    /// Every other part is fickle, with Nim-sum `others`, so it matters whether this one becomes
    /// so.
    fn winning_beside_fickle(
        &mut self,
        part: &Part,
        others: &BigUint,
        receive: &mut dyn FnMut(&[Part]) -> Flow,
    ) -> Flow {
        let to_fickle = (others ^ BigUint::one(), Temper::Fickle);
        let to_firm = (others.clone(), Temper::Firm);
        for (grundy, temper) in [to_fickle, to_firm] {
            let mut options = Vec::new();
            self.options_with_grundy(part, &grundy, &mut |option| {
                options.push(option.to_vec());
                Ok(())
            })?;
            for option in options {
                let tempers = self.tempers(&option)?.ok_or(Halt::Allowance)?;
                let is_firm = tempers.contains(&Temper::Firm);
                if is_firm == (temper == Temper::Firm) {
                    receive(&option)?;
                }
            }
        }
        Ok(())
    }

    /// Calls `receive` with each option of an impartial part whose Grundy value is `grundy`.
    pub(super) fn options_with_grundy(
        &mut self,
        part: &Part,
        grundy: &BigUint,
        receive: &mut dyn FnMut(&[Part]) -> Flow,
    ) -> Flow {
        let budget = self.budget;
        if let Some(theory) = part.abilities().impartial
            && let Some(flow) =
                theory.options_with_grundy(grundy, &mut Visitor::new(budget, receive))
        {
            return flow;
        }
        let mut sift = |option: &[Part]| {
            if self.grundy_of_sum(option)? == *grundy {
                receive(option)
            } else {
                Ok(())
            }
        };
        part.options(Player::Left, &mut Visitor::new(budget, &mut sift))
    }
}
