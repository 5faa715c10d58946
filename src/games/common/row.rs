//! What games that take from a heap and break it share: their options, and a row of pins to touch.

use std::fmt::Debug;
use std::hash::Hash;

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::drawing::Cosmetic;
use crate::figure::stones::{COUNT_WIDTH, RowOfStones};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::math::Player;
use crate::notation::{NumberSize, Parsed, Reader};
use crate::rules::{Abilities, Appearance, Board, Numbered, Part, Pick, Resizable, Rules, Visitor};
use crate::text::{Msg, msg};
use crate::work::Flow;

const MOST_DRAWN: u64 = 32;

pub trait RowRule: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    fn head(&self) -> String;
    fn title(&self) -> Msg;
    fn rule(&self) -> Msg;
    /// The theories that hold under this rule.
    fn theories(part: &Row<Self>) -> Abilities<'_>;
    /// The amounts worth trying on a heap, in order; 0 is a bare split.
    fn amounts(&self, size: u64) -> impl Iterator<Item = u64>;
    /// Whether `amount` may be taken so as to leave these two heaps, either of which may be empty.
    fn allows(&self, amount: u64, left: u64, right: u64) -> bool;
    /// The amounts that can leave two heaps.
    fn splitting(&self) -> &[u64];

    fn has_pins(&self) -> bool {
        false
    }

    fn detail(&self) -> Option<Msg> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row<R> {
    pub rule: R,
    pub size: u64,
    /// How many have been taken from the left end, so that the right ones are seen to go.
    gone: Cosmetic<u64>,
}

fn pin(at: Pos2) -> [Shape; 4] {
    [
        Shape::rect(
            Rect::from_center_size(at + vec2(0.0, 0.17), vec2(0.42, 0.62)),
            0.2,
        )
        .fill(Ink::Stone),
        Shape::rect(
            Rect::from_center_size(at - vec2(0.0, 0.17), vec2(0.17, 0.3)),
            0.0,
        )
        .fill(Ink::Stone),
        Shape::circle(at - vec2(0.0, 0.35), 0.135).fill(Ink::Stone),
        Shape::line(
            [at - vec2(0.085, 0.17), at - vec2(-0.085, 0.17)],
            0.05,
            Ink::Paper,
        ),
    ]
}

impl<R: RowRule> Row<R> {
    pub fn read(reader: &mut Reader, rule: R) -> Parsed<Vec<Part>> {
        let row = Self {
            rule,
            size: 0,
            gone: Cosmetic(0),
        };
        Ok(reader
            .numbers(NumberSize::Machine)?
            .into_iter()
            .map(|(_, size)| row.with(size.to_u64().unwrap_or(0)))
            .collect())
    }

    pub fn with(&self, size: u64) -> Part {
        Part::new(Self {
            size,
            ..self.clone()
        })
    }

    pub fn leaving(&self, left: u64, right: u64) -> Vec<Part> {
        if left == 0 || right == 0 {
            vec![self.with(left + right)]
        } else {
            vec![self.with(left), self.with(right)]
        }
    }

    /// The heaps left by taking `amount` after the first `left`, if the rule allows it.
    pub fn cut(&self, amount: u64, left: u64) -> Option<(u64, u64)> {
        let right = self.size.checked_sub(amount)?.checked_sub(left)?;
        self.rule
            .allows(amount, left, right)
            .then_some((left, right))
    }

    fn numeral(&self, appearance: &Appearance) -> Figure {
        let size = self.size.into();
        let mut figure = RowOfStones {
            row: 0,
            size: &size,
            start_size: &size,
            grouping: None,
            crowded: true,
            editing: appearance.editing,
        }
        .numeral();
        let mut at = pos2(figure.size.x, 0.6);
        for &n in self
            .rule
            .splitting()
            .iter()
            .take(4)
            .filter(|&&n| n < 9 && !appearance.editing)
        {
            let name = if n == 0 {
                msg!("split-after")
            } else {
                msg!("take-after", n)
            };
            at.x += pieces::add_button(
                &mut figure,
                at,
                &name,
                Spot::Amount(n as u32 + 1),
                name.clone(),
            ) + 0.15;
        }
        figure.size.x = at.x;
        figure
    }

