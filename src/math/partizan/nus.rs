//! Values that are a number, some ups and a star. They are added and compared without their game trees.

use crate::math::{Dyadic, Player};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nus {
    pub number: Dyadic,
    /// Negative for downs.
    pub ups: i128,
    pub star: u64,
}

impl From<Dyadic> for Nus {
    fn from(number: Dyadic) -> Self {
        Self {
            number,
            ups: 0,
            star: 0,
        }
    }
}

impl Nus {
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

    pub fn plus(&self, other: &Self) -> Self {
        Self {
            number: &self.number + &other.number,
            ups: self.ups + other.ups,
            star: self.star ^ other.star,
        }
    }

    pub fn negative(&self) -> Self {
        Self {
            number: -&self.number,
            ups: -self.ups,
            star: self.star,
        }
    }

    /// Whether it is at most `other`, given that their numbers are equal. Up is confused with star alone.
    pub(super) fn is_within(&self, other: &Self) -> bool {
        match (other.ups - self.ups, self.star ^ other.star) {
            (0, star) => star == 0,
            (1, star) => star != 1,
            (ups, _) => ups > 0,
        }
    }

    /// The options of the canonical form, the nearest first.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> + use<> {
        let (sign, exponent) = (
            if player == Player::Left { 1 } else { -1 },
            self.number.exponent(),
        );
        let (mut number, mut ups) = (self.number.clone(), 0);
        let stars = match (self.ups * sign, self.star) {
            (0, 0) => {
                let step = if sign > 0 {
                    Dyadic::unit(exponent)
                } else {
                    -&Dyadic::unit(exponent)
                };
                let has_move =
                    exponent > 0 || !number.is_zero() && (number > Dyadic::ZERO) == (sign > 0);
                number = &number - &step;
                has_move.then_some(0..=0)
            }
            (0, star) => Some(0..=star - 1),
            (1, 1) => Some(0..=1),
            (1.., _) | (-1, 1) => Some(0..=0),
            (_, star) => {
                ups = self.ups + sign;
                Some(star ^ 1..=star ^ 1)
            }
        };
        stars.into_iter().flatten().rev().map(move |star| Self {
            number: number.clone(),
            ups,
            star,
        })
    }

    /// The value whose canonical form has these options, if it is of this kind and no number.
    pub(super) fn with_options([left, right]: [&[&Self]; 2]) -> Option<Self> {
        let number = left.first()?.number.clone();
        let plain = |side: &[&Self]| {
            side.iter()
                .all(|option| option.ups == 0 && option.star < side.len() as u64)
        };
        if right.is_empty()
            || left
                .iter()
                .chain(right)
                .any(|option| option.number != number)
        {
            return None;
        }
        let (ups, star) = match (left, right) {
            _ if plain(left) && plain(right) => match (left.len(), right.len()) {
                (a, b) if a == b => (0, a as u64),
                (2, 1) => (1, 1),
                (1, 2) => (-1, 1),
                _ => return None,
            },
            ([zero], [rest]) if zero.is_number() && rest.ups >= 0 => (rest.ups + 1, rest.star ^ 1),
            ([rest], [zero]) if zero.is_number() && rest.ups <= 0 => (rest.ups - 1, rest.star ^ 1),
            _ => return None,
        };
        Some(Self { number, ups, star })
    }
}
