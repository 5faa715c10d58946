//! A sheet as a plot: values against one number, or the P-positions of two.

use super::Sheet;
use super::axis_names::first_two;
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};
use crate::math::Outcome;
use crate::text::{Msg, msg};

impl Sheet {
    /// Where a position is plotted, if it is solved. Without values, N stands at 1.
    pub fn point(&self, index: u64) -> Option<[f64; 2]> {
        let (a, b) = self.extent.place(index);
        let entry = self.entry(index)?;
        let y = if self.extent.family.is_grid() {
            b
        } else {
            entry
                .grundy
                .unwrap_or(u32::from(entry.outcome != Outcome::P))
        };
        Some([f64::from(a), f64::from(y)])
    }

    /// The axes, with the points at `indices`; for two numbers, only the P-positions.
    pub fn plot(&self, indices: impl Iterator<Item = u64> + Clone) -> Plot {
        if self.extent.family.is_grid() {
            self.plot_of_pairs(indices)
        } else {
            self.plot_of_sequence(indices)
        }
    }

    /// The indices of the cells of one layer, as far as they have been found.
    pub fn indices_in(&self, layer: u64) -> impl Iterator<Item = u64> + Clone {
        (layer..self.cells.len() as u64).step_by(self.extent.layers() as usize)
    }

    /// The game's name, with the numbers that choose `layer`.
    pub fn title_of(&self, layer: u64) -> Msg {
        let family = &self.extent.family;
        let named = family
            .names
            .columns
            .iter()
            .zip(self.extent.numbers(layer))
            .skip(2);
        let equations: Vec<_> = named
            .map(|(name, number)| format!("{name} = {number}"))
            .collect();
        if equations.is_empty() {
            return family.title();
        }
        msg!(
            "with-comma",
            first = family.title(),
            second = Msg::between(", ", equations)
        )
    }

    fn plot_of_pairs(&self, indices: impl Iterator<Item = u64> + Clone) -> Plot {
        Plot {
            title: self.extent.family.title(),
            axes: first_two(self.extent.family.axis_names_with_variables()),
            series: vec![self.p_series(indices)],
            view: [0, 1].map(|axis| self.numbers_with_margin(axis, 0.5)),
            overview: None,
            y_is_whole: true,
            same_scale: self.extent.side(0) == self.extent.side(1),
        }
    }

    fn plot_of_sequence(&self, indices: impl Iterator<Item = u64> + Clone) -> Plot {
        let [x_title, _] = first_two(self.extent.family.axis_names_with_variables());
        let y_title = if self.extent.family.has_grundy_values() {
            msg!("chart-values")
        } else {
            msg!("axis-outcome")
        };
        // Each margin has room for a marker, and grows with its axis.
        let x_range = self.numbers_with_margin(0, 0.6 + self.extent.side(0) as f64 / 100.0);
        let top = f64::from(self.largest_grundy.max(1));
        let y_range = [-0.4 - top * 0.03, top * 1.03 + 0.4];
        Plot {
            title: self.extent.family.title(),
            axes: [x_title, y_title],
            series: vec![self.n_series(indices.clone()), self.p_series(indices)],
            view: [x_range, y_range],
            overview: None,
            y_is_whole: true,
            same_scale: false,
        }
    }

    fn numbers_with_margin(&self, axis: usize, margin: f64) -> [f64; 2] {
        let first = f64::from(*self.extent.range(axis).start());
        let last = f64::from(*self.extent.range(axis).end());
        [first - margin, last + margin]
    }

    fn p_series(&self, indices: impl Iterator<Item = u64> + Clone) -> Series {
        Series {
            name: msg!("series-p"),
            marker: Marker::Ring,
            ink: Ink::P,
            points: self.points_where(indices, |outcome| outcome == Outcome::P),
        }
    }

    fn n_series(&self, indices: impl Iterator<Item = u64> + Clone) -> Series {
        Series {
            name: msg!("series-n"),
            marker: Marker::Dot,
            ink: Ink::N,
            points: self.points_where(indices, |outcome| outcome != Outcome::P),
        }
    }

    fn points_where(
        &self,
        indices: impl Iterator<Item = u64> + Clone,
        wanted: impl Fn(Outcome) -> bool,
    ) -> Vec<[f64; 2]> {
        indices
            .filter(|&index| self.entry(index).is_some_and(|entry| wanted(entry.outcome)))
            .filter_map(|index| self.point(index))
            .collect()
    }
}
