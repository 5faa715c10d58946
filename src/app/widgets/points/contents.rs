//! What is between a plot's axes: the backdrop, the lines and the points, and the zoom.

use egui::{TextureId, Vec2, vec2};
use egui_plot::{Line, LineStyle, PlotBounds, PlotImage, PlotPoint, PlotUi, Points};

use super::{Ranges, ranges_of};
use crate::app::context::Cx;
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};

/// Zooming in stops at this range of x.
const NARROWEST_VIEW: f64 = 4.0;
/// Zooming out stops at this range of x, or at that many times the first view if that is more.
const WIDEST_VIEW: f64 = 1e6;
const WIDEST_IN_FIRST_VIEWS: f64 = 3.0;
/// The logarithm of the zoom for each point that the wheel scrolls.
const ZOOM_RATE: f32 = 0.004;

/// A point's radius, as a share of one unit of x.
const RADIUS_IN_UNITS: f32 = 0.36;
const LEAST_RADIUS: f32 = 2.0;
const MOST_RADIUS: f32 = 8.0;
/// A range of x below this is a close view, whose points have a larger least radius.
const CLOSE_VIEW: f64 = 120.0;
const LEAST_RADIUS_IN_CLOSE_VIEW: f32 = 3.6;
/// A ring no larger than this is drawn as a dot.
const LARGEST_WITHOUT_HOLE: f32 = 3.0;
/// The radius of a ring's hole, as a share of its own.
const HOLE_SHARE: f32 = 0.55;
const DASHES_WIDTH: f32 = 1.2;
/// A series keeps one point in each square of the screen with this side.
const THINNING_CELL: f32 = 1.5;

/// What to draw between the axes in one frame.
pub(super) struct PlotContents<'a> {
    pub cx: &'a Cx,
    pub plot: &'a Plot,
    pub series: &'a [&'a Series],
    /// The size of the plot on the screen.
    pub size: Vec2,
    pub jump_to: Option<Ranges>,
    /// An image, and the ranges that it covers.
    pub backdrop: Option<(TextureId, Ranges)>,
}

impl PlotContents<'_> {
    /// Returns the points that were drawn.
    pub(super) fn draw(&self, canvas: &mut PlotUi) -> Vec<[f64; 2]> {
        self.zoom_by_wheel(canvas);
        let bounds = self.settle_bounds(canvas);
        if let Some((texture, ranges)) = self.backdrop {
            draw_backdrop(canvas, texture, ranges);
        }
        let visible = ranges_of(&bounds);
        let radius = self.point_radius(bounds.width());
        let mut drawn = Vec::new();
        for series in self.series {
            if series.marker == Marker::Dashes {
                self.draw_dashes(canvas, series, visible);
            } else {
                let points = series.thinned(visible, self.thinning_grid());
                self.draw_points(canvas, series, &points, radius);
                drawn.extend(points);
            }
        }
        drawn
    }

    fn zoom_by_wheel(&self, canvas: &mut PlotUi) {
        let wheel = canvas.ctx().input(|input| input.smooth_scroll_delta.y);
        if wheel == 0.0 || !canvas.response().hovered() {
            return;
        }
        let x_range = canvas.plot_bounds().width();
        let can_go_further = if wheel > 0.0 {
            x_range > NARROWEST_VIEW
        } else {
            x_range < self.widest_view()
        };
        if can_go_further {
            let zoom = (wheel * ZOOM_RATE).exp();
            let keeps_y_range = self.plot.y_is_whole && !self.plot.same_scale;
            let y_zoom = if keeps_y_range { 1.0 } else { zoom };
            canvas.zoom_bounds_around_hovered(vec2(zoom, y_zoom));
        }
    }

    fn widest_view(&self) -> f64 {
        let [[left, right], _] = self.plot.view;
        (WIDEST_IN_FIRST_VIEWS * (right - left)).max(WIDEST_VIEW)
    }

    /// Makes the jump, if there is one, and returns the bounds to draw for.
    fn settle_bounds(&self, canvas: &mut PlotUi) -> PlotBounds {
        let Some([[left, right], [bottom, top]]) = self.jump_to else {
            return canvas.plot_bounds();
        };
        let bounds = PlotBounds::from_min_max([left, bottom], [right, top]);
        canvas.set_plot_bounds(bounds);
        canvas.ctx().request_repaint();
        bounds
    }

    fn point_radius(&self, x_range: f64) -> f32 {
        let unit = self.size.x / x_range as f32;
        let radius = (unit * RADIUS_IN_UNITS).clamp(LEAST_RADIUS, MOST_RADIUS);
        let least = if x_range < CLOSE_VIEW {
            LEAST_RADIUS_IN_CLOSE_VIEW
        } else {
            0.0
        };
        radius.max(least)
    }

    fn thinning_grid(&self) -> [usize; 2] {
        let columns = (self.size.x / THINNING_CELL) as usize;
        let rows = (self.size.y / THINNING_CELL) as usize;
        [columns, rows]
    }

    fn draw_dashes(&self, canvas: &mut PlotUi, series: &Series, visible: Ranges) {
        let colour = self.cx.colour(series.ink);
        for ends in series.clipped(visible) {
            let line = Line::new("", ends.to_vec())
                .color(colour)
                .width(DASHES_WIDTH)
                .style(LineStyle::dashed_dense());
            canvas.line(line);
        }
    }

    fn draw_points(&self, canvas: &mut PlotUi, series: &Series, points: &[[f64; 2]], radius: f32) {
        let discs = Points::new("", points.to_vec()).color(self.cx.colour(series.ink));
        canvas.points(discs.radius(radius));
        if series.marker == Marker::Ring && radius > LARGEST_WITHOUT_HOLE {
            let holes = Points::new("", points.to_vec()).color(self.cx.colour(Ink::Paper));
            canvas.points(holes.radius(radius * HOLE_SHARE));
        }
    }
}

fn draw_backdrop(canvas: &mut PlotUi, texture: TextureId, ranges: Ranges) {
    let [[left, right], [bottom, top]] = ranges;
    let middle = PlotPoint::new((left + right) / 2.0, (bottom + top) / 2.0);
    let size = vec2((right - left) as f32, (top - bottom) as f32);
    canvas.image(PlotImage::new("", texture, middle, size));
}
