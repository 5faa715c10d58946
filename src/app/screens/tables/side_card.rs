//! The card beside the table, which shows either its pattern or the editor of rules.

use egui::{Align, Rect, Ui};

use super::tabulating::RangeUpdate;
use super::{SelectedCell, TABS_HEIGHT, TablesScreen};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, cut_top};
use crate::text::{Msg, msg};
use crate::work::Halt;

impl TablesScreen {
    pub(super) fn show_side_card(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect) {
        let heading = cut_top(&mut rect, TABS_HEIGHT);
        // Looking at the editor leaves the table alone.
        widgets::row(ui, heading, "side", Align::Min, |ui| {
            let tabs = [(msg!("pattern"), false), (msg!("game-custom"), true)];
            widgets::choices(ui, cx, &mut self.is_editing, tabs);
        });
        cut_top(&mut rect, gap::SMALL);
        if self.is_editing {
            self.show_editor(ui, cx, rect);
        } else {
            self.show_pattern(ui, cx, rect);
        }
    }

    fn show_editor(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let is_tabulated = self.shows_edited_rule();
        let fault = if is_tabulated { self.fault() } else { None };
        let wants_table = widgets::scroll(ui, rect, "editor", |ui| {
            self.editor.show(ui, cx, fault, is_tabulated)
        });
        if wants_table {
            self.game = self.editor.game();
            self.read_game(cx, RangeUpdate::KeepIfSuited);
            ui.ctx().request_repaint();
        }
    }

    /// Why there is no table, or else the fault in its rule that has stopped it.
    fn fault(&self) -> Option<Msg> {
        if let Some(error) = &self.error {
            return Some(error.clone());
        }
        let halt = self.main_run()?.halt()?;
        match halt {
            Halt::Rule(_) => Some(halt.cause()),
            _ => None,
        }
    }

    fn show_pattern(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        let Some(main_pane) = self.panes.first() else {
            return;
        };
        let selected = self.selected.and_then(|cell| {
            let pane = self.panes.get(cell.pane)?;
            Some((&pane.run.extent, cell.place))
        });
        let request = widgets::scroll(ui, rect, "findings", |ui| {
            self.pattern.show(ui, cx, &main_pane.run, selected)
        });
        if let Some(row_width) = request.row_width {
            self.row_width = row_width;
        }
        if let Some(place) = request.counterexample {
            self.selected = Some(SelectedCell { pane: 0, place });
        }
    }
}
