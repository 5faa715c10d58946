//! Wythoff's game as two rows of stones, over the buttons that take from both.

use emath::{Align, pos2, vec2};
use num_traits::ToPrimitive;

use super::Wythoff;
use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::rules::Appearance;
use crate::text::msg;

/// Where an amount to take from both heaps is typed. The heaps' own are 0 and 1.
const AMOUNT_FROM_BOTH: Spot = Spot::Amount(2);
/// Up to this many amounts each have a button.
const MOST_BUTTONS: u64 = 16;
/// Where there are more, only this many do, and any other amount is typed.
const BUTTONS_BESIDE_TYPING: u64 = 5;

impl Wythoff {
    pub(super) fn draw_heaps(&self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::default();
        for row in 0..2 {
            let heap = self.draw_heap(row, appearance);
            figure.insert(pos2(0.0, figure.size.y), heap);
        }
        if !appearance.editing {
            self.add_buttons_for_both(&mut figure);
        }
        figure
    }

    /// One row of stones, whose areas say which heap they belong to.
    fn draw_heap(&self, row: usize, appearance: &Appearance) -> Figure {
        let stones = RowOfStones {
            row: row as u32,
            size: &self.heaps[row],
            start_size: &appearance.start(self).heaps[row],
            grouping: None,
            crowded: true,
            editing: appearance.editing,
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

    /// Adds a line of buttons under the figure, for the moves that take from both heaps.
    fn add_buttons_for_both(&self, figure: &mut Figure) {
        const HALF_HEIGHT: f32 = 0.5;

        let mut at = pos2(stones::COUNT_WIDTH + 0.08, figure.size.y + HALF_HEIGHT);
        let label_end = pos2(stones::COUNT_WIDTH - 0.2, at.y);
        figure.add(Shape::text(label_end, 0.32, msg!("both"), Ink::Muted).align(Align::Max));

        let most = self.smaller().to_u64().unwrap_or(u64::MAX);
        let needs_typing = most > MOST_BUTTONS;
        let buttons = if needs_typing {
            BUTTONS_BESIDE_TYPING
        } else {
            most
        };
        for n in 1..=buttons {
            pieces::add_button(figure, at, n, Spot::Take(n), msg!("take-both", n));
            at.x += 1.0;
        }
        if needs_typing {
            let text = msg!("take-amount");
            let name = msg!("take-both-amount");
            at.x += pieces::add_button(figure, at, text, AMOUNT_FROM_BOTH, name);
        }
        figure.size = figure.size.max(vec2(at.x, at.y + HALF_HEIGHT));
    }
}
