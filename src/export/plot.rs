//! A plot as a figure, whose lengths are in pieces.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::figure::plot::{Marker, Plot, Series, tick_step, tick_text};
use crate::figure::{Figure, Ink, Layer, Shape, text_width};
use crate::tables::Sheet;

/// The frame's top left corner, which leaves room for the title and the labels of the y axis.
const FRAME_CORNER: Pos2 = pos2(1.3, 1.5);
const WIDE_FRAME: Vec2 = vec2(13.0, 7.0);
/// For axes that share a scale.
const SQUARE_FRAME: Vec2 = vec2(9.0, 9.0);
/// The room to the right of the frame, and under it for the labels and the legend.
const MARGIN_AFTER_FRAME: Vec2 = vec2(0.4, 1.7);
/// Of the axes' titles and the legend.
const LABEL_SIZE: f32 = 0.3;

/// An axis is cut into at most so many steps, and into fewer if its labels are long.
const MOST_STEPS: f64 = 11.0;
const MOST_STEPS_WITH_LONG_LABELS: f64 = 7.0;
const LARGEST_SHORT_LABEL: f64 = 9999.0;
/// This bounds the ticks of an axis, whatever its range.
const MOST_TICKS: usize = 40;

/// A point's radius is this share of one unit of x, within the bounds below.
const RADIUS_PER_UNIT: f32 = 0.36;
const LARGEST_RADIUS: f32 = 0.18;
const LEAST_RADIUS: f32 = 0.08;
const LEAST_RADIUS_WHEN_CROWDED: f32 = 0.03;
/// A view with at least this many units of x is crowded.
const CROWDED_SPAN: f64 = 120.0;
/// A series shows at most one point in each cell of a grid with so many columns and rows.
const THINNING_GRID: [usize; 2] = [300, 200];

/// A layer of a table as its map of colours if it has one, and else as a plot.
pub fn draw_sheet(sheet: &Sheet, layer: u64) -> Figure {
    if let Some(map) = sheet.colour_map(layer) {
        return map;
    }
    let plot = Plot {
        title: sheet.title_of(layer),
        ..sheet.plot(sheet.indices_in(layer))
    };
    draw_plot(&plot, plot.view)
}

/// Draws the part of `plot` that lies in `view`: `[least, greatest]` for x, and then for y.
pub fn draw_plot(plot: &Plot, view: [[f64; 2]; 2]) -> Figure {
    let size = if plot.same_scale {
        SQUARE_FRAME
    } else {
        WIDE_FRAME
    };
    let frame = Rect::from_min_size(FRAME_CORNER, size);
    let area = PlotArea { plot, view, frame };

    let mut figure = Figure::sized(frame.max.to_vec2() + MARGIN_AFTER_FRAME);
    area.draw_titles(&mut figure);
    for axis in [PlotAxis::X, PlotAxis::Y] {
        for value in area.ticks(axis) {
            area.draw_tick(&mut figure, axis, value);
        }
    }
    let mut legend_at = frame.left_bottom() + vec2(0.3, 1.4);
    for series in &plot.series {
        area.draw_series(&mut figure, series);
        legend_at.x += draw_legend_entry(&mut figure, series, legend_at);
    }
    figure
}

/// As a `usize` it indexes a view.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlotAxis {
    X,
    Y,
}

/// The part of a plot that is shown, and the frame that it fills in the figure.
struct PlotArea<'a> {
    plot: &'a Plot,
    view: [[f64; 2]; 2],
    frame: Rect,
}

