//! Negatives and sums.

use super::{Canonical, CanonicalStore, List, Nus, entry};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

impl CanonicalStore<'_> {
    /// Each player's options, each put through `change`.
    fn mapped(
        &mut self,
        value: Canonical,
        mut change: impl FnMut(&mut Self, Canonical) -> Result<Canonical, Halt>,
    ) -> Result<[List; 2], Halt> {
        self.budget.descend()?;
        let mut sides = [List::new(), List::new()];
        for player in Player::BOTH {
            for index in self.span(value, player)? {
                sides[player as usize].push(change(self, self.edges[index])?);
            }
        }
        Ok(sides)
    }

    pub fn negative(&mut self, value: Canonical) -> Result<Canonical, Halt> {
        if let Some(negative) = self.node(value).negative {
            return Ok(negative);
        }
        let negative = match self.nus(value) {
            Some(nus) => self.of_nus(nus.negative())?,
            None => {
                let [left, right] = self.mapped(value, Self::negative)?;
                self.of_canonical([right, left])?
            }
        };
        self.nodes[value.0 as usize].negative = Some(negative);
        self.nodes[negative.0 as usize].negative = Some(value);
        Ok(negative)
    }

    pub fn sum(&mut self, g: Canonical, h: Canonical) -> Result<Canonical, Halt> {
        let key = (g.min(h), g.max(h));
        if let Some(&sum) = self.sums.get(&key) {
            return Ok(sum);
        }
        let (g, h) = if self.number(g).is_some() {
            (h, g)
        } else {
            (g, h)
        };
        let sum = if let (Some(a), Some(b)) = (self.nus(g), self.nus(h)) {
            self.of_nus(a.plus(b))?
        } else if self.number(h).is_some_and(Dyadic::is_zero) {
            g
        } else {
            let mut options = self.mapped(g, |values, option| values.sum(option, h))?;
            // Adding a number moves every option by it, and leaves the form canonical.
            if self.number(h).is_some() {
                self.of_canonical(options)?
            } else {
                let more = self.mapped(h, |values, option| values.sum(g, option))?;
                options
                    .iter_mut()
                    .zip(more)
                    .for_each(|(side, more)| side.extend(more));
                self.of_options(options)?
            }
        };
        self.hold(entry::<[Canonical; 3]>())?;
        self.sums.insert(key, sum);
        Ok(sum)
    }

    pub fn difference(&mut self, g: Canonical, h: Canonical) -> Result<Canonical, Halt> {
        let negative = self.negative(h)?;
        self.sum(g, negative)
    }

    /// `above` standing on one edge, which its `owner` may cut to leave nothing. With no owner, either player may.
    pub fn ordinal_sum(
        &mut self,
        owner: Option<Player>,
        above: Canonical,
    ) -> Result<Canonical, Halt> {
        if let Some(&sum) = self.ordinal_sums.get(&(owner, above)) {
            return Ok(sum);
        }
        let sum = match (owner, self.nus(above)) {
            (Some(Player::Right), _) => {
                let mirrored = self.negative(above)?;
                let sum = self.ordinal_sum(Some(Player::Left), mirrored)?;
                self.negative(sum)?
            }
            // (x + n) / 2^(n - 1), for the least n ≥ 1 with x + n > 1.
            (Some(_), Some(nus)) if nus.is_number() => {
                let halvings = (&Dyadic::from(1) + &(-&nus.number).floor(0)).max(Dyadic::ZERO);
                let times = u64::try_from(halvings.terms().0).map_err(|_| Halt::Overflow)?;
                self.of_nus((&(&nus.number + &halvings) + &Dyadic::from(1)).halved(times))?
            }
            (None, Some(nus)) if *nus == Nus::nimber(nus.star) => {
                self.of_nus(Nus::nimber(nus.star + 1))?
            }
            _ => {
                let mut options =
                    self.mapped(above, |values, option| values.ordinal_sum(owner, option))?;
                for player in Player::BOTH
                    .into_iter()
                    .filter(|player| owner != Some(player.opponent()))
                {
                    options[player as usize].push(self.zero()?);
                }
                self.of_options(options)?
            }
        };
        self.hold(entry::<[Canonical; 3]>())?;
        self.ordinal_sums.insert((owner, above), sum);
        Ok(sum)
    }
}
