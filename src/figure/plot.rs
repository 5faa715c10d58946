//! A plot as axes and series, for the window and for export.
//!
//! A plot's points are `[x, y]` in the units of its axes, not in those of a figure.

use emath::{Pos2, vec2};

use super::{Ink, Shape};
use crate::text::Msg;

/// The grid that thins a series has at most this many columns and rows, which bounds its memory.
const MOST_GRID_CELLS: usize = 4096;
/// The least step between ticks, which keeps its logarithm finite.
const LEAST_TICK_STEP: f64 = 1e-12;

/// A rectangle of a plot: `[least, greatest]` for x, and then for y.
type PlotRanges = [[f64; 2]; 2];

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Ring,
    Dot,
    /// The position on the board.
    Current,
    /// A dashed line through the points, in order.
    Dashes,
}

/// Points that are drawn alike and share a name.
#[derive(Clone, Debug)]
pub struct Series {
    pub name: Msg,
    pub marker: Marker,
    pub ink: Ink,
    pub points: Vec<[f64; 2]>,
}

/// What to plot, whatever the size at which it will be drawn.
#[derive(Clone, Debug)]
pub struct Plot {
    pub title: Msg,
    /// The titles of the x axis and the y axis.
    pub axes: [Msg; 2],
    pub series: Vec<Series>,
    /// The ranges of x and y that are shown first.
    pub view: PlotRanges,
    /// A view of everything, where that is much wider than the first.
    pub overview: Option<PlotRanges>,
    /// Whether y is a whole number, as x always is.
    pub y_is_whole: bool,
    /// Whether both axes count the same thing, and so share a scale.
    pub same_scale: bool,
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
    /// The same series with only its first `count` points.
    pub fn truncated(&self, count: usize) -> Self {
        Self {
            name: self.name.clone(),
            points: self.points.iter().take(count).copied().collect(),
            ..*self
        }
    }

    /// The shape of one point of the series, or of a piece of its line.
    pub fn swatch(&self, at: Pos2, radius: f32) -> Shape {
        match self.marker {
            Marker::Dashes => {
                let reach = vec2(2.4 * radius, 0.0);
                Shape::line([at - reach, at + reach], radius * 0.25, self.ink).dashed()
            }
            Marker::Ring => Shape::circle(at, radius * 0.8)
                .fill(Ink::Paper)
                .stroke(radius * 0.42, self.ink),
            Marker::Dot | Marker::Current => Shape::circle(at, radius).fill(self.ink),
        }
    }

    /// The parts of the line through the points that lie inside `view`, each as its two ends.
    /// Dashing the rest would take for ever.
    pub fn clipped(&self, view: PlotRanges) -> Vec<[[f64; 2]; 2]> {
        self.points
            .windows(2)
            .filter_map(|ends| clip_segment(ends[0], ends[1], view))
            .collect()
    }

    /// The points inside `view`, at most one to each cell of a grid over it. `grid` is its number
    /// of columns and of rows. A cell keeps the first point that falls in it.
    pub fn thinned(&self, view: PlotRanges, grid: [usize; 2]) -> Vec<[f64; 2]> {
        let [[left, right], [bottom, top]] = view;
        let columns = grid[0].clamp(1, MOST_GRID_CELLS);
        let rows = grid[1].clamp(1, MOST_GRID_CELLS);
        let columns_per_unit = columns as f64 / (right - left);
        let rows_per_unit = rows as f64 / (top - bottom);

        let mut taken = vec![false; columns * rows];
        let mut kept = Vec::new();
        for &[x, y] in &self.points {
            let across = (x - left) * columns_per_unit;
            let up = (y - bottom) * rows_per_unit;
            let column = across as usize;
            let row = up as usize;
            let is_inside = across >= 0.0 && up >= 0.0 && column < columns && row < rows;
            if !is_inside {
                continue;
            }
            let is_taken = &mut taken[row * columns + column];
            if !*is_taken {
                *is_taken = true;
                kept.push([x, y]);
            }
        }
        kept
    }
}

/// The ends of the part of a segment that lies inside `view`, if there is such a part.
///
/// The segment is `start + t × (end − start)` for t from 0 to 1. On each axis, it is within the
/// view's range for t between the two values at which it meets the range's ends. So it is inside
/// the view where those two intervals and `0..1` all overlap.
fn clip_segment(start: [f64; 2], end: [f64; 2], view: PlotRanges) -> Option<[[f64; 2]; 2]> {
    let change = [end[0] - start[0], end[1] - start[1]];
    let mut enters = 0f64;
    let mut leaves = 1f64;
    for (axis, [least, greatest]) in view.into_iter().enumerate() {
        let meets_least = (least - start[axis]) / change[axis];
        let meets_greatest = (greatest - start[axis]) / change[axis];
        enters = enters.max(meets_least.min(meets_greatest));
        leaves = leaves.min(meets_least.max(meets_greatest));
    }
    let point = |t: f64| [start[0] + t * change[0], start[1] + t * change[1]];
    (enters < leaves).then(|| [point(enters), point(leaves)])
}

/// The least of 1, 2, 5, 10, 20… that is at least `least`. Unless the step must be `whole`, the
/// sequence also runs down through 0.5, 0.2, 0.1…
pub fn tick_step(least: f64, whole: bool) -> f64 {
    let least = least.max(if whole { 1.0 } else { LEAST_TICK_STEP });
    let power_of_ten = 10f64.powf(least.log10().floor());
    for factor in [1.0, 2.0, 5.0] {
        let step = factor * power_of_ten;
        if step >= least {
            return step;
        }
    }
    10.0 * power_of_ten
}

/// A tick's value with no trailing zeros. Rounding to nine places hides the errors of arithmetic.
pub fn tick_text(value: f64) -> String {
    let text = format!("{value:.9}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}
