//! Finding and bypassing reversible options, in a game that is not stored yet.

use super::compare::at_most_by_stops;
use super::{Canonical, CanonicalStore, OptionList};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

/// Looking through this many handles counts as a unit of work.
const HANDLES_PER_UNIT_OF_WORK: u64 = 32;

/// A game that is no number, before it has been simplified. It has no handle yet, but stored
/// values can be compared with it.
pub struct DraftForm<'a> {
    options: &'a [OptionList; 2],
    stops: [Dyadic; 2],
    /// It tells this draft from the others of its store, and is never 0.
    serial: u64,
}

impl CanonicalStore<'_> {
    /// The game with these options. Call it only where `simplest_fit` has found no number.
    pub fn draft<'a>(&mut self, options: &'a [OptionList; 2]) -> DraftForm<'a> {
        self.drafts += 1;
        DraftForm {
            options,
            stops: self.stops_from_options(options),
            serial: self.drafts,
        }
    }

    /// The options of `player` in the canonical form of `draft`, which has no dominated options.
    ///
    /// A reversible option is replaced by the player's options from the opponent's answer. Those
    /// may be reversible in turn. The value stays the same throughout, so all are tested against
    /// the one draft.
    pub(super) fn bypass_reversible(
        &mut self,
        player: Player,
        draft: &DraftForm,
    ) -> Result<OptionList, Halt> {
        let original = &draft.options[player as usize];
        let mut candidates = original.clone();
        let mut kept = OptionList::new();
        let mut next = 0;
        while let Some(&option) = candidates.get(next) {
            next += 1;
            let Some(answer) = self.reversing_answer(player, option, draft)? else {
                kept.push(option);
                continue;
            };
            for index in self.option_indices(answer, player)? {
                self.budget
                    .spend(1 + candidates.len() as u64 / HANDLES_PER_UNIT_OF_WORK)?;
                let replacement = self.edges[index];
                if !candidates.contains(&replacement) {
                    candidates.push(replacement);
                }
            }
        }
        // Only a replacement can dominate another option, or be dominated.
        if candidates.len() > original.len() {
            self.drop_dominated(player, &mut kept)?;
        }
        Ok(kept)
    }

    /// An answer to `player`'s move to `option` that leaves the opponent at least as well off as in
    /// `draft`, before the move. The move is reversible just when there is one.
    pub fn reversing_answer(
        &mut self,
        player: Player,
        option: Canonical,
        draft: &DraftForm,
    ) -> Result<Option<Canonical>, Halt> {
        let opponent = player.opponent();
        for index in self.option_indices(option, opponent)? {
            let answer = self.edges[index];
            if self.as_good_as_draft(opponent, answer, draft)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Whether `value` is at least as good as `draft` for `player`.
    ///
    /// As for two stored values, it is so unless the player has an option of the draft that is as
    /// good as the value, or the opponent has an option of the value that is as good as the draft.
    /// The draft is no number, so the options of a number are passed over.
    fn as_good_as_draft(
        &mut self,
        player: Player,
        value: Canonical,
        draft: &DraftForm,
    ) -> Result<bool, Halt> {
        let side = player as usize;
        let node = self.node(value);
        let by_stops = match player {
            Player::Left => at_most_by_stops(&draft.stops, &node.stops),
            Player::Right => at_most_by_stops(&node.stops, &draft.stops),
        };
        if let Some(answer) = by_stops {
            return Ok(answer);
        }
        let last_comparison = node.against_draft[side];
        if last_comparison >> 1 == draft.serial {
            return Ok(last_comparison & 1 == 1);
        }
        let is_number = node.is_number;
        self.budget.descend()?;
        let answer = !self.any_as_good(player, &draft.options[side], value)?
            && (is_number || self.reversing_answer(player, value, draft)?.is_none());
        self.node_mut(value).against_draft[side] = (draft.serial << 1) | u64::from(answer);
        Ok(answer)
    }
}
