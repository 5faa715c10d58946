//! Moore's Nim as rows of stones, with their binary columns beside them. A move is a pick in each
//! heap that it takes from.

use std::slice;

use emath::{Rect, pos2, vec2};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{MOST_COLUMNS_DRAWN, Moore};
use crate::figure::stones;
use crate::figure::{Figure, Ink, Shape, Spot, pieces};
use crate::games::common::heap::picked_amount;
use crate::games::common::terms::first_few;
use crate::math::Player;
use crate::notation::LARGEST_MACHINE_NUMBER;
use crate::rules::{Appearance, Board, Part, Pick, Rules, Selectable, Selection};
use crate::text::{Msg, msg};

const MOST_HEAPS_DRAWN: usize = 12;
/// The words for a move name at most this many heaps.
const MOST_HEAPS_NAMED: usize = 12;
/// The room above the heaps, for the powers of 2 that head the columns.
const HEADING_HEIGHT: f32 = 0.5;
const COLUMN_WIDTH: f32 = 0.7;
/// The dial for the number of heaps. The other one is for k.
const HEAPS_DIAL: u32 = 0;

/// What a move does to one of the heaps that it takes from.
struct HeapChange {
    row: u32,
    before: u64,
    after: u64,
}

/// One heap, whose areas say which heap they belong to.
fn draw_heap(row: u32, size: u64, start_size: u64, appearance: &Appearance) -> Figure {
    let size = BigUint::from(size);
    let start_size = BigUint::from(start_size);
    let mut figure = appearance.row_of_stones(row, &size, &start_size).draw();
    for area in &mut figure.areas {
        if let Some(text) = area.name.take() {
            let part = msg!("name-heap", n = row + 1);
            area.name = Some(msg!("in-part", part, text));
        }
    }
    figure
}

impl Moore {
    /// Adds the heaps one under another, and returns the y of the middle of each.
    fn draw_heaps(&self, figure: &mut Figure, appearance: &Appearance) -> Vec<f32> {
        let start = appearance.start(self);
        let sizes = self.heaps.iter().zip(&start.heaps).take(MOST_HEAPS_DRAWN);
        let drawn = start.heaps.iter().take(MOST_HEAPS_DRAWN);
        let lengths: Vec<u32> = drawn
            .map(|&size| stones::row_length(&size.into()))
            .collect();
        let shared = Appearance {
            room: appearance.room.shared_by(&lengths),
            ..*appearance
        };
        let mut middles = Vec::new();
        for (row, (&size, &start_size)) in (0..).zip(sizes) {
            let heap = draw_heap(row, size, start_size, &shared);
            let top = figure.size.y;
            middles.push(top + heap.size.y / 2.0);
            figure.insert(pos2(0.0, top), heap);
        }
        middles
    }

    /// Adds the binary columns to the right of the heaps, whose digits go at the y in `middles`.
    fn draw_columns(&self, figure: &mut Figure, middles: &[f32]) {
        let left = figure.size.x + 0.4;
        let foot = figure.size.y;
        let bottom = foot + 1.0;
        let bits = 0..self.column_count().min(MOST_COLUMNS_DRAWN);
        for (place, bit) in bits.rev().enumerate() {
            let x = left + COLUMN_WIDTH * place as f32 + COLUMN_WIDTH / 2.0;
            self.draw_column(figure, bit, x, middles, foot);
            let column = Rect::from_x_y_ranges(x - 0.31..=x + 0.31, 0.0..=bottom);
            figure.add_area(Spot::Bit(bit), column, 0.14);
            figure.size = vec2(x + 0.45, bottom);
        }
    }

