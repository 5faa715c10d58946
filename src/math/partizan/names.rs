//! Recognising the values that have usual names: switches, nimbers, ups, tinies and the like.
//!
//! Each is known by the shape of its canonical form. By the number translation theorem, a number
//! beside it is simply added to every option.

use super::{Canonical, CanonicalStore, LEFT, NumberUpStar, RIGHT, ValueStyle};
use crate::math::{Dyadic, Player};
use crate::text::{Msg, msg};

/// A sum of more powers of up than this is not recognised.
const MOST_POWERS: u32 = 100;

/// A value that textbooks name, other than a number with ups and a star.
pub(super) enum UsualName {
    /// `mean` ± `temperature`.
    Switch { mean: Dyadic, temperature: Dyadic },
    /// `number` plus a tiny if it favours Left, or plus a miny.
    Tiny {
        number: Dyadic,
        favours: Player,
        subscript: NumberUpStar,
    },
    /// `number` plus powers of up if it favours Left, or of down, plus ∗`star`.
    Powers {
        number: Dyadic,
        favours: Player,
        powers: Powers,
        star: u64,
    },
}

/// Which powers of up are added together.
#[derive(Clone, Copy)]
pub(super) enum Powers {
    /// ↑ⁿ alone.
    Only(u32),
    /// ↑ + ↑² + … + ↑ⁿ.
    UpTo(u32),
}

