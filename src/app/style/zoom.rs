//! Magnifying the layout to suit the window.

use egui::{Context, Vec2, vec2};

/// The window that the layout is drawn for. A larger one magnifies it.
pub const DESIGNED: Vec2 = vec2(1280.0, 800.0);
/// The least room in which the layout works; the text size gives way to it.
const TIGHTEST: Vec2 = vec2(850.0, 530.0);
/// With no more than this share of the tightest room, nothing is drawn.
const LEAST_SHARE_OF_ROOM: f32 = 0.85;

const LEAST_TEXT_PERCENT: u32 = 50;
const MOST_TEXT_PERCENT: u32 = 300;
const LEAST_ZOOM: f32 = 0.3;
/// The zoom is rounded down to a whole number of steps, of which this many make 100%.
const STEPS_IN_FULL_SIZE: f32 = 20.0;
/// In steps. It keeps a zoom that falls just short of a step from dropping to the one below.
const ROUNDING_SLACK: f32 = 0.1;
/// Zooms that differ by no more than this are the same.
const ZOOM_TOLERANCE: f32 = 0.001;

/// False for a frame after the window has shrunk a long way, until the zoom has followed.
pub fn has_room(ctx: &Context) -> bool {
    (ctx.content_rect().size() / TIGHTEST).min_elem() > LEAST_SHARE_OF_ROOM
}

/// Magnifies a layout that was drawn for `designed` to suit the window and the chosen text size.
pub fn scale(ctx: &Context, designed: Vec2, text_percent: u32) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let filling = (window / designed).min_elem().max(1.0);
    let percent = text_percent.clamp(LEAST_TEXT_PERCENT, MOST_TEXT_PERCENT);
    let wanted = filling * percent as f32 / 100.0;
    let largest = (window / TIGHTEST).min_elem();
    let steps = (wanted.min(largest) * STEPS_IN_FULL_SIZE + ROUNDING_SLACK).floor();
    let zoom = (steps / STEPS_IN_FULL_SIZE).max(LEAST_ZOOM);
    if (zoom - ctx.zoom_factor()).abs() > ZOOM_TOLERANCE {
        ctx.set_zoom_factor(zoom);
    }
}
