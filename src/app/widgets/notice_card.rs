//! A card that is all that a screen shows, as where it asks one thing or says what to do.

use egui::{ScrollArea, Ui, Vec2, vec2};

use super::frames::paper_frame;
use super::layout;
use crate::app::context::Cx;
use crate::app::sizes::{gap, radius};
use crate::figure::Ink;

const LARGEST: Vec2 = vec2(660.0, 540.0);
/// The share of the height that the largest card would leave, which lies above any card.
const SHARE_ABOVE: f32 = 0.6;

/// Puts the card in the middle of `ui`, as high as what `add` puts on it. All of that which may be
/// long goes in [`scroll`].
pub fn show<T>(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx) -> T) -> T {
    let room = layout::room(ui);
    let size = room.min(LARGEST);
    let frame = paper_frame(cx, Ink::Line, radius::CARD).inner_margin(gap::MARGIN);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        add(ui, cx)
    };
    ui.add_space((room.y - size.y) * SHARE_ABOVE);
    layout::centred_row(ui, size, |ui| {
        layout::block(ui, size, |ui| frame.show(ui, contents).inner)
    })
}

/// A column that is as high as its contents, and scrolls if less than `reserved` would be left.
pub fn scroll<T>(ui: &mut Ui, name: &str, reserved: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let area = ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .max_height((layout::room(ui).y - reserved).max(0.0));
    area.show(ui, add).inner
}
