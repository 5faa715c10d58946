//! Controls that take text or a number.

use egui::{CursorIcon, Id, Response, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use super::{label, show_focus};
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, text};
use crate::app::style;
use crate::figure::Ink;
use crate::text::{Msg, ToMsg, msg};

pub fn field_id(name: &Msg) -> Id {
    Id::unique(("field", name))
}

/// In bytes. A longer text would make a field slow.
pub const LONGEST_IN_FIELD: usize = crate::script::LONGEST_SCRIPT;

/// Refuses a paste that is too long for the field that has the keyboard, where egui would cut it short in silence.
/// The field for positions reads long pastes itself.
pub fn refuse_long_paste(ctx: &egui::Context, cx: &mut Cx) {
    if !ctx.text_edit_focused()
        || ctx.memory(|memory| memory.has_focus(field_id(&msg!("position"))))
    {
        return;
    }
    let is_long = |event: &mut egui::Event| matches!(event, egui::Event::Paste(text) if text.len() > LONGEST_IN_FIELD);
    if ctx.input_mut(|input| input.events.extract_if(.., is_long).count()) > 0 {
        cx.emit(Command::Tell(msg!(
            "paste-too-long",
            limit = LONGEST_IN_FIELD >> 10
        )));
    }
}

fn field_frame(ui: &Ui, cx: &Cx, id: Id) -> egui::Frame {
    let line = if ui.memory(|memory| memory.has_focus(id)) {
        Ink::Look
    } else {
        Ink::Line
    };
    egui::Frame::new()
        .fill(cx.colour(Ink::Paper))
        .stroke((1.0, cx.colour(line)))
        .corner_radius(8)
}

pub fn field(ui: &mut Ui, cx: &Cx, text: &mut String, name: &Msg, width: f32) -> Response {
    let id = field_id(name);
    let frame = field_frame(ui, cx, id).inner_margin(egui::Margin::symmetric(12, 4));
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(frame)
        .font(egui::FontId::monospace(15.5))
        .text_color(cx.colour(Ink::Text));
    let hint = egui::RichText::new(cx.say(name)).color(cx.colour(Ink::Muted));
    ui.add_sized(
        vec2(width, CONTROL_HEIGHT),
        edit.hint_text(hint).align(egui::Align2::LEFT_CENTER),
    )
    .accessible_name(cx.say(name))
}

/// A field of several lines, numbered so that an error's line can be found.
pub fn code(ui: &mut Ui, cx: &Cx, text: &mut String, name: &Msg) -> Response {
    let (id, font) = (field_id(name), egui::FontId::monospace(14.5));
    let frame = field_frame(ui, cx, id).inner_margin(egui::Margin {
        left: 36,
        right: 6,
        top: 8,
        bottom: 8,
    });
    let edit = TextEdit::multiline(text)
        .id(id)
        .frame(frame)
        .font(font.clone())
        .text_color(cx.colour(Ink::Text));
    let shown = edit.desired_rows(9).desired_width(f32::INFINITY).show(ui);
    let starts =
        std::iter::once(true).chain(shown.galley.rows.iter().map(|row| row.ends_with_newline));
    for (number, (row, _)) in (1..).zip(
        shown
            .galley
            .rows
            .iter()
            .zip(starts)
            .filter(|(_, starts)| *starts),
    ) {
        ui.painter().text(
            shown.galley_pos + vec2(-8.0, row.pos.y),
            egui::Align2::RIGHT_TOP,
            number,
            font.clone(),
            cx.colour(Ink::Muted),
        );
    }
    shown.response.response.accessible_name(cx.say(name))
}

/// A knob to drag, or to move with the arrows, and its number.
pub fn slider(
    ui: &mut Ui,
    cx: &Cx,
    value: &mut u32,
    range: std::ops::RangeInclusive<u32>,
    name: &Msg,
    width: f32,
) {
    let ((least, most), (id, rect)) = (
        range.into_inner(),
        ui.allocate_space(vec2(width.max(40.0), 30.0)),
    );
    let (track, response) = (
        rect.shrink2(vec2(9.0, 13.0)),
        ui.interact(rect, id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal),
    );
    let most = most.max(*value);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = egui::remap_clamp(pointer.x, track.x_range(), least as f32..=most as f32).round()
            as u32;
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                id,
                egui::EventFilter {
                    horizontal_arrows: true,
                    ..Default::default()
                },
            )
        });
        let [down, up] = [egui::Key::ArrowLeft, egui::Key::ArrowRight]
            .map(|key| ui.input(|input| input.num_presses(key)) as u32);
        *value = (*value + up)
            .saturating_sub(down)
            .clamp(least, most.max(200));
    }
    response.widget_info(|| WidgetInfo::slider(true, (*value).into(), cx.say(name)));
    ui.painter().rect_filled(track, 2.0, cx.colour(Ink::Shine));
    ui.painter().circle_filled(
        pos2(
            egui::remap_clamp(*value as f32, least as f32..=most as f32, track.x_range()),
            track.center().y,
        ),
        9.0,
        cx.colour(Ink::Text),
    );
    show_focus(ui, cx, &response);
    label(
        ui,
        cx,
        &value.to_msg(),
        style::font(text::CONTROL, true),
        Ink::Text,
    );
}

pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}
