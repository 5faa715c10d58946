//! The glossary: a list of terms, and the one that is chosen.

use egui::{Ui, vec2};

use crate::app::context::Cx;
use crate::app::sizes::text;
use crate::app::widgets::prose::Words;
use crate::app::widgets::{self, cut_left, reasons};
use crate::lesson::glossary;
use crate::text::ToMsg;

/// The index of the term with this id, or else of the first term.
pub fn index_of(term: Option<&str>) -> usize {
    glossary()
        .iter()
        .position(|entry| Some(entry.id.as_str()) == term)
        .unwrap_or(0)
}

pub fn show(ui: &mut Ui, cx: &mut Cx, chosen: &mut usize) {
    let mut rect = ui
        .allocate_space(vec2(
            ui.available_width(),
            (ui.ctx().content_rect().height() - 180.0).min(400.0),
        ))
        .1;
    // The first pass only measures the window, so the list is scrolled on the one after.
    let followed = ui.is_sizing_pass()
        || ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(ui.scope_id(), usize::MAX), *chosen) == *chosen
        });
    widgets::scroll(ui, cut_left(&mut rect, 250.0), "terms", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, term) in glossary().iter().enumerate() {
            let response = reasons::row(
                ui,
                cx,
                reasons::Lead::Nothing,
                &term.name.plain(cx.lang).to_msg(),
                15.5,
                index == *chosen,
            );
            if index == *chosen && !followed {
                response.scroll_to_me(Some(egui::Align::Center));
            }
            if response.clicked() {
                *chosen = index;
            }
        }
    });
    cut_left(&mut rect, 24.0);
    let Some(term) = glossary().get(*chosen) else {
        return;
    };
    widgets::scroll(ui, rect, "definition", |ui| {
        Words::text(cx, &term.name)
            .size(text::LARGE_HEADING)
            .bold()
            .show(ui, cx);
        Words::plain(term.name.plain(cx.lang.other()))
            .aside()
            .show(ui, cx);
        Words::text(cx, &term.text).show(ui, cx);
    });
}
