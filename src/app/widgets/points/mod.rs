//! A plot's points on egui_plot's axes, thinned to the pixel.

mod axes;
mod contents;
mod legend;
mod readout;

use egui::{Rect, Role, TextureId, Ui, WidgetInfo};
use egui_plot::{PlotBounds, PlotMemory, PlotTransform};

use super::within;
use crate::app::context::Cx;
use crate::figure::plot::{Plot, Series};
use crate::tables::Place;
use contents::PlotContents;

/// A rectangle of a plot: `[least, greatest]` for x, and then for y.
type Ranges = [[f64; 2]; 2];

/// A plot as it was drawn in this frame.
pub struct ShownPlot {
    /// The point that was clicked, with its coordinates rounded down.
    pub clicked: Option<Place>,
    /// The ranges that are in sight, after any drag or zoom.
    pub view: Ranges,
    /// Between the plot's coordinates and the screen's.
    pub transform: PlotTransform,
}

/// Draws `series` on the plot's axes, jumping to `jump_to` if it is given. A backdrop is an image
/// of the given ranges.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    plot: &Plot,
    series: &[&Series],
    jump_to: Option<Ranges>,
    backdrop: Option<(TextureId, Ranges)>,
) -> ShownPlot {
    let rect = legend::show(ui, cx, rect, plot, series);
    let id = ui.scope_id().with("plot");

    // The axes are measured before the plot is drawn because egui_plot goes by the frame before,
    // so a first frame would have titles over ticks.
    let remembered = PlotMemory::load(ui.ctx(), id).map(|memory| ranges_of(memory.bounds()));
    let [_, expected_y] = jump_to.or(remembered).unwrap_or(plot.view);
    let thickness = axes::thickness(ui, plot, expected_y, rect.height());

    let with_grid = backdrop.is_none() || !plot.same_scale;
    let widget = axes::empty_plot(cx, plot, thickness)
        .id(id)
        .show_grid(with_grid);
    let contents = PlotContents {
        cx,
        plot,
        series,
        size: rect.size(),
        jump_to,
        backdrop,
    };
    let drawn = within(ui, rect, "frame", |ui| {
        widget.show(ui, |canvas| contents.draw(canvas))
    });
    drawn
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Figure, true, cx.say(&plot.title)));

    let view = ranges_of(drawn.transform.bounds());
    let [_, shown_y] = view;
    // A drag or a zoom has changed the ticks within this frame.
    if axes::thickness(ui, plot, shown_y, rect.height()) != thickness {
        ui.ctx().request_repaint();
    }
    ShownPlot {
        clicked: readout::show(ui, cx, rect, plot, &drawn),
        view,
        transform: drawn.transform,
    }
}

fn ranges_of(bounds: &PlotBounds) -> Ranges {
    let [left, bottom] = bounds.min();
    let [right, top] = bounds.max();
    [[left, right], [bottom, top]]
}
