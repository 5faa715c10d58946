//! A staircase that rises to the right, with a pile of stones on each stair. A click on a stone
//! moves it down with all those above it.

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{MOST_STAIRS_DRAWN, Staircase};
use crate::figure::stones::{size_after_edit, spot_for_range};
use crate::figure::{Figure, Ink, Layer, Shape, Spot, pieces};
use crate::games::common::heap::picked_amount;
use crate::math::Player;
use crate::rules::{Appearance, Board, Part, Pick, Rules};
use crate::text::{Msg, msg};

/// A taller pile is shown only by its number, with a button for typing an amount.
const TALLEST_PILE: u128 = 14;
const STAIR_WIDTH: f32 = 1.5;
/// How far each stair is above the one before.
const RISE: f32 = 0.55;
/// The height of the first stair.
const BASE_HEIGHT: f32 = 0.5;
/// The height of a stone's place in a pile.
const STONE_PITCH: f32 = 0.8;
/// The room above the highest stone, for the count and a stone that editing may add.
const HEADROOM: f32 = 1.6;

/// One stair, and where it is drawn.
struct DrawnStair {
    row: u32,
    stones: u128,
    /// The x of its middle.
    x: f32,
    /// The y of the surface on which its stones stand.
    top: f32,
    /// The y of the first stair's surface.
    floor: f32,
}

impl DrawnStair {
    fn new(row: u32, stones: u128, floor: f32) -> Self {
        Self {
            row,
            stones,
            x: STAIR_WIDTH * row as f32 + STAIR_WIDTH / 2.0,
            top: floor - RISE * row as f32,
            floor,
        }
    }

    fn is_too_tall(&self) -> bool {
        self.stones > TALLEST_PILE
    }

    fn drawn_stones(&self) -> u32 {
        if self.is_too_tall() {
            0
        } else {
            self.stones as u32
        }
    }

    fn name(&self) -> Msg {
        msg!("stair", n = self.row + 1)
    }

    /// The name of an area that does `action` on this stair.
    fn area_name(&self, action: Msg) -> Msg {
        msg!("in-part", part = self.name(), text = action)
    }

    fn block(&self) -> Rect {
        let bottom = self.floor + BASE_HEIGHT;
        Rect::from_x_y_ranges(self.x - 0.74..=self.x + 0.74, self.top..=bottom)
    }

    fn draw(&self, figure: &mut Figure, appearance: &Appearance) {
        self.draw_block(figure, appearance);
        self.draw_pile(figure, appearance);
        if self.is_too_tall() && !appearance.editing {
            let at = pos2(self.x - 0.42, self.top - 0.45);
            let name = self.area_name(msg!("take-amount"));
            pieces::add_button(figure, at, "…", Spot::Amount(self.row), name);
        }

        // The count leaves a place for the button, or for a stone to be added.
        let has_spare_place = appearance.editing || self.is_too_tall();
        let places = self.drawn_stones() + u32::from(has_spare_place);
        let count_y = self.top - STONE_PITCH * places as f32 - STONE_PITCH / 2.0;
        let text_size = if appearance.thumbnail { 1.1 } else { 0.45 };
        let at = pos2(self.x, count_y);
        let count = Shape::text(at, text_size, self.stones.to_string(), Ink::Text);
        let count = count.bold().fit(1.4);
        if self.is_too_tall() {
            // The number stands for the pile, and so is a piece.
            figure.add_piece((self.row, self.stones), [count]);
        } else {
            figure.add(count);
        }
        let whole = self.block().with_min_y(count_y - STONE_PITCH / 2.0);
        figure.add_area(Spot::Row(self.row), whole, 0.15);
    }

    fn draw_block(&self, figure: &mut Figure, appearance: &Appearance) {
        let is_odd_stair = self.row.is_multiple_of(2);
        let ink = if appearance.groups && is_odd_stair {
            Ink::NSoft
        } else {
            Ink::Wash
        };
        let block = Shape::rect(self.block(), 0.06).fill(ink);
        figure.add(block.stroke(0.02, Ink::Shine).on(Layer::Ground));
        let name = Shape::text(
            pos2(self.x, self.floor + 0.26),
            0.26,
            self.name(),
            Ink::Muted,
        );
        figure.add(name.fit(1.35));
    }

