//! A row of stones for each number. A move that only lowers one number is a click on a stone.

use emath::pos2;

use crate::figure::stones::{self, RowOfStones};
use crate::figure::{Figure, Spot};
use crate::games::custom::Custom;
use crate::rules::{Appearance, Numbered};
use crate::script::Parts;

/// A move that only makes one number smaller.
#[derive(PartialEq)]
pub struct Take {
    pub row: u32,
    pub amount: i64,
}

/// `None` unless the option only makes one number smaller.
pub fn as_take(part: &Custom, option: &Parts) -> Option<Take> {
    let [left] = &option[..] else {
        return None;
    };
    if left.len() != part.numbers.len() {
        return None;
    }
    let mut changes = (0..)
        .zip(part.numbers.iter().zip(left))
        .filter(|(_, (before, after))| before != after);
    let (row, (before, after)) = changes.next()?;
    if after > before || changes.next().is_some() {
        return None;
    }
    Some(Take {
        row,
        amount: before - after,
    })
}

pub fn draw(part: &Custom, appearance: &Appearance, listed: &[Parts]) -> Figure {
    let sizes = part.numbers();
    let mut start_sizes = appearance.start(part).numbers();
    // Once a list has another length, no row need be the heap that it was.
    if start_sizes.len() != sizes.len() {
        start_sizes.clone_from(&sizes);
    }
    let takes: Vec<_> = listed
        .iter()
        .filter_map(|option| as_take(part, option))
        .collect();
    let lengths: Vec<u32> = start_sizes.iter().map(stones::row_length).collect();
    let mut figure = Figure::default();
    for (row, (size, start_size)) in (0..).zip(sizes.iter().zip(&start_sizes)) {
        let row_of_stones = RowOfStones {
            room: appearance.room.shared_by(&lengths),
            ..appearance.row_of_stones(row, size, start_size)
        };
        let mut heap = row_of_stones.draw();
        if !appearance.editing {
            unname_illegal_stones(&mut heap, row, part.numbers[row as usize], &takes);
        }
        figure.insert(pos2(0.0, figure.size.y), heap);
    }
    figure
}

/// The named areas of a board must be its legal moves.
fn unname_illegal_stones(heap: &mut Figure, row: u32, size: i64, takes: &[Take]) {
    for area in &mut heap.areas {
        let Spot::Stone { index, .. } = area.mark.spot else {
            continue;
        };
        let amount = size - i64::from(index);
        if area.name.is_some() && !takes.contains(&Take { row, amount }) {
            area.name = None;
        }
    }
}
