//! Staircase Nim: move any amount one stair down. It is Nim on the odd stairs.

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Game;
use super::common::heap::picked_amount;
use crate::explanation::Reason;
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::Sizes;
use crate::math::Player;
use crate::notation::ErrorCode;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{
    Abilities, Appearance, Board, ImpartialTheory, Numbered, Part, Pick, Resizable, Rules, Visitor,
};
use crate::text::{Msg, msg};
use crate::work::{Budget, Flow, Halt};

pub static STAIRCASE: Game = Game {
    id: "staircase",
    names: &["staircase", "staircase nim", "阶梯", "阶梯 Nim", "阶梯尼姆"],
    read,
    example: "staircase 2 3 1 2 4",
    sizes: Some(Sizes::Numbers),
    exercise: |random, level| {
        format!(
            "staircase {}",
            super::random_heaps(random, 3 + level.div_ceil(2), 3 + level / 2)
        )
    },
    #[cfg(test)]
    small: &[
        "staircase [0-3] [0-2] [0-2]",
        "staircase [01] [01] [01] [01]",
    ],
};

const TALLEST: u128 = 14;
const MOST_DRAWN: usize = 16;

/// Stones pile up on a stair, so a count may outgrow the numbers that were typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Staircase(Vec<u128>);

/// What a move leaves must read back, so a stair may pass the usual limit by what the stairs above it fall short.
fn read(reader: &mut Reader) -> Parsed<Vec<Part>> {
    let (mut stairs, mut room) = (Vec::new(), 0);
    for (at, number) in reader.numbers(NumberSize::Exact)?.into_iter().rev() {
        room += u128::from(u64::MAX / 2);
        let too_large = || {
            reader.error(
                at,
                ErrorCode::Limit,
                msg!("number-past-machine", found = reader.word_at(at)),
            )
        };
        let stones = number
            .to_u128()
            .filter(|&stones| stones <= room)
            .ok_or_else(too_large)?;
        room -= stones;
        stairs.push(stones);
    }
    stairs.reverse();
    Ok(vec![Part::new(Staircase(stairs))])
}

impl Staircase {
    fn moved(&self, stair: usize, amount: u128) -> Self {
        let mut stairs = self.0.clone();
        stairs[stair] -= amount;
        stair
            .checked_sub(1)
            .into_iter()
            .for_each(|below| stairs[below] += amount);
        Self(stairs)
    }

    fn nim_sum(&self) -> u128 {
        self.0.iter().step_by(2).fold(0, |sum, stones| sum ^ stones)
    }

    fn rows(&self, first: usize) -> Vec<Spot> {
        (first..self.0.len().min(MOST_DRAWN))
            .step_by(2)
            .map(|stair| Spot::Row(stair as u32))
            .collect()
    }
}

impl Rules for Staircase {
    fn head(&self) -> String {
        "staircase".to_owned()
    }

