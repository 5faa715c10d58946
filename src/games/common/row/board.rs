//! A row's picture: pins or stones to touch, or a numeral with buttons if there are too many.
//!
//! At `Spot::Amount(0)` the player types how many to take from the end. At `Spot::Amount(n + 1)`
//! the move takes n, and the player types how many stay before them.

use emath::{Align, Pos2, Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Cut, Row, RowRule};
use crate::figure::stones::{COUNT_WIDTH, RowOfStones, size_after_edit};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::common::drawing::Cosmetic;
use crate::math::Player;
use crate::notation::LARGEST_MACHINE_NUMBER;
use crate::rules::{Appearance, Board, Part, Pick};
use crate::text::{Msg, msg};

/// A longer row is shown as a numeral.
const MOST_DRAWN: u64 = 32;
/// How many of the amounts that split have a button beside a numeral.
const MOST_SPLIT_BUTTONS: usize = 4;
/// The largest amount with such a button, since a board has at most ten places to type at.
const LARGEST_SPLIT_BUTTON: u64 = 8;
/// The height of the line on which the pins have their centres.
const CENTRE_Y: f32 = 0.62;

impl<R: RowRule> Board for Row<R> {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = if self.size > MOST_DRAWN {
            self.draw_numeral(appearance)
        } else {
            self.draw_places(appearance)
        };
        figure.add_area(Spot::Row(0), figure.bounds(), 0.25);
        if appearance.editing && !appearance.crowded {
            pieces::add_dials(&mut figure, &[msg!("dial-stones")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let cut = self.picked_cut(pick).ok_or_else(|| self.rule.rule())?;
        let is_click = matches!(pick, Pick::Spot(_));
        let is_at_left_end = cut.left == 0 && cut.right > 0;
        if is_click && is_at_left_end && self.rule.has_pins() {
            return Ok(vec![Part::new(Self {
                rule: self.rule.clone(),
                size: cut.right,
                taken_from_left: Cosmetic(self.taken_from_left.0.wrapping_add(cut.amount)),
            })]);
        }
        Ok(self.leaving(cut.left, cut.right))
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let cut = self.cut_to(option);
        (describe_cut(cut), vec![spot_of(cut)])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        match spot {
            Spot::Stone { index, .. } => {
                Some(self.with(size_after_edit(self.size as u32, index).into()))
            }
            Spot::Adjust { up, .. } => {
                let size = self.size.checked_add_signed(if up { 1 } else { -1 })?;
                (size <= LARGEST_MACHINE_NUMBER).then(|| self.with(size))
            }
            _ => None,
        }
    }
}

impl<R: RowRule> Row<R> {
    /// `None` if the pick is no legal move.
    fn picked_cut(&self, pick: &Pick) -> Option<Cut> {
        match pick {
            Pick::Spot(Spot::Run { from, to }) => self.cut(u64::from(to - from), u64::from(*from)),
            Pick::Spot(_) => None,
            Pick::Amount(0, amount) => self.cut(amount.to_u64()?, 0),
            Pick::Amount(button, left) => self.cut(u64::from(button - 1), left.to_u64()?),
        }
    }

    /// The cut that leaves `option`. A single row is the left side, unless it has lost pins there.
    fn cut_to(&self, option: &[Part]) -> Cut {
        let first = option.first().and_then(Part::downcast::<Self>);
        let second = option.get(1).and_then(Part::downcast::<Self>);
        let mut left = first.map_or(0, |row| row.size);
        let mut right = second.map_or(0, |row| row.size);
        let has_lost_left_end =
            first.is_some_and(|row| row.taken_from_left.0 != self.taken_from_left.0);
        if option.len() == 1 && has_lost_left_end {
            right = left;
            left = 0;
        }
        Cut {
            left,
            amount: self.size - left - right,
            right,
        }
    }

    fn draw_numeral(&self, appearance: &Appearance) -> Figure {
        let size = BigUint::from(self.size);
        let row = RowOfStones {
            row: 0,
            size: &size,
            start_size: &size,
            grouping: None,
            crowded: true,
            editing: appearance.editing,
        };
        let mut figure = row.numeral();
        if !appearance.editing {
            self.add_split_buttons(&mut figure);
        }
        figure
    }

    fn add_split_buttons(&self, figure: &mut Figure) {
        const GAP: f32 = 0.15;

        let mut at = pos2(figure.size.x, 0.6);
        let amounts = self.rule.splitting_amounts();
        for &amount in amounts.iter().take(MOST_SPLIT_BUTTONS) {
            if amount > LARGEST_SPLIT_BUTTON {
                continue;
            }
            let name = if amount == 0 {
                msg!("split-after")
            } else {
                msg!("take-after", n = amount)
            };
            let spot = Spot::Amount(amount as u32 + 1);
            let width = pieces::add_button(figure, at, &name, spot, name.clone());
            at.x += width + GAP;
        }
        figure.size.x = at.x;
    }

    /// The row piece by piece. While it is edited, a few empty places follow for it to grow into.
    fn draw_places(&self, appearance: &Appearance) -> Figure {
        let places = if appearance.editing {
            (self.size + 3).next_multiple_of(4).min(MOST_DRAWN)
        } else {
            self.size
        };
        let mut figure = Figure::sized(vec2(left_edge(places.max(1)) + 0.1, 1.25));
        let count_at = pos2(COUNT_WIDTH - 0.35, CENTRE_Y);
        let count = Shape::text(count_at, 0.52, self.size, Ink::Text);
        figure.add(count.bold().align(Align::Max));
        for index in 0..places {
            self.add_place(&mut figure, index, appearance);
        }
        if !appearance.editing {
            add_cut_targets(&mut figure, &self.clickable_cuts());
        }
        figure
    }

    fn add_place(&self, figure: &mut Figure, index: u64, appearance: &Appearance) {
        let at = pos2(left_edge(index) + 0.5, CENTRE_Y);
        let spot = Spot::Stone {
            row: 0,
            index: index as u32,
        };
        if index >= self.size {
            figure.add(Shape::circle(at, 0.2).fill(Ink::Line));
        } else if self.rule.has_pins() {
            let first_place = index.wrapping_add(self.taken_from_left.0);
            figure.add_piece(first_place, pin(at));
        } else {
            figure.add_piece(spot, pieces::stone(at, pieces::STONE_RADIUS));
        }
        let name = appearance.editing.then(|| {
            let new_size = size_after_edit(self.size as u32, index as u32);
            msg!("edit-size", n = new_size)
        });
        figure.add_target(spot, Rect::from_pos(at).expand(0.5), 0.5, name);
    }

    /// Taking from the left end is taking from the right end; only pins, which can be told apart,
    /// offer both.
    fn clickable_cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for amount in self.rule.amounts(self.size) {
            cuts.extend((0..=self.size).filter_map(|left| self.cut(amount, left)));
        }
        if !self.rule.has_pins() {
            cuts.retain(|cut| cut.left > 0 || cut.right == 0);
        }
        cuts
    }
}

/// Where the place at `index` starts. Each is 1 wide.
fn left_edge(index: u64) -> f32 {
    COUNT_WIDTH + index as f32
}

fn pin(at: Pos2) -> [Shape; 4] {
    let body = Rect::from_center_size(at + vec2(0.0, 0.17), vec2(0.42, 0.62));
    let neck = Rect::from_center_size(at - vec2(0.0, 0.17), vec2(0.17, 0.3));
    let head = at - vec2(0.0, 0.35);
    let stripe = [at - vec2(0.085, 0.17), at - vec2(-0.085, 0.17)];
    [
        Shape::rect(body, 0.2).fill(Ink::Stone),
        Shape::rect(neck, 0.0).fill(Ink::Stone),
        Shape::circle(head, 0.135).fill(Ink::Stone),
        Shape::line(stripe, 0.05, Ink::Paper),
    ]
}

/// Adds a target over the run that each cut takes, or over the gap of a bare split.
fn add_cut_targets(figure: &mut Figure, cuts: &[Cut]) {
    const LANE_HEIGHT: f32 = 0.3;

    for &cut in cuts {
        let length = cut.amount as f32;
        let centre = pos2(
            left_edge(cut.left) + length / 2.0,
            CENTRE_Y + lane(cut, cuts) * LANE_HEIGHT,
        );
        let rect = Rect::from_center_size(centre, vec2(length.max(0.5) - 0.06, 1.1));
        figure.add_target(spot_of(cut), rect, 0.3, describe_cut(cut));
    }
}

/// How many lanes below the centre line a cut's target lies. Runs with the same middle share its
/// height, spread evenly above and below the line.
fn lane(cut: Cut, cuts: &[Cut]) -> f32 {
    let twice_middle = |cut: Cut| 2 * cut.left + cut.amount;
    let sharing: Vec<Cut> = cuts
        .iter()
        .copied()
        .filter(|&other| twice_middle(other) == twice_middle(cut))
        .collect();
    let index = sharing.iter().position(|&other| other == cut).unwrap_or(0);
    index as f32 - (sharing.len() - 1) as f32 / 2.0
}

/// The run that a cut takes.
fn spot_of(cut: Cut) -> Spot {
    Spot::Run {
        from: u32::try_from(cut.left).unwrap_or(u32::MAX),
        to: u32::try_from(cut.left + cut.amount).unwrap_or(u32::MAX),
    }
}

fn describe_cut(cut: Cut) -> Msg {
    let Cut {
        left,
        amount,
        right,
    } = cut;
    if amount == 0 {
        msg!("split", left, right)
    } else if right == 0 {
        msg!("take", n = amount)
    } else if left == 0 {
        msg!("take-from-left", n = amount)
    } else {
        msg!("take-and-split", n = amount, left, right)
    }
}
