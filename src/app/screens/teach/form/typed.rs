//! The fields that are typed in: words, names, positions, numbers and code.

use egui::{Id, Ui};

use super::{EditorForm, FieldSlot, name_within};
use crate::app::context::Cx;
use crate::app::screens::teach::preview::in_language;
use crate::app::screens::teach::view::{PreviewTab, Typing};
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, FieldContents, FormField, button};
use crate::files::ron_tree::{RonTree, RonValue};
use crate::games::{parse_number, parse_within};
use crate::lesson::Text;
use crate::lesson::draft::schema::Shape;
use crate::lesson::draft::{carry_scripts, texts};
use crate::tables::Family;
use crate::text::{abridge, markdown, msg};
use crate::work::Budget;

/// Words with none of these look as they are typed, and so need no preview.
const MARKUP: [char; 6] = ['$', '*', '`', '[', '|', '_'];
/// In characters: how much of the other language an empty field shows.
const LONGEST_PLACEHOLDER: usize = 60;

/// A field, and what the draft has for it.
pub(super) struct TypedField<'a> {
    pub slot: &'a FieldSlot,
    pub contents: FieldContents,
    pub stored: &'a str,
    pub placeholder: &'a str,
}

impl<'a> TypedField<'a> {
    pub(super) fn of_notation(slot: &'a FieldSlot, stored: &'a str) -> Self {
        Self {
            slot,
            contents: FieldContents::LineOfNotation,
            stored,
            placeholder: "",
        }
    }
}

