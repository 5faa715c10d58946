//! Choosing the cheapest sound way to an outcome.

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::{Solver, Wanted};
use crate::math::Outcome;
use crate::math::partizan::Canonical;
use crate::rules::{Convention, Move, Position, Ruling, Temper};
use crate::work::Halt;

/// An outcome, with the way that it was found.
pub struct Decision {
    pub outcome: Outcome,
    pub method: Method,
}

/// The way to an outcome. The winning moves and the explanation follow the same way, so they cannot
/// drift from the verdict.
pub enum Method {
    /// Neither player can move.
    Over,
    /// One part decides, by its game's theorem.
    Theorem(AppliedTheorem),
    /// The parts are Nim heaps in disguise.
    NimSum(NimSum),
    /// The canonical form of a partizan position.
    Canonical(Canonical),
    /// Values are out of reach, but the pieces pair off: at once, or after this move.
    Copying(Option<Move>),
    /// A search of the whole sum.
    Search,
    /// Play may never end, so the positions were labelled backwards from the ends.
    Backward,
}

impl Method {
    /// Whether its winning moves are the same for both players.
    pub fn is_impartial(&self, position: &Position) -> bool {
        match self {
            Self::Theorem(theorem) => position.parts[theorem.part].is_impartial(),
            _ => position.is_impartial(),
        }
    }
}

/// A theorem's ruling on the one part that matters.
pub struct AppliedTheorem {
    /// The index of that part.
    pub part: usize,
    pub ruling: Ruling,
    /// Whether the other parts still have moves, but are worth 0 together. Otherwise they are over.
    pub others_cancel: bool,
}

impl AppliedTheorem {
    /// Whether the ruling names every winning move of the whole position.
    pub fn has_every_move(&self) -> bool {
        self.ruling.complete && !self.others_cancel
    }
}

/// A sum that plays like Nim: any impartial sum in normal play, or a tame one in misère play.
pub struct NimSum {
    /// Each part's Grundy value.
    pub values: Vec<BigUint>,
    /// In misère play, each part's temper.
    pub tempers: Option<Vec<Temper>>,
    /// The parts that were too large to search, and that a theorem shows to be worth 0.
    pub zero_by_theorem: Vec<usize>,
}

impl NimSum {
    pub fn normal(values: Vec<BigUint>) -> Self {
        Self {
            values,
            tempers: None,
            zero_by_theorem: Vec::new(),
        }
    }

    /// How many parts are firm. `None` in normal play.
    pub fn firm_count(&self) -> Option<usize> {
        let tempers = self.tempers.as_ref()?;
        Some(
            tempers
                .iter()
                .filter(|&&temper| temper == Temper::Firm)
                .count(),
        )
    }

    /// Whether this is misère play, and no part is firm.
    pub fn is_all_fickle(&self) -> bool {
        self.firm_count() == Some(0)
    }

    pub fn is_firm(&self, part: usize) -> bool {
        self.tempers
            .as_ref()
            .is_some_and(|tempers| tempers[part] == Temper::Firm)
    }

    /// Bouton's rule: the mover loses if the Nim-sum is 0. In misère play with no firm part, each
    /// move flips the Nim-sum between 0 and 1 until the end, so there the mover loses if it is 1.
    fn into_decision(self) -> Decision {
        let total = nim_sum(&self.values);
        let mover_loses = if self.is_all_fickle() {
            total.is_one()
        } else {
            total.is_zero()
        };
        Decision {
            outcome: Outcome::impartial(!mover_loses),
            method: Method::NimSum(self),
        }
    }
}

/// The XOR of `values`.
pub fn nim_sum(values: &[BigUint]) -> BigUint {
    values.iter().fold(BigUint::ZERO, |sum, value| sum ^ value)
}

