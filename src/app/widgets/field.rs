//! Fields that take text. A field's name is what screen readers say, and also gives it its id.

use egui::widgets::text_edit::TextEditOutput;
use egui::{
    Align2, Area, Context, Event, FontId, Frame, Id, Key, Margin, Order, Response, RichText,
    StrokeKind, TextEdit, Ui, vec2,
};

use super::announced;
use super::frames::paper_frame;
use super::prose::Words;
use crate::app::command::Command;
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap, radius, text};
use crate::figure::Ink;
use crate::script::LONGEST_SCRIPT;
use crate::text::{Msg, msg};

/// In bytes. A longer text would make a field slow.
pub const LONGEST_IN_FIELD: usize = LONGEST_SCRIPT;
const BYTES_IN_KILOBYTE: usize = 1024;

/// A note under a field wraps at this width.
const WIDEST_NOTE: f32 = 520.0;
const NOTED_EDGE_WIDTH: f32 = 2.0;
const LINE_PADDING: Margin = Margin::symmetric(12, 4);
/// The numbers of the lines stand in the padding on the left.
const CODE_PADDING: Margin = Margin {
    left: 36,
    right: 6,
    top: 8,
    bottom: 8,
};
const LEAST_CODE_ROWS: usize = 9;

/// The id of the field called `name`, by which it can be given the keyboard.
pub fn field_id(name: &Msg) -> Id {
    Id::unique(("field", name))
}

/// A field of one line, which shows its name while it is empty.
pub fn field(ui: &mut Ui, cx: &Cx, contents: &mut String, name: &Msg, width: f32) -> Response {
    let id = field_id(name);
    let hint = RichText::new(cx.say(name)).color(cx.colour(Ink::Muted));
    let edit = TextEdit::singleline(contents)
        .id(id)
        .frame(field_frame(ui, cx, id).inner_margin(LINE_PADDING))
        .font(FontId::monospace(text::CONTROL))
        .text_color(cx.colour(Ink::Text))
        .hint_text(hint)
        .align(Align2::LEFT_CENTER);
    let response = ui.add_sized(vec2(width, CONTROL_HEIGHT), edit);
    response.accessible_name(cx.say(name))
}

/// A field of several lines, numbered so that an error's line can be found.
pub fn code(ui: &mut Ui, cx: &Cx, contents: &mut String, name: &Msg) -> Response {
    show_code(ui, cx, TextEdit::multiline(contents), name)
        .response
        .response
        .accessible_name(cx.say(name))
}

pub(super) fn code_font() -> FontId {
    FontId::monospace(text::SMALL)
}

pub(super) fn show_code(ui: &mut Ui, cx: &Cx, edit: TextEdit, name: &Msg) -> TextEditOutput {
    let id = field_id(name);
    let shown = edit
        .id(id)
        .frame(field_frame(ui, cx, id).inner_margin(CODE_PADDING))
        .font(code_font())
        .text_color(cx.colour(Ink::Text))
        .desired_rows(LEAST_CODE_ROWS)
        .desired_width(f32::INFINITY)
        .show(ui);
    paint_line_numbers(ui, cx, &shown, &code_font());
    shown
}

/// Says something of a field's text in a note that floats under it, so that nothing else moves.
///
/// The note hides what is under it, so a click elsewhere puts it away. The field keeps a heavy
/// edge, and pointing at it brings the note back.
pub fn note_under(field: &Response, cx: &mut Cx, words: &Words) {
    let painter = field.ctx.layer_painter(field.layer_id);
    let edge = (NOTED_EDGE_WIDTH, cx.colour(Ink::Text));
    painter.rect_stroke(field.rect, radius::CONTROL, edge, StrokeKind::Inside);
    if is_put_away(field, words) {
        return;
    }
    let area = Area::new(field.id.with("note"))
        .order(Order::Foreground)
        .interactable(false)
        .fade_in(false)
        .fixed_pos(field.rect.left_bottom() + vec2(0.0, gap::TINY));
    area.show(&field.ctx, |ui| {
        let frame = paper_frame(cx, Ink::Text, radius::CONTROL)
            .inner_margin(vec2(gap::MEDIUM, gap::SMALL))
            .shadow(ui.visuals().popup_shadow);
        let page = words.lay_out(ui, cx, WIDEST_NOTE);
        frame.show(ui, |ui| announced(ui, |ui| page.place(ui, cx)));
    });
}

fn is_put_away(field: &Response, words: &Words) -> bool {
    let id = field.id.with(("note put away", words.source()));
    if field.clicked_elsewhere() {
        field.ctx.data_mut(|data| data.insert_temp(id, true));
    } else if field.has_focus() {
        field.ctx.data_mut(|data| data.remove::<bool>(id));
    }
    !field.hovered() && field.ctx.data(|data| data.get_temp(id)) == Some(true)
}

/// Whether Enter has just been pressed in the field.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Refuses a paste that is too long for the field that has the keyboard, where egui would cut it
/// short in silence. The field for positions reads long pastes itself.
pub fn refuse_long_paste(ctx: &Context, cx: &mut Cx) {
    if !ctx.text_edit_focused() {
        return;
    }
    let position_field = field_id(&msg!("position"));
    if ctx.memory(|memory| memory.has_focus(position_field)) {
        return;
    }
    if ctx.input(|input| input.events.iter().any(is_long_paste)) {
        ctx.input_mut(|input| input.events.retain(|event| !is_long_paste(event)));
        let limit = LONGEST_IN_FIELD / BYTES_IN_KILOBYTE;
        cx.emit(Command::Tell(msg!("paste-too-long", limit)));
    }
}

fn is_long_paste(event: &Event) -> bool {
    matches!(event, Event::Paste(pasted) if pasted.len() > LONGEST_IN_FIELD)
}

pub(super) fn field_frame(ui: &Ui, cx: &Cx, id: Id) -> Frame {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus { Ink::Look } else { Ink::Line };
    paper_frame(cx, edge, radius::CONTROL)
}

/// A line that wraps takes several rows, and only the first of them has a number.
fn paint_line_numbers(ui: &Ui, cx: &Cx, shown: &TextEditOutput, font: &FontId) {
    let painter = ui.painter();
    let colour = cx.colour(Ink::Muted);
    let mut number = 0;
    let mut starts_line = true;
    for row in &shown.galley.rows {
        if starts_line {
            number += 1;
            let corner = shown.galley_pos + vec2(-gap::SMALL, row.pos.y);
            painter.text(corner, Align2::RIGHT_TOP, number, font.clone(), colour);
        }
        starts_line = row.ends_with_newline;
    }
}
