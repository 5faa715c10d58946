//! From the spots of the board to the script's options, and back.

use std::borrow::Cow;
use std::time::Duration;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Picture, heaps};
use crate::figure::{Spot, stones};
use crate::games::common::heap::picked_amount;
use crate::games::custom::{Custom, FIRST_BATCH, MOST_LISTED};
use crate::math::Player;
use crate::rules::{Numbered, Pick, Scripted};
use crate::script::Parts;
use crate::text::Msg;
use crate::work::{Budget, Halt, Limits};

/// How far a typed amount is looked for among the options.
const MOST_TYPED: usize = 200_000;
const TYPED_TIME: Duration = Duration::from_secs(10);

impl Custom {
    /// The options that the board knows. Until the part is prepared, they are those that can be had
    /// at once.
    pub(super) fn listed(&self, player: Player) -> Cow<'_, [Parts]> {
        if self.prepare(&Budget::brief()).is_ok()
            && let Some(listed) = self.prepared_options(player)
        {
            return Cow::Borrowed(listed);
        }
        let first_few = self.first_options(player, FIRST_BATCH, &Budget::brief());
        Cow::Owned(first_few.unwrap_or_default())
    }

    /// An option is known by its place in Left's list or, after all those places, in Right's.
    pub(super) fn spot_in_list(&self, option: &Parts) -> Option<Spot> {
        self.script.sides().iter().find_map(|&side| {
            let index = self.listed(side).iter().position(|other| other == option)?;
            Some(Spot::Take((side as usize * MOST_LISTED + index) as u64))
        })
    }

    /// The reverse of `spot_in_list`.
    pub(super) fn option_at(&self, index: usize) -> Option<Parts> {
        let side = self.script.sides().get(index / MOST_LISTED)?;
        self.listed(*side).get(index % MOST_LISTED).cloned()
    }

    /// The stones, the cut or the button that stand for an option.
    pub(super) fn spot_of(&self, option: &Parts) -> Option<Spot> {
        if let Picture::Heaps = self.picture()
            && let Some(take) = heaps::as_take(self, option)
        {
            let before = &self.numbers()[take.row as usize];
            let left = before - BigUint::from(take.amount.unsigned_abs());
            return Some(stones::spot_for_range(take.row, &left, before));
        }
        self.spot_in_list(option)
    }

    /// What a click on a stone, or a typed amount, would leave.
    pub(super) fn option_by_taking(&self, pick: &Pick) -> Result<Option<Parts>, Msg> {
        let row = match pick.row() {
            Some(row) if (row as usize) < self.numbers.len() => row as usize,
            _ => return Ok(None),
        };
        let amount = picked_amount(pick, &self.numbers()[row])?;
        let mut left = self.numbers.clone();
        left[row] -= amount.to_i64().unwrap_or(0);
        Ok(Some(Parts::from_elem(left, 1)))
    }

    /// Whether a longer run of the script than the board's own finds `option`.
    pub(super) fn search_for(&self, option: &Parts, player: Player) -> Result<bool, Halt> {
        let budget = Budget::new(Limits {
            time: Some(TYPED_TIME),
            ..Limits::default()
        });
        Ok(self
            .first_options(player, MOST_TYPED, &budget)?
            .contains(option))
    }
}
