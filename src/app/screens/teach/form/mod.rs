//! The fields of the selected step, or of the lesson, with the checker's findings beside them.
//! `lesson::draft::schema` says which fields there are, and each shape has its control here.

mod choices;
mod findings;
mod heading;
mod lists;
mod typed;

use egui::Ui;

use super::view::EditorView;
use crate::app::context::Cx;
use crate::app::sizes::{SCROLL_BAR_ROOM, gap};
use crate::app::widgets::prose::Words;
use crate::app::widgets::{button, layout};
use crate::files::ron_tree::{RonPath, RonValue};
use crate::lesson::draft::schema::{self, Field, Presence, Shape};
use crate::lesson::draft::{Draft, Example, Finding, Review};
use crate::text::{Msg, msg};

/// The form in one frame.
pub(super) struct EditorForm<'a> {
    draft: &'a mut Draft,
    state: &'a mut EditorView,
    /// The lesson as it was when the frame began.
    root: RonValue,
    subject: RonPath,
    /// Those that have not been shown yet. Each is shown once, by the innermost field that it fits.
    findings: Vec<Finding>,
    /// What the engine says of the position on the board.
    verdict: Option<Msg>,
}

/// One value that has a control.
struct FieldSlot {
    path: RonPath,
    label: Msg,
    /// What screen readers say, which also names the items that it is in.
    name: Msg,
    /// One that is not is taken out of the lesson when it is emptied.
    is_required: bool,
}

impl<'a> EditorForm<'a> {
    pub(super) fn new(
        draft: &'a mut Draft,
        state: &'a mut EditorView,
        review: &Review,
        verdict: Option<Msg>,
    ) -> Self {
        Self {
            root: draft.root().clone(),
            subject: state.subject.clone(),
            findings: review.findings_at(draft),
            draft,
            state,
            verdict,
        }
    }

    pub(super) fn show(mut self, ui: &mut Ui, cx: &mut Cx) {
        let subject = self.subject.clone();
        self.show_heading(ui, cx);
        let width = layout::room(ui).x - SCROLL_BAR_ROOM;
        layout::scroll(ui, &format!("form {}", self.state.turned_at), |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = gap::TINY;
            if self.draft.selected().is_some() {
                self.show_step_buttons(ui, cx);
                self.show_step(ui, cx, &subject, None);
            } else {
                self.show_fields(ui, cx, &subject, &schema::lesson_fields(), None);
            }
            self.show_findings(ui, cx, |_| true);
            self.show_rare_switch(ui, cx);
        });
    }

    fn value(&self, slot: &FieldSlot) -> Option<RonValue> {
        self.root.get(&slot.path).cloned()
    }

    fn example(&self) -> Example {
        Example::of(self.draft, self.state.lang)
    }

    fn show_step(&mut self, ui: &mut Ui, cx: &mut Cx, path: &RonPath, within: Option<&Msg>) {
        self.show_findings(ui, cx, |found| found == path);
        if let Some(step) = self.root.get(path)
            && let Some(form) = schema::form_of(step)
        {
            let fields = form.fields_for(step, within.is_some());
            self.show_fields(ui, cx, path, &fields, within);
        }
    }

    /// The fields of the struct at `path`, which is part of the item called `within`, if any.
    fn show_fields(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        path: &RonPath,
        fields: &[Field],
        within: Option<&Msg>,
    ) {
        let (rare, others): (Vec<_>, Vec<_>) = fields
            .iter()
            .partition(|field| field.presence == Presence::Rare);
        for field in others.into_iter().chain(rare) {
            let slot = FieldSlot::of(field, path.field(field.name), within);
            if field.presence != Presence::Rare || self.shows_rare(&slot, &field.shape) {
                self.show_labelled(ui, cx, &slot, &field.shape);
            }
        }
        self.show_unknown_fields(ui, cx, path, fields);
    }

    /// A rare field that has a value is shown unasked, and then stays if it is emptied.
    fn shows_rare(&mut self, slot: &FieldSlot, shape: &Shape) -> bool {
        if self.state.rare_fields_in_use.contains(&slot.path) {
            return true;
        }
        let has_finding = self
            .findings
            .iter()
            .any(|found| found.path.is_within(&slot.path));
        let is_in_use = has_finding || (*shape != Shape::Id && self.value(slot).is_some());
        if is_in_use {
            self.state.rare_fields_in_use.push(slot.path.clone());
        }
        is_in_use || self.state.shows_rare_fields
    }

    fn show_labelled(&mut self, ui: &mut Ui, cx: &mut Cx, slot: &FieldSlot, shape: &Shape) {
        if *shape == Shape::Layout && self.value(slot).is_none() {
            return;
        }
        // A switch is its own label.
        if *shape != Shape::Flag {
            ui.add_space(gap::TINY);
            Words::of(cx, &slot.label).aside().tight().show(ui, cx);
        }
        self.show_value(ui, cx, slot, shape);
    }

    fn show_value(&mut self, ui: &mut Ui, cx: &mut Cx, slot: &FieldSlot, shape: &Shape) {
        // What is said of a whole list would be out of sight under it.
        if matches!(shape, Shape::List(_) | Shape::Record(_)) {
            self.show_findings(ui, cx, |found| *found == slot.path);
        }
        ui.push_id(&slot.path, |ui| match shape {
            Shape::Heading | Shape::Text => self.show_text(ui, cx, slot, shape),
            Shape::Name | Shape::Id => self.show_name(ui, cx, slot),
            Shape::Program => self.show_program(ui, cx, slot),
            Shape::Position | Shape::Family => self.show_notation(ui, cx, slot, shape),
            Shape::Number => self.show_number(ui, cx, slot),
            Shape::Flag => self.show_flag(ui, cx, slot),
            Shape::OneOf(variants) => self.show_one_of(ui, cx, slot, *variants),
            Shape::SomeOf { variants, absent } => {
                self.show_some_of(ui, cx, slot, *variants, absent.as_ref());
            }
            Shape::IdsFrom(list) => self.show_ids(ui, cx, slot, list),
            Shape::List(list) => self.show_list(ui, cx, slot, list),
            Shape::Map { key, value } => self.show_map(ui, cx, slot, key, value),
            Shape::Record(fields) => self.show_record(ui, cx, slot, fields),
            Shape::Layout => self.show_layout(ui, cx, slot),
            Shape::Step => {
                self.show_kind_menu(ui, cx, &slot.path, ui.available_width());
                self.show_step(ui, cx, &slot.path, Some(&slot.name));
            }
        });
        self.show_findings(ui, cx, |found| found.is_within(&slot.path));
    }

    fn show_rare_switch(&mut self, ui: &mut Ui, cx: &Cx) {
        let words = if self.state.shows_rare_fields {
            msg!("teach-fewer-fields")
        } else {
            msg!("teach-more-fields")
        };
        ui.add_space(gap::TINY);
        if button(words).id("rare fields").quiet().clicked(ui, cx) {
            self.state.shows_rare_fields = !self.state.shows_rare_fields;
            ui.ctx().request_repaint();
        }
        ui.add_space(gap::SMALL);
    }
}

impl FieldSlot {
    fn of(field: &Field, path: RonPath, within: Option<&Msg>) -> Self {
        Self {
            path,
            label: field.label.clone(),
            name: name_within(within, &field.label),
            is_required: field.presence == Presence::Required,
        }
    }
}

fn name_within(outer: Option<&Msg>, inner: &Msg) -> Msg {
    match outer {
        Some(outer) => msg!("teach-within", outer, inner),
        None => inner.clone(),
    }
}
