//! From options to the canonical form: domination and the simplicity rule, and then reversal.

use smallvec::SmallVec;

use super::{Canonical, CanonicalStore, LEFT, NumberUpStar, OptionList, RIGHT, table_entry_bytes};
use crate::math::dyadic::Endpoint;
use crate::math::{Dyadic, Player};
use crate::work::{Flow, Halt};

/// Stands between Left's options and Right's in a key. No value has this handle.
const SEPARATOR: Canonical = Canonical(u32::MAX);
/// What the allocator adds to a key, roughly.
const KEY_OVERHEAD_BYTES: usize = 24;
/// Comparing an option with this many others counts as a unit of work.
const COMPARISONS_PER_UNIT_OF_WORK: u64 = 4;

/// The key of a form in `by_options`. Each player's options must be sorted.
fn key_of([left, right]: &[OptionList; 2]) -> SmallVec<[Canonical; 32]> {
    let mut key = SmallVec::from_slice(left);
    key.push(SEPARATOR);
    key.extend_from_slice(right);
    key
}

impl CanonicalStore<'_> {
    /// The value of the game that has these options.
    ///
    /// Neither deleting a dominated option nor bypassing a reversible one changes a game's value.
    /// The options are canonical already, so when neither step is possible the form is canonical,
    /// and equal games have the same canonical form. A number is found first, by the simplicity
    /// rule, since the stops of a draft are right only for a game that is no number.
    pub fn of_options(&mut self, mut options: [OptionList; 2]) -> Result<Canonical, Halt> {
        for player in Player::BOTH {
            self.drop_dominated(player, &mut options[player as usize])?;
        }
        let key = key_of(&options);
        if let Some(&value) = self.by_options.get(&key[..]) {
            return Ok(value);
        }
        if let Some(number) = self.simplest_fit(&options)? {
            let value = self.of_nus(number)?;
            return self.remember_form(&key, value);
        }
        let draft = self.draft(&options);
        let canonical_options = [
            self.bypass_reversible(Player::Left, &draft)?,
            self.bypass_reversible(Player::Right, &draft)?,
        ];
        if canonical_options == options {
            // That remembers the form under this same key.
            return self.of_canonical_options(canonical_options);
        }
        let value = self.of_canonical_options(canonical_options)?;
        self.remember_form(&key, value)
    }

    /// The value of a game that is no number, and whose options are those of its canonical form.
    pub(super) fn of_canonical_options(
        &mut self,
        mut options: [OptionList; 2],
    ) -> Result<Canonical, Halt> {
        for side in &mut options {
            side.sort_unstable();
        }
        let key = key_of(&options);
        if let Some(&value) = self.by_options.get(&key[..]) {
            return Ok(value);
        }
        // A number with ups and a star may be stored already without its options, and must not
        // get a second handle.
        let value = match self.nus_with_options(&options) {
            Some(nus) => self.of_nus(nus)?,
            None => {
                let value = self.add_node(self.stops_from_options(&options), None)?;
                self.attach_options(value, &options[LEFT], &options[RIGHT])?;
                value
            }
        };
        self.remember_form(&key, value)
    }

    fn nus_with_options(&self, options: &[OptionList; 2]) -> Option<NumberUpStar> {
        let left = self.nus_of_each(&options[LEFT])?;
        let right = self.nus_of_each(&options[RIGHT])?;
        NumberUpStar::with_options(&left, &right)
    }

    fn nus_of_each(&self, values: &[Canonical]) -> Option<Vec<&NumberUpStar>> {
        values.iter().map(|&value| self.nus(value)).collect()
    }

    fn remember_form(&mut self, key: &[Canonical], value: Canonical) -> Result<Canonical, Halt> {
        let entry_bytes = table_entry_bytes::<(Box<[Canonical]>, Canonical)>();
        self.hold(entry_bytes + KEY_OVERHEAD_BYTES + size_of_val(key))?;
        self.by_options.insert(key.into(), value);
        Ok(value)
    }

    /// Keeps the options that no other is as good as, in the order of their handles.
    pub fn drop_dominated(&mut self, player: Player, options: &mut OptionList) -> Flow {
        options.sort_unstable();
        options.dedup();
        self.budget.spend(options.len() as u64)?;
        let all = &mut options[..];
        let mut kept = 0;
        for next in 0..all.len() {
            let candidate = all[next];
            if let Some(survivors) = self.drop_dominated_by(player, candidate, &mut all[..kept])? {
                self.budget
                    .spend(kept as u64 / COMPARISONS_PER_UNIT_OF_WORK)?;
                all[survivors] = candidate;
                kept = survivors + 1;
            }
        }
        options.truncate(kept);
        Ok(())
    }

    /// Moves the `rivals` that `candidate` does not dominate to the front, and counts them. If one
    /// of them dominates the candidate, it gives `None` and moves nothing.
    ///
    /// The rivals are incomparable. So a candidate cannot both dominate one and be dominated by
    /// another, for then that other would dominate the first.
    #[inline(always)]
    fn drop_dominated_by(
        &mut self,
        player: Player,
        candidate: Canonical,
        rivals: &mut [Canonical],
    ) -> Result<Option<usize>, Halt> {
        let mut survivors = 0;
        for index in 0..rivals.len() {
            let rival = rivals[index];
            let has_dominated_none = survivors == index;
            if has_dominated_none && self.as_good(player, rival, candidate)? {
                return Ok(None);
            }
            if !self.as_good(player, candidate, rival)? {
                rivals[survivors] = rival;
                survivors += 1;
            }
        }
        Ok(Some(survivors))
    }

    /// The best stop that `player` reaches by moving to one of `options`, if there are any.
    pub fn best_stop(&self, player: Player, options: &[Canonical]) -> Option<Dyadic> {
        let stops = options
            .iter()
            .map(|&option| &self.stops(option)[player.opponent() as usize]);
        let best = match player {
            Player::Left => stops.max(),
            Player::Right => stops.min(),
        };
        best.cloned()
    }

    /// The stops of a game that is no number. Both players have options in such a game.
    pub(super) fn stops_from_options(&self, options: &[OptionList; 2]) -> [Dyadic; 2] {
        Player::BOTH.map(|player| {
            self.best_stop(player, &options[player as usize])
                .unwrap_or(Dyadic::ZERO)
        })
    }

    /// The simplest number that no option of either player is as good as. By the simplicity rule
    /// the game equals that number if there is one, and is no number if there is none.
    ///
    /// A Left option exceeds every number below its Right stop, and is not at least any number
    /// above it; and likewise for Right. So the numbers that fit form an interval from Left's best
    /// stop to Right's, and only its ends need a comparison of games.
    pub fn simplest_fit(&mut self, options: &[OptionList; 2]) -> Result<Option<Dyadic>, Halt> {
        let left_stop = self.best_stop(Player::Left, &options[LEFT]);
        let right_stop = self.best_stop(Player::Right, &options[RIGHT]);
        if let (Some(low), Some(high)) = (&left_stop, &right_stop)
            && low > high
        {
            return Ok(None);
        }
        let low = self.end_of_fit(Player::Left, left_stop, &options[LEFT])?;
        let high = self.end_of_fit(Player::Right, right_stop, &options[RIGHT])?;
        Ok(Dyadic::simplest(low.as_ref(), high.as_ref()))
    }

    /// The limit that the `options` of `player` set to the numbers that fit, if there are any.
    #[inline]
    fn end_of_fit(
        &mut self,
        player: Player,
        best_stop: Option<Dyadic>,
        options: &[Canonical],
    ) -> Result<Option<Endpoint>, Halt> {
        let Some(number) = best_stop else {
            return Ok(None);
        };
        let value = self.of_nus(number.clone())?;
        let is_included = !self.any_as_good(player, options, value)?;
        Ok(Some(Endpoint {
            number,
            is_included,
        }))
    }

    #[inline(always)]
    pub(super) fn any_as_good(
        &mut self,
        player: Player,
        options: &[Canonical],
        value: Canonical,
    ) -> Result<bool, Halt> {
        for &option in options {
            if self.as_good(player, option, value)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
