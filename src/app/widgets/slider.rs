//! The control that takes a whole number.

use std::ops::RangeInclusive;

use egui::{
    CursorIcon, EventFilter, Id, Key, Rect, Sense, Ui, WidgetInfo, pos2, remap_clamp, vec2,
};

use super::{label, show_focus};
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::Ink;
use crate::text::{Msg, ToMsg};

const LEAST_WIDTH: f32 = 40.0;
const HEIGHT: f32 = 30.0;
const KNOB_RADIUS: f32 = 9.0;
const TRACK_HEIGHT: f32 = 4.0;
/// The arrows can go on past the end of the range, as far as this.
const MOST_BY_ARROWS: u32 = 200;

/// A knob to drag, or to move with the arrows, and its number. A value above `range` stretches it.
pub fn slider(
    ui: &mut Ui,
    cx: &Cx,
    value: &mut u32,
    range: RangeInclusive<u32>,
    name: &Msg,
    width: f32,
) {
    let least = *range.start();
    let most = (*range.end()).max(*value);
    let span = least as f32..=most as f32;
    let (id, rect) = ui.allocate_space(vec2(width.max(LEAST_WIDTH), HEIGHT));
    let track = rect.shrink2(vec2(KNOB_RADIUS, (HEIGHT - TRACK_HEIGHT) / 2.0));
    let response = ui
        .interact(rect, id, Sense::click_and_drag())
        .on_hover_cursor(CursorIcon::ResizeHorizontal);

    if let Some(pointer) = response.interact_pointer_pos() {
        *value = remap_clamp(pointer.x, track.x_range(), span.clone()).round() as u32;
    }
    if response.has_focus() {
        claim_arrows(ui, id);
        *value = moved_by_arrows(ui, *value).clamp(least, most.max(MOST_BY_ARROWS));
    }
    response.widget_info(|| WidgetInfo::slider(true, (*value).into(), cx.say(name)));

    let knob_x = remap_clamp(*value as f32, span, track.x_range());
    paint_track_and_knob(ui, cx, track, knob_x);
    show_focus(ui, cx, &response);
    let font = style::bold(text::CONTROL);
    label(ui, cx, &value.to_msg(), font, Ink::Text);
}

/// Keeps Left and Right from moving the focus to another control.
fn claim_arrows(ui: &Ui, id: Id) {
    let filter = EventFilter {
        horizontal_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
}

fn moved_by_arrows(ui: &Ui, value: u32) -> u32 {
    let down = ui.input(|input| input.num_presses(Key::ArrowLeft)) as u32;
    let up = ui.input(|input| input.num_presses(Key::ArrowRight)) as u32;
    (value + up).saturating_sub(down)
}

fn paint_track_and_knob(ui: &Ui, cx: &Cx, track: Rect, knob_x: f32) {
    let painter = ui.painter();
    painter.rect_filled(track, TRACK_HEIGHT / 2.0, cx.colour(Ink::Shine));
    let knob = pos2(knob_x, track.center().y);
    painter.circle_filled(knob, KNOB_RADIUS, cx.colour(Ink::Text));
}
