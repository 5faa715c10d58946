//! A table in memory, as text and as pictures.

use std::ops::Range;

use emath::{Rect, pos2, vec2};

use super::{Entry, Extent, Family, Place};
use crate::figure::plot::{Marker, Plot, Series};
use crate::figure::{Figure, Ink, Shape, cells};
use crate::math::Outcome;
use crate::text::msg;

/// The most that is kept at once. The command's rows are not kept, and have no limit.
pub const MOST_CELLS: u64 = 4_200_000;
/// A colour map with a longer side is exported as its P-positions.
const WIDEST_MAP: u64 = 130;

/// The entries found so far.
pub struct Sheet {
    pub extent: Extent,
    pub entries: Vec<Entry>,
    /// The indices of the P-positions.
    pub losing: Vec<u32>,
    pub largest: u32,
}

pub fn csv_head(family: &Family) -> String {
    format!("{},value,outcome", family.variables().join(","))
}

pub fn csv_row(family: &Family, (a, b): Place, entry: Entry) -> String {
    let (value, letter) = (
        entry
            .grundy
            .map(|value| value.to_string())
            .unwrap_or_default(),
        entry.outcome.letter(),
    );
    if family.is_square() {
        format!("{a},{b},{value},{letter}")
    } else {
        format!("{a},{value},{letter}")
    }
}

/// An entry's colour, and its strength from 0 to 1: the larger the value, the deeper.
pub fn shade(entry: Entry, largest: u32) -> (Ink, f32) {
    let strength = match entry.grundy {
        _ if entry.outcome == Outcome::P => 1.0,
        Some(value) => 0.1 + 0.9 * (value - 1) as f32 / largest.saturating_sub(1).max(2) as f32,
        None => 0.2,
    };
    (Ink::of_outcome(entry.outcome).0, strength)
}

impl Sheet {
    pub fn new(extent: Extent) -> Self {
        Self {
            extent,
            entries: Vec::new(),
            losing: Vec::new(),
            largest: 0,
        }
    }

    pub fn push(&mut self, entry: Entry) {
        self.losing
            .extend((entry.outcome == Outcome::P).then_some(self.entries.len() as u32));
        self.largest = self.largest.max(entry.grundy.unwrap_or(0));
        self.entries.push(entry);
    }

    pub fn get(&self, place: Place) -> Option<Entry> {
        self.entries
            .get(usize::try_from(self.extent.index(place)?).ok()?)
            .copied()
    }

    pub fn csv(&self) -> String {
        let rows = (0..)
            .zip(&self.entries)
            .map(|(index, &entry)| csv_row(&self.extent.family, self.extent.place(index), entry));
        [csv_head(&self.extent.family)]
            .into_iter()
            .chain(rows)
            .map(|row| row + "\n")
            .collect()
    }

    /// Where an entry is plotted. Without values, N stands at 1.
    pub fn point(&self, index: usize) -> [f64; 2] {
        let ((a, b), entry) = (self.extent.place(index as u64), self.entries[index]);
        [
            a.into(),
            if self.extent.family.is_square() {
                b
            } else {
                entry.grundy.unwrap_or((entry.outcome != Outcome::P).into())
            }
            .into(),
        ]
    }

    /// The axes, with the points of the entries in `range`; for two numbers, only the P-positions.
    pub fn plot(&self, range: Range<usize>) -> Plot {
        let (family, numbers) = (&self.extent.family, &self.extent.numbers);
        let series = |name, marker, ink, losing: bool| {
            let points = range
                .clone()
                .filter(|&index| (self.entries[index].outcome == Outcome::P) == losing)
                .map(|index| self.point(index));
            Series {
                name,
                marker,
                ink,
                points: points.collect(),
            }
        };
        let winning =
            (!family.is_square()).then(|| series(msg!("series-n"), Marker::Dot, Ink::N, false));
        let margin = if family.is_square() {
            0.5
        } else {
            0.6 + self.extent.side() as f64 / 100.0
        };
        let (across, top) = (
            [
                f64::from(*numbers.start()) - margin,
                f64::from(*numbers.end()) + margin,
            ],
            f64::from(self.largest.max(1)),
        );
        let up = if family.has_grundy_values() {
            msg!("chart-values")
        } else {
            msg!("axis-outcome")
        };
        Plot {
            title: family.title(),
            axes: if family.is_square() {
                [msg!("axis-a"), msg!("axis-b")]
            } else {
                [msg!("axis-n"), up]
            },
            series: winning
                .into_iter()
                .chain([series(msg!("series-p"), Marker::Ring, Ink::P, true)])
                .collect(),
            view: [
                across,
                if family.is_square() {
                    across
                } else {
                    [-0.4 - top * 0.03, top * 1.03 + 0.4]
                },
            ],
            overview: None,
            y_is_whole: true,
            same_scale: family.is_square(),
        }
    }

    /// For two numbers, the colour map, if it is small enough to be drawn cell by cell.
    pub fn colour_map(&self) -> Option<Figure> {
        let (side, from) = (self.extent.side(), *self.extent.numbers.start());
        if !self.extent.family.is_square() || side > WIDEST_MAP {
            return None;
        }
        let (pitch, step) = (
            16.0 / side.max(16) as f32,
            crate::figure::plot::tick_step(side as f64 / 17.0, true) as u32,
        );
        let square = |(a, b): Place| {
            Rect::from_min_size(
                pos2(
                    1.4 + (a - from) as f32 * pitch,
                    (side as u32 - 1 - (b - from)) as f32 * pitch,
                ),
                vec2(pitch, pitch),
            )
        };
        let mut figure = Figure::sized(vec2(1.6, 1.3) + vec2(pitch, pitch) * side as f32);
        for (index, &entry) in (0..).zip(&self.entries) {
            let (rect, (ink, strength)) =
                (square(self.extent.place(index)), shade(entry, self.largest));
            figure.add(Shape::rect(rect, 0.0).fill(ink).faded(strength));
            let text = entry.grundy.map_or_else(
                || entry.outcome.letter().to_owned(),
                |value| value.to_string(),
            );
            figure.shapes.extend((side <= 33).then(|| {
                Shape::text(
                    rect.center(),
                    0.5 * pitch,
                    text,
                    if strength > 0.6 {
                        Ink::Paper
                    } else {
                        Ink::Text
                    },
                )
                .fit(0.9 * pitch)
            }));
        }
        for n in self
            .extent
            .numbers
            .clone()
            .filter(|n| n.is_multiple_of(step))
        {
            figure.add(Shape::text(
                square((n, from)).center_bottom() + vec2(0.0, 0.35),
                0.36,
                n,
                Ink::Muted,
            ));
            figure.add(Shape::text(
                square((from, n)).left_center() - vec2(0.45, 0.0),
                0.36,
                n,
                Ink::Muted,
            ));
        }
        let middle = pitch * side as f32 / 2.0;
        figure.shapes.extend(
            [
                (pos2(1.4 + middle, 2.0 * middle + 0.95), "a"),
                (pos2(0.2, middle), "b"),
            ]
            .map(|(at, name)| Shape::text(at, 0.45, name, Ink::Text)),
        );
        Some(cells::captioned(figure, &self.extent.family.title(), 0.5))
    }
}
