//! Recognising the values that have usual names: switches, nimbers, ups, tinies and the like.

use super::{Canonical, CanonicalStore, LEFT, RIGHT};
use crate::math::{Dyadic, Player};
use crate::text::{Msg, msg};

impl CanonicalStore<'_> {
    /// What kind of value it is, as a noun phrase.
    pub fn name(&self, value: Canonical) -> Msg {
        let [left_stop, right_stop] = self.stops(value);
        if let Some(number) = self.number(value) {
            name_of_number(number)
        } else if let Some([high, low]) = self.switch(value) {
            name_of_switch(high, low)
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
            match (nus.ups, nus.star) {
                (0, 1) => msg!("name-star"),
                (0, _) => msg!("name-nimber"),
                (1, 0) => msg!("name-up"),
                (-1, 0) => msg!("name-down"),
                _ => msg!("name-infinitesimal"),
            }
        } else if let Some(x) = self.tiny(value, Player::Left) {
            msg!("name-tiny", x)
        } else if let Some(x) = self.tiny(value, Player::Right) {
            msg!("name-miny", x)
        } else {
            msg!("name-infinitesimal")
        }
    }

    /// The numbers x > y, if the value is the switch {x | y}.
    pub(super) fn switch(&self, value: Canonical) -> Option<[&Dyadic; 2]> {
        let [left, right] = self.only_options(value)?;
        Some([self.number(left)?, self.number(right)?])
    }

    /// The number x, if the value is tiny x, {0 | {0 | −x}}, and `player` is Left; or if it is miny
    /// x, {{x | 0} | 0}, and `player` is Right.
    fn tiny(&self, value: Canonical, player: Player) -> Option<Dyadic> {
        let options = self.only_options(value)?;
        let own_option = self.number(options[player as usize])?;
        let threat = self.switch(options[player.opponent() as usize])?;
        if own_option.is_zero() && threat[player as usize].is_zero() {
            Some(threat[LEFT] - threat[RIGHT])
        } else {
            None
        }
    }

    /// Left's only option and Right's, for a value that is no number with ups and a star.
    fn only_options(&self, value: Canonical) -> Option<[Canonical; 2]> {
        if self.nus(value).is_some() {
            return None;
        }
        // Both players have options in a game that is no number, so two in all means one each.
        let span = self.node(value).span?;
        self.edges[span.of_both()].try_into().ok()
    }
}

fn name_of_number(number: &Dyadic) -> Msg {
    if number.is_zero() {
        msg!("name-zero")
    } else {
        msg!("name-number")
    }
}

/// A switch is its mean, plus or minus its temperature.
fn name_of_switch(high: &Dyadic, low: &Dyadic) -> Msg {
    let mean = (high + low).halved(1);
    if mean.is_zero() {
        return msg!("name-even-switch");
    }
    let temperature = (high - low).halved(1);
    msg!("name-switch", mean, heat = temperature)
}
