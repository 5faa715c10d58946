//! Euclid's game: subtract a multiple of the smaller number from the larger, until one is 0.

use emath::{Align, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use crate::explanation::Reason;
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::math::Player;
use crate::notation::NumberSize;
use crate::rules::{
    Abilities, Appearance, Board, ImpartialTheory, MisereTheory, Numbered, Part, Pick, Resizable,
    Rules, Temper, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static EUCLID: Game = Game {
    id: "euclid",
    names: &["euclid", "欧几里得", "欧几里德"],
    read: |reader| {
        Ok(vec![Part::new(Euclid(
            reader
                .exactly(NumberSize::Machine, EUCLID.example)?
                .map(|n| n.to_u64().unwrap_or(0)),
        ))])
    },
    example: "euclid 34 12",
    sizes: Some(Sizes::Pair),
    exercise: |random, level| {
        format!(
            "euclid {} {}",
            random.u32(5..=12 + 8 * level),
            random.u32(5..=12 + 8 * level)
        )
    },
    #[cfg(test)]
    small: &["euclid _ _", "euclid [12]_ [5-8]"],
};

const MOST_SHOWN: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Euclid([u64; 2]);

impl Euclid {
    /// The smaller number, the larger, and how often the one goes into the other.
    fn sorted(self) -> (u64, u64, u64) {
        let (small, large) = (self.0[0].min(self.0[1]), self.0[0].max(self.0[1]));
        (small, large, large.checked_div(small).unwrap_or(0))
    }

    fn after(self, times: u64) -> Self {
        let ([a, b], (small, ..)) = (self.0, self.sorted());
        if a > b {
            Self([a - times * small, b])
        } else {
            Self([a, b - times * small])
        }
    }

    /// The positions between one remainder and the next form a Nim heap that skips the remainder's value.
    fn grundy_ending_at(self, terminal: u64) -> u64 {
        match self.sorted().2 {
            0 => terminal,
            times => times - u64::from(times <= self.after(times).grundy_ending_at(terminal)),
        }
    }
}

impl Rules for Euclid {
    fn head(&self) -> String {
        "euclid".to_owned()
    }

    fn body(&self) -> String {
        format!("{} {}", self.0[0], self.0[1])
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-euclid")
    }

    fn rule(&self) -> Msg {
        msg!("rule-euclid")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        (1..=self.sorted().2).try_for_each(|times| visitor.leave(self.after(times)))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            misere: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Euclid {
    fn numbers(&self) -> Vec<BigUint> {
        self.0.map(BigUint::from).into()
    }
}

impl Resizable for Euclid {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self([sizes[0].into(), sizes[1].into()])))
    }
}

impl ImpartialTheory for Euclid {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.grundy_ending_at(0).into()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let (all, value) = (self.sorted().2, value.to_u64().unwrap_or(u64::MAX));
        let kept: std::collections::BTreeSet<_> = [0, value, value.saturating_add(1)]
            .into_iter()
            .filter(|&kept| kept < all)
            .collect();
        Some(
            kept.into_iter()
                .map(|kept| self.after(all - kept))
                .filter(|option| option.grundy_ending_at(0) == value)
                .try_for_each(|option| visitor.leave(option)),
        )
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        let (small, large, q) = Some(self.sorted()).filter(|&(small, ..)| small > 0)?;
        let (r, below) = (large % small, self.after(q).grundy_ending_at(0));
        let ratio = match (r, self.grundy_ending_at(0)) {
            (0, _) => msg!("euclid-multiple", large, small),
            (_, 0) => msg!("euclid-close", large, small),
            _ => msg!("euclid-far", large, small),
        };
        let rows = [Spot::Row(0), Spot::Row(1)];
        Some(
            Reason::at(ratio.then(msg!("value-sentence", value)), rows).with_details(vec![
                Reason::at(msg!("euclid-chain", large, q, small, r, below), rows),
            ]),
        )
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-euclid"))
    }
}

impl MisereTheory for Euclid {
    fn temper(&self) -> Temper {
        if self.grundy_ending_at(0) == self.grundy_ending_at(1) {
            Temper::Firm
        } else {
            Temper::Fickle
        }
    }
}

impl Board for Euclid {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let ((small, large, times), mut figure) = (self.sorted(), Figure::sized(vec2(10.2, 2.5)));
        let unit = 8.0 / appearance.start(self).sorted().1.max(large).max(1) as f32;
        for (row, number) in (0..).zip(self.0) {
            let bar = Rect::from_min_size(
                pos2(2.0, 0.25 + 1.2 * row as f32),
                vec2(unit * number as f32, 0.75),
            );
            figure.add(
                Shape::text(bar.left_center() - vec2(0.25, 0.0), 0.55, number, Ink::Text)
                    .bold()
                    .align(Align::Max)
                    .fit(1.7),
            );
            figure.add_piece((row, number), [Shape::rect(bar, 0.08).fill(Ink::Stone)]);
            for notch in (1..=times.min(60))
                .filter(|_| number == large)
                .map(|k| bar.right() - unit * (k * small) as f32)
            {
                figure.add(Shape::line(
                    [pos2(notch, bar.top()), pos2(notch, bar.bottom())],
                    0.05,
                    Ink::Paper,
                ));
            }
            figure.add_area(
                Spot::Row(row),
                Rect::from_x_y_ranges(0.0..=10.2, bar.y_range()).expand2(vec2(0.0, 0.15)),
                0.2,
            );
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("axis-first"), msg!("axis-second")]);
            return figure;
        }
        let buttons = (1..=times.min(MOST_SHOWN)).map(|k| {
            (
                Msg::Raw(format!("−{}", k * small)),
                Spot::Take(k),
                msg!("subtract", n = k * small),
            )
        });
        let typed = (times > MOST_SHOWN)
            .then(|| (msg!("take-amount"), Spot::Amount(0), msg!("take-amount")));
        pieces::add_buttons(&mut figure, pos2(2.0, 3.0), 10.2, buttons.chain(typed));
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let (small, _, most) = self.sorted();
        let times = match pick {
            Pick::Spot(Spot::Take(times)) => Some(*times),
            Pick::Amount(_, amount) => amount
                .to_u64()
                .filter(|amount| small > 0 && amount.is_multiple_of(small))
                .map(|amount| amount / small),
            Pick::Spot(_) => None,
        };
        times
            .filter(|times| (1..=most).contains(times))
            .map(|times| vec![Part::new(self.after(times))])
            .ok_or_else(|| self.rule())
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let n = self.0[0] - after.0[0] + (self.0[1] - after.0[1]);
        let times = n / self.sorted().0.max(1);
        (
            msg!("subtract", n),
            vec![if times <= MOST_SHOWN {
                Spot::Take(times)
            } else {
                Spot::Amount(0)
            }],
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let (Spot::Adjust { dial, up }, mut numbers) = (spot, self.0) else {
            return None;
        };
        numbers[dial as usize] = self
            .0
            .get(dial as usize)?
            .saturating_add_signed(if up { 1 } else { -1 })
            .min(u64::MAX / 2);
        Some(Part::new(Self(numbers)))
    }
}
