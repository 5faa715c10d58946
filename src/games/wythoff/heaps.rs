//! Wythoff's game as two rows of stones, over the buttons that take from both.

use emath::{Align, pos2, vec2};
use num_traits::ToPrimitive;

use super::Wythoff;
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Ink, Role, Shape, Spot, pieces};
use crate::rules::Appearance;
use crate::text::msg;

/// Where an amount to take from both heaps is typed. The heaps' own are 0 and 1.
const AMOUNT_FROM_BOTH: Spot = Spot::Amount(2);
/// Up to this many amounts each have a button.
const MOST_BUTTONS: u64 = 16;
/// Where there are more, only this many do, and any other amount is typed.
const BUTTONS_BESIDE_TYPING: u64 = 5;
/// A line has room for at least this many buttons, however short the heaps' lines are.
const LEAST_BUTTONS_PER_LINE: u64 = 8;
const BUTTON_LINE_HEIGHT: f32 = 0.9;

impl Wythoff {
    pub(super) fn draw_heaps(&self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::default();
        for row in 0..2 {
            let heap = self.draw_heap(row, appearance);
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        if !appearance.editing {
            let buttons = self.buttons_for_both(figure.size.x, appearance.start(self));
            figure.insert(pos2(0.0, figure.size.y), buttons);
        }
        figure
    }

    /// One row of stones, whose areas say which heap they belong to.
    fn draw_heap(&self, row: usize, appearance: &Appearance) -> Figure {
        let start_sizes = &appearance.start(self).heaps;
        let lengths = start_sizes.each_ref().map(stones::row_length);
        let stones = RowOfStones {
            room: appearance.room.shared_by(&lengths),
            ..appearance.row_of_stones(row as u32, &self.heaps[row], &start_sizes[row])
        };
        let mut heap = stones.draw();
        for area in &mut heap.areas {
            if let Some(text) = area.name.take() {
                let part = msg!("name-heap", n = row + 1);
                area.name = Some(msg!("in-part", part, text));
            }
        }
        heap
    }

    /// The buttons for the moves that take from both heaps, in lines that are about `width` long.
    /// They keep the room that they needed at the `start`, so that the board stays still.
    fn buttons_for_both(&self, width: f32, start: &Self) -> Figure {
        const HALF_HEIGHT: f32 = 0.5;

        let per_line = ((width - stones::COUNT_WIDTH) as u64).max(LEAST_BUTTONS_PER_LINE);
        let place = |index: u64| {
            let x = stones::COUNT_WIDTH + 0.08 + (index % per_line) as f32;
            pos2(
                x,
                HALF_HEIGHT + BUTTON_LINE_HEIGHT * (index / per_line) as f32,
            )
        };
        let mut figure = Figure::default();
        let most_at_start = start.smaller().to_u64().unwrap_or(u64::MAX);
        for index in 0..most_at_start.clamp(1, MOST_BUTTONS) {
            let far_corner = place(index).to_vec2() + vec2(1.0, HALF_HEIGHT);
            figure.size = figure.size.max(far_corner);
        }
        let label_end = pos2(stones::COUNT_WIDTH - 0.2, HALF_HEIGHT);
        figure.add(Shape::text(label_end, 0.32, msg!("both"), Ink::Muted).align(Align::Max));

        let most = self.smaller().to_u64().unwrap_or(u64::MAX);
        let needs_typing = most > MOST_BUTTONS;
        let buttons = if needs_typing {
            BUTTONS_BESIDE_TYPING
        } else {
            most
        };
        for n in 1..=buttons {
            let name = msg!("take-both", n);
            pieces::add_button(&mut figure, place(n - 1), n, Spot::Take(n), name);
        }
        if needs_typing {
            let text = msg!("take-amount");
            let name = msg!("take-both-amount");
            pieces::add_button(&mut figure, place(buttons), text, AMOUNT_FROM_BOTH, name);
        }
        // These buttons say nothing that the heaps do not.
        for shape in &mut figure.shapes {
            shape.role = Role::Control;
        }
        figure
    }
}
