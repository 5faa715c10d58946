//! The window of a dialog, and the lines of the form in it.

use egui::{Align, Context, Id, Modal, Ui, vec2};

use super::frames::paper_frame;
use super::prose::Words;
use super::{button, cut_left, row, within};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, text};
use crate::figure::Ink;
use crate::text::{Lang, Msg, msg};

const MODAL_RADIUS: u8 = 14;
/// What is in a modal is at least this much narrower than the app's window.
const ROOM_BESIDE_MODAL: f32 = 80.0;
const HEADING_HEIGHT: f32 = 36.0;
const TITLE_SIZE: f32 = 22.0;
/// The room for the name at the start of a form's line.
const NAME_WIDTH: f32 = 130.0;

/// A window over the app. Returns whether it should close.
pub fn modal(
    ctx: &Context,
    cx: &mut Cx,
    title: &Msg,
    width: f32,
    add: impl FnOnce(&mut Ui, &mut Cx),
) -> bool {
    let frame = paper_frame(cx, Ink::Line, MODAL_RADIUS).inner_margin(gap::MARGIN);
    let window = Modal::new(Id::unique(("modal", title))).frame(frame);
    let shown = window.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - ROOM_BESIDE_MODAL));
        let (_, heading) = ui.allocate_space(vec2(ui.available_width(), HEADING_HEIGHT));
        within(ui, heading, "title", |ui| {
            Words::of(cx, title).size(TITLE_SIZE).bold().show(ui, cx);
        });
        add(ui, cx);
        // Close is added last, so that Tab reaches the contents first.
        row(ui, heading, "close", Align::Max, |ui| {
            button(msg!("close")).quiet().clicked(ui, cx)
        })
    });
    let close_clicked = shown.inner;
    close_clicked || shown.should_close()
}

/// A named line of a form.
pub fn form_line(ui: &mut Ui, cx: &mut Cx, name: &Msg, add: impl FnOnce(&mut Ui, &mut Cx)) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let name_rect = cut_left(&mut rect, NAME_WIDTH);
    // Ids come from the English, so that they stay the same when the language changes.
    let name_id = name.say(Lang::En);
    let controls_id = format!("{name_id} controls");
    row(ui, name_rect, &name_id, Align::Min, |ui| {
        Words::of(cx, name).size(text::CONTROL).show(ui, cx);
    });
    row(ui, rect, &controls_id, Align::Min, |ui| add(ui, cx));
}
