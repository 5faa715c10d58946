//! A row's picture: pins or stones to touch, or a numeral with buttons if there are too many.
//!
//! At `Spot::Amount(0)` the player types how many to take from the end. At `Spot::Amount(n + 1)`
//! the move takes n, and the player types how many stay before them.

use emath::{Align, Pos2, pos2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::layout::RowLayout;
use super::{Cut, Row, RowRule};
use crate::figure::stones::{COUNT_WIDTH, Purpose, size_after_edit};
use crate::figure::{Figure, Ink, Shape, Spot, pieces, pin};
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
        let mut figure = appearance.row_of_stones(0, &size, &size).numeral();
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

    /// The row piece by piece, among the places that it had when it was first drawn so. While it
    /// is edited, a few empty places follow for it to grow into.
    fn draw_places(&self, appearance: &Appearance) -> Figure {
        let mut earlier = appearance.past.iter().filter_map(Part::downcast::<Self>);
        let start = earlier
            .find(|row| (self.size..=MOST_DRAWN).contains(&row.size))
            .unwrap_or(self);
        let lost_on_left = self.taken_from_left.0.wrapping_sub(start.taken_from_left.0);
        let first_place = lost_on_left.min(start.size - self.size) as u32;
        let places = if appearance.editing {
            (self.size + 3).next_multiple_of(4).min(MOST_DRAWN)
        } else {
            start.size
        };
        let place_height = if self.rule.has_pins() {
            pin::PLACE_HEIGHT
        } else {
            1.0
        };
        let layout = RowLayout::new(places as u32, place_height, appearance.room);

        let mut figure = Figure::sized(layout.size());
        let count_at = pos2(COUNT_WIDTH - 0.35, layout.place(0).center().y);
        let count = Shape::text(count_at, 0.52, self.size, Ink::Text);
        figure.add(count.bold().align(Align::Max));
        figure.shapes.extend(layout.continuation_marks());
        for place in 0..layout.places() {
            let rect = layout.place(place);
            let index = place.checked_sub(first_place);
            let piece = index.filter(|&index| u64::from(index) < self.size);
            match piece {
                Some(index) => self.add_piece(&mut figure, index, rect.center()),
                None => figure.add(self.empty_place(rect.center(), appearance.purpose())),
            }
            let clickable = if appearance.editing { index } else { piece };
            if let Some(index) = clickable {
                let new_size = size_after_edit(self.size as u32, index);
                let name = appearance.editing.then(|| msg!("edit-size", n = new_size));
                figure.add_target(Spot::Stone { row: 0, index }, rect, 0.5, name);
            }
        }
        if appearance.purpose() == Purpose::Play {
            let cuts = self.clickable_cuts();
            for &cut in &cuts {
                let rect = layout.target(first_place, cut, &cuts);
                figure.add_target(spot_of(cut), rect, 0.3, describe_cut(cut));
            }
        }
        figure
    }

    fn add_piece(&self, figure: &mut Figure, index: u32, at: Pos2) {
        let identity = u64::from(index).wrapping_add(self.taken_from_left.0);
        if self.rule.has_pins() {
            figure.add_piece(("pin", identity), pin::pin(at));
        } else {
            figure.add_piece(identity, pieces::stone(at, pieces::STONE_RADIUS));
        }
    }

    fn empty_place(&self, at: Pos2, purpose: Purpose) -> Shape {
        match purpose {
            Purpose::Play => pieces::empty_place(at),
            Purpose::Edit => Shape::circle(at, 0.2).fill(Ink::Line),
            Purpose::Thumbnail if self.rule.has_pins() => pin::faint_place(at),
            Purpose::Thumbnail => pieces::faint_place(at),
        }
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
