//! The coordinates of the point under the pointer.

use egui::{Pos2, Rect, Ui};
use egui_plot::{PlotResponse, PlotTransform};

use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::board::tag;
use crate::figure::Ink;
use crate::figure::plot::{Plot, tick_text};
use crate::tables::Place;
use crate::text::Msg;

/// The pointer snaps to a point that is nearer than this on the screen.
const SNAPPING_DISTANCE: f32 = 12.0;
const RING_RADIUS: f32 = 9.0;

/// A plot that has been drawn, with the points that are on it.
pub(super) type DrawnPlot = PlotResponse<Vec<[f64; 2]>>;

/// Rings and labels the point under the pointer. Returns it if it was clicked.
pub(super) fn show(ui: &Ui, cx: &mut Cx, plot: &Plot, drawn: &DrawnPlot) -> Option<Place> {
    let [x, y] = snapped(plot, drawn, drawn.response.hover_pos()?)?;
    let in_first_quadrant = x >= 0.0 && y >= 0.0;
    if !in_first_quadrant {
        return None;
    }
    let centre = on_screen(&drawn.transform, [x, y]);
    ui.painter()
        .circle_stroke(centre, RING_RADIUS, (2.0, cx.colour(Ink::Look)));
    let coordinates = Msg::Raw(format!("({}, {})", tick_text(x), tick_text(y)));
    let around = Rect::from_pos(centre).expand(gap::SMALL);
    tag(ui, cx, around, &coordinates);
    drawn.response.clicked().then_some((x as u32, y as u32))
}

/// Snaps to a point that is near the pointer, and else to the lattice if the plot has one.
fn snapped(plot: &Plot, drawn: &DrawnPlot, pointer: Pos2) -> Option<[f64; 2]> {
    let transform = &drawn.transform;
    let points = drawn.inner.iter().copied();
    // The bits of floats that are not negative sort as the floats do.
    let nearest =
        points.min_by_key(|&point| on_screen(transform, point).distance_sq(pointer).to_bits());
    if let Some(point) = nearest
        && on_screen(transform, point).distance(pointer) < SNAPPING_DISTANCE
    {
        return Some(point);
    }
    if !plot.y_is_whole {
        return None;
    }
    let value = transform.value_from_position(pointer);
    Some([value.x.round(), value.y.round()])
}

fn on_screen(transform: &PlotTransform, point: [f64; 2]) -> Pos2 {
    transform.position_from_point(&point.into())
}
