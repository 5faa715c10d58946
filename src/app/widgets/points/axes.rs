//! A plot's axes: their ticks, their titles, and the room that they need.

use egui::{Color32, FontId, RichText, TextStyle, Ui, Vec2, vec2};
use egui_plot::{AxisHints, GridInput, GridMark};

use crate::app::context::Cx;
use crate::figure::Ink;
use crate::figure::plot::{Plot, tick_step, tick_text};
use crate::text::Msg;

const TITLE_SIZE: f32 = 14.0;
/// egui_plot's gap beside a title, as a share of its height.
const TITLE_GAP: f32 = 0.25;
/// egui_plot's margins around the y axis's ticks.
const TICK_MARGINS: f32 = 8.0;
/// The least distance between ticks.
const TICK_SPACING: f32 = 28.0;
/// The share of that distance that each digit of a tick on the x axis needs.
const SPACING_PER_DIGIT: f64 = 0.45;
const MOST_TICKS: usize = 200;
/// egui_plot fades a mark by its step, and all of ours are meant to show, so each claims a step
/// this many times its own.
const STEP_EXAGGERATION: f64 = 100.0;
const SMALLEST_PLOT: Vec2 = vec2(20.0, 20.0);

/// egui_plot's widget with the axes of `plot`, which take the room that [`thickness`] has measured.
pub(super) fn empty_plot<'a>(cx: &Cx, plot: &Plot, thickness: Vec2) -> egui_plot::Plot<'a> {
    let [x_title, y_title] = &plot.axes;
    let x_axis = titled(AxisHints::new_x(), cx, x_title).min_thickness(thickness.y);
    let y_axis = titled(AxisHints::new_y(), cx, y_title).min_thickness(thickness.x);
    let [[left, right], [bottom, top]] = plot.view;
    let y_is_whole = plot.y_is_whole;
    egui_plot::Plot::new("plot")
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .grid_spacing(TICK_SPACING..=TICK_SPACING + 1.0)
        .grid_color(cx.colour(Ink::Line))
        .x_grid_spacer(x_ticks)
        .y_grid_spacer(move |input| ticks(input, y_is_whole))
        .default_x_bounds(left, right)
        .default_y_bounds(bottom, top)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_boxed_zoom(false)
        .allow_scroll(false)
        .min_size(SMALLEST_PLOT)
}

/// The width of the y axis and the height of the x axis, with their ticks and titles, when the y
/// axis shows `y_range`.
///
/// egui_plot gives an axis the room that it took in the frame before. In a plot's first frame, and
/// in the frame after its ticks grow longer, that puts the title over the ticks; and the window may
/// draw no other frame for a while.
pub(super) fn thickness(ui: &Ui, plot: &Plot, y_range: [f64; 2], height: f32) -> Vec2 {
    let title_font = FontId::proportional(TITLE_SIZE);
    let title_room = text_size(ui, "0".to_owned(), title_font).y * (1.0 + TITLE_GAP);

    let [bottom, top] = y_range;
    let units_per_point = (top - bottom) / f64::from(height.max(1.0));
    let input = GridInput {
        bounds: (bottom, top),
        base_step_size: units_per_point * f64::from(TICK_SPACING),
    };
    let tick_font = TextStyle::Body.resolve(ui.style());
    let widest_tick = ticks(input, plot.y_is_whole)
        .iter()
        .map(|mark| text_size(ui, tick_text(mark.value), tick_font.clone()).x)
        .fold(0.0, f32::max);
    let tick_height = text_size(ui, "0".to_owned(), tick_font).y;
    vec2(
        widest_tick + TICK_MARGINS + title_room,
        tick_height + title_room,
    )
}

fn text_size(ui: &Ui, text: String, font: FontId) -> Vec2 {
    let galley = ui
        .painter()
        .layout_no_wrap(text, font, Color32::PLACEHOLDER);
    galley.size()
}

fn titled<'a>(axis: AxisHints<'a>, cx: &Cx, title: &Msg) -> AxisHints<'a> {
    axis.label(RichText::new(cx.say(title)).size(TITLE_SIZE))
        .label_spacing(1.0..=2.0)
        .formatter(|mark, _| tick_text(mark.value))
}

/// The numbers on the x axis stand side by side, so longer ones are set further apart.
fn x_ticks(mut input: GridInput) -> Vec<GridMark> {
    let (_, right) = input.bounds;
    let digits = right.abs().log10().max(1.0);
    input.base_step_size *= (digits * SPACING_PER_DIGIT).max(1.0);
    let whole = true;
    ticks(input, whole)
}

/// Ticks at the multiples of a round step, which is at least 1 if they must be `whole`.
fn ticks(input: GridInput, whole: bool) -> Vec<GridMark> {
    let step = tick_step(input.base_step_size, whole);
    let (least, greatest) = input.bounds;
    let first = (least / step).ceil() as i64;
    let last = (greatest / step).floor() as i64;
    (first..=last)
        .take(MOST_TICKS)
        .map(|index| GridMark {
            value: index as f64 * step,
            step_size: step * STEP_EXAGGERATION,
        })
        .collect()
}
