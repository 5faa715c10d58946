//! The window of a dialog, and the lines of the form in it.

use egui::{Align, Context, Id, Layout, Modal, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::frames::paper_frame;
use super::prose::Words;
use super::{button, layout};
use crate::app::context::Cx;
use crate::app::page::Page;
use crate::app::sizes::{CONTROL_HEIGHT, QUIET_HEIGHT, gap, radius, text};
use crate::figure::Ink;
use crate::text::{Lang, Msg, msg};

/// What is in a modal is at least this much narrower, and lower, than the app's window.
const ROOM_AROUND_MODAL: f32 = 76.0;
/// The room for the name at the start of a form's line.
const NAME_WIDTH: f32 = 130.0;

/// A window over the app. Returns whether it should close.
///
/// `add` is given all the height that the app's window allows. The modal shrinks to what it uses,
/// and scrolls if it uses more.
pub fn modal(
    ctx: &Context,
    cx: &mut Cx,
    title: &Msg,
    width: f32,
    add: impl FnOnce(&mut Ui, &mut Cx),
) -> bool {
    let most = ctx.content_rect().shrink(ROOM_AROUND_MODAL / 2.0).size();
    let frame = paper_frame(cx, Ink::Line, radius::CARD).inner_margin(gap::MARGIN);
    let window = Modal::new(Id::unique(("modal", title))).frame(frame);
    let shown = window.show(ctx, |ui| {
        ui.set_width(width.min(most.x).max(0.0));
        let close = button(msg!("close")).quiet();
        let reserved = close.measure(ui, cx) + gap::SMALL;
        let heading = show_title(ui, cx, title, reserved);

        let height = most.y - heading.height() - gap::SMALL;
        scroll_beyond(ui, height.max(CONTROL_HEIGHT), |ui| add(ui, cx));

        // Close is added last, so that Tab reaches the contents first.
        let corner = UiBuilder::new()
            .max_rect(heading)
            .layout(Layout::right_to_left(Align::Min));
        close.clicked(&mut ui.new_child(corner), cx)
    });
    let close_clicked = shown.inner;
    close_clicked || shown.should_close()
}

/// A named line of a form. It grows if its name or its controls need several rows.
pub fn form_line(ui: &mut Ui, cx: &mut Cx, name: &Msg, add: impl FnOnce(&mut Ui, &mut Cx)) {
    let words = Words::of(cx, name).size(text::CONTROL);
    let page = words.lay_out(ui, cx, NAME_WIDTH);
    let line = |ui: &mut Ui| {
        let (_, room) = ui.allocate_space(vec2(NAME_WIDTH, page.size.y.max(CONTROL_HEIGHT)));
        show_level_with(ui, cx, &page, room);
        let first_row = vec2(layout::room(ui).x, CONTROL_HEIGHT);
        let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(first_row, wrapping, |ui| add(ui, cx));
    };
    // Ids come from the English, so that they stay the same when the language changes.
    ui.push_id(name.say(Lang::En), |ui| ui.horizontal_top(line));
}

/// Wraps the title so that `reserved` is left free on its right. Returns the whole row.
fn show_title(ui: &mut Ui, cx: &mut Cx, title: &Msg, reserved: f32) -> Rect {
    let words = Words::of(cx, title).size(text::LARGE).bold();
    let page = words.lay_out(ui, cx, ui.available_width() - reserved);
    let row = layout::strip(ui, page.size.y.max(QUIET_HEIGHT));
    show_level_with(ui, cx, &page, row);
    row
}

/// Shows `page` at the left of `room`, half way down.
fn show_level_with(ui: &mut Ui, cx: &mut Cx, page: &Page, room: Rect) {
    page.show(ui, cx, room.left_center() - vec2(0.0, page.size.y / 2.0));
}

/// A column that is as high as its contents, up to `height`.
fn scroll_beyond(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    // A modal offers only the height that it had in the frame before, so without a least height
    // the column could never grow.
    ScrollArea::vertical()
        .id_salt("contents")
        .auto_shrink([false, true])
        .min_scrolled_height(height)
        .max_height(height)
        .show(ui, add);
}
