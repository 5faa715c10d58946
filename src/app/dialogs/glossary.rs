//! The glossary: a list of terms, and the definition of the one that is chosen.

use std::ops::RangeInclusive;

use egui::{Align, Ui};

use super::parts::flexible;
use crate::app::context::Cx;
use crate::app::sizes::{gap, text};
use crate::app::widgets::layout;
use crate::app::widgets::prose::Words;
use crate::app::widgets::reasons::{self, RowLead};
use crate::lesson::glossary;
use crate::text::ToMsg;

const COLUMN_HEIGHTS: RangeInclusive<f32> = 120.0..=400.0;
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
    let mut scroll_to_chosen = false;
    // The first pass only measures the window, so the list is scrolled on the one after.
    if !ui.is_sizing_pass() {
        let chosen_before = replace_remembered_term(ui, *chosen);
        scroll_to_chosen = chosen_before != Some(*chosen);
    }
    flexible(ui, COLUMN_HEIGHTS, 0.0, |ui| {
        layout::left(ui, "terms", LIST_WIDTH, |ui| {
            layout::scroll(ui, "terms", |ui| {
                show_terms(ui, cx, chosen, scroll_to_chosen)
            });
        });
        layout::gutter(ui, "terms", gap::MARGIN);
        layout::rest(ui, |ui| show_definition(ui, cx, *chosen));
    });
}

fn show_definition(ui: &mut Ui, cx: &mut Cx, index: usize) {
    let Some(term) = glossary().get(index) else {
        return;
    };
    layout::scroll(ui, "definition", |ui| {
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
