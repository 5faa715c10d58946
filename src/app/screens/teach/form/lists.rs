//! The fields that hold others: lists, maps and structs.

use egui::{Frame, Margin, Stroke, Ui};

use super::typed::TypedField;
use super::{EditorForm, FieldSlot, name_within};
use crate::app::context::Cx;
use crate::app::sizes::{QUIET_HEIGHT, gap, text};
use crate::app::style;
use crate::app::widgets::{self, button, layout};
use crate::figure::Ink;
use crate::files::ron_tree::RonValue;
use crate::lesson::draft::remove_item;
use crate::lesson::draft::schema::{Field, List, Shape};
use crate::text::{Msg, msg};

const BAR_WIDTH: f32 = 2.0;
const INDENT: Margin = Margin {
    left: 10,
    ..Margin::ZERO
};
/// A narrower column is not set in any further, or it could not be edited.
const NARROWEST_NESTING: f32 = 150.0;

/// Sets something in, with a line down its side.
pub(super) fn nested(ui: &mut Ui, cx: &mut Cx, add: impl FnOnce(&mut Ui, &mut Cx)) {
    if ui.available_width() < NARROWEST_NESTING {
        return add(ui, cx);
    }
    let rect = Frame::new()
        .inner_margin(INDENT)
        .show(ui, |ui| add(ui, cx))
        .response
        .rect;
    let stroke = Stroke::new(BAR_WIDTH, cx.colour(Ink::Line));
    ui.painter()
        .vline(rect.left() + BAR_WIDTH / 2.0, rect.y_range(), stroke);
}

impl EditorForm<'_> {
    pub(super) fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx, slot: &FieldSlot, list: &List) {
        let items = self.value(slot).filter(RonValue::is_list);
        let count = items.map_or(0, |items| items.len());
        // The items of a step's own lists need no longer name than "Hint 2".
        let within = (slot.name != slot.label).then_some(&slot.name);
        for index in 0..count {
            let label = list.item_name(index);
            let item = FieldSlot {
                path: slot.path.item(index),
                name: name_within(within, &label),
                label,
                is_required: true,
            };
            nested(ui, cx, |ui, cx| {
                self.show_item_heading(ui, cx, slot, &item, index);
                self.show_value(ui, cx, &item, &list.item);
            });
        }
        let words = msg!("teach-add-item", noun = list.noun);
        if button(&words)
            .named(name_within(within, &words))
            .quiet()
            .clicked(ui, cx)
        {
            let example = self.example();
            self.draft.change(|tree| {
                for index in count..list.least.max(count + 1) {
                    tree.insert(&slot.path, usize::MAX, example.item(list, index));
                }
            });
        }
    }

    fn show_item_heading(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        list: &FieldSlot,
        item: &FieldSlot,
        index: usize,
    ) {
        let count = self.value(list).map_or(0, |items| items.len());
        let sign = |sign: &str, name: Msg| button(sign).named(name).quiet();
        layout::row(ui, QUIET_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            layout::from_right(ui, |ui| {
                if sign("×", msg!("teach-remove", name = item.name)).clicked(ui, cx) {
                    let is_last_left = count == 1 && !list.is_required;
                    let path = if is_last_left { &list.path } else { &item.path };
                    self.draft.change(|tree| remove_item(tree, path));
                }
                if index > 0 && sign("↑", msg!("teach-item-up", name = item.name)).clicked(ui, cx)
                {
                    self.draft
                        .change(|tree| tree.move_to(&item.path, index - 1));
                }
                layout::from_left(ui, |ui| {
                    widgets::label(ui, cx, &item.label, style::bold(text::SMALL), Ink::Text);
                });
            });
        });
    }

    /// A struct that has been shortened to one string is edited as that.
    pub(super) fn show_record(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        slot: &FieldSlot,
        fields: &[Field],
    ) {
        if self
            .value(slot)
            .is_some_and(|value| value.string().is_some())
        {
            self.show_value(ui, cx, slot, &Shape::Name);
        } else {
            self.show_fields(ui, cx, &slot.path, fields, Some(&slot.name));
        }
    }

    pub(super) fn show_map(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        slot: &FieldSlot,
        key: &Field,
        value: &Field,
    ) {
        let map = self
            .value(slot)
            .filter(RonValue::has_fields)
            .unwrap_or_else(|| RonValue::map([]));
        for (index, stored) in map.keys().enumerate() {
            let label = msg!("form-numbered", noun = key.label, n = index + 1);
            let pair = FieldSlot {
                path: slot.path.item(index),
                name: name_within(Some(&slot.name), &label),
                label,
                is_required: true,
            };
            nested(ui, cx, |ui, cx| {
                self.show_item_heading(ui, cx, slot, &pair, index);
                self.show_typed(
                    ui,
                    cx,
                    TypedField::of_notation(&pair, stored),
                    |tree, typed| {
                        tree.set_key(&pair.path, typed.trim());
                    },
                );
                let inner = FieldSlot::of(value, pair.path.clone(), Some(&pair.name));
                self.show_labelled(ui, cx, &inner, &value.shape);
            });
        }
        let words = msg!("teach-add-pair");
        if button(&words)
            .named(name_within(Some(&slot.name), &words))
            .quiet()
            .clicked(ui, cx)
        {
            let example = self.example();
            let key = example
                .of_field(key)
                .and_then(|key| key.string())
                .unwrap_or_default();
            if let Some(value) = example.of_field(value) {
                self.draft
                    .change(|tree| tree.push_pair(&slot.path, &key, value));
            }
        }
        ui.add_space(gap::HAIR);
    }
}
