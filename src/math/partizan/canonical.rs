//! From options to the canonical form: domination, the simplicity rule and reversal.

use smallvec::SmallVec;

use super::{Canonical, CanonicalStore, Nus, entry};
use crate::math::{Dyadic, Player};
use crate::work::{Flow, Halt};

pub type List = SmallVec<[Canonical; 12]>;

/// A game that is no number, before it has been simplified.
pub struct Draft<'a> {
    options: &'a [List; 2],
    stops: [Dyadic; 2],
    serial: u64,
}

fn key([left, right]: &[List; 2]) -> SmallVec<[Canonical; 32]> {
    let mut key = SmallVec::from_slice(left);
    key.push(Canonical(u32::MAX));
    key.extend_from_slice(right);
    key
}

impl CanonicalStore<'_> {
    /// Keeps the options that no other is as good as, in a standard order.
    pub fn drop_dominated(&mut self, player: Player, options: &mut List) -> Flow {
        options.sort_unstable();
        options.dedup();
        self.budget.spend(options.len() as u64)?;
        let (all, mut kept) = (&mut options[..], 0);
        'candidates: for next in 0..all.len() {
            let (candidate, mut still) = (all[next], 0);
            for index in 0..kept {
                // Those kept are incomparable, so if one beats the candidate, the candidate has beaten none.
                if still == index && self.as_good(player, all[index], candidate)? {
                    continue 'candidates;
                }
                if !self.as_good(player, candidate, all[index])? {
                    all[still] = all[index];
                    still += 1;
                }
            }
            self.budget.spend(kept as u64 / 4)?;
            (all[still], kept) = (candidate, still + 1);
        }
        options.truncate(kept);
        Ok(())
    }

    /// The best stop that `player` reaches by moving to one of `options`.
    pub fn best_stop(&self, player: Player, options: &[Canonical]) -> Option<Dyadic> {
        let stops = options
            .iter()
            .map(|&option| &self.stops(option)[player.opponent() as usize]);
        if player == Player::Left {
            stops.max()
        } else {
            stops.min()
        }
        .cloned()
    }

    /// The simplest number that no option of either player is as good as. If there is one, the game equals it.
    pub fn simplest_fit(&mut self, options: &[List; 2]) -> Result<Option<Dyadic>, Halt> {
        let mut bounds = Player::BOTH
            .map(|player| Some((self.best_stop(player, &options[player as usize])?, true)));
        if matches!(&bounds, [Some(low), Some(high)] if low.0 > high.0) {
            return Ok(None);
        }
        for player in Player::BOTH {
            let Some((bound, closed)) = &mut bounds[player as usize] else {
                continue;
            };
            let number = self.of_nus(bound.clone())?;
            for &option in &options[player as usize] {
                *closed = *closed && !self.as_good(player, option, number)?;
            }
        }
        let [low, high] = bounds;
        Ok(Dyadic::simplest(low, high))
    }

    fn stops_of(&self, options: &[List; 2]) -> [Dyadic; 2] {
        Player::BOTH.map(|player| {
            self.best_stop(player, &options[player as usize])
                .unwrap_or(Dyadic::ZERO)
        })
    }

    /// Only where `simplest_fit` has found no number.
    pub fn draft<'a>(&mut self, options: &'a [List; 2]) -> Draft<'a> {
        self.drafts += 1;
        Draft {
            options,
            stops: self.stops_of(options),
            serial: self.drafts,
        }
    }

    fn as_good_as_draft(
        &mut self,
        player: Player,
        value: Canonical,
        draft: &Draft,
    ) -> Result<bool, Halt> {
        let node = self.node(value);
        let (low, high) = if player == Player::Left {
            (&draft.stops, &node.stops)
        } else {
            (&node.stops, &draft.stops)
        };
        if low[0] > high[0] || low[1] > high[1] || low[0] < high[1] {
            return Ok(low[0] < high[1]);
        }
        let (known, is_number) = (node.against_draft[player as usize], node.is_number);
        if known >> 1 == draft.serial {
            return Ok(known & 1 == 1);
        }
        self.budget.descend()?;
        let mut holds = true;
        for &option in &draft.options[player as usize] {
            holds = holds && !self.as_good(player, option, value)?;
        }
        holds = holds && (is_number || self.reversal(player, value, draft)?.is_none());
        self.nodes[value.0 as usize].against_draft[player as usize] =
            draft.serial << 1 | u64::from(holds);
        Ok(holds)
    }

    /// An answer to `player`'s move to `option` that leaves the opponent at least as well off as before the move.
    pub fn reversal(
        &mut self,
        player: Player,
        option: Canonical,
        draft: &Draft,
    ) -> Result<Option<Canonical>, Halt> {
        for index in self.span(option, player.opponent())? {
            if self.as_good_as_draft(player.opponent(), self.edges[index], draft)? {
                return Ok(Some(self.edges[index]));
            }
        }
        Ok(None)
    }

    pub fn of_options(&mut self, mut options: [List; 2]) -> Result<Canonical, Halt> {
        for player in Player::BOTH {
            self.drop_dominated(player, &mut options[player as usize])?;
        }
        let key = key(&options);
        if let Some(&value) = self.forms.get(&key[..]) {
            return Ok(value);
        }
        let value = match self.simplest_fit(&options)? {
            Some(number) => self.of_nus(number)?,
            None => {
                let draft = self.draft(&options);
                let simpler = [
                    self.bypass(Player::Left, &draft)?,
                    self.bypass(Player::Right, &draft)?,
                ];
                if simpler == options {
                    return self.of_canonical(simpler);
                } else {
                    self.of_canonical(simpler)?
                }
            }
        };
        self.remember(&key, value)
    }

    fn bypass(&mut self, player: Player, draft: &Draft) -> Result<List, Halt> {
        let (mut open, mut kept, mut next) =
            (draft.options[player as usize].clone(), List::new(), 0);
        while let Some(&option) = open.get(next) {
            next += 1;
            let Some(answer) = self.reversal(player, option, draft)? else {
                kept.push(option);
                continue;
            };
            for index in self.span(answer, player)? {
                self.budget.spend(1 + open.len() as u64 / 32)?;
                if !open.contains(&self.edges[index]) {
                    open.push(self.edges[index]);
                }
            }
        }
        if open.len() > draft.options[player as usize].len() {
            self.drop_dominated(player, &mut kept)?;
        }
        Ok(kept)
    }

    fn remember(&mut self, key: &[Canonical], value: Canonical) -> Result<Canonical, Halt> {
        self.hold(entry::<(Box<[Canonical]>, Canonical)>() + 24 + size_of_val(key))?;
        self.forms.insert(key.into(), value);
        Ok(value)
    }

    /// For the canonical options of a game that is no number.
    pub(super) fn of_canonical(&mut self, mut options: [List; 2]) -> Result<Canonical, Halt> {
        options.iter_mut().for_each(|side| side.sort_unstable());
        let key = key(&options);
        if let Some(&value) = self.forms.get(&key[..]) {
            return Ok(value);
        }
        let named = |side: &List| {
            side.iter()
                .map(|&option| self.nus(option))
                .collect::<Option<Vec<_>>>()
        };
        let nus =
            named(&options[0]).and_then(|left| Nus::with_options([&left, &named(&options[1])?]));
        let value = match nus {
            Some(nus) => self.of_nus(nus)?,
            None => {
                let value = self.add(self.stops_of(&options), None)?;
                self.attach(value, [&options[0], &options[1]])?;
                value
            }
        };
        self.remember(&key, value)
    }
}
