//! Values that are a number, some ups and a star.
//!
//! They are added and compared without their game trees, which keeps large integers cheap.

use std::ops::RangeInclusive;

use crate::math::{Dyadic, Player};

/// The value `number` + `ups`·↑ + ∗`star`, or a "nus" for short. Different fields give different
/// values.
///
/// The derived order is only for sorting; it is not the order of games.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NumberUpStar {
    pub number: Dyadic,
    /// Negative for downs.
    pub ups: i128,
    /// The n of the nimber ∗n.
    pub star: u64,
}

/// One player's options in a canonical form. They differ only in their stars.
struct NusOptions {
    number: Dyadic,
    ups: i128,
    stars: RangeInclusive<u64>,
}

impl NusOptions {
    fn largest_star_first(self) -> impl Iterator<Item = NumberUpStar> {
        let Self { number, ups, stars } = self;
        stars.rev().map(move |star| NumberUpStar {
            number: number.clone(),
            ups,
            star,
        })
    }
}

impl From<Dyadic> for NumberUpStar {
    fn from(number: Dyadic) -> Self {
        Self {
            number,
            ups: 0,
            star: 0,
        }
    }
}

impl NumberUpStar {
    pub fn nimber(star: u64) -> Self {
        Self {
            number: Dyadic::ZERO,
            ups: 0,
            star,
        }
    }

    pub fn is_number(&self) -> bool {
        self.ups == 0 && self.star == 0
    }

    pub(super) fn is_nimber(&self) -> bool {
        self.number.is_zero() && self.ups == 0
    }

    /// Games add in any order, so the three parts add separately, the stars by their nim-sum.
    pub fn plus(&self, other: &Self) -> Self {
        Self {
            number: &self.number + &other.number,
            ups: self.ups + other.ups,
            star: self.star ^ other.star,
        }
    }

    /// A nimber is its own negative, so the star stays.
    pub fn negative(&self) -> Self {
        Self {
            number: -&self.number,
            ups: -self.ups,
            star: self.star,
        }
    }

    /// Whether its ups and star are at most those of `other`.
    ///
    /// That asks whether their difference is at least 0. A nimber other than 0 is confused with 0.
    /// One up exceeds every nimber but ∗, with which it is confused, and two ups exceed them all.
    pub(super) fn infinitesimal_at_most(&self, other: &Self) -> bool {
        let ups = other.ups - self.ups;
        let star = self.star ^ other.star;
        match ups {
            0 => star == 0,
            1 => star != 1,
            _ => ups > 0,
        }
    }

    /// The options of `player` in the canonical form, the largest star first.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> + use<> {
        self.canonical_options(player)
            .into_iter()
            .flat_map(NusOptions::largest_star_first)
    }

    /// `None` if `player` has no move.
    ///
    /// The canonical forms are ∗n = {0, …, ∗(n − 1) | 0, …, ∗(n − 1)} and ↑∗ = {0, ∗ | 0}, and
    /// otherwise k·↑ + ∗n = {0 | (k − 1)·↑ + ∗(n xor 1)} for k ≥ 1. Downs are their negatives. By
    /// the number translation theorem, a number is simply added to every option.
    fn canonical_options(&self, player: Player) -> Option<NusOptions> {
        let sign: i128 = match player {
            Player::Left => 1,
            Player::Right => -1,
        };
        let with = |ups: i128, stars: RangeInclusive<u64>| NusOptions {
            number: self.number.clone(),
            ups,
            stars,
        };
        let ups_in_favour = self.ups * sign;
        let options = match (ups_in_favour, self.star) {
            (0, 0) => NusOptions {
                number: option_of_number(&self.number, player)?,
                ups: 0,
                stars: 0..=0,
            },
            (0, star) => with(0, 0..=star - 1),
            (1, 1) => with(0, 0..=1),
            (1.., _) | (-1, 1) => with(0, 0..=0),
            (_, star) => with(self.ups + sign, (star ^ 1)..=(star ^ 1)),
        };
        Some(options)
    }

    /// The value whose canonical form has these options, if it is of this kind and no number. It
    /// reads the forms of `canonical_options` backwards.
    pub(super) fn with_options(left: &[&Self], right: &[&Self]) -> Option<Self> {
        let number = &left.first()?.number;
        let numbers_agree = left
            .iter()
            .chain(right)
            .all(|option| option.number == *number);
        if right.is_empty() || !numbers_agree {
            return None;
        }
        let with = |ups: i128, star: u64| Self {
            number: number.clone(),
            ups,
            star,
        };
        if are_first_nimbers(left) && are_first_nimbers(right) {
            return match (left.len(), right.len()) {
                (2, 1) => Some(with(1, 1)),
                (1, 2) => Some(with(-1, 1)),
                (lefts, rights) if lefts == rights => Some(with(0, lefts as u64)),
                _ => None,
            };
        }
        let ([left], [right]) = (left, right) else {
            return None;
        };
        if left.is_number() && right.ups >= 0 {
            Some(with(right.ups + 1, right.star ^ 1))
        } else if right.is_number() && left.ups <= 0 {
            Some(with(left.ups - 1, left.star ^ 1))
        } else {
            None
        }
    }
}

/// Whether distinct `options` are, apart from their numbers, 0, ∗, ∗2 and so on without a gap.
fn are_first_nimbers(options: &[&NumberUpStar]) -> bool {
    let count = options.len() as u64;
    options
        .iter()
        .all(|option| option.ups == 0 && option.star < count)
}

/// The only option of `player` in a number's canonical form, if there is one.
///
/// A move costs the mover one over the denominator. Both players can move in a fraction, but in an
/// integer only the player whom it favours.
fn option_of_number(number: &Dyadic, player: Player) -> Option<Dyadic> {
    let exponent = number.exponent();
    let is_fraction = exponent > 0;
    let cost = Dyadic::unit(exponent);
    match player {
        Player::Left if is_fraction || *number > Dyadic::ZERO => Some(number - &cost),
        Player::Right if is_fraction || *number < Dyadic::ZERO => Some(number + &cost),
        _ => None,
    }
}
