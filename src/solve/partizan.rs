//! Partizan positions in normal play, by their canonical forms.
//!
//! A canonical form says more than a search, but a search for the winner alone can be far shorter.
//! So they take turns, each going on from where it stopped, and before the last search the forms'
//! memory is freed. Together the turns leave much of the default minute to that search.

use std::slice;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::Solver;
use super::method::{Decision, Method};
use crate::math::Player;
use crate::math::partizan::{Canonical, CanonicalStore, NumberUpStar, OptionList};
use crate::rules::{Part, Position};
use crate::work::Halt;

/// The work that canonical forms get, and then the search.
struct Turn {
    values: u64,
    search: u64,
}

const TURNS: [Turn; 1] = [Turn {
    values: 4_000_000,
    search: 4_000_000,
}];
/// A game's own search does several units in the time of one of a form's, and mostly ends first.
const TURNS_ON_A_BOARD: [Turn; 4] = [
    Turn {
        values: 25_000,
        search: 1_000_000,
    },
    Turn {
        values: 75_000,
        search: 20_000_000,
    },
    Turn {
        values: 900_000,
        search: 20_000_000,
    },
    Turn {
        values: 3_000_000,
        search: 300_000_000,
    },
];
const LAST_TURN_OF_VALUES: u64 = 30_000_000;
/// What a form may take in all, if a search has given the outcome first.
const WORK_FOR_A_SLOW_VALUE: u64 = TURNS[0].values + LAST_TURN_OF_VALUES;
/// How many allowances a form may take that was too slow for its first turn.
const ALLOWANCES_FOR_A_SLOW_VALUE: u64 = 34;
/// The bytes of an entry of the table of pieces, beyond the piece.
const ENTRY_BYTES: usize = 100;
/// With more parts than this, subtracting one from the total is quicker than adding the others.
const MOST_PARTS_ADDED_AGAIN: usize = 8;

/// What the turns have shown so far, which the solver goes by for later positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PartizanPlan {
    ValuesFirst,
    /// Canonical forms are slow here, but may still be within reach.
    SearchFirst,
    SearchOnly,
}

fn is_out_of_reach<T>(result: &Result<T, Halt>) -> bool {
    result.as_ref().is_err_and(Halt::is_out_of_reach)
}

impl Solver<'_> {
    pub(super) fn decide_partizan(&mut self, position: &Position) -> Result<Decision, Halt> {
        if self.partizan_plan != PartizanPlan::ValuesFirst {
            return self.decide_by_search(position);
        }
        if let Some(decided) = self.take_turns(position) {
            return decided;
        }
        self.partizan_plan = PartizanPlan::SearchOnly;
        self.store = CanonicalStore::new(self.budget);
        self.canonical_of_pieces = FxHashMap::default();
        self.decide_by_search(position)
    }

    /// `None` if only the last search is left to try.
    fn take_turns(&mut self, position: &Position) -> Option<Result<Decision, Halt>> {
        let budget = self.budget;
        let turns = if self.prepare_board_search(position) {
            &TURNS_ON_A_BOARD[..]
        } else {
            &TURNS
        };
        for turn in turns {
            let valued = budget.within(turn.values, || self.decide_by_value(position));
            if !is_out_of_reach(&valued) {
                return Some(valued);
            }
            if let Some(decision) = self.decide_by_pairs(position) {
                return Some(Ok(decision));
            }
            // More work cannot help a form that ran out of memory.
            if !matches!(valued, Err(Halt::Allowance)) {
                return None;
            }
            if let Err(halt) = budget.afford(turn.search) {
                return Some(Err(halt));
            }
            let searched = budget.within(turn.search, || self.decide_by_search(position));
            if !is_out_of_reach(&searched) {
                self.partizan_plan = PartizanPlan::SearchFirst;
                return Some(searched);
            }
        }
        let patient = budget.within(LAST_TURN_OF_VALUES, || self.decide_by_value(position));
        (!is_out_of_reach(&patient)).then_some(patient)
    }

    fn decide_by_value(&mut self, position: &Position) -> Result<Decision, Halt> {
        let value = self.canonical(&position.parts)?;
        Ok(Decision {
            outcome: self.store.outcome(value)?,
            method: Method::Canonical(value),
        })
    }

    /// The canonical form of a position whose outcome is known already, and stands without it.
    pub fn canonical_in_reach(&mut self, position: &Position) -> Option<Canonical> {
        let allowance = self.budget.allowance();
        let work = match self.partizan_plan {
            PartizanPlan::ValuesFirst => allowance,
            PartizanPlan::SearchFirst => {
                WORK_FOR_A_SLOW_VALUE.min(ALLOWANCES_FOR_A_SLOW_VALUE * allowance)
            }
            PartizanPlan::SearchOnly => return None,
        };
        self.budget
            .within(work, || self.canonical(&position.parts))
            .ok()
    }

    /// The canonical form of the sum of `parts`.
    pub fn canonical(&mut self, parts: &[Part]) -> Result<Canonical, Halt> {
        let mut total = self.store.zero()?;
        // Nimbers add at no cost among themselves, and at great cost to anything else, so they go
        // in last.
        let mut heap = BigUint::ZERO;
        for part in parts {
            self.budget.spend(1)?;
            if part.is_impartial() {
                heap ^= self.grundy(part)?;
                continue;
            }
            let pieces = part.pieces();
            for piece in pieces.as_deref().unwrap_or(slice::from_ref(part)) {
                let value = self.canonical_of_piece(piece)?;
                total = self.store.sum(total, value)?;
            }
        }
        let nimber = self
            .store
            .of_nus(NumberUpStar::nimber(heap.to_u64().ok_or(Halt::Overflow)?))?;
        self.store.sum(total, nimber)
    }

    fn canonical_of_piece(&mut self, piece: &Part) -> Result<Canonical, Halt> {
        if let Some(&value) = self.canonical_of_pieces.get(piece) {
            return Ok(value);
        }
        self.budget.descend()?;
        self.check_script(piece)?;
        let theory = piece.abilities().partizan;
        let value = match theory.and_then(|theory| theory.canonical(&mut self.store)) {
            Some(value) => value?,
            None => self.canonical_from_options(piece)?,
        };
        self.store.hold(piece.footprint() + ENTRY_BYTES)?;
        self.canonical_of_pieces.insert(piece.clone(), value);
        Ok(value)
    }

    fn canonical_from_options(&mut self, piece: &Part) -> Result<Canonical, Halt> {
        let mut options = [OptionList::new(), OptionList::new()];
        for player in Player::BOTH {
            piece.visit(player, self.budget, |option| {
                options[player as usize].push(self.canonical(option)?);
                Ok(())
            })?;
        }
        self.store.of_options(options)
    }

    /// The canonical form of all parts but the one at `index`, where `total` is that of them all.
    pub fn canonical_without(
        &mut self,
        position: &Position,
        total: Canonical,
        index: usize,
    ) -> Result<Canonical, Halt> {
        let parts = &position.parts;
        if parts.len() <= MOST_PARTS_ADDED_AGAIN {
            return self.canonical(&[&parts[..index], &parts[index + 1..]].concat());
        }
        let own = self.canonical(&parts[index..=index])?;
        self.store.difference(total, own)
    }
}
