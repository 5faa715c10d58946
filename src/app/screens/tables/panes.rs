//! Sharing the card between a table and its twin: side by side if both fit, and else one at a time.

use egui::Ui;

use super::pane::PaneSetup;
use super::{SelectedCell, TablesScreen};
use crate::app::context::Cx;
use crate::app::sizes::{CONTROL_HEIGHT, gap};
use crate::app::widgets::{self, layout};

impl TablesScreen {
    pub(super) fn show_panes(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let count = self.panes.len();
        let width = (layout::room(ui).x + gap::WIDE) / count as f32 - gap::WIDE;
        let mut panes = self.panes.iter();
        let is_crowded = panes.any(|pane| pane.least_width(ui, cx, self.tab) > width);
        if count > 1 && is_crowded {
            heading_row(ui, |ui| self.show_switcher(ui, cx));
            layout::rest(ui, |ui| self.show_pane(ui, cx, self.front_pane));
            return;
        }
        for index in 0..count {
            let name = format!("pane {index}");
            if index > 0 {
                layout::gutter(ui, &name, gap::WIDE);
            }
            layout::left(ui, &name, width, |ui| {
                heading_row(ui, |ui| self.panes[index].run.show_heading(ui, cx));
                self.show_pane(ui, cx, index);
            });
        }
    }

    /// A tab for each pane, named after its convention.
    fn show_switcher(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let tabs = self.panes.iter().enumerate().map(|(index, pane)| {
            let convention = pane.run.extent.family.sample.convention;
            (convention.name(), index)
        });
        widgets::tabs(ui, cx, &mut self.front_pane, tabs);
        if let Some(pane) = self.panes.get(self.front_pane) {
            layout::from_right(ui, |ui| pane.run.show_search(ui, cx));
        }
    }

    /// A click on a cell selects it, and brings its explanation to the front.
    fn show_pane(&mut self, ui: &mut Ui, cx: &mut Cx, index: usize) {
        let selected = self.selected.filter(|cell| cell.pane == index);
        let setup = PaneSetup {
            tab: self.tab,
            row_width: self.row_width,
            is_binary: self.is_binary,
            selected: selected.map(|cell| cell.place),
        };
        let Some(pane) = self.panes.get_mut(index) else {
            return;
        };
        let clicked = ui.push_id((index, setup.tab), |ui| pane.show(ui, cx, setup));
        if let Some(place) = clicked.inner {
            self.selected = Some(SelectedCell { pane: index, place });
            self.is_editing = false;
        }
    }
}

fn heading_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    layout::top(ui, "heading", CONTROL_HEIGHT, |ui| {
        layout::row(ui, CONTROL_HEIGHT, add);
    });
}