impl PlotArea<'_> {
    fn range(&self, axis: PlotAxis) -> [f64; 2] {
        self.view[axis as usize]
    }

    /// How far along an axis `value` lies, from 0 to 1.
    fn share(&self, axis: PlotAxis, value: f64) -> f32 {
        let [least, greatest] = self.range(axis);
        ((value - least) / (greatest - least)) as f32
    }

    /// Where a point of the plot is in the figure, whose y runs downwards.
    fn place(&self, [x, y]: [f64; 2]) -> Pos2 {
        let across = self.share(PlotAxis::X, x);
        let down = 1.0 - self.share(PlotAxis::Y, y);
        self.frame.lerp_inside(vec2(across, down))
    }

    fn draw_titles(&self, figure: &mut Figure) {
        let title = Shape::text(pos2(0.0, 0.3), 0.42, &self.plot.title, Ink::Text)
            .bold()
            .align(Align::Min)
            .fit(figure.size.x);
        figure.add(title);

        let [x_title, y_title] = &self.plot.axes;
        let above_frame = pos2(0.0, 1.05);
        let under_frame = self.frame.center_bottom() + vec2(0.0, 0.8);
        figure.add(Shape::text(above_frame, LABEL_SIZE, y_title, Ink::Muted).align(Align::Min));
        figure.add(Shape::text(under_frame, LABEL_SIZE, x_title, Ink::Muted));
    }

    /// The round values that are marked along an axis.
    fn ticks(&self, axis: PlotAxis) -> Vec<f64> {
        let [least, greatest] = self.range(axis);
        let most_steps = if greatest > LARGEST_SHORT_LABEL {
            MOST_STEPS_WITH_LONG_LABELS
        } else {
            MOST_STEPS
        };
        let is_whole = axis == PlotAxis::X || self.plot.y_is_whole;
        let step = tick_step((greatest - least) / most_steps, is_whole);
        let first = (least / step).ceil() as i64;
        let last = (greatest / step).floor() as i64;
        let multiples = (first..=last).take(MOST_TICKS);
        multiples.map(|multiple| multiple as f64 * step).collect()
    }

    /// A grid line across the frame, with its value at the bottom or the left end.
    fn draw_tick(&self, figure: &mut Figure, axis: PlotAxis, value: f64) {
        let ends = match axis {
            PlotAxis::X => self.range(PlotAxis::Y).map(|y| self.place([value, y])),
            PlotAxis::Y => self.range(PlotAxis::X).map(|x| self.place([x, value])),
        };
        figure.add(Shape::line(ends, 0.02, Ink::Line).on(Layer::Ground));

        let label =
            |offset: Vec2| Shape::text(ends[0] + offset, 0.28, tick_text(value), Ink::Muted);
        figure.add(match axis {
            PlotAxis::X => label(vec2(0.0, 0.3)).align(Align::Center),
            PlotAxis::Y => label(vec2(-0.15, 0.0)).align(Align::Max),
        });
    }

    fn draw_series(&self, figure: &mut Figure, series: &Series) {
        if series.marker == Marker::Dashes {
            for segment in series.clipped(self.view) {
                let ends = segment.map(|point| self.place(point));
                figure.add(Shape::line(ends, 0.025, series.ink).dashed());
            }
        } else {
            let radius = self.point_radius();
            for point in series.thinned(self.view, THINNING_GRID) {
                figure.add(series.swatch(self.place(point), radius));
            }
        }
    }

    fn point_radius(&self) -> f32 {
        let [left, right] = self.range(PlotAxis::X);
        let span = right - left;
        let least = if span < CROWDED_SPAN {
            LEAST_RADIUS
        } else {
            LEAST_RADIUS_WHEN_CROWDED
        };
        let unit = self.frame.width() / span as f32;
        (unit * RADIUS_PER_UNIT).clamp(least, LARGEST_RADIUS)
    }
}

/// Draws a series' mark and name. Returns how far to the right the next entry starts.
fn draw_legend_entry(figure: &mut Figure, series: &Series, at: Pos2) -> f32 {
    figure.add(series.swatch(at, 0.11));
    let name = Shape::text(at + vec2(0.35, 0.0), LABEL_SIZE, &series.name, Ink::Text);
    figure.add(name.align(Align::Min));
    text_width(&series.name) * LABEL_SIZE + 0.95
}
