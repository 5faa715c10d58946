//! Negatives, sums and ordinal sums. Each result is remembered, so no position is expanded twice.

use super::{Canonical, CanonicalStore, NumberUpStar, OptionList, table_entry_bytes};
use crate::math::{Dyadic, Player};
use crate::work::Halt;

/// The bytes of one remembered sum: two operands and the result.
const SUM_BYTES: usize = table_entry_bytes::<[Canonical; 3]>();

impl CanonicalStore<'_> {
    /// The game in which the players have changed places.
    ///
    /// Domination and reversal treat the players alike, so the mirror image of a canonical form is
    /// canonical.
    pub fn negative(&mut self, value: Canonical) -> Result<Canonical, Halt> {
        if let Some(negative) = self.node(value).negative {
            return Ok(negative);
        }
        let negative = match self.nus(value) {
            Some(nus) => self.of_nus(nus.negative())?,
            None => {
                let [left, right] = self.map_options(value, Self::negative)?;
                self.of_canonical_options([right, left])?
            }
        };
        self.node_mut(value).negative = Some(negative);
        self.node_mut(negative).negative = Some(value);
        Ok(negative)
    }

    /// The disjunctive sum, in which each move is made in just one of the two games.
    pub fn sum(&mut self, g: Canonical, h: Canonical) -> Result<Canonical, Halt> {
        let key = (g.min(h), g.max(h));
        if let Some(&sum) = self.sums.get(&key) {
            return Ok(sum);
        }
        let sum = if let (Some(g_nus), Some(h_nus)) = (self.nus(g), self.nus(h)) {
            self.of_nus(g_nus.plus(h_nus))?
        } else if self.number(g).is_some() {
            self.translate(h, g)?
        } else if self.number(h).is_some() {
            self.translate(g, h)?
        } else {
            self.sum_by_options(g, h)?
        };
        self.hold(SUM_BYTES)?;
        self.sums.insert(key, sum);
        Ok(sum)
    }

    /// The sum of a `game` that is no number and a `number`.
    ///
    /// By the number translation theorem, the number is added to every option. That changes no
    /// comparison, so the form stays canonical.
    fn translate(&mut self, game: Canonical, number: Canonical) -> Result<Canonical, Halt> {
        if self.number(number).is_some_and(Dyadic::is_zero) {
            return Ok(game);
        }
        let options = self.map_options(game, |store, option| store.sum(option, number))?;
        self.of_canonical_options(options)
    }

    /// The sum by its definition: a player moves in `g` and leaves `h`, or the other way round.
    #[inline]
    fn sum_by_options(&mut self, g: Canonical, h: Canonical) -> Result<Canonical, Halt> {
        let mut options = self.map_options(g, |store, option| store.sum(option, h))?;
        let moves_in_h = self.map_options(h, |store, option| store.sum(g, option))?;
        for (side, more) in options.iter_mut().zip(moves_in_h) {
            side.extend(more);
        }
        self.of_options(options)
    }

    pub fn difference(&mut self, g: Canonical, h: Canonical) -> Result<Canonical, Halt> {
        let negative = self.negative(h)?;
        self.sum(g, negative)
    }

    /// `above` standing on one edge, which its `owner` may cut to leave nothing. With no owner,
    /// either player may. These are the ordinal sums 1:H, −1:H and ∗:H.
    ///
    /// By the colon principle, G:H depends only on the value of H and not on its form, so the
    /// canonical form of H may stand for it. Negation changes the owner of every edge, so −1:H is
    /// the negative of 1:(−H). A green edge under a heap of n makes a heap of n + 1.
    pub fn ordinal_sum(
        &mut self,
        owner: Option<Player>,
        above: Canonical,
    ) -> Result<Canonical, Halt> {
        let key = (owner, above);
        if let Some(&sum) = self.ordinal_sums.get(&key) {
            return Ok(sum);
        }
        let sum = match (owner, self.nus(above)) {
            (Some(Player::Right), _) => {
                let mirrored = self.negative(above)?;
                let mirrored_sum = self.ordinal_sum(Some(Player::Left), mirrored)?;
                self.negative(mirrored_sum)?
            }
            (Some(Player::Left), Some(nus)) if nus.is_number() => {
                let number = number_on_left_edge(&nus.number)?;
                self.of_nus(number)?
            }
            (None, Some(nus)) if nus.is_nimber() => {
                let nimber = NumberUpStar::nimber(nus.star + 1);
                self.of_nus(nimber)?
            }
            _ => self.ordinal_sum_by_options(owner, above)?,
        };
        self.hold(SUM_BYTES)?;
        self.ordinal_sums.insert(key, sum);
        Ok(sum)
    }

    /// The ordinal sum by its definition: a player moves above the edge, or cuts it to leave 0.
    #[inline]
    fn ordinal_sum_by_options(
        &mut self,
        owner: Option<Player>,
        above: Canonical,
    ) -> Result<Canonical, Halt> {
        let mut options =
            self.map_options(above, |store, option| store.ordinal_sum(owner, option))?;
        for player in Player::BOTH {
            if owner.is_none_or(|owner| owner == player) {
                options[player as usize].push(self.zero()?);
            }
        }
        self.of_options(options)
    }

    /// Each player's options, each put through `change`, which may recurse.
    fn map_options(
        &mut self,
        value: Canonical,
        mut change: impl FnMut(&mut Self, Canonical) -> Result<Canonical, Halt>,
    ) -> Result<[OptionList; 2], Halt> {
        self.budget.descend()?;
        let mut changed = [OptionList::new(), OptionList::new()];
        for player in Player::BOTH {
            for index in self.option_indices(value, player)? {
                let option = self.edges[index];
                changed[player as usize].push(change(self, option)?);
            }
        }
        Ok(changed)
    }
}

/// The number 1:x. By the rule for Blue-Red Hackenbush trees, it is (x + n) / 2^(n − 1) for the
/// least n ≥ 1 with x + n > 1.
fn number_on_left_edge(x: &Dyadic) -> Result<Dyadic, Halt> {
    let one = Dyadic::from(1);
    // This is n − 1: the least integer that exceeds −x and is not negative.
    let halvings = (&one + &(-x).floor(0)).max(Dyadic::ZERO);
    let n = &halvings + &one;
    let times = u64::try_from(halvings.numerator()).map_err(|_| Halt::Overflow)?;
    Ok((x + &n).halved(times))
}
