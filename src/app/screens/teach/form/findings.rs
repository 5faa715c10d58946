//! What the checker has found, beside the fields.

use egui::{Align, Ui};

use super::EditorForm;
use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, Callout, button};
use crate::files::ron_tree::RonPath;
use crate::lesson::draft::schema::Field;
use crate::text::{msg, nearest};

/// A lesson has these too, but they have no place in its form.
const FIELDS_WITHOUT_CONTROL: [&str; 2] = ["format", "steps"];

impl EditorForm<'_> {
    pub(super) fn show_findings(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        belongs_here: impl Fn(&RonPath) -> bool,
    ) {
        for finding in self
            .findings
            .extract_if(.., |found| belongs_here(&found.path))
        {
            let (kind, lead) = if finding.is_fault {
                (Callout::Setback, msg!("teach-fault"))
            } else {
                (Callout::Aside, msg!("teach-warning"))
            };
            let words = Words::led(cx, &lead, &finding.cause)
                .size(text::SMALL)
                .tight();
            let shown = widgets::callout(ui, cx, kind, |ui, cx| words.show(ui, cx));
            if finding.is_fault && self.state.scrolls_to_fault {
                self.state.scrolls_to_fault = false;
                ui.scroll_to_rect(shown.response.rect, Some(Align::Center));
            }
        }
    }

    /// A file that was written by hand may have a misspelt field, or one of another kind of step.
    pub(super) fn show_unknown_fields(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        path: &RonPath,
        known: &[Field],
    ) {
        let Some(written) = self.root.get(path).cloned() else {
            return;
        };
        for (name, value) in written.keys().zip(written.items()) {
            let has_no_control =
                *path == RonPath::default() && FIELDS_WITHOUT_CONTROL.contains(&name);
            let is_known = has_no_control || known.iter().any(|field| field.name == name);
            if name.is_empty() || is_known || value.name() == "None" {
                continue;
            }
            let unknown = path.field(name);
            self.show_findings(ui, cx, |found| found.is_within(&unknown));
            let unused = known
                .iter()
                .filter(|field| written.field(field.name).is_none());
            if let Some(meant) = nearest(name, unused.map(|field| field.name))
                && button(msg!("teach-rename", name = meant))
                    .width(ui.available_width())
                    .clicked(ui, cx)
            {
                self.draft.change(|tree| {
                    tree.set(&path.field(meant), value.clone());
                    tree.remove(&unknown);
                });
            }
            let remove = button(msg!("teach-remove", name));
            if remove.width(ui.available_width()).clicked(ui, cx) {
                self.draft.change(|tree| tree.remove(&unknown));
            }
        }
    }
}
