//! The card beside the table, which shows either its pattern or the editor of rules.

use egui::Ui;

use super::tabulating::{RangeUpdate, ToolbarField};
use super::{TablesScreen, tabs_row};
use crate::app::context::Cx;
use crate::app::sizes::gap;
use crate::app::widgets::{self, layout};
use crate::text::{Msg, msg};

impl TablesScreen {
    pub(super) fn show_side_card(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // Looking at the editor leaves the table alone.
        tabs_row(ui, |ui| {
            let tabs = [(msg!("pattern"), false), (msg!("game-custom"), true)];
            widgets::tabs(ui, cx, &mut self.is_editing, tabs);
        });
        ui.add_space(gap::TINY);
        if self.is_editing {
            self.show_editor(ui, cx);
        } else {
            self.show_pattern(ui, cx);
        }
    }

    fn show_editor(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_tabulated = self.shows_edited_rule();
        let fault = if is_tabulated { self.fault() } else { None };
        let game_before = self.editor.game();
        let wants_table = self.editor.show(ui, cx, fault, is_tabulated);
        if wants_table {
            // What stands around the rule is kept while that is only edited or renamed.
            self.game = if is_tabulated && !self.editor.has_opened_another() {
                self.game.replace(&game_before, &self.editor.game())
            } else {
                self.editor.game()
            };
            self.read_game(cx, RangeUpdate::KeepIfSuited);
            ui.ctx().request_repaint();
        }
    }

    /// Why the rule cannot be read, or else its first fault in the table.
    fn fault(&self) -> Option<Msg> {
        if let Some(error) = &self.error
            && error.field == ToolbarField::Game
        {
            return Some(error.cause.clone());
        }
        self.main_run()?.fault()
    }

    fn show_pattern(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(main_run) = self.tables.runs().next() else {
            return;
        };
        let selected = self.tables.selected();
        let request = layout::scroll(ui, "findings", |ui| {
            self.pattern.show(ui, cx, main_run, selected)
        });
        if let Some(row_width) = request.row_width {
            self.look.row_width = row_width;
        }
        self.tables.cross_out(self.pattern.counterexamples());
        if let Some(numbers) = request.counterexample {
            self.tables.select(&numbers);
            ui.ctx().request_repaint();
        }
    }
}
