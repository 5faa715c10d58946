//! Partizan positions in normal play, by their canonical forms.

use rustc_hash::FxHashMap;

use super::Solver;
use super::method::Method;
use super::winning::WinningMoves;
use crate::math::partizan::{Canonical, CanonicalStore, List, Nus};
use crate::math::{Dyadic, Outcome, Player};
use crate::rules::{Part, Position, Visitor};
use crate::work::{Flow, Halt};

/// A value says more than a search, but a search for the winner alone can be far shorter. So they take turns, each with
/// more work than the last. Together they leave most of the default minute to the last search.
const FIRST_VALUE: u64 = 4_000_000;
const FIRST_SEARCH: u64 = 4_000_000;
const LAST_VALUE: u64 = 30_000_000;

/// Which way the solver has settled on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Values,
    /// Values are slow here, but may still be within reach.
    SearchFirst,
    SearchOnly,
}

fn is_too_much<T>(result: &Result<T, Halt>) -> bool {
    result.as_ref().is_err_and(Halt::is_out_of_reach)
}

impl Solver<'_> {
    pub(super) fn decide_partizan(
        &mut self,
        position: &Position,
    ) -> Result<(Outcome, Method), Halt> {
        let budget = self.budget;
        let by_value = |solver: &mut Self| {
            let value = solver.worth(&position.parts)?;
            Ok((solver.store.outcome(value)?, Method::Value(value)))
        };
        if self.way == Way::Values {
            let quick = budget.within(FIRST_VALUE, || by_value(self));
            if !is_too_much(&quick) {
                return quick;
            }
            if quick.err() == Some(Halt::Allowance) {
                budget.afford(FIRST_SEARCH)?;
                let searched = budget.within(FIRST_SEARCH, || self.search_both(position));
                if !is_too_much(&searched) {
                    self.way = Way::SearchFirst;
                    return searched;
                }
                let patient = budget.within(LAST_VALUE, || by_value(self));
                if !is_too_much(&patient) {
                    return patient;
                }
            }
            (self.way, self.store, self.worths) = (
                Way::SearchOnly,
                CanonicalStore::new(budget),
                FxHashMap::default(),
            );
        }
        self.search_both(position)
    }

    /// The value of a position whose outcome is known already.
    pub(super) fn worth_if_in_reach(&mut self, position: &Position) -> Option<Canonical> {
        let budget = self.budget;
        let work = if self.way == Way::SearchFirst {
            LAST_VALUE.min(30 * budget.allowance())
        } else {
            budget.allowance()
        };
        (self.way != Way::SearchOnly)
            .then(|| budget.within(work, || self.worth(&position.parts)).ok())?
    }

    pub(super) fn worth(&mut self, parts: &[Part]) -> Result<Canonical, Halt> {
        // Nimbers add at no cost among themselves, and at great cost to anything else, so they go in last.
        let (mut total, mut star) = (self.store.zero()?, num_bigint::BigUint::ZERO);
        for part in parts {
            self.budget.spend(1)?;
            if part.is_impartial() {
                star ^= self.value(part)?;
                continue;
            }
            for piece in part
                .pieces()
                .as_deref()
                .unwrap_or(std::slice::from_ref(part))
            {
                let value = self.worth_of_piece(piece)?;
                total = self.store.sum(total, value)?;
            }
        }
        let star = self
            .store
            .of_nus(Nus::nimber(star.try_into().map_err(|_| Halt::Overflow)?))?;
        self.store.sum(total, star)
    }

    fn worth_of_piece(&mut self, piece: &Part) -> Result<Canonical, Halt> {
        if let Some(&value) = self.worths.get(piece) {
            return Ok(value);
        }
        let budget = self.budget;
        budget.descend()?;
        let value = match piece.canonical(&mut self.store) {
            Some(value) => value?,
            None => {
                let mut options = [List::new(), List::new()];
                for player in Player::BOTH {
                    let side = &mut options[player as usize];
                    piece.visit(player, budget, |option| {
                        self.worth(option).map(|value| side.push(value))
                    })?;
                }
                self.store.of_options(options)?
            }
        };
        self.store.hold(piece.footprint() + 100)?;
        self.worths.insert(piece.clone(), value);
        Ok(value)
    }

    /// What the other parts are worth together.
    pub(super) fn rest(
        &mut self,
        position: &Position,
        total: Canonical,
        index: usize,
    ) -> Result<Canonical, Halt> {
        if position.parts.len() <= 8 {
            return self.worth(&[&position.parts[..index], &position.parts[index + 1..]].concat());
        }
        let own = self.worth(&position.parts[index..=index])?;
        self.store.difference(total, own)
    }

    /// A move wins if it leaves a value that is at least as good as 0 for the mover.
    pub(super) fn gather_by_value(
        &mut self,
        position: &Position,
        total: Canonical,
        player: Player,
        harvest: &mut WinningMoves,
    ) -> Flow {
        let (budget, side) = (self.budget, Some(player));
        for (index, part) in position.parts.iter().enumerate() {
            let rest = self.rest(position, total, index)?;
            let target = self.store.negative(rest)?;
            if let Some(number) = part
                .number_beside_heap()
                .or(part.is_impartial().then_some(Dyadic::ZERO))
            {
                let number = self.store.of_nus(number)?;
                let target = self.store.difference(target, number)?;
                let (mut stars, remote) = self.store.telling_stars(target)?;
                let mut wins = |star| {
                    let nimber = self.store.of_nus(Nus::nimber(star))?;
                    self.store.as_good(player, nimber, target)
                };
                // A heap may be too large to go through, but then only a few of its values win.
                if !wins(remote)? {
                    stars = stars
                        .into_iter()
                        .filter_map(|star| wins(star).map(|won| won.then_some(star)).transpose())
                        .collect::<Result<_, _>>()?;
                    for star in stars {
                        self.options_worth(part, &star.into(), &mut |to| {
                            harvest.add(side, index, to)
                        })?;
                    }
                    continue;
                }
            }
            let mut test = |to: &[Part]| {
                let option = self.worth(to)?;
                if self.store.as_good(player, option, target)? {
                    harvest.add(side, index, to)
                } else {
                    Ok(())
                }
            };
            part.options(player, &mut Visitor::new(budget, &mut test))?;
        }
        Ok(())
    }
}
