//! The glossary: a list of terms, and the definition of the one that is chosen.

use egui::{Align, Ui};

use super::layout::{allocate_strip, spare_height};
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, RowLead};
use crate::app::widgets::{self, cut_left};
use crate::lesson::glossary;
use crate::text::ToMsg;

/// The height that the window needs above and below the two columns.
const AROUND_COLUMNS: f32 = 180.0;
const MOST_COLUMN_HEIGHT: f32 = 400.0;
const LIST_WIDTH: f32 = 250.0;

/// The index of the term with this id, or else of the first term.
pub fn index_of(id: Option<&str>) -> usize {
    glossary()
        .iter()
        .position(|term| Some(term.id.as_str()) == id)
        .unwrap_or(0)
}

/// Draws the glossary at the term with the index `chosen`, which the user may change.
pub fn show(ui: &mut Ui, cx: &mut Cx, chosen: &mut usize) {
    let height = spare_height(ui, AROUND_COLUMNS).min(MOST_COLUMN_HEIGHT);
    let mut rect = allocate_strip(ui, height);
    let mut scroll_to_chosen = false;
    // The first pass only measures the window, so the list is scrolled on the one after.
    if !ui.is_sizing_pass() {
        let chosen_before = replace_remembered_term(ui, *chosen);
        scroll_to_chosen = chosen_before != Some(*chosen);
    }
    widgets::scroll(ui, cut_left(&mut rect, LIST_WIDTH), "terms", |ui| {
        show_terms(ui, cx, chosen, scroll_to_chosen);
    });
    cut_left(&mut rect, gap::MARGIN);
    let Some(term) = glossary().get(*chosen) else {
        return;
    };
    widgets::scroll(ui, rect, "definition", |ui| {
        let heading = Words::text(cx, &term.name).size(text::HEADING).bold();
        heading.show(ui, cx);
        let translation = term.name.plain(cx.lang.other());
        Words::plain(translation).aside().show(ui, cx);
        Words::text(cx, &term.text).show(ui, cx);
    });
}

/// Has egui remember `term`, and returns the one that it remembered before.
fn replace_remembered_term(ui: &Ui, term: usize) -> Option<usize> {
    let id = ui.scope_id();
    ui.data_mut(|data| {
        let remembered: &mut Option<usize> = data.get_temp_mut_or(id, None);
        remembered.replace(term)
    })
}

fn show_terms(ui: &mut Ui, cx: &mut Cx, chosen: &mut usize, scroll_to_chosen: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, term) in glossary().iter().enumerate() {
        let name = term.name.plain(cx.lang).to_msg();
        let is_chosen = index == *chosen;
        let response = reasons::row(ui, cx, RowLead::Nothing, &name, text::CONTROL, is_chosen);
        if is_chosen && scroll_to_chosen {
            response.scroll_to_me(Some(Align::Center));
        }
        if response.clicked() {
            *chosen = index;
        }
    }
}