    fn body(&self) -> String {
        self.0
            .iter()
            .map(u128::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn title(&self, _: bool) -> Msg {
        msg!("game-staircase")
    }

    fn rule(&self) -> Msg {
        msg!("rule-staircase")
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        let mut moves = self
            .0
            .iter()
            .enumerate()
            .flat_map(|(stair, &stones)| (1..=stones).map(move |amount| (stair, amount)));
        moves.try_for_each(|(stair, amount)| {
            visitor
                .budget
                .spend(self.0.len() as u64 / 16)
                .and_then(|()| visitor.leave(self.moved(stair, amount)))
        })
    }

    fn footprint(&self) -> usize {
        64 + 16 * self.0.len()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            impartial: Some(self),
            numbered: Some(self),
            resizable: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Numbered for Staircase {
    fn numbers(&self) -> Vec<BigUint> {
        self.0.iter().map(|&stones| stones.into()).collect()
    }
}

impl Resizable for Staircase {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(Part::new(Self(
            sizes.iter().map(|&size| size.into()).collect(),
        )))
    }
}

impl ImpartialTheory for Staircase {
    fn grundy(&self, _: &Budget) -> Option<Result<BigUint, Halt>> {
        Some(Ok(self.nim_sum().into()))
    }

    fn options_with_grundy(&self, value: &BigUint, visitor: &mut Visitor) -> Option<Flow> {
        let change = value.to_u128().map_or(0, |value| value ^ self.nim_sum());
        Some(
            (0..self.0.len())
                .step_by(2)
                .filter(|_| change != 0)
                .try_for_each(|stair| {
                    let (stones, target) = (self.0[stair], self.0[stair] ^ change);
                    let (from, amount) = if target < stones {
                        (stair, stones - target)
                    } else {
                        (stair + 1, target - stones)
                    };
                    if self.0.get(from).is_some_and(|&there| there >= amount) {
                        visitor.leave(self.moved(from, amount))
                    } else {
                        Ok(())
                    }
                }),
        )
    }

    fn explain_grundy(&self, value: &BigUint) -> Option<Reason> {
        let terms = Msg::between(
            " ⊕ ",
            self.0
                .iter()
                .step_by(2)
                .take(9)
                .enumerate()
                .map(|(index, n)| {
                    if index < 8 {
                        n.to_string()
                    } else {
                        "…".to_owned()
                    }
                }),
        );
        let before = Reason::at(msg!("staircase-even"), self.rows(1));
        Some(
            Reason::at(msg!("staircase-odd", terms, value), self.rows(0))
                .with_details(vec![before]),
        )
    }

    fn idea(&self) -> Option<Msg> {
        Some(msg!("idea-staircase"))
    }
}

impl Board for Staircase {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let (count, rise) = (self.0.len().min(MOST_DRAWN), 0.55);
        let height = |stairs: &Self| {
            stairs
                .0
                .iter()
                .take(count)
                .enumerate()
                .map(|(stair, &n)| {
                    stair as f32 * rise + 0.8 * if n > TALLEST { 2.0 } else { n as f32 }
                })
                .fold(3.0, f32::max)
        };
        let floor = height(self).max(height(appearance.start(self))) + 1.6;
        let mut figure = Figure::sized(vec2(1.5 * count as f32, floor + 0.5));
        for (row, &stones) in (0..).zip(&self.0[..count]) {
            let (x, top) = (1.5 * row as f32 + 0.75, floor - rise * row as f32);
            let step = Rect::from_x_y_ranges(x - 0.74..=x + 0.74, top..=floor + 0.5);
            figure.add(
                Shape::rect(step, 0.06)
                    .fill(if appearance.groups && row % 2 == 0 {
                        Ink::NSoft
                    } else {
                        Ink::Wash
                    })
                    .stroke(0.02, Ink::Shine)
                    .on(Layer::Ground),
            );
            figure.add(
                Shape::text(
                    pos2(x, floor + 0.26),
                    0.26,
                    msg!("stair", n = row + 1),
                    Ink::Muted,
                )
                .fit(1.35),
            );
            let drawn = if stones > TALLEST { 0 } else { stones as u32 };
            for index in 0..drawn + u32::from(appearance.editing && stones < TALLEST) {
                let (at, spot) = (
                    pos2(x, top - 0.42 - 0.8 * index as f32),
                    Spot::Stone { row, index },
                );
                if index < drawn {
                    figure.add_piece(spot, pieces::stone(at, pieces::STONE_RADIUS))
                } else {
                    figure.add(Shape::circle(at, 0.2).fill(Ink::Line))
                }
                let name = if appearance.editing {
                    msg!(
                        "edit-size",
                        n = crate::figure::stones::size_after_edit(drawn, index)
                    )
                } else {
                    msg!("move-down", n = drawn - index)
                };
                figure.add_target(
                    spot,
                    Rect::from_center_size(at, vec2(1.0, 0.8)),
                    0.4,
                    msg!("in-part", part = msg!("stair", n = row + 1), text = name),
                );
            }
            let label = top
                - 0.8 * (drawn + u32::from(appearance.editing || stones > TALLEST)) as f32
                - 0.4;
            if stones > TALLEST && !appearance.editing {
                pieces::add_button(
                    &mut figure,
                    pos2(x - 0.42, top - 0.45),
                    "…",
                    Spot::Amount(row),
                    msg!(
                        "in-part",
                        part = msg!("stair", n = row + 1),
                        text = msg!("take-amount")
                    ),
                );
            }
            figure.add(
                Shape::text(pos2(x, label), 0.45, stones.to_string(), Ink::Text)
                    .bold()
                    .fit(1.4),
            );
            figure.add_area(Spot::Row(row), step.with_min_y(label - 0.4), 0.15);
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-stairs")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let (Pick::Spot(Spot::Stone { row, .. }) | Pick::Amount(row, _)) = *pick else {
            return Err(self.rule());
        };
        let amount = picked_amount(pick, &self.0.get(row as usize).copied().unwrap_or(0).into())?;
        Ok(vec![Part::new(
            self.moved(row as usize, amount.to_u128().unwrap_or(0)),
        )])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let stair = (0..self.0.len())
            .find(|&stair| after.0[stair] < self.0[stair])
            .unwrap_or(0);
        let [from, to] = [after, self].map(|stairs| BigUint::from(stairs.0[stair]));
        (
            msg!("move-from-stair", n = &to - &from, stair = stair + 1),
            vec![crate::figure::stones::spot_for_range(
                stair as u32,
                &from,
                &to,
            )],
        )
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut stairs = self.0.clone();
        match spot {
            Spot::Stone { row, index } => {
                stairs[row as usize] = crate::figure::stones::size_after_edit(
                    self.0.get(row as usize)?.to_u32()?,
                    index,
                )
                .into()
            }
            Spot::Adjust { up, .. } => stairs.resize(
                if up {
                    stairs.len() + 1
                } else {
                    stairs.len().max(2) - 1
                },
                0,
            ),
            _ => return None,
        }
        Some(Part::new(Self(stairs)))
    }
}
