//! A plot's points on egui_plot's axes, thinned to the pixel.

use egui::{Align, Rect, Role, Ui, WidgetInfo, vec2};
use egui_plot::{GridInput, GridMark, Line, LineStyle, PlotBounds, Points};

use super::{cut_bottom, paint};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::{style, widgets};
use crate::figure::Ink;
use crate::figure::plot::{Marker, Plot, Series, tick_step, tick_text};
use crate::tables::Place;
use crate::text::Msg;

const AXIS_TITLE_SIZE: f32 = 14.0;
/// The least distance between ticks.
const TICK_SPACING: f32 = 28.0;

fn ticks(input: GridInput, whole: bool) -> Vec<GridMark> {
    let step = tick_step(input.base_step_size, whole);
    let (first, last) = (
        (input.bounds.0 / step).ceil() as i64,
        (input.bounds.1 / step).floor() as i64,
    );
    // egui_plot fades a mark by its step, and all of these are meant to show.
    (first..=last)
        .take(200)
        .map(|index| GridMark {
            value: index as f64 * step,
            step_size: step * 100.0,
        })
        .collect()
}

fn legend(ui: &mut Ui, cx: &Cx, series: &[&Series]) {
    for series in series {
        let swatch = ui
            .allocate_space(vec2(
                if series.marker == Marker::Dashes {
                    24.0
                } else {
                    12.0
                },
                20.0,
            ))
            .1;
        paint::shape(ui.painter(), cx, &series.swatch(swatch.center(), 5.0));
        widgets::label(
            ui,
            cx,
            &series.name,
            style::font(text::CAPTION, false),
            Ink::Text,
        );
        ui.add_space(gap::TIGHT);
    }
}

/// The room that each axis needs for its ticks and its title, when the y axis shows `range`.
///
/// egui_plot gives an axis the room that it took in the frame before. In a plot's first frame, and in the frame after
/// its ticks grow longer, that puts the title over the ticks; and the window may draw no other frame for a while.
fn axis_thickness(ui: &Ui, plot: &Plot, range: [f64; 2], height: f32) -> egui::Vec2 {
    /// egui_plot's gap beside a title, as a share of its height, and its margins around the y axis's ticks.
    const TITLE_GAP: f32 = 0.25;
    const TICK_MARGINS: f32 = 8.0;
    let size = |text: String, font| {
        ui.painter()
            .layout_no_wrap(text, font, egui::Color32::PLACEHOLDER)
            .size()
    };
    let tick_font = egui::TextStyle::Body.resolve(ui.style());
    let title =
        size("0".to_owned(), egui::FontId::proportional(AXIS_TITLE_SIZE)).y * (1.0 + TITLE_GAP);
    let base_step_size =
        (range[1] - range[0]) / f64::from(height.max(1.0)) * f64::from(TICK_SPACING);
    let marks = ticks(
        GridInput {
            bounds: (range[0], range[1]),
            base_step_size,
        },
        plot.y_is_whole,
    );
    let widest = marks
        .iter()
        .map(|mark| size(tick_text(mark.value), tick_font.clone()).x)
        .fold(0.0, f32::max);
    vec2(
        widest + TICK_MARGINS + title,
        size("0".to_owned(), tick_font).y + title,
    )
}

pub struct Shown {
    pub clicked: Option<Place>,
    pub view: [[f64; 2]; 2],
    pub transform: egui_plot::PlotTransform,
}

