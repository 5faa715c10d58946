//! A sheet's plot as pixels, for when it has too many points to draw one by one.

use std::ops::Range;

use egui::{Color32, ColorImage};

use crate::app::style;
use crate::figure::{Ink, Theme};
use crate::math::Outcome;
use crate::tables::{Sheet, shade};

/// The sides of a scatter plot's square dots, in pixels.
const P_DOT: usize = 3;
const DOT: usize = 2;
const CROWDED_DOT: usize = 1;
/// A scatter plot with this many points in view is crowded.
const CROWD: usize = 60_000;

/// The least and the greatest x in view, and then the same for y.
pub type AxisRanges = [[f64; 2]; 2];

/// All that an image of a given table depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct RasterSpec {
    pub view: AxisRanges,
    /// In pixels.
    pub width: usize,
    pub height: usize,
    /// How many entries the sheet had when the image was asked for.
    pub entries: usize,
    pub layer: u64,
    pub theme: Theme,
}

/// For a game of one number, the indices of the entries that lie in `view`.
pub fn entries_in_view(sheet: &Sheet, view: AxisRanges) -> Range<u64> {
    let first_number = f64::from(*sheet.extent.range(0).start());
    let count = sheet.cells.len() as f64;
    let index_from = |x: f64| (x - first_number).ceil().clamp(0.0, count) as u64;
    let [left, right] = view[0];
    index_from(left)..index_from(right)
}

impl RasterSpec {
    /// A colour map for a game of two numbers, and else a scatter plot. The rest is transparent.
    pub fn draw(self, sheet: &Sheet) -> ColorImage {
        let mut pixels = vec![Color32::TRANSPARENT; self.width * self.height];
        if sheet.extent.family.is_grid() {
            self.draw_colour_map(sheet, &mut pixels);
        } else {
            self.draw_scatter_plot(sheet, &mut pixels);
        }
        ColorImage::new([self.width, self.height], pixels)
    }

    /// The pixels to a unit of x, and to a unit of y.
    fn scale(self) -> [f64; 2] {
        let [[left, right], [bottom, top]] = self.view;
        [
            self.width as f64 / (right - left),
            self.height as f64 / (top - bottom),
        ]
    }

    /// Each pixel takes the shade of the entry that is nearest to its centre.
    fn draw_colour_map(self, sheet: &Sheet, pixels: &mut [Color32]) {
        let [[left, _], [_, top]] = self.view;
        let [x_scale, y_scale] = self.scale();
        let paper = style::colour(Ink::Paper, self.theme);
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let column = (index % self.width) as f64;
            let row = (index / self.width) as f64;
            let a = (left + (column + 0.5) / x_scale).round();
            let b = (top - (row + 0.5) / y_scale).round();
            if a.min(b) >= 0.0
                && let Some(entry) = sheet.entry_in(self.layer, (a as u32, b as u32))
            {
                let (ink, strength) = shade(entry, sheet.largest_grundy);
                *pixel = paper.lerp_to_gamma(style::colour(ink, self.theme), strength);
            }
        }
    }

    fn draw_scatter_plot(self, sheet: &Sheet, pixels: &mut [Color32]) {
        let [[left, _], [_, top]] = self.view;
        let [x_scale, y_scale] = self.scale();
        let p_colour = style::colour(Ink::P, self.theme);
        let n_colour = style::colour(Ink::N, self.theme);
        let in_view = entries_in_view(sheet, self.view);
        let n_dot = if in_view.clone().count() < CROWD {
            DOT
        } else {
            CROWDED_DOT
        };
        for index in in_view {
            let Some(([number, value], entry)) = sheet.point(index).zip(sheet.entry(index)) else {
                continue;
            };
            let x = (number - left) * x_scale;
            let y = (top - value) * y_scale;
            let (colour, side) = if entry.outcome == Outcome::P {
                (p_colour, P_DOT)
            } else {
                (n_colour, n_dot)
            };
            // A point above the view would otherwise be cast onto its top row.
            if y >= 0.0 {
                self.draw_dot(pixels, x as usize, y as usize, side, colour);
            }
        }
    }

    /// Fills as much as is in the image of the square whose top left pixel is at `x` and `y`.
    fn draw_dot(self, pixels: &mut [Color32], x: usize, y: usize, side: usize, colour: Color32) {
        for row in y..y.saturating_add(side).min(self.height) {
            let columns = x.min(self.width)..(x + side).min(self.width);
            pixels[row * self.width..][columns].fill(colour);
        }
    }
}