impl EditorForm<'_> {
    /// Shows a field, and has `write` put what is typed into the draft. Returns whether it has the
    /// keyboard.
    pub(super) fn show_typed(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        field: TypedField,
        write: impl FnOnce(&mut RonTree, &str),
    ) -> bool {
        let slot = field.slot;
        let id = Id::unique((&slot.path, &slot.name, self.state.lang));
        let typing = self.state.typing.take_if(|typing| typing.field == id);
        let is_going_on = typing
            .as_ref()
            .is_some_and(|typing| typing.tree == *self.draft.tree());
        let mut typed = match typing {
            Some(typing) if is_going_on => typing.text,
            _ => field.stored.to_owned(),
        };
        let control = FormField {
            id,
            name: &slot.name,
            contents: field.contents,
            placeholder: field.placeholder,
        };
        let response = control.show(ui, cx, &mut typed);
        if response.changed() {
            if !is_going_on {
                self.draft.end_typing();
            }
            self.draft.type_in(&slot.path, |tree| write(tree, &typed));
        }
        if response.has_focus() && (is_going_on || response.changed()) {
            self.state.typing = Some(Typing {
                field: id,
                text: typed,
                tree: self.draft.tree().clone(),
            });
        }
        response.has_focus()
    }

    pub(super) fn show_text(&mut self, ui: &mut Ui, cx: &mut Cx, slot: &FieldSlot, shape: &Shape) {
        let lang = self.state.lang;
        let written = texts::read(self.value(slot).as_ref());
        let stored = texts::words_in(&written, lang);
        let field = TypedField {
            slot,
            contents: match shape {
                Shape::Heading => FieldContents::LineOfWords,
                _ => FieldContents::Paragraphs,
            },
            stored,
            placeholder: &abridge(written.say(lang), LONGEST_PLACEHOLDER),
        };
        let has_keyboard = self.show_typed(ui, cx, field, |tree, typed| {
            texts::write(tree, &slot.path, lang, typed);
            if !slot.is_required
                && texts::read(tree.root().get(&slot.path))
                    .say(lang)
                    .is_empty()
            {
                tree.remove(&slot.path);
            }
        });
        if has_keyboard {
            self.state.text_field = Some(slot.path.clone());
        }
        // These stay when the keyboard leaves, or the form would move under a click.
        if self.state.text_field.as_ref() == Some(&slot.path) && !stored.is_empty() {
            self.show_under_text(ui, cx, slot, &written);
        }
    }

    /// The text as it will be set, and as it is in the other language.
    fn show_under_text(&self, ui: &mut Ui, cx: &mut Cx, slot: &FieldSlot, written: &Text) {
        let lang = self.state.lang;
        let words = texts::words_in(written, lang);
        let over_the_board = ["title", "text"].map(|name| self.subject.field(name));
        if words.contains(MARKUP) && !over_the_board.contains(&slot.path) {
            let set = in_language(cx, lang, |cx| Words::text(cx, written)).size(text::CONTROL);
            widgets::callout(ui, cx, Callout::Hint, |ui, cx| set.show(ui, cx));
        }
        if written.say(lang.other()) != words {
            let other = in_language(cx, lang.other(), |cx| Words::text(cx, written));
            other.aside().tight().show(ui, cx);
        }
    }

    /// A value that is not a string is shown as it is written, for the teacher to type over.
    fn stored(&self, slot: &FieldSlot) -> String {
        match self.value(slot) {
            Some(value) => value.string().unwrap_or_else(|| value.to_string()),
            None => String::new(),
        }
    }

    /// Shows the slot's value in a field of one line. Returns whether it has the keyboard.
    fn show_line(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        slot: &FieldSlot,
        write: impl FnOnce(&mut RonTree, &str),
    ) -> bool {
        let stored = self.stored(slot);
        self.show_typed(ui, cx, TypedField::of_notation(slot, &stored), write)
    }

    pub(super) fn show_name(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot) {
        self.show_line(ui, cx, slot, |tree, typed| {
            slot.write(tree, typed, RonValue::quoted(typed.trim()));
        });
    }

    pub(super) fn show_program(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot) {
        let stored = markdown::dedent(&self.stored(slot));
        let field = TypedField {
            contents: FieldContents::Code,
            ..TypedField::of_notation(slot, &stored)
        };
        self.show_typed(ui, cx, field, |tree, typed| {
            slot.write(tree, typed, texts::program(typed));
        });
    }

    /// What is no number is kept as a string, so that it is not lost and the checker names it.
    pub(super) fn show_number(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot) {
        self.show_line(ui, cx, slot, |tree, typed| {
            let number = parse_number(typed)
                .ok()
                .and_then(|number| u64::try_from(number).ok());
            let value = number.map_or_else(|| RonValue::quoted(typed), RonValue::number);
            slot.write(tree, typed, value);
        });
    }

    /// A rule of the teacher's own that is named here is copied into the lesson.
    pub(super) fn show_notation(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        slot: &FieldSlot,
        shape: &Shape,
    ) {
        let has_keyboard = self.show_line(ui, cx, slot, |tree, typed| {
            slot.write(tree, typed, RonValue::quoted(typed.trim()));
            let scripts = cx.scripts(None);
            let position = match shape {
                Shape::Family => Family::read_blanks(typed, &scripts)
                    .ok()
                    .map(|family| family.sample),
                _ => parse_within(typed, &scripts, &Budget::brief()).ok(),
            };
            if let Some(position) = position {
                carry_scripts(tree, &position.scripts());
            }
        });
        if *shape == Shape::Position {
            self.show_link_to_board(ui, cx, slot, has_keyboard);
        }
    }

    fn show_link_to_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        slot: &FieldSlot,
        has_keyboard: bool,
    ) {
        let is_written = self.value(slot).is_some();
        let is_on_board =
            self.state.board_field == slot.path && self.state.tab == PreviewTab::Board;
        if is_written && is_on_board {
            if let Some(verdict) = &self.verdict {
                Words::of(cx, verdict).aside().tight().show(ui, cx);
            }
            return;
        }
        let words = msg!("teach-add-board");
        let link = button(&words).named(name_within(Some(&slot.name), &words));
        let is_pressed = link.quiet().clicked(ui, cx);
        if is_pressed && !is_written {
            let position = self.example().value(&Shape::Position, &slot.label);
            self.draft.change(|tree| tree.set(&slot.path, position));
        }
        if is_pressed || (has_keyboard && is_written) {
            self.state.set_up(&slot.path, &slot.name);
            ui.ctx().request_repaint();
        }
    }
}

impl FieldSlot {
    fn write(&self, tree: &mut RonTree, typed: &str, value: RonValue) {
        if typed.trim().is_empty() && !self.is_required {
            tree.remove(&self.path);
        } else {
            tree.set(&self.path, value);
        }
    }
}
