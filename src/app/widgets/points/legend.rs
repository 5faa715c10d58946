//! A plot's legend, and how the room is shared between it and the plot.

use egui::{Ui, Vec2, vec2};

use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::style;
use crate::app::widgets::{label, layout, paint};
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series};

/// How much wider than high a square plot is drawn, since its y axis is the thicker.
const SQUARE_EXTRA_WIDTH: f32 = 24.0;
/// How far the last tick of a wide plot may reach past its end.
const TICK_OVERHANG: f32 = 16.0;
const LINE_HEIGHT: f32 = 24.0;
const POINT_SWATCH: Vec2 = vec2(12.0, 20.0);
const DASHES_SWATCH: Vec2 = vec2(24.0, 20.0);
const SWATCH_RADIUS: f32 = 5.0;

/// Entries that share a line of the legend.
#[derive(Default)]
struct LegendLine<'a> {
    entries: Vec<&'a Series>,
    width: f32,
}

/// Fills `ui` with the legend and with what `add_plot` draws. A plot whose axes share a scale is
/// square, and has its legend beside it if that fits.
pub(super) fn around<T>(
    ui: &mut Ui,
    cx: &mut Cx,
    plot: &Plot,
    series: &[&Series],
    add_plot: impl FnOnce(&mut Ui, &mut Cx) -> T,
) -> T {
    ui.spacing_mut().item_spacing = vec2(gap::TINY, 0.0);
    let room = layout::room(ui);
    let widths = series.iter().map(|one| entry_width(ui, cx, one));
    let column = vec2(widths.fold(0.0, f32::max), room.y);
    let square = vec2(room.y + SQUARE_EXTRA_WIDTH, room.y);
    let side_by_side = vec2(square.x + gap::WIDE + column.x, room.y);
    if plot.same_scale && side_by_side.x <= room.x {
        return layout::centred_row(ui, side_by_side, |ui| {
            let shown = layout::block(ui, square, |ui| add_plot(ui, cx));
            ui.add_space(gap::MEDIUM);
            layout::block(ui, column, |ui| {
                for one in series {
                    layout::row(ui, LINE_HEIGHT, |ui| show_entry(ui, cx, one));
                }
            });
            shown
        });
    }

    let lines = lines_of(ui, cx, series);
    let mut size = room - vec2(0.0, lines.len() as f32 * LINE_HEIGHT);
    if plot.same_scale {
        let side = size.y.min(size.x - SQUARE_EXTRA_WIDTH);
        size = vec2(side + SQUARE_EXTRA_WIDTH, side);
    } else {
        size.x -= 2.0 * TICK_OVERHANG;
    }
    let shown = layout::centred_row(ui, size, |ui| {
        layout::block(ui, size, |ui| add_plot(ui, cx))
    });
    for line in lines {
        layout::centred_row(ui, vec2(line.width, LINE_HEIGHT), |ui| {
            for one in line.entries {
                show_entry(ui, cx, one);
            }
        });
    }
    shown
}

fn lines_of<'a>(ui: &Ui, cx: &Cx, series: &[&'a Series]) -> Vec<LegendLine<'a>> {
    let mut lines = Vec::new();
    let mut line = LegendLine::default();
    for &one in series {
        let width = entry_width(ui, cx, one);
        if line.width + width > ui.available_width() && !line.entries.is_empty() {
            lines.push(std::mem::take(&mut line));
        }
        line.entries.push(one);
        line.width += width;
    }
    lines.push(line);
    lines
}

/// With the space after it.
fn entry_width(ui: &Ui, cx: &Cx, series: &Series) -> f32 {
    let font = style::regular(text::TINY);
    let name = paint::width(ui.painter(), &cx.say(&series.name), font);
    swatch_size(series).x + name + 2.0 * gap::TINY + gap::SMALL
}

fn swatch_size(series: &Series) -> Vec2 {
    if series.marker == Marker::Dashes {
        DASHES_SWATCH
    } else {
        POINT_SWATCH
    }
}

fn show_entry(ui: &mut Ui, cx: &Cx, series: &Series) {
    let (_, rect) = ui.allocate_space(swatch_size(series));
    let swatch = series.swatch(rect.center(), SWATCH_RADIUS);
    paint::shape(ui.painter(), cx, &swatch);
    label(ui, cx, &series.name, style::regular(text::TINY), Ink::Text);
    ui.add_space(gap::SMALL);
}