    /// The stones and, while editing, an empty place above them that adds another.
    fn draw_pile(&self, figure: &mut Figure, appearance: &Appearance) {
        let row = self.row;
        let size = self.drawn_stones();
        let can_grow = appearance.editing && self.stones < TALLEST_PILE;
        for index in 0..size + u32::from(can_grow) {
            let at = pos2(self.x, self.top - 0.42 - STONE_PITCH * index as f32);
            let spot = Spot::Stone { row, index };
            if index < size {
                figure.add_piece(spot, pieces::stone(at, pieces::STONE_RADIUS));
            } else {
                figure.add(Shape::circle(at, 0.2).fill(Ink::Line));
            }
            let action = if appearance.editing {
                msg!("edit-size", n = size_after_edit(size, index))
            } else {
                msg!("move-down", n = size - index)
            };
            let place = Rect::from_center_size(at, vec2(1.0, STONE_PITCH));
            figure.add_target(spot, place, STONE_PITCH / 2.0, self.area_name(action));
        }
    }
}

impl Staircase {
    /// The room that the piles on the first `stair_count` stairs need above the first stair.
    fn height_of_piles(&self, stair_count: usize) -> f32 {
        const LEAST_HEIGHT: f32 = 3.0;
        /// The places that a pile takes if it is too tall to draw.
        const PLACES_FOR_NUMERAL: f32 = 2.0;

        let mut height = LEAST_HEIGHT;
        for (stair, &stones) in self.stairs.iter().take(stair_count).enumerate() {
            let places = if stones > TALLEST_PILE {
                PLACES_FOR_NUMERAL
            } else {
                stones as f32
            };
            height = height.max(stair as f32 * RISE + STONE_PITCH * places);
        }
        height
    }
}

impl Board for Staircase {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let stair_count = self.stairs.len().min(MOST_STAIRS_DRAWN);
        // Keeping the room that the start needed keeps the board still as the piles shrink.
        let start_height = appearance.start(self).height_of_piles(stair_count);
        let floor = self.height_of_piles(stair_count).max(start_height) + HEADROOM;
        let width = STAIR_WIDTH * stair_count as f32;
        let mut figure = Figure::sized(vec2(width, floor + BASE_HEIGHT));
        for (row, &stones) in (0..).zip(&self.stairs[..stair_count]) {
            DrawnStair::new(row, stones, floor).draw(&mut figure, appearance);
        }
        if appearance.thumbnail {
            // This is unseen, but keeps the room over the stairs from being trimmed away.
            figure.add(Shape::rect(figure.bounds().with_min_y(HEADROOM), 0.0));
        } else if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-stairs")]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        let Some(row) = pick.row() else {
            return Err(self.rule());
        };
        let stair = row as usize;
        // A stair that does not exist has no stones, so every amount is refused there.
        let stones = self.stairs.get(stair).copied().unwrap_or(0);
        let amount = picked_amount(pick, &stones.into())?;
        let after = self.after_move(stair, amount.to_u128().unwrap_or(0));
        Ok(vec![Part::new(after)])
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let stair = (0..self.stairs.len())
            .find(|&stair| after.stairs[stair] < self.stairs[stair])
            .unwrap_or(0);
        let old_size = BigUint::from(self.stairs[stair]);
        let new_size = BigUint::from(after.stairs[stair]);
        let words = msg!(
            "move-from-stair",
            n = &old_size - &new_size,
            stair = stair + 1
        );
        let moved_stones = spot_for_range(stair as u32, &new_size, &old_size);
        (words, vec![moved_stones])
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut stairs = self.stairs.clone();
        match spot {
            Spot::Stone { row, index } => {
                let stones = stairs.get_mut(row as usize)?;
                *stones = size_after_edit(stones.to_u32()?, index).into();
            }
            Spot::Adjust { up, .. } => {
                let count = stairs.len();
                let new_count = if up { count + 1 } else { count.max(2) - 1 };
                stairs.resize(new_count, 0);
            }
            _ => return None,
        }
        Some(Part::new(Self { stairs }))
    }
}
