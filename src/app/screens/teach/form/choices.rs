//! The fields that are chosen and not typed: switches, menus and sets.

use egui::{Ui, Vec2};

use super::lists::nested;
use super::{EditorForm, FieldSlot, name_within};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, button};
use crate::files::ron_tree::RonValue;
use crate::lesson::draft::schema::{Contents, Variants};
use crate::lesson::draft::texts;
use crate::text::{Msg, abridge, msg};

/// In characters: how much of an item's text stands for it in a set.
const LONGEST_ITEM: usize = 22;
/// So many of a set's choices are offered before more fields are asked for.
const USUAL_IN_SET: usize = 4;

impl EditorForm<'_> {
    pub(super) fn show_flag(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot) {
        let is_on = self.value(slot).is_some_and(|flag| flag.name() == "true");
        if widgets::chip(ui, cx, &slot.label, &slot.name, is_on) {
            self.draft.change(|tree| {
                if is_on {
                    tree.remove(&slot.path);
                } else {
                    tree.set(&slot.path, RonValue::word("true"));
                }
            });
        }
    }

    pub(super) fn show_one_of(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        slot: &FieldSlot,
        variants: Variants,
    ) {
        let all = variants.list();
        let value = self.value(slot);
        let name = value.as_ref().map_or(all[0].name, RonValue::name);
        let current = all.iter().find(|variant| variant.name == name);
        let label = current.map_or_else(
            || Msg::Raw(name.to_owned()),
            |variant| variant.label.clone(),
        );
        let control = button(label)
            .named(slot.name.clone())
            .width(ui.available_width());
        let items = || {
            all.iter()
                .map(|variant| (variant.label.clone(), variant))
                .collect()
        };
        if let Some(chosen) = control.menu(ui, cx, items) {
            let fresh = self.example().variant(chosen);
            if chosen.name == "None" {
                self.draft.change(|tree| tree.remove(&slot.path));
            } else if chosen.name != name || value.is_none() {
                self.draft.change(|tree| tree.set(&slot.path, fresh));
            }
        }
        match current.map(|variant| &variant.contents) {
            Some(Contents::Unnamed(fields)) => nested(ui, cx, |ui, cx| {
                for (index, field) in fields.iter().enumerate() {
                    let inner = FieldSlot::of(field, slot.path.item(index), Some(&slot.name));
                    self.show_labelled(ui, cx, &inner, &field.shape);
                }
            }),
            Some(Contents::Named(fields)) => nested(ui, cx, |ui, cx| {
                self.show_fields(ui, cx, &slot.path, fields, Some(&slot.name));
            }),
            Some(Contents::Nothing) | None => {}
        }
    }

    pub(super) fn show_some_of(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        slot: &FieldSlot,
        variants: Variants,
        absent: Option<&Msg>,
    ) {
        let all = variants.list();
        let value = self.value(slot);
        let is_on = |name| {
            value
                .iter()
                .flat_map(RonValue::items)
                .any(|item| item.name() == name)
        };
        in_rows(ui, |ui| {
            for (index, pressed) in all.iter().enumerate() {
                if index >= USUAL_IN_SET && !is_on(pressed.name) && !self.state.shows_rare_fields {
                    continue;
                }
                let name = name_within(Some(&slot.name), &pressed.label);
                if !widgets::chip(ui, cx, &pressed.label, &name, is_on(pressed.name)) {
                    continue;
                }
                let names = all.iter().map(|variant| variant.name);
                let kept = names.filter(|&name| is_on(name) != (name == pressed.name));
                let list = RonValue::list(kept.map(RonValue::word));
                self.set_list(slot, list, absent.is_some());
            }
            if let Some(absent) = absent
                && (value.is_none() || self.state.shows_rare_fields)
                && widgets::chip(
                    ui,
                    cx,
                    absent,
                    &name_within(Some(&slot.name), absent),
                    value.is_none(),
                )
            {
                match value {
                    Some(_) => self.draft.change(|tree| tree.remove(&slot.path)),
                    None => self.set_list(slot, RonValue::list([]), true),
                }
            }
        });
    }

    fn set_list(&mut self, slot: &FieldSlot, list: RonValue, keeps_empty: bool) {
        if list.len() == 0 && !keeps_empty && !slot.is_required {
            self.draft.change(|tree| tree.remove(&slot.path));
        } else {
            self.draft.change(|tree| tree.set(&slot.path, list));
        }
    }

    /// `slot` is a field of an item of one of a step's lists, and names items of its list `source`.
    pub(super) fn show_ids(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot, source: &str) {
        let own_item = slot.path.parent();
        let source = own_item.parent().parent().field(source);
        let mut offered = Vec::new();
        for (index, item) in self
            .root
            .get(&source)
            .into_iter()
            .flat_map(RonValue::items)
            .enumerate()
        {
            // A card rests only on those before it.
            if source.item(index) == own_item {
                break;
            }
            let words = texts::read(item.field("text")).plain(self.state.lang);
            let label = Msg::Raw(abridge(&words, LONGEST_ITEM));
            offered.extend(
                item.field("id")
                    .and_then(RonValue::string)
                    .map(|id| (id, label)),
            );
        }
        let value = self.value(slot);
        let chosen: Vec<_> = value
            .iter()
            .flat_map(RonValue::items)
            .filter_map(RonValue::string)
            .collect();
        // An id that no longer names anything is offered too, so that it can be taken out.
        for id in &chosen {
            if offered.iter().all(|(known, _)| known != id) {
                offered.push((id.clone(), Msg::Raw(abridge(id, LONGEST_ITEM))));
            }
        }
        if offered.is_empty() {
            widgets::aside(ui, cx, &msg!("form-none"));
        }
        in_rows(ui, |ui| {
            for (pressed, label) in &offered {
                let name = name_within(Some(&slot.name), label);
                if widgets::chip(ui, cx, label, &name, chosen.contains(pressed)) {
                    let ids = offered.iter().map(|(id, _)| id);
                    let kept = ids.filter(|&id| chosen.contains(id) != (id == pressed));
                    self.set_list(
                        slot,
                        RonValue::list(kept.map(|id| RonValue::quoted(id))),
                        false,
                    );
                }
            }
        });
    }

    pub(super) fn show_layout(&mut self, ui: &mut Ui, cx: &Cx, slot: &FieldSlot) {
        if button(msg!("teach-forget-layout")).clicked(ui, cx) {
            self.draft.change(|tree| tree.remove(&slot.path));
        }
    }
}

fn in_rows(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap::TINY);
        add(ui);
    });
}
