//! A plot as axes and series, for the window and for export.

use emath::{Pos2, vec2};

use super::{Ink, Shape};
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Ring,
    Dot,
    /// The position on the board.
    Current,
    Dashes,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: Msg,
    pub marker: Marker,
    pub ink: Ink,
    pub points: Vec<[f64; 2]>,
}

#[derive(Clone, Debug)]
pub struct Plot {
    pub title: Msg,
    pub axes: [Msg; 2],
    pub series: Vec<Series>,
    /// The ranges of x and y that are shown first.
    pub view: [[f64; 2]; 2],
    /// A view of everything, where that is much wider than the first.
    pub overview: Option<[[f64; 2]; 2]>,
    /// Whether y is a whole number, as x always is.
    pub whole: bool,
    /// Whether both axes count the same thing, and so share a scale.
    pub square: bool,
}

impl Plot {
    /// The same title and axes around other series.
    pub fn with_series(&self, series: Vec<Series>) -> Self {
        Self {
            title: self.title.clone(),
            axes: self.axes.clone(),
            series,
            ..*self
        }
    }
}

impl Series {
    pub fn first(&self, count: usize) -> Self {
        Self {
            name: self.name.clone(),
            points: self.points.iter().take(count).copied().collect(),
            ..*self
        }
    }
    /// One point of the series, or a piece of its line.
    pub fn swatch(&self, at: Pos2, radius: f32) -> Shape {
        match self.marker {
            Marker::Dashes => Shape::line(
                [at - vec2(2.4 * radius, 0.0), at + vec2(2.4 * radius, 0.0)],
                radius * 0.25,
                self.ink,
            )
            .dashed(),
            Marker::Ring => Shape::circle(at, radius * 0.8)
                .fill(Ink::Paper)
                .stroke(radius * 0.42, self.ink),
            Marker::Dot | Marker::Current => Shape::circle(at, radius).fill(self.ink),
        }
    }

    /// The parts of the line through the points that lie inside `view`. Dashing the rest would take for ever.
    pub fn clipped(&self, view: [[f64; 2]; 2]) -> Vec<[[f64; 2]; 2]> {
        let clip = |ends: &[[f64; 2]]| {
            let (mut from, mut to) = (0f64, 1f64);
            for axis in 0..2 {
                let [low, high] = view[axis]
                    .map(|bound| (bound - ends[0][axis]) / (ends[1][axis] - ends[0][axis]));
                (from, to) = (from.max(low.min(high)), to.min(low.max(high)));
            }
            (from < to).then(|| {
                [from, to]
                    .map(|t| [0, 1].map(|axis| ends[0][axis] + t * (ends[1][axis] - ends[0][axis])))
            })
        };
        self.points.windows(2).filter_map(clip).collect()
    }
    /// The points inside `view`, at most one to each cell of a grid with `cells` columns and rows.
    pub fn thinned(&self, view: [[f64; 2]; 2], cells: [usize; 2]) -> Vec<[f64; 2]> {
        let cells = cells.map(|count| count.clamp(1, 4096));
        let scale = [0, 1].map(|axis| cells[axis] as f64 / (view[axis][1] - view[axis][0]));
        let mut taken = vec![false; cells[0] * cells[1]];
        let keep = |point: &&[f64; 2]| {
            let [x, y] = [0, 1].map(|axis| (point[axis] - view[axis][0]) * scale[axis]);
            let inside = x >= 0.0 && y >= 0.0 && (x as usize) < cells[0] && (y as usize) < cells[1];
            inside && !std::mem::replace(&mut taken[y as usize * cells[0] + x as usize], true)
        };
        self.points.iter().filter(keep).copied().collect()
    }
}

/// The least of 1, 2, 5, 10, 20… (or their tenths, unless `whole`) that is at least `least`.
pub fn tick_step(least: f64, whole: bool) -> f64 {
    let least = if whole {
        least.max(1.0)
    } else {
        least.max(1e-12)
    };
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

pub fn tick_text(value: f64) -> String {
    let text = format!("{value:.9}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}
