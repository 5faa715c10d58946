//! A sheet of two numbers as a square of coloured cells.

use std::ops::RangeInclusive;

use emath::{Align, Rect, Vec2, pos2, vec2};

use super::axis_names::first_two;
use super::{Cell, Place, Sheet, TableEntry};
use crate::figure::plot::tick_step;
use crate::figure::{Figure, Ink, Shape, cells, text_width};
use crate::math::Outcome;

/// What stands in a cell where the rule fails.
pub const FAILED_SIGN: &str = "!";
/// In cells. A colour map with a longer side is exported as its P-positions.
const WIDEST_MAP: u64 = 130;
/// In cells. With a longer side, they are too small to be written in.
const WIDEST_WITH_TEXT: u64 = 33;
/// The longest side of a map. Up to this many cells are each 1 wide, and more share the room.
const FULL_WIDTH: u64 = 16;
/// About how many numbers fit along an axis.
const MOST_TICKS: f64 = 17.0;
/// The room for the axis on the left of the cells.
const LEFT_MARGIN: f32 = 1.0;
/// The room for that axis's name above the cells.
const TOP_MARGIN: f32 = 0.8;
/// All the room around the cells.
const MARGINS: Vec2 = vec2(LEFT_MARGIN + 0.2, TOP_MARGIN + 1.3);
const TICK_TEXT_SIZE: f32 = 0.36;
const AXIS_TEXT_SIZE: f32 = 0.45;
const TITLE_TEXT_SIZE: f32 = 0.5;
/// On a cell of a greater strength, text is light.
const DARK_STRENGTH: f32 = 0.6;

/// An entry's colour, and its strength from 0 to 1: the larger the value, the deeper. `largest` is
/// the largest Grundy value in its table.
pub fn shade(entry: TableEntry, largest: u32) -> (Ink, f32) {
    let strength = if entry.outcome == Outcome::P {
        1.0
    } else if let Some(grundy) = entry.grundy {
        let steps = largest.saturating_sub(1).max(2);
        0.1 + 0.9 * (grundy - 1) as f32 / steps as f32
    } else {
        0.2
    };
    let (ink, _) = Ink::of_outcome(entry.outcome);
    (ink, strength)
}

/// Where the cells of a map are. The first number runs to the right, and the second upwards.
struct MapGrid {
    /// The numbers across, and those upwards.
    ranges: [RangeInclusive<u32>; 2],
    /// In cells: the longer side.
    longest: u64,
    /// The width of a cell.
    pitch: f32,
}

impl MapGrid {
    fn size(&self) -> Vec2 {
        let [across, upwards] = self.ranges.clone().map(|range| range.count() as f32);
        self.pitch * vec2(across, upwards)
    }

    fn cell(&self, (a, b): Place) -> Rect {
        let column = a - self.ranges[0].start();
        let row = self.ranges[1].end() - b;
        let corner = pos2(
            LEFT_MARGIN + column as f32 * self.pitch,
            TOP_MARGIN + row as f32 * self.pitch,
        );
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
    }
}

impl Sheet {
    /// For two numbers or more, the colour map of a layer, if it is small enough to be drawn cell by
    /// cell.
    pub fn colour_map(&self, layer: u64) -> Option<Figure> {
        let longest = self.extent.side(0).max(self.extent.side(1));
        if !self.extent.family.is_grid() || longest > WIDEST_MAP {
            return None;
        }
        let grid = MapGrid {
            ranges: [0, 1].map(|axis| self.extent.range(axis)),
            longest,
            pitch: FULL_WIDTH as f32 / longest.max(FULL_WIDTH) as f32,
        };
        let mut figure = Figure::sized(MARGINS + grid.size());
        self.add_cells(&mut figure, &grid, layer);
        add_ticks(&mut figure, &grid);
        self.add_axis_names(&mut figure, &grid);
        Some(cells::captioned(
            figure,
            &self.title_of(layer),
            TITLE_TEXT_SIZE,
        ))
    }

    fn add_cells(&self, figure: &mut Figure, grid: &MapGrid, layer: u64) {
        for index in self.indices_in(layer) {
            let rect = grid.cell(self.extent.place(index));
            let (label, ink) = match self.cell(index) {
                Some(Cell::Solved(entry)) => {
                    let (ink, strength) = shade(entry, self.largest_grundy);
                    figure.add(Shape::rect(rect, 0.0).fill(ink).faded(strength));
                    (self.label(index, entry), text_ink(strength))
                }
                Some(Cell::Failed) => (FAILED_SIGN.to_owned(), Ink::Muted),
                Some(Cell::Gap) | None => continue,
            };
            if grid.longest <= WIDEST_WITH_TEXT {
                let text = Shape::text(rect.center(), 0.5 * grid.pitch, label, ink);
                figure.add(text.fit(0.9 * grid.pitch));
            }
        }
    }

    /// The figure grows if a name is wider than the cells.
    fn add_axis_names(&self, figure: &mut Figure, grid: &MapGrid) {
        let [across, upwards] = first_two(self.extent.family.axis_names_with_variables());
        let spare = grid.size().x - text_width(&across) * AXIS_TEXT_SIZE;
        let below = pos2(
            LEFT_MARGIN + spare.max(0.0) / 2.0,
            TOP_MARGIN + grid.size().y + 0.95,
        );
        let above = pos2(0.1, TOP_MARGIN / 2.0);
        for (at, name) in [(below, across), (above, upwards)] {
            let text = Shape::text(at, AXIS_TEXT_SIZE, name, Ink::Text).align(Align::Min);
            figure.size.x = figure.size.x.max(text.bounds().right());
            figure.add(text);
        }
    }
}

fn add_ticks(figure: &mut Figure, grid: &MapGrid) {
    let step = tick_step(grid.longest as f64 / MOST_TICKS, true) as u32;
    let [across, upwards] = grid.ranges.clone();
    let corner = (*across.start(), *upwards.start());
    for a in across.filter(|a| a.is_multiple_of(step)) {
        let below = grid.cell((a, corner.1)).center_bottom() + vec2(0.0, 0.35);
        figure.add(Shape::text(below, TICK_TEXT_SIZE, a, Ink::Muted));
    }
    for b in upwards.filter(|b| b.is_multiple_of(step)) {
        let beside = grid.cell((corner.0, b)).left_center() - vec2(0.45, 0.0);
        figure.add(Shape::text(beside, TICK_TEXT_SIZE, b, Ink::Muted));
    }
}

/// The ink that can be read on a cell of this strength.
fn text_ink(strength: f32) -> Ink {
    if strength > DARK_STRENGTH {
        Ink::Paper
    } else {
        Ink::Text
    }
}
