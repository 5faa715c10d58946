//! A field of a long form. It fills its column, and has an id of its own, since many share a name.

use egui::{FontId, Id, Margin, Response, RichText, TextEdit, Ui};

use super::field::field_frame;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::style;
use crate::figure::Ink;
use crate::text::Msg;

const PADDING: Margin = Margin::symmetric(10, 6);
const LEAST_ROWS_OF_CODE: usize = 4;

/// What is typed in a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldContents {
    LineOfWords,
    Paragraphs,
    LineOfNotation,
    Code,
}

/// A field that is yet to be shown.
pub struct FormField<'a> {
    pub id: Id,
    /// What screen readers say.
    pub name: &'a Msg,
    pub contents: FieldContents,
    /// What it shows while it is empty.
    pub placeholder: &'a str,
}

impl FormField<'_> {
    pub fn show(&self, ui: &mut Ui, cx: &Cx, typed: &mut String) -> Response {
        let words = style::regular(text::CONTROL);
        let edit = match self.contents {
            FieldContents::LineOfWords => TextEdit::singleline(typed).font(words),
            FieldContents::Paragraphs => TextEdit::multiline(typed).desired_rows(1).font(words),
            FieldContents::LineOfNotation => {
                TextEdit::singleline(typed).font(FontId::monospace(text::CONTROL))
            }
            FieldContents::Code => TextEdit::multiline(typed)
                .desired_rows(LEAST_ROWS_OF_CODE)
                .font(FontId::monospace(text::TINY)),
        };
        let edit = edit
            .id(self.id)
            .frame(field_frame(ui, cx, self.id).inner_margin(PADDING))
            .text_color(cx.colour(Ink::Text))
            .hint_text(RichText::new(self.placeholder).color(cx.colour(Ink::Muted)))
            .desired_width(f32::INFINITY);
        let response = ui.add(edit);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.accessible_name(cx.say(self.name))
    }
}
