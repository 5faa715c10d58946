//! Choosing the cheapest sound way to an outcome.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::Solver;
use crate::math::{Outcome, Player};
use crate::rules::{Position, Temper, Theorem};
use crate::work::Halt;

pub enum Method {
    /// Neither player can move.
    Over,
    /// One part decides: the others are finished or, if `cancelled`, worth nothing together.
    Theorem {
        part: usize,
        theorem: Theorem,
        cancelled: bool,
        complete: bool,
    },
    Sum(Sum),
    /// The canonical form of a partizan position.
    Value(crate::math::partizan::Canonical),
    Search,
    /// Play may never end.
    Backward,
}

impl Method {
    /// Whether its moves are the same for both players.
    pub fn is_impartial(&self, position: &Position) -> bool {
        match self {
            Self::Theorem { part, .. } => position.parts[*part].is_impartial(),
            _ => position.is_impartial(),
        }
    }
}

/// A sum that plays like Nim.
pub struct Sum {
    pub values: Vec<BigUint>,
    /// In misère play, each part's temper.
    pub tempers: Option<Vec<Temper>>,
    /// Parts that a theorem shows to be worth 0, too large to search.
    pub unsearched: Vec<usize>,
}

impl Sum {
    pub fn normal(values: Vec<BigUint>) -> Self {
        Self {
            values,
            tempers: None,
            unsearched: Vec::new(),
        }
    }

    /// How many parts are firm, in misère play.
    pub fn firm(&self) -> Option<usize> {
        Some(
            self.tempers
                .as_ref()?
                .iter()
                .filter(|&&temper| temper == Temper::Firm)
                .count(),
        )
    }

    fn outcome(&self) -> Outcome {
        let sum = nim_sum(&self.values);
        Outcome::impartial(if self.firm() == Some(0) {
            !sum.is_one()
        } else {
            !sum.is_zero()
        })
    }
}

pub fn nim_sum(values: &[BigUint]) -> BigUint {
    values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value)
}

impl Solver<'_> {
    pub(super) fn decide(&mut self, position: &Position) -> Result<(Outcome, Method), Halt> {
        let mut live = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            if live.len() < 2
                && (part.can_move(Player::Left, self.budget)?
                    || part.can_move(Player::Right, self.budget)?)
            {
                live.push(index);
            }
        }
        match live[..] {
            [] => return Ok((Outcome::impartial(position.misere), Method::Over)),
            [part] => {
                if let Some(theorem) = position.parts[part].theorem(position.misere) {
                    return Ok((
                        theorem.outcome,
                        Method::Theorem {
                            part,
                            complete: theorem.complete,
                            theorem,
                            cancelled: false,
                        },
                    ));
                }
            }
            _ => {}
        }
        if position.is_loopy() {
            return Ok((self.label(position)?.0, Method::Backward));
        }
        if position.is_impartial() && !position.misere {
            return self.add_values(position);
        }
        if position.misere
            && let Some(tempers) = position.parts.iter().map(|part| part.temper()).collect()
        {
            let values = position
                .parts
                .iter()
                .map(|part| self.value(part))
                .collect::<Result<_, _>>()?;
            let sum = Sum {
                values,
                tempers: Some(tempers),
                unsearched: Vec::new(),
            };
            return Ok((sum.outcome(), Method::Sum(sum)));
        }
        if position.misere {
            self.search_both(position)
        } else {
            self.decide_partizan(position)
        }
    }

    /// The values of a position in which only the impartial part `live` has any moves, if that one is within reach.
    pub(super) fn sum_of_one(&mut self, position: &Position, live: usize) -> Option<Sum> {
        let part = Some(&position.parts[live]).filter(|part| part.is_impartial())?;
        let budget = self.budget;
        let mut values = vec![BigUint::ZERO; position.parts.len()];
        values[live] = budget.allow(|| self.value(part)).ok()?;
        Some(Sum::normal(values))
    }

    pub(super) fn search_both(&mut self, position: &Position) -> Result<(Outcome, Method), Halt> {
        let left = self.wins(position, Player::Left)?;
        let right = if position.is_impartial() {
            left
        } else {
            self.wins(position, Player::Right)?
        };
        Ok((Outcome::partizan(left, right), Method::Search))
    }

    fn add_values(&mut self, position: &Position) -> Result<(Outcome, Method), Halt> {
        let budget = self.budget;
        let quick: Vec<_> =
            budget.allow(|| position.parts.iter().map(|part| self.value(part)).collect());
        let (mut sum, mut nonzero) = (Sum::normal(Vec::new()), Vec::new());
        for (index, (part, value)) in position.parts.iter().zip(quick).enumerate() {
            sum.values.push(match value {
                Ok(value) => value,
                Err(halt) if halt.is_out_of_reach() => match part.theorem(false) {
                    Some(theorem) => {
                        if theorem.outcome == Outcome::P {
                            sum.unsearched.push(index)
                        } else {
                            nonzero.push((index, theorem))
                        }
                        BigUint::ZERO
                    }
                    None => self.value(part)?,
                },
                Err(halt) => return Err(halt),
            });
        }
        // A part that is not worth 0 wins, whatever it is worth, beside others that are.
        if nonzero.len() == 1
            && nim_sum(&sum.values).is_zero()
            && let Some((part, theorem)) = nonzero.pop()
        {
            return Ok((
                Outcome::N,
                Method::Theorem {
                    part,
                    theorem,
                    cancelled: true,
                    complete: false,
                },
            ));
        }
        for (index, _) in nonzero {
            sum.values[index] = self.value(&position.parts[index])?;
        }
        Ok((sum.outcome(), Method::Sum(sum)))
    }
}
