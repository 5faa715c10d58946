//! A plot's points on egui_plot's axes, thinned to the pixel.

mod axes;
mod contents;
mod legend;
mod readout;

use egui::{Id, Role, TextureId, Ui, Vec2, WidgetInfo, vec2};
use egui_plot::{PlotBounds, PlotMemory, PlotTransform};

use super::layout;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::figure::plot::{Plot, Series};
use crate::tables::Place;
use contents::PlotContents;
use readout::DrawnPlot;

/// In pixels: the room in which a plot, beside its axes and its legend, can still be read.
pub const LEAST_ROOM: Vec2 = vec2(330.0, 340.0);

/// A rectangle of a plot: `[least, greatest]` for x, and then for y.
pub type Ranges = [[f64; 2]; 2];

/// A plot as it was drawn in this frame.
pub struct ShownPlot {
    /// The point that was clicked, with its coordinates rounded down.
    pub clicked: Option<Place>,
    /// The ranges that are in sight, after any drag or zoom.
    pub view: Ranges,
    /// Between the plot's coordinates and the screen's.
    pub transform: PlotTransform,
}

/// Fills `ui` with `series` on the plot's axes, jumping to `jump_to` if it is given. A backdrop is
/// an image of the given ranges.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    plot: &Plot,
    series: &[&Series],
    jump_to: Option<Ranges>,
    backdrop: Option<(TextureId, Ranges)>,
) -> ShownPlot {
    let id = ui.scope_id().with("plot");
    layout::padded(ui, vec2(gap::HAIR, 0.0), |ui| {
        legend::around(ui, cx, plot, series, |ui, cx| {
            let contents = PlotContents {
                cx,
                plot,
                series,
                size: layout::room(ui),
                jump_to,
                backdrop,
            };
            make_room_for_last_ticks(ui);
            let drawn = draw(ui, id, &contents);
            ShownPlot {
                clicked: readout::show(ui, cx, plot, &drawn),
                view: ranges_of(drawn.transform.bounds()),
                transform: drawn.transform,
            }
        })
    })
}

/// The number of a tick at the very end of an axis reaches into the margin around the plot.
fn make_room_for_last_ticks(ui: &mut Ui) {
    let corner = ui.max_rect().right_top();
    let mut clip = ui.clip_rect();
    // A plot that has been scrolled partly out of view must stay so.
    if clip.expand(1.0).contains(corner) {
        clip.extend_with(corner + vec2(gap::MEDIUM, -gap::SMALL));
        ui.set_clip_rect(clip);
    }
}

fn draw(ui: &mut Ui, id: Id, contents: &PlotContents) -> DrawnPlot {
    let PlotContents { cx, plot, size, .. } = *contents;

    // The axes are measured before the plot is drawn because egui_plot goes by the frame before,
    // so a first frame would have titles over ticks.
    let remembered = PlotMemory::load(ui.ctx(), id).map(|memory| ranges_of(memory.bounds()));
    let [_, expected_y] = contents.jump_to.or(remembered).unwrap_or(plot.view);
    let thickness = axes::thickness(ui, plot, expected_y, size.y);

    let with_grid = contents.backdrop.is_none() || !plot.same_scale;
    let widget = axes::empty_plot(cx, plot, thickness)
        .id(id)
        .show_grid(with_grid);
    let drawn = widget.show(ui, |canvas| contents.draw(canvas));
    drawn
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Figure, true, cx.say(&plot.title)));

    let [_, shown_y] = ranges_of(drawn.transform.bounds());
    // A drag or a zoom has changed the ticks within this frame.
    if axes::thickness(ui, plot, shown_y, size.y) != thickness {
        ui.ctx().request_repaint();
    }
    drawn
}

fn ranges_of(bounds: &PlotBounds) -> Ranges {
    let [left, bottom] = bounds.min();
    let [right, top] = bounds.max();
    [[left, right], [bottom, top]]
}