    fn pins(&self, appearance: &Appearance) -> Figure {
        let room = if appearance.editing {
            (self.size + 3).next_multiple_of(4).min(MOST_DRAWN)
        } else {
            self.size
        };
        let x = |index: u64| COUNT_WIDTH + index as f32;
        let mut figure = Figure::sized(vec2(x(room.max(1)) + 0.1, 1.25));
        figure.add(
            Shape::text(pos2(COUNT_WIDTH - 0.35, 0.62), 0.52, self.size, Ink::Text)
                .bold()
                .align(Align::Max),
        );
        for index in 0..room {
            let (at, spot) = (
                pos2(x(index) + 0.5, 0.62),
                Spot::Stone {
                    row: 0,
                    index: index as u32,
                },
            );
            match (index < self.size, self.rule.has_pins()) {
                (true, true) => figure.add_piece(index.wrapping_add(self.gone.0), pin(at)),
                (true, false) => figure.add_piece(spot, pieces::stone(at, pieces::STONE_RADIUS)),
                (false, _) => figure.add(Shape::circle(at, 0.2).fill(Ink::Line)),
            }
            let name = appearance.editing.then(|| {
                msg!(
                    "edit-size",
                    n = crate::figure::stones::size_after_edit(self.size as u32, index as u32)
                )
            });
            figure.add_target(spot, Rect::from_pos(at).expand(0.5), 0.5, name);
        }
        let cuts = self.rule.amounts(self.size).flat_map(|amount| {
            (0..=self.size).filter_map(move |left| Some((amount, self.cut(amount, left)?)))
        });
        // Taking from the left end is taking from the right end; only pins, which can be told apart, offer both.
        let cuts: Vec<_> = cuts
            .filter(|&(_, (left, right))| {
                !appearance.editing && (self.rule.has_pins() || left > 0 || right == 0)
            })
            .collect();
        let middle = |&(amount, (left, _)): &(u64, (u64, u64))| 2 * left + amount;
        for cut @ &(amount, (left, right)) in &cuts {
            // Runs with the same middle share its height.
            let same: Vec<_> = cuts
                .iter()
                .filter(|other| middle(other) == middle(cut))
                .collect();
            let lane = same.iter().position(|other| *other == cut).unwrap_or(0) as f32
                - (same.len() - 1) as f32 / 2.0;
            let rect = Rect::from_center_size(
                pos2(x(left) + amount as f32 / 2.0, 0.62 + lane * 0.3),
                vec2((amount as f32).max(0.5) - 0.06, 1.1),
            );
            figure.add_target(
                Spot::Run {
                    from: left as u32,
                    to: (left + amount) as u32,
                },
                rect,
                0.3,
                words(amount, left, right),
            );
        }
        figure
    }
}

fn words(n: u64, left: u64, right: u64) -> Msg {
    match (n, left, right) {
        (0, ..) => msg!("split", left, right),
        (_, _, 0) => msg!("take", n),
        (_, 0, _) => msg!("take-from-left", n),
        _ => msg!("take-and-split", n, left, right),
    }
}

impl<R: RowRule> Rules for Row<R> {
    fn head(&self) -> String {
        self.rule.head()
    }

    fn body(&self) -> String {
        self.size.to_string()
    }

    fn title(&self, _: bool) -> Msg {
        self.rule.title()
    }

    fn detail(&self) -> Option<Msg> {
        self.rule.detail()
    }

    fn rule(&self) -> Msg {
        self.rule.rule()
    }

    fn options(&self, _: Player, visitor: &mut Visitor) -> Flow {
        for amount in self.rule.amounts(self.size) {
            let most = if self.rule.splitting().contains(&amount) {
                (self.size - amount) / 2
            } else {
                0
            };
            (0..=most)
                .filter_map(|left| self.cut(amount, left))
                .try_for_each(|(left, right)| visitor.offer(&self.leaving(left, right)))?;
        }
        Ok(())
    }

    fn is_heap(&self) -> bool {
        true
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            numbered: Some(self),
            resizable: Some(self),
            ..R::theories(self)
        }
    }

    fn same_rule(&self, other: &Self) -> bool {
        self.rule == other.rule
    }
}

impl<R: RowRule> Numbered for Row<R> {
    fn numbers(&self) -> Vec<BigUint> {
        vec![self.size.into()]
    }
}

impl<R: RowRule> Resizable for Row<R> {
    fn resized(&self, sizes: &[u32]) -> Result<Part, Msg> {
        Ok(self.with(sizes[0].into()))
    }
}

impl<R: RowRule> Board for Row<R> {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = if self.size > MOST_DRAWN {
            self.numeral(appearance)
        } else {
            self.pins(appearance)
        };
        figure.add_area(Spot::Row(0), figure.bounds(), 0.25);
        if appearance.editing && !appearance.crowded {
            pieces::add_dials(&mut figure, &[msg!("dial-stones")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let cut = match pick {
            Pick::Spot(Spot::Run { from, to }) => self.cut((to - from).into(), (*from).into()),
            Pick::Amount(0, amount) => amount.to_u64().and_then(|amount| self.cut(amount, 0)),
            Pick::Amount(slot, left) => left
                .to_u64()
                .and_then(|left| self.cut(u64::from(slot - 1), left)),
            Pick::Spot(_) => None,
        };
        Ok(match cut.ok_or_else(|| self.rule.rule())? {
            (0, size @ 1..) if self.rule.has_pins() && matches!(pick, Pick::Spot(_)) => {
                vec![Part::new(Self {
                    size,
                    gone: Cosmetic(self.gone.0.wrapping_add(self.size - size)),
                    ..self.clone()
                })]
            }
            (left, right) => self.leaving(left, right),
        })
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let row = |side: usize| option.get(side).and_then(Part::downcast::<Self>);
        let from_left = option.len() == 1 && row(0).is_some_and(|row| row.gone.0 != self.gone.0);
        let [left, right] =
            if from_left { [1, 0] } else { [0, 1] }.map(|side| row(side).map_or(0, |row| row.size));
        let amount = self.size - left - right;
        let [from, to] =
            [left, left + amount].map(|index| u32::try_from(index).unwrap_or(u32::MAX));
        (words(amount, left, right), vec![Spot::Run { from, to }])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Stone { index, .. } => {
                Some(crate::figure::stones::size_after_edit(self.size as u32, index).into())
            }
            Spot::Adjust { up, .. } => self
                .size
                .checked_add_signed(if up { 1 } else { -1 })
                .filter(|size| size >> 63 == 0),
            _ => None,
        }
        .map(|size| self.with(size))
    }
}
