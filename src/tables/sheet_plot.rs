//! A sheet as a plot: values against one number, or the P-positions of two.

use std::ops::Range;

use super::Sheet;
use super::axis_names::first_two;
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};
use crate::math::Outcome;
use crate::text::msg;

impl Sheet {
    /// Where an entry is plotted. Without values, N stands at 1.
    pub fn point(&self, index: usize) -> [f64; 2] {
        let (a, b) = self.extent.place(index as u64);
        let entry = self.entries[index];
        let y = if self.extent.family.is_square() {
            b
        } else {
            entry
                .grundy
                .unwrap_or(u32::from(entry.outcome != Outcome::P))
        };
        [f64::from(a), f64::from(y)]
    }

    /// The axes, with the points of the entries in `range`; for two numbers, only the P-positions.
    pub fn plot(&self, range: Range<usize>) -> Plot {
        if self.extent.family.is_square() {
            self.plot_of_pairs(range)
        } else {
            self.plot_of_sequence(range)
        }
    }

    fn plot_of_pairs(&self, range: Range<usize>) -> Plot {
        Plot {
            title: self.extent.family.title(),
            axes: first_two(self.extent.family.axis_names_with_variables()),
            series: vec![self.p_series(range)],
            view: [self.numbers_with_margin(0.5); 2],
            overview: None,
            y_is_whole: true,
            same_scale: true,
        }
    }

    fn plot_of_sequence(&self, range: Range<usize>) -> Plot {
        let [x_title, _] = first_two(self.extent.family.axis_names_with_variables());
        let y_title = if self.extent.family.has_grundy_values() {
            msg!("chart-values")
        } else {
            msg!("axis-outcome")
        };
        // Each margin has room for a marker, and grows with its axis.
        let x_range = self.numbers_with_margin(0.6 + self.extent.side() as f64 / 100.0);
        let top = f64::from(self.largest_grundy.max(1));
        let y_range = [-0.4 - top * 0.03, top * 1.03 + 0.4];
        Plot {
            title: self.extent.family.title(),
            axes: [x_title, y_title],
            series: vec![self.n_series(range.clone()), self.p_series(range)],
            view: [x_range, y_range],
            overview: None,
            y_is_whole: true,
            same_scale: false,
        }
    }

    fn numbers_with_margin(&self, margin: f64) -> [f64; 2] {
        let first = f64::from(*self.extent.numbers.start());
        let last = f64::from(*self.extent.numbers.end());
        [first - margin, last + margin]
    }

    fn p_series(&self, range: Range<usize>) -> Series {
        Series {
            name: msg!("series-p"),
            marker: Marker::Ring,
            ink: Ink::P,
            points: self.points_where(range, |outcome| outcome == Outcome::P),
        }
    }

    fn n_series(&self, range: Range<usize>) -> Series {
        Series {
            name: msg!("series-n"),
            marker: Marker::Dot,
            ink: Ink::N,
            points: self.points_where(range, |outcome| outcome != Outcome::P),
        }
    }

    fn points_where(&self, range: Range<usize>, wanted: impl Fn(Outcome) -> bool) -> Vec<[f64; 2]> {
        range
            .filter(|&index| wanted(self.entries[index].outcome))
            .map(|index| self.point(index))
            .collect()
    }
}
