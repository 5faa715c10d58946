//! An attempt at either kind of `Sort` step: cards that go into bins, one at a time.

use std::ops::RangeInclusive;

use super::StepState;
use super::preparation::Preparation;
use crate::lesson::{Prose, SharedState, Text};
use crate::math::Outcome;
use crate::rules::Position;
use crate::text::msg;
use crate::work::{Budget, Halt, JobStatus};

pub(super) const CARD_COUNT: RangeInclusive<usize> = 1..=12;

/// Where cards of one kind go.
#[derive(Clone, Debug)]
pub struct Bin {
    pub name: Text,
    /// For a bin of positions, the outcome that they have.
    pub outcome: Option<Outcome>,
}

/// A statement or a position, to be put in a bin.
#[derive(Clone, Debug)]
pub struct SortCard {
    pub text: Text,
    pub position: Option<Position>,
    /// The index of every bin that is right.
    pub right_bins: Vec<usize>,
    /// What is said when it is put in any bin.
    pub why: Option<Prose>,
    /// The bin that it lies in, which is always a right one.
    pub placed: Option<usize>,
}

/// The bins, and the cards in the order in which they are sorted.
#[derive(Clone, Debug)]
pub struct Sorting {
    pub bins: Vec<Bin>,
    pub cards: Vec<SortCard>,
}

impl Sorting {
    /// The index of the card that is to be sorted next. `None` once all are placed.
    pub fn current(&self) -> Option<usize> {
        self.cards.iter().position(|card| card.placed.is_none())
    }
}

/// A sorting, which may have to wait for the engine.
pub struct SortState {
    sorting: Preparation<Sorting>,
}

impl SortState {
    pub(super) fn ready(sorting: Sorting) -> Self {
        Self {
            sorting: Preparation::Ready(sorting),
        }
    }

    pub(super) fn spawn(
        prepare: impl FnOnce(&Budget) -> Result<Sorting, Halt> + Send + 'static,
    ) -> Self {
        Self {
            sorting: Preparation::spawn(prepare),
        }
    }

    fn next_right_bin(&self) -> Option<usize> {
        let sorting = self.sorting.ready()?;
        let card = &sorting.cards[sorting.current()?];
        card.right_bins.first().copied()
    }

    /// `None` until it is prepared, or if it could not be.
    pub fn sorting(&self) -> Option<&Sorting> {
        self.sorting.ready()
    }

    /// Tries the current card in `bin`. It stays there only if that is right.
    pub fn place(&mut self, bin: usize, shared: &mut SharedState) {
        let Some(sorting) = self.sorting.ready_mut() else {
            return;
        };
        let Some(index) = sorting.current() else {
            return;
        };
        shared.record_sorted(sorting, index, bin);
        let card = &mut sorting.cards[index];
        let mut lines = Vec::from_iter(card.why.clone());
        if card.right_bins.contains(&bin) {
            card.placed = Some(bin);
            shared.accept(lines);
            shared.solved |= sorting.current().is_none();
        } else {
            if lines.is_empty() && card.position.is_some() {
                lines.push(Prose::Engine(msg!("sort-play-it-out")));
            }
            shared.reject(lines);
        }
    }
}

impl StepState for SortState {
    fn poll(&mut self, shared: &mut SharedState) {
        self.sorting.poll(shared);
    }

    fn status(&self) -> Option<JobStatus> {
        self.sorting.status()
    }

    /// A card with no right bin could never be placed.
    fn has_entry(&self) -> bool {
        self.next_right_bin().is_some()
    }

    fn show_entry(&mut self, shared: &mut SharedState) {
        if let Some(bin) = self.next_right_bin() {
            self.place(bin, shared);
        }
    }

    fn hide_entry(&mut self, _: &mut SharedState) {
        if let Some(sorting) = self.sorting.ready_mut()
            && let Some(last) = sorting.cards.iter_mut().rfind(|card| card.placed.is_some())
        {
            last.placed = None;
        }
    }
}
