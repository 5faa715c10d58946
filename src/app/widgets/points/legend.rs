//! A plot's legend, and how the room is shared between it and the plot.

use egui::{Align, Rect, Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{cut_bottom, label, paint, row};
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};

/// How much wider than high a square plot is drawn, since its y axis is the thicker.
const SQUARE_EXTRA_WIDTH: f32 = 20.0;
/// The room for a legend beside the plot, with the gap between them.
const COLUMN_WIDTH: f32 = 170.0;
const COLUMN_LINE: Vec2 = vec2(COLUMN_WIDTH - gap::WIDE, 24.0);
/// From the top of one line of that legend to the top of the next.
const COLUMN_PITCH: f32 = 28.0;

/// The height of a legend under the plot.
const ROW_HEIGHT: f32 = 26.0;
/// That legend is this much longer than the plot at each end, and is then shifted to the right.
const ROW_OVERHANG: f32 = 20.0;
const ROW_SHIFT: f32 = 30.0;
/// What a square plot and the legend under it are together higher than wide.
const SQUARE_EXTRA_HEIGHT: f32 = ROW_HEIGHT - SQUARE_EXTRA_WIDTH;

const POINT_SWATCH: Vec2 = vec2(12.0, 20.0);
const DASHES_SWATCH: Vec2 = vec2(24.0, 20.0);
const SWATCH_RADIUS: f32 = 5.0;

/// Shows the legend in `rect`, and returns the room for the plot. A plot whose axes share a scale
/// is square, and has its legend beside it if that fits.
pub(super) fn show(ui: &mut Ui, cx: &Cx, rect: Rect, plot: &Plot, series: &[&Series]) -> Rect {
    if !plot.same_scale {
        return show_below(ui, cx, rect, series);
    }
    if rect.width() > rect.height() + (SQUARE_EXTRA_WIDTH + COLUMN_WIDTH) {
        return show_beside(ui, cx, rect, series);
    }
    let width = (rect.height() - SQUARE_EXTRA_HEIGHT).min(rect.width());
    let size = vec2(width, width + SQUARE_EXTRA_HEIGHT);
    show_below(ui, cx, Rect::from_center_size(rect.center(), size), series)
}

fn show_beside(ui: &mut Ui, cx: &Cx, rect: Rect, series: &[&Series]) -> Rect {
    let width = rect.height() + SQUARE_EXTRA_WIDTH;
    let indent = (rect.width() - width - COLUMN_WIDTH) / 2.0;
    let square = Rect::from_min_size(rect.min + vec2(indent, 0.0), vec2(width, rect.height()));
    for (index, one) in series.iter().enumerate() {
        let offset = vec2(gap::WIDE, gap::SMALL + COLUMN_PITCH * index as f32);
        let line = Rect::from_min_size(square.right_top() + offset, COLUMN_LINE);
        let name = format!("legend {index}");
        row(ui, line, &name, Align::Min, |ui| show_entry(ui, cx, one));
    }
    square
}

fn show_below(ui: &mut Ui, cx: &Cx, mut rect: Rect, series: &[&Series]) -> Rect {
    let line = cut_bottom(&mut rect, ROW_HEIGHT)
        .expand2(vec2(ROW_OVERHANG, 0.0))
        .translate(vec2(ROW_SHIFT, 0.0));
    row(ui, line, "legend", Align::Min, |ui| {
        for one in series {
            show_entry(ui, cx, one);
        }
    });
    rect
}

fn show_entry(ui: &mut Ui, cx: &Cx, series: &Series) {
    let size = if series.marker == Marker::Dashes {
        DASHES_SWATCH
    } else {
        POINT_SWATCH
    };
    let (_, rect) = ui.allocate_space(size);
    let swatch = series.swatch(rect.center(), SWATCH_RADIUS);
    paint::shape(ui.painter(), cx, &swatch);
    let font = style::regular(text::TINY);
    label(ui, cx, &series.name, font, Ink::Text);
    ui.add_space(gap::SMALL);
}