    /// A column's power of 2, its digits, a rule at `foot`, and its count of ones.
    fn draw_column(&self, figure: &mut Figure, bit: u32, x: f32, middles: &[f32], foot: f32) {
        const DIGIT_SIZE: f32 = 0.5;

        let heading = pos2(x, HEADING_HEIGHT / 2.0);
        figure.add_flipping(
            ("heading", bit),
            Shape::text(heading, 0.28, 1u32 << bit, Ink::Muted),
        );
        for (row, (&y, &size)) in middles.iter().zip(&self.heaps).enumerate() {
            let digit = (size >> bit) & 1;
            let ink = if digit == 1 { Ink::Text } else { Ink::Muted };
            let shape = Shape::text(pos2(x, y), DIGIT_SIZE, digit, ink);
            figure.add_flipping(("digit", bit, row, digit), shape);
        }
        let half_width = COLUMN_WIDTH / 2.0;
        let rule = [pos2(x - half_width, foot), pos2(x + half_width, foot)];
        figure.add(Shape::line(rule, 0.03, Ink::Text));
        let ink = if self.is_balanced(bit) {
            Ink::Muted
        } else {
            Ink::N
        };
        let ones = self.ones(bit);
        let count = Shape::text(pos2(x, foot + 0.5), DIGIT_SIZE, ones, ink);
        figure.add_flipping(("ones", bit, ones), count.bold());
    }

    /// What the move that leaves the heaps `sizes` does.
    fn changes_to(&self, sizes: &[u64]) -> Vec<HeapChange> {
        let mut changes = Vec::new();
        for (row, (&before, &after)) in (0..).zip(self.heaps.iter().zip(sizes)) {
            if before != after {
                changes.push(HeapChange { row, before, after });
            }
        }
        changes
    }
}

impl HeapChange {
    fn in_words(&self) -> Msg {
        let taken = self.before - self.after;
        msg!("amount-from-heap", n = taken, heap = self.row + 1)
    }

    /// The stones that are taken.
    fn spot(&self) -> Spot {
        stones::spot_for_range(self.row, &self.after.into(), &self.before.into())
    }
}

impl Board for Moore {
    fn draw(&self, appearance: &Appearance) -> Figure {
        let mut figure = Figure::sized(vec2(0.0, HEADING_HEIGHT));
        let middles = self.draw_heaps(&mut figure, appearance);
        if appearance.groups && !appearance.thumbnail {
            self.draw_columns(&mut figure, &middles);
        }
        if appearance.editing {
            pieces::add_dials(&mut figure, &[msg!("dial-heaps"), self.k_in_symbols()]);
        }
        figure
    }

    fn choose(&self, pick: &Pick, _: Player) -> Result<Vec<Part>, Msg> {
        match self.select(slice::from_ref(pick)) {
            Some(selection) => selection.option,
            None => Err(self.rule()),
        }
    }

    fn describe(&self, option: &[Part]) -> (Msg, Vec<Spot>) {
        let after = option.iter().find_map(Part::downcast).unwrap_or(self);
        let changes = self.changes_to(&after.heaps);
        let named = changes.iter().map(HeapChange::in_words);
        let amounts = Msg::list(first_few(named, MOST_HEAPS_NAMED));
        let spots = changes.iter().map(HeapChange::spot).collect();
        (msg!("take-amounts", amounts), spots)
    }

    fn edit(&self, spot: Spot) -> Option<Part> {
        let mut edited = self.clone();
        match spot {
            Spot::Stone { row, index } => {
                let size = edited.heaps.get_mut(row as usize)?;
                *size = stones::size_after_edit(size.to_u32()?, index).into();
            }
            Spot::Adjust {
                dial: HEAPS_DIAL,
                up,
            } => {
                let count = self.heaps.len();
                let new_count = if up { count + 1 } else { count.max(2) - 1 };
                edited.heaps.resize(new_count, 1);
            }
            Spot::Adjust { up, .. } => {
                let k = if up { self.k + 1 } else { self.k - 1 };
                edited.k = k.clamp(1, LARGEST_MACHINE_NUMBER);
            }
            _ => return None,
        }
        Some(Part::new(edited))
    }
}

impl Selectable for Moore {
    /// Of several picks in one heap, the last counts.
    fn select(&self, picks: &[Pick]) -> Option<Selection> {
        let mut sizes = self.heaps.clone();
        for pick in picks {
            let row = pick.row()? as usize;
            let size = *self.heaps.get(row)?;
            let taken = picked_amount(pick, &size.into()).ok()?;
            sizes[row] = size - taken.to_u64()?;
        }
        let changes = self.changes_to(&sizes);
        let spots = changes.iter().map(HeapChange::spot).collect();
        let option = if (1..=self.k).contains(&(changes.len() as u64)) {
            Ok(vec![self.with_heaps(sizes)])
        } else {
            Err(self.rule())
        };
        Some(Selection { spots, option })
    }
}