impl CanonicalStore<'_> {
    /// What kind of value it is, as a noun phrase.
    pub fn name(&self, value: Canonical) -> Msg {
        let [left_stop, right_stop] = self.stops(value);
        if let Some(number) = self.number(value) {
            name_of_number(number)
        } else if self.is_switch(value) {
            let sides = [left_stop, right_stop].map(|stop| vec![ValueStyle::Symbols.number(stop)]);
            msg!("name-switch", form = ValueStyle::Symbols.braces(&sides))
        } else if left_stop != right_stop {
            msg!("name-hot")
        } else if !left_stop.is_zero() {
            msg!("name-numberish", number = left_stop)
        } else {
            self.name_of_infinitesimal(value)
        }
    }

    fn name_of_infinitesimal(&self, value: Canonical) -> Msg {
        if let Some(nus) = self.nus(value) {
            return match (nus.ups, nus.star) {
                (0, 1) => msg!("name-star"),
                (0, _) => msg!("name-nimber"),
                (1, 0) => msg!("name-up"),
                (-1, 0) => msg!("name-down"),
                _ => msg!("name-infinitesimal"),
            };
        }
        match self.usual_name(value) {
            Some(UsualName::Tiny { favours, .. }) => match favours {
                Player::Left => msg!("name-tiny"),
                Player::Right => msg!("name-miny"),
            },
            Some(UsualName::Powers {
                favours,
                powers,
                star: 0,
                ..
            }) => match (favours, powers) {
                (Player::Left, Powers::Only(_)) => msg!("name-power-of-up"),
                (Player::Right, Powers::Only(_)) => msg!("name-power-of-down"),
                (Player::Left, Powers::UpTo(n)) => msg!("name-powers-of-up", n),
                (Player::Right, Powers::UpTo(n)) => msg!("name-powers-of-down", n),
            },
            _ => msg!("name-infinitesimal"),
        }
    }

    /// Whether the value is {x | y} for numbers x > y, which are then its stops.
    pub fn is_switch(&self, value: Canonical) -> bool {
        self.only_options(value, Player::Left)
            .is_some_and(|options| options.iter().all(|&option| self.number(option).is_some()))
    }

    pub(super) fn usual_name(&self, value: Canonical) -> Option<UsualName> {
        let stops = self.stops(value);
        if self.is_switch(value) {
            return Some(UsualName::Switch {
                mean: (&stops[LEFT] + &stops[RIGHT]).halved(1),
                temperature: (&stops[LEFT] - &stops[RIGHT]).halved(1),
            });
        }
        let number = &stops[LEFT];
        Player::BOTH.into_iter().find_map(|favours| {
            self.as_tiny(value, favours, number)
                .or_else(|| self.as_powers(value, favours, number))
        })
    }

    /// Tiny x is {0 | {0 | −x}}, and miny x is its negative.
    fn as_tiny(&self, value: Canonical, favours: Player, number: &Dyadic) -> Option<UsualName> {
        let [own, threat] = self.only_options(value, favours)?;
        let [answer, loss] = self.only_options(threat, favours)?;
        if !self.is_starred(own, number, 0) || answer != own {
            return None;
        }
        let gain_for_left = self.nus(loss)?.plus(&NumberUpStar::from(-number));
        let subscript = match favours {
            Player::Left => gain_for_left.negative(),
            Player::Right => gain_for_left,
        };
        (subscript.number > Dyadic::ZERO).then(|| UsualName::Tiny {
            number: number.clone(),
            favours,
            subscript,
        })
    }

    /// With D for the sum of the first n − 1 powers of down, ↑ⁿ is {0 | D∗} and ↑ⁿ∗ is {0, ∗ | D}.
    fn as_powers(&self, value: Canonical, favours: Player, number: &Dyadic) -> Option<UsualName> {
        let [own, &[reply]] = self.own_and_other_options(value, favours)? else {
            return None;
        };
        (0..=1).find_map(|star| {
            let has_option = |heap| {
                own.iter()
                    .any(|&option| self.is_starred(option, number, heap))
            };
            let powers = if let Some(n) = self.powers_summed(value, favours, number, star) {
                Powers::UpTo(n)
            } else if own.len() as u64 == star + 1 && (0..=star).all(has_option) {
                Powers::Only(self.powers_summed(reply, favours.opponent(), number, star ^ 1)? + 1)
            } else {
                return None;
            };
            Some(UsualName::Powers {
                number: number.clone(),
                favours,
                powers,
                star,
            })
        })
    }

    /// The n for which the value is `number`, the first n powers, and ∗`star`, which is 0 or ∗.
    ///
    /// With U for the sum of the first n − 1 powers of up, that of the first n is {U | ∗}, and with
    /// a star it is {0, U∗ | 0}.
    fn powers_summed(
        &self,
        mut value: Canonical,
        favours: Player,
        number: &Dyadic,
        star: u64,
    ) -> Option<u32> {
        let ups = match favours {
            Player::Left => 1,
            Player::Right => -1,
        };
        for count in 1..=MOST_POWERS {
            if let Some(nus) = self.nus(value) {
                let is_first_power = nus.number == *number && nus.ups == ups && nus.star == star;
                return is_first_power.then_some(count);
            }
            let [own, &[reply]] = self.own_and_other_options(value, favours)? else {
                return None;
            };
            if !self.is_starred(reply, number, star ^ 1) {
                return None;
            }
            value = match (star, own) {
                (0, &[rest]) => rest,
                (1, &[first, rest]) if first == reply => rest,
                (1, &[rest, second]) if second == reply => rest,
                _ => return None,
            };
        }
        None
    }

    /// Whether the value is `number` + ∗`star`.
    fn is_starred(&self, value: Canonical, number: &Dyadic, star: u64) -> bool {
        self.nus(value)
            .is_some_and(|nus| nus.number == *number && nus.ups == 0 && nus.star == star)
    }

    /// The only option of `player`, and then that of the opponent.
    fn only_options(&self, value: Canonical, player: Player) -> Option<[Canonical; 2]> {
        match self.own_and_other_options(value, player)? {
            [&[own], &[other]] => Some([own, other]),
            _ => None,
        }
    }

    /// The options of `player`, and then the opponent's. `None` for a number with ups and a star.
    fn own_and_other_options(&self, value: Canonical, player: Player) -> Option<[&[Canonical]; 2]> {
        if self.nus(value).is_some() {
            return None;
        }
        let span = self.node(value).span?;
        Some([player, player.opponent()].map(|side| &self.edges[span.of_player(side)]))
    }
}

fn name_of_number(number: &Dyadic) -> Msg {
    if number.is_zero() {
        msg!("name-zero")
    } else {
        msg!("name-number")
    }
}