/// Draws `series` on the plot's axes, jumping to `view` if there is one. A backdrop is an image of the given ranges.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    mut rect: Rect,
    plot: &Plot,
    series: &[&Series],
    view: Option<[[f64; 2]; 2]>,
    backdrop: Option<(egui::TextureId, [[f64; 2]; 2])>,
) -> Shown {
    if plot.same_scale && rect.width() > rect.height() + 190.0 {
        let side = rect.height() + 20.0;
        let square = Rect::from_min_size(
            rect.min + vec2((rect.width() - side - 170.0) / 2.0, 0.0),
            vec2(side, rect.height()),
        );
        for (index, one) in series.iter().enumerate() {
            let line = Rect::from_min_size(
                square.right_top() + vec2(16.0, 8.0 + 28.0 * index as f32),
                vec2(154.0, 24.0),
            );
            widgets::row(ui, line, &format!("legend {index}"), Align::Min, |ui| {
                legend(ui, cx, &[one])
            });
        }
        rect = square;
    } else {
        if plot.same_scale {
            let side = (rect.height() - 6.0).min(rect.width());
            rect = Rect::from_center_size(rect.center(), vec2(side, side + 6.0));
        }
        let line = cut_bottom(&mut rect, 26.0);
        widgets::row(
            ui,
            line.expand2(vec2(20.0, 0.0)).translate(vec2(30.0, 0.0)),
            "legend",
            Align::Min,
            |ui| legend(ui, cx, series),
        );
    }
    let (whole, paper) = (plot.y_is_whole, cx.colour(Ink::Paper));
    let axis = |hints: egui_plot::AxisHints<'static>, index: usize| {
        let label = egui::RichText::new(cx.say(&plot.axes[index])).size(AXIS_TITLE_SIZE);
        vec![
            hints
                .label(label)
                .label_spacing(1.0..=2.0)
                .formatter(|mark, _| tick_text(mark.value)),
        ]
    };
    let id = ui.scope_id().with("plot");
    let y_range = |bounds: &PlotBounds| [bounds.min()[1], bounds.max()[1]];
    let remembered =
        egui_plot::PlotMemory::load(ui.ctx(), id).map(|memory| y_range(memory.bounds()));
    let expected = view
        .map(|view| view[1])
        .or(remembered)
        .unwrap_or(plot.view[1]);
    let thickness = axis_thickness(ui, plot, expected, rect.height());
    let widget = egui_plot::Plot::new("plot")
        .id(id)
        .custom_x_axes(axis(
            egui_plot::AxisHints::new_x().min_thickness(thickness.y),
            0,
        ))
        .custom_y_axes(axis(
            egui_plot::AxisHints::new_y().min_thickness(thickness.x),
            1,
        ))
        .grid_spacing(TICK_SPACING..=TICK_SPACING + 1.0)
        .grid_color(cx.colour(Ink::Line))
        .show_grid(backdrop.is_none() || !plot.same_scale)
        .x_grid_spacer(|input| {
            ticks(
                GridInput {
                    base_step_size: input.base_step_size
                        * (input.bounds.1.abs().max(10.0).log10() * 0.45).max(1.0),
                    ..input
                },
                true,
            )
        })
        .y_grid_spacer(move |input| ticks(input, whole))
        .default_x_bounds(plot.view[0][0], plot.view[0][1])
        .default_y_bounds(plot.view[1][0], plot.view[1][1])
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_boxed_zoom(false)
        .allow_scroll(false)
        .min_size(vec2(20.0, 20.0));
    let colours: Vec<_> = series.iter().map(|series| cx.colour(series.ink)).collect();
    let shown = widgets::within(ui, rect, "frame", |ui| {
        widget.show(ui, |canvas| {
            let wheel = canvas.ctx().input(|input| input.smooth_scroll_delta.y);
            let has_room = if wheel > 0.0 {
                canvas.plot_bounds().width() > 4.0
            } else {
                canvas.plot_bounds().width() < (3.0 * (plot.view[0][1] - plot.view[0][0])).max(1e6)
            };
            if canvas.response().hovered() && wheel != 0.0 && has_room {
                let zoom = (wheel * 0.004).exp();
                canvas.zoom_bounds_around_hovered(vec2(
                    zoom,
                    if whole && !plot.same_scale { 1.0 } else { zoom },
                ));
            }
            let bounds = view.map_or(canvas.plot_bounds(), |[x, y]| {
                PlotBounds::from_min_max([x[0], y[0]], [x[1], y[1]])
            });
            if view.is_some() {
                canvas.set_plot_bounds(bounds);
                canvas.ctx().request_repaint();
            }
            let visible = [0, 1].map(|axis| [bounds.min()[axis], bounds.max()[axis]]);
            let radius = (rect.width() / bounds.width() as f32 * 0.36)
                .clamp(2.0, 8.0)
                .max(if bounds.width() < 120.0 { 3.6 } else { 0.0 });
            if let Some((texture, [x, y])) = backdrop {
                let middle = egui_plot::PlotPoint::new((x[0] + x[1]) / 2.0, (y[0] + y[1]) / 2.0);
                canvas.image(egui_plot::PlotImage::new(
                    "",
                    texture,
                    middle,
                    vec2((x[1] - x[0]) as f32, (y[1] - y[0]) as f32),
                ));
            }
            let mut drawn = Vec::new();
            for (series, &colour) in series.iter().zip(&colours) {
                if series.marker == Marker::Dashes {
                    for ends in series.clipped(visible) {
                        canvas.line(
                            Line::new("", ends.to_vec())
                                .color(colour)
                                .width(1.2)
                                .style(LineStyle::dashed_dense()),
                        );
                    }
                    continue;
                }
                let thinned = series.thinned(
                    visible,
                    [rect.width(), rect.height()].map(|side| (side / 1.5) as usize),
                );
                canvas.points(
                    Points::new("", thinned.clone())
                        .color(colour)
                        .radius(radius),
                );
                if series.marker == Marker::Ring && radius > 3.0 {
                    canvas.points(
                        Points::new("", thinned.clone())
                            .color(paper)
                            .radius(radius * 0.55),
                    );
                }
                drawn.extend(thinned);
            }
            drawn
        })
    });
    shown
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Figure, true, cx.say(&plot.title)));

    let bounds = shown.transform.bounds();
    // A drag or a zoom has changed the ticks within this frame.
    if axis_thickness(ui, plot, y_range(bounds), rect.height()) != thickness {
        ui.ctx().request_repaint();
    }
    let view = [0, 1].map(|axis| [bounds.min()[axis], bounds.max()[axis]]);
    Shown {
        clicked: readout(ui, cx, rect, &shown, whole),
        view,
        transform: shown.transform,
    }
}

/// Snaps to a point that is near the pointer, and else to the lattice. Returns the point if it was clicked.
fn readout(
    ui: &Ui,
    cx: &Cx,
    rect: Rect,
    shown: &egui_plot::PlotResponse<Vec<[f64; 2]>>,
    whole: bool,
) -> Option<Place> {
    let pointer = shown.response.hover_pos()?;
    let on_screen = |point: &[f64; 2]| shown.transform.position_from_point(&(*point).into());
    let near = shown
        .inner
        .iter()
        .min_by_key(|point| on_screen(point).distance_sq(pointer).to_bits())
        .filter(|point| on_screen(point).distance(pointer) < 12.0);
    let value = shown.transform.value_from_position(pointer);
    let point = near
        .copied()
        .or(whole.then(|| [value.x.round(), value.y.round()]))
        .filter(|point| point[0] >= 0.0 && point[1] >= 0.0)?;
    ui.painter()
        .circle_stroke(on_screen(&point), 9.0, (2.0, cx.colour(Ink::Look)));
    let text = format!("({}, {})", tick_text(point[0]), tick_text(point[1]));
    super::board::tag(
        ui,
        cx,
        rect,
        Rect::from_pos(on_screen(&point)).expand(8.0),
        &Msg::Raw(text),
    );
    shown
        .response
        .clicked()
        .then_some((point[0] as u32, point[1] as u32))
}
