//! A plot as a figure.

use emath::{Align, Pos2, Rect, pos2, vec2};

use crate::figure::plot::{Marker, Plot, tick_step, tick_text};
use crate::figure::{Figure, Ink, Layer, Shape, text_width};

pub fn draw_sheet(sheet: &crate::tables::Sheet) -> Figure {
    sheet.colour_map().unwrap_or_else(|| {
        let plot = sheet.plot(0..sheet.entries.len());
        draw_plot(&plot, plot.view)
    })
}

/// Draws the part of `plot` that lies in `view`.
pub fn draw_plot(plot: &Plot, view: [[f64; 2]; 2]) -> Figure {
    let frame = Rect::from_min_size(
        pos2(1.3, 1.5),
        vec2(
            if plot.same_scale { 9.0 } else { 13.0 },
            if plot.same_scale { 9.0 } else { 7.0 },
        ),
    );
    let share = |axis: usize, value: f64| {
        ((value - view[axis][0]) / (view[axis][1] - view[axis][0])) as f32
    };
    let place =
        |[x, y]: [f64; 2]| -> Pos2 { frame.lerp_inside(vec2(share(0, x), 1.0 - share(1, y))) };
    let mut figure = Figure::sized(frame.max.to_vec2() + vec2(0.4, 1.7));
    figure.add(
        Shape::text(pos2(0.0, 0.3), 0.42, &plot.title, Ink::Text)
            .bold()
            .align(Align::Min)
            .fit(figure.size.x),
    );
    figure.add(Shape::text(pos2(0.0, 1.05), 0.3, &plot.axes[1], Ink::Muted).align(Align::Min));
    figure.add(Shape::text(
        frame.center_bottom() + vec2(0.0, 0.8),
        0.3,
        &plot.axes[0],
        Ink::Muted,
    ));
    for axis in 0..2 {
        let step = tick_step(
            (view[axis][1] - view[axis][0]) / if view[axis][1] > 9999.0 { 7.0 } else { 11.0 },
            axis == 0 || plot.y_is_whole,
        );
        for value in ((view[axis][0] / step).ceil() as i64..=(view[axis][1] / step).floor() as i64)
            .take(40)
            .map(|index| index as f64 * step)
        {
            let ends = view[1 - axis].map(|other| {
                place(if axis == 0 {
                    [value, other]
                } else {
                    [other, value]
                })
            });
            figure.add(Shape::line(ends, 0.02, Ink::Line).on(Layer::Ground));
            let (offset, align) = if axis == 0 {
                (vec2(0.0, 0.3), Align::Center)
            } else {
                (vec2(-0.15, 0.0), Align::Max)
            };
            figure.add(
                Shape::text(ends[0] + offset, 0.28, tick_text(value), Ink::Muted).align(align),
            );
        }
    }
    let radius = (frame.width() / (view[0][1] - view[0][0]) as f32 * 0.36).clamp(
        if view[0][1] - view[0][0] < 120.0 {
            0.08
        } else {
            0.03
        },
        0.18,
    );
    let mut legend = frame.left_bottom() + vec2(0.3, 1.4);
    for series in &plot.series {
        if series.marker == Marker::Dashes {
            figure.shapes.extend(
                series
                    .clipped(view)
                    .into_iter()
                    .map(|ends| Shape::line(ends.map(place), 0.025, series.ink).dashed()),
            );
        } else {
            figure.shapes.extend(
                series
                    .thinned(view, [300, 200])
                    .into_iter()
                    .map(|point| series.swatch(place(point), radius)),
            );
        }
        figure.add(series.swatch(legend, 0.11));
        figure.add(
            Shape::text(legend + vec2(0.35, 0.0), 0.3, &series.name, Ink::Text).align(Align::Min),
        );
        legend.x += text_width(&series.name) * 0.3 + 0.95;
    }
    figure
}
