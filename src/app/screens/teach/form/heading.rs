//! The top of the form: the kind of step, the language, and what can be done with the step.

use egui::Ui;

use super::EditorForm;
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, button, layout};
use crate::files::ron_tree::{RonPath, RonValue};
use crate::lesson::draft::schema;
use crate::text::{Lang, Msg, msg};

const HEADING_HEIGHT: f32 = 42.0;

impl EditorForm<'_> {
    pub(super) fn show_heading(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::top(ui, "heading", HEADING_HEIGHT, |ui| {
            layout::from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = gap::HAIR;
                self.show_languages(ui, cx);
                layout::from_left(ui, |ui| match self.draft.selected() {
                    Some(_) => {
                        self.show_kind_menu(ui, cx, &self.subject.clone(), ui.available_width())
                    }
                    None => widgets::title(ui, cx, &msg!("teach-lesson")),
                });
            });
        });
    }

    /// From right to left.
    fn show_languages(&mut self, ui: &mut Ui, cx: &Cx) {
        for (lang, sign, name) in [
            (Lang::Zh, "中", msg!("teach-in-chinese")),
            (Lang::En, "EN", msg!("teach-in-english")),
        ] {
            let hint = cx.say(&name);
            let choice = button(sign)
                .named(name)
                .quiet()
                .selected(self.state.lang == lang);
            if choice.show(ui, cx).on_hover_text(hint).clicked() {
                self.state.lang = lang;
                self.draft.end_typing();
                ui.ctx().request_repaint();
            }
        }
    }

    pub(super) fn show_kind_menu(&mut self, ui: &mut Ui, cx: &Cx, path: &RonPath, room: f32) {
        let form = self.root.get(path).and_then(schema::form_of);
        let name = msg!("teach-kind");
        let current = form.map_or_else(|| name.clone(), |form| form.label.clone());
        let control = button(&current).named(name).quiet().opener();
        let width = control.measure(ui, cx).min(room);
        let kinds = || {
            let forms = schema::step_forms().iter();
            forms.map(|form| (form.label.clone(), form)).collect()
        };
        if let Some(form) = control.width(width).menu(ui, cx, kinds)
            && form.label != current
        {
            self.draft.change_kind(path, form, self.state.lang);
        }
    }

    pub(super) fn show_step_buttons(&mut self, ui: &mut Ui, cx: &Cx) {
        let Some(index) = self.draft.selected() else {
            return;
        };
        let flag = self.subject.field("hidden");
        let is_hidden = self
            .root
            .get(&self.subject)
            .is_some_and(|step| step.has_flag("hidden"));
        let is_last = index + 1 == self.draft.steps().count();
        let arrow = |sign: &str, name: Msg| button(sign).named(name).quiet();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            if button(msg!("teach-duplicate"))
                .named(msg!("teach-duplicate-step"))
                .quiet()
                .clicked(ui, cx)
            {
                self.draft.duplicate_step(index);
            }
            let hide = if is_hidden {
                msg!("teach-unhide")
            } else {
                msg!("teach-hide")
            };
            if button(hide).id("hide the step").quiet().clicked(ui, cx) {
                self.draft.change(|tree| {
                    if is_hidden {
                        tree.remove(&flag);
                    } else {
                        tree.set(&flag, RonValue::word("true"));
                    }
                });
            }
            if button(msg!("teach-delete")).quiet().clicked(ui, cx) {
                self.draft.delete_step(index);
            }
            let up = arrow("↑", msg!("teach-step-up")).id("step up");
            if up.enabled(index > 0).clicked(ui, cx) {
                self.draft.move_step(index, index - 1);
            }
            let down = arrow("↓", msg!("teach-step-down")).id("step down");
            if down.enabled(!is_last).clicked(ui, cx) {
                self.draft.move_step(index, index + 1);
            }
        });
    }
}