impl Solver<'_> {
    /// Who wins, and by which method that is known.
    pub fn decide(&mut self, position: &Position) -> Result<Decision, Halt> {
        let convention = position.convention;
        let live = self.first_two_live_parts(position)?;
        if live.is_empty() {
            return Ok(Decision {
                outcome: convention.terminal_outcome(),
                method: Method::Over,
            });
        }
        if let [part] = live[..]
            && let Some(ruling) = position.parts[part].ruling(convention)
        {
            return Ok(by_theorem(AppliedTheorem {
                part,
                ruling,
                others_cancel: false,
            }));
        }
        if position.is_loopy() {
            let outcome = self.label_loopy(position)?.outcome;
            return Ok(Decision {
                outcome,
                method: Method::Backward,
            });
        }
        match convention {
            Convention::Normal if position.is_impartial() => self.decide_impartial(position),
            Convention::Normal => self.decide_partizan(position),
            Convention::Misere => self.decide_misere(position),
        }
    }

    /// The indices of parts in which someone can move. Two are enough to know that it is a real
    /// sum.
    fn first_two_live_parts(&self, position: &Position) -> Result<Vec<usize>, Halt> {
        let mut live = Vec::new();
        for (index, part) in position.parts.iter().enumerate() {
            if part.is_live(self.budget)? {
                live.push(index);
            }
            if live.len() == 2 {
                break;
            }
        }
        Ok(live)
    }

    /// Misère outcomes do not add, unless every part is tame. For a part alone, a search is less
    /// work than finding that out.
    fn decide_misere(&mut self, position: &Position) -> Result<Decision, Halt> {
        let is_worth_trying = position.parts.len() > 1 || position.parts[0].temper().is_some();
        if is_worth_trying
            && position.is_impartial()
            && let Some(sum) = self.as_nim_sum(position)?
        {
            return Ok(sum.into_decision());
        }
        self.decide_by_search(position)
    }

    /// An impartial position as Nim heaps. `None` in misère play, unless it is known to be tame.
    pub fn as_nim_sum(&mut self, position: &Position) -> Result<Option<NimSum>, Halt> {
        let mut tempers = None;
        if position.is_misere() {
            tempers = self.tempers(&position.parts)?;
            if tempers.is_none() {
                return Ok(None);
            }
        }
        let values = self.grundy_of_each(&position.parts)?;
        Ok(Some(NimSum {
            tempers,
            ..NimSum::normal(values)
        }))
    }

    /// The Sprague-Grundy theorem, helped by the games' own theorems where a value is out of reach:
    /// a P-position is worth 0, and an N-position is worth something else.
    fn decide_impartial(&mut self, position: &Position) -> Result<Decision, Halt> {
        let quick_values: Vec<_> = self.budget.within_allowance(|| {
            position
                .parts
                .iter()
                .map(|part| self.grundy(part))
                .collect()
        });
        let is_slow = |value: &Result<_, Halt>| value.as_ref().is_err_and(Halt::is_out_of_reach);
        if !quick_values.iter().any(is_slow) {
            return self.add_values(position, quick_values);
        }
        if let Some(decision) = self.decide_by_pairs(position) {
            return Ok(decision);
        }
        match self.decide_by_move_to_pairs(position) {
            Some(copying) if self.wanted == Wanted::Outcome => Ok(copying),
            // The value is still worth the wait, and the verdict stands if it never comes.
            Some(copying) => Ok(self.add_values(position, quick_values).unwrap_or(copying)),
            None => self.add_values(position, quick_values),
        }
    }

    /// `quick_values` are those that the parts gave within the allowance.
    fn add_values(
        &mut self,
        position: &Position,
        quick_values: Vec<Result<BigUint, Halt>>,
    ) -> Result<Decision, Halt> {
        let mut sum = NimSum::normal(Vec::new());
        let mut nonzero_by_theorem = Vec::new();
        for (index, (part, quick)) in position.parts.iter().zip(quick_values).enumerate() {
            let value = match quick {
                Ok(value) => value,
                Err(halt) if !halt.is_out_of_reach() => return Err(halt),
                Err(_) => match part.ruling(Convention::Normal) {
                    None => self.grundy(part)?,
                    Some(ruling) if ruling.outcome == Outcome::P => {
                        sum.zero_by_theorem.push(index);
                        BigUint::ZERO
                    }
                    Some(ruling) => {
                        nonzero_by_theorem.push(AppliedTheorem {
                            part: index,
                            ruling,
                            others_cancel: true,
                        });
                        // This only holds the place of the true value.
                        BigUint::ZERO
                    }
                },
            };
            sum.values.push(value);
        }

        // One part that is not worth 0 wins, whatever it is worth, if the others cancel out.
        if nonzero_by_theorem.len() == 1 && nim_sum(&sum.values).is_zero() {
            return Ok(by_theorem(nonzero_by_theorem.remove(0)));
        }
        for theorem in nonzero_by_theorem {
            sum.values[theorem.part] = self.grundy(&position.parts[theorem.part])?;
        }
        Ok(sum.into_decision())
    }
}

fn by_theorem(theorem: AppliedTheorem) -> Decision {
    Decision {
        outcome: theorem.ruling.outcome,
        method: Method::Theorem(theorem),
    }
}
